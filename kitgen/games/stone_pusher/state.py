"""The strip, the settings and the state. Distances are in millimetres."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from kitgen.engine.game import Record
from kitgen.games.stone_pusher.packing import STONE, packed

ABREAST = 8  # stones along the far line
WIDTH, DEPTH = ABREAST * STONE, 100  # of the strip
#: Where stones lie in a full strip, from the far line back: past the near line, and from the left side.
PACKING = [(DEPTH - down, across) for across, down in packed(WIDTH, DEPTH)]

Phase = Literal["add", "push", "collect"]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=6)] = 2
    stones: Annotated[int, Meta(ge=1, le=20)] = 10
    rounds: Annotated[int, Meta(ge=1, le=20)] = 10
    must_fall: bool = False

    def wins(self, past: float) -> bool:
        """Whether a stone is won when its front is so far past the far line."""
        return past > (STONE / 2 if self.must_fall else 0)

    def won(self, over: tuple[float, ...]) -> int:
        return sum(map(self.wins, over))


class Position(Record, frozen=True, kw_only=True):
    turn: str = "a"
    round: Annotated[int, Meta(ge=1)] = 1
    phase: Phase = "add"
    #: A player who is left out has won none. The other stones are in the strip.
    stones: dict[str, int] = field(default_factory=dict)
    added: tuple[float, float] | None = None  # the stone that waits for the push, as `drop` reports it


class State(NamedTuple):
    stones: tuple[int, ...]
    strip: int
    turns: int = 0  # finished so far
    phase: Phase = "add"
    added: tuple[float, float] | None = None
    over: tuple[float, ...] | None = None  # the last report, until the next stone is added
    spilt: int = 0
