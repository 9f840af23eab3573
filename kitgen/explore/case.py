"""A position and moves, written as a figure writes them, and what happens when they are played."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from kitgen.check.figure import MAX_NUMBERED_MOVES
from kitgen.engine.game import AnyGame, Impossible, Malformed, Refused
from kitgen.engine.replay import Step, play
from kitgen.engine.view import OnBoard, Row, flatten

WrittenPosition = dict[str, Any]  # a position as plain data


class Case(NamedTuple):
    """With no position it begins at the start of the game. `refused` is a move tried after the others."""

    game: AnyGame
    position: WrittenPosition | None
    moves: tuple[str, ...]
    refused: str | None = None


class Trial(NamedTuple):
    """A case, played out. `refusal` is the rule that refuses its last try."""

    case: Case
    start: Any
    steps: tuple[Step, ...]
    refusal: str | None = None

    @property
    def end(self) -> Any:
        return self.steps[-1].after if self.steps else self.start

    def shows(self, rules: Sequence[str]) -> bool:
        """Whether the last rule refuses the last try, or else acts in the last move, and the others act on the way."""
        *others, rule = rules
        if not all(any(other in step.rules for step in self.steps[-MAX_NUMBERED_MOVES:]) for other in others):
            return False
        if self.case.refused is not None:
            return self.refusal == rule
        return bool(self.steps) and rule in self.steps[-1].rules

    def rule_count(self) -> int:
        return len({rule for step in self.steps for rule in step.rules})

    def piece_count(self) -> int:
        """The pieces that a picture of the start shows. A heap counts as one."""
        zones = [zone for zone in flatten(self.case.game.view(self.start, None)) if isinstance(zone, OnBoard | Row)]
        return sum(1 if isinstance(zone, Row) and zone.layout == "stack" else len(zone.pieces) for zone in zones)


def plain_data(value: object) -> Any:
    """Records and tuples as mappings and lists."""
    return msgspec.json.decode(msgspec.json.encode(value))


def written(game: AnyGame, state: Any) -> WrittenPosition:
    position: WrittenPosition = plain_data(game.position(state))
    return position


def loaded(game: AnyGame, position: WrittenPosition | None) -> Any:
    """The state, or None if the position cannot be."""
    try:
        return game.start() if position is None else game.load(msgspec.convert(position, game.position_type))
    except (Impossible, msgspec.ValidationError):
        return None


def played(game: AnyGame, state: Any, moves: Sequence[str]) -> list[Step]:
    """The steps of as many of the moves as are legal."""
    steps: list[Step] = []
    for move in moves:
        try:
            steps.append(play(game, steps[-1].after if steps else state, move))
        except Refused:
            break
    return steps


def tried(case: Case) -> Trial | None:
    """The case played out, or None if its position is impossible or a move does not go as it says."""
    game, start = case.game, loaded(case.game, case.position)
    if start is None or len(steps := played(game, start, case.moves)) < len(case.moves):
        return None
    trial = Trial(case, start, tuple(steps))
    if case.refused is None:
        return trial
    if game.result(trial.end) is None:
        try:
            play(game, trial.end, case.refused)
        except Refused as refusal:
            return None if isinstance(refusal, Malformed) else trial._replace(refusal=refusal.rule)
    return None
