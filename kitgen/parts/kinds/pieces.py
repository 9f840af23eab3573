"""Pieces to cut out, as the figures show them."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Path, Rect, Shape, moved, polygon
from kitgen.engine.view import Piece
from kitgen.paint.colours import piece_colour
from kitgen.paint.piece_picture import WEDGE, is_round, piece_picture
from kitgen.paint.pieces import SIZE, badge
from kitgen.parts.montage import montage
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault, suggestion
from kitgen.source.pieces import PieceKind, check_pieces, piece_of, seats_of
from kitgen.source.sizes import STONE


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
        if back and _is_flat(piece) and _is_flat(back):
            back = back._replace(kind="counter" if piece.kind == "counter" else "stone")  # one cut serves both
        front, bleed = self._side(shop, piece)
        rear, back_bleed = self._side(shop, back) if back else (None, "white")
        name = shop.plain(self.name)
        return Part(name, front, rear, count, self._outline(piece), bleed=bleed, back_bleed=back_bleed, stock="card")

    def _side(self, shop: Workshop, piece: Piece) -> tuple[Drawing, str]:
        """The picture and its bleed. A flat piece is drawn a little large, so that the cut takes off its outline."""
        colour, rim = piece_colour(piece, shop.context), []
        is_solid = _is_flat(piece) or piece.kind in ("chip", "die", "pawn") or (piece.kind == "wedge" and piece.colour)
        if shop.ink == "low" and is_solid and colour not in ("", "white"):
            rim, colour = self._rim(piece, colour), "white"
            piece = piece._replace(colour=colour)
        picture = piece_picture(piece._replace(facing=0) if piece.kind == "wedge" else piece, shop.context)
        inset = self.size * (-0.06 if _is_flat(piece) else 0.16 if piece.kind in ("icon", "pawn") else 0)
        stamp = picture.fitted(inset, inset, self.size - 2 * inset, self.size - 2 * inset)
        front = Drawing(self.size, self.size, (Group((stamp, *rim), clip=self._outline(piece)),))
        return front, (colour or "grey") if _is_flat(piece) else "white"

    def _rim(self, piece: Piece, colour: str) -> list[Shape]:
        """What stands for a piece's colour in low ink: a ring, and its seat's badge."""
        size = self.size
        ring = self._outline(piece)._replace(paint=Paint(None, colour, size * 0.05))
        shapes: list[Shape] = [moved([ring], size * 0.06, size * 0.06, 0.88)]
        if piece.seat is not None and piece.kind not in ("pawn", "die"):  # one has its own, and one has pips
            y, radius = (0.88, 0.075) if piece.face or piece.art else (0.5, 0.17)
            shapes.append(badge(piece.seat, size / 2, size * y, size * radius, Paint(colour, "white", size * 0.015)))
        return shapes

    def _outline(self, piece: Piece) -> Rect | Circle | Path:
        if piece.kind == "wedge":
            return polygon([(x * self.size / SIZE, y * self.size / SIZE) for x, y in WEDGE], Paint())
        if piece.kind in ("counter", "tile", "die"):
            return Rect(0, 0, self.size, self.size, Paint())
        return Circle(self.size / 2, self.size / 2, self.size / 2, Paint())

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        return montage([replace(part, front=side) for part in parts for side in (part.front, part.back) if side])


def _is_flat(piece: Piece) -> bool:
    return piece.kind == "counter" or (is_round(piece) and piece.kind != "chip")


SPEC = CutPieces
