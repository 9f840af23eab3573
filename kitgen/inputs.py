"""The files that this command has read, none of which it may write over."""

import os
from collections.abc import Iterable
from pathlib import Path

from kitgen.problems import Problem, SourceError, Where

files_read: set[str] = set()


def note_read(path: Path) -> None:
    files_read.add(os.path.abspath(path))


def inputs_among(paths: Iterable[Path]) -> list[Path]:
    """Those that were read, under any name: by a link, or in another letter case."""
    read = set(map(_identity, files_read)) - {None}
    return [path for path in paths if _identity(path) in read]


def refuse_inputs(paths: Iterable[Path]) -> None:
    """Raises `SourceError` if any of these was read."""
    if inputs := inputs_among(paths):
        message = "this command reads this file, so it will not write over it; choose another name for the output"
        raise SourceError(*(Problem(Where(str(path)), "output", message) for path in inputs))


def _identity(path: Path | str) -> tuple[int, int | str] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino or os.path.realpath(path)  # some network drives number no file
