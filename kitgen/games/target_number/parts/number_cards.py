"""Small square cards that stand in for a deck where only the numbers matter."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, line
from kitgen.draw.text import label
from kitgen.engine.cards import JOKERS, PACK, RANK, SUIT, is_court
from kitgen.paint.cards import suit_colour, suit_sign
from kitgen.parts.part import Part, PartSpec, Workshop


class NumberCards(PartSpec, frozen=True, kw_only=True):
    side: Annotated[float, Meta(ge=15, le=90)] = 24
    courts: bool = False
    jokers: Annotated[int, Meta(ge=0, le=2)] = 1

    def make(self, shop: Workshop) -> list[Part]:
        cards = [*(card for card in PACK if self.courts or not is_court(card)), *JOKERS[: self.jokers]]
        middle, third = self.side / 2, self.side / 3
        # The back is only a small emblem, so that it may land a few millimetres off and give nothing away.
        mark: Shape = Circle(middle, middle, self.side / 6, Paint(None, "accent", 0.4))
        if shop.emblem:
            mark = shop.emblem.fitted(third, third, third, third)
        back = Drawing(self.side, self.side, (mark,))
        return [Part(shop.plain(self.name), self._face(card, shop), back, stock="card", secret=True) for card in cards]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        step = self.side * 1.1
        edge = Rect(0, 0, self.side, self.side, Paint("white", "muted", 0.3), 1)
        faces = [
            Drawing(self.side, self.side, (edge, *self._face(card, shop).shapes)) for card in ("3S", "8H", "AD", "6C")
        ]
        shapes = tuple(face.at(index % 2 * step, index // 2 * step) for index, face in enumerate(faces))
        return Drawing(step + self.side, step + self.side, shapes)

    def _face(self, card: str, shop: Workshop) -> Drawing:
        side, suit, number = self.side, SUIT[card], RANK[card]
        colour, style = suit_colour(suit), shop.context.style
        shapes: list[Shape] = [
            label(str(number), side / 2, side / 2, style(side * 1.4, bold=True, colour=colour), "centre")
        ]
        if number in (6, 9):  # players read them from both sides of the table
            shapes.append(line(side * 0.39, side * 0.75, side * 0.61, side * 0.75, Paint(None, colour, side / 32)))
        for at, turn in ((side * 0.18, 0), (side * 0.82, 180)):
            if suit:
                shapes.append(suit_sign(suit).centred(at, at, side / 64, turn))
            else:
                shapes.append(label("★", at, at, style(max(8, side * 0.45), colour="red"), "centre", turn))
        return Drawing(side, side, tuple(shapes))


SPEC = NumberCards
