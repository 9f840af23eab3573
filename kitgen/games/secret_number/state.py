"""Secret Number's settings, positions and states."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from kitgen.engine.cards import PACK, RANK, RANKS, SUIT
from kitgen.engine.game import Impossible, Record, Result
from kitgen.games.common.cards import Cards

Seat = Literal["a", "b"]
Phase = Literal["set-up", "choose", "drawing", "discard", "showdown"]
JOKER = "JOKER"
FULL_SET = 3  # cards of the secret rank
SECRETS = tuple(card for card in PACK if SUIT[card] == "S")


class Settings(Record, frozen=True, kw_only=True):
    hand: Annotated[int, Meta(ge=3, le=10)] = 5
    patience: Annotated[int, Meta(ge=1, le=20)] = 3
    joker: bool = False


class Position(Record, frozen=True, kw_only=True):
    """Secrets are spades, and the stock is every other card that is not listed.

    `known` is the cards in hand that the opponent has seen, `takes` counts both players' turns since a draw from the
    stock, and `named` holds the ranks that have been named.
    """

    turn: Seat = "a"
    phase: Phase = "choose"
    secrets: dict[Seat, str] = field(default_factory=dict)
    hands: dict[Seat, list[str]] = field(default_factory=dict)
    discards: dict[Seat, list[str]] = field(default_factory=dict)
    known: list[str] = field(default_factory=list)
    takes: Annotated[int, Meta(ge=0)] = 0
    named: dict[Seat, str] = field(default_factory=dict)


class State(NamedTuple):
    stock: Cards
    secrets: Cards = ()
    hands: tuple[Cards, ...] = ((), ())
    discards: tuple[Cards, ...] = ((), ())
    known: frozenset[str] = frozenset()
    turn: int = 0
    phase: Phase = "set-up"
    takes: int = 0
    named: tuple[str, ...] = ("", "")
    result: Result | None = None

    def matches(self, seat: int) -> int:
        """How many cards of their secret rank a player holds."""
        return sum(RANK[card] == RANK[self.secrets[seat]] for card in self.hands[seat])

    def is_right(self, seat: int) -> bool:
        return self.named[seat] == self.secrets[1 - seat][:-1]


def verify(state: State, size: int) -> None:
    """Raises `Impossible` unless the state fits its phase, with hands of that size."""
    seat = state.turn
    held = [len(hand) for hand in state.hands]
    if state.phase == "set-up":
        if len(state.secrets) < 2:
            in_turn = seat == len(state.secrets) and not any(held)
        else:
            # The first seat is a card ahead on the second's turn.
            in_turn = held[0] == held[1] + seat and held[1] < size
        if not in_turn or any(state.discards):
            raise Impossible("the secrets are dealt first, then one card to each player in turn", "deal")
    elif len(state.secrets) < 2:
        raise Impossible("each player needs a secret", "secret")
    elif held[seat] != (size + 1 if state.phase == "discard" else size) or held[1 - seat] != size:
        raise Impossible(f"a hand has {size} cards, and one more just before a discard", "deal")
    if (state.phase == "showdown" and state.stock) or (state.phase == "drawing" and not state.stock):
        raise Impossible(f"the stock has {len(state.stock)} cards in the phase '{state.phase}'", "last-turn")
    if not state.known <= {*state.hands[0], *state.hands[1]}:
        raise Impossible("`known` lists a card that is in neither hand")
    for who, rank in enumerate(state.named):
        if rank and not (rank in RANKS and _may_have_named(state, who)):
            raise Impossible("`named` holds a rank, A to K, for a player who has had the chance to name one", "name")


def _may_have_named(state: State, seat: int) -> bool:
    if state.phase == "showdown":
        return seat != state.turn or all(state.named)
    return state.phase == "choose" and seat == state.turn
