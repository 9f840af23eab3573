"""Painting marks on a view: move numbers, zones, captures and prohibitions. None hides a face that it marks."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise

from kitgen.draw.shapes import (
    Circle,
    Drawing,
    Group,
    Paint,
    Point,
    Rect,
    Shape,
    heading_of,
    line,
    lines,
    polar,
    polygon,
)
from kitgen.draw.text import label
from kitgen.engine.view import Mark, Piece
from kitgen.paint.arrows import arrow_between, swing_of
from kitgen.paint.colours import ink_on
from kitgen.paint.context import Context, Spot
from kitgen.paint.piece_picture import piece_picture, surface_of
from kitgen.paint.pieces import tab
from kitgen.problems import Fault, suggestion

# Later kinds are drawn over earlier ones.
_LAYERS: tuple[str, ...] = ("shade", "group", "line", "arrow", "taken", "dot")
_LAYERS += ("ring", "square", "triangle", "cross", "text", "move", "refused")
_TAB_REACH = 2.0  # from the middle of a number's tab
_HALO = Paint(None, "white", 1.1, cap="round")
_PEN = Paint(None, "red", 0.5, cap="round")


def paint_marks(marks: Iterable[Mark], spots: Mapping[str, Spot], context: Context) -> list[Shape]:
    """Shapes for the marks whose places are in the picture. Raises `Fault` for one that cannot be drawn."""
    layered = sorted(dict.fromkeys(marks), key=_layer)
    shown = [mark for mark in layered if all(place in spots for place in mark.places)]
    shapes: list[Shape] = []
    spots = dict(spots)
    routes = {mark: [spots[place].centre for place in mark.places] for mark in shown if mark.kind == "arrow"}
    refused = {place for mark in shown if mark.kind == "refused" for place in mark.places}
    signs = (mark for mark in shown if mark.kind == "taken" or (mark.text and mark.seat is None))
    signed = refused | {place for mark in signs for place in mark.places}
    values = Counter(mark.places for mark in shown if mark.kind == "text" and mark.seat is not None)
    for mark in shown:
        if not mark.places:
            continue
        marked = [spots[place] for place in mark.places]
        if mark.kind == "arrow":
            swing = swing_of(mark, routes)
            shapes += arrow_between(marked, swing, signed=mark.places[-1] in signed, others=spots.values())
        elif mark.kind == "line":
            strokes = _strokes(marked, [spots[place] for place in signed])
            shapes += [lines(strokes, pen) for pen in (_HALO, _PEN._replace(width=0.55))]
        elif mark.kind == "group":
            shapes.append(_loop(marked))
        else:
            for place, spot in zip(mark.places, marked, strict=True):
                if mark.kind == "taken" and (spot.is_occupied or place in refused):
                    shapes += _small_ghost(mark, spot, routes.values(), context)
                elif mark.kind == "text" and mark.seat is not None:
                    shapes += _value(mark, spot, context, aside=place in refused, shared=values[mark.places] > 1)
                else:
                    shapes += _paint_mark(mark, spot, routes.values(), context)
                if mark.kind == "taken" and not (spot.is_occupied or place in refused):
                    spots[place] = spot._replace(surface="busy")
    return shapes


def _strokes(route: Sequence[Spot], signed: Sequence[Spot]) -> list[tuple[float, float, float, float]]:
    """A line through the places, which stops short of any that bears a number or a sign."""

    def end(spot: Spot, other: Spot) -> Point:
        angle = heading_of(spot.centre, other.centre)
        return polar(spot.x, spot.y, spot.width * 0.42 if spot in signed else 0, angle)

    return [(*end(start, stop), *end(stop, start)) for start, stop in pairwise(route)]


def _layer(mark: Mark) -> int:
    """A side's number goes over everything, so that it can always be read."""
    if mark.kind not in _LAYERS:
        raise Fault("mark", f"there is no kind of mark called '{mark.kind}'{suggestion(mark.kind, _LAYERS)}")
    return len(_LAYERS) if mark.kind == "text" and mark.seat is not None else _LAYERS.index(mark.kind)


@cache
def shade(seat: int | None) -> Drawing:
    """A small square in a side's colour, or half in each."""
    shapes: list[Shape] = [Rect(1.5, 1.5, 5, 5, Paint("black" if seat == 0 else "white", "ink", 0.45))]
    if seat is None:
        shapes.append(polygon([(1.5, 1.5), (6.5, 1.5), (1.5, 6.5)], Paint("black")))
    return Drawing(8, 8, tuple(shapes))


