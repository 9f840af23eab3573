"""A net: flat panels of card that fold into a solid. An edge that two panels share is a crease, and any other is cut.

In space, x runs to the right of someone who faces the print, y away from them, and z up from the table.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from kitgen.draw.shapes import Point

Vector: TypeAlias = tuple[float, float, float]
PanelEdge: TypeAlias = tuple[Point, Point]


class Panel(NamedTuple):
    corners: tuple[Point, ...]  # clockwise
    fold: float = 90  # degrees away from the reader, about its crease with an earlier panel
    tab: bool = False  # whether it ends up inside, against another panel
    slit: float = 0  # how far that crease is cut in from each end

    @property
    def edges(self) -> list[PanelEdge]:
        return list(zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True))

    def beside(self, edge: int, profile: Iterable[Point], fold: float = 90, *, tab: bool = False) -> "Panel":
        """A panel on one of this one's edges, its own edge 0. Its other corners lie so far along and out from that."""
        (x, y), end = self.edges[edge]
        length = math.dist((x, y), end)
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        rest = ((x + along * dx + out * dy, y + along * dy - out * dx) for along, out in profile)
        return Panel((end, (x, y), *rest), fold, tab)

    def flap(self, edge: int, depth: float, taper: float = 0) -> "Panel":
        """A rectangle on an edge; or a tab, if it narrows by `taper` at each end."""
        length = math.dist(*self.edges[edge])
        return self.beside(edge, [(taper, depth), (length - taper, depth)], tab=taper > 0)


class Facet(NamedTuple):
    """A panel in space. The point (u, v) of the flat net lies at origin + u * right + v * down."""

    corners: tuple[Point, ...]  # on the flat net
    origin: Vector
    right: Vector
    down: Vector

    def place(self, point: Point) -> Vector:
        return _sum((1, self.origin), (point[0], self.right), (point[1], self.down))

    def folded(self, crease: PanelEdge, panel: Panel) -> "Facet":
        """The facet of a panel that hinges on this one. The crease runs as that panel's corners do."""
        (x, y), end = crease
        dx, dy = (end[0] - x) / math.dist(*crease), (end[1] - y) / math.dist(*crease)
        (a, b, c), (d, e, f) = self.right, self.down
        behind = b * f - c * e, c * d - a * f, a * e - b * d
        sin, cos = math.sin(math.radians(panel.fold)), math.cos(math.radians(panel.fold))
        along = _sum((dx, self.right), (dy, self.down))
        inward = _sum((-dy * cos, self.right), (dx * cos, self.down), (sin, behind))
        right, down = _sum((dx, along), (-dy, inward)), _sum((dy, along), (dx, inward))
        return Facet(panel.corners, _sum((1, self.place((x, y))), (-x, right), (-y, down)), right, down)


