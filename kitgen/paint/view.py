"""Painting a whole view: its zones from top to bottom, then its marks."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from kitgen.draw.shapes import Drawing, Paint, Rect, Shape
from kitgen.draw.text import label, text_width
from kitgen.engine.view import Band, Mark, OnBoard, Row, Tally, View, Zone
from kitgen.paint import on_board, rows  # noqa: F401  (importing a painter registers it)
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.marks import paint_marks
from kitgen.paint.zones import describe_zone, paint_zone

_ACROSS, _DOWN = 3.0, 2.2  # gaps between zones
_BETWEEN_ROWS = 4.6  # wider, or two rows of pieces would read as one
_PADDING = 2.0  # inside a player's area
_SIGN = 5.0  # the size of a symbol that names an area

ZoneLine = Sequence[tuple[Zone, Painted]]


def paint_view(view: View, marks: Iterable[Mark], context: Context, frame: Frame) -> Painted:
    """Raises `Fault` for a missing word, symbol or glyph."""
    zones = [(zone, _painted(zone, context, frame)) for zone in view]
    lines = [[(zone, painted)] for zone, painted in zones if painted.drawing.height]
    drawing, spots = _arrange(lines, context, frame, centred=True)
    return Painted(drawing.over(paint_marks(marks, spots, context)), spots)


def _painted(zone: Zone, context: Context, frame: Frame) -> Painted:
    """Most zones stay as they are from one moment of a figure to the next."""
    if type(zone) not in (OnBoard, Row, Tally):  # others may be, or hold, a game's own, which need not be hashable
        return paint_zone(zone, context, frame)
    return context.once((zone, frame), partial(paint_zone, zone, context, frame))


def describe_view(view: View, context: Context) -> str:
    stop = context.word("full-stop")
    return "".join(phrase + stop for zone in view for phrase in describe_zone(zone, context)).strip()


def _gaps(line: ZoneLine) -> list[float]:
    """The space after each zone."""
    are_rows = [isinstance(zone, Row) for zone, _ in line]
    return [*(_BETWEEN_ROWS if all(pair) else _ACROSS for pair in pairwise(are_rows)), 0.0]


def _width(line: ZoneLine) -> float:
    return sum(painted.drawing.width for _, painted in line) + sum(_gaps(line))


def _level(zone: Zone, painted: Painted) -> float:
    """How far below its top a zone stands. A row's notes hang lower."""
    if isinstance(zone, Row):
        return painted.spots[zone.place].y + painted.spots[zone.place].height / 2
    return painted.drawing.height


def _squared(line: ZoneLine, width: float, context: Context, frame: Frame) -> ZoneLine:
    """The line with its players' areas grown to one height, and to fill the width between them."""
    areas = {index: zone for index, (zone, _) in enumerate(line) if isinstance(zone, Band) and zone.label}
    squared = list(line)
    for index, area in areas.items():
        own = line[index][1].drawing
        size = own.width + (width - _width(line)) / len(areas), max(line[other][1].drawing.height for other in areas)
        if size != own.size:
            squared[index] = area, _paint_area(area, context, frame, *size)
    return squared


def _arrange(lines: Sequence[ZoneLine], context: Context, frame: Frame, *, centred: bool) -> Painted:
    """Lines of zones, one under another. The zones of a line stand on one level."""
    width, y = max(map(_width, lines), default=0.0), 0.0
    shapes: list[Shape] = []
    spots: dict[str, Spot] = {}
    for line in (_squared(line, width, context, frame) for line in lines):
        x = (width - _width(line)) / 2 if centred else 0.0
        level = y + max(_level(*item) for item in line)
        for (zone, painted), gap in zip(line, _gaps(line), strict=True):
            top = level - _level(zone, painted)
            shapes.append(painted.drawing.at(x, top))
            spots |= painted.spots_at(x, top)
            x += painted.drawing.width + gap
            y = max(y, top + painted.drawing.height + _DOWN)
    return Painted(Drawing(width, max(0.0, y - _DOWN), tuple(shapes)), spots)


def _wrap(zones: Sequence[Zone], context: Context, frame: Frame, *, centred: bool) -> Painted:
    lines: list[list[tuple[Zone, Painted]]] = []
    for zone in zones:
        item = zone, _painted(zone, context, frame)
        if not lines or _width([*lines[-1], item]) > frame.width + 0.01:
            lines.append([])
        lines[-1].append(item)
    return _arrange(lines, context, frame, centred=centred)


@paint_zone.register
def _paint_band(band: Band, context: Context, frame: Frame) -> Painted:
    return _paint_area(band, context, frame) if band.label else _wrap(band.zones, context, frame, centred=True)


def _paint_area(band: Band, context: Context, frame: Frame, width: float = 0, height: float = 0) -> Painted:
    """A patch of table, at least that large. Tallies go beside its name if they fit, and a lone symbol at its left."""
    title, style = context.spans(band.label), context.style(8.5, bold=True, colour="accent")
    room, zones = frame.width - 2 * _PADDING, band.zones
    tallies = Painted(Drawing(0, 0, ()), {})
    name: Shape
    if len(title) == 1 and title[0].symbol:
        left, top, heading = 2 * _PADDING + _SIGN, _PADDING, 0.0
        name = context.symbol(title[0].symbol).fitted(_PADDING, _PADDING, _SIGN, _SIGN)
    else:
        left, top, heading = _PADDING, 5.6, text_width(title, style)
        counts = [(zone, _painted(zone, context, frame)) for zone in zones if isinstance(zone, Tally)]
        if counts and heading + _ACROSS + _width(counts) <= room:
            tallies = _arrange([counts], context, frame, centred=False)
            zones = tuple(zone for zone in zones if not isinstance(zone, Tally))
            top, heading = tallies.drawing.height + 1.6, heading + _ACROSS + tallies.drawing.width
        name = label(title, _PADDING, 4 if tallies.spots else 3, style)
    inner = _wrap(zones, context, frame._replace(width=frame.width - left - _PADDING), centred=False)
    width = max(width, left + max(inner.drawing.width, heading) + _PADDING)
    height = max(height, top + inner.drawing.height + (_PADDING if zones else 0.8))
    corner = width - _PADDING - tallies.drawing.width, 1.2
    area = Rect(0, 0, width, height, Paint("felt", "faint", 0.2), 1.6)
    shapes = (area, name, tallies.drawing.at(*corner), inner.drawing.at(left, top))
    spots = inner.spots_at(left, top) | tallies.spots_at(*corner)
    return Painted(Drawing(width, height, shapes), spots | {band.place: Spot(width / 2, height / 2, width, height)})


@describe_zone.register
def _describe_band(band: Band, context: Context) -> list[str]:
    title = [context.say(band.label)] if band.label else []
    return title + [phrase for zone in band.zones for phrase in describe_zone(zone, context)]
