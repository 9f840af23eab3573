"""Arrows between places, which keep clear of pieces and of one another."""

import math
from collections.abc import Mapping

from kitgen.draw.shapes import Group, Paint, Point, Shape, polar, polygon, polyline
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
    return 1 if list(in_line).index(mark) % 2 == (route[0] < route[1]) else -1


def _span(route: list[Point], other: list[Point]) -> tuple[float, float] | None:
    """Where one straight arrow lies along the line of another, which runs from 0 to 1; None if it is off that line."""
    if len(route) != 2 or len(other) != 2 or route[0] == route[1]:
        return None
    start, end = (complex(*point) for point in route)
    first, last = ((complex(*point) - start) / (end - start) for point in other)
    return None if abs(first.imag) + abs(last.imag) > 1e-3 else (min(first.real, last.real), max(first.real, last.real))


def arrow_between(spots: list[Spot], swing: int, *, signed: bool) -> list[Shape]:
    """An arrow with a white rim. It stops short of a piece, or of the number or sign on a `signed` last place."""
    points: list[Point] = [(spot.x, spot.y) for spot in spots]
    points = [point for index, point in enumerate(points) if index == 0 or point != points[index - 1]]
    if len(points) < 2:
        return []
    if swing:
        points = _bow(spots[0], spots[-1], swing, signed=signed)
    else:
        start = _leave(spots[0], points[1], 0.8 if spots[0].is_occupied else 0.0)
        end = _leave(spots[-1], points[-2], 0.75 if spots[-1].is_occupied or signed else 0.2)
        if len(points) == 2 and math.dist(start, end) < _SHORTEST:  # between places that touch
            start = _leave(spots[0], points[1], 0.45 if spots[0].round and spots[0].is_occupied else 0.0)
            end = end if spots[-1].round else _leave(spots[-1], points[0], 0.55)
        points = [start, *points[1:-1], end]
    return [_arrow(points, "white", 1.1), _arrow(points, "red", 0.55)]


def _arrow(points: list[Point], colour: str, width: float) -> Group:
    (x1, y1), (x2, y2) = points[-2:]
    angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
    head = min(_HEAD, max(1.3, math.dist(points[0], points[-1]) * 0.45)) if len(points) == 2 else _HEAD
    shaft = polyline([*points[:-1], polar(x2, y2, -0.75 * head, angle)], Paint(None, colour, width, cap="round"))
    rim = width - 0.55
    barbs = [polar(x2, y2, -head, angle + side) for side in (-27, 27)]
    return Group((shaft, polygon([(x2, y2), *barbs], Paint(colour, colour if rim else None, rim))))


def _bow(first: Spot, last: Spot, swing: int, *, signed: bool) -> list[Point]:
    """A curve that swings out to one side of the way between two places, the wider the longer it is."""
    start, end = complex(first.x, first.y), complex(last.x, last.y)
    size, length = min(first.width, first.height, 10), abs(end - start)
    side = swing * 1j * (end - start) / length
    start, end = (p + side * size * 0.36 * spot.is_occupied for p, spot in ((start, first), (end, last)))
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
