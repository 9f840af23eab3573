"""All that a table needs of one game, with no file left to read."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.check.engines import Engine
from kitgen.paint.context import Context
from kitgen.spans import Spans


class Rule(NamedTuple):
    number: str
    name: str
    paragraphs: tuple[Spans, ...]


class Booklet(NamedTuple):
    """A game's words in one language."""

    context: Context
    rules: Mapping[str, Rule]  # as they read with the settings of `GameBox.values`
    prose: str  # their source, for other settings


class FigureStart(NamedTuple):
    """A rulebook's figure, as a game that can go on."""

    edition: str
    settings: dict[str, Any]
    position: dict[str, Any] | None
    moves: tuple[str, ...]
    first: int  # how many of them are played before its first picture
    is_puzzle: bool


class GameBox(NamedTuple):
    slug: str
    engine: Engine  # with the settings of the sources, from which a figure's `set` departs
    settings: dict[str, Any]  # those that `--set` changed
    values: dict[str, Any]  # that the rulebook quotes
    booklets: Mapping[str, Booklet]  # by language
    scenes: Mapping[str, FigureStart]  # by the figure's ID
    figure_room: tuple[float, float]
    figure_indent: str  # of the entries in figures.yaml
