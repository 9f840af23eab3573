"""From a game's sources to its engine, and from written positions to states."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from kitgen.check.own_engine import own_engine
from kitgen.engine.boards import Board
from kitgen.engine.boards.names import split_rows
from kitgen.engine.game import AnyGame, Impossible, Result
from kitgen.engine.replay import state_line
from kitgen.engine.setup import set_up
from kitgen.games import engine_named
from kitgen.problems import Fault, SourceError, Where, located
from kitgen.resources import CONTENT
from kitgen.source.content import Collection, read_collection, read_game_file
from kitgen.source.data import Data
from kitgen.source.files import file_error, named_file
from kitgen.source.formats import GameFile
from kitgen.source.typed import NOTHING, convert, folded

#: What a state line holds beyond a position and the game's facts.
_STATE_KEYS = ("move", "turn", "actor", "legal", "rules", "result")
_MOST_GAMES_KEPT = 100
_games: dict[Hashable, AnyGame] = {}


class Engine(NamedTuple):
    """An engine with the settings that a game's sources give it."""

    kind: type[AnyGame]
    settings: Mapping[str, Any]

    def players(self) -> str:
        """How many can play, as in `2` or `2-4`."""
        fewest, most = self.kind.player_range
        return str(fewest) if fewest == most else f"{fewest}-{most}"

    def typed(self, settings: Data) -> dict[str, Any]:
        """Settings as written, with their types. Raises `SourceError`."""
        values = convert(settings, self.kind.settings_type)
        return {key: getattr(values, key) for key in settings.plain()}

    def game(self, edition: str | None = None, settings: Mapping[str, Any] | None = None) -> AnyGame:
        """Figures with the same settings share one, and the moves that it has read. Raises `Fault`."""
        settings = {**self.settings, **(settings or {})}
        key = self.kind, edition, repr(settings)  # a setting may be a list
        if key not in _games:
            if len(_games) > _MOST_GAMES_KEPT:
                _games.clear()
            _games[key] = set_up(self.kind, edition and folded(edition), settings)
        return _games[key]

    def start(self, edition: str | None, settings: Mapping[str, Any], position: Data | None) -> tuple[AnyGame, Any]:
        """A game and its first state. A position's board sets the size. Raises `Fault` or `SourceError`."""
        if position is None:
            game = self.game(edition, settings)
            return game, game.start()
        if position.has("board") and "size" in self.kind.settings_type.__struct_fields__:
            rows = convert(position.at("board"), str | list[str])  # type: ignore[arg-type]
            size = Data(str(self._size_with(len(split_rows(rows)), settings)), position.at("board").where)
            try:
                settings = {**settings, **self.typed(Data({"size": size}, size.where))}
                self.game(None, settings)
            except (Fault, SourceError) as error:
                cause = error.problems[0].message if isinstance(error, SourceError) else error.message
                raise size.error("impossible", f"the board has {len(split_rows(rows))} rows: {cause}") from None
        game = self.game(edition, settings)
        try:
            return game, _load(game, position)
        except Impossible as error:
            raise position.error("impossible", error.message, error.rule) from None

    def _size_with(self, rows: int, settings: Mapping[str, Any]) -> Any:
        """The size of the board that has so many rows. A hexagon's is the length of its side."""
        game = self.game(None, settings)
        if not (board := own_board(game)):
            return rows
        if len(board.rows) == rows:
            return game.settings.size
        return (rows + 1) // 2 if len(board.sides) == 6 else rows


