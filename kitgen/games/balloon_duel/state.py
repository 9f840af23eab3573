"""The settings and the state, and the court's lines."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, field

from kitgen.engine.game import Record

Gear = Literal["hands", "fan", "newspaper", "towel"]
SAFE: tuple[Gear, ...] = get_args(Gear)
UNSAFE = {"scissors": "sharp", "pan": "heavy", "broom": "long", "dart": "thrown"}
MAX_X, MAX_Y = 600, 300  # no report lies further from the middle, along and across
REACH = 150  # from a player's leading foot
SIDE = -1, 1  # the sign of X at each seat's end


class Settings(Record, frozen=True, kw_only=True):
    target: Annotated[int, Meta(ge=1, le=50)] = 5
    zone_width: Annotated[int, Meta(ge=90, le=300)] = 180
    zone_depth: Annotated[int, Meta(ge=80, le=150)] = 90

    @property
    def front(self) -> float:
        """How far a home's front line is from the middle."""
        return self.zone_depth / 2

    @property
    def back(self) -> float:
        return self.zone_depth * 1.5


class Position(Record, frozen=True, kw_only=True):
    gear: dict[str, Gear | None] = field(default_factory=dict)  # a fan, if left out; null until it is chosen
    score: dict[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    server: str = "a"
    rally: bool = False
    feet: dict[str, float] = field(default_factory=dict)  # the middle of each home, if left out


class Report(NamedTuple):
    verb: str
    seat: int  # who did it; for a landing, who touched the balloon last
    x: float
    feet: tuple[float, ...]
    y: float = 0
    point: int | None = None  # who scored

    def line(self, court: Settings) -> float:
        """Where the line that judges it lies."""
        if self.verb == "land":
            return court.back if self.x > 0 else -court.back
        if self.verb != "step" and -SIDE[self.seat] * self.x > court.front:  # a swing in the opponent's home
            return -SIDE[self.seat] * court.front
        return SIDE[self.seat] * court.front


class State(NamedTuple):
    gear: tuple[Gear | None, ...]
    score: tuple[int, ...]
    feet: tuple[float, ...]
    server: int = 0
    rally: bool = False
    last: Report | None = None
    touched: int | None = None  # who last struck the balloon in this rally
