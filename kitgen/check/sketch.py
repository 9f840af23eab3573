"""The figures of a game with no engine: their pieces, counts and references are checked, and their rules are not."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import msgspec

from kitgen.check.engines import Engine
from kitgen.check.figure import Replayed, replay_figure, rules_claimed
from kitgen.check.free_table import FreeTable, Sketch, board_for
from kitgen.engine.boards import Board
from kitgen.engine.game import Impossible, Refused
from kitgen.problems import suggestion
from kitgen.source.boards import read_board
from kitgen.source.content import FigureSource
from kitgen.source.data import Data
from kitgen.source.formats import GameFile
from kitgen.source.pieces import PieceKind
from kitgen.source.typed import convert


def sketch_figure(
    source: FigureSource, info: GameFile, board: Board | None, pieces: Mapping[str, PieceKind], rules: Collection[str]
) -> Replayed:
    """`rules` are those of the prose. Raises `SourceError`."""
    spec, data = source
    for key in ("edition", "set", "overlay", "viewer", "puzzle"):
        if data.has(key):
            raise data.at(key).error("engine", f"`{key}` needs an engine, and this game names none")
    if spec.position is None:
        raise data.error("key", "`position` is missing; with no engine, nothing else says what to draw")
    for rule in rules_claimed(source):
        if rule not in rules:
            place = data.at("shows" if rule in spec.shows else "refused")
            raise place.error("reference", f"the rulebook has no rule '{rule}'{suggestion(rule, rules)}")
    unjudged = FigureSource(msgspec.structs.replace(spec, shows=(), refused=None), data)
    replayed = replay_figure(
        unjudged,
        Engine(_table(data.at("position"), board, info), {"pieces": msgspec.to_builtins(pieces)}),
        bare=True,
    )
    if spec.refused is None:
        return replace(replayed, source=source)
    try:
        replayed.game.apply(replayed.end, replayed.game.spell(spec.refused.move))
    except Refused as refusal:
        raise data.at("refused").error("illegal-move", f"'{spec.refused.move}' cannot be drawn: {refusal}") from None
    return replace(replayed, source=source, refusal=Refused(spec.refused.rule, ""))


def _table(position: Data, board: Board | None, info: GameFile) -> type[FreeTable]:
    """The table with the board that this position stands on."""
    if position.has("layout"):
        board = read_board(position.at("layout"), info.settings)
    try:
        return type("Table", (FreeTable,), {"board": board_for(convert(position, Sketch), board)})
    except Impossible as error:
        raise position.error("impossible", error.message) from None