def _paint_mark(mark: Mark, spot: Spot, routes: Iterable[list[Point]], context: Context) -> list[Shape]:
    x, y, size = spot.x, spot.y, min(spot.width, spot.height, 10)
    pen = _PEN._replace(stroke="white") if spot.surface == "dark" or _is_dark(spot, context) else _PEN
    reach = size * 0.27
    match mark.kind:
        case "shade" if mark.seat is not None and mark.seat > 1:
            return [piece_picture(Piece("counter", mark.seat), context).centred(x, y, size * 0.05)]
        case "shade":
            return [shade(mark.seat).centred(x, y, size * 0.075)]
        case "dot" if spot.is_occupied:
            if spot.width == spot.height and not spot.round:  # inset, or tiles that touch would share frames
                spot = spot._replace(width=spot.width * 0.8, height=spot.height * 0.8)
            return [_frame(spot, Paint(None, "white", 1.5)), _frame(spot, Paint(None, "green", 0.75))]
        case "dot":
            return [Circle(x, y, size * 0.17, Paint("green", "white", 0.6 if _is_dark(spot, context) else 0.25))]
        case "taken":
            return _ghost(mark.piece, spot, size, context)
        case "refused" if spot.is_occupied:
            frame = [_frame(spot, _HALO), _frame(spot, _PEN._replace(width=0.6))]
            return frame + _prohibition(*_beside(spot), _badge_radius(spot), 0.55)
        case "refused":
            tried = [piece_picture(mark.piece, context).fitted(x - 2, y - 2, 4, 4)] if mark.piece else []
            return _prohibition(x, y, size * 0.36, 0.7, tried)
        case "cross" | "square" | "triangle" if spot.surface == "busy":
            return [_frame(spot, _PEN._replace(stroke="ink")), *_sign_beside(mark.kind, spot, "ink")]
        case "cross" | "square" | "triangle":
            return [_sign(mark.kind, x, y, reach, pen)]
    if mark.text:
        return _write(mark, spot, size, routes, context)
    if spot.surface != "busy":
        return [Circle(x, y, reach, pen)]
    halo = [_frame(spot, _HALO)] if spot.round else []  # or it would be lost on a red piece
    return [*halo, _frame(spot, _PEN._replace(width=0.6))]


def _is_dark(spot: Spot, context: Context) -> bool:
    """Whether the place is empty, and of a dark colour."""
    return not spot.is_occupied and ink_on(spot.surface, context) == "white"


def _sign(kind: str, x: float, y: float, reach: float, pen: Paint) -> Shape:
    if kind == "triangle":
        return polygon([polar(x, y, reach * 1.15, angle) for angle in (-90, 30, 150)], pen)
    if kind == "square":
        return Rect(x - reach * 0.85, y - reach * 0.85, reach * 1.7, reach * 1.7, pen)
    return _cross(x, y, reach * 0.85, pen)


def _sign_beside(kind: str, spot: Spot, colour: str) -> list[Shape]:
    """A sign on a small disc at the edge of something whose face must still show."""
    (x, y), radius = _beside(spot), _badge_radius(spot)
    pen = Paint(None, "white", 0.45, cap="round")
    return [Circle(x, y, radius + 0.2, Paint(colour, "white", 0.3)), _sign(kind, x, y, radius * 0.58, pen)]


def _beside(spot: Spot) -> Point:
    """The top right corner, or a card's foot: in a fan, its head is all that shows of it."""
    if spot.height > spot.width * 1.2 and spot.height < 20:
        return spot.x + max(0, spot.width / 2 - 2.3), spot.y + spot.height / 2 - 1.8
    inset = spot.width * 0.08 if spot.round else 1.4
    return spot.x + spot.width / 2 - inset, spot.y - spot.height / 2 + inset


def _badge_radius(spot: Spot) -> float:
    return max(1.3, min(1.9, spot.height * 0.22))


def _prohibition(x: float, y: float, radius: float, width: float, inside: Sequence[Shape] = ()) -> list[Shape]:
    bar = (*polar(x, y, radius, 225), *polar(x, y, radius, 45))
    sign = Paint("white", "red", width)
    return [
        Circle(x, y, radius, Paint(None, "white", width + 0.6)),
        Circle(x, y, radius, sign),
        *inside,
        line(*bar, sign),
    ]


