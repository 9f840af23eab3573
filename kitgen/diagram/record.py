"""A go record as plain data, whichever kind of file it came from."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from kitgen.engine.view import Mark
from kitgen.problems import Where

MAX_EVENTS = 10_000

#: Part of a board: its first column, first row, last column and last row, from 0.
Crop: TypeAlias = tuple[int, int, int, int]


class RecordedMove(NamedTuple):
    where: Where
    number: int
    seat: int
    point: str  # or `pass`


class Placement(NamedTuple):
    """Stones put on the board, or taken off it, outside the rules."""

    where: Where
    cells: dict[str, str]  # `X`, `O` or `.` by point


class Markup(NamedTuple):
    """Marks that belong to the position reached so far."""

    marks: tuple[Mark, ...]


class Focus(NamedTuple):
    """The points that are in view from here on, or none for all of them; and those that are dimmed."""

    shown: frozenset[str] = frozenset()
    dimmed: frozenset[str] = frozenset()


@dataclass
class GoRecord:
    where: Where
    width: int
    height: int
    events: list[RecordedMove | Placement | Markup | Focus] = field(default_factory=list)
    title: str = ""  # names the file's picture
    caption: str = ""  # is printed under it
    crop: Crop | None = None
    coordinates: bool = False
    others: int = 0  # how many more records its file holds
