"""What the engines of card games share: dealing, and reading positions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from random import Random

from kitgen.engine.game import C, Game, P, Refused, S
from kitgen.games.common.cards import Cards, ordered, read_cards, rest_of


def card_moves(verb: str, cards: Iterable[str]) -> list[str]:
    return [f"{verb} {card}" for card in cards]


def require_card(cards: Sequence[str], card: str, rule: str, pile: str = "your hand") -> None:
    """Raises `Refused` under `rule` unless the card is among them."""
    if card not in cards:
        raise Refused(rule, f"{card} is not in {pile}")


def removed(cards: Cards, card: str, rule: str, pile: str = "your hand") -> Cards:
    """The cards without one of them. Raises `Refused` under `rule` if it is not there."""
    require_card(cards, card, rule, pile)
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def added(cards: Cards, *more: str) -> Cards:
    return ordered(cards + more)


def dealt(cards: Iterable[str], sizes: Iterable[int], random: Random) -> list[Cards]:
    """Piles of those sizes, taken at random from the cards."""
    pool = list(cards)
    random.shuffle(pool)
    deck = iter(pool)
    return [ordered(islice(deck, size)) for size in sizes]


def redealt(piles: Sequence[Cards], random: Random) -> list[Cards]:
    """The piles shuffled together and dealt out again, each at its old size."""
    return dealt((card for pile in piles for card in pile), map(len, piles), random)


def stock_and_rest(
    deck: Cards, stock: Sequence[str] | None, spent: Sequence[str], *piles: Iterable[str]
) -> tuple[Cards, Cards]:
    """A position's stock and spent cards. Unlisted cards are the stock, or are spent if the stock is listed."""
    used, left = read_cards(spent), read_cards(stock or ())
    rest = rest_of(deck, used, left, *piles)
    if stock is None:
        return rest, used
    return ordered(left), rest + used


class CardGame(Game[S, C, P]):
    """A game whose moves name cards."""

    def read_piles(self, piles: Mapping[str, Sequence[str]]) -> tuple[Cards, ...]:
        """Each seat's cards in a position, sorted. Raises `Impossible`."""
        named = {self.seat_named(name): ordered(read_cards(cards)) for name, cards in piles.items()}
        return tuple(named.get(seat, ()) for seat in range(len(self.seats)))

    def read_deal(self, move: str, stock: Cards, rule: str) -> tuple[str, Cards]:
        """The card of a move in the form `deal`, and the stock without it. Raises `Refused` under `rule`."""
        _, card = self.read_move(move, rule, "deal")
        return card, removed(stock, card, rule, "the stock")


def any_of_a_kind(kinds: Sequence[Callable[[], Sequence[str]]], random: Random) -> str:
    """A random move of a random kind, so that a kind with many moves does not crowd out the others."""
    for kind in random.sample(kinds, len(kinds)):
        if moves := kind():
            return random.choice(moves)
    raise ValueError("there is no move of any kind")
