"""Python that a game's folder brings. It runs only when the user has said that it may.

The folder is a package of its own, so its files import one another relatively, and no two games' modules clash.
"""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from hashlib import sha256
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from kitgen.engine.game import Impossible, Record, Refused
from kitgen.engine.view import Zone
from kitgen.permission import is_code_permitted
from kitgen.problems import Fault, Problem, SourceError, Where
from kitgen.source.files import confine, read_bytes, read_text

#: What kitgen calls on a game's own zones and kinds of part.
_CALLED = ("places", "paint", "describe", "make", "picture", "drawing")
_EXPECTED = (Refused, Impossible, SourceError, Fault)


def require_permission(what: str) -> None:
    if not is_code_permitted():
        raise Fault("run-code", f"{what} is a program; if you trust its author, pass --run-code")


def own_module(folder: Path, path: Path) -> ModuleType:
    """A Python file of a game's folder, run afresh if any beside it has changed. Raises `SourceError`."""
    digest = sha256(str(folder).encode())
    for other in sorted({path, *folder.glob("*.py"), *folder.glob("[!.]*/*.py")}):
        with suppress(SourceError):  # that matters only if it is imported
            digest.update(other.name.encode(errors="replace") + read_bytes(confine(other, folder)))
    package = f"kitgen_game_{digest.hexdigest()[:12]}"
    if package not in sys.modules:
        sys.meta_path.insert(0, _Importer(package, folder))
    parts = path.relative_to(folder).with_suffix("").parts
    names = [package, *(part.replace(".", "/") for part in parts if part != "__init__")]
    with blamed_on(folder, path, expected=(SourceError,)):
        return import_module(".".join(names))


class _Importer(MetaPathFinder, Loader):
    """Reads the files as kitgen reads any text, and leaves no `__pycache__` among a user's sources."""

    def __init__(self, package: str, folder: Path) -> None:
        self.package, self.folder = package, folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        if package != self.package:
            return None
        place = self.folder.joinpath(*(part.replace("/", ".") for part in parts))
        files = [place.with_name(place.name + suffix) for suffix in (".py", ".PY")] if parts else []
        file = next((file for file in (place / "__init__.py", *files) if file.is_file()), None)
        if not (file or place.is_dir()):
            return None
        return ModuleSpec(name, self, origin=str(file) if file else None, is_package=file not in files)

    def exec_module(self, module: ModuleType) -> None:
        if not (module.__spec__ and (file := module.__spec__.origin)):
            return
        module.__file__ = file
        text = read_text(confine(Path(file), self.folder))
        exec(compile(text, file, "exec", dont_inherit=True), vars(module))
        for kind in list(vars(module).values()):
            if isinstance(kind, type) and issubclass(kind, Zone | Record) and kind.__module__ == module.__name__:
                for name in filter(lambda name: callable(vars(kind).get(name)), _CALLED):
                    setattr(kind, name, guarded(getattr(kind, name), self.folder, Path(file)))


@contextmanager
def blamed_on(folder: Path, file: Path, expected: tuple[type[Exception], ...] = _EXPECTED) -> Iterator[None]:
    """Report a crash at the last line of the folder's code that it passed through, or else at that file."""
    try:
        yield
    except expected:
        raise
    except (Exception, SystemExit) as error:
        frames = [frame for frame in traceback.walk_tb(error.__traceback__) if _is_own(frame[0].f_globals)]
        where = Where(frames[-1][0].f_code.co_filename, frames[-1][1]) if frames else Where(str(file))
        cause = str(error)
        if isinstance(error, SyntaxError):
            where, cause = Where(error.filename or str(file), error.lineno or 0), error.msg
        elif isinstance(error, ModuleNotFoundError) and (folder / f"{error.name}.py").is_file():
            cause += f"; a file of the game's own is imported with a dot, as in `from .{error.name} import ...`"
        raise SourceError(Problem(where, "engine", f"{type(error).__name__}: {cause}")) from None


def _is_own(names: dict[str, Any]) -> bool:
    return str(names.get("__name__")).startswith("kitgen_game_")


def guarded(method: Callable[..., Any], folder: Path, file: Path) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            result = method(*arguments, **keywords)
            return list(result) if isinstance(result, Iterator) else result
        except Exception:
            with blamed_on(folder, file):
                raise

    return call
