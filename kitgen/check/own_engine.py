"""An engine that a game's folder brings as Python."""

import copyreg
from abc import ABCMeta
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, cast

import msgspec

from kitgen.check.own_code import blamed_on, guarded, own_module, require_permission
from kitgen.engine.boards import Board
from kitgen.engine.game import AnyGame, Game, Impossible, Refused
from kitgen.problems import Problem, SourceError, Where
from kitgen.source.boards import read_board
from kitgen.source.data import Data
from kitgen.source.files import file_error


class _OwnEngine(ABCMeta):
    """The type of a loaded engine, which another process cannot import and so loads again."""

    origin: tuple[Path, Path, Data | None]  # what `_load` was given


def own_engine(folder: Path, file: Path, board: Data | None) -> type[AnyGame]:
    """The class `GAME` of a Python file, with the `board` of game.yaml if there is one.

    Raises `Fault` without permission, and `SourceError` if the file fails.
    """
    require_permission(f"the engine {file.name}")
    return _load(folder, file, board)


def is_own(kind: type[AnyGame]) -> bool:
    return isinstance(kind, _OwnEngine)


_LOADED: dict[tuple[str, str], type[AnyGame]] = {}


def _load(folder: Path, file: Path, board: Data | None) -> type[AnyGame]:
    module = own_module(folder, file)
    key = module.__name__, repr(board)
    if key not in _LOADED:
        _LOADED[key] = _guarded_engine(module, folder, file, board)
    return _LOADED[key]


def _guarded_engine(module: ModuleType, folder: Path, file: Path, board: Data | None) -> type[AnyGame]:
    written: Any = getattr(module, "GAME", None)
    if not (isinstance(written, type) and issubclass(written, Game)):
        raise file_error(file, "engine", "the file must set GAME to its subclass of kitgen.engine.game.Game")
    missing = [
        *sorted(written.__abstractmethods__),
        *(n for n in ("settings_type", "position_type") if not hasattr(written, n)),
    ]
    if missing:
        raise file_error(file, "engine", f"{written.__name__} must define {', '.join(missing)}")
    members: dict[str, Any] = {"origin": (folder, file, board)}
    if board:
        if hasattr(written, "board"):
            raise board.error("key", f"{written.__name__} has a `board` too; write the board in one place")

        def written_board(game: AnyGame) -> Board:
            return read_board(board, msgspec.to_builtins(game.settings))

        members["board"] = cached_property(written_board)
    for name in vars(Game):
        member = getattr(written, name, None)
        if member is Game.read_move:  # it runs none of the user's code, and bots call it at every move
            continue
        if isinstance(member, property) and member.fget:
            members[name] = property(guarded(member.fget, folder, file))
        elif callable(vars(Game)[name]) and callable(member) and (name == "__init__" or not name.startswith("_")):
            members[name] = guarded(member, folder, file)
    return cast(type[AnyGame], _OwnEngine(written.__name__, (written,), members))


def _to_load_again(kind: _OwnEngine) -> Any:
    return _load, kind.origin


copyreg.pickle(_OwnEngine, _to_load_again)


@cache
def conformance_problems(kind: Any, settings: tuple[tuple[str, Any], ...]) -> list[Problem]:
    """What the conformance suite finds in a user's engine. The bundled ones pass it in kitgen's own tests."""
    from kitgen.check.conformance import Nonconforming, conform
    from kitgen.engine.setup import variants

    folder, file, _ = kind.origin
    try:
        with blamed_on(folder, file):
            for game in variants(kind, dict(settings)):
                try:
                    conform(game, games=2)
                except (Nonconforming, Refused, Impossible) as fault:
                    return [Problem(Where(str(file), 1), "conformance", f"in the edition '{game.edition}', {fault}")]
    except SourceError as error:
        return error.problems
    return []
