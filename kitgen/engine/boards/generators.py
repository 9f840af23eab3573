"""The kinds of board. Each function raises `Impossible` if no such board can be made."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import median
from typing import Literal, TypeAlias

from kitgen.engine.boards.board import Axis, Board, Edge, Point, Route, Side, Space, Terrain
from kitgen.engine.boards.names import GO_COLUMNS, NAMINGS, Corner, Scheme
from kitgen.engine.errors import Impossible

MAX_SPACES = 5000
MAX_LANES = 99
STAR = Terrain(name="star-point")
_DARK = Terrain("dark-wood")
_ROW = math.sqrt(3) / 2  # between rows of hexes

Names: TypeAlias = Scheme | tuple[str, ...]  # a scheme, or each space's name along the rows from the top left
ColumnRow: TypeAlias = tuple[int, int]
HexShape: TypeAlias = Literal["rhombus", "hexagon", "rectangle", "triangle"]
TrackShape: TypeAlias = Literal["snake", "loop", "spiral"]

_COMPASS = {"N": (0, -1), "NE": (1, -1), "E": (1, 0), "SE": (1, 1)}
_COMPASS |= {"S": (0, 1), "SW": (-1, 1), "W": (-1, 0), "NW": (-1, -1)}
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
#: The angles that the sides of each shape face, when its hexes are pointy and when they are flat.
_HEX_SIDES = {
    "rhombus": ((270, 330, 90, 150), (300, 0, 120, 180)),
    "hexagon": ((270, 330, 30, 90, 150, 210), (300, 0, 60, 120, 180, 240)),
    "rectangle": ((270, 0, 90, 180), (270, 0, 90, 180)),
    "triangle": ((270, 30, 150), (300, 60, 180)),
}


@cache
def points(
    columns: int,
    rows: int = 0,
    *,
    names: Names = "go",
    origin: Corner | None = None,
    pitch: float = 22,
    along: float = 0,
) -> Board:
    """The crossings of a grid. `along` parts its rows, if they are not `pitch` apart."""
    down = along or pitch
    stars = _stars(columns) if names == "go" and rows in (0, columns) else set()
    spaces = []
    for column, row in _cells(columns, rows or columns):
        terrain = STAR if (column, row) in stars else Terrain()
        spaces.append(Space("", column * pitch, row * down, pitch, terrain=terrain, cell=(column, row)))
    spaces, axes = _named(spaces, names, origin)
    steps = tuple((direction, (dx * pitch, dy * down)) for direction, (dx, dy) in _COMPASS.items())
    edges = _joined(spaces, ((1, 0), (0, 1)))
    return Board(tuple(spaces), edges, "points", pitch, axes=axes, steps=steps, lettered=not axes)


@cache
def squares(
    columns: int,
    rows: int = 0,
    *,
    chequered: bool = False,
    names: Names = "chess",
    origin: Corner | None = None,
    pitch: float = 30,
) -> Board:
    """The bottom left square of a chequered board is dark. The names of draughts leave only dark squares to play on."""
    rows = rows or columns
    dark_only = names == "draughts"
    spaces, scenery = [], []
    for column, row in _cells(columns, rows):
        is_dark = (chequered or dark_only) and (column + rows - row) % 2 == 1
        square = _square((column, row), pitch, _DARK if is_dark else Terrain())
        if dark_only and not is_dark:
            scenery.append(square)
        else:
            spaces.append(square)
    spaces, axes = _named(spaces, names, origin)
    steps = tuple((direction, (dx * pitch, dy * pitch)) for direction, (dx, dy) in _COMPASS.items())
    if dark_only:
        steps = steps[1::2]  # the diagonals
    edges = _joined(spaces, ((1, 1), (-1, 1)) if dark_only else ((1, 0), (0, 1)))
    lettered = not axes or names == "wargame"
    return Board((*scenery, *spaces), edges, "spaces", pitch, axes=axes, steps=steps, lettered=lettered)


@cache
def hexes(
    columns: int,
    rows: int = 0,
    *,
    shape: HexShape = "rhombus",
    top: Literal["pointy", "flat"] = "pointy",
    names: Names = "hex",
    origin: Corner | None = None,
    pitch: float = 24,
) -> Board:
    """A hexagon or triangle has `columns` hexes along each side. `pitch` is a hex's width across its flats."""
    flat = top == "flat"

    def hex_at(column: int, row: int) -> Space:
        place, lane = (row, column) if flat else (column, row)
        half_steps = lane % 2 if shape == "rectangle" else lane  # by which the lane is shifted
        lengthwise = (place + half_steps / 2) * pitch
        x, y = (lane * _ROW * pitch, lengthwise) if flat else (lengthwise, lane * _ROW * pitch)
        corners = (_toward(angle, pitch / 2 / _ROW) for angle in range(0 if flat else 30, 360, 60))
        return Space("", x, y, pitch, tuple((x + dx, y + dy) for dx, dy in corners), cell=(column, row))

    spaces, axes = _named([hex_at(*cell) for cell in _hex_cells(shape, columns, rows)], names, origin)
    if axes and shape == "hexagon":  # each line is labelled at the end where there is room
        axes = Axis(axes[0].labels, 270 if flat else 60), Axis(axes[1].labels, 30 if flat else 180)
    elif axes and shape != "rectangle":  # labels lean toward the line that they name
        leans = (0, 15) if flat else (-15, 0)
        axes = tuple(Axis(axis.labels, axis.angle + lean) for axis, lean in zip(axes, leans, strict=True))
    compass = ("N", "NE", "SE", "S", "SW", "NW") if flat else ("NE", "E", "SE", "SW", "W", "NW")
    first_angle = -90 if flat else -60
    steps = tuple((name, _toward(first_angle + 60 * index, pitch)) for index, name in enumerate(compass))
    when_pointy, when_flat = _HEX_SIDES[shape]
    sides = tuple(map(Side, when_flat if flat else when_pointy))
    board = Board(tuple(spaces), (), "spaces", pitch, sides, axes, steps, lettered=not axes or names == "wargame")
    edges = [(name, other) for name in board.names for way in compass[:3] if (other := board.step(name, way))]
    return replace(board, edges=tuple(edges))


