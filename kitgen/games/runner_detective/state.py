"""The settings and the state, and the rankings that follow from it."""

from string import ascii_lowercase
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from kitgen.engine.game import Record
from kitgen.games.common.reports import gist

#: Sample phrases. Each is a key of the game's words.
STOCK = (
    *("late-for-lunch", "follow-that-cat", "powered-by-noodles", "not-lost-yet", "ask-my-knees", "this-side-up"),
    *("chasing-my-hat", "back-in-five", "bus-was-full", "mind-the-legend"),
)
SEATS = tuple(ascii_lowercase)


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=4, le=len(SEATS))] = 6
    runners: Annotated[int, Meta(ge=0, lt=len(SEATS))] = 0  # the first so many players; 0 means half of them
    pace: Annotated[float, Meta(ge=1, le=15)] = 6  # km/h; any less is slow running
    fouls: Annotated[int, Meta(ge=1, le=9)] = 2  # that disqualify
    side_exits: bool = False  # whether a turn in a square leaves it fairly, or is a report of winding through it


class Position(Record, frozen=True, kw_only=True):
    phrases: dict[str, str] = field(default_factory=dict)  # a sample, if left out; empty until it is registered
    running: tuple[str, ...] = ()  # with their bibs on
    notebooks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    fouls: dict[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    disqualified: tuple[str, ...] = ()
    over: bool = False


class Report(NamedTuple):
    verb: str
    seat: int
    details: tuple[float | str, ...] = ()
    foul: bool = False


class State(NamedTuple):
    phrases: tuple[str, ...]  # one for each runner
    notebooks: tuple[tuple[str, ...], ...]  # one for each seat; the runners' stay empty
    fouls: tuple[int, ...]
    running: frozenset[int] = frozenset()
    out: frozenset[int] = frozenset()
    over: bool = False
    last: Report | None = None

    def wearer(self, phrase: str) -> int | None:
        wanted = gist(phrase)
        return next((seat for seat, own in enumerate(self.phrases) if own and gist(own) == wanted), None)

    @property
    def runners(self) -> range:
        return range(len(self.phrases))

    @property
    def detectives(self) -> range:
        return range(len(self.phrases), len(self.fouls))

    def sighted(self, detective: int) -> list[int]:
        """The runners whose phrases are in a detective's notebook."""
        return [runner for runner in map(self.wearer, self.notebooks[detective]) if runner is not None]

    def scores(self) -> list[int]:
        """A detective's true phrases, or the detectives who have a runner's. A disqualified notebook is void."""
        scores = [0] * len(self.fouls)
        for detective in self.detectives:
            if detective not in self.out:
                for runner in self.sighted(detective):
                    scores[detective] += 1
                    scores[runner] += 1
        return scores

    def ranks(self) -> list[int | None]:
        """Each player's place on their own side, or None if they are disqualified."""
        scores = self.scores()
        ranks: list[int | None] = []
        for side in (self.runners, self.detectives):
            best_first = sorted((scores[seat] for seat in side if seat not in self.out), reverse=True)
            ranks += [None if seat in self.out else 1 + best_first.index(scores[seat]) for seat in side]
        return ranks
