"""A board or mat of squares, for pieces that stand inside them."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Paint, Rect, Shape
from kitgen.engine import boards
from kitgen.parts.boards import printed_board
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault


class Squares(PartSpec, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=2, le=19)] = 8
    side: Annotated[float, Meta(ge=10, le=100)] = 30
    #: How many rows at each end are marked as a player's own.
    camps: Annotated[int, Meta(ge=0)] = 0
    #: Green baize with an outline for a card in each square, in place of wood.
    mat: bool = False

    def make(self, shop: Workshop) -> list[Part]:
        if 2 * self.camps > self.size:
            raise Fault("value", f"two camps of {self.camps} rows do not fit a board of {self.size}")
        board = boards.squares(self.size, names="go", pitch=self.side)
        if self.mat:
            board = replace(board, style="bare", colour="felt")
        elif self.camps:
            camps = (*board.rows[: self.camps], *board.rows[-self.camps :])
            board = board.with_terrain(boards.Terrain("gold-tint"), (space.name for row in camps for space in row))
        part, _ = printed_board(board, shop.plain(self.name), shop.context)
        return [replace(part, front=part.front.over(self._markings(part.grid[0])))]

    def _markings(self, edges: tuple[float, ...]) -> list[Shape]:
        """A mat's outlines, or dots along the front of each camp."""
        if self.mat:
            slot, inner = Paint("plate", "accent", 0.3), self.side - 1.6
            return [Rect(x + 0.8, y + 0.8, inner, inner, slot, 2) for x in edges[:-1] for y in edges[:-1]]
        fronts = (edges[self.camps], edges[-1 - self.camps]) if self.camps else ()
        return [Circle(x, y, 1.5, Paint("ink")) for x in edges[1:-1] for y in fronts]


SPEC = Squares
