"""Painting marks on a view: move numbers, arrows, zones, captures and prohibitions."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

from kitgen.draw.shapes import Circle, Drawing, Paint, Path, Point, Rect, Shape, arrow, line, lines, polar, polygon
from kitgen.draw.text import Style, label, text_width
from kitgen.engine.view import Mark
from kitgen.paint.context import Context, Spot
from kitgen.paint.piece_picture import piece_picture

# Later kinds are drawn over earlier ones.
_LAYERS = ("shade", "taken", "line", "arrow", "dot", "ring", "square", "triangle", "cross", "text", "move", "refused")
_OCCUPIED = ("dark", "light", "busy")


def paint_marks(marks: Iterable[Mark], spots: Mapping[str, Spot], context: Context) -> list[Shape]:
    """Shapes for the marks whose places are in the picture."""
    shown = [mark for mark in dict.fromkeys(marks) if all(place in spots for place in mark.places)]
    shapes: list[Shape] = []
    spots = dict(spots)
    routes = {mark: [spots[place][:2] for place in mark.places] for mark in shown if mark.kind == "arrow"}
    refused = {place for mark in shown if mark.kind == "refused" for place in mark.places}
    signed = refused | {place for mark in shown if mark.text and mark.seat is None for place in mark.places}
    values = Counter(mark.places for mark in shown if mark.kind == "text" and mark.seat is not None)
    for mark in sorted(shown, key=_layer):
        if mark.kind == "arrow":
            shapes += _arrow(
                [spots[place] for place in mark.places], _swing(mark, routes), signed=mark.places[-1] in signed
            )
            continue
        if mark.kind == "line":
            ends = [spots[place][:2] for place in mark.places]
            segments = [(*start, *end) for start, end in pairwise(ends)]
            shapes += [
                lines(segments, Paint(None, c, width, cap="round")) for c, width in (("white", 1.1), ("red", 0.55))
            ]
            continue
        for place in mark.places:
            spot = spots[place]
            if mark.kind == "taken" and (spot.surface in _OCCUPIED or place in refused):
                shapes += _badge(mark, spot, routes.values(), context)
            elif mark.kind == "text" and mark.seat is not None:
                shapes += _value(mark, spot, aside=place in refused, shared=values[mark.places] > 1)
            else:
                shapes += _paint_mark(mark, spot, context)
                if mark.kind == "taken":
                    spots[place] = spot._replace(surface="busy")
    return shapes


def _layer(mark: Mark) -> int:
    """A side's number goes over everything, so that it can always be read."""
    return len(_LAYERS) if mark.kind == "text" and mark.seat is not None else _LAYERS.index(mark.kind)


@cache
def shade(seat: int | None) -> Drawing:
    """A small square in a side's colour, or half in each."""
    shapes: list[Shape] = [Rect(1.5, 1.5, 5, 5, Paint("black" if seat == 0 else "white", "ink", 0.45))]
    if seat is None:
        shapes.append(polygon([(1.5, 1.5), (6.5, 1.5), (1.5, 6.5)], Paint("black")))
    return Drawing(8, 8, tuple(shapes))


