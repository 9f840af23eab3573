"""What a player sees, as plain data. Painters draw it without knowing the game.

Everything that can be pointed at has a *place*: a space of a board (`D4`), a row (`hand-north`), or a piece in a row
(`hand-north/KH` by its face, `hand-north/2` by its index from 0). Marks refer to places.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from kitgen.engine import boards
from kitgen.engine.boards import Board
from kitgen.problems import Fault


class Word(NamedTuple):
    """Text to translate: a key in the game's `words` or the interface words, and values for its `{0}`, `{1}`."""

    key: str
    args: tuple["Label", ...] = ()


Label: TypeAlias = str | Word  # a plain string prints as it is, in every language


class Piece(NamedTuple):
    """One piece.

    `kind` is its shape: stone, counter, wedge, die, pawn, chip, card, tile or icon. `face` is a die's pips or a card's
    name (`KH`, `10S`, `JOKER`); on any other, `king`, a symbol or a few characters. A card or tile with no face is
    face down.
    """

    kind: str
    seat: int | None = None
    face: str = ""
    turned: bool = False  # lies sideways
    private: bool = False  # lies face down, but this viewer knows its face
    note: Label = ""  # a few characters printed under a piece in a row
    art: str = ""  # a symbol to draw on it, or for an icon as the piece itself
    colour: str = ""  # if not its seat's
    facing: str | float | None = None  # a compass direction, or degrees clockwise from north
    name: Label = ""  # what words call it, if not by its kind and face


Placed: TypeAlias = tuple[tuple[str, Piece], ...]


@dataclass(frozen=True)
class Zone:
    """A part of the table. A game's own subclass defines `paint` and `describe`."""

    def places(self) -> Iterable[str]:
        """The places that a move or a mark can name."""
        return ()

    def paint(self, context: Any, frame: Any) -> Any:
        raise Fault("engine", f"the zone {type(self).__name__} must define `paint`")

    def describe(self, context: Any) -> list[str]:
        raise Fault("engine", f"the zone {type(self).__name__} must define `describe`")


@dataclass(frozen=True, init=False)
class OnBoard(Zone):
    """A board and what stands on it. Pieces that share a place are listed bottom first."""

    board: Board
    pieces: Placed

    def __init__(self, board: Board, pieces: Mapping[str, Piece] | Iterable[tuple[str, Piece]] = ()) -> None:
        object.__setattr__(self, "board", board)
        object.__setattr__(self, "pieces", tuple(pieces.items() if isinstance(pieces, Mapping) else pieces))

    def places(self) -> Iterable[str]:
        return self.board.names


def Grid(width: int, height: int, pieces: Placed, style: Literal["points", "squares", "tiles"] = "points") -> OnBoard:
    """Short for a plain board whose places are named as in go."""
    return OnBoard(_grid(width, height, style), pieces)


@cache
def _grid(width: int, height: int, style: str) -> Board:
    if style == "points":
        return boards.points(width, height)
    board = boards.squares(width, height, names="go")
    return replace(board, style="bare", colour="plate") if style == "tiles" else board


def LineBoard(lines: Iterable[Sequence[str]], pieces: Placed = ()) -> OnBoard:
    """Short for a board of lines whose points are named as in go."""
    return OnBoard(boards.lines(lines), pieces)


@dataclass(frozen=True)
class Row(Zone):
    """Pieces side by side (`spread`), overlapping (`fan`), or heaped with a count and the last on top (`stack`)."""

    place: str
    label: Label
    pieces: tuple[Piece, ...]
    layout: Literal["spread", "fan", "stack"] = "spread"

    def places(self) -> Iterable[str]:
        by_index = (f"{self.place}/{index}" for index in range(len(self.pieces)))
        return (self.place, *by_index, *(f"{self.place}/{piece.face}" for piece in self.pieces if piece.face))


@dataclass(frozen=True)
class Tally(Zone):
    """A named number, with an optional piece as its emblem."""

    place: str
    label: Label
    value: Label
    emblem: Piece | None = None

    def places(self) -> Iterable[str]:
        return (self.place,)


@dataclass(frozen=True)
class Table(Zone):
    """Words in columns, such as a score sheet. Row N, from 0, is `<place>/N`, and its cell M `<place>/N/M`."""

    place: str
    header: tuple[Label, ...]
    rows: tuple[tuple[Label, ...], ...]


@dataclass(frozen=True)
class Band(Zone):
    """Zones side by side, wrapping where they must. With a label it is drawn as one player's area."""

    zones: tuple[Zone, ...]
    label: Label = ""
    place: str = ""

    def places(self) -> Iterable[str]:
        return (self.place,) if self.place else ()


View: TypeAlias = tuple[Zone, ...]  # top to bottom


MarkKind: TypeAlias = Literal[
    "move", "ring", "square", "triangle", "cross", "taken", "arrow", "line", "shade", "group", "dot", "text", "refused"
]


class Mark(NamedTuple):
    """An annotation on a view.

    - `move`: the move's number on the place where it acted; a ring if the figure has one move
    - `ring`, `square`, `triangle`, `cross`: that outline on the place
    - `taken`: the ghost of `piece`, crossed out
    - `arrow`: a line through `places`, in order
    - `line`: the same with no head
    - `shade`: the place belongs to `seat`; with no seat, to both sides
    - `group`: an outline round `places`, which belong together
    - `dot`: the place is available
    - `text`: `text` written on the place
    - `refused`: a prohibition sign, over `piece` if one was to go there
    """

    kind: MarkKind
    places: tuple[str, ...]
    text: str = ""
    seat: int | None = None
    piece: Piece | None = None


def flatten(view: View) -> list[Zone]:
    """Every zone of the view, with those inside bands."""
    zones: list[Zone] = []
    for zone in view:
        zones.append(zone)
        if isinstance(zone, Band):
            zones += flatten(zone.zones)
    return zones


def places_in(view: View) -> list[str]:
    return [place for zone in flatten(view) for place in zone.places()]


def boards_in(view: View) -> list[OnBoard]:
    return [zone for zone in flatten(view) if isinstance(zone, OnBoard)]


def rows_in(view: View) -> list[Row]:
    return [zone for zone in flatten(view) if isinstance(zone, Row)]


def standing(view: View) -> list[tuple[str, Piece]]:
    """Each piece that stands on a board, with its place."""
    return [placed for zone in boards_in(view) for placed in zone.pieces]
