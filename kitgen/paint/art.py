"""Reading a designer's picture from their folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.draw.art import read_art
from kitgen.draw.shapes import Drawing
from kitgen.problems import Fault, SourceError
from kitgen.source.files import confine, entry, named_file, read_bytes

_MOST_FONTS = 100


def load_art(path: Path, folder: Path) -> Drawing:
    """A picture that lies in a folder, as all that it links to must. Raises `Fault`."""
    name = path.relative_to(folder).as_posix()
    with as_fault_of(name):
        return read_art(name, read_bytes(confine(path, folder)), _Folder(folder))


@contextmanager
def as_fault_of(name: str) -> Iterator[None]:
    """Raise a picture file's `SourceError` as a `Fault`, since what is to be mended is the line that names it."""
    try:
        yield
    except SourceError as error:
        raise Fault(error.problems[0].code, f"{name}: {error.problems[0].message}") from None


class _Folder(NamedTuple):
    path: Path

    def read(self, name: str) -> bytes:
        return read_bytes(named_file(self.path, name))

    def fonts(self) -> list[bytes]:
        places = (self.path, entry(self.path, "fonts"), entry(self.path, "art"))
        paths = sorted(path for place in places for path in place.glob("*.[oOtT][tT][fF]"))
        fonts = []
        for path in paths[:_MOST_FONTS]:
            with suppress(Fault, SourceError):  # nobody asked for this file
                fonts.append(self.read(path.relative_to(self.path).as_posix()))
        return fonts
