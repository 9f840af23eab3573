"""Pieces to cut out, as the figures show them."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Path, Rect, polygon
from kitgen.engine.view import Piece
from kitgen.paint.colours import piece_colour
from kitgen.paint.piece_picture import WEDGE, is_round, piece_picture
from kitgen.paint.pieces import SIZE
from kitgen.parts.folding import side_by_side
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault, suggestion
from kitgen.source.pieces import PieceKind, check_pieces, piece_of, seats_of
from kitgen.source.sizes import STONE

_MOST_PICTURED = 8


class CutPieces(PartSpec, frozen=True, kw_only=True):
    pieces: dict[str, PieceKind] | None = None  # if not the game's
    size: Annotated[float, Meta(ge=8, le=100)] = STONE

    def make(self, shop: Workshop) -> list[Part]:
        kinds = shop.pieces if self.pieces is None else self.pieces
        check_pieces(kinds)
        seats = shop.context.seats or seats_of(kinds)
        for kind in kinds.values():
            if kind.seat and kind.seat.lower() not in seats:
                raise Fault("reference", f"there is no seat '{kind.seat}'{suggestion(kind.seat, seats)}")
        pieces = {name.lower(): piece_of(name, kind, seats) for name, kind in kinds.items()}
        parts = [
            self._part(shop, pieces[name.lower()], pieces.get(kind.back.lower()), kind.count)
            for name, kind in kinds.items()
            if kind.count
        ]
        if not parts:
            raise Fault("value", "there is nothing to print; give each of the `pieces` a `count`")
        return parts

    def _part(self, shop: Workshop, piece: Piece, back: Piece | None, count: int) -> Part:
        front, bleed = self._side(shop, piece)
        rear, back_bleed = self._side(shop, back) if back else (None, "white")
        name = shop.plain(self.name)
        return Part(name, front, rear, count, self._outline(piece), bleed=bleed, back_bleed=back_bleed, stock="card")

    def _side(self, shop: Workshop, piece: Piece) -> tuple[Drawing, str]:
        """The picture and its bleed. A flat piece is drawn a little large, so that the cut takes off its outline."""
        picture = piece_picture(piece._replace(facing=0) if piece.kind == "wedge" else piece, shop.context)
        is_flat = piece.kind == "counter" or (is_round(piece) and piece.kind != "chip")
        inset = self.size * (-0.05 if is_flat else 0.16 if piece.kind in ("icon", "pawn") else 0)
        stamp = picture.fitted(inset, inset, self.size - 2 * inset, self.size - 2 * inset)
        front = Drawing(self.size, self.size, (Group((stamp,), clip=self._outline(piece)),))
        return front, (piece_colour(piece, shop.context) or "grey") if is_flat else "white"

    def _outline(self, piece: Piece) -> Rect | Circle | Path:
        if piece.kind == "wedge":
            return polygon([(x * self.size / SIZE, y * self.size / SIZE) for x, y in WEDGE], Paint())
        if piece.kind in ("counter", "tile", "die"):
            return Rect(0, 0, self.size, self.size, Paint())
        return Circle(self.size / 2, self.size / 2, self.size / 2, Paint())

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        edge = Paint(None, "ink", self.size / 40)
        sides = (
            side.over([part.outline._replace(paint=edge)])
            for part in parts
            for side in (part.front, part.back)
            if side and part.outline
        )
        return side_by_side(list(sides)[:_MOST_PICTURED], self.size / 8)


SPEC = CutPieces
