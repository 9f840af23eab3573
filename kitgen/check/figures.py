"""Checking all of a game's figures: each one's replay, its words, its crop and its place in the rulebook."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kitgen.check.captions.figure import Captions, read_captions
from kitgen.check.captions.reading import Wording
from kitgen.check.crop import crop_problems
from kitgen.check.engines import Engine, settings_of
from kitgen.check.figure import Replayed, replay_figure
from kitgen.check.placing import figure_lines, placing_problems
from kitgen.check.prose import rules_in
from kitgen.problems import Problem, SourceError, collected
from kitgen.source.content import FigureSource, GameSource
from kitgen.source.tree import Block
from kitgen.source.words import texts_in, words_in
from kitgen.spans import plain


class CheckedFigure(NamedTuple):
    replayed: Replayed | None  # an equipment drawing has none
    captions: Captions
    #: For a figure that follows `--set`: the figure as written, in case this one cannot be drawn in its room.
    written: "CheckedFigure | None" = None


#: Reads a figure's captions against one replay of it. Raises `SourceError`.
Captioner = Callable[[Replayed], CheckedFigure]


def check_figures(
    source: GameSource,
    prose: Mapping[str, Sequence[Block]],
    values: Mapping[str, Any],
    enforced: Collection[str],
    replay: Callable[[FigureSource, Captioner], CheckedFigure],
    problems: list[Problem],
) -> dict[str, CheckedFigure]:
    """The figures that hold, by ID. The faults of the others are added to `problems`."""
    wordings = [
        Wording(
            language,
            words_in(language, source.collection.info.words, source.info.words),
            {plain(rule.name) for rule in rules_in(blocks).values()},
        )
        for language, blocks in prose.items()
    ]
    under: dict[str, list[str]] = {}
    for rule, topic in rules_in(next(iter(prose.values()), ())).items():
        for name in (name for line in figure_lines(topic) for name in line.arguments):
            under.setdefault(name, []).append(rule)

    def captioned(figure: FigureSource, replayed: Replayed | None) -> CheckedFigure:
        spec, data = figure
        for language in prose:
            if not texts_in(language, {"caption": spec.caption}).get("caption"):
                raise data.at("caption").error("language", f"the figure has no '{language}' caption")
        return CheckedFigure(replayed, read_captions(figure, replayed, wordings, values, strict=source.strict_captions))

    replays: dict[str, Replayed] = {}  # also of figures whose words are at fault

    def framed(figure: FigureSource, replayed: Replayed) -> CheckedFigure:
        replays[figure.spec.id] = replayed
        faults = list(crop_problems(replayed, under.get(figure.spec.id, ())))
        with collected(faults):
            checked = captioned(figure, replayed)
        if faults:
            raise SourceError(*faults)
        return checked

    checked = {}
    for figure in source.figures:
        with collected(problems):
            equipment = figure.spec.equipment
            checked[figure.spec.id] = captioned(figure, None) if equipment else replay(figure, partial(framed, figure))
    for blocks in prose.values():
        problems.extend(placing_problems(blocks, replays, enforced))
    return checked


def replay_on(authored: Engine, wanted: Engine, figure: FigureSource, caption: Captioner) -> CheckedFigure:
    """The figure under `--set` if it still holds, or else as written. Either says how it differs from the book."""
    replayed = replay_figure(figure, authored)

    def told(replayed: Replayed, keys: Sequence[str]) -> CheckedFigure:
        if not keys:
            return caption(replayed)
        used, book = settings_of(replayed.game), settings_of(wanted.game(figure.spec.edition))
        return caption(replace(replayed, departures={key: used[key] for key in keys if used[key] != book[key]}))

    overridden = [key for key in wanted.settings if wanted.settings[key] != authored.settings.get(key)]
    written = told(replayed, [*figure.spec.set, *overridden])
    if not overridden:
        return written
    try:
        return told(replay_figure(figure, wanted), list(figure.spec.set))._replace(written=written)
    except SourceError:
        return written
