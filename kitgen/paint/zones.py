"""How a zone finds its painter. A module registers one with `@paint_zone.register` and `@describe_zone.register`."""

from functools import singledispatch

from kitgen.engine.cards import SUIT, SUIT_NAMES
from kitgen.engine.view import Piece, Word, Zone
from kitgen.paint.context import Context, Frame, Painted


@singledispatch
def paint_zone(zone: Zone, context: Context, frame: Frame) -> Painted:
    """The zone's picture, no wider than the frame unless it would stop being legible."""
    raise TypeError(f"no painter is registered for {type(zone).__name__}")


@singledispatch
def describe_zone(zone: Zone, context: Context) -> list[str]:
    """The zone in short phrases, for those who cannot see its picture."""
    raise TypeError(f"no description is registered for {type(zone).__name__}")


def describe_piece(piece: Piece, context: Context) -> str:
    if piece.kind in ("card", "tile") and not piece.face:
        return context.word("face-down")
    if piece.kind == "card":
        suit = SUIT[piece.face]
        name = (
            context.word("card-of", piece.face[:-1], context.word(SUIT_NAMES[suit])) if suit else context.word("joker")
        )
    elif piece.kind in ("tile", "icon"):
        name = context.say(Word(piece.face)) if piece.face in context.words else piece.face
    else:
        name = context.word(f"piece-{piece.kind}", piece.face).strip()
    if piece.seat is not None and piece.seat < len(context.seats):
        name = context.word("owned", context.say(Word(context.seats[piece.seat])), name)
    return context.word("turned", name) if piece.turned else name


def describe_list(title: str, items: list[str], context: Context) -> str:
    listed = context.word("comma").join(items) or context.word("none")
    return context.word("titled", title, listed) if title else listed
