"""Reading a user's files, within limits and within their folder."""

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path, PurePosixPath

from kitgen.inputs import note_read
from kitgen.problems import Fault, Problem, SourceError, Where, located, notice, suggestion
from kitgen.source.encoding import decoded, encoding_of

MAX_TEXT_BYTES = 8_000_000
MAX_ART_BYTES = 50_000_000
_INVISIBLE = re.compile("[\\u00ad\\u200b\\u200e\\u200f\\u2060\\ufe0e\\ufe0f\\ufeff]")


def file_error(path: Path, code: str, message: str) -> SourceError:
    return SourceError(Problem(Where(str(path)), code, message))


def folder_name(folder: Path) -> str:
    """For a message, in which a dot would read as a full stop."""
    return str(folder) if folder.parts else "the current folder"


def confine(path: Path, folder: Path) -> Path:
    """The path, if it lies in the folder once links and `..` are followed. Raises `SourceError`."""
    try:
        inside = path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        raise file_error(path, "file", "this path cannot be followed") from None
    if not inside:
        raise file_error(path, "outside", f"this leads outside {folder_name(folder)}; copy the file into that folder")
    return path


def composed(name: str) -> str:
    """A name with its accents composed. macOS stores them apart from their letters."""
    return unicodedata.normalize("NFC", name)


def name_of(path: Path) -> str:
    """The composed name of a file or folder that gives its name to something. Raises `SourceError`."""
    if re.search("[\\ud800-\\udfff]", path.name):  # how Python holds bytes that it cannot decode
        shown = Path(str(path).encode(errors="replace").decode())
        raise file_error(shown, "file", "this name is not in the system's encoding; rename it")
    return composed(path.name)


def tidied(text: str) -> str:
    """With composed accents, `\\n` ending each line, and none of the invisible marks that pasting brings along."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    return text if text.isascii() else composed(_INVISIBLE.sub("", text))


def entry(folder: Path, name: str) -> Path:
    """The folder's entry of this name, whatever its letter case and accents, and whether or not there is one."""
    if os.path.lexists(folder / name) or not os.path.isdir(folder):
        return folder / name
    wanted = composed(name).lower().replace(".yml", ".yaml")
    alike = (path for path in folder.glob("*") if composed(path.name).lower().replace(".yml", ".yaml") == wanted)
    return min(alike, default=folder / name)


def named_file(folder: Path, name: str) -> Path:
    """The file that a source names, with either kind of slash. Raises `Fault`, or `SourceError` if it is outside."""
    path = folder
    for part in PurePosixPath(name.replace("\\", "/")[:1000]).parts:
        path = entry(confine(path, folder), part)
    confine(path, folder)
    # The build does not watch hidden files for changes.
    hidden = any(part.startswith(".") for part in path.resolve().relative_to(folder.resolve()).parts)
    if hidden or not os.path.isfile(path):
        near = (file for depth in ("", "[!.]*/") for file in folder.glob(f"{depth}[!.]*") if file.is_file())
        hint = suggestion(name, sorted(file.relative_to(folder).as_posix() for file in islice(near, 2000)))
        raise Fault("file", f"there is no file '{name[:100]}' in {folder_name(folder)}{hint}")
    return path


def read_bytes(path: Path, limit: int = MAX_ART_BYTES) -> bytes:
    """Raises `SourceError`."""
    try:
        if not path.is_file():
            raise file_error(path, "file", "this is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > limit:
            raise file_error(path, "limit", f"the file is larger than {limit // 1_000_000} MB")
        note_read(path)
        return path.read_bytes()
    except OSError as error:
        raise file_error(path, "file", f"the file cannot be read: {error.strerror}") from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """A file's text, tidied. Raises `SourceError`."""
    data = read_bytes(path, MAX_TEXT_BYTES)
    guess = None if encoding else encoding_of(data)
    with located(Where(str(path))):
        text = tidied(decoded(data, encoding or guess))
    if guess and not guess.startswith("utf"):
        sample = next((word for word in text.replace(",", " ").split() if not word.isascii()), "")
        notice(f"{path}: read as {guess}, which gives '{sample[:40]}'; if that is wrong, save it as UTF-8")
    if not text.strip():
        raise file_error(path, "empty", "the file is empty")
    if "\0" in text:
        raise file_error(path, "encoding", "this is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
    return text
