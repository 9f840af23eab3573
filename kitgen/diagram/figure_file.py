"""Drawing a figure file: one figure or a list of them, and the game that they belong to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import msgspec

from kitgen.check.captions.figure import read_captions
from kitgen.check.captions.reading import Wording
from kitgen.check.engines import command_settings, engine_for
from kitgen.check.figure import Replayed, check_crop, replay_figure
from kitgen.compose.figures import describe_figure, figure_picture
from kitgen.compose.kit import context_of
from kitgen.diagram.output import Diagram, Framing, captioned, stacked
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.paint.symbols import Symbols
from kitgen.problems import Problem, SourceError, Where, collected, suggestion
from kitgen.resources import CONTENT
from kitgen.source.content import Collection, FigureSource, GameSource, check_format, read_collection, read_game
from kitgen.source.data import Data
from kitgen.source.formats import Figure, FiguresFile
from kitgen.source.typed import convert, folded
from kitgen.source.words import words_in
from kitgen.spans import plain

_ROOM = 180.0, 400.0


class Selection(NamedTuple):
    """What the command line picks from a file, or puts in place of what the file says."""

    game: str = ""
    figure: str = ""
    position: int | None = None  # of the figure in the file, from 1
    edition: str | None = None
    settings: Mapping[str, str] = {}
    moves: tuple[int, int] | None = None


def draw_figure_file(
    data: Data,
    collection: Collection,
    language: str = "en",
    framing: Framing | None = None,
    choice: Selection | None = None,
) -> Diagram:
    """The file's figures one under another, or just the chosen one. Raises `SourceError`."""
    framing, choice = framing or Framing(), choice or Selection()
    entries = [_overridden(entry, choice) for entry in _entries(data, choice)]
    if not (choice.game or data.has("game")):
        raise data.error("key", "the file must name its game, as in `game: go`, or the command must, with --game")
    game = folded(choice.game or convert(data.at("game"), str))
    try:
        engine = engine_for(collection, game)
    except SourceError as error:
        raise SourceError(
            *(p._replace(where=data.at("game").where) if p.code == "game" else p for p in error.problems)
        ) from None
    context, theme = look_of(source_of(collection, game), language, engine.game().seats)
    problems: list[Problem] = []
    diagrams = []
    for entry in entries:
        with collected(problems, entry.where):
            figure = convert(entry, Figure)
            if figure.equipment:
                raise entry.error("figure", "an equipment drawing needs its game's parts; `kitgen build` writes it")
            replayed = replay_figure(FigureSource(figure, entry), engine, bare=True)
            diagrams.append(_draw(replayed, framing, choice.moves, context))
    if problems:
        raise SourceError(*problems)
    description = " ".join(diagram.description for diagram in diagrams)
    return Diagram(
        stacked([diagram.drawing for diagram in diagrams], 6), diagrams[0].title, description, language, theme
    )


def _entries(data: Data, choice: Selection) -> list[Data]:
    check_format(data)
    if not isinstance(data.value, dict):
        raise data.error("value", "a figure file is keys with values, starting with `game:`")
    rest = {key: value for key, value in data.value.items() if key not in ("game", "format")}
    if "figures" not in rest:
        return [Data({"id": Data("figure", data.where), **rest}, data.where)]
    convert(Data({"format": Data("1", data.where), **rest}, data.where), FiguresFile)
    entries = rest["figures"].value
    if not entries or not isinstance(entries, list):
        raise rest["figures"].error("empty", "there are no figures here")
    ids = [str(entry.at("id").value) for entry in entries]
    if choice.figure and choice.figure not in ids:
        raise rest["figures"].error(
            "reference", f"there is no figure '{choice.figure}'{suggestion(choice.figure, ids)}"
        )
    number = ids.index(choice.figure) + 1 if choice.figure else choice.position
    if number and number > len(entries):
        raise rest["figures"].error("reference", f"there is no figure {number}; the file has {len(entries)}")
    return [entries[number - 1]] if number else entries


def _overridden(entry: Data, choice: Selection) -> Data:
    assert isinstance(entry.value, dict)
    keys = dict(entry.value)
    if choice.edition:
        keys["edition"] = Data(choice.edition, Where("--edition"))
    given, own = command_settings(choice.settings), keys.get("set", Data({}, entry.where))
    if given.value and isinstance(given.value, dict) and isinstance(own.value, dict):
        keys["set"] = Data(own.value | given.value, own.where)
    return Data(keys, entry.where)


def source_of(collection: Collection, game: str) -> GameSource | None:
    """The user's game of that name, or else the bundled one. Faults in its prose and figures are left to the check."""
    for games in (collection, read_collection(CONTENT)):
        if folded(game) in map(folded, games.games):
            return read_game(games, games.chosen([game])[0], [])
    return None


def look_of(source: GameSource | None, language: str, seats: tuple[str, ...]) -> tuple[Context, Theme]:
    """A game's words, art and colour, or plain ones for an engine that has no sources."""
    if source:
        context = context_of(source, language, seats)
        return context, context.theme
    return Context(language, words_in(language), Symbols({}), seats), Theme()


def _draw(replayed: Replayed, framing: Framing, moves: tuple[int, int] | None, context: Context) -> Diagram:
    spec, data = replayed.source
    captions = read_captions(replayed.source, replayed, [Wording(context.language, context.words)], {})
    caption = context.rich(captions.caption[context.language])
    if framing.coordinates is not None:
        spec = msgspec.structs.replace(spec, coordinates=framing.coordinates)
    if moves:
        first, last = (max(0, number - spec.first_number + offset) for offset, number in enumerate(moves))
        if first and first >= len(replayed.steps):
            raise data.at("moves").error("range", f"the figure has no move {moves[0]}")
        refused = spec.refused if last >= len(replayed.steps) else None
        spec = msgspec.structs.replace(spec, first_number=spec.first_number + first, refused=refused, puzzle=None)
        start = replayed.steps[first].before if first else replayed.start
        replayed = replace(replayed, start=start, steps=replayed.steps[first:last])
    if framing.crop:
        check_crop(framing.crop, replayed.game.view(replayed.start, None))
    replayed = replace(replayed, source=FigureSource(spec, data), crop=framing.crop or replayed.crop).question()
    texts = [caption] if caption and framing.caption else []
    picture = captioned(figure_picture(replayed, context, *_ROOM), texts, context)
    return Diagram(picture, plain(caption), describe_figure(replayed, context), context.language)
