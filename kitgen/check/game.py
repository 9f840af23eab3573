"""Checking one whole game."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

from kitgen.check.engines import Engine, command_settings, engine_of, own_board, settings_of
from kitgen.check.figure import Replayed, rules_claimed
from kitgen.check.figures import Captioner, CheckedFigure, check_figures, replay_on
from kitgen.check.move_words import move_word_problems
from kitgen.check.own_engine import conformance_problems, is_own
from kitgen.check.prose import (
    engine_problems,
    language_problems,
    placed_figures,
    rules_in,
    titles_of,
    with_figures_under_rules,
)
from kitgen.check.references import reference_problems
from kitgen.check.switches import Switches, switched_rules
from kitgen.engine.boards import Board
from kitgen.engine.setup import rule_editions
from kitgen.problems import Problem, SourceError, Where, located, suggestion
from kitgen.source.boards import read_board
from kitgen.source.content import Collection, FigureSource, GameSource, read_game
from kitgen.source.data import Data
from kitgen.source.pieces import PieceKind, check_pieces
from kitgen.source.prose import parse_prose
from kitgen.source.tree import Block
from kitgen.source.typed import convert, folded
from kitgen.source.values import fill_paths

_MOST_PROBLEMS = 100  # of one kind in one file, as the search for each suggestion is slow


@dataclass(frozen=True)
class CheckedGame:
    source: GameSource
    engine: Engine | None
    values: dict[str, Any]  # the settings, which prose and parts can quote
    prose: dict[str, tuple[Block, ...]]
    enforced: dict[str, list[str]]  # each engine rule, with the editions that have it
    figures: dict[str, CheckedFigure]
    switches: Switches | None
    board: Board | None = None  # the game's own
    pieces: dict[str, PieceKind] = field(default_factory=dict)  # those of game.yaml

    @cached_property
    def replays(self) -> dict[str, Replayed]:
        return {name: figure.replayed for name, figure in self.figures.items() if figure.replayed}

    def counts(self) -> dict[str, int]:
        rules = rules_in(next(iter(self.prose.values()), ())).values()
        equipment = sum(figure.spec.equipment is not None for figure in self.source.figures)
        return {
            "rules": len(self.enforced),
            "conduct_rules": sum("conduct" in rule.flags for rule in rules),
            "checked_figures": len(self.replays) if self.engine else 0,
            "unchecked_figures": 0 if self.engine else len(self.source.figures) - equipment,
            "equipment_drawings": equipment,
            "unchecked_facts": sum(len(figure.captions.unchecked) for figure in self.figures.values()),
        }


def check_game(
    collection: Collection, slug: str, problems: list[Problem], overrides: Mapping[str, str] | None = None
) -> CheckedGame:
    """Check all that can be checked, adding faults to `problems`. `overrides` for settings it lacks are ignored.

    Raises `SourceError` if the game's own file or engine is too broken to go on.
    """
    source = read_game(collection, slug, problems)
    authored = engine = engine_of(source.info, source.data)
    values: dict[str, Any] = {key: _guess_type(text) for key, text in source.info.settings.items()}
    enforced: dict[str, list[str]] = {}
    if engine:
        own = {
            key: text for key, text in (overrides or {}).items() if key in engine.kind.settings_type.__struct_fields__
        }
        engine = engine._replace(
            settings={**engine.settings, **engine.typed(command_settings(own, f"--set, for {slug}"))}
        )
        with located(Where("--set") if own else source.data.at("settings").where):
            by_edition = {edition: settings_of(engine.game(edition)) for edition in engine.kind.editions}
            values = {"editions": by_edition, **settings_of(engine.game())}
            # A game's own settings can switch rules off for good. Overrides cannot, as the prose stays the same.
            enforced = rule_editions(engine.kind, authored.settings if authored else {})
    else:
        values |= {key: _guess_type(text) for key, text in (overrides or {}).items() if key in values}
    if engine:
        board = own_board(engine.game())
    else:
        board = read_board(source.data.at("board"), values) if source.info.board else None
    pieces = _pieces(source.data.at("pieces"), values) if source.info.pieces else {}
    prose = _prose(source, values, problems)
    for language, blocks in prose.items():
        file = source.prose[language][0]
        editions = engine.kind.editions if engine else ()
        problems.extend(islice(engine_problems(file, blocks, enforced if engine else None, editions), _MOST_PROBLEMS))
        problems.extend(islice(reference_problems(source, file, blocks), _MOST_PROBLEMS))
    problems.extend(language_problems(source, prose))
    problems.extend(move_word_problems(source, engine.game().move_notation.forms if engine else {}))
    replay = (
        partial(replay_on, authored, engine) if authored and engine else partial(_sketch, source, board, pieces, prose)
    )
    figures = check_figures(source, prose, values, enforced, replay, problems)
    if authored and is_own(authored.kind):
        problems.extend(conformance_problems(authored.kind, tuple(authored.settings.items())))
    problems.extend(_figure_problems(source, prose, enforced))
    switches = switched_rules(authored, engine) if authored and engine else None
    return CheckedGame(source, engine, values, prose, enforced, figures, switches, board, pieces)


def in_edition(game: CheckedGame, edition: str) -> CheckedGame:
    """The game with its prose quoting that edition's settings. Raises `SourceError`."""
    values = game.values | game.values["editions"][edition] if game.engine and edition else game.values
    if values == game.values:
        return game
    problems: list[Problem] = []
    prose = _prose(game.source, values, problems)
    if problems:
        raise SourceError(*problems)
    return replace(game, values=values, prose=prose)


