"""A tower cut open to show its spiral. It is the cover's picture and, enlarged, the printed sheet."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kitgen.draw.shapes import Path, arc
from kitgen.games.spiral_tower.helix import FLOORS, TURN, Helix
from kitgen.plugin import (
    Circle,
    Drawing,
    Group,
    Paint,
    Point,
    Rect,
    Shape,
    Style,
    arrow,
    label,
    line,
    lines,
    moved,
    polygon,
    polyline,
)

MARK = 4.9  # across
RAMP = 5.6
PITCH = 20.0  # from floor to floor
#: Large enough to stay legible when a figure is reduced to fit its page.
TYPE_SIZE = 8.6
_MARGIN, _WALL = 3.4, 2.0  # from the edge of the picture to the wall, and through it
_DECK, _DECK_DEPTH = 14.2, 4.6  # the middle of the summit, and from there to its front
_TOP_FLOOR = 35.0
_BASE = _TOP_FLOOR + (FLOORS - 1) * PITCH + 9  # where the wall closes again, at its sides
HEIGHT = _BASE + 12.6
#: The stairs leave the summit and reach the gate at these angles.
FIRST, LAST = -0.3, FLOORS * TURN + 0.16
_EDGE = Paint(None, "ink", 0.2)
_JOINT = Paint(None, "faint", 0.12)
_STONE = _EDGE._replace(fill="grey")
#: The line and the wash of each column in turn.
_COLUMN_COLOURS = (("blue", "blue-tint"), ("brown", "gold-tint"), ("green", "green-tint"))


class Tower(NamedTuple):
    drawing: Drawing
    helix: Helix
    summit: Rect  # where pawns wait
    lawn: Rect  # where they go when they are out
    signs: tuple[Point, Point]  # the middles of the names of those two
    dice: Point  # the top left of the first


@cache
def tower(marks: int) -> Tower:
    column = 3.66 - 0.06 * (marks - 12)  # crowded floors close up
    helix = Helix(marks, _MARGIN + _WALL + RAMP / 2 - 0.4, _TOP_FLOOR, column, PITCH, 5.7)
    width = 2 * helix.left + helix.width
    shapes = (
        *_lawn(width),
        *_shaft(width),
        *_ramp(helix),
        *_plumb_lines(helix),
        *_marks(helix),
        *_base(width, helix.point(LAST)[0]),
        *_summit(width),
    )
    summit = Rect(7, _DECK - 3.4, width - 26, 5.6, Paint())
    lawn = Rect(17, HEIGHT - 6.6, width - 31, 5.6, Paint())
    signs = (width / 2, summit.y + 9.7), (width - 9, HEIGHT - 2.9)
    return Tower(Drawing(width, HEIGHT, shapes), helix, summit, lawn, signs, (1, 0.6))


def loops() -> list[tuple[float, float]]:
    """The track's angles from the bottom up, in loops that end on the right, so that each passes over the last."""
    return list(pairwise([FIRST, *((floor + 0.5) * TURN for floor in range(FLOORS)), LAST]))[::-1]


def _bow(left: float, right: float, y: float, depth: float, count: int = 24) -> list[Point]:
    """Half a level circle in perspective, from left to right: its front, or its back if `depth` is below 0."""
    middle, radius = (left + right) / 2, (right - left) / 2
    angles = (math.pi * n / count for n in range(count + 1))
    return [(middle - radius * math.cos(angle), y + depth * math.sin(angle)) for angle in angles]


def _masonry(left: float, right: float, top: float, depth: float, courses: int, rise: float, pen: Paint) -> list[Shape]:
    """The joints of a round wall. Its stones narrow toward the sides."""
    stones = 2 * max(4, round((right - left) / 4.2))
    beds = [_bow(left, right, top + rise * course, depth, stones) for course in range(courses)]
    joints = [(x, y, x, y + rise) for course, bed in enumerate(beds) for x, y in bed[1 + course % 2 : -1 : 2]]
    return [*(polyline(bed, pen) for bed in beds[1:]), lines(joints, pen)]


def _arch(x: float, bottom: float, width: float, height: float, paint: Paint) -> Path:
    radius, spring = width / 2, bottom - height + width / 2
    up = (("M", (x - radius, bottom)), ("L", (x - radius, spring)))
    return Path((*up, *arc(x, spring, radius, 180, 360), ("L", (x + radius, bottom)), ("Z", ())), paint)


def _lawn(width: float) -> list[Shape]:
    ground = Rect(0.1, _BASE + 2.4, width - 0.2, HEIGHT - _BASE - 2.5, Paint("green-tint"), 3)
    tufts = [(x, HEIGHT - y) for x, y in ((2.6, 3), (14.6, 1.3), (width - 2.6, 4.4), (width - 15, 1.2))]
    blades = [(x + lean * 0.5, y, x + lean, y - 1 + abs(lean) * 0.4) for x, y in tufts for lean in (-0.6, 0, 0.6)]
    return [ground, lines(blades, Paint(None, "green", 0.15, cap="round"))]


def _shaft(width: float) -> list[Shape]:
    """The inside of the far wall, and the cut stones at either side."""
    left, right, top = _MARGIN, width - _MARGIN, _DECK + 3
    rise = PITCH / 6  # of one course of stones
    courses = math.ceil((_BASE + 4 - top) / rise)
    inside = Rect(left, top, right - left, _BASE + 4 - top, Paint("plate"))
    shapes: list[Shape] = [inside, Group(tuple(_masonry(left, right, top, -3, courses + 1, rise, _JOINT)), clip=inside)]
    for course in range(courses - 1):
        long = _WALL + 1.1 * (course % 2)
        shapes += [Rect(x, top + course * rise, long, rise, _STONE, 0.25) for x in (left, right - long)]
    return shapes


