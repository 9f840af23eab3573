"""All that a game needs to draw zones and make parts of its own. The manual describes each name."""

from kitgen.draw.shapes import (
    Circle,
    Drawing,
    Group,
    Paint,
    Point,
    Rect,
    Shape,
    arrow,
    line,
    lines,
    moved,
    path,
    polar,
    polygon,
    polyline,
)
from kitgen.draw.text import Style, fit_text, label, text_width
from kitgen.engine.view import Zone
from kitgen.paint import view as _view  # noqa: F401  (it registers the painters of the built-in zones)
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.piece_picture import piece_picture
from kitgen.paint.pieces import badge, seat_colour
from kitgen.paint.zones import describe_list, describe_piece, paint_zone
from kitgen.parts.part import Fold, Part, PartSpec, Workshop
from kitgen.problems import Fault
from kitgen.source.formats import Text

__all__ = [
    "Circle", "Context", "Drawing", "Fault", "Fold", "Frame", "Group", "Paint", "Painted", "Part", "PartSpec", "Point",
    "Rect", "Shape", "Spot", "Style", "Text", "Workshop", "Zone", "arrow", "badge", "describe_list", "describe_piece",
    "fit_text", "label", "line", "lines", "moved", "paint_zone", "path", "piece_picture", "polar", "polygon",
    "polyline", "seat_colour", "text_width",
]  # fmt: skip
