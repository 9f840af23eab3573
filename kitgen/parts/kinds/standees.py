"""Figures that stand: a designer's pictures on the two sides of a folded triangle."""

from typing import Annotated

from msgspec import Meta

from kitgen.decks.layout import Fill
from kitgen.draw.shapes import Drawing
from kitgen.engine.game import Record
from kitgen.paint.folded import Camera, folded_picture
from kitgen.paint.net import Net
from kitgen.parts.artwork import FaceSpec, face_art, inset
from kitgen.parts.folding import CAMERA, assembly_steps, folded_part, net_art, side_by_side, standing_net
from kitgen.parts.part import Part, PartSpec, Workshop


class Standee(Record, frozen=True, kw_only=True):
    front: FaceSpec
    back: FaceSpec | None = None
    count: Annotated[int, Meta(ge=0, le=200)] = 1


class Standees(PartSpec, frozen=True, kw_only=True):
    figures: Annotated[tuple[Standee, ...], Meta(min_length=1, max_length=200)]
    width: Annotated[float, Meta(ge=10, le=200)] = 25
    height: Annotated[float, Meta(ge=10, le=200)] = 38
    background: Fill = "white"

    @property
    def net(self) -> Net:
        return standing_net(self.width, self.height)

    def _art(self, figure: Standee, shop: Workshop) -> Drawing:
        size, base = (self.width, self.height), (self.width, self.height / 2)
        room = inset(size, min(size) * 0.06)
        front, back = (
            face_art(face, shop, size, room, fit="contain", background=self.background)
            for face in (figure.front, figure.back or figure.front)
        )
        foot = face_art("", shop, base, room, fit="contain", background=self.background)
        return net_art(self.net, [(foot, 180), (back, 180), (front, 0), (foot, 0)], shop.bleed, "white")

    def make(self, shop: Workshop) -> list[Part]:
        name, assembly = shop.plain(self.name), shop.context.word("fold-standees")
        return [folded_part(name, self.net, self._art(figure, shop), assembly, figure.count) for figure in self.figures]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        return side_by_side([folded_picture(self.net, part.front, CAMERA, 0.6) for part in parts[:5]], 1)

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        if name == "assembly":
            art = self._art(self.figures[0], shop)
            return assembly_steps(self.net, art, shop.context, min(width, 80), Camera(42, 14))
        return super().drawing(shop, name, width)


SPEC = Standees
