"""Puzzles to try by tapping. The engine judges every try here, and the script only looks the verdict up."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from kitgen.check.figure import Replayed
from kitgen.check.puzzle import Decision, Puzzle, Try, solution_tree
from kitgen.compose.figures import FigurePanel, panels_of
from kitgen.draw.page import Box
from kitgen.engine.game import Refused
from kitgen.engine.replay import play
from kitgen.paint.context import Frame, Painted, Spot
from kitgen.paint.view import describe_view, paint_view
from kitgen.source.tree import Paragraph
from kitgen.spans import plain
from kitgen.web.figures import PANEL_WIDTH, Still
from kitgen.web.notes import Notes


class WebPuzzle:
    """Raises `Fault`."""

    def __init__(self, replayed: Replayed, puzzle: Puzzle, notes: Notes) -> None:
        self._replayed, self._puzzle, self._notes = replayed, puzzle, notes
        painted = self._paint(panels_of(replayed, notes.context)[0])
        self.drawing, self.board, self.targets = (
            painted.drawing,
            self._board_box(painted),
            _targets(self._spaces(painted)),
        )

    def data(self, frame_data: Callable[[Still], dict[str, str]], filled: Callable[[str], str]) -> dict[str, Any]:
        """For each of the solver's turns, what comes of each try; and for each rule that refuses one, its words."""
        choices = solution_tree(self._puzzle, self._replayed.steps)
        turns = [
            [
                self._try_data(attempt, choice, choice is choices[-1], frame_data)
                for attempt in choice.tries
                if all(point in self.targets for point in self._taps(attempt))
            ]
            for choice in choices
        ]
        otherwise = self._rule_of_turns()
        broken = sorted({otherwise, *(attempt["rule"] for tries in turns for attempt in tries if "rule" in attempt)})
        return {
            "turns": turns,
            "otherwise": otherwise,
            "reasons": {rule: filled(self._reason(rule)) for rule in broken},
        }

    def _rule_of_turns(self) -> str:
        """The rule that says what a turn may be, which refuses taps that make no move at all."""
        try:
            play(self._puzzle.game, self._puzzle.start, "")
        except Refused as refusal:
            return refusal.rule
        return ""

    def _try_data(
        self, attempt: Try, choice: Decision, last: bool, frame_data: Callable[[Still], dict[str, str]]
    ) -> Mapping[str, Any]:
        context, taps = self._notes.context, self._taps(attempt)
        data: dict[str, Any] = {"taps": taps, "verdict": attempt.verdict}
        if not (attempt.refusal and taps):  # such a try is never a button
            data["label"] = plain(context.rich(self._notes.narrator(self._replayed).label(choice.state, attempt.move)))
        if attempt.refusal:
            return data | {"rule": attempt.refusal.rule}
        if attempt.verdict == "right":
            verdict = "site-solved" if last else "site-right"
        else:
            verdict = f"site-{'refuted' if len(attempt.steps) > 1 else 'no'}-{self._puzzle.goal}"
        panel = panels_of(replace(self._replayed.answer(), start=choice.state, steps=attempt.steps), context)[-1]
        painted = self._paint(panel)
        note = Markup('<strong class="verdict">{}</strong>').format(plain(context.rich(context.word(verdict))))
        note += self._notes.steps(self._replayed, attempt.steps)
        shown = frame_data(Still(painted.drawing, describe_view(panel.view, context), note))
        return data | shown | {"board": self._board_box(painted)}

    def _reason(self, rule: str) -> Markup:
        """The rule, in the rulebook's own words."""
        topic = self._notes.rules.get(rule)
        paragraphs = [block for block in topic.blocks if isinstance(block, Paragraph)] if topic else []
        words = Markup(" ").join(self._notes.html(paragraph.spans) for paragraph in paragraphs)
        return self._notes.line("", [rule]) + Markup('<span class="quoted">{}</span>').format(words)

    def _paint(self, panel: FigurePanel) -> Painted:
        """A reply may fall outside the crop. It is then told but not marked."""
        room = Frame(PANEL_WIDTH, self._replayed.crop, self._replayed.source.spec.coordinates)
        return paint_view(panel.view, panel.marks, self._notes.context, room)

    def _taps(self, attempt: Try) -> list[str]:
        return list(self._puzzle.game.move_notation.parse(attempt.move).named("place"))

    def _spaces(self, painted: Painted) -> dict[str, Spot]:
        names = self._puzzle.game.move_notation.places.values()
        return {place: painted.spots[place] for place in names if place in painted.spots}

    def _board_box(self, painted: Painted) -> list[float]:
        """Where the board lies in the picture. It shifts when, say, a tally appears beneath it."""
        return _percentages(_extent(self._spaces(painted)), painted.drawing.width, painted.drawing.height)


def _extent(spaces: Mapping[str, Spot]) -> Box:
    spots = spaces.values() or [Spot(0, 0, 1, 1)]
    left, top = min(spot.x - spot.width / 2 for spot in spots), min(spot.y - spot.height / 2 for spot in spots)
    right, bottom = max(spot.x + spot.width / 2 for spot in spots), max(spot.y + spot.height / 2 for spot in spots)
    return left, top, right - left, bottom - top


def _percentages(box: Box, width: float, height: float) -> list[float]:
    return [round(100 * length / whole, 1) for length, whole in zip(box, (width, height) * 2, strict=True)]


def _targets(spaces: Mapping[str, Spot]) -> dict[str, list[float]]:
    """Each point's centre and size, within the board's box."""
    left, top, width, height = _extent(spaces)
    return {
        place: _percentages((spot.x - left, spot.y - top, spot.width, spot.height), width, height)
        for place, spot in spaces.items()
    }
