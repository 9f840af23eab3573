"""The geometry of a square board. A set of points is an integer, one bit a point.

A spare column parts each row from the next, so a shift never carries a point round the edge.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from kitgen.engine.boards.names import GO_COLUMNS, point_name, split_rows
from kitgen.engine.errors import Impossible

MAX_SIZE = len(GO_COLUMNS)
ORTHOGONAL = ("N", "E", "S", "W")
DIAGONAL = ("NE", "SE", "SW", "NW")
DIRECTIONS = ORTHOGONAL + DIAGONAL
OPPOSITE = {"N": "S", "S": "N", "E": "W", "W": "E", "NE": "SW", "SW": "NE", "NW": "SE", "SE": "NW"}


def each(points: int) -> Iterator[int]:
    """The single points of a set, from A1 along the rows."""
    while points:
        point = points & -points  # the lowest bit
        yield point
        points ^= point


def any_of(points: int, random: Random) -> int:
    """One of the points, at random."""
    for _ in range(random.randrange(points.bit_count())):
        points &= points - 1  # drops the lowest bit
    return points & -points


class BitBoard:
    """Points, neighbours, groups, rays and runs on a board of one size. Get one from `board_of`."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = stride = size + 1
        #: Each point by name, and each name by point.
        self.point = {point_name(c, r): 1 << (r * stride + c) for r in range(size) for c in range(size)}
        self.name = {point: name for name, point in self.point.items()}
        self.all = sum(self.name)
        self.neighbours = {point: self.beside(point) for point in self.name}
        self.centre = self.point[point_name(size // 2, size // 2)] if size % 2 else 0
        north, east = stride, 1
        self._shifts = {"N": north, "E": east, "NE": north + east, "NW": north - east}
        self._shifts |= {OPPOSITE[direction]: -shift for direction, shift in self._shifts.items()}
        self._rays: dict[tuple[int, str], tuple[int, ...]] = {}
        # Names are looked up eight points at a time, which is most of the cost of listing moves.
        self._byte_count = (size * stride + 7) // 8
        self._byte_names: list[dict[int, tuple[str, ...]]] = [{} for _ in range(self._byte_count)]

    def names(self, points: int) -> list[str]:
        """The names of a set of points, from A1 along the rows."""
        names: list[str] = []
        for index, byte in enumerate(points.to_bytes(self._byte_count, "little")):
            if byte:
                known = self._byte_names[index]
                if byte not in known:
                    known[byte] = tuple(self.name[point] for point in each(byte << 8 * index))
                names += known[byte]
        return names

    def place(self, point: int) -> tuple[int, int]:
        """The column and row of a point, from 0."""
        row, column = divmod(point.bit_length() - 1, self.stride)
        return column, row

    def step(self, points: int, direction: str) -> int:
        """The points moved one step; those that leave the board are dropped."""
        shift = self._shifts[direction]
        return (points << shift if shift > 0 else points >> -shift) & self.all

    def beside(self, points: int) -> int:
        """Every point that is an orthogonal neighbour of one of these."""
        stride = self.stride
        return (points << 1 | points >> 1 | points << stride | points >> stride) & self.all

    def flood(self, seeds: int, within: int) -> int:
        """The points of `within` that connect to a seed through `within`: the seeds' groups."""
        stride = self.stride
        reached = seeds & within
        while True:
            grown = (reached | reached << 1 | reached >> 1 | reached << stride | reached >> stride) & within
            if grown == reached:
                return reached
            reached = grown

    def breathless(self, stones: int, empty: int) -> int:
        """The stones whose groups have no liberty."""
        return stones ^ self.flood(self.beside(empty), stones)

    def ray(self, point: int, direction: str) -> tuple[int, ...]:
        """The points from the neighbour in that direction out to the edge."""
        if (point, direction) not in self._rays:
            ahead = self.step(point, direction)
            self._rays[point, direction] = (ahead, *self.ray(ahead, direction)) if ahead else ()
        return self._rays[point, direction]

    def run(self, point: int, direction: str, within: int) -> int:
        """The unbroken line of `within` that starts next to the point and leads straight away from it."""
        shift = self._shifts[direction]
        within &= self.all
        run = 0
        while point := (point << shift if shift > 0 else point >> -shift) & within:  # `step`, in the bots' hottest loop
            run |= point
        return run

    def run_layers(self, stones: int, directions: Iterable[str]) -> list[int]:
        """Sets of points, such that each point is in one set for every stone of the runs that lead away from it."""
        layers = []
        for direction in directions:
            layer = stones
            while layer := self.step(layer & stones, OPPOSITE[direction]):
                layers.append(layer)
        return layers

    def in_at_least(self, count: int, layers: Sequence[int]) -> int:
        """The points that are in `count` or more of the sets."""
        if count <= 0:
            return self.all
        # Every point has a binary counter, one set a digit, which starts `count` short of overflowing.
        width = count.bit_length()
        start = (1 << width) - count
        digits = [self.all if start & (1 << place) else 0 for place in range(width)]
        reached = 0
        for carry in layers:
            for place, digit in enumerate(digits):
                digits[place] = digit ^ carry
                carry &= digit
            reached |= carry
        return reached

    def direction(self, start: int, end: int) -> str | None:
        """The direction of the straight line from one point to another, if there is one."""
        return next((direction for direction in DIRECTIONS if end in self.ray(start, direction)), None)

    def rows(self, cells: dict[int, str]) -> list[str]:
        """The board as text, top row first. `cells` gives the text of each occupied point."""
        texts = [cells.get(point, ".") for point in self.name]
        return [" ".join(texts[start : start + self.size]) for start in reversed(range(0, len(texts), self.size))]

    def cells(self, rows: str | Sequence[str]) -> dict[int, str]:
        """The text of each occupied point, in capitals, from rows as `rows` writes them. Raises `Impossible`."""
        table = split_rows(rows)
        if len(table) != self.size:
            raise Impossible(f"the board has {len(table)} rows, but its size is {self.size}")
        for number, row in zip(range(self.size, 0, -1), table, strict=True):
            if len(row) != self.size:
                raise Impossible(f"row {number} of the board has {len(row)} cells, but there are {self.size} rows")
        return {
            1 << (row * self.stride + column): cell
            for row, cells in enumerate(reversed(table))
            for column, cell in enumerate(cells)
            if cell != "."
        }


@cache
def board_of(size: int) -> BitBoard:
    return BitBoard(size)
