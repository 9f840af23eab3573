"""What can be taken away from the table: a figure of the latest moves, and the whole record."""

import shlex
import textwrap
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec

from kitgen.check.figure import MAX_NUMBERED_MOVES
from kitgen.compose.figures import describe_figure, figure_picture
from kitgen.draw.shapes import Drawing, Paint, Rect
from kitgen.engine.game import AnyGame
from kitgen.engine.replay import Step
from kitgen.explore.case import Case, Trial, tried, written
from kitgen.explore.entries import Entries, FigureEntry
from kitgen.explore.fitting import Fitter, dumped
from kitgen.problems import Fault
from kitgen.table.box import GameBox
from kitgen.table.messages import Export
from kitgen.table.pictures import svg_of
from kitgen.table.sitting import Sitting

_MARGIN = 4.0


def figure(box: GameBox, sitting: Sitting, count: int, refused: str | None, language: str) -> Export:
    """An entry for figures.yaml, and its picture. Raises `Fault` or `SourceError` if it would not pass the check."""
    trial = _trial(sitting, min(count, MAX_NUMBERED_MOVES), refused)
    name = "play-" + sha256(repr((sitting.course.opening, trial.case[1:])).encode()).hexdigest()[:6]
    contexts = [booklet.context for booklet in box.booklets.values()]

    def rule_name(rule: str, language: str) -> str:
        rules = box.booklets[language].rules
        return rules[rule].name if rule in rules else rule

    entries, written_rules = Entries(box.engine, contexts), box.booklets[language].rules
    acted = [rule for step in trial.steps[-MAX_NUMBERED_MOVES:] for rule in step.rules if rule in written_rules]
    # A figure goes under the last rule that it names.
    rules = [*reversed(dict.fromkeys(reversed(acted))), *([trial.refusal] if trial.refusal else [])]
    entry: FigureEntry
    if rules:
        entry = entries.example(name, trial, rules, rule_name)
    else:
        entry = entries.position(name, trial, next(rule for rule in written_rules if rule in sitting.game.rules))
    entry, replayed = Fitter(box.engine, contexts, rule_name, box.figure_room).fitted(entry)
    context = box.booklets[language].context
    picture = figure_picture(replayed, context, *box.figure_room)
    width, height = picture.width + 2 * _MARGIN, picture.height + 2 * _MARGIN
    plated = Drawing(width, height, (Rect(0, 0, width, height, Paint("plate"), 1.5), picture.at(_MARGIN, _MARGIN)))
    svg = svg_of(plated, context.theme, name, describe_figure(replayed, context))
    return Export(f"{box.slug}-{name}", textwrap.indent(dumped([entry]), box.figure_indent), svg)


def _trial(sitting: Sitting, count: int, refused: str | None) -> Trial:
    """From the position before the last few moves or, if they depend on more than it holds, from further back."""
    game, course = sitting.game, sitting.course
    steps = course.steps
    for first in range(max(0, len(steps) - count), -1, -1):
        shown = steps[first:]
        position = written(game, shown[0].before if shown else course.state) if first else sitting.match.position
        trial = tried(Case(game, position, tuple(step.move for step in shown), refused))
        if trial and _upshot(game, trial.steps, trial.end) == _upshot(game, shown, course.state):
            return trial
    raise Fault("not-refused", f"'{(refused or '')[:60]}' is no move that a rule refuses here")


def _upshot(game: AnyGame, steps: Sequence[Step], end: Any) -> object:
    return [step.rules for step in steps], written(game, end), game.result(end)


def record(box: GameBox, sitting: Sitting) -> Export:
    """The command that replays the game."""
    match, options = sitting.match, ["--edition", sitting.match.edition]
    for key, value in match.settings.items():
        options += ["--set", f"{key}={value if isinstance(value, str) else msgspec.json.encode(value).decode()}"]
    before = ""
    if match.position is not None:
        before = f"printf %s {shlex.quote(msgspec.json.encode(match.position).decode())} > position.json\n"
        options += ["--from", "position.json"]
    return Export(box.slug, before + shlex.join(["kitgen", "referee", box.slug, *options, "--", *sitting.course.moves]))
