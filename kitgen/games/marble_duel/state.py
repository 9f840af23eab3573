"""The settings and the state."""

from typing import Annotated, NamedTuple

from msgspec import Meta, field

from kitgen.engine.game import Record

Count = Annotated[int, Meta(ge=0)]


class Settings(Record, frozen=True, kw_only=True):
    """Lengths are in centimetres."""

    marbles: Annotated[int, Meta(ge=1, le=12)] = 5
    length: Annotated[int, Meta(ge=60, le=100)] = 80
    width: Annotated[int, Meta(ge=20, le=40)] = 30
    wall: Annotated[float, Meta(ge=1, le=4)] = 2
    out_line: Annotated[int, Meta(ge=8, le=14)] = 10
    weight: Annotated[float, Meta(ge=2, le=6)] = 4  # across
    nudge: Annotated[float, Meta(ge=1, le=10)] = 3  # the furthest that one marble can move a weight


class Position(Record, frozen=True, kw_only=True):
    #: From the ridge to each weight's centre: midway to the out line if left out, and null until it is placed.
    weights: dict[str, float | None] = field(default_factory=dict)
    marbles: dict[str, Count] = field(default_factory=dict)  # in hand; the rest are shared evenly
    rolling: dict[str, Count] = field(default_factory=dict)  # by who shot them


class Report(NamedTuple):
    verb: str
    seat: int
    other: int = 0  # whose weight was hit, or who got the marble
    number: float = 0  # where a shot started, or how many marbles were taken
    before: tuple[float | None, ...] = ()  # the weights, if they moved


class State(NamedTuple):
    weights: tuple[float | None, ...]
    marbles: tuple[int, ...]
    rolling: tuple[int, ...] = (0, 0)
    last: Report | None = None


def overhangs(settings: Settings, centre: float) -> tuple[float, float]:
    """How far a weight sticks out over its out line and over the ridge. Less than 0 is room to spare."""
    return round(centre + settings.weight / 2 - settings.out_line, 3), round(settings.weight / 2 - centre, 3)
