"""An ordinary deck of poker-sized playing cards, of our own design."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, line, moved
from kitgen.draw.text import label
from kitgen.engine.cards import JOKERS, PACK, RANK, SUIT, SUITS, is_court
from kitgen.paint.cards import suit_colour, suit_sign
from kitgen.paint.courts import court_half, robe_colour
from kitgen.parts.backs import card_back
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.source.sizes import SIZES

WIDTH, HEIGHT = SIZES["poker"]
_FOUR = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_FOUR, (-1, 0), (1, 0))
_EIGHT = (*_FOUR, *((x, y / 3) for x, y in _FOUR))
#: Where each rank's pips lie, from -1 to 1 across and down.
PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _FOUR,
    5: (*_FOUR, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


class PlayingCards(PartSpec, frozen=True, kw_only=True):
    jokers: Annotated[int, Meta(ge=0, le=2)] = 2
    printed: bool = True  # if not, the rulebook pictures the deck and players bring their own

    def make(self, shop: Workshop) -> list[Part]:
        if not self.printed:
            return []
        back = card_back(WIDTH, HEIGHT, shop)
        cards = [*sorted(PACK, key=lambda card: SUITS.index(SUIT[card])), *JOKERS[: self.jokers]]
        return [Part(shop.plain(self.name), card_face(card, shop), back, stock="card") for card in cards]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        edge = Rect(0, 0, WIDTH, HEIGHT, Paint("white", "muted", 0.7), 4)
        fan = [
            moved([moved([edge, *card_face(card, shop).shapes], -WIDTH / 2, -175)], 85, 178, turn=turn)
            for card, turn in zip(("AS", "7D", "QC", "KH"), (-16.5, -5.5, 5.5, 16.5), strict=True)
        ]
        return Drawing(170, 106, tuple(fan))


def card_face(card: str, shop: Workshop) -> Drawing:
    suit, rank, low_ink = SUIT[card], RANK[card], shop.ink == "low"
    colour = suit_colour(suit) if suit else "red" if card == JOKERS[0] else "black"
    half: list[Shape] = []  # drawn twice, about the card's centre
    middle: list[Shape] = []
    left, top = 6.6 - WIDTH / 2, 8 - HEIGHT / 2
    index = shop.context.style(19 if suit else 11, bold=True, colour=colour)._replace(family="body")
    if suit:
        half += [label(card[:-1], left, top, index, "centre"), suit_sign(suit).centred(left, top + 6.4, 0.52)]
    else:
        half += [label(letter, left, top - 1 + 4 * n, index, "centre") for n, letter in enumerate("JOKER")]
    if is_court(card) or not suit:
        robe = robe_colour(colour)
        middle.append(Rect(-20, -36, 40, 72, Paint("plate", robe, 0.4), 2))
        half.append(moved(court_half(card[:-1] if suit else "JOKER", robe, low_ink), scale=1.08))
        half += [suit_sign(suit).centred(-14.4, -29.8, 0.74)] if suit else [line(-20, 0, 0, 0, Paint(None, robe, 0.3))]
    elif rank == 1:
        middle += [Circle(0, 0, 17, Paint(None, colour, 0.4)), suit_sign(suit).centred(0, 0, 1.4 if low_ink else 2.1)]
    else:
        size = 0.8 if low_ink else 1.2
        middle += [suit_sign(suit).centred(x * 12.4, y * 26, size, 180 if y > 0 else 0) for x, y in PIPS[rank]]
    return Drawing(WIDTH, HEIGHT, (moved([*middle, *half, moved(half, turn=180)], WIDTH / 2, HEIGHT / 2),))


SPEC = PlayingCards
