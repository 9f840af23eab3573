"""A strip of card with parallel creases: its flat shape, the solid that it folds into, and pictures of that.

In space, x runs to the right of someone who faces the print, y away from them, and z up from the table.
"""

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from kitgen.draw.shapes import Drawing, Group, Paint, Point, Shape, polygon

Vector: TypeAlias = tuple[float, float, float]


class Panel(NamedTuple):
    """The card between two creases. At heading 0 its print faces the front; a greater heading turns away."""

    length: float  # along the strip
    heading: float
    #: The shape of an upright panel's top edge, as distances along the panel and down from the strip's edge.
    top: tuple[Point, ...] = ()


class Facet(NamedTuple):
    """A panel in space. The point (u, v) of the flat strip lies at origin + u * right + v * down."""

    corners: tuple[Point, ...]  # on the flat strip
    origin: Vector
    right: Vector
    down: Vector

    def place(self, point: Point) -> Vector:
        x, y, z = (o + point[0] * r + point[1] * d for o, r, d in zip(self.origin, self.right, self.down, strict=True))
        return x, y, z


class Strip(NamedTuple):
    """Panels from left to right with `upright` creases, or from top to bottom with level ones."""

    breadth: float
    panels: tuple[Panel, ...]
    upright: bool = False

    @property
    def joints(self) -> list[float]:
        """How far along the strip each panel starts, and then its end."""
        return list(accumulate((panel.length for panel in self.panels), initial=0.0))

    @property
    def size(self) -> Point:
        return self._flat(self.joints[-1], self.breadth)

    def _flat(self, along: float, across: float) -> Point:
        return (along, across) if self.upright else (across, along)

    def _top(self, index: int) -> list[Point]:
        panel, start = self.panels[index], self.joints[index]
        return [self._flat(start + along, down) for along, down in panel.top or ((0, 0), (panel.length, 0))]

    def outline(self) -> list[Point]:
        top = [point for index in range(len(self.panels)) for point in self._top(index)]
        return [*dict.fromkeys(top), self._flat(self.joints[-1], self.breadth), self._flat(0, self.breadth)]

    def creases(self) -> list[tuple[Point, Point, bool]]:
        """The ends of each crease, and whether it is a mountain."""
        return [
            (
                max(self._top(n)[-1], self._top(n + 1)[0]),
                self._flat(self.joints[n + 1], self.breadth),
                b.heading > a.heading,
            )
            for n, (a, b) in enumerate(pairwise(self.panels))
        ]

    def facets(self) -> list[Facet]:
        """The folded strip, standing on the table with the middle of its footprint at the origin."""
        facets: list[Facet] = []
        for index, (panel, (start, end)) in enumerate(zip(self.panels, pairwise(self.joints), strict=True)):
            sin, cos = math.sin(math.radians(panel.heading)), math.cos(math.radians(panel.heading))
            axes = ((cos, sin, 0.0), (0.0, 0.0, -1.0)) if self.upright else ((1.0, 0.0, 0.0), (0.0, sin, -cos))
            corners = (*self._top(index), self._flat(end, self.breadth), self._flat(start, self.breadth))
            facet, hinge = Facet(corners, (0, 0, 0), *axes), self._flat(start, 0)
            wanted = facets[-1].place(hinge) if facets else (0, 0, 0)
            facets.append(facet._replace(origin=_minus(wanted, facet.place(hinge))))
        xs, ys, zs = zip(*solid_corners(facets), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, min(zs)
        return [facet._replace(origin=_minus(facet.origin, middle)) for facet in facets]

    def opened(self, share: float) -> "Strip":
        """The strip with only that share of each fold made."""
        level = (self.panels[0].heading + self.panels[-1].heading) / 2
        panels = (panel._replace(heading=level + (panel.heading - level) * share) for panel in self.panels)
        return self._replace(panels=tuple(panels))


def solid_corners(facets: Iterable[Facet]) -> list[Vector]:
    return [facet.place(corner) for facet in facets for corner in facet.corners]


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


class Camera(NamedTuple):
    """A parallel view: from the front, carried `around` to the right, and raised `above` the table, in degrees."""

    around: float
    above: float

    def see(self, point: Vector) -> Vector:
        """Where a point lies in the picture, and how far away it is."""
        around, above = math.radians(self.around), math.radians(self.above)
        right = point[0] * math.cos(around) + point[1] * math.sin(around)
        away = point[1] * math.cos(around) - point[0] * math.sin(around)
        sin, cos = math.sin(above), math.cos(above)
        return right, -away * sin - point[2] * cos, away * cos - point[2] * sin


def paint_folded(strip: Strip, art: Drawing, camera: Camera, pen: float) -> list[Shape]:
    """The folded strip with its art, far panels first, about the middle of its footprint. `pen` is the edges' width."""
    layers: list[tuple[float, list[Shape]]] = []
    for facet in strip.facets():
        (a, b, _), (c, d, _), (e, f, _) = map(camera.see, (facet.right, facet.down, facet.origin))
        seen = [camera.see(facet.place(corner)) for corner in facet.corners]
        edge = polygon([point[:2] for point in seen], Paint(None, "ink", pen))
        facing = a * d - b * c  # below 0, the plain side shows
        shapes: list[Shape] = [edge._replace(paint=Paint("grey" if -0.55 < facing < 0 else "white"))]
        if facing > 0.02:
            shapes.append(Group(art.shapes, (a, b, c, d, e, f), polygon(facet.corners, Paint())))
        depths = [point[2] for point in seen]
        layers.append((min(depths) + max(depths), [*shapes, edge]))
    return [shape for _, shapes in sorted(layers, key=lambda layer: -layer[0]) for shape in shapes]


def folded_picture(strip: Strip, art: Drawing, camera: Camera, scale: float = 1) -> Drawing:
    """The folded strip alone, in a box that just holds it."""
    xs, ys, _ = zip(*map(camera.see, solid_corners(strip.facets())), strict=True)
    shapes = Group(tuple(paint_folded(strip, art, camera, 0.2 / scale)), (1, 0, 0, 1, -min(xs), -min(ys)))
    return Drawing(max(xs) - min(xs), max(ys) - min(ys), (shapes,)).scaled(scale)
