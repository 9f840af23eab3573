"""Writing files: all of a set or none, each one whole, and never over a file that the command read."""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.build.stamps import STAMPED_FORMATS, is_stamped, stamped
from kitgen.inputs import inputs_among, refuse_inputs

#: What a file holds: all at once, or in pieces if it may be large.
FileContent = bytes | Iterator[bytes]
#: A path, and the finished file that is to take its place. With None the path is removed.
Change = tuple[Path, Path | None]


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def digest_of(file: Path) -> str | None:
    """None if there is no such file."""
    try:
        with file.open("rb") as opened:
            return file_digest(opened, sha256).hexdigest()[:32]
    except (FileNotFoundError, NotADirectoryError):
        return None


def write_content(file: Path, content: FileContent) -> None:
    with file.open("wb") as opened:
        opened.writelines([content] if isinstance(content, bytes) else content)


def write_file(path: Path, data: bytes) -> None:
    """Raises `SourceError` or `OSError`, with nothing changed."""
    write_files(path.parent, [(path.name, data)])


def write_files(folder: Path, files: Iterable[tuple[str, FileContent]], *, series: str | None = None) -> list[Path]:
    """Write files, named by their paths in the folder, and return them. Only one is held in memory at a time.

    If the number of pictures varies from run to run, give as `series` the start that their names share, which may be
    empty. Those that an earlier run wrote and this one does not are then removed, unless they have been changed since
    or this run writes none of their format in their folder. Raises `SourceError` or `OSError`, with nothing changed.
    """
    with ExitStack() as undo:
        make_folder(folder, undo)
        with naming(folder):
            temporary = TemporaryDirectory(prefix=".kitgen-", dir=folder, ignore_cleanup_errors=True)
        with temporary as scratch:
            staged = {}
            for number, (name, data) in enumerate(files):
                path = folder / name
                staged[path] = Path(scratch, str(number))
                if series is not None and isinstance(data, bytes):
                    data = stamped(name.removeprefix(series), data)
                with naming(path):
                    write_content(staged[path], data)
            refuse_inputs(staged)
            old = [] if series is None else _left_over(folder, series, staged)
            # Removals come first, since on some disks `A.png` is the same file as `a.png`.
            apply_changes([*((path, None) for path in old), *staged.items()], Path(scratch))
        undo.pop_all()
    return list(staged)


def _left_over(folder: Path, series: str, written: Collection[Path]) -> set[Path]:
    """The pictures of the series, beside those that are written now, that still bear an earlier run's stamp."""
    places = {(path.parent, path.suffix) for path in written if path.suffix.lower() in STAMPED_FORMATS}
    left = set()
    for path in (path for parent, suffix in places for path in parent.glob(f"*{suffix}") if path not in written):
        name = path.relative_to(folder).as_posix()
        if name.startswith(series) and path.is_file() and is_stamped(name.removeprefix(series), path.read_bytes()):
            left.add(path)
    return left - set(inputs_among(left))


def apply_changes(changes: Sequence[Change], scratch: Path) -> None:
    """Make the changes in order, or, if one fails, none. `scratch` is a folder on the same disk, for the old files."""
    with ExitStack() as undo:
        for number, (path, finished) in enumerate(changes):
            with naming(path):
                make_folder(path.parent, undo)
                if os.path.lexists(path):
                    old = scratch / f"old-{number}"
                    _duplicate(path, old)
                    undo.callback(_put_back, old, path)
                else:
                    undo.callback(_put_back, None, path)
                if finished:
                    os.replace(finished, path)
                else:
                    path.unlink(missing_ok=True)
        undo.pop_all()


def make_folder(folder: Path, undo: ExitStack) -> None:
    """Make a folder and its parents. Unwinding `undo` removes those that are new, if they are empty."""
    if not folder.is_dir():
        for new in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
            undo.callback(remove_if_empty, new)
        folder.mkdir(parents=True, exist_ok=True)


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Blame a failure on the file that the user knows, and not on its stand-in."""
    try:
        yield
    except OSError as error:
        held = os.name == "nt" and isinstance(error, PermissionError)
        advice = "; if a program has it open, close it there" if held else ""
        raise OSError(error.errno, f"{error.strerror or error}{advice}", str(path)) from None


def _duplicate(path: Path, copy: Path) -> None:
    """Moving the file aside would leave a moment with none."""
    try:
        os.link(path, copy)
    except OSError:  # FAT has no links
        shutil.copy2(path, copy)


def _put_back(old: Path | None, path: Path) -> None:
    with suppress(OSError):  # the file that could not be changed cannot be changed back, and need not be
        if old:
            os.replace(old, path)
        else:
            path.unlink()