def _paint_mark(mark: Mark, spot: Spot, context: Context) -> list[Shape]:
    x, y, size = spot.x, spot.y, min(spot.width, spot.height, 10)
    colour = "white" if spot.surface == "dark" else "red"
    pen = Paint(None, colour, 0.5, cap="round")
    reach = size * 0.27
    match mark.kind:
        case "shade":
            return [shade(mark.seat).centred(x, y, size * 0.075)]
        case "dot":
            if spot.surface in _OCCUPIED:
                if spot.width == spot.height and not spot.round:  # inset, or tiles that touch would share frames
                    spot = spot._replace(width=spot.width * 0.8, height=spot.height * 0.8)
                return [_frame(spot, Paint(None, "white", 1.5)), _frame(spot, Paint(None, "green", 0.75))]
            return [Circle(x, y, size * 0.17, Paint("green", "white", 0.25))]
        case "taken":
            ghost = (
                [piece_picture(mark.piece, context).fitted(x - size * 0.33, y - size * 0.33, size * 0.66, size * 0.66)]
                if mark.piece
                else []
            )
            return [
                *ghost,
                _cross(x, y, size * 0.3, Paint(None, "white", 1.1, cap="round")),
                _cross(x, y, size * 0.3, pen._replace(width=0.6)),
            ]
        case "cross" if spot.surface == "busy":
            halo = Paint(None, "white", 1.9, cap="round")
            return [_cross(x, y, size * 0.3, halo), _cross(x, y, size * 0.3, halo._replace(stroke="ink", width=0.9))]
        case "cross":
            return [_cross(x, y, reach * 0.85, pen)]
        case "square":
            return [Rect(x - reach * 0.85, y - reach * 0.85, reach * 1.7, reach * 1.7, pen)]
        case "triangle":
            return [polygon([polar(x, y, reach * 1.15, angle) for angle in (-90, 30, 150)], pen)]
        case "refused":
            radius = size * 0.36
            sign = Paint("white" if spot.surface not in _OCCUPIED else None, "red", 0.7)
            bar = (*polar(x, y, radius, 225), *polar(x, y, radius, 45))
            halo = Paint(None, "white", 1.3)
            tried = [piece_picture(mark.piece, context).fitted(x - 2, y - 2, 4, 4)] if mark.piece else []
            return [Circle(x, y, radius, halo), line(*bar, halo), Circle(x, y, radius, sign), *tried, line(*bar, sign)]
    if mark.text:
        return _write(mark, spot, size)
    return [_frame(spot, pen._replace(width=0.6)) if spot.surface == "busy" else Circle(x, y, reach, pen)]


def _badge(mark: Mark, spot: Spot, routes: Iterable[list[Point]], context: Context) -> list[Shape]:
    """A small ghost at the foot of a point on which something else stands now, clear of an arrow that ends there."""
    if not (spot.round and mark.piece):
        return []
    side = spot.width * 0.46
    crossed = any(route[-1] == spot[:2] and route[0][0] > spot.x and route[0][1] >= spot.y for route in routes)
    x, y = spot.x + spot.width * (-0.36 if crossed else 0.36), spot.y + spot.height * 0.36
    return [
        Circle(x, y, side / 2 + 0.15, Paint("white")),
        piece_picture(mark.piece, context).fitted(x - side / 2, y - side / 2, side, side),
        _cross(x, y, side * 0.3, Paint(None, "white", 0.8, cap="round")),
        _cross(x, y, side * 0.3, Paint(None, "red", 0.45, cap="round")),
    ]


def _frame(spot: Spot, pen: Paint) -> Shape:
    if spot.round:
        return Circle(spot.x, spot.y, spot.width / 2 + 0.1, pen)
    return Rect(spot.x - spot.width / 2, spot.y - spot.height / 2, spot.width, spot.height, pen, 1.1)


def _cross(x: float, y: float, reach: float, pen: Paint) -> Shape:
    return lines([(x - reach, y - reach, x + reach, y + reach), (x - reach, y + reach, x + reach, y - reach)], pen)


def _write(mark: Mark, spot: Spot, size: float) -> list[Shape]:
    """Text goes on a blank piece or an empty place, and on a tab at the corner of anything that has a face."""
    style = Style(max(8, min(11, size * 1.45)) if len(mark.text) < 3 else 8, bold=True)
    if spot.surface in ("dark", "light"):
        return [
            label(
                mark.text, spot.x, spot.y, style._replace(colour="white" if spot.surface == "dark" else "ink"), "centre"
            )
        ]
    if spot.surface != "busy":
        return _tab(mark.text, spot.x, spot.y, style, Paint(spot.surface), 0.6)
    frame = [_frame(spot, Paint(None, "red", 0.5))] if mark.kind == "move" and not spot.round else []
    style = style._replace(size=8, colour="white")
    return [*frame, *_tab(mark.text, *_corner(spot), style, Paint("red"), style.em * 0.625)]


def _value(mark: Mark, spot: Spot, *, aside: bool, shared: bool) -> list[Shape]:
    """A number on a tab in one side's colour. Two sides' numbers share a place, and leave its middle to any piece."""
    x, y = _corner(spot) if aside or spot.surface in _OCCUPIED else spot[:2]
    style = Style(8, bold=True, colour="ink" if mark.seat else "white")
    if shared:
        x += style.em * (0.625 if mark.seat else -0.625)
    return _tab(mark.text, x, y, style, Paint("white" if mark.seat else "muted", "muted", 0.15), 0.6)


