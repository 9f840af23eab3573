"""A board or mat of squares, for pieces that stand inside them."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, lines
from kitgen.draw.text import Style, label
from kitgen.engine.board import COLUMNS
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault

MARGIN = 6.0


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
        edges = tuple(MARGIN + self.side * n for n in range(self.size + 1))
        middles, span = [edge + self.side / 2 for edge in edges[:-1]], self.side * self.size
        whole, surface = span + 2 * MARGIN, "felt" if self.mat else "wood"
        shapes: list[Shape] = [Rect(0, 0, whole, whole, Paint(surface))]
        if self.mat:
            slot, inner = Paint("plate", "accent", 0.3), self.side - 1.6
            shapes += [Rect(x + 0.8, y + 0.8, inner, inner, slot, 2) for x in edges[:-1] for y in edges[:-1]]
        else:
            shapes += self._camps(edges, span)
            rulings = [end for at in edges for end in ((at, MARGIN, at, edges[-1]), (MARGIN, at, edges[-1], at))]
            shapes += [lines(rulings, Paint(None, "ink", 0.5)), Rect(MARGIN, MARGIN, span, span, Paint(None, "ink", 1))]
        style = Style(9, colour="accent" if self.mat else "brown")
        for n, middle in enumerate(middles):  # once for the player at each end
            for turn, near in ((0, whole - MARGIN / 2), (180, MARGIN / 2)):
                shapes.append(label(COLUMNS[n], middle, near, style, "centre", turn))
                shapes.append(label(str(self.size - n), whole - near, middle, style, "centre", turn))
        return [Part(shop.plain(self.name), Drawing(whole, whole, tuple(shapes)), bleed=surface, grid=(edges, edges))]

    def _camps(self, edges: tuple[float, ...], span: float) -> list[Shape]:
        """A paler ground, and dots along its front that still show it when no ground is printed."""
        if not self.camps:
            return []
        fronts = edges[self.camps], edges[-1 - self.camps]
        grounds = [Rect(MARGIN, top, span, self.camps * self.side, Paint("gold-tint")) for top in (MARGIN, fronts[1])]
        return [*grounds, *(Circle(x, y, 1.5, Paint("ink")) for x in edges[1:-1] for y in fronts)]


SPEC = Squares
