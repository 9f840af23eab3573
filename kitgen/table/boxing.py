"""From a checked game to its box."""

import re
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from kitgen.check.engines import Engine, engine_of
from kitgen.check.figure import Replayed
from kitgen.check.game import CheckedGame
from kitgen.compose.kit import context_of
from kitgen.compose.rulebook import FIGURE_ROOM
from kitgen.engine.game import Actor, AnyGame
from kitgen.engine.replay import random_game
from kitgen.explore.case import plain_data, written
from kitgen.explore.setups import departures
from kitgen.source.files import read_text
from kitgen.source.prose import without_notes
from kitgen.table.box import Booklet, FigureStart, GameBox
from kitgen.table.rules import rules_of

_SAMPLED = 200  # moves


def has_table(game: CheckedGame) -> bool:
    """A game in which the players report what happened, to a balloon or a marble, is played away from any screen."""
    return game.engine is not None and _is_played_by_choices(game.engine.game())


@lru_cache(maxsize=32)  # `kitgen serve` asks after every save
def _is_played_by_choices(game: AnyGame) -> bool:
    steps = islice(random_game(game, Random(0)), _SAMPLED)
    actors = {step.game.turn(step.before).actor for step in steps}
    return Actor.PLAYER in actors and Actor.REPORT not in actors


def box_of(game: CheckedGame) -> GameBox:
    """For a game that has a table. Raises `SourceError` or `Fault`."""
    source = game.source
    engine = engine_of(source.info, source.data)
    assert engine and game.engine
    booklets = {}
    for language, blocks in game.prose.items():
        context = context_of(source, language, game.engine.game().seats)
        booklets[language] = Booklet(context, rules_of(blocks, context), without_notes(source.prose[language][1]))
    changed = {key: value for key, value in game.engine.settings.items() if engine.settings.get(key) != value}
    engine, changed = engine._replace(settings=plain_data(engine.settings)), plain_data(changed)
    scenes = {name: _scene(replayed, engine) for name, replayed in game.replays.items()}
    return GameBox(source.slug, engine, changed, game.values, booklets, scenes, FIGURE_ROOM, _figure_indent(game))


def _scene(replayed: Replayed, engine: Engine) -> FigureStart:
    game, spec = replayed.game, replayed.source.spec
    steps = (*replayed.setup, *replayed.steps)
    position = None if spec.position is None else written(game, steps[0].before if steps else replayed.start)
    moves = tuple(step.move for step in steps)
    return FigureStart(game.edition, departures(engine, game), position, moves, len(replayed.setup), bool(spec.puzzle))


def _figure_indent(game: CheckedGame) -> str:
    figures = game.source.figures
    text = read_text(Path(figures[0].data.where.file)) if figures else ""
    entry = re.search(r"^( *)- ", text, re.MULTILINE)
    return entry[1] if entry else "  "