class Net(NamedTuple):
    """Each panel but the first shares one edge with an earlier one. The first faces the front, but for these angles."""

    panels: tuple[Panel, ...]
    swing: float = 0  # its right edge goes away
    lean: float = 0  # its foot goes away

    @classmethod
    def of(cls, panels: Sequence[Panel]) -> "Net":
        """With the top left of all the panels at the origin."""
        left, top = (min(corner[axis] for panel in panels for corner in panel.corners) for axis in (0, 1))
        return cls(tuple(p._replace(corners=tuple((x - left, y - top) for x, y in p.corners)) for p in panels))

    @property
    def size(self) -> Point:
        xs, ys = zip(*(corner for panel in self.panels for corner in panel.corners), strict=True)
        return max(xs), max(ys)

    def creases(self) -> Iterator[tuple[PanelEdge, Panel, int]]:
        """Each crease, the panel that turns about it, and the number of the panel that this hinges on."""
        owners: dict[PanelEdge, int] = {}
        for number, panel in enumerate(self.panels):
            for start, end in panel.edges:
                if (end, start) in owners:
                    yield (start, end), panel, owners[end, start]
                owners[start, end] = number

    def outline(self) -> list[Point]:
        """The cut, clockwise: the first panel's edge, with each later panel let into it at its crease."""
        corners = list(self.panels[0].corners)
        for (start, end), panel, _ in self.creases():
            first = panel.corners.index(end)
            _, *rest, _ = panel.corners[first:] + panel.corners[:first]
            place = next(n for n, corner in enumerate(corners) if corner == start and corners[n - 1] == end)
            corners[place:place] = rest
        return corners

    def facets(self) -> list[Facet]:
        """The folded net, standing on the table with the middle of its footprint at the origin."""
        swing, lean = math.radians(self.swing), math.radians(self.lean)
        right = math.cos(swing), math.sin(swing), 0.0
        down = -math.sin(swing) * math.sin(lean), math.cos(swing) * math.sin(lean), -math.cos(lean)
        facets = [Facet(self.panels[0].corners, (0, 0, 0), right, down)]
        for crease, panel, parent in self.creases():
            facets.append(facets[parent].folded(crease, panel))
        xs, ys, zs = zip(*solid_corners(facets), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, min(zs)
        return [facet._replace(origin=_sum((1, facet.origin), (-1, middle))) for facet in facets]

    def opened(self, share: float) -> "Net":
        """A strip with only that share of each fold made, and its two ends opened alike."""
        back = sum(panel.fold for panel in self.panels[1:]) * (1 - share) / 2
        panels = tuple(panel._replace(fold=panel.fold * share) for panel in self.panels)
        return Net(panels, self.swing + back) if self.swing else Net(panels, 0, self.lean + back)

    def with_tabs(self, depth: float, taper: float) -> "Net":
        """With a tab on one of each two cut edges that meet."""
        meeting: dict[Vector, tuple[Panel, int]] = {}
        creases = {ends for (start, end), _, _ in self.creases() for ends in ((start, end), (end, start))}
        tabs = []
        for panel, facet in zip(self.panels, self.facets(), strict=True):
            for number, (start, end) in enumerate(panel.edges):
                middle = _sum((0.5, facet.place(start)), (0.5, facet.place(end)))
                met = next((meeting[other] for other in meeting if math.dist(other, middle) < 0.01), None)
                if met and (start, end) not in creases:
                    tabs.append(met[0].flap(met[1], depth, taper)._replace(fold=panel.fold))
                meeting[middle] = panel, number
        return Net.of([*self.panels, *tabs])


class Leaf(NamedTuple):
    """A strip's card between two creases. At heading 0 its print faces the front; a greater heading turns away."""

    length: float  # along the strip
    heading: float
    #: The shape of an upright leaf's top edge, as distances along the leaf and down from the strip's edge.
    top: tuple[Point, ...] = ()


def strip(breadth: float, leaves: Sequence[Leaf], *, upright: bool = False) -> Net:
    """Leaves from left to right with `upright` creases, or from top to bottom with level ones."""
    starts = accumulate((leaf.length for leaf in leaves), initial=0.0)
    panels = []
    for start, before, (length, heading, top) in zip(starts, (leaves[0], *leaves), leaves, strict=False):
        edge = (*(top or ((0, 0), (length, 0))), (length, breadth), (0, breadth))
        corners = [(start + along, across) if upright else (across, start + along) for along, across in edge]
        panels.append(Panel(tuple(corners if upright else corners[::-1]), heading - before.heading))
    return Net(tuple(panels), leaves[0].heading) if upright else Net(tuple(panels), 0, leaves[0].heading)


def solid_corners(facets: Iterable[Facet]) -> list[Vector]:
    return [facet.place(corner) for facet in facets for corner in facet.corners]


def _sum(*terms: tuple[float, Vector]) -> Vector:
    x, y, z = (sum(times * vector[axis] for times, vector in terms) for axis in range(3))
    return x, y, z
