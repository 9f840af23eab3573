"""A piece as a view gives it: a body in a colour, with its art, its face and the way that it faces."""

from collections.abc import Sequence

from kitgen.draw.art import takes_colour, tinted
from kitgen.draw.shapes import Circle, Drawing, Paint, Point, Rect, Shape, moved, path, polar, polygon
from kitgen.draw.text import label, text_width
from kitgen.engine.cards import RANK
from kitgen.engine.view import Piece
from kitgen.paint.cards import HEIGHT, INDEX_WIDTH, WIDTH, blank_card, card
from kitgen.paint.colours import ink_on, piece_colour
from kitgen.paint.context import Context
from kitgen.paint.pieces import EDGE, PIPS, SIZE, TILE, badge, chip, counter, die, disc, pawn, tile
from kitgen.problems import Fault, suggestion

KINDS = ("stone", "counter", "wedge", "die", "pawn", "chip", "card", "tile", "icon")
DISCS = ("stone", "counter", "chip")  # these stack; others stand side by side
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
WEDGE = ((4, 0.1), (6.6, 1.3), (7.5, 7.8), (0.5, 7.8), (1.4, 1.3))
_CROWN = "M-3.6 2 L-4.7 -2.9 L-2 -0.6 L0 -4.2 L2 -0.6 L4.7 -2.9 L3.6 2 Z M-3.6 2.6 L3.6 2.6 L3.6 3.7 L-3.6 3.7 Z"


def piece_picture(piece: Piece, context: Context) -> Drawing:
    """The piece, which is not yet `turned` sideways. Raises `Fault` for anything about it that cannot be drawn."""
    if piece.kind not in KINDS:
        raise Fault("piece", f"there is no kind of piece called '{piece.kind}'{suggestion(piece.kind, KINDS)}")
    if piece.kind == "die" and piece.art:
        raise Fault("piece", "a die cannot show art; use a counter or a tile")
    if piece.art:
        context.symbol(piece.art)  # unlike a face, it is never lettering
    colour, turn = piece_colour(piece, context), _degrees(piece)
    match piece.kind:
        case "die":
            if piece.face not in map(str, PIPS):
                raise Fault("piece", f"a die shows 1 to 6, not '{piece.face}'; a counter can show any number")
            picture = die(int(piece.face), dark=ink_on(colour or "white", context) == "white", colour=colour)
        case "card" if is_own_card(piece):
            picture = _own_card(piece, context)
        case "card":
            picture = card(piece.face, private=piece.private)
        case "tile":
            picture = _tile(piece, colour, context)
        case "pawn":
            body = pawn(piece.seat or 0, colour, badged=not (piece.face or piece.art))
            return _pointed(body.over(_marking(piece, colour or "red", (3.1, 5.7), 4.2, context)), turn)
        case "chip":
            body = chip(colour or "accent")
            if piece.seat is not None and not (piece.face or piece.art):
                body = body.over([badge(piece.seat, 4, 4, 1.5, Paint(colour, "ink" if colour == "white" else None))])
            return _pointed(body.over(_marking(piece, "white", (4, 4), 4.7, context)), turn)
        case "icon" if piece.art or not colour:
            return _figure(piece, colour, turn, context)
        case "wedge":
            wood = colour if piece.colour else "gold-tint"
            body = Drawing(SIZE, SIZE, (polygon(WEDGE, EDGE._replace(fill=wood)),))
            picture = body.over(_marking(piece, wood, (4, 4.5), 5, context))
            turn = 180 if turn is None and piece.seat == 1 else turn
        case _:
            colour = colour or "grey"
            body = counter(colour) if piece.kind == "counter" else disc(colour)
            marking = _marking(piece, colour, (4, 4), 6.2 if piece.kind == "counter" else 5.4, context)
            if not marking and piece.seat is not None and colour not in ("black", "white"):
                marking = [badge(piece.seat, 4, 4, 1.5, Paint(ink_on(colour, context)))]
            return _pointed(body.over(marking) if marking else body, turn)
    return _rotated(picture, turn) if turn else picture


def surface_of(pile: Sequence[Piece], context: Context) -> str:
    """A lone black or white stone is blank, so marks can be written on it."""
    top = pile[-1]
    if len(pile) > 1 or top.kind != "stone" or top.face or top.art or top.facing is not None:
        return "busy"
    return {"black": "dark", "white": "light", "": "light"}.get(piece_colour(top, context), "busy")


def is_own_card(piece: Piece) -> bool:
    """Whether it lies face up, and is no playing card."""
    return piece.kind == "card" and bool(piece.art or (piece.face and piece.face not in RANK))


def is_round(piece: Piece) -> bool:
    is_on_disc = piece.kind == "icon" and not piece.art and (piece.seat is not None or bool(piece.colour))
    return is_on_disc or piece.kind in ("stone", "chip")


def _degrees(piece: Piece) -> float | None:
    if not isinstance(piece.facing, str):
        return piece.facing
    if piece.facing.upper() not in COMPASS:
        raise Fault("piece", f"a piece cannot face '{piece.facing[:40]}'; give degrees, or one of {', '.join(COMPASS)}")
    return 45 * COMPASS.index(piece.facing.upper())


def _rotated(picture: Drawing, turn: float) -> Drawing:
    return picture._replace(shapes=(picture.centred(picture.width / 2, picture.height / 2, turn=turn),))


