"""Playing many games between bots."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import blake2b
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from kitgen.check.engines import Engine
from kitgen.cores import on_all_cores
from kitgen.engine.game import Actor, AnyGame, Malformed, Refused, Result
from kitgen.engine.replay import Step, play
from kitgen.explore.bots import bot_game, bot_named

MOVE_CAP = 2000  # a game that is still going is reported as unfinished
_JOBS = 200  # at most, for each set-up: enough to fill the cores and move the progress bar
_STATES_PROBED, _ATTEMPTS_PROBED = 6, 25  # in each game, to tell rules that forbid from rules that never come up


class PlaytestPlan(NamedTuple):
    """The first of `bots` takes each seat in turn, from game to game, and the last fills the seats left over."""

    bots: tuple[str, ...]
    games: int
    seed: int
    effort: int

    def seating(self, seats: int, index: int) -> tuple[str, ...]:
        return tuple(self.bots[min((seat - index) % seats, len(self.bots) - 1)] for seat in range(seats))


class Setup(NamedTuple):
    """One column of a comparison. `label` says how it differs from the others."""

    label: str
    edition: str | None
    settings: Mapping[str, Any]


class Played(NamedTuple):
    """One game. `length` counts choices and reports, not rolls and deals. With no `result` it hit the cap."""

    seating: tuple[str, ...]
    result: Result | None
    length: int
    acted: Counter[str]
    refusing: frozenset[str]
    reported: bool
    digest: bytes  # of its moves, to tell how many games differed


def playtest(
    engine: Engine, setups: Sequence[Setup], plan: PlaytestPlan, progress: Callable[[int, int], None]
) -> list[list[Played]]:
    """The games of each set-up. Game N has the same seed in each of them, whichever core plays it."""
    stride = -(-plan.games // _JOBS)
    batches = [range(first, min(first + stride, plan.games)) for first in range(0, plan.games, stride)]
    jobs = [partial(_play_batch, engine, setup, plan, batch) for setup in setups for batch in batches]
    done: dict[int, list[Played]] = {}
    count, total = 0, plan.games * len(setups)
    progress(count, total)
    for index, games in on_all_cores(jobs):
        done[index] = games
        progress(count := count + len(games), total)
    ordered = [game for index in range(len(jobs)) for game in done[index]]
    return [ordered[first : first + plan.games] for first in range(0, total, plan.games)]


def _play_batch(engine: Engine, setup: Setup, plan: PlaytestPlan, batch: range) -> list[Played]:
    game = engine.game(setup.edition, setup.settings)
    return [play_one(game, plan, index) for index in batch]


def play_one(game: AnyGame, plan: PlaytestPlan, index: int) -> Played:
    seating, seed = plan.seating(len(game.seats), index), f"{plan.seed}/{index}"
    steps = list(islice(bot_game(game, [bot_named(name, plan.effort) for name in seating], seed), MOVE_CAP))
    actors = Counter(game.turn(step.before).actor for step in steps)
    return Played(
        seating,
        game.result(steps[-1].after if steps else game.start()),
        len(steps) - actors[Actor.CHANCE],
        Counter(rule for step in steps for rule in dict.fromkeys(step.rules)),
        _refusing_rules(game, steps, Random(seed)),
        Actor.REPORT in actors,
        blake2b("\n".join(step.move for step in steps).encode(), digest_size=8).digest(),
    )


def _refusing_rules(game: AnyGame, steps: Sequence[Step], random: Random) -> frozenset[str]:
    """Bots break no rule, so some moves that a careless player might try are tried on the side."""
    rules = set()
    for step in [*steps[:1], *random.sample(steps, min(len(steps), _STATES_PROBED))]:
        attempts = list(game.attempts(step.before))
        for move in random.sample(attempts, min(len(attempts), _ATTEMPTS_PROBED)):
            try:
                play(game, step.before, move)
            except Refused as refusal:
                if not isinstance(refusal, Malformed):
                    rules.add(refusal.rule)
    return frozenset(rules)
