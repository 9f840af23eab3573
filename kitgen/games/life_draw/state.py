"""Life Draw's settings, positions and states."""

from itertools import takewhile
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from kitgen.engine.cards import SUIT
from kitgen.engine.game import Record, Result
from kitgen.games.common.cards import Cards

Phase = Literal["first", "more", "drawing", "declare", "force", "forcing"]
FLUSH = 4
KEPT = 6  # of the latest cards of the sequence, which is more than any rule looks back


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=4)] = 2
    lives: Annotated[int, Meta(ge=1, le=10)] = 3
    jokers: Annotated[int, Meta(ge=0, le=2)] = 2
    dealt_lives: bool = False
    forfeit: bool = False  # dropping out costs the turn's cards, and play ends when one player is left


class Position(Record, frozen=True, kw_only=True):
    """`drawn` is each player's cards, `forfeited` those that dropouts gave up, and the stock is the rest.

    `at_risk` repeats the cards of this turn, where they can be forfeited. A player missing from `lives` has lost none.
    `sequence` repeats the latest cards of the sequence, oldest first, with a declared joker as `JOKER=7H`.
    The phase is `first` until a player has drawn in this turn, then `more`.
    """

    turn: str = "a"
    phase: Phase = "first"
    lives: dict[str, Annotated[int, Meta(ge=0, le=100)]] = field(default_factory=dict)
    drawn: dict[str, list[str]] = field(default_factory=dict)
    sequence: list[str] = field(default_factory=list)
    victim: str | None = None
    at_risk: list[str] = field(default_factory=list)
    forfeited: list[str] = field(default_factory=list)


class Draw(NamedTuple):
    """A card that was turned up, the card that it counts as, and the rule that said what it cost."""

    card: str
    counts_as: str
    effect: str = ""


class State(NamedTuple):
    stock: Cards
    lives: tuple[int, ...]
    drawn: tuple[Cards, ...]
    sequence: tuple[Draw, ...] = ()
    turn: int = 0
    phase: Phase = "first"
    victim: int | None = None
    at_risk: Cards = ()
    forfeited: Cards = ()
    forced: Draw | None = None  # the card just forced on a victim, until the next draw
    result: Result | None = None

    def flush(self) -> int:
        """How many cards of one suit end the sequence."""
        suits = [SUIT[draw.counts_as] for draw in reversed(self.sequence)]
        return len(list(takewhile(lambda suit: suit == suits[0], suits)))

    def victims(self) -> list[int]:
        return [seat for seat, lives in enumerate(self.lives) if lives and seat != self.turn]