def _pointed(picture: Drawing, turn: float | None) -> Drawing:
    """A piece that stays upright, with a pointer on the side that it faces."""
    if turn is None:
        return picture
    corners = [polar(4, 4, reach, turn - 90 + aside) for reach, aside in ((4.8, 0), (2.8, 30), (2.8, -30))]
    return Drawing(SIZE, SIZE, (picture.fitted(0.7, 0.7, 6.6, 6.6), polygon(corners, Paint("gold", "ink", 0.28))))


def _marking(piece: Piece, colour: str, centre: Point, room: float, context: Context) -> list[Shape]:
    """The art and the face on a body of that colour. With both, the face goes on a tab."""
    shapes = _face(piece.art or piece.face, colour, centre, room, context) if piece.art or piece.face else []
    return shapes + _face_tab(piece, context) if piece.art else shapes


def _face_tab(piece: Piece, context: Context) -> list[Shape]:
    if not piece.face:
        return []
    return [Circle(5.9, 5.9, 1.8, EDGE._replace(width=0.2)), *_face(piece.face, "white", (5.9, 5.9), 3.1, context)]


def _art_called(face: str, context: Context) -> Drawing | None:
    """None for a face that is the crown or lettering. Raises `Fault` for one that is nothing."""
    if f"face-{face}" in context.words:
        return None
    try:
        return context.symbol(face)
    except Fault as fault:
        if fault.code != "symbol":
            raise
        if face != "king" and len(face) > 3 and any(map(str.isalpha, face)):
            raise Fault("piece", f"a face is `king`, a symbol, a number or up to three letters, and {fault}") from None
    return None


def _face(face: str, colour: str, centre: Point, room: float, context: Context) -> list[Shape]:
    (x, y), ink = centre, ink_on(colour, context)
    art, text = _art_called(face, context), context.words.get(f"face-{face}", face)
    if art is None and text == "king":
        return [moved([path(_CROWN, Paint(ink))], x, y, room / 10)]
    if art is None:
        style = context.style(room * 2.8, bold=True, colour=ink)
        shrink = room / max(room, text_width(text, style))
        return [label(text, x, y, style._replace(size=style.size * shrink), "centre")]
    if ink == "ink" or takes_colour(art):
        return [_tinted(art, ink, context).fitted(x - room * 0.45, y - room * 0.45, room * 0.9, room * 0.9)]
    # Art in its own colours may be as dark as the piece.
    return [
        Circle(x, y, room / 2, Paint("white")),
        art.fitted(x - room * 0.36, y - room * 0.36, room * 0.72, room * 0.72),
    ]


def _tinted(art: Drawing, colour: str, context: Context) -> Drawing:
    return tinted(art, context.theme.hex(colour))


def _figure(piece: Piece, colour: str, turn: float | None, context: Context) -> Drawing:
    """A piece that is its art alone. A badge says whose it is, since the art may not, and not in grey."""
    art = context.symbol(piece.art or piece.face)
    if colour:
        art = _tinted(art, "faint" if colour == "white" else colour, context)
    shapes: list[Shape] = [art.centred(4, 4, SIZE / max(art.width, art.height), turn or 0)]
    if piece.seat is not None:
        shapes.append(badge(piece.seat, 1.4, 6.6, 1.3, Paint(colour, ink_on(colour, context), 0.25)))
    return Drawing(SIZE, SIZE, (*shapes, *(_face_tab(piece, context) if piece.art else ())))


def _own_card(piece: Piece, context: Context) -> Drawing:
    """Its name is at its left edge, which shows in a fan, on a band of any `colour`. Its art is beside that."""
    face = piece.face
    art = _symbol_called(piece.art or face, context)
    name = context.words.get(f"face-{face}", context.words.get(face, face if piece.art or face.isdigit() else ""))
    if not (name or art):
        raise Fault("piece", f"'{face[:40]}' is not a playing card, a number, an art file or a key of `words`")
    band = piece_colour(piece._replace(seat=None), context)
    shapes: list[Shape] = [Rect(0.6, 0.6, INDEX_WIDTH - 1, HEIGHT - 1.2, Paint(band), 0.6)] if band else []
    style = context.style(bold=True, colour=ink_on(band or "white", context))
    length, room = text_width(name, style), HEIGHT - 2
    if length <= INDEX_WIDTH - 1:
        shapes.append(label(name, 2.4, 2.6, style, "centre"))
    else:
        style = style._replace(size=style.size * min(1, room / length))
        shapes.append(label(name, 2.4, HEIGHT / 2, style, "centre", -90))
    if art:
        left = INDEX_WIDTH if name or band else 1
        shapes.append(art.fitted(left, 1, WIDTH - left - 0.8, HEIGHT - 2))
    return blank_card(private=piece.private).over(shapes)


def _symbol_called(name: str, context: Context) -> Drawing | None:
    try:
        return context.symbol(name)
    except Fault as fault:
        if fault.code != "symbol":
            raise
        return None


def _tile(piece: Piece, colour: str, context: Context) -> Drawing:
    """One that is somebody's has a border in their colour."""
    if not (piece.face or piece.art):
        picture = tile(None)
    elif art := _art_called(piece.art or piece.face, context):
        picture = tile(art, private=piece.private)
        if piece.art and piece.face:
            picture = picture.over([moved(_face_tab(piece, context), scale=TILE / SIZE)])
    else:
        lettering = Drawing(SIZE, SIZE, tuple(_face(piece.face, "white", (4, 4), 7, context)))
        picture = tile(lettering, private=piece.private)
    return picture.over([Rect(0.7, 0.7, TILE - 1.4, TILE - 1.4, Paint(None, colour, 0.8), 0.4)]) if colour else picture
