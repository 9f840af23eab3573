"""Target Number's settings, positions and states."""

from typing import Annotated, NamedTuple

from msgspec import Meta, field

from kitgen.engine.cards import RANK
from kitgen.engine.game import Record, Result
from kitgen.games.common.cards import Cards
from kitgen.games.target_number import sums

Target = Annotated[int, Meta(ge=0, le=10_000)]
#: Places, each as its bit of the bitboard.
Line = tuple[int, ...]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=6)] = 2
    target: Target = 24
    #: Further targets, parted by commas.
    also: Annotated[str, Meta(pattern=r"^ *([0-9]{1,4} *(, *[0-9]{1,4} *){0,7})?$")] = ""
    size: Annotated[int, Meta(ge=3, le=8)] = 7
    operators: Annotated[str, Meta(min_length=1, max_length=20)] = sums.OPERATORS
    courts: bool = False


class Position(Record, frozen=True, kw_only=True):
    """`board` is rows of cards and dots, `won` is the cards each player has taken, and the stock is the rest.

    Within a turn, `drawn` is the card still to be laid; then `laid` is its place and `claims` is what has been claimed.
    """

    turn: str = "a"
    board: str | list[str]
    won: dict[str, list[str]] = field(default_factory=dict)
    drawn: str | None = None
    laid: str | None = None
    claims: list[str] = field(default_factory=list)


class Claim(NamedTuple):
    line: Line
    text: str
    value: int

    def equation(self) -> str:
        return f"{sums.printed(self.text)} = {self.value}"


class State(NamedTuple):
    stock: Cards
    won: tuple[Cards, ...]
    cards: tuple[tuple[int, str], ...] = ()  # by place
    turn: int = 0
    drawn: str | None = None
    laid: int = 0  # the place of the card just laid, or 0
    claims: tuple[Claim, ...] = ()
    result: Result | None = None

    def occupied(self) -> int:
        return sum(place for place, _ in self.cards)

    def claimed(self) -> set[int]:
        return {place for claim in self.claims for place in claim.line}

    def numbers(self, line: Line) -> sums.Numbers:
        cards = dict(self.cards)
        return tuple(RANK[cards[place]] for place in line)