def _pieces(data: Data, values: Mapping[str, Any]) -> dict[str, PieceKind]:
    """Raises `SourceError`."""
    filled = data.rewritten(partial(fill_paths, values=values))
    pieces = convert(filled, dict[str, PieceKind])
    with located(data.where):
        check_pieces(pieces)
    return pieces


def _prose(source: GameSource, values: Mapping[str, Any], problems: list[Problem]) -> dict[str, tuple[Block, ...]]:
    return {
        language: with_figures_under_rules(
            parse_prose(*file, values, problems, titles_of(source), language), source.figures
        )
        for language, file in source.prose.items()
    }


def _guess_type(text: str) -> float | str:
    """With no engine to type a setting, it is a number if it is written as one."""
    try:
        number = float(folded(text))
        return number if math.isfinite(number) and f"{number:.10g}" == folded(text) else text
    except ValueError:
        return text


def _sketch(
    source: GameSource,
    board: Board | None,
    pieces: Mapping[str, PieceKind],
    prose: Mapping[str, tuple[Block, ...]],
    figure: FigureSource,
    caption: Captioner,
) -> CheckedFigure:
    from kitgen.check.sketch import sketch_figure

    return caption(sketch_figure(figure, source.info, board, pieces, rules_in(next(iter(prose.values()), ()))))


def _figure_problems(
    source: GameSource, prose: Mapping[str, tuple[Block, ...]], enforced: Mapping[str, list[str]]
) -> Iterator[Problem]:
    ids = Counter(figure.spec.id for figure in source.figures)
    first = next(iter(prose.values()), ())
    placed, written = dict(placed_figures(first)), rules_in(first)
    shown = set()
    for figure in source.figures:
        spec, data = figure
        if ids[spec.id] > 1:
            yield Problem(data.where, "duplicate", f"another figure has the ID '{spec.id}'")
        if spec.equipment:
            yield from _equipment_problems(data)
        elif spec.id in placed:
            shown.update(rules_claimed(figure))
    cover, covers = source.info.cover, [*ids, *source.art]
    if cover and "." not in cover and cover not in (*covers, *source.unreadable_figures):
        message = f"there is no figure or art file called '{cover}'{suggestion(cover, covers)}"
        yield Problem(source.data.at("cover").where, "reference", message)
    for rule in enforced:
        if rule not in shown and rule in written and not source.unreadable_figures:
            game = f"{source.slug} --run-code" if source.info.engine.lower().endswith(".py") else source.slug
            message = f"no checked figure shows this rule; `kitgen example {game} --rule {rule}` finds one"
            yield Problem(written[rule].where, "rule-unshown", message, rule)


def _equipment_problems(data: Data) -> Iterator[Problem]:
    for key in data.plain():
        if key not in ("id", "caption", "equipment", "sheet"):
            yield Problem(data.at(key).where, "key", f"an equipment drawing is not replayed, so it cannot have `{key}`")
