"""Where a board's ground ends and its lines run, at true size."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from kitgen.draw.shapes import Point, polar
from kitgen.engine.boards import Board, Space

BAND = 0.26  # the width of a coloured side, in pitches

LineEnds = tuple[float, float, float, float]


def frame_of(board: Board, shown: Sequence[Space], *, printed: bool = False, margin: float = 0) -> list[Point]:
    """The corners of the ground under those spaces, at true size. Side N runs from corner N to the next."""
    whole = len(shown) == len(board.spaces)
    if board.size and whole:
        return [(0, 0), (board.size[0], 0), board.size, (0, board.size[1])]
    rim = margin + board.pitch * _rim(board, printed)
    reaches = []
    for side in board.sides:
        dx, dy = polar(0, 0, 1, side.angle)
        reach = rim + max(
            max(x * dx + y * dy for x, y in space.outline)
            if space.outline
            else space.x * dx + space.y * dy + space.size / 2
            for space in shown
        )
        if board.size:
            reach = min(reach, max(0, board.size[0] * dx + board.size[1] * dy))
        reaches.append((dx, dy, reach))
    return [_meeting(reaches[index - 1], reaches[index]) for index in range(len(reaches))]


def _rim(board: Board, printed: bool) -> float:
    """How far the ground runs on past the spaces, in pitches."""
    if board.size:
        return 0.3
    if any(side.colour for side in board.sides):
        return BAND
    if board.style == "points" and printed:
        return 10.9 / 22 - 0.5  # so that 9 lines fit an A4 sheet
    return 0 if len(board.spaces[0].outline) == 4 else 0.12


def _meeting(first: tuple[float, float, float], second: tuple[float, float, float]) -> Point:
    """Where two lines cross, each given by the way that it faces and its distance from the origin."""
    (x1, y1, reach1), (x2, y2, reach2) = first, second
    cross = x1 * y2 - x2 * y1
    return round((reach1 * y2 - reach2 * y1) / cross, 9), round((x1 * reach2 - x2 * reach1) / cross, 9)


def bounds(points: Iterable[Point]) -> LineEnds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def joins(board: Board) -> list[LineEnds]:
    ends = ((board.space[first], board.space[second]) for first, second in board.edges)
    return [(start.x, start.y, end.x, end.y) for start, end in ends]


@lru_cache(maxsize=64)
def ruled_lines(board: Board) -> tuple[list[LineEnds], list[LineEnds]]:
    """The board's light lines and its heavy ones."""
    light: list[LineEnds] = []
    heavy: list[LineEnds] = []
    if board.style in ("points", "lines"):
        outermost = [set(board.side(index)) for index in range(len(board.sides))]
        for edge, join in zip(board.edges, joins(board), strict=True):
            is_outermost = any(side.issuperset(edge) for side in outermost)
            (heavy if is_outermost else light).append(join)
    elif board.style == "spaces":
        sharing = defaultdict(list)
        for space in board.spaces:
            corners = [(round(x + 1e-6, 3), round(y + 1e-6, 3)) for x, y in space.outline]
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                sharing[(*min(start, end), *max(start, end))].append(space.name)
        for border, names in sharing.items():
            open_way = len(names) == 2 and (not all(names) or names[0] in board.neighbours[names[1]])
            (light if open_way else heavy).append(border)
    return _merged(light), _merged(heavy)


def _merged(ends: list[LineEnds]) -> list[LineEnds]:
    """Lines that carry straight on from one another, as one."""
    starts: dict[tuple[float, ...], Point] = {}
    for x1, y1, x2, y2 in sorted((*min(line[:2], line[2:]), *max(line[:2], line[2:])) for line in ends):
        way = round(math.atan2(y2 - y1, x2 - x1), 3)
        starts[x2, y2, way] = starts.pop((x1, y1, way), (x1, y1))
    return [(*start, end[0], end[1]) for end, start in starts.items()]
