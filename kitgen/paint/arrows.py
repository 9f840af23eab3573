"""Arrows between places, which keep clear of pieces and of one another."""

import math
from collections.abc import Iterable, Mapping
from itertools import pairwise

from kitgen.draw.shapes import Group, Paint, Point, Shape, polygon, polyline, shaft_and_head
from kitgen.engine.view import Mark
from kitgen.paint.context import Spot

_HEAD = 2.4
_SHORTEST = 4.6  # below this an arrow starts further back, and has a smaller head


def swing_of(mark: Mark, routes: Mapping[Mark, list[Point]]) -> int:
    """0 for a straight arrow. Those that would lie on top of each other swing out to either side in turn: 1 or -1."""
    route = routes[mark]
    in_line = {other: span for other, points in routes.items() if (span := _span(route, points))}
    if sum(min(high, 1) - max(low, 0) > 1e-3 for low, high in in_line.values()) < 2:
        return 0
    side = 1 if list(in_line).index(mark) % 2 else -1
    return side if route[0] < route[1] else -side  # an arrow that runs the other way has its sides swapped


def _span(route: list[Point], other: list[Point]) -> tuple[float, float] | None:
    """Where one straight arrow lies along the line of another, which runs from 0 to 1; None if it is off that line."""
    if len(route) != 2 or len(other) != 2 or route[0] == route[1]:
        return None
    start, end = (complex(*point) for point in route)
    first, last = ((complex(*point) - start) / (end - start) for point in other)
    return None if abs(first.imag) + abs(last.imag) > 1e-3 else (min(first.real, last.real), max(first.real, last.real))


def arrow_between(spots: list[Spot], swing: int, *, signed: bool, others: Iterable[Spot] = ()) -> list[Shape]:
    """An arrow with a white rim. It stops short of a piece, or of the number or sign on a `signed` last place.

    It hops over any of the `others` whose picture it would strike through.
    """
    points: list[Point] = [(spot.x, spot.y) for spot in spots]
    points = [point for index, point in enumerate(points) if index == 0 or point != points[index - 1]]
    if len(points) < 2:
        return []
    if swing:
        points = _bow(spots[0], spots[-1], swing, signed=signed)
    else:
        start = _leave(spots[0], points[1], 0.8 if spots[0].is_occupied else 0.0)
        end = _leave(spots[-1], points[-2], 0.75 if spots[-1].is_occupied or signed else 0.2)
        if _is_pictured(spots[-1]) and math.dist(points[-2], points[-1]) > 1.1 * spots[-1].width:
            end = _leave(spots[-1], points[-2], 1.1)  # or the ring round the piece would hide the head
        if len(points) == 2 and math.dist(start, end) < _SHORTEST:  # between places that touch
            start = _leave(spots[0], points[1], 0.45 if spots[0].round and spots[0].is_occupied else 0.0)
            end = end if spots[-1].round else _leave(spots[-1], points[0], 0.55)
        pictured = [spot for spot in others if _is_pictured(spot) and spot not in spots]
        legs = pairwise([start, *points[1:-1], end])
        points = [start, *(point for origin, target in legs for point in _leg(origin, target, pictured))]
    return [_arrow(points, "white", 1.1), _arrow(points, "red", 0.55)]


def _is_pictured(spot: Spot) -> bool:
    return spot.round and spot.surface == "busy"


def _leg(origin: Point, target: Point, obstacles: list[Spot]) -> list[Point]:
    """The points after `origin` on the way to `target`: that alone, or an arch over the obstacles on the way."""
    start, way = complex(*origin), complex(*target) - complex(*origin)
    length = abs(way)
    if length < _SHORTEST:
        return [target]
    side = way / length * (-1j if way.real >= 0 else 1j)  # upward, since names stand under their spaces
    rise = 0.0
    for spot in obstacles:
        offset = complex(spot.x, spot.y) - start
        along, across = (offset / way).real, (offset / side).real
        if 0.15 < along < 0.85 and abs(across) < spot.width * 0.35:
            rise = max(rise, (across + spot.width * 0.55) / (4 * along * (1 - along)))
    shares = [step / 16 for step in range(1, 16) if length * (1 - step / 16) > _HEAD] if rise else []
    arch = (start + way * share + side * rise * 4 * share * (1 - share) for share in shares)
    return [*((at.real, at.imag) for at in arch), target]


def _arrow(points: list[Point], colour: str, width: float) -> Group:
    head = min(_HEAD, max(1.3, math.dist(points[0], points[-1]) * 0.45)) if len(points) == 2 else _HEAD
    shaft, corners = shaft_and_head(points, head)
    rim = width - 0.55
    pen, fill = Paint(None, colour, width, cap="round"), Paint(colour, colour if rim else None, rim)
    return Group((polyline(shaft, pen), polygon(corners, fill)))


def _bow(first: Spot, last: Spot, swing: int, *, signed: bool) -> list[Point]:
    """A curve that swings out to one side of the way between two places, the wider the longer it is."""
    start, end = complex(first.x, first.y), complex(last.x, last.y)
    size, length = min(first.width, first.height, 10), abs(end - start)
    side = swing * 1j * (end - start) / length
    if first.is_occupied:
        start += side * size * 0.36
    if last.is_occupied:
        end += side * size * 0.36
    control = (start + end) / 2 + side * min(size * 0.5 + length * 0.22, size * 1.4)
    curve = [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in (n / 16 for n in range(17))]
    if signed and not last.is_occupied:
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
