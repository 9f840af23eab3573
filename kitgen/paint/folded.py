"""Pictures of a folded net."""

import math
from typing import NamedTuple

from kitgen.draw.shapes import Drawing, Group, Paint, Shape, polygon
from kitgen.paint.net import Net, Vector, solid_corners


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


def paint_folded(net: Net, art: Drawing, camera: Camera, pen: float) -> list[Shape]:
    """The folded net with its art, far panels first, about the middle of its footprint. `pen` is the edges' width."""
    layers: list[tuple[tuple[bool, float], list[Shape]]] = []
    closed = any(panel.tab for panel in net.panels)
    for panel, facet in zip(net.panels, net.facets(), strict=True):
        if panel.tab:
            continue
        (a, b, _), (c, d, _), (e, f, _) = map(camera.see, (facet.right, facet.down, facet.origin))
        seen = [camera.see(facet.place(corner)) for corner in facet.corners]
        edge = polygon([point[:2] for point in seen], Paint(None, "ink", pen))
        facing = a * d - b * c  # below 0, the plain side shows
        shapes: list[Shape] = [edge._replace(paint=Paint("grey" if -0.55 < facing < 0 else "white"))]
        if facing > 0.02:
            shapes.append(Group(art.shapes, (a, b, c, d, e, f), polygon(facet.corners, Paint())))
        depths = [point[2] for point in seen]
        layers.append(((closed and facing > 0, -min(depths) - max(depths)), [*shapes, edge]))
    return [shape for _, shapes in sorted(layers, key=lambda layer: layer[0]) for shape in shapes]


def folded_picture(net: Net, art: Drawing, camera: Camera, scale: float = 1) -> Drawing:
    """The folded net alone, in a box that just holds it."""
    xs, ys, _ = zip(*map(camera.see, solid_corners(net.facets())), strict=True)
    shapes = Group(tuple(paint_folded(net, art, camera, 0.2 / scale)), (1, 0, 0, 1, -min(xs), -min(ys)))
    return Drawing(max(xs) - min(xs), max(ys) - min(ys), (shapes,)).scaled(scale)
