"""A board of points joined by lines, as in the morris and alquerque games."""

from collections.abc import Iterable

from kitgen.engine.board import MAX_SIZE, board_of
from kitgen.engine.game import Impossible

Lines = tuple[tuple[str, ...], ...]


def read_lines(written: Iterable[str]) -> Lines:
    """Lines written as `A1-D1-G1`. Raises `Impossible`."""
    lines = tuple(tuple(point.strip() for point in line.upper().split("-")) for line in written)
    for line in lines:
        if len(line) < 2 or any(point not in board_of(MAX_SIZE).point for point in line):
            raise Impossible(f"'{'-'.join(line)[:60]}' is not a line of points, as A1-D1-G1 is")
    return lines


def points_of(lines: Lines) -> dict[str, tuple[int, int]]:
    """Each point's column and row, from 0."""
    board = board_of(MAX_SIZE)
    return {point: board.place(board.point[point]) for line in lines for point in line}
