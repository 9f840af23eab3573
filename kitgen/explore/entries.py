"""What a search found, as the entries of a `figures.yaml`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from kitgen.check.engines import Engine, settings_of
from kitgen.check.figure import MAX_NUMBERED_MOVES
from kitgen.check.puzzle import Goal, Puzzle
from kitgen.compose.narration import Narrator
from kitgen.engine.boards import Board
from kitgen.engine.game import Actor, AnyGame
from kitgen.engine.replay import state_line
from kitgen.engine.view import boards_in
from kitgen.explore.case import Trial, loaded, plain_data
from kitgen.explore.examples import LONGEST_TOLD
from kitgen.explore.positions import has_board
from kitgen.explore.setups import departures
from kitgen.paint.context import Context

FigureEntry = dict[str, Any]
_LONGEST_EXPECTED = 12  # items of a list; a longer one, such as a stock, only says what is nowhere else
_LEAST_CROP = 4  # points each way


class Entries:
    """Writes entries for one game, with a caption, as it is to print, in the language of each context."""

    def __init__(self, engine: Engine, contexts: Sequence[Context]) -> None:
        self.engine, self.contexts = engine, contexts

    def example(self, name: str, trial: Trial, rules: Sequence[str], called: Callable[[str, str], str]) -> FigureEntry:
        """`called` gives the name of a rule in a language."""
        game, _, moves, refused = trial.case
        early = max(0, len(moves) - MAX_NUMBERED_MOVES)
        shown = trial.steps[early:]

        def caption(narrator: Narrator) -> str:
            names = [called(rule, narrator.context.language) for rule in rules]
            told = narrator.moves(trial.steps if len(moves) <= LONGEST_TOLD else shown)
            if refused is not None:
                refusal = narrator.refusal(trial.end, refused, names.pop())
                return narrator.sentences(told, narrator.acting(names), refusal)
            return narrator.sentences(told, narrator.acting(names), narrator.outcome(shown))

        return {
            "id": name,
            "under": rules[-1],
            **self._opening(trial),
            "setup": list(moves[:early]),
            "moves": list(moves[early:]),
            **({"first_number": early + 1} if early and len(moves) <= LONGEST_TOLD else {}),
            "refused": {} if refused is None else {"move": refused, "rule": rules[-1]},
            "shows": list(rules if refused is None else rules[:-1]),
            "crop": _crop(trial),
            "expect": _expectation(game, shown[0].before if shown else trial.start, trial.end),
            "caption": self._caption(game, caption),
        }

    def position(self, name: str, trial: Trial, under: str) -> FigureEntry:
        """A figure in which no rule acts, as it may have no moves at all."""
        game, steps = trial.case.game, trial.steps[-MAX_NUMBERED_MOVES:]
        return {
            "id": name,
            "under": under,
            **self._opening(trial),
            "setup": list(trial.case.moves[:-MAX_NUMBERED_MOVES]),
            "moves": [step.move for step in steps],
            "expect": _expectation(game, steps[0].before if steps else trial.start, trial.end),
            "caption": self._caption(game, lambda told: told.moves(steps) or told.context.word("told-position")),
        }

    def puzzle(self, name: str, trial: Trial, goal: Goal, turns: int) -> FigureEntry:
        game, moves = trial.case.game, trial.case.moves
        return {
            "id": name,
            **self._opening(trial),
            "puzzle": {"goal": goal, "moves": turns},
            "moves": list(moves),
            **({"numbers": False} if len(moves) > MAX_NUMBERED_MOVES else {}),
            "caption": self._caption(game, lambda narrator: narrator.task(Puzzle(game, trial.start, goal, turns))),
        }

    def record(self, name: str, trial: Trial) -> Iterator[FigureEntry]:
        """A strip of figures, whose numbers carry on from one to the next. The opening deal is not numbered."""
        game, steps = trial.case.game, trial.steps
        chosen = (n for n, step in enumerate(steps) if game.turn(step.before).actor is not Actor.CHANCE)
        dealt = next(chosen, 0)
        for number, first in enumerate(range(dealt, len(steps), MAX_NUMBERED_MOVES), 1):
            shown, count = steps[first : first + MAX_NUMBERED_MOVES], first - dealt + 1
            yield {
                "id": f"{name}-{number}",
                **self._opening(trial),
                "setup": list(trial.case.moves[:first]),
                "moves": [step.move for step in shown],
                **({"first_number": count} if count > 1 else {}),
                "panels": "after",
                "expect": _expectation(game, shown[0].before, shown[-1].after),
                "caption": self._caption(game, partial(Narrator.record, steps=shown, first=count)),
            }

    def _opening(self, trial: Trial) -> FigureEntry:
        """The edition, settings and position, where they are not the game's own."""
        game, position = trial.case.game, trial.case.position
        if position is not None and loaded(game, position) == game.start():
            position = None
        changed = departures(self.engine, game)
        if position and has_board(position) and "size" in settings_of(game):
            changed.pop("size", None)
        edition = "" if game.edition == self.engine.game().edition else game.edition
        return {"edition": edition, "set": changed, **({} if position is None else {"position": position})}

    def _caption(self, game: AnyGame, tell: Callable[[Narrator], str]) -> dict[str, str]:
        return {context.language: tell(Narrator(game, context)) for context in self.contexts}