def engine_of(info: GameFile, data: Data) -> Engine | None:
    """The engine that a `game.yaml` names, if any. Raises `SourceError`."""
    if not info.engine:
        return None
    with located(data.at("engine").where):
        if info.engine.lower().endswith(".py"):
            folder, board = Path(data.where.file).parent, data.at("board") if info.board else None
            engine = Engine(own_engine(folder, named_file(folder, info.engine), board), {})
        elif info.board:
            raise data.at("board").error("key", "a bundled engine has its own board, so it cannot be given one")
        else:
            engine = Engine(engine_named(folded(info.engine)), {})
    if info.pieces and not any(folded(str(part.get("kind"))) == "pieces" for part in info.parts):
        raise data.at("pieces").error("key", "the engine knows the pieces, and no part of kind `pieces` prints these")
    if info.settings:
        engine = engine._replace(settings=engine.typed(data.at("settings")))
    with located(data.at("settings").where):
        own_board(engine.game())
    return engine


def own_board(game: AnyGame) -> Board | None:
    """The board that a user's engine has, by its own code or from game.yaml."""
    board = getattr(game, "board", None)
    return board if isinstance(board, Board) else None


def engine_for(collection: Collection, name: str) -> Engine:
    """The engine of a game in the collection, or else the bundled game or engine of that name. Raises `SourceError`."""
    if folded(name) not in map(folded, collection.games):
        bundled = read_collection(CONTENT)
        if folded(name) in bundled.games:
            return engine_for(bundled, name)
        with suppress(Fault):  # the collection's message suggests the nearest game
            return Engine(engine_named(folded(name)), {})
    slug = collection.chosen([name])[0]
    engine = engine_of(*read_game_file(collection, slug))
    if engine is None:
        raise file_error(
            collection.games[slug] / "game.yaml", "engine", f"{slug} names no engine, so it cannot be played"
        )
    return engine


def command_settings(settings: Mapping[str, str], place: str = "--set") -> Data:
    """The values of `--set`, as if a file held them."""
    where = Where(place)
    return Data({key: Data(value, where) for key, value in settings.items()}, where)


def settings_of(game: AnyGame) -> dict[str, Any]:
    return dict(msgspec.to_builtins(game.settings))


@lru_cache(maxsize=_MOST_GAMES_KEPT)
def _derived_keys(game: AnyGame) -> set[str]:
    """Those that a state line has, and a position has not."""
    return {*_STATE_KEYS, *state_line(game, game.start(), legal=False)} - set(game.position_type.__struct_fields__)


def _load(game: AnyGame, position: Data) -> Any:
    """Load a position, or a state line that is fed back. Raises `Impossible` or `SourceError`."""
    if not isinstance(position.value, dict):
        raise position.error("value", "a position is keys with values, such as `board:` and `turn:`")
    fields = game.position_type.__struct_fields__
    derived = _derived_keys(game)
    written = {key: value for key, value in position.value.items() if key not in derived}
    if "turn" in written and isinstance(written["turn"].value, str):
        written["turn"] = written["turn"].rewritten(folded)
    if not (isinstance(position.at("result").value, dict) and position.has("result")):
        return game.load(convert(Data(written, position.where), game.position_type))
    # A finished game's line has no turn, so take whichever player's turn ends the game in the same way.
    winner = folded(str(position.at("result", "winner").value))
    for seat in game.seats:
        turn = {"turn": Data(seat, position.where)} if "turn" in fields else {}
        state = game.load(convert(Data(written | turn, position.where), game.position_type))
        result = state_line(game, state, legal=False)["result"]
        if result and (result["winner"] == winner if result["winner"] else winner in NOTHING):
            return state
    # It ended by something that the position does not hold, such as a repetition. `referee` lists that rule last.
    used = convert(position.at("rules"), list[str]) if position.has("rules") else []
    if used and used[-1] not in game.rules:
        raise position.at("rules").error("position", f"this game has no rule '{used[-1]}'")
    if used and "result" in getattr(state, "_fields", ()) and not position.at("result").has("winners"):
        return state._replace(result=Result(() if winner in NOTHING else (game.seat_named(winner),), used[-1]))
    raise position.at("result").error(
        "position",
        "this game is over, and the position does not say why; keep the line's `rules`, or use an earlier line",
    )
