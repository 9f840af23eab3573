"""Standing pawns: strips that fold into a triangle, with the pawn on both sides."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Drawing, Paint, Rect, Shape, moved
from kitgen.engine.view import Piece
from kitgen.paint.colours import piece_colour
from kitgen.paint.context import Context
from kitgen.paint.folded import Camera, folded_picture
from kitgen.paint.net import Net
from kitgen.paint.pieces import badge, pawn
from kitgen.parts.folding import CAMERA, assembly_steps, folded_part, side_by_side, standing_net
from kitgen.parts.part import Part, PartSpec, Workshop

_TALL = 1.8  # widths
_TINTS = {"brown": "plate", "accent": "tint"} | {name: f"{name}-tint" for name in ("red", "blue", "gold", "green")}


def _tint(seat: int, context: Context) -> str:
    return _TINTS.get(piece_colour(Piece("pawn", seat), context), "grey")


class Pawns(PartSpec, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=1, le=8)] = 4
    count: Annotated[int, Meta(ge=1, le=20)] = 1  # for each player
    width: Annotated[float, Meta(ge=10, le=40)] = 14

    @property
    def net(self) -> Net:
        return standing_net(self.width, self.width * _TALL)

    def _art(self, seat: int, context: Context) -> Drawing:
        colour = piece_colour(Piece("pawn", seat), context)
        (width, height), side = self.net.size, self.width * _TALL
        base, ridge = side / 2, height / 2
        half: list[Shape] = [
            Rect(0, 0, width, ridge, Paint(_tint(seat, context))),
            pawn(seat, colour).fitted(width * 0.11, side * 0.12, width * 0.78, side * 0.82),
            badge(seat, width / 2, side + base / 2, width * 0.16, Paint(None, colour, 0.3)),
        ]
        return Drawing(width, height, (moved(half, 0, ridge), moved(half, width, ridge, turn=180)))

    def make(self, shop: Workshop) -> list[Part]:
        name, assembly = shop.plain(self.name), shop.context.word("fold-pawns")
        return [
            folded_part(name, self.net, self._art(seat, shop.context), assembly, self.count, _tint(seat, shop.context))
            for seat in range(self.players)
        ]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        return side_by_side([folded_picture(self.net, part.front, CAMERA, 0.6) for part in parts], 1)

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        if name == "assembly":
            return assembly_steps(self.net, self._art(0, shop.context), shop.context, min(width, 68), Camera(42, 14))
        return super().drawing(shop, name, width)


SPEC = Pawns
