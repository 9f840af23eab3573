"""A tuck box that fits a deck."""

from typing import Annotated

from msgspec import Meta

from kitgen.decks.cells import ground_of
from kitgen.decks.layout import Fill
from kitgen.draw.shapes import Drawing, Point, polar
from kitgen.paint.folded import Camera, folded_picture
from kitgen.paint.net import Net, Panel
from kitgen.parts.artwork import FaceDesign, FaceSpec, face_art, inset
from kitgen.parts.folding import folded_part, net_art
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault, suggestion
from kitgen.source.sizes import Size, measure_of
from kitgen.spans import plain

CARD = 0.305  # the thickness of a playing card
SLEEVE = 3.0, 3.1, 0.2  # what a sleeve adds each way: those for poker cards are up to 66.5 x 92
PLAY = 1.5, 1.5, 2.0  # the depth also takes the two tucks
_TUCK, _GLUE, _NOTCH = 19.0, 12.0, 9.0
_SHEET = 198.0, 267.0  # what fits both A4 and Letter
_SHALLOWEST, _NARROWEST = 4.0, 20.0  # that can be folded


class TuckBox(PartSpec, frozen=True, kw_only=True):
    deck: str = "deck"
    cards: Annotated[int, Meta(ge=1, le=1000)] | None = None
    size: Size | None = None
    sleeved: bool = False
    thickness: Annotated[float, Meta(ge=0.05, le=5)] = CARD
    halves: bool | None = None
    background: Fill = "accent"
    front: FaceSpec | None = None
    back: FaceSpec | None = None
    side: FaceSpec | None = None
    end: FaceSpec | None = None

    def inside(self, shop: Workshop) -> tuple[float, float, float]:
        """Width, height and depth. Raises `Fault`."""
        deck = shop.made.get(self.deck, [])
        if self.deck not in shop.made and (not self.cards or self.deck != "deck"):
            advice = suggestion(self.deck, shop.made) if self.deck != "deck" else "; put it first, or give `cards`"
            raise Fault("reference", f"no part above this box is called '{self.deck}'{advice}")
        if self.size or not deck:
            card = measure_of(self.size or "poker")
        else:  # cards that lie on their side go in upright
            card = max(min(part.front.size) for part in deck), max(max(part.front.size) for part in deck)
        if min(card) < _NARROWEST:
            raise Fault("value", f"a tuck box holds cards of at least {_NARROWEST:g} mm each way")
        width, height, thickness = *card, self.thickness
        if self.sleeved:
            width, height, thickness = width + SLEEVE[0], height + SLEEVE[1], thickness + SLEEVE[2]
        count = self.cards or sum(part.count for part in deck)
        return width + PLAY[0], height + PLAY[1], max(_SHALLOWEST, count * thickness + PLAY[2])

    def make(self, shop: Workshop) -> list[Part]:
        whole, halves = box_nets(*self.inside(shop))
        too_large = any(side > most for side, most in zip(sorted(whole.size), _SHEET, strict=True))
        front, left, right, back, lid, bottom = faces = self._faces(shop)
        pieces, word = [(whole, faces)], "assemble-tuck-box"
        if self.halves or (self.halves is None and too_large):
            pieces, word = [(halves[0], [front, left, bottom]), (halves[1], [right, back, lid])], "assemble-box-halves"
        name, assembly, colour = shop.plain(self.name), shop.context.word(word), self._colour(shop)
        return [
            folded_part(name, net, net_art(net, own, shop.bleed, colour), assembly, 1, colour) for net, own in pieces
        ]

    def _colour(self, shop: Workshop) -> str:
        return "white" if shop.ink == "low" else ground_of(self.background)

    def _faces(self, shop: Workshop) -> list[tuple[Drawing, float]]:
        width, height, depth = self.inside(shop)
        front = self._art(self.front, (width, height), shop)
        back = front if self.back is None else self._art(self.back, (width, height), shop)
        side, end = self._art(self.side, (height, depth), shop), self._art(self.end, (width, depth), shop)
        return [(front, 0), (side, -90), (side, 90), (back, 0), (end, 180), (end, 0)]

    def _art(self, face: FaceSpec | None, size: tuple[float, float], shop: Workshop) -> Drawing:
        """A face with no art of its own has the game's title, where that fits."""
        width, height = size
        if face is not None:
            return face_art(
                face, shop, size, inset(size, min(5, min(size) / 6)), fit="cover", background=self.background
            )
        tall = min(height * 0.7, width * 0.14 if height < width else width * 0.4)
        room = width * 0.1, (height - tall) / 2, width * 0.8, tall
        try:
            return face_art(
                FaceDesign(text=plain(shop.title)), shop, size, room, fit="cover", background=self.background
            )
        except Fault as fault:
            if fault.code != "overflow":
                raise
            return self._art("", size, shop)

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        net, _ = box_nets(*self.inside(shop))
        return folded_picture(net, net_art(net, self._faces(shop), 0, "white"), Camera(28, 18), 0.5)


def box_nets(width: float, height: float, depth: float) -> tuple[Net, list[Net]]:
    """The box in one piece, and in two halves. The lid tucks in behind the front's thumb notch."""
    radius = min(_NOTCH, width / 6, height / 6)
    notch = [polar(width / 2, 0, radius, angle) for angle in range(180, -1, -10)]
    front = Panel(((width, 0), (width, height), (0, height), (0, 0), *notch))
    left, right = front.flap(2, depth), front.flap(0, depth)
    back = right.flap(2, width)
    lid, bottom = back.flap(1, depth), front.flap(1, depth)
    tuck = _tuck(width, min(_TUCK, height / 3))
    tucks = [end.beside(2, tuck, tab=True)._replace(slit=min(5, width / 8)) for end in (lid, bottom)]
    dust = _dust_flap(depth, min(_TUCK, width / 2 - 1, max(depth, 10)))
    dust_flaps = [side.beside(edge, dust, tab=True) for side in (left, right) for edge in (1, 3)]
    glued, joint = (panel.flap(edge, min(_GLUE, depth - 1), 3) for panel, edge in ((back, 2), (front, 0)))
    halves = (
        [front, left, bottom, joint, tucks[1], *dust_flaps[:2]],
        [right, back, lid, glued, tucks[0], *dust_flaps[2:]],
    )
    return Net.of([front, left, right, back, lid, bottom, glued, *tucks, *dust_flaps]), list(map(Net.of, halves))


def _tuck(width: float, length: float) -> list[Point]:
    """A little narrower than the box, with round corners."""
    radius = min(length * 0.7, width / 4)
    corner = [polar(0.6 + radius, length - radius, radius, angle) for angle in range(180, 89, -10)]
    half = [(0.6, 0.6), *corner]
    return [*half, *((width - along, out) for along, out in reversed(half))]


def _dust_flap(depth: float, length: float) -> list[Point]:
    """Its shoulders catch in the slits of a tuck."""
    narrow = min(3, depth / 4)
    half = [(0.4, 0.6), (0.4, 3), (narrow * 0.7, 4.5), (narrow, length)]
    return [*half, *((depth - along, out) for along, out in reversed(half))]


SPEC = TuckBox
