"""What a drawing keeps of a designer's picture. The writers make the rest when they reach it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Protocol, TypeAlias

from kitgen.problems import Problem, SourceError, Where


class ArtFolder(Protocol):
    """The files that art may read. Names are paths in the folder. Reading raises `Fault` or `SourceError`."""

    def read(self, name: str) -> bytes: ...

    def fonts(self) -> list[bytes]: ...


@dataclass(frozen=True)
class BitmapFile:
    """A PNG or JPEG file that was found whole. Its bytes are read again when needed, so a deck holds none of them."""

    digest: bytes
    name: str = field(compare=False)
    pixels: tuple[int, int] = field(compare=False)
    reread: Callable[[], bytes] = field(compare=False)

    def data(self) -> bytes:
        """Raises `SourceError`."""
        data = self.reread()
        if sha256(data).digest() != self.digest:
            raise SourceError(Problem(Where(self.name), "art", "the picture changed while it was being printed"))
        return data


@dataclass(frozen=True)
class SvgFile:
    """An SVG picture with more in it than plain shapes."""

    name: str = field(compare=False)
    markup: str = field(repr=False)  # which refers to nothing outside itself
    fonts: tuple[bytes, ...] = field(repr=False)
    #: If a part of it must become pixels, the width and height of its canvas in the units of its `viewBox`.
    canvas: tuple[float, float] | None


ArtFile: TypeAlias = BitmapFile | SvgFile
