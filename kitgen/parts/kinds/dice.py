"""Dice to fold up and glue: cubes with pips, or any of the five regular solids with a designer's faces."""

import math
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from kitgen.decks.cells import read_colour
from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, heading_of, polar, polygon
from kitgen.paint.folded import Camera, folded_picture
from kitgen.paint.net import Net, Panel
from kitgen.paint.pieces import die, pips
from kitgen.parts.artwork import FaceSpec, face_art, is_dark
from kitgen.parts.folding import folded_part, net_art, side_by_side
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault


class Solid(NamedTuple):
    corners: int  # of a face
    fold: float
    side: float  # that makes it about as large as a 20 mm cube
    #: For each face but the first, the earlier face that it hinges on, and which edge of that.
    hinges: list[tuple[int, int]]


def _belt(count: int) -> list[tuple[int, int]]:
    return [(face, 1 + face % 2) for face in range(count - 1)]


def _fold(cosine: float) -> float:
    return math.degrees(math.acos(cosine))


SOLIDS = {
    6: Solid(4, 90, 20, [(0, 0), (0, 1), (0, 2), (0, 3), (1, 2)]),
    4: Solid(3, _fold(-1 / 3), 32, [(0, 0), (0, 1), (0, 2)]),
    8: Solid(3, _fold(1 / 3), 24, [*_belt(6), (2, 2), (3, 1)]),
    12: Solid(5, _fold(5**-0.5), 13, [*((0, n) for n in range(5)), (1, 2), (6, 3), *((7, n) for n in range(1, 5))]),
    20: Solid(3, _fold(5**0.5 / 3), 20, [*_belt(10), *((face, 2 - face % 2) for face in range(10))]),
}


class Dice(PartSpec, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=100)] = 2  # of each colour
    colours: Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)] = ("white",)
    side: Annotated[float, Meta(ge=12, le=60)] | None = None
    faces: Annotated[tuple[FaceSpec, ...], Meta(max_length=20)] = ()

    @property
    def net(self) -> Net:
        """The first solid that gives each face the same chance. Raises `Fault`."""
        sides = next((sides for sides in SOLIDS if sides % (len(self.faces) or 6) == 0), None)
        if sides is None:
            raise Fault("value", f"no die has {len(self.faces)} faces; give 2, 3, 4, 5, 6, 8, 10, 12 or 20")
        return _net(sides, self.side or SOLIDS[sides].side)

    def make(self, shop: Workshop) -> list[Part]:
        net, name, assembly = self.net, shop.plain(self.name), shop.context.word("assemble-dice")
        parts = []
        for colour in self.colours:
            arts = [self._face(net.panels[0], number, colour, shop) for number in _numbering(net)]
            # Each face stands on its edge 0, which runs from right to left.
            turns = [heading_of(panel.corners[1], panel.corners[0]) for panel in net.panels]
            art = net_art(net, list(zip(arts, turns, strict=False)), shop.bleed, "grey")
            edge = read_colour(colour) if self.faces and shop.ink != "low" else None
            parts.append(folded_part(name, net, art, assembly, self.count, edge or "white"))
        return parts

    def _face(self, panel: Panel, number: int, colour: str, shop: Workshop) -> Drawing:
        side, corners = math.dist(*panel.edges[0]), len(panel.corners)
        if not self.faces:
            return _pipped(number + 1, side, colour, shop)
        # The art is a square about the face's centre that covers it, and the room is a square within it.
        whole = side if corners == 4 else side / math.sin(math.pi / corners)
        room = side * {3: 0.42, 4: 0.78, 5: 0.95}[corners]
        middle = (whole - room) / 2, (whole - room) / 2, room, room
        face = self.faces[number % len(self.faces)]
        if face in ("6", "9") and "6" in self.faces and "9" in self.faces:
            face = f"{face}."  # each is the other upside down
        art = face_art(face, shop, (whole, whole), middle, fit="contain", background=colour)
        if shop.ink != "low" or read_colour(colour) in ("white", None):
            return art
        # A frame stands for the colour, so that two dice can still be told apart.
        reach = (side / 2 / math.tan(math.pi / corners) - 1) / math.cos(math.pi / corners)
        frame = [polar(whole / 2, whole / 2, reach, 90 + 360 * (n + 0.5) / corners) for n in range(corners)]
        return art.over([polygon(frame, Paint(None, read_colour(colour), 0.8))])

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        if self.faces or not {"white", "black"}.issuperset(self.colours):
            return side_by_side([folded_picture(self.net, part.front, Camera(25, 25)) for part in parts[:4]], 3)
        dice = [die(face, dark=colour == "black") for colour in self.colours for face in (5, 3, 1, 6)[: self.count]]
        columns = min(self.count, 4)
        shapes = tuple(picture.at(n % columns * 19, n // columns * 19, 2) for n, picture in enumerate(dice))
        return Drawing(columns * 19 - 3, len(self.colours) * 19 - 3, shapes)


@cache
def _net(sides: int, side: float) -> Net:
    corners, fold, _, hinges = SOLIDS[sides]
    profile = [(0.0, 0.0)]
    for corner in range(1, corners - 1):
        profile.append(polar(*profile[-1], side, 180 - 360 * corner / corners))
    panels = [Panel(((side, 0), (0, 0), *((along, -out) for along, out in profile[1:])), fold)]
    for face, edge in hinges:
        panels.append(panels[face].beside(edge, profile[1:], fold))
    depth = side * (0.28 if corners == 4 else 0.22)
    return Net.of(panels).with_tabs(depth, depth * (1 if corners == 4 else 1.75))


def _numbering(net: Net) -> list[int]:
    """Each face's number from 0, such that the first lies opposite the last, and so on inward."""
    facets = [facet for facet, panel in zip(net.facets(), net.panels, strict=True) if not panel.tab]
    centres = [[sum(axis) for axis in zip(*map(facet.place, facet.corners), strict=True)] for facet in facets]
    numbers: dict[int, int] = {}
    for face, centre in enumerate(centres):
        if face not in numbers:
            numbers[face] = len(numbers) // 2
            others = [other for other in range(len(centres)) if other not in numbers]
            numbers[max(others, key=lambda other: math.dist(centre, centres[other]))] = len(centres) - 1 - numbers[face]
    return [numbers[face] for face in range(len(centres))]


def _pipped(face: int, side: float, colour: str, shop: Workshop) -> Drawing:
    """With little ink, a coloured die has a heavy frame in place of its fill, and a dark one has hollow pips."""
    ground, low_ink, dark = read_colour(colour) or "white", shop.ink == "low", is_dark(colour, shop)
    shapes: list[Shape] = [Rect(0, 0, side, side, Paint("white"))]
    if ground != "white":
        shapes.append(Rect(1, 1, side - 2, side - 2, Paint(None if low_ink else ground, ground, 0.8), 2))
    ink = "white" if dark else "red" if face == 1 else "black"
    hollow = Paint("white", ground, 0.5)
    for mark in pips(face, side / 2, side / 2, side * 0.92, ink):
        shapes.append(mark._replace(paint=hollow) if dark and low_ink and isinstance(mark, Circle) else mark)
    return Drawing(side, side, tuple(shapes))


SPEC = Dice
