"""Painting a board with its pieces, in a figure."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import partial

from kitgen.draw.shapes import IDENTITY, Circle, Group, Paint, Path, Rect, Shape, Stamp
from kitgen.engine.boards import Board, Space
from kitgen.engine.errors import Impossible
from kitgen.engine.view import OnBoard, Piece, Word
from kitgen.paint.board import BoardPainter
from kitgen.paint.board_geometry import bounds, frame_of
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.piece_picture import DISCS, is_round, piece_picture, surface_of
from kitgen.paint.pieces import tab
from kitgen.paint.zones import describe_list, describe_piece, describe_zone, paint_zone
from kitgen.problems import Fault, suggestion

_GUTTER = 4.4  # the room that coordinates take
_PAGE = 120.0  # rather than be wider than this, a board is drawn with less than its least pitch
_DETAILED = 9.0  # the pitch at which a stack, or art with a tab or a pointer, can be made out
_PANEL = 75.0  # for the sake of detail no board is taller, so that two panels still fit a page
_MOST_STACKED = 5  # that are drawn; the number on a stack counts them all
_MOST_ABREAST = 4
_ON_SQUARE = 0.8  # the share of a square that a piece takes
_HALO = Paint("white", "white", 1.3)


def cropped(board: Board, crop: str) -> Sequence[Space]:
    """The spaces that a crop shows. It leaves whole a board whose places it does not name."""
    try:
        return board.between(board.route(crop)) if crop else board.spaces
    except Impossible:
        return board.spaces


def _pitches(zone: OnBoard, frame: Frame) -> tuple[float, float]:
    """The least and the greatest size of a space on paper. The least still takes two digits at 8 pt."""
    board, coordinates = zone.board, frame.coordinates
    if board.size:
        least, most = 3.5, 11.0
    elif board.style == "bare":
        least, most = 8.0, 12.0
    elif board.lettered and coordinates and not board.axes:
        least, most = 7.0, 11.0
    else:
        least, most = {0: (4.9, 8.0), 4: (6.5, 9.0), 6: (5.5, 9.0)}[len(board.spaces[0].outline)]
    if any(0 < len(piece.face) < 4 and piece.kind != "die" for _, piece in zone.pieces):  # they are lettered
        least = max(least, 7.0)
    if _is_detailed(zone, coordinates):
        _, top, _, bottom = bounds(frame_of(board, cropped(board, frame.crop)))
        least = max(least, min(_DETAILED, _PANEL * board.pitch / (bottom - top)))
    return least, most


def _is_detailed(zone: OnBoard, coordinates: bool) -> bool:
    """Whether it shows stacks, art with a tab or a pointer, or names under a picture's spaces."""
    discs = [place for place, piece in zone.pieces if piece.kind in DISCS]
    return (
        len(set(discs)) < len(discs)
        or any(piece.art and (piece.face or piece.facing is not None) for _, piece in zone.pieces)
        or bool(zone.board.size and zone.board.lettered and coordinates)
    )


def _empty(
    board: Board, context: Context, frame: Frame, least: float, most: float, occupied: frozenset[str]
) -> Painted:
    shown = cropped(board, frame.crop)
    left, top, right, bottom = bounds(frame_of(board, shown))
    across, down = (right - left) / board.pitch, (bottom - top) / board.pitch
    gutter = _GUTTER if frame.coordinates and board.axes and board.sides[0].angle % 90 != 45 else 0.0
    least = min(least, (max(frame.width, _PAGE) - gutter) / across, _PAGE * 1.4 / down)
    pitch = max(least, min(most, (frame.width - gutter) / across, frame.tallest / down))
    painter = BoardPainter(board, context, shown, pitch / board.pitch)
    return painter.paint(coordinates=frame.coordinates, occupied=occupied)


@paint_zone.register
def _paint_on_board(zone: OnBoard, context: Context, frame: Frame) -> Painted:
    board, piles = zone.board, _piles(zone)
    (least, most), occupied = _pitches(zone, frame), frozenset(piles if board.lettered else ())
    key = board, frame, least, occupied
    empty = context.once(key, lambda: _empty(board, context, frame, least, most, occupied))
    drawing, spots = empty.drawing, dict(empty.spots)
    # From figure to figure, the same pieces stand on the same places.
    stood: dict[Hashable, tuple[list[Shape], Spot]] = context.once((key, "piles"), dict)
    shapes: list[Shape] = []
    for place, pile in piles.items():
        if place in spots:
            if (standing := (place, *pile)) not in stood:
                picture = _pile([_turned(piece, board) for piece in pile], spots[place], context)
                spot = _occupied(spots[place], pile, board)._replace(surface=surface_of(pile, context))
                stood[standing] = picture, spot
            picture, spots[place] = stood[standing]
            shapes += picture
    if board.size and frame.crop:
        shapes = [Group(tuple(shapes), clip=Rect(0, 0, drawing.width, drawing.height, Paint()))]
        spots = {name: at for name, at in spots.items() if 0 < at.x < drawing.width and 0 < at.y < drawing.height}
    return Painted(drawing._replace(shapes=(Stamp(drawing, IDENTITY), *shapes)), spots)


