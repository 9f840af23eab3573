"""What a static table publishes of a user's engine. The rest of the game's folder stays private."""

import ast
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.check.own_engine import is_own
from kitgen.engine.game import AnyGame
from kitgen.problems import Problem, SourceError, Where
from kitgen.source.files import confine, read_bytes, read_text
from kitgen.table.static.runtime import LIBRARIES

_DATA_SUFFIXES = (".csv", ".tsv", ".json", ".txt", ".toml", ".yaml", ".yml")
_IN_A_BROWSER = {"kitgen", "msgspec", *LIBRARIES, *sys.stdlib_module_names}


def own_files(kind: type[AnyGame], folder: Path) -> Iterator[tuple[str, bytes]]:
    """The Python that a user's engine has imported, and the data files that it names. Raises `SourceError`."""
    if not is_own(kind):
        return
    package = kind.__bases__[0].__module__.partition(".")[0]
    engine_file: Path = kind.origin[1]  # type: ignore[attr-defined]
    modules = [module for name, module in list(sys.modules.items()) if name.partition(".")[0] == package]
    files = {engine_file, *(Path(file) for module in modules if (file := getattr(module, "__file__", None)))}
    code = {file: read_text(file) for file in files if file.is_relative_to(folder)}
    if problems := [problem for file, text in code.items() for problem in _foreign_imports(file, text)]:
        raise SourceError(*problems)
    yield from ((file.relative_to(folder).as_posix(), text.encode()) for file, text in sorted(code.items()))
    for file in sorted([*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")]):
        is_named = re.compile(rf"""["'/]{re.escape(file.name)}["']""").search
        if file.suffix.lower() in _DATA_SUFFIXES and any(map(is_named, code.values())):
            with suppress(SourceError):
                yield file.relative_to(folder).as_posix(), read_bytes(confine(file, folder))


def _foreign_imports(file: Path, text: str) -> Iterator[Problem]:
    """Those that run whenever the file does. One inside a function or a `try` is its author's affair."""
    for statement in ast.parse(text).body:
        names = [alias.name for alias in statement.names] if isinstance(statement, ast.Import) else []
        if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            names = [statement.module]
        for name in names:
            if name.partition(".")[0] not in _IN_A_BROWSER:
                message = f"a browser has no '{name}', so --play cannot run this engine; `kitgen serve` can"
                yield Problem(Where(str(file), statement.lineno), "play", message)
