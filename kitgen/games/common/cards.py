"""Hands and piles of playing cards: keeping them in order, reading them from a position, and what they make."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum

from kitgen.engine.cards import JOKERS, PACK, RANK, SUIT
from kitgen.engine.game import Impossible
from kitgen.engine.view import Piece

#: The names of players who sit round a table, in turn order.
SEATS = ("a", "b", "c", "d", "e", "f", "g", "h")
FACE_DOWN = Piece("card")

Cards = tuple[str, ...]
_ORDER = {card: index for index, card in enumerate(PACK + JOKERS)}


def ordered(cards: Iterable[str]) -> Cards:
    """The cards by rank, then suit. Hands and stocks are kept so, which makes equal states compare equal."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Iterable[str], removed: Iterable[str]) -> Cards:
    gone = set(removed)
    return tuple(card for card in cards if card not in gone)


def read_cards(names: Iterable[str]) -> Cards:
    """The cards that a position lists, in any letter case and in their given order. Raises `Impossible`."""
    cards = tuple(unicodedata.normalize("NFKC", name).strip().upper() for name in names)
    for card in cards:
        if card not in RANK:
            raise Impossible(f"'{card}' is not a card; write rank then suit, as in AS or 10H")
    return cards


def require_from(deck: Sequence[str], cards: Iterable[str]) -> None:
    """Raises `Impossible` for a card that is repeated, or is not of the deck."""
    for card, count in Counter(cards).items():
        if card not in deck:
            raise Impossible(f"{card} is not in this game's deck")
        if count > 1:
            raise Impossible(f"{card} is in {count} places")


def rest_of(deck: Sequence[str], *piles: Iterable[str]) -> Cards:
    """The cards of the deck that are in none of the piles. Raises `Impossible` for a repeated or foreign card."""
    cards = [card for pile in piles for card in pile]
    require_from(deck, cards)
    return without(deck, cards)


def pieces(cards: Iterable[str], *, seen: bool = True, private: bool = False) -> tuple[Piece, ...]:
    """The cards as a view shows them: face down unless `seen`."""
    return tuple(Piece("card", face=card, private=private) if seen else FACE_DOWN for card in cards)


def is_flush(cards: Sequence[str]) -> bool:
    suits = {SUIT[card] for card in cards}
    return len(suits) == 1 and "" not in suits


def is_straight(cards: Sequence[str]) -> bool:
    """Whether the ranks are consecutive. The ace is low, straights do not wrap, and jokers are not wild."""
    ranks = sorted(RANK[card] for card in cards)
    if not ranks or ranks[0] == RANK["JOKER"]:
        return False
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


class Combination(Enum):
    PAIR = "pair"
    THREE = "three"
    FOUR = "four"
    STRAIGHT = "straight"
    FLUSH = "flush"


def combinations_in(cards: Sequence[str], run: int = 5) -> list[Combination]:
    """Each rank's set at its best, then a straight and a flush if the whole hand is one, of at least `run` cards."""
    sets = {2: Combination.PAIR, 3: Combination.THREE, 4: Combination.FOUR}
    counts = Counter(RANK[card] for card in cards if RANK[card])
    found = [sets[count] for count in sorted(counts.values()) if count > 1]
    if len(cards) >= run and is_straight(cards):
        found.append(Combination.STRAIGHT)
    if len(cards) >= run and is_flush(cards):
        found.append(Combination.FLUSH)
    return found