def _piles(zone: OnBoard) -> dict[str, list[Piece]]:
    piles = defaultdict(list)
    for place, piece in zone.pieces:
        if place not in zone.board.space:
            hint = suggestion(str(place), zone.board.names)
            raise Fault("piece", f"a piece stands at '{place}', which is no place of the board{hint}")
        piles[place].append(piece)
    return piles


def _occupied(spot: Spot, pile: list[Piece], board: Board) -> Spot:
    """On a square, marks go round a lone disc; and round any lone piece, if a frame would cross the square's name."""
    if not spot.round and len(pile) == 1 and (is_round(pile[0]) or board.lettered):
        spot = spot._replace(width=spot.width * _ON_SQUARE, height=spot.height * _ON_SQUARE, round=True)
    return spot


def _turned(piece: Piece, board: Board) -> Piece:
    """The piece with a compass direction as this board means it: on hexes, north-east is not at 45 degrees."""
    step = dict(board.steps).get(piece.facing.upper()) if isinstance(piece.facing, str) else None
    return piece._replace(facing=math.degrees(math.atan2(step[0], -step[1]))) if step else piece


def _pile(pile: list[Piece], spot: Spot, context: Context) -> list[Shape]:
    """A tile fills its place. Other pieces share it, and keep to the lower part of a tile so that it still shows."""
    size = spot.width
    tiles = [piece for piece in pile if piece.kind == "tile"]
    others = [piece for piece in pile if piece.kind != "tile"]
    room = size * (0.8 if spot.round else 1)
    shapes: list[Shape] = [
        piece_picture(tile, context).fitted(spot.x - room / 2, spot.y - room / 2, room, room) for tile in tiles
    ]
    if len(others) > 1 and all(piece.kind in DISCS for piece in others):
        return shapes + _stack(others, spot, context)
    if len(others) > _MOST_ABREAST and not tiles:  # in two ranks, or each would hide the next
        half = len(others) // 2
        back, front = (spot._replace(y=spot.y + size * lift, width=size * 0.8) for lift in (-0.18, 0.18))
        return _abreast(others[:half], back, context) + _abreast(others[half:], front, context)
    return shapes + _abreast(others, spot, context, on_tile=bool(tiles))


def _abreast(pieces: list[Piece], spot: Spot, context: Context, *, on_tile: bool = False) -> list[Shape]:
    size = spot.width
    shapes: list[Shape] = []
    alone = 1 if spot.round and all(map(is_round, pieces)) else _ON_SQUARE
    side = size * (0.6 if on_tile or len(pieces) > 1 else alone)
    for index, piece in enumerate(pieces):
        if len(pieces) > 1:
            spread = (size - side * 0.8) * (index / (len(pieces) - 1) - 0.5)
        else:
            spread = size * 0.24 if on_tile else 0
        picture = piece_picture(piece, context)
        if on_tile:  # a white rim parts it from an icon of its own colour
            rims = [shape._replace(paint=_HALO) for shape in picture.shapes if isinstance(shape, Circle | Path)]
            picture = picture._replace(shapes=(*rims, *picture.shapes))
        scale = side / max(picture.width, picture.height)
        y = spot.y + size * 0.17 if on_tile else spot.y
        shapes.append(picture.centred(spot.x + spread, y, scale, 90 if piece.turned else 0))
    return shapes


def _stack(pile: list[Piece], spot: Spot, context: Context) -> list[Shape]:
    """Each piece shows its edge under the next. A tall stack says how many it has."""
    shown, side = pile[-_MOST_STACKED:], spot.width * 0.72
    rise = min(spot.width * 0.13, spot.width * 0.3 / (len(shown) - 1))
    shapes: list[Shape] = []
    for index, piece in enumerate(shown):
        y = spot.y - rise * (index - (len(shown) - 1) / 2)
        if piece.kind != "counter":
            shapes.append(Circle(spot.x, y + 0.1, side / 2 + 0.05, Paint("white")))
        shapes.append(piece_picture(piece, context).fitted(spot.x - side / 2, y - side / 2, side, side))
    if len(pile) > 2:
        corner = spot.x + spot.width * 0.33, spot.y + spot.width * 0.33
        shapes += tab(str(len(pile)), *corner, context.style(bold=True), Paint("white", "ink", 0.2), 0.6)
    return shapes


@describe_zone.register
def _describe_on_board(zone: OnBoard, context: Context) -> list[str]:
    empty = context.once((zone.board, "described"), partial(_describe_empty, zone.board, context))
    pieces = dict.fromkeys(piece for _, piece in zone.pieces)
    described = {piece: context.once((piece, "described"), partial(describe_piece, piece, context)) for piece in pieces}
    places = defaultdict(list)
    for place, piece in zone.pieces:
        places[described[piece]].append(place)
    return empty + [describe_list(name, found, context) for name, found in places.items()]


def _describe_empty(board: Board, context: Context) -> list[str]:
    """Its size and its terrain."""
    if len(board.spaces) == len(board.rows) * len(next(iter(board.rows), ())) and board.steps:
        size = context.word("board-of", len(board.rows[0]), len(board.rows))
    else:
        size = context.word("board-of-spaces", len(board.names))
    places = defaultdict(list)
    for space in board.spaces:
        if space.terrain.name in context.words:
            places[context.say(Word(space.terrain.name))].append(space.name)
    return [size, *(describe_list(name, found, context) for name, found in places.items())]
