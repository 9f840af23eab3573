"""Drawings as plain data. Lengths are millimetres, y runs down, and type sizes are points.

A colour is a role from `theme` (`ink`, `accent`) or `#rrggbb`.
"""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from kitgen.draw.art_files import ArtFile
from kitgen.draw.fonts import Face
from kitgen.draw.segments import Segment as Segment
from kitgen.draw.tags import Tag
from kitgen.frozen import Frozen

PT = 25.4 / 72  # one point, in millimetres

Point: TypeAlias = tuple[float, float]
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Stop(NamedTuple):
    offset: float  # from 0 at a gradient's start to 1 at its end
    colour: str
    opacity: float = 1


class Gradient(NamedTuple):
    """Colours that blend between two points, in the coordinates of the shape that they fill, and carry on past them.

    The stops are in order. A radial gradient has its centre at `start`, and `end` on its rim.
    """

    stops: tuple[Stop, ...]
    start: Point
    end: Point
    radial: bool = False


class Paint(Frozen):
    """How an outline is filled and stroked."""

    fill: str | Gradient | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    cap: str = "butt"  # or round, square
    join: str = "round"  # or miter, bevel
    even_odd: bool = False


class Rect(Frozen):
    x: float
    y: float
    width: float
    height: float
    paint: Paint
    radius: float = 0

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.width, self.height


class Circle(Frozen):
    x: float
    y: float
    radius: float
    paint: Paint


class Path(Frozen):
    segments: tuple[Segment, ...]
    paint: Paint


class Text(Frozen):
    """Glyphs of one face, from a point on the baseline. Make these through `text`, which checks the glyphs."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    colour: str
    tracking: float = 0  # added after each cluster


class Artwork(Frozen):
    """A designer's picture, stretched over a rectangle at the origin. Get one from `art.read_art`."""

    width: float
    height: float
    file: ArtFile


class Group(Frozen):
    """Shapes under a transform. The clip is in the group's own coordinates, and its paint is ignored."""

    shapes: tuple["Shape", ...]
    matrix: Matrix = IDENTITY
    clip: Rect | Circle | Path | None = None
    accent: str = ""  # for one game's picture on a page in another's colour
    opacity: float = 1  # of the shapes as one picture
    tag: Tag | None = None


class Stamp(Frozen):
    """A drawing that is stored once in a file however often it appears."""

    drawing: "Drawing"
    matrix: Matrix


Shape: TypeAlias = Rect | Circle | Path | Text | Artwork | Group | Stamp