def _hex_cells(shape: HexShape, columns: int, rows: int) -> list[ColumnRow]:
    """A triangle is a rhombus with one corner cut off, and a hexagon one with two."""
    if shape not in ("hexagon", "triangle"):
        return _cells(columns, rows or columns)
    if rows not in (0, columns):
        raise Impossible(f"a {shape} has one size, the length of its sides")
    last = columns - 1
    if shape == "triangle":
        return [cell for cell in _cells(columns, columns) if sum(cell) <= last]
    return [cell for cell in _cells(columns + last, columns + last) if last <= sum(cell) <= 3 * last]


def lines(runs: Iterable[Route], *, names: Scheme = "go", pitch: float = 26) -> Board:
    """Points joined by lines, each written `A1-D1-G1` or as its points. A name says where its point lies on a grid."""
    return _lines(tuple(run if isinstance(run, str) else "-".join(run) for run in runs), names, pitch)


@cache
def _lines(runs: tuple[str, ...], names: Scheme, pitch: float) -> Board:
    if not NAMINGS[names].column:
        raise Impossible(f"the names '{names}' do not say where a point lies")
    grid = points(9 if names == "shogi" else len(GO_COLUMNS), names=names, pitch=pitch)
    edges: dict[frozenset[str], Edge] = {}
    for run in runs:
        route = [grid.named(point) or "" for point in run.split("-")]
        if len(route) < 2 or not all(route):
            raise Impossible(f"'{run[:60]}' is not a line of points, as {grid.names[0]}-{grid.names[3]} is")
        edges |= {frozenset(edge): edge for edge in pairwise(route)}
    used = {point for edge in edges for point in edge}
    spaces = tuple(space._replace(terrain=Terrain()) for space in grid.spaces if space.name in used)
    return replace(grid, spaces=spaces, edges=tuple(edges.values()), style="lines")


@cache
def track(
    size: int,
    *,
    shape: TrackShape = "snake",
    columns: int = 0,
    first: int = 1,
    names: tuple[str, ...] = (),
    pitch: float = 30,
) -> Board:
    """Squares in a chain from the bottom left, numbered from `first`. A loop's last square is beside its first."""
    if not 2 <= size <= MAX_SPACES or len(names) not in (0, size):
        raise Impossible(f"a track has 2 to {MAX_SPACES:,} spaces, and a name for each if it has `names`")
    if shape == "loop":
        columns = columns or math.ceil(size / 4) + 1
        rows = size // 2 + 2 - columns
        if size % 2 or min(columns, rows) < 2:
            raise Impossible(f"a loop needs an even number of spaces, and 2 to {size // 2} columns")
    else:
        usual = 10 if shape == "snake" else math.ceil(math.sqrt(size))
        columns = min(columns or usual, size)
        rows = math.ceil(size / columns)
    way = _snake(columns, rows) if shape == "snake" else _spiral(columns, rows)
    names = names or tuple(str(first + number) for number in range(size))
    spaces = tuple(_square(cell, pitch, Terrain())._replace(name=name) for name, cell in zip(names, way, strict=False))
    edges = tuple(pairwise((*names, names[0]) if shape == "loop" else names))
    return Board(spaces, edges, "spaces", pitch, lettered=True)


