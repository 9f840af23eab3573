"""Finding a small case in which one rule acts, or refuses a move."""

from collections.abc import Container, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from kitgen.check.engines import Engine
from kitgen.engine.game import AnyGame
from kitgen.engine.setup import default_edition, rule_editions
from kitgen.explore.case import Trial, tried
from kitgen.explore.scout import Scout, Sighting
from kitgen.explore.setups import departures, setups
from kitgen.explore.shrink import recolour_example, shrink_example
from kitgen.problems import Fault, suggestion

MAX_WORK = 1_500_000  # moves tried
LONGEST_TOLD = 8  # moves; an example that needs more is worth a longer search
_CANDIDATES = 6  # of each kind, acting and refusing, to choose the plainest from
_PATIENCE = 4_000  # further work for a plainer example
_PATIENCE_TO_ACT = 50_000  # further work to see a rule act, when it has only been seen to refuse
_PATIENCE_FOR_SHORT = 300_000
_HEAD_START = 3_000  # that each set-up has on the next, so that an option appears only where it helps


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
    engine: Engine, rule: str, edition: str | None, fixed: Mapping[str, Any], seed: int, limit: int = MAX_WORK
) -> Trial:
    """The plainest of a few shrunk examples. Raises `Fault`, also if `limit` moves are tried in vain."""
    edition = _edition_with(engine, rule, edition, fixed)
    games = [game for game in setups(engine, edition, fixed) if rule in game.rules]
    if not games:
        raise Fault("rule", f"these settings switch the rule '{rule}' off")
    acting: list[Trial] = []
    refusing: list[Trial] = []
    deadline = limit
    for work, seen in sightings(games, {rule}, seed, limit):
        for refused, found in ((False, acting), (True, refusing)):
            case = next((case for _, case in seen if (case.refused is not None) == refused), None)
            if case and len(found) < _CANDIDATES and (trial := tried(case)):
                found.append(trial := shrink_example(trial, rule))
                patience = _PATIENCE_TO_ACT if refused else _PATIENCE
                deadline = min(deadline, work + (_PATIENCE_FOR_SHORT if len(trial.steps) > LONGEST_TOLD else patience))
        if work > deadline or len(acting) == _CANDIDATES:
            break
    if not (acting or refusing):
        raise Fault(
            "not-found",
            f"no example of '{rule}' was found in {limit:,} moves tried in the edition '{edition}'. "
            "Another --seed or a greater --effort may find one, unless these settings keep the rule from ever acting",
        )

    def clutter(trial: Trial) -> tuple[int, ...]:
        changed = departures(engine, trial.case.game).keys() - {"size"}
        return len(trial.steps) > LONGEST_TOLD, len(changed), trial.rule_count(), len(trial.steps), trial.piece_count()

    return recolour_example(min(acting or refusing, key=clutter), rule)


def _edition_with(engine: Engine, rule: str, edition: str | None, fixed: Mapping[str, Any]) -> str:
    """The edition asked for, or else the default or the latest that has the rule. Raises `Fault`."""
    asked = engine.game(edition, fixed)
    if rule in asked.rules:
        return asked.edition
    known = rule_editions(engine.kind, engine.settings)
    if rule not in known:
        raise Fault("rule", f"the engine has no rule '{rule}'{suggestion(rule, known) or '; --list names them'}")
    if edition and asked.edition not in known[rule]:
        raise Fault("rule", f"the edition '{asked.edition}' lacks the rule '{rule}'; it is in {', '.join(known[rule])}")
    return asked.edition if edition or default_edition(engine.kind) in known[rule] else known[rule][-1]
