"""The hands, the market, and what a hand is worth."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, field

from kitgen.engine.cards import RANK, is_court
from kitgen.engine.game import Record
from kitgen.games.common.card_game import CardGame, added, removed
from kitgen.games.common.cards import Cards, combinations_in
from kitgen.games.common.seats import replaced

HAND = 5
BONUSES = {"pair": 10, "three": 30, "four": 100, "straight": 40, "flush": 50, "family": 30}
BONUS_RULES = {"pair": "sets", "three": "sets", "four": "sets", "straight": "runs", "flush": "runs", "family": "family"}

Phase = Literal["deal", "market", "bid", "offer", "propose", "accept", "over"]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=5)] = 4


class Position(Record, frozen=True, kw_only=True):
    phase: Phase = "bid"
    turn: str = "a"
    leader: str = "a"
    hands: dict[str, list[str]]  # without the cards that are bid, offered or proposed
    market: list[str] = field(default_factory=list)
    reversed: bool = False
    bids: dict[str, list[str]] = field(default_factory=dict)  # as in `9H on KS`
    ties: dict[str, list[str]] = field(default_factory=dict)  # the market cards for which each player is tied
    tied_bids: dict[str, list[str]] = field(default_factory=dict)  # in this round
    given_up: dict[str, list[str]] = field(default_factory=dict)  # in this round
    offer: dict[str, str] = field(default_factory=dict)
    proposals: dict[str, str] = field(default_factory=dict)
    discards: list[str] = field(default_factory=list)
    stock: list[str] | None = None


class Bid(NamedTuple):
    seat: int
    card: str
    on: str


Held = tuple[tuple[int, str], ...]  # seats, each with a card


class State(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    phase: Phase = "deal"
    turn: int = 0
    leader: int = 0
    market: Cards = ()
    reversed: bool = False
    bids: tuple[Bid, ...] = ()
    ties: Held = ()
    tied_bids: tuple[Bid, ...] = ()
    given_up: Held = ()
    barter: Held = ()  # the card on offer, then those proposed for it
    discards: Cards = ()

    def strength(self, card: str) -> int:
        return 14 - RANK[card] if self.reversed else RANK[card]

    def taking(self, seat: int, card: str) -> "State":
        return self._replace(hands=replaced(self.hands, seat, added(self.hands[seat], card)))

    def laying(self, card: str, rule: str) -> "State":
        return self._replace(hands=replaced(self.hands, self.turn, removed(self.hands[self.turn], card, rule)))

    def later(self, seat: int, first: int) -> list[int]:
        """The seats still to come after this one, when play goes once round the table from `first`."""
        count = len(self.hands)
        return [(first + step) % count for step in range((seat - first) % count + 1, count)]

    def bidders(self, seats: Iterable[int]) -> list[int]:
        """Those of the seats that may bid. After a tie, only the tied players do."""
        return [seat for seat in seats if not self.ties or any(tied == seat for tied, _ in self.ties)]

    def owned(self, seat: int) -> Cards:
        """The hand, with its cards that lie on the table."""
        laid = (*((bid.seat, bid.card) for bid in self.bids), *self.barter)
        return self.hands[seat] + tuple(card for owner, card in laid if owner == seat)

    def score(self, seat: int) -> int:
        hand = self.owned(seat)
        return sum(map(self.strength, hand)) + sum(BONUSES[name] for name in bonuses(hand))


def bonuses(hand: Cards) -> list[str]:
    names = [found.value for found in combinations_in(hand)]
    return [*names, "family"] if all(map(is_court, hand)) else names


MerchantGame: TypeAlias = CardGame[State, Settings, Position]