def _ramp(helix: Helix) -> list[Shape]:
    shapes: list[Shape] = []
    for start, end in loops():
        middle = [helix.point(angle) for angle in helix.angles(start, end, 0.8)]
        seam = polyline([helix.point(end + 0.02 * n) for n in range(-3, 7)], Paint(None, "wood", RAMP - 0.2))
        edge = polyline(middle, Paint(None, "ink", RAMP + 0.4))
        slab = moved([edge, polyline(middle, Paint(None, "soft", RAMP))], 0, 1)
        shapes += [slab, edge, polyline(middle, Paint(None, "wood", RAMP)), seam]
        treads = [angle for angle in helix.angles(start, end, 1.3) if helix.point(angle)[0] < helix.at(1)[0] - 2]
        ends_of = [(*helix.beside(angle, RAMP / 2), *helix.beside(angle, -RAMP / 2)) for angle in treads]
        shapes.append(lines(ends_of, Paint(None, "brown", 0.12)))
    for floor in range(FLOORS):
        way = [helix.point(floor * TURN + step / 50) for step in range(-6, 10)]
        shapes += [polyline(way, Paint(None, "wood", 1.3, cap="round")), arrow(way, "brown", 0.35)]
    return shapes


def _colours(helix: Helix, mark: int) -> tuple[str, str]:
    return _COLUMN_COLOURS[helix.column_of(mark) % len(_COLUMN_COLOURS)]


def _plumb_lines(helix: Helix) -> list[Shape]:
    """An arrow straight down from each mark to the one directly below."""
    shapes: list[Shape] = []
    for mark in range(1, (FLOORS - 1) * helix.marks + 1):
        x, y = helix.at(mark)
        colour, _ = _colours(helix, mark)
        tip = y + PITCH - MARK / 2
        shapes += [
            line(x, y, x, tip - 1, Paint(None, "white", 0.8)),
            line(x, y, x, tip - 1, Paint(None, colour, 0.36)),
            polygon([(x, tip), (x - 0.75, tip - 1.5), (x + 0.75, tip - 1.5)], Paint(colour)),
        ]
    return shapes


def _marks(helix: Helix) -> list[Shape]:
    shapes: list[Shape] = []
    for mark in range(1, FLOORS * helix.marks + 1):
        x, y = helix.at(mark)
        colour, wash = _colours(helix, mark)
        shapes += [Circle(x, y, MARK / 2 - 0.15, Paint(wash, colour, 0.3))]
        shapes += [label(str(mark), x, y, Style(TYPE_SIZE, bold=True), "centre")]
    return shapes


def _wall(left: float, right: float, top: float, depth: float, courses: int, rise: float) -> list[Shape]:
    """A band of the near wall, seen from outside."""
    band = [*_bow(left, right, top, depth), *reversed(_bow(left, right, top + courses * rise, depth))]
    return [polygon(band, _STONE), *_masonry(left, right, top, depth, courses, rise, _JOINT._replace(stroke="muted"))]


def _base(width: float, gate: float) -> list[Shape]:
    sill = _BASE + 7.6
    planks = [(gate - 2.1, y, gate + 3.3, y) for y in (sill - 1.3, sill - 2.6, sill - 3.9)]
    return [
        *_wall(_MARGIN - 1.2, width - _MARGIN + 1.2, _BASE, 2.6, 3, 1.8),
        _arch(gate + 0.6, sill, 7.8, 8.6, _STONE),
        _arch(gate + 0.6, sill, 5.4, 7.4, _EDGE._replace(fill="wood")),
        lines(planks, Paint(None, "brown", 0.12)),
        Rect(gate - 3.6, sill, 8.4, 1.3, _EDGE._replace(fill="wood"), 0.3),
    ]


def _merlons(rim: list[Point], height: float) -> list[Shape]:
    pairs = zip(rim[::2], rim[1::2], strict=True)
    return [polygon([a, b, (b[0], b[1] - height), (a[0], a[1] - height)], _STONE) for a, b in pairs]


def _summit(width: float) -> list[Shape]:
    """An overhanging deck with battlements, and a turret with a flag."""
    left, right = 1.0, width - 1.0
    count = 2 * round(width / 6.5) + 1  # merlons and the gaps between them
    deck = [*_bow(left, right, _DECK, _DECK_DEPTH), *reversed(_bow(left, right, _DECK, -_DECK_DEPTH))]
    corbels = _bow(left + 1.3, right - 1.3, _DECK + 4.4, _DECK_DEPTH - 0.3, count)
    x, foot = width - 12.5, _DECK + 0.6
    roof = [(x, foot - 11.4), *_bow(x - 5.4, x + 5.4, foot - 5.6, 1, 12)]
    return [
        *(Rect(cx - 0.7, cy - 2, 1.4, 2.4, _STONE, 0.6) for cx, cy in corbels),
        polygon(deck, _EDGE._replace(fill="wood")),
        *_merlons(_bow(left, right, _DECK, -_DECK_DEPTH, count), 1.7),
        *_wall(x - 4.2, x + 4.2, foot - 6, 0.9, 4, 1.5),
        _arch(x, foot + 0.85, 2.6, 4, _EDGE._replace(fill="white")),
        line(x, foot - 11, x, foot - 14.5, _EDGE),
        polygon([(x, foot - 14.5), (x + 4.4, foot - 13.6), (x, foot - 12.5)], Paint("red")),
        polygon(roof, _EDGE._replace(fill="soft")),
        lines([(*roof[0], *eave) for eave in roof[3:-1:2]], Paint(None, "accent", 0.15)),
        *_merlons(_bow(left, right, _DECK, _DECK_DEPTH, count), 1.3),
        *_wall(left, right, _DECK, _DECK_DEPTH, 2, 1.6),
    ]