def _corner(spot: Spot) -> Point:
    inset = spot.width * 0.12 if spot.round else 0.5
    return spot.x + spot.width / 2 - inset, spot.y - spot.height / 2 + inset


def _tab(text: str, x: float, y: float, style: Style, paint: Paint, radius: float) -> list[Shape]:
    height = style.em * 1.25
    width = max(height, text_width(text, style) + 1)
    return [Rect(x - width / 2, y - height / 2, width, height, paint, radius), label(text, x, y, style, "centre")]


def _swing(mark: Mark, routes: Mapping[Mark, list[Point]]) -> int:
    """0 for a straight arrow. Those that would lie on top of each other swing out to either side in turn: 1 or -1."""
    route = routes[mark]
    in_line = {other: span for other, points in routes.items() if (span := _span(route, points))}
    if sum(min(high, 1) - max(low, 0) > 1e-3 for low, high in in_line.values()) < 2:
        return 0
    return 1 if list(in_line).index(mark) % 2 == (route[0] < route[1]) else -1


def _span(route: list[Point], other: list[Point]) -> tuple[float, float] | None:
    """Where one straight arrow lies along the line of another, which runs from 0 to 1; None if it is off that line."""
    if len(route) != 2 or len(other) != 2 or route[0] == route[1]:
        return None
    start, end = (complex(*point) for point in route)
    first, last = ((complex(*point) - start) / (end - start) for point in other)
    return None if abs(first.imag) + abs(last.imag) > 1e-3 else (min(first.real, last.real), max(first.real, last.real))


def _arrow(spots: list[Spot], swing: int, *, signed: bool) -> list[Shape]:
    """An arrow with a white rim. It stops short of a piece, or of the number or sign on a `signed` last place."""
    points: list[Point] = [(spot.x, spot.y) for spot in spots]
    points = [point for index, point in enumerate(points) if index == 0 or point != points[index - 1]]
    if len(points) < 2:
        return []
    if swing:
        points = _bow(spots[0], spots[-1], swing, signed=signed)
    else:
        start = _leave(spots[0], points[1], 0.8 if spots[0].surface in _OCCUPIED else 0.0)
        end = _leave(spots[-1], points[-2], 0.75 if spots[-1].surface in _OCCUPIED or signed else 0.2)
        if len(points) == 2 and not spots[0].round and math.dist(start, end) < 4:  # between tiles that touch
            start, end = points[0], _leave(spots[-1], points[0], 0.55)
        points = [start, *points[1:-1], end]
    red = arrow(points, "red", 0.55)
    rims = (Paint(None, "white", 1.1, cap="round"), Paint("white", "white", 0.5))  # of the shaft and the head
    parts = zip(red.shapes, rims, strict=True)
    return [*(part._replace(paint=rim) for part, rim in parts if isinstance(part, Path)), red]


def _bow(first: Spot, last: Spot, swing: int, *, signed: bool) -> list[Point]:
    """A curve that swings out to one side of the way between two places, the wider the longer it is."""
    start, end = complex(first.x, first.y), complex(last.x, last.y)
    size, length = min(first.width, first.height, 10), abs(end - start)
    side = swing * 1j * (end - start) / length
    start, end = (p + side * size * 0.36 * (spot.surface in _OCCUPIED) for p, spot in ((start, first), (end, last)))
    control = (start + end) / 2 + side * min(size * 0.5 + length * 0.22, size * 1.4)
    curve = [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in (n / 16 for n in range(17))]
    if signed and last.surface not in _OCCUPIED:
        curve = [p for p in curve if p == start or abs(p - end) > size * 0.3]
    # The head needs a straight stretch of its own length.
    return [(p.real, p.imag) for p in curve if p == curve[-1] or abs(p - curve[-1]) > 2]


def _leave(spot: Spot, toward: Point, share: float) -> Point:
    """The point on the way out of a spot, at a share of the distance to its edge."""
    dx, dy = toward[0] - spot.x, toward[1] - spot.y
    if spot.round:
        reach = spot.width / 2 / math.hypot(dx, dy)
    else:
        reach = min(spot.width / 2 / abs(dx) if dx else math.inf, spot.height / 2 / abs(dy) if dy else math.inf)
    reach = min(reach * share, 0.42)
    return spot.x + dx * reach, spot.y + dy * reach
