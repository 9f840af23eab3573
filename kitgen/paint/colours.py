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
    if piece.colour or piece.seat is None:
        return piece.colour and checked_colour(NAMED_SEATS.get(piece.colour, piece.colour))
    if piece.kind in ("stone", "die") and piece.seat < 2:
        return ("black", "white")[piece.seat]
    name = context.seats[piece.seat] if piece.seat < len(context.seats) else ""
    return NAMED_SEATS.get(name) or seat_colour(piece.seat)