def _snake(columns: int, rows: int) -> list[ColumnRow]:
    """To and fro, from the bottom left."""
    return [(columns - 1 - c if r % 2 else c, rows - 1 - r) for c, r in _cells(columns, rows)]


def _spiral(columns: int, rows: int) -> list[ColumnRow]:
    """Clockwise and inward, from the bottom left."""
    unvisited = set(_cells(columns, rows))
    way = []
    column, row = 0, rows - 1
    across, down = 0, -1
    while unvisited:
        unvisited.remove((column, row))
        way.append((column, row))
        if (column + across, row + down) not in unvisited:
            across, down = -down, across  # turn right
        column, row = column + across, row + down
    return way


def pictured(
    picture: str, size: Point, spaces: Iterable[Space], edges: Iterable[Route] = (), *, lettered: bool = False
) -> Board:
    """Spaces anywhere on an art file that is printed at `size`. With no picture, the spaces and edges are drawn."""
    spaces = tuple(spaces)
    if not 0 < len(spaces) <= MAX_SPACES:
        raise Impossible(f"a board has 1 to {MAX_SPACES:,} spaces")
    for space in spaces:
        if not (0 <= space.x <= size[0] and 0 <= space.y <= size[1]):
            raise Impossible(f"the space '{space.name}' lies outside the board")
    pitch = median(space.size for space in spaces)
    board = Board(spaces, (), "bare" if picture else "spaces", pitch, lettered=lettered, picture=picture, size=size)
    return replace(board, edges=board.pairs(edges))


def _cells(columns: int, rows: int) -> list[ColumnRow]:
    if not (0 < columns <= MAX_LANES and 0 < rows <= MAX_LANES and columns * rows <= MAX_SPACES):
        raise Impossible(f"a board has 1 to {MAX_LANES} columns and rows, and at most {MAX_SPACES:,} spaces")
    return [(column, row) for row in range(rows) for column in range(columns)]


def _square(cell: ColumnRow, pitch: float, terrain: Terrain) -> Space:
    x, y = cell[0] * pitch, cell[1] * pitch
    return Space("", x, y, pitch, tuple((x + dx * pitch, y + dy * pitch) for dx, dy in _SQUARE), terrain, cell)


def _toward(angle: float, length: float) -> Point:
    return length * math.cos(math.radians(angle)), length * math.sin(math.radians(angle))


def _stars(size: int) -> set[ColumnRow]:
    """The star points of a go board."""
    middle = size // 2
    edge = 3 if size >= 13 else 2
    lanes = [edge, size - 1 - edge] if size >= 9 else []
    if size >= 15 and size % 2:
        lanes.append(middle)
    stars = {(column, row) for column in lanes for row in lanes}
    return stars | {(middle, middle)} if size % 2 else stars


def _joined(spaces: Sequence[Space], offsets: Sequence[ColumnRow]) -> tuple[Edge, ...]:
    at = {space.cell: space.name for space in spaces if space.cell}
    edges = []
    for across, down in offsets:
        for (column, row), name in at.items():
            other = at.get((column + across, row + down))
            if other is not None:
                edges.append((name, other))
    return tuple(edges)


def _named(spaces: list[Space], names: Names, origin: Corner | None) -> tuple[list[Space], tuple[Axis, ...]]:
    """The spaces with their names, and the axes if a name is made of a column's and a row's."""
    if not isinstance(names, str):
        if len(names) != len(spaces):
            raise Impossible(f"the board has {len(spaces)} spaces, but {len(names)} names")
        return [space._replace(name=name) for space, name in zip(spaces, names, strict=True)], ()
    if names not in NAMINGS:
        raise Impossible(f"there are no names '{names}'; choose from {', '.join(NAMINGS)}")
    naming = NAMINGS[names]
    cells = [space.cell or (0, 0) for space in spaces]
    corner = origin or naming.origin
    from_bottom, from_right = "bottom" in corner, "right" in corner

    def counting_order(cell: ColumnRow) -> tuple[int, int]:
        column, row = cell
        return -row if from_bottom else row, -column if from_right else column

    if not naming.column:
        number = {cell: str(index) for index, cell in enumerate(sorted(cells, key=counting_order), 1)}
        return [space._replace(name=number[cell]) for space, cell in zip(spaces, cells, strict=True)], ()

    def labels(spell: Callable[[int], str], axis: int, backwards: bool) -> tuple[str, ...]:
        forwards = tuple(map(spell, range(1 + max(cell[axis] for cell in cells))))
        return forwards[::-1] if backwards else forwards

    across, down = labels(naming.column, 0, from_right), labels(naming.row, 1, from_bottom)
    named = [space._replace(name=across[c] + down[r]) for space, (c, r) in zip(spaces, cells, strict=True)]
    return named, (Axis(across, 90 if from_bottom else 270), Axis(down, 0 if from_right else 180))
