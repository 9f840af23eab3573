"""Pieces as YAML writes them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from kitgen.engine.game import Record
from kitgen.engine.view import Piece
from kitgen.problems import Fault, suggestion

#: A seat with one of these names has that colour.
NAMED_SEATS = {name: name for name in ("black", "white", "red", "blue", "gold", "green", "brown", "grey")}
NAMED_SEATS |= {"yellow": "gold", "orange": "#d9731a", "purple": "#6b3f94", "pink": "#e58fb1"}

Sign = Annotated[str, Meta(pattern=r"^[^\s.]{1,3}\Z", description="one to three characters, and no dot")]


class PieceKind(Record, frozen=True, kw_only=True):
    """One entry of `pieces`."""

    count: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    sign: Sign | None = None
    tile: bool = False
    shape: Literal["stone", "counter", "wedge", "pawn", "chip", "die", "tile", "icon"] | None = None
    seat: str = ""
    colour: str = ""
    art: str = ""
    face: str = ""
    back: str = ""  # the piece that it becomes when turned over


def seats_of(kinds: Mapping[str, PieceKind]) -> tuple[str, ...]:
    """Those that the pieces name, in order. Black and White, if they play, come first."""
    named = [kind.seat.lower() for kind in kinds.values() if kind.seat]
    stones = ("black", "white") if not named or {"black", "white"} & set(named) else ()
    return tuple(dict.fromkeys((*stones, *named)))


def piece_of(name: str, kind: PieceKind, seats: Sequence[str]) -> Piece:
    """With no `shape`, `art` or `face`, it is drawn from the art file of its name. Its seat is one of `seats`."""
    if name.lower() in ("black", "white") and not (kind.shape or kind.art or kind.face or kind.colour):
        return Piece("stone", int(name.lower() == "white"), colour=name.lower())
    seat = seats.index(kind.seat.lower()) if kind.seat else None
    colour = kind.colour or ("" if kind.shape == "wedge" else NAMED_SEATS.get(kind.seat.lower(), ""))
    shape = kind.shape or ("tile" if kind.tile else "stone" if kind.face and not kind.art else "icon")
    art = kind.art or (name if shape in ("icon", "tile") and not kind.face else "")
    return Piece(shape, seat, kind.face, art=art, colour=colour, name=name)


def check_pieces(kinds: Mapping[str, PieceKind]) -> None:
    """Raises `Fault`."""
    names = [name.lower() for name in kinds]
    for name, kind in kinds.items():
        if kind.back and kind.back.lower() not in names:
            hint = suggestion(kind.back, kinds)
            raise Fault("reference", f"the back of '{name}' is '{kind.back}', which is not among the `pieces`{hint}")
