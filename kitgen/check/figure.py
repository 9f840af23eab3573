"""Replaying one figure on the engine."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

import msgspec

from kitgen.check.engines import Engine
from kitgen.check.expect import differences
from kitgen.check.puzzle import Puzzle, Solver, Unsound
from kitgen.engine.game import AnyGame, Impossible, Malformed, Refused
from kitgen.engine.replay import Step, play, state_line
from kitgen.engine.view import View, boards_in
from kitgen.problems import Fault, Problem, SourceError, collected, located, suggestion
from kitgen.source.content import FigureSource
from kitgen.source.data import Data
from kitgen.source.typed import folded

MAX_NUMBERED_MOVES = 5
MAX_MOVES = 2000


@dataclass(frozen=True)
class Replayed:
    """A figure that the engine has confirmed. Its picture is drawn from these states, not from what was expected."""

    source: FigureSource
    game: AnyGame
    start: Any
    steps: tuple[Step, ...]
    refusal: Refused | None
    viewer: int | None
    crop: str
    setup: tuple[Step, ...] = ()
    #: Settings in which the figure differs from the rulebook: its own `set`, and those of `--set` that it fails.
    departures: Mapping[str, Any] = field(default_factory=dict)

    @property
    def end(self) -> Any:
        return self.steps[-1].after if self.steps else self.start

    @cached_property
    def start_view(self) -> View:
        return self.game.view(self.start, self.viewer)

    @cached_property
    def end_view(self) -> View:
        return self.game.view(self.end, self.viewer)

    @property
    def puzzle(self) -> Puzzle | None:
        """The puzzle that the figure sets, if it does. Its `steps` are then the proved solution."""
        task = self.source.spec.puzzle
        return Puzzle(self.game, self.start, task.goal, task.moves) if task else None

    def question(self) -> "Replayed":
        """The figure as it is printed in its place: a puzzle is only its first position."""
        return replace(self._changed(overlay=()), steps=()) if self.source.spec.puzzle else self

    def answer(self) -> "Replayed":
        """A puzzle's solution, as an ordinary figure."""
        spec = self.source.spec
        return self._changed(panels=spec.panels if self.source.data.has("panels") else "after")

    def _changed(self, **keys: Any) -> "Replayed":
        spec = msgspec.structs.replace(self.source.spec, puzzle=None, **keys)
        return replace(self, source=self.source._replace(spec=spec))


def rules_claimed(source: FigureSource) -> list[str]:
    spec = source.spec
    return list(dict.fromkeys([*spec.shows, *([spec.refused.rule] if spec.refused else [])]))


def replay_figure(source: FigureSource, engine: Engine, *, bare: bool = False) -> Replayed:
    """Raises `SourceError` with every way in which the figure is false.

    A `bare` figure stands outside any rulebook, so it needs no `expect` and may number any number of moves.
    """
    spec, data = source
    if len(spec.setup) + len(spec.moves) > MAX_MOVES:
        raise data.error("limit", f"a figure has at most {MAX_MOVES} moves")
    settings = engine.typed(data.at("set")) if spec.set else {}
    with located(data.at("edition").where):
        game, state = engine.start(spec.edition, settings, None if spec.position is None else data.at("position"))
    setup = _play(game, state, spec.setup, data.at("setup"))
    start = setup[-1].after if setup else state
    steps = _play(game, start, spec.moves, data.at("moves"))
    end = steps[-1].after if steps else start
    problems: list[Problem] = []
    refusal = _refusal(source, game, end, problems)
    _compare(source, game, end, steps, problems)
    if not bare:
        _require_house_style(source, problems)
    viewer = _framing(source, game, start, problems)
    if problems:
        raise SourceError(*problems)
    replayed = Replayed(source, game, start, steps, refusal, viewer, spec.crop, setup)
    if replayed.puzzle:
        _prove(replayed.puzzle, steps, data)
    return replayed


def _prove(puzzle: Puzzle, steps: tuple[Step, ...], data: Data) -> None:
    if data.has("refused"):
        raise data.at("refused").error("key", "a puzzle's `moves` are its solution, so it cannot have `refused`")
    try:
        _require_proof(puzzle, steps)
    except Unsound as fault:
        place = data.at("puzzle") if fault.step is None else data.at("moves", fault.step)
        raise place.error("puzzle", fault.message) from None


