"""What a game's rulebook and components share in one language: its words, its colours and its parts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from kitgen.check.game import CheckedGame
from kitgen.check.own_parts import kind_for
from kitgen.compose.figures import figure_picture
from kitgen.compose.theme import theme_of
from kitgen.draw.shapes import Drawing
from kitgen.draw.theme import Ink, Theme
from kitgen.paint.board import BoardPainter
from kitgen.paint.context import Context
from kitgen.paint.piece_picture import piece_picture
from kitgen.paint.symbols import Symbols
from kitgen.parts.kinds import kind_named
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault, Problem, SourceError, Where, collected, located, suggestion
from kitgen.source.boards import read_board
from kitgen.source.content import GameSource
from kitgen.source.data import Data
from kitgen.source.formats import in_language
from kitgen.source.pieces import piece_of, seats_of
from kitgen.source.typed import convert, folded
from kitgen.source.values import fill_paths
from kitgen.source.words import texts_in, words_in


class Made(NamedTuple):
    """One entry of `parts:`, with what it prints."""

    spec: PartSpec
    where: Where
    parts: list[Part]


@dataclass(frozen=True)
class Kit:
    shop: Workshop
    theme: Theme
    made: list[Made]

    @property
    def context(self) -> Context:
        return self.shop.context


def context_of(source: GameSource, language: str, seats: tuple[str, ...], ink: Ink = "colour") -> Context:
    """Raises `SourceError`."""
    words = words_in(language, source.collection.info.words, source.info.words)
    info = source.info
    moves, secret_moves, events = (texts_in(language, texts) for texts in (info.moves, info.secret_moves, info.events))
    theme = theme_of(source)._replace(ink=ink)
    return Context(language, words, Symbols(source.art), seats, moves, secret_moves, events, theme)


def make_kit(game: CheckedGame, language: str, ink: Ink = "colour", bleed: float = 0) -> Kit:
    """Raises `SourceError`."""
    source, info = game.source, game.source.info
    context = context_of(source, language, game.engine.game().seats if game.engine else (), ink)
    with located(source.data.at("title").where):
        title = context.rich(in_language(info.title, language))
    with located(source.data.at("emblem").where):
        emblem = context.symbol(info.emblem) if info.emblem else None
    shop = Workshop(context, title, emblem, ink, partial(_figure, game, context), source.folder, bleed)
    shop = replace(shop, board=game.board, pieces=game.pieces)
    _try_pictures(game, context)
    return Kit(shop, context.theme, make_parts(source.data.at("parts"), game.values, shop))


def _try_pictures(game: CheckedGame, context: Context) -> None:
    """Paint the board and pieces of game.yaml, so that a fault is reported there, and not at each figure."""
    data, kinds = game.source.data, game.pieces
    problems: list[Problem] = []
    if game.board and data.has("board"):
        with collected(problems, data.at("board").where):
            BoardPainter(game.board, context).paint()
    for name, kind in kinds.items():
        if kind.shape or kind.art or kind.face or kind.colour:
            with collected(problems, data.at("pieces", name).where):
                piece_picture(piece_of(name, kind, seats_of(kinds)), context)
    if problems:
        raise SourceError(*problems)


def _figure(game: CheckedGame, context: Context, name: str, width: float) -> Drawing:
    if name not in game.replays:
        raise Fault("reference", f"there is no checked figure '{name}'{suggestion(name, game.replays)}")
    return figure_picture(game.replays[name], context, width)


def _with_count(made: Made) -> Made:
    """`{count}` in an entry's name is the number of pieces that it makes, which is known only afterwards."""
    name = made.spec.name
    if "{count}" not in str(name):
        return made
    count = str(sum(part.count for part in made.parts))

    def filled(text: str) -> str:
        return text.replace("{count}", count)

    name = filled(name) if isinstance(name, str) else {language: filled(text) for language, text in name.items()}
    parts = [replace(part, name=filled(part.name), set_name=filled(part.set_name)) for part in made.parts]
    return made._replace(spec=structs.replace(made.spec, name=name), parts=parts)


def make_parts(entries: Data, values: Mapping[str, Any], shop: Workshop) -> list[Made]:
    """The parts of a `parts:` list. Raises `SourceError`."""
    made: list[Made] = []
    problems: list[Problem] = []
    for entry in entries.value if isinstance(entries.value, list) else []:
        with collected(problems, entry.where):
            if not entry.has("kind"):
                raise entry.error("key", "`kind` is missing")
            kind = kind_for(folded(convert(entry.at("kind"), str)), shop.folder)
            spec = convert(entry.rewritten(partial(fill_paths, values=values)), kind)
            # Listed even if it fails, so that a later part which names it does not fail too.
            of_its_id = shop.made.setdefault(spec.id or spec.kind, [])
            if entry.has("layout") and kind is kind_named("board"):
                parts = spec.make(replace(shop, board=read_board(entry.at("layout"), values)))
            else:
                parts = spec.make(shop)
            made.append(_with_count(Made(spec, entry.where, parts)))
            of_its_id.extend(made[-1].parts)
    if problems:
        raise SourceError(*problems)
    return made
