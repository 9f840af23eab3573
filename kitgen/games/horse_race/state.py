"""The horses, the bets and the settings."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from kitgen.engine.cards import RANK, SUIT_NAMES
from kitgen.engine.game import Record
from kitgen.games.common.cards import Cards

BANKER = 0
HORSES = tuple(SUIT_NAMES.values())
MOST_PAID = 99_999
SAMPLE_ODDS = (2, 3, 4, 6, 10)  # any return may be asked for; `moves` lists these multiples of the stake

Handicap = Annotated[int, Meta(ge=0, le=9)]  # how many of the suit's lowest cards are taken out
HorseName = Literal["spades", "hearts", "diamonds", "clubs"]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=6)] = 3
    chips: Annotated[int, Meta(ge=1, le=100)] = 10
    odds: Annotated[int, Meta(ge=2, le=20)] = 4
    late_bets: bool = False
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0
    handicap_spades: Handicap = 0
    handicap_hearts: Handicap = 0
    handicap_diamonds: Handicap = 0
    handicap_clubs: Handicap = 0


class Position(Record, frozen=True, kw_only=True):
    turn: str = "banker"  # who turns the next card, unless an offer waits for an answer
    horses: dict[HorseName, list[str]] = field(default_factory=dict)  # the top number card, then the court cards
    bets: dict[str, list[str]] = field(default_factory=dict)  # as in `3 hearts`, or `3 hearts for 9`
    offer: dict[str, str] = field(default_factory=dict)
    asked: list[HorseName] = field(default_factory=list)  # horses that the bettor has named on this turn
    spent: list[str] = field(default_factory=list)
    stock: list[str] | None = None


class Horse(NamedTuple):
    number: Cards = ()  # the top number card, once there is one
    courts: Cards = ()

    @property
    def speed(self) -> int:
        return RANK[self.number[0]] if self.number else 0


class Bet(NamedTuple):
    seat: int
    horse: int
    stake: int
    pays: int  # if the horse wins, stake included

    def __str__(self) -> str:
        return f"{self.stake} {HORSES[self.horse]} for {self.pays}"


class State(NamedTuple):
    stock: Cards
    horses: tuple[Horse, ...] = (Horse(),) * len(HORSES)
    spent: Cards = ()
    bets: tuple[Bet, ...] = ()
    turn: int = BANKER  # the bettor whose turn it is, also while the banker considers their offer
    asked: tuple[int, ...] = ()
    offer: Bet | None = None
    dropped: Cards = ()  # the court cards that the last card cost, with the joker if it was one


def fastest(horses: Sequence[Horse]) -> list[int]:
    """The horses in front that no other in front outruns."""
    best = max((horse.speed for horse in horses if horse.courts), default=0)
    return [index for index, horse in enumerate(horses) if horse.courts and horse.speed == best]


def first_home(horses: Sequence[Horse]) -> list[int]:
    """Of the fastest horses in front, those with the most lengths."""
    quickest = fastest(horses)
    most = max((len(horses[index].courts) for index in quickest), default=0)
    return [index for index in quickest if len(horses[index].courts) == most]