@lru_cache(maxsize=32)  # under `kitgen serve`, most saves leave a puzzle as it was
def _require_proof(puzzle: Puzzle, steps: tuple[Step, ...]) -> None:
    Solver(puzzle).prove(steps)


def _play(game: AnyGame, state: Any, moves: tuple[str, ...], data: Data) -> tuple[Step, ...]:
    steps: list[Step] = []
    for index, move in enumerate(moves):
        try:
            steps.append(play(game, steps[-1].after if steps else state, move))
        except Refused as refusal:
            message = f"move {index + 1}, '{move[:60]}', is refused: {refusal.message[:300]}"
            raise data.at(index).error("illegal-move", message, refusal.rule) from None
    return tuple(steps)


def _refusal(source: FigureSource, game: AnyGame, state: Any, problems: list[Problem]) -> Refused | None:
    claim, where = source.spec.refused, source.data.at("refused").where
    if claim is None:
        return None
    try:
        play(game, state, claim.move)
    except Refused as refusal:
        if refusal.rule != claim.rule:
            message = f"'{claim.move}' is refused by '{refusal.rule}', not by '{claim.rule}': {refusal}"
            problems.append(Problem(where, "wrong-refusal", message, claim.rule))
        elif isinstance(refusal, Malformed):
            message = f"'{claim.move}' is no move at all, so it shows no rule: {refusal}"
            problems.append(Problem(where, "wrong-refusal", message, claim.rule))
        return refusal
    problems.append(Problem(where, "not-refused", f"'{claim.move}' is legal here", claim.rule))
    return None


def _compare(source: FigureSource, game: AnyGame, end: Any, steps: tuple[Step, ...], problems: list[Problem]) -> None:
    spec, data = source
    acted = list(dict.fromkeys(rule for step in steps for rule in step.rules))
    for index, rule in enumerate(spec.shows):
        if rule not in acted and not (spec.refused and rule == spec.refused.rule):
            message = f"the figure claims a rule that did not act; those that did are [{', '.join(acted)}]"
            problems.append(Problem(data.at("shows", index).where, "rule-idle", message, rule))
    if spec.expect:
        subject = next(iter(rules_claimed(source)), None)
        found = differences(data.at("expect"), state_line(game, end, legal="legal" in spec.expect))
        problems.extend(Problem(where, "expectation", message, subject) for where, message in found)


def _require_house_style(source: FigureSource, problems: list[Problem]) -> None:
    spec, data = source
    subject = next(iter(rules_claimed(source)), None)
    if not (spec.expect or spec.puzzle) and (spec.moves or spec.setup or not spec.refused):
        message = "the figure needs `expect`; without it the engine only agrees with itself"
        problems.append(Problem(data.where, "no-expectation", message, subject))
    if spec.numbers and spec.panels != "steps" and len(spec.moves) > MAX_NUMBERED_MOVES:
        message = (
            f"a picture numbers at most {MAX_NUMBERED_MOVES} moves; use `setup`, `panels: steps` or `numbers: false`"
        )
        problems.append(Problem(data.at("moves").where, "crowded", message, subject))


def _framing(source: FigureSource, game: AnyGame, start: Any, problems: list[Problem]) -> int | None:
    """Check the viewer, the overlays and the crop, and return the viewer."""
    spec, data = source
    viewer = None
    try:
        viewer = game.seat_named(spec.viewer) if spec.viewer else None
    except Impossible as error:
        problems.append(Problem(data.at("viewer").where, "reference", error.message))
    known = ("legal", *game.overlays)
    for name in spec.overlay:
        if name not in known:
            problems.append(
                Problem(data.at("overlay").where, "reference", f"there is no overlay '{name}'{suggestion(name, known)}")
            )
    if spec.crop:
        with collected(problems, data.at("crop").where):
            check_crop(spec.crop, game.view(start, None))
    return viewer


def is_crop(text: str) -> bool:
    return bool(re.search(".[-−–].", folded(text)))


def check_crop(crop: str, view: View) -> None:
    """Raises `Fault` unless it names two places or more of one of the view's boards."""
    if not is_crop(crop):
        raise Fault("value", "a crop is two opposite corners, as in A1-E5")
    cause = "this figure has no board"
    for zone in boards_in(view):
        try:
            zone.board.route(crop)
            return
        except Impossible as error:
            cause = error.message
    raise Fault("reference", f"the crop {crop[:60]} cannot be made: {cause}")
