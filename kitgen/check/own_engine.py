"""An engine that a game's folder brings as a Python file. It runs only when the user has said that it may."""

import copyreg
import sys
import traceback
from abc import ABCMeta
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from kitgen.engine.game import AnyGame, Game, Impossible, Refused
from kitgen.permission import is_code_permitted
from kitgen.problems import Fault, Problem, SourceError, Where
from kitgen.source.files import file_error, read_text


class _OwnEngine(ABCMeta):
    """The type of a loaded engine, which another process cannot import and so loads again."""

    origin: tuple[str, str]  # its file and its text


def own_engine(path: Path) -> type[AnyGame]:
    """The class `GAME` of a Python file. Raises `Fault` without permission, and `SourceError` if the file fails."""
    if not is_code_permitted():
        raise Fault("run-code", f"the engine {path.name} is a program; if you trust its author, pass --run-code")
    return _load(str(path), read_text(path))


def is_own(kind: type[AnyGame]) -> bool:
    return isinstance(kind, _OwnEngine)


@contextmanager
def _blamed_on(file: str) -> Iterator[None]:
    """Report a crash at the last line of the user's file that it passed through."""
    try:
        yield
    except (Refused, Impossible, SourceError):
        raise
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        line, cause = (
            (error.lineno, error.msg) if isinstance(error, SyntaxError) else (lines[-1] if lines else 0, error)
        )
        raise SourceError(Problem(Where(file, line or 0), "engine", f"{type(error).__name__}: {cause}")) from None


def _guarded(method: Callable[..., Any], file: str) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            result = method(*arguments, **keywords)
            return list(result) if isinstance(result, Iterator) else result
        except Exception:
            with _blamed_on(file):
                raise

    return call


@cache
def _load(file: str, text: str) -> type[AnyGame]:
    module = ModuleType(f"kitgen_engine_{sha256((file + text).encode()).hexdigest()[:12]}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # where msgspec looks up its annotations, and pickle its states
    with _blamed_on(file):
        exec(compile(text, file, "exec", dont_inherit=True), module.__dict__)
    written: Any = getattr(module, "GAME", None)
    if not (isinstance(written, type) and issubclass(written, Game)):
        raise file_error(Path(file), "engine", "the file must set GAME to its subclass of kitgen.engine.game.Game")
    missing = [
        *sorted(written.__abstractmethods__),
        *(n for n in ("settings_type", "position_type") if not hasattr(written, n)),
    ]
    if missing:
        raise file_error(Path(file), "engine", f"{written.__name__} must define {', '.join(missing)}")
    members: dict[str, Any] = {"origin": (file, text)}
    for name in vars(Game):
        member = getattr(written, name, None)
        if isinstance(member, property) and member.fget:
            members[name] = property(_guarded(member.fget, file))
        elif callable(vars(Game)[name]) and callable(member) and (name == "__init__" or not name.startswith("_")):
            members[name] = _guarded(member, file)
    return cast(type[AnyGame], _OwnEngine(written.__name__, (written,), members))


def _to_load_again(kind: _OwnEngine) -> Any:
    return _load, kind.origin


copyreg.pickle(_OwnEngine, _to_load_again)


@cache
def conformance_problems(kind: Any, settings: tuple[tuple[str, Any], ...]) -> list[Problem]:
    """What the conformance suite finds in a user's engine. The bundled ones pass it in kitgen's own tests."""
    from kitgen.engine.conformance import Nonconforming, conform
    from kitgen.engine.setup import variants

    file = kind.origin[0]
    try:
        with _blamed_on(file):
            for game in variants(kind, dict(settings)):
                try:
                    conform(game, games=2)
                except (Nonconforming, Refused, Impossible) as fault:
                    return [Problem(Where(file, 1), "conformance", f"in the edition '{game.edition}', {fault}")]
    except SourceError as error:
        return error.problems
    return []
