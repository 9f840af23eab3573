"""What a player sees, as plain data. Painters draw it without knowing the game.

Everything that can be pointed at has a *place*: a board point (`D4`), a row (`hand-north`), or a piece in a row
(`hand-north/KH` by its face, `hand-north/2` by its index from 0). Marks refer to places.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias


class Word(NamedTuple):
    """Text to translate: a key in the game's `words` or the interface words, and values for its `{0}`, `{1}`."""

    key: str
    args: tuple["Label", ...] = ()


Label: TypeAlias = str | Word  # a plain string prints as it is, in every language


class Piece(NamedTuple):
    """One piece.

    `kind` picks the painter: stone, die, pawn, chip, card, tile or icon. `face` is a die's pips, a card's name
    (`KH`, `10S`, `JOKER`), a tile's or icon's symbol, or a chip's value; a card or tile with no face is face down.
    """

    kind: str
    seat: int | None = None
    face: str = ""
    turned: bool = False  # lies sideways
    private: bool = False  # lies face down, but this viewer knows its face
    note: Label = ""  # a few characters printed under a piece in a row


@dataclass(frozen=True)
class Zone:
    """A part of the table. Each subclass has one painter."""


@dataclass(frozen=True)
class Grid(Zone):
    """A board whose places are named from A1 at the bottom left. Pieces that share a place are listed bottom first."""

    width: int
    height: int
    pieces: tuple[tuple[str, Piece], ...]
    style: Literal["points", "squares", "tiles"] = "points"
    diamond: bool = False  # stands on its A1 corner
    homes: tuple[tuple[str, int], ...] = ()  # places printed as belonging to a seat


@dataclass(frozen=True)
class LineBoard(Zone):
    """Each line lists the points that it runs through. A point's name, such as `D4`, says where it lies on a grid."""

    lines: tuple[tuple[str, ...], ...]
    pieces: tuple[tuple[str, Piece], ...] = ()


@dataclass(frozen=True)
class Row(Zone):
    """Pieces side by side (`spread`), overlapping (`fan`), or heaped with a count and the last on top (`stack`)."""

    place: str
    label: Label
    pieces: tuple[Piece, ...]
    layout: Literal["spread", "fan", "stack"] = "spread"


@dataclass(frozen=True)
class Tally(Zone):
    """A named number, with an optional piece as its emblem."""

    place: str
    label: Label
    value: Label
    emblem: Piece | None = None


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


View: TypeAlias = tuple[Zone, ...]  # top to bottom


MarkKind: TypeAlias = Literal[
    "move", "ring", "square", "triangle", "cross", "taken", "arrow", "line", "shade", "dot", "text", "refused"
]


class Mark(NamedTuple):
    """An annotation on a view.

    - `move`: the move's number on the place where it acted; a ring if the figure has one move
    - `ring`, `square`, `triangle`, `cross`: that outline on the place
    - `taken`: the ghost of `piece`, crossed out
    - `arrow`: a line through `places`, in order
    - `line`: the same with no head
    - `shade`: the place belongs to `seat`; with no seat, to both sides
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


def changes(before: View, after: View) -> list[Mark]:
    """Marks for what one move changed: pieces that arrived, slid across a board, or left it."""
    old, new = _pieces(before), _pieces(after)
    arrived = [(place, piece) for place, piece in new if (place, piece) not in old]
    left = [(place, piece) for place, piece in old if (place, piece) not in new and "/" not in place]
    marks = [Mark("move", (place,)) for place, _ in arrived]
    if len(arrived) == 1:
        origins = [(place, piece) for place, piece in left if piece[:2] == arrived[0][1][:2]]
        if len(origins) == 1 and origins[0][0] != arrived[0][0]:
            left.remove(origins[0])
            marks.append(Mark("arrow", (origins[0][0], arrived[0][0])))
    filled = {place for place, _ in arrived}
    return marks + [Mark("taken", (place,), piece=piece) for place, piece in left if place not in filled]


def _pieces(view: View) -> dict[tuple[str, Piece], None]:
    """The pieces that can be followed from view to view, by place: those on boards, and cards that show a face."""
    found: list[tuple[str, Piece]] = []
    for zone in flatten(view):
        if isinstance(zone, Grid | LineBoard):
            found += zone.pieces
        elif isinstance(zone, Row):
            shown = zone.pieces[-1:] if zone.layout == "stack" else zone.pieces
            found += [(f"{zone.place}/{p.face}", Piece(p.kind, face=p.face)) for p in shown if p.face]
    return dict.fromkeys(found)