def _expectation(game: AnyGame, before: Any, after: Any) -> dict[str, Any]:
    """Whose turn it is, and all that has changed. The board comes last, as it is the longest."""
    old, new = (plain_data(state_line(game, state, legal=False)) for state in (before, after))
    changed = {
        key: value
        for key, value in new.items()
        if value != old.get(key)
        and (key == "board" or not (isinstance(value, list) and len(value) > _LONGEST_EXPECTED))
    }
    return dict(sorted({"turn": new["turn"], **changed}.items(), key=lambda item: item[0] == "board"))


def _crop(trial: Trial) -> str:
    """The corners of a frame round every piece and mark, or nothing if the whole board matters."""
    game = trial.case.game
    states = [trial.start, *(step.after for step in trial.steps)]
    zones = [zone for state in states for zone in boards_in(game.view(state, None))]
    # An ending is about the position as a whole, and a picture or a slanting board is best known whole.
    if len(zones) != len(states) or game.result(trial.end) or not _is_croppable(board := zones[0].board):
        return ""
    marks = [mark for step in trial.steps for mark in game.marks(step.before, step.move, step.after, None)]
    if trial.case.refused is not None:
        marks += game.refusal_marks(trial.end, trial.case.refused, None)
    marked = [place for mark in marks for place in mark.places if place in board.space]
    if not marked:
        return ""
    cells = {space.cell: space.name for space in board.spaces if space.cell}
    named = {*marked, *(place for zone in zones for place, _ in zone.pieces)}
    used = zip(*(cell for cell, name in cells.items() if name in named), strict=True)
    (left, right), (top, bottom) = (
        _span(lanes, max(every) + 1) for lanes, every in zip(used, zip(*cells, strict=True), strict=True)
    )
    for first, second in (((left, bottom), (right, top)), ((left, top), (right, bottom))):
        if cells.get(first) and cells.get(second):
            corners = cells[first], cells[second]
            return "-".join(corners) if len(board.between(corners)) < len(board.spaces) else ""
    return ""


def _is_croppable(board: Board) -> bool:
    return bool(board.steps) and board.sides[0].angle % 90 != 45 and board.style != "lines"


def _span(lanes: Sequence[int], count: int) -> tuple[int, int]:
    """The first and last lane to show: one more on each side."""
    first, last = max(0, min(lanes) - 1), min(count - 1, max(lanes) + 1)
    while last - first + 1 < min(_LEAST_CROP, count):
        first, last = max(0, first - 1), min(count - 1, last + 1)
    return first, last
