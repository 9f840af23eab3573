"""Taking away from a case until nothing more can go."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from kitgen.explore.case import Case, Trial, WrittenPosition, tried, written
from kitgen.explore.positions import places, recoloured, simpler
from kitgen.problems import SourceError

_HISTORY = 120  # the most moves that a rule is expected to look back


def shrink_position(position: WrittenPosition, still_holds: Callable[[WrittenPosition], bool]) -> WrittenPosition:
    """A position from which no piece, count or key can be taken. Every position that holds is adopted."""

    def holds(less: WrittenPosition) -> bool:
        with suppress(SourceError):  # a user's engine need not foresee a position that no game reaches
            return still_holds(less)
        return False

    while True:
        before = position
        for path in places(position):
            position = next(filter(holds, simpler(position, path)), position)
        if position is before:
            return position


def shrink_example(trial: Trial, rules: Sequence[str]) -> Trial:
    """The least of the trial that still shows the rules, and brings in no more others than it did."""

    def adopt(case: Case) -> bool:
        nonlocal trial
        new = tried(case)
        if new is None or not new.shows(rules) or new.rule_count() > trial.rule_count():
            return False
        # Leaving a key out can bring in a default with more pieces.
        if case.moves == trial.case.moves and new.piece_count() > trial.piece_count():
            return False
        trial = new
        return True

    while True:
        any(map(adopt, _later_starts(trial)))
        while any(map(adopt, _fewer_moves(trial.case))):
            pass
        if trial.case.position is None:
            return trial
        shrink_position(trial.case.position, lambda position: adopt(trial.case._replace(position=position)))
        if not any(map(adopt, [*_later_starts(trial), *_fewer_moves(trial.case)])):
            return trial


def recolour_example(trial: Trial, rules: Sequence[str]) -> Trial:
    """A shrunk example made smaller still, where changing one piece lets others go, as in a group to be captured."""
    for position in recoloured(trial.case.position or {}):
        new = None
        with suppress(SourceError):
            new = tried(trial.case._replace(position=position))
        if new and new.shows(rules) and new.rule_count() <= trial.rule_count():
            new = shrink_example(new, rules)
            if new.piece_count() < trial.piece_count():
                return recolour_example(new, rules)
    return trial


def _spare_moves(case: Case) -> int:
    """All but the last, which shows the rule unless a refused move does."""
    return len(case.moves) - 1 if case.refused is None else len(case.moves)


def _later_starts(trial: Trial) -> Iterator[Case]:
    """The case begun from a position further on, latest first."""
    case, states = trial.case, [trial.start, *(step.after for step in trial.steps)]
    latest = _spare_moves(case)
    earliest = max(latest - _HISTORY, 0 if case.position is None else 1)
    for skipped in range(latest, earliest - 1, -1):
        yield case._replace(position=written(case.game, states[skipped]), moves=case.moves[skipped:])


def _fewer_moves(case: Case) -> Iterator[Case]:
    spare = _spare_moves(case)
    for length in (8, 4, 3, 2, 1):
        for first in range(max(0, spare - _HISTORY), spare - length + 1):
            yield case._replace(moves=case.moves[:first] + case.moves[first + length :])
