"""Where each face of a die can go."""

from functools import cache

from kitgen.games.common.bitboard import DIAGONAL, DIRECTIONS, ORTHOGONAL, BitBoard
from kitgen.games.dice_shogi.state import State

ROOK, BISHOP, KNIGHT, ARCHER, SHIELD, SOLDIER = range(1, 7)
#: Each face's name, which is also the ID of its rule.
NAMES = ("", "rook", "bishop", "knight", "archer", "shield", "soldier")
FORWARD = ("N", "S")
_SLIDES = {ROOK: ORTHOGONAL, BISHOP: DIAGONAL}
_STEPS = {ARCHER: ("E", "W"), SHIELD: ORTHOGONAL, SOLDIER: DIRECTIONS}


def reach(board: BitBoard, face: int, square: int, occupied: int) -> int:
    """The squares that the face's way of moving reaches, whoever stands on them."""
    if face not in _SLIDES:
        return _steps(board, face, square)
    squares = 0
    for direction in _SLIDES[face]:
        for ahead in board.ray(square, direction):
            squares |= ahead
            if ahead & occupied:
                break
    return squares


@cache
def _steps(board: BitBoard, face: int, square: int) -> int:
    if face == KNIGHT:
        # One step straight and one slanting onward: NE follows either N or E.
        return sum(board.step(board.step(square, way), slant) for slant in DIAGONAL for way in slant)
    return sum(board.step(square, direction) for direction in _STEPS[face])


@cache
def bowshot(board: BitBoard, square: int) -> int:
    """The squares exactly two away along the row and the file."""
    return sum(board.step(board.step(square, direction), direction) for direction in ORTHOGONAL)


def facing_shields(board: BitBoard, state: State, square: int) -> int:
    """The enemy shields that have their front to the mover's die on a square."""
    return state.faces[SHIELD] & state.stones[1 - state.turn] & _file_ahead(board, square, state.turn)


@cache
def _file_ahead(board: BitBoard, square: int, seat: int) -> int:
    return sum(board.ray(square, FORWARD[seat]))


@cache
def near_rows(board: BitBoard, seat: int, count: int) -> int:
    """The rows nearest to a player."""
    rows = range(board.size - count, board.size) if seat else range(count)
    return sum(square for square in board.name if board.place(square)[1] in rows)


def camp(board: BitBoard, seat: int) -> int:
    """The two rows on which a player deploys."""
    return near_rows(board, seat, 2)


def promoted(face: int) -> int:
    return SOLDIER if face == ROOK else face - 1