class Drawing(Frozen):
    """Shapes in a box whose top left corner is the origin."""

    width: float
    height: float
    shapes: tuple[Shape, ...]

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def at(self, x: float, y: float, scale: float = 1) -> Group:
        """The drawing with its top left corner at a point."""
        return Group(self.shapes, (scale, 0, 0, scale, x, y))

    def centred(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Stamp:
        """A stamp of the drawing with its centre at a point, turned clockwise by degrees."""
        a, b, c, d, _, _ = transform(0, 0, scale, turn)
        half_x, half_y = self.width / 2, self.height / 2
        return Stamp(self, (a, b, c, d, x - a * half_x - c * half_y, y - b * half_x - d * half_y))

    def fitted(self, x: float, y: float, width: float, height: float) -> Stamp:
        """A stamp of the drawing, as large as fits a rectangle and in its middle."""
        return self.centred(x + width / 2, y + height / 2, min(width / self.width, height / self.height))

    def scaled(self, scale: float) -> "Drawing":
        return Drawing(self.width * scale, self.height * scale, (self.at(0, 0, scale),))

    def over(self, shapes: Iterable[Shape]) -> "Drawing":
        """The drawing with more shapes on top."""
        return Drawing(self.width, self.height, (*self.shapes, *shapes))


def transform(x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Matrix:
    """Scale, turn clockwise by degrees, then move."""
    if not turn:
        return (scale, 0, 0, scale, x, y)
    cos, sin = (round(f(math.radians(turn)), 12) * scale for f in (math.cos, math.sin))
    return (cos, sin, -sin, cos, x, y)


def moved(shapes: Iterable[Shape], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Group:
    return Group(tuple(shapes), transform(x, y, scale, turn))


def polyline(points: Sequence[Point], paint: Paint) -> Path:
    return Path(tuple(("L" if index else "M", point) for index, point in enumerate(points)), paint)


def polygon(points: Sequence[Point], paint: Paint) -> Path:
    return Path((*polyline(points, paint).segments, ("Z", ())), paint)


def line(x1: float, y1: float, x2: float, y2: float, paint: Paint) -> Path:
    return Path((("M", (x1, y1)), ("L", (x2, y2))), paint)


def lines(ends: Iterable[tuple[float, float, float, float]], paint: Paint) -> Path:
    """Many straight lines as one shape."""
    return Path(tuple(s for x1, y1, x2, y2 in ends for s in (("M", (x1, y1)), ("L", (x2, y2)))), paint)


def path(data: str, paint: Paint) -> Path:
    """A path from SVG path data that uses only the absolute commands M, L, C and Z, each written out."""
    commands = re.findall(r"([MLCZ])([^MLCZ]*)", data)
    return Path(tuple((verb, tuple(map(float, rest.replace(",", " ").split()))) for verb, rest in commands), paint)


def arc(x: float, y: float, radius: float, start: float, end: float) -> tuple[Segment, ...]:
    """Curves along a circle between two angles, in degrees clockwise from east. The pen is already at the start."""
    count = max(1, math.ceil(abs(end - start) / 90))
    sweep = math.radians(end - start) / count
    reach = 4 / 3 * math.tan(sweep / 4) * radius
    segments = []
    for index in range(count):
        a = math.radians(start) + index * sweep
        (x1, y1), (x2, y2) = ((x + radius * math.cos(t), y + radius * math.sin(t)) for t in (a, a + sweep))
        first = (x1 - reach * math.sin(a), y1 + reach * math.cos(a))
        second = (x2 + reach * math.sin(a + sweep), y2 - reach * math.cos(a + sweep))
        segments.append(("C", (*first, *second, x2, y2)))
    return tuple(segments)


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """The point at a distance and an angle, in degrees clockwise from east."""
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def heading_of(start: Point, end: Point) -> float:
    """The way from one point to another, in degrees clockwise from east."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def outline(shape: Rect | Circle | Path) -> tuple[Segment, ...]:
    """Any outline as path segments."""
    if isinstance(shape, Path):
        return shape.segments
    if isinstance(shape, Circle):
        return (("M", (shape.x + shape.radius, shape.y)), *arc(shape.x, shape.y, shape.radius, 0, 360), ("Z", ()))
    (x, y, width, height), r = shape.box, shape.radius
    corners = ((x + width - r, y + r), (x + width - r, y + height - r), (x + r, y + height - r), (x + r, y + r))
    segments: list[Segment] = []
    for index, (cx, cy) in enumerate(corners):
        segments.append(("L" if index else "M", polar(cx, cy, r, 90 * index - 90)))
        segments += arc(cx, cy, r, 90 * index - 90, 90 * index) if r else ()
    return (*segments, ("Z", ()))


def arrow(points: Sequence[Point], colour: str, width: float = 0.5, dash: tuple[float, ...] = ()) -> Group:
    """A line through the points whose head's tip is the last of them."""
    shaft, head = shaft_and_head(points, 1.2 + 2.2 * width)
    return Group((polyline(shaft, Paint(None, colour, width, dash, "round")), polygon(head, Paint(colour))))


def shaft_and_head(points: Sequence[Point], head: float) -> tuple[list[Point], list[Point]]:
    """The points of an arrow's line, which ends inside a head of that length, and the head's corners."""
    tip, angle = points[-1], heading_of(*points[-2:])
    barbs = [polar(*tip, -head, angle + side) for side in (-27, 27)]
    return [*points[:-1], polar(*tip, -0.75 * head, angle)], [tip, *barbs]