def _ghost(piece: Piece | None, spot: Spot, size: float, context: Context) -> list[Shape]:
    """A captured piece, crossed out. One with a face is faded instead, and has the cross at its corner."""
    x, y = spot.x, spot.y
    if piece and surface_of([piece], context) == "busy":
        side = size * (0.9 if spot.round else 0.76)
        faded = Group((piece_picture(piece, context).fitted(x - side / 2, y - side / 2, side, side),), opacity=0.55)
        return [faded, *_sign_beside("cross", spot._replace(width=side, height=side), "red")]
    side = size * 0.66
    body = [piece_picture(piece, context).fitted(x - side / 2, y - side / 2, side, side)] if piece else []
    return [*body, _cross(x, y, size * 0.3, _HALO), _cross(x, y, size * 0.3, _PEN._replace(width=0.6))]


def _small_ghost(mark: Mark, spot: Spot, routes: Iterable[list[Point]], context: Context) -> list[Shape]:
    """At the foot of a place on which something else stands now, clear of an arrow that ends there."""
    if not mark.piece:
        return []
    side = min(spot.width, 10) * 0.46
    crossed = any(route[-1] == spot.centre and route[0][0] > spot.x and route[0][1] >= spot.y for route in routes)
    x, y = spot.x + spot.width * (-0.36 if crossed else 0.36), spot.y + spot.height * 0.36
    return [
        Circle(x, y, side / 2 + 0.15, Paint("white")),
        piece_picture(mark.piece, context).fitted(x - side / 2, y - side / 2, side, side),
        _cross(x, y, side * 0.3, _HALO._replace(width=0.8)),
        _cross(x, y, side * 0.3, _PEN._replace(width=0.45)),
    ]


def _loop(spots: Sequence[Spot]) -> Shape:
    """A band drawn tight round the places: in each direction, it passes the one that reaches furthest."""
    corners = []
    for angle in range(0, 360, 5):
        dx, dy = polar(0, 0, 1, angle + 0.1)
        spot = max(spots, key=lambda spot: spot.x * dx + spot.y * dy)
        corners.append(polar(spot.x, spot.y, max(spot.width, spot.height) * 0.58, angle))
    return polygon(corners, Paint(None, "accent", 0.5))


def _frame(spot: Spot, pen: Paint) -> Shape:
    if spot.round:
        return Circle(spot.x, spot.y, spot.width / 2 + 0.1, pen)
    return Rect(spot.x - spot.width / 2, spot.y - spot.height / 2, spot.width, spot.height, pen, 1.1)


def _cross(x: float, y: float, reach: float, pen: Paint) -> Shape:
    return lines([(x - reach, y - reach, x + reach, y + reach), (x - reach, y + reach, x + reach, y - reach)], pen)


def _write(mark: Mark, spot: Spot, size: float, routes: Iterable[list[Point]], context: Context) -> list[Shape]:
    """Text goes on a blank piece or an empty place, and on a tab at the corner of anything that has a face."""
    style = context.style(max(8, min(11, size * 1.45)) if len(mark.text) < 3 else 8, bold=True)
    if spot.surface in ("dark", "light"):
        colour = "white" if spot.surface == "dark" else "ink"
        return [label(mark.text, spot.x, spot.y, style._replace(colour=colour), "centre")]
    if spot.surface != "busy":
        return tab(
            mark.text, spot.x, spot.y, style._replace(colour=ink_on(spot.surface, context)), Paint(spot.surface), 0.6
        )
    frame = [_frame(spot, _PEN)] if mark.kind == "move" and not spot.round else []
    style = style._replace(size=8, colour="white")
    return [*frame, *tab(mark.text, *_clear_corner(spot, routes), style, Paint("red"), style.em * 0.625)]


def _value(mark: Mark, spot: Spot, context: Context, *, aside: bool, shared: bool) -> list[Shape]:
    """A number on a tab in one side's colour. Two sides' numbers share a place, and leave its middle to any piece."""
    x, y = _corner(spot) if aside or spot.is_occupied else spot.centre
    style = context.style(bold=True, colour="ink" if mark.seat else "white")
    if shared:
        x += style.em * (0.625 if mark.seat else -0.625)
    return tab(mark.text, x, y, style, Paint("white" if mark.seat else "muted", "muted", 0.15), 0.6)


def _clear_corner(spot: Spot, routes: Iterable[list[Point]]) -> Point:
    """The top right one, or the top left if a tab at the right would hide a short arrow."""
    x, y = _corner(spot)
    legs = [leg for route in routes for leg in pairwise(route) if spot.centre in leg]
    middles = [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in legs]
    hides_one = any(math.dist(middle, (x, y)) < _TAB_REACH for middle in middles)
    return (2 * spot.x - x if hides_one else x), y


def _corner(spot: Spot) -> Point:
    inset = spot.width * 0.12 if spot.round else 0.5
    return spot.x + spot.width / 2 - inset, spot.y - spot.height / 2 + inset
