"""Standing pawns: strips that fold into a triangle, with the pawn on both sides."""

import math
from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Drawing, Paint, Rect, Shape, moved
from kitgen.paint.folded import Camera, Panel, Strip, folded_picture
from kitgen.paint.pieces import badge, pawn, seat_colour
from kitgen.parts.folding import CAMERA, assembly_steps, folded_part, side_by_side
from kitgen.parts.part import Part, PartSpec, Workshop

_TINTS = ("red-tint", "blue-tint", "gold-tint", "green-tint", "plate", "grey", "grey", "tint")


class Pawns(PartSpec, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=1, le=8)] = 4
    count: Annotated[int, Meta(ge=1, le=20)] = 1  # for each player
    width: Annotated[float, Meta(ge=10, le=40)] = 14

    @property
    def strip(self) -> Strip:
        """A flap, two sides and a flap. The flaps overlap as a base nearly as deep as it is wide."""
        base, side = self.width * 0.9, self.width * 1.8
        lean = math.degrees(math.asin(base / 2 / side))
        return Strip(self.width, (Panel(base, -270), Panel(side, lean - 180), Panel(side, -lean), Panel(base, 90)))

    def _art(self, seat: int) -> Drawing:
        (width, height), (_, base, ridge, *_) = self.strip.size, self.strip.joints
        side = ridge - base
        half: list[Shape] = [
            Rect(0, 0, width, ridge, Paint(_TINTS[seat])),
            pawn(seat).fitted(width * 0.11, side * 0.12, width * 0.78, side * 0.82),
            badge(seat, width / 2, side + base / 2, width * 0.16, Paint(None, seat_colour(seat), 0.3)),
        ]
        return Drawing(width, height, (moved(half, 0, ridge), moved(half, width, ridge, turn=180)))

    def make(self, shop: Workshop) -> list[Part]:
        name, assembly = shop.plain(self.name), shop.context.word("fold-pawns")
        return [
            folded_part(name, self.strip, self._art(seat), assembly, self.count, _TINTS[seat])
            for seat in range(self.players)
        ]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        return side_by_side([folded_picture(self.strip, part.front, CAMERA, 0.6) for part in parts], 1)

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        if name == "assembly":
            return assembly_steps(self.strip, self._art(0), shop.context, min(width, 68), Camera(42, 14))
        return super().drawing(shop, name, width)


SPEC = Pawns
