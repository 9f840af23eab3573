"""Finding a small case in which one rule acts, or refuses a move."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from kitgen.check.engines import Engine
from kitgen.engine.game import AnyGame
from kitgen.engine.setup import rule_editions
from kitgen.explore.case import Trial, tried
from kitgen.explore.positions import has_board
from kitgen.explore.scout import Scout, Sighting
from kitgen.explore.setups import departures, setups
from kitgen.explore.shrink import recolour_example, shrink_example
from kitgen.problems import Fault, suggestion

MAX_WORK = 1_000_000  # moves tried
LONGEST_TOLD = 8  # moves; an example that needs more is worth a longer search
_CANDIDATES = 6  # of each kind, acting and refusing, to choose the plainest from
_REPLAYED = 8  # sightings of one outing
_CROWD = 10  # pieces on a board
_HEAD_START = 3_000  # that each set-up has on the next, so that an option appears only where it helps


class _Grade(NamedTuple):
    """What most detracts from an example."""

    long: bool
    scattered: bool  # several rules were asked for, and they act in different players' turns
    refused: bool
    crowded: bool

    def patience(self) -> int:
        """The further work that is worth doing in the hope of better."""
        return 300_000 if self.long or self.scattered else 80_000 if self.refused or self.crowded else 4_000


def _grade(trial: Trial, rules: Sequence[str]) -> _Grade:
    crowded = has_board(trial.case.position or {}) and trial.piece_count() > _CROWD
    scattered = len(rules) > 1 and len({trial.case.game.turn(step.before).seat for step in trial.steps}) > 1
    return _Grade(len(trial.steps) > LONGEST_TOLD, scattered, trial.case.refused is not None, crowded)


def sightings(
    games: Sequence[AnyGame], wanted: Container[str], seed: int, limit: int
) -> Iterator[tuple[int, list[Sighting]]]:
    """The work done so far and what was seen, after each outing in one of the games. The first is searched most."""
    scouts = [Scout(game, Random(f"{seed}/{game.settings!r}"), wanted) for game in games]

    def lateness(rank: int) -> float:
        return rank * _HEAD_START + scouts[rank].work * (1 if rank < 2 else len(scouts) - 1)

    while (work := sum(scout.work for scout in scouts)) < limit:
        yield work, scouts[min(range(len(scouts)), key=lateness)].outing()


def find_example(
    engine: Engine,
    rules: Sequence[str],
    edition: str | None,
    fixed: Mapping[str, Any],
    seed: int,
    limit: int = MAX_WORK,
) -> Trial:
    """The plainest of a few shrunk examples of the last rule, in which any others act too.

    Raises `Fault`, also if `limit` moves are tried in vain.
    """
    editions, names = _editions_with(engine, rules, edition, fixed), " with ".join(f"'{rule}'" for rule in rules)
    by_edition = [[g for g in setups(engine, name, fixed) if set(rules) <= set(g.rules)] for name in editions]
    if not any(by_edition):
        raise Fault("rule", f"these settings leave no game that has {names}")

    def clutter(trial: Trial) -> tuple[int, ...]:
        changed = departures(engine, trial.case.game).keys() - {"size"}
        return *_grade(trial, rules), len(changed), trial.rule_count(), len(trial.steps), trial.piece_count()

    for games in filter(None, by_edition):
        if found := _candidates(games, rules, seed, limit // len(editions)):
            return recolour_example(min(found, key=clutter), rules)
    raise Fault(
        "not-found",
        f"no example of {names} was found in {limit:,} moves tried (edition {', '.join(editions)}). "
        "Another --seed or a greater --effort may find one, unless these settings rule it out",
    )


def _candidates(games: Sequence[AnyGame], rules: Sequence[str], seed: int, limit: int) -> list[Trial]:
    """Shrunk examples. The poorer the best so far, the longer the search goes on."""
    found: list[Trial] = []
    grades: Counter[_Grade] = Counter()
    deadline = limit
    for work, seen in sightings(games, rules[-1:], seed, limit):
        for refused in (False, True):
            if grades[_Grade(False, False, refused, False)] >= _CANDIDATES:
                continue
            cases = [case for _, case in seen if (case.refused is not None) == refused][:_REPLAYED]
            if trial := next((trial for trial in map(tried, cases) if trial and trial.shows(rules)), None):
                found.append(trial := shrink_example(trial, rules))
                grade = _grade(trial, rules)
                if not grades or grade < min(grades):
                    deadline = work + grade.patience()
                grades[grade] += 1
        if work > deadline or len(found) > 4 * _CANDIDATES:
            break
    return found


def _editions_with(engine: Engine, rules: Sequence[str], edition: str | None, fixed: Mapping[str, Any]) -> list[str]:
    """The edition asked for, or else all that have the rules, the default and then the latest first. Raises `Fault`."""
    asked = engine.game(edition, fixed)
    known = rule_editions(engine.kind, engine.settings)
    editions = [asked.edition] if edition else [asked.edition, *reversed(list(engine.kind.editions))]
    for rule in rules:
        having = [*known.get(rule, ()), *([asked.edition] if rule in asked.rules else [])]
        if not having:
            raise Fault("rule", f"the engine has no rule '{rule}'{suggestion(rule, known) or '; --list names them'}")
        if not set(editions) & set(having):
            raise Fault("rule", f"the edition '{editions[0]}' lacks the rule '{rule}'; it is in {', '.join(having)}")
        editions = [name for name in editions if name in having]
    return list(dict.fromkeys(editions))
