"""How a zone finds its painter: a built-in one registers it, and a game's own paints itself."""

from functools import singledispatch

from kitgen.engine.view import Piece, Word, Zone
from kitgen.paint.context import Context, Frame, Painted
from kitgen.paint.piece_picture import is_own_card
from kitgen.problems import Fault


@singledispatch
def paint_zone(zone: Zone, context: Context, frame: Frame) -> Painted:
    """The zone's picture, no wider than the frame unless it would stop being legible."""
    painted = zone.paint(context, frame)
    if not isinstance(painted, Painted):
        raise Fault("engine", f"{type(zone).__name__}.paint must return Painted(drawing, spots)")
    return painted


@singledispatch
def describe_zone(zone: Zone, context: Context) -> list[str]:
    """The zone in short phrases, for those who cannot see its picture."""
    return zone.describe(context)


def describe_piece(piece: Piece, context: Context) -> str:
    if piece.kind in ("card", "tile") and not (piece.face or piece.art):
        return context.word("face-down")
    name = _own_name(piece, context) or _kind_and_face(piece, context)
    if piece.seat is not None and piece.seat < len(context.seats):
        name = context.word("owned", context.say(Word(context.seats[piece.seat])), name)
    if isinstance(piece.facing, str):
        name = context.word("facing", name, context.words.get(f"direction-{piece.facing.lower()}", piece.facing))
    elif piece.facing is not None:
        name = context.word("facing", name, f"{piece.facing:g}°")
    return context.word("turned", name) if piece.turned else name


def _own_name(piece: Piece, context: Context) -> str:
    """A plain name is translated if the game has a word for it."""
    name = context.say(Word(piece.name) if isinstance(piece.name, str) and piece.name in context.words else piece.name)
    return f"{name} {piece.face}" if name and piece.face.isdigit() else name


def _kind_and_face(piece: Piece, context: Context) -> str:
    if piece.kind == "card" and not is_own_card(piece):
        return context.card_name(piece.face)
    if piece.kind in ("die", "chip"):
        return context.word(f"piece-{piece.kind}", piece.face).strip()
    shown = [
        context.say(Word(key)) if len(key) > 1 and key in context.words else key for key in (piece.art, piece.face)
    ]
    if not (piece.art or piece.face in context.words or piece.kind in ("tile", "icon", "card")):
        shown[0] = context.word(f"piece-{piece.kind}")
    return " ".join(filter(None, shown))


def describe_list(title: str, items: list[str], context: Context) -> str:
    listed = context.word("comma").join(items) or context.word("none")
    return context.word("titled", title, listed) if title else listed
