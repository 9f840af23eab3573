"""The colours of pieces, and of what is written on a colour."""

import re

from kitgen.draw.theme import ROLES, contrast
from kitgen.engine.view import Piece
from kitgen.paint.context import Context
from kitgen.paint.pieces import seat_colour
from kitgen.problems import Fault, suggestion
from kitgen.source.pieces import NAMED_SEATS


def checked_colour(colour: str) -> str:
    """Raises `Fault`."""
    if colour not in ROLES and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        hint = suggestion(colour, ROLES)
        raise Fault("value", f"'{colour[:40]}' is neither a colour's name nor a code such as \"#27497a\"{hint}")
    return colour


def ink_on(colour: str, context: Context) -> str:
    """`ink` or `white`, whichever can be read better on a colour."""
    rgb = context.theme.rgb
    return max(("ink", "white"), key=lambda ink: contrast(rgb(ink), rgb(colour)))


def piece_colour(piece: Piece, context: Context) -> str:
    """Empty for a piece that is nobody's. Raises `Fault`."""
    if piece.colour:
        return checked_colour(NAMED_SEATS.get(piece.colour, piece.colour))
    if piece.seat is None:
        return ""
    named = {seat: NAMED_SEATS[name] for seat, name in enumerate(context.seats) if name in NAMED_SEATS}
    if not named and piece.kind in ("stone", "die") and piece.seat < 2:
        return ("black", "white")[piece.seat]
    return named.get(piece.seat) or _spare_colour(piece.seat, named)


def _spare_colour(seat: int, named: dict[int, str]) -> str:
    """The seat's usual colour or, if another has that, the first that nobody has."""
    colours = dict(named)
    for each in range(seat + 1):
        choices = map(seat_colour, (each, *range(seat + len(named) + 1)))
        colours.setdefault(each, next((one for one in choices if one not in colours.values()), seat_colour(each)))
    return colours[seat]
