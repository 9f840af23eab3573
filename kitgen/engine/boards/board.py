"""The board as one value. Lengths are millimetres at true size, y runs down, and angles run clockwise from east."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from kitgen.engine.boards.names import plain_name, split_rows
from kitgen.engine.errors import Impossible
from kitgen.problems import suggestion

_MOST_WORDS = 8  # in a name, between its hyphens

Point: TypeAlias = tuple[float, float]
Edge: TypeAlias = tuple[str, str]
Route: TypeAlias = str | Sequence[str]  # places in order, or their names with hyphens between


class Terrain(NamedTuple):
    """What a space shows when it is empty. `name` is a key of the game's words, for descriptions."""

    colour: str = ""
    symbol: str = ""
    name: str = ""


class Space(NamedTuple):
    """A place for pieces. One with no name is only scenery, as the light squares are in draughts."""

    name: str
    x: float
    y: float
    size: float  # across the room that it has for a piece
    outline: tuple[Point, ...] = ()  # its corners; with none it is round
    terrain: Terrain = Terrain()
    cell: tuple[int, int] | None = None  # its column and row from the top left, on a board that has those


class Side(NamedTuple):
    angle: float  # that it faces
    colour: str = ""


class Axis(NamedTuple):
    """The labels of the columns or rows. Each stands where its line leaves the board, going at that angle."""

    labels: tuple[str, ...]
    angle: float


RECTANGLE = (Side(270), Side(0), Side(90), Side(180))


@dataclass(frozen=True)
class Board:
    """Make one with a generator, such as `hexes`. A method that is given an unknown place raises `Impossible`."""

    spaces: tuple[Space, ...]
    edges: tuple[Edge, ...]  # each pair of neighbours
    #: `points` and `lines` draw the edges, and `spaces` the outlines. `bare` leaves it all to the ground or picture.
    style: Literal["points", "lines", "spaces", "bare"]
    pitch: float  # the size of a usual space
    sides: tuple[Side, ...] = RECTANGLE  # clockwise from the top
    axes: tuple[Axis, ...] = ()  # the columns' and the rows', or none
    steps: tuple[tuple[str, Point], ...] = ()  # from a space to the next, in each compass direction
    arrows: tuple[Edge, ...] = ()
    lettered: bool = False  # whether each space shows its name
    names_inside: bool = False  # whether, in print, a name is lettered in the middle of its space
    colour: str = "wood"
    picture: str = ""
    size: Point | None = None  # from the origin, if the board does not end where its spaces do

    def __post_init__(self) -> None:
        if not self.names:
            raise Impossible("the board has no spaces")
        if len(self._spellings) < len(self.names):
            [(twice, _)] = Counter(map(plain_name, self.names)).most_common(1)
            raise Impossible(f"two spaces of the board are called '{twice}'")

    def __hash__(self) -> int:
        return hash((self.spaces[-1], len(self.spaces)))  # every view holds its board, so this must be quick

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(space.name for space in self.spaces if space.name)

    @cached_property
    def space(self) -> Mapping[str, Space]:
        return {space.name: space for space in self.spaces if space.name}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        found: dict[str, list[str]] = {name: [] for name in self.names}
        for first, second in self.edges:
            found[first].append(second)
            found[second].append(first)
        return {name: tuple(dict.fromkeys(others)) for name, others in found.items()}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {plain_name(name): name for name in self.names}

    def named(self, text: str) -> str | None:
        """The place that a text names, however it was typed."""
        return self._spellings.get(plain_name(text))

    def place(self, text: str) -> str:
        """As `named`, but raises `Impossible` if there is none."""
        if name := self.named(text):
            return name
        raise Impossible(f"the board has no place '{text[:40]}'{suggestion(text, self.names)}")

    def route(self, text: str) -> tuple[str, ...]:
        """The places of `A1-D1-G1`. A name may have hyphens of its own."""
        words = re.split("[-−–]", plain_name(text))
        found, start = [], 0
        while start < len(words):
            ends = range(min(len(words), start + _MOST_WORDS), start, -1)
            end = next((end for end in ends if self.named("-".join(words[start:end]))), start + 1)
            found.append(self.place("-".join(words[start:end])))
            start = end
        return tuple(found)

    def pairs(self, routes: Iterable[Route]) -> tuple[Edge, ...]:
        """Each step of each route."""
        found: list[Edge] = []
        for route in routes:
            places = self.route(route) if isinstance(route, str) else tuple(map(self.place, route))
            if len(places) < 2:
                raise Impossible(f"'{''.join(route)[:60]}' must join two places or more, with hyphens between them")
            found += pairwise(places)
        return tuple(dict.fromkeys(found))

    @property
    def directions(self) -> tuple[str, ...]:
        return tuple(direction for direction, _ in self.steps)

    @cached_property
    def _next(self) -> dict[tuple[str, str], str]:
        def key(x: float, y: float) -> tuple[int, int]:
            """In twentieths of a millimetre, with an odd offset so that no round length falls on a boundary."""
            return math.floor(x * 20 + 0.377), math.floor(y * 20 + 0.377)

        at = {key(space.x, space.y): name for name, space in self.space.items()}
        return {
            (name, direction): other
            for name, space in self.space.items()
            for direction, (dx, dy) in self.steps
            if (other := at.get(key(space.x + dx, space.y + dy)))
        }

    def step(self, place: str, direction: str) -> str | None:
        """The next place in one of the `directions`, or None past the board's edge."""
        return self._next.get((place, direction))

    def ray(self, place: str, direction: str) -> list[str]:
        """The places from the next in that direction out to the edge."""
        found = []
        while ahead := self.step(place, direction):
            found.append(ahead)
            place = ahead
        return found

    def side(self, index: int) -> tuple[str, ...]:
        """The places along a side, counted clockwise from 0 at the top."""
        angle = math.radians(self.sides[index].angle)
        out = {name: space.x * math.cos(angle) + space.y * math.sin(angle) for name, space in self.space.items()}
        edge = max(out.values()) - 0.6 * self.pitch  # a zigzag side of hexes is half a pitch deep
        return tuple(name for name in self.names if out[name] > edge)

    @property
    def is_track(self) -> bool:
        return not (self.steps or self.size)

    def stretch(self, ends: Iterable[str]) -> tuple[str, ...]:
        """The places from one end to the other: along a track, and on any other board in the frame between them."""
        if not self.is_track:
            return tuple(space.name for space in self.between(ends) if space.name)
        numbers = [self.names.index(end) for end in ends]
        return self.names[min(numbers) : max(numbers) + 1]

    def between(self, corners: Iterable[str]) -> tuple[Space, ...]:
        """The spaces in the least frame that holds those places: by columns and rows, if the board has them."""
        corners = self.stretch(corners) if self.is_track else corners
        positions = [_grid_position(self.space[name]) for name in corners]
        across = [x for x, _ in positions]
        down = [y for _, y in positions]
        slack = 0 if self.rows else self.pitch  # on a picture, a space that the frame would cut comes in whole
        left, right = min(across) - slack, max(across) + slack
        top, bottom = min(down) - slack, max(down) + slack

        def is_inside(space: Space) -> bool:
            x, y = _grid_position(space)
            return left <= x <= right and top <= y <= bottom

        return tuple(filter(is_inside, self.spaces))

    @cached_property
    def rows(self) -> tuple[tuple[Space, ...], ...]:
        """The spaces from the top left. A picture has no rows."""
        rows: dict[float, list[Space]] = {}
        for space in sorted(self.spaces, key=_grid_position):
            if space.cell:
                _, row = space.cell
                rows.setdefault(row, []).append(space)
        return tuple(tuple(rows[row]) for row in sorted(rows))

    def read(self, text: str | Sequence[str]) -> dict[str, str]:
        """What rows of text put on each place, in capitals. `.` is an empty place."""
        table, spaced = split_rows(text), split_rows(text, spaced=True)
        if len(table) != len(self.rows):
            raise Impossible(f"{len(table)} rows are written, but the board has {len(self.rows)}")
        found = {}
        for number, (row, cells, words) in enumerate(zip(self.rows, table, spaced, strict=True), 1):
            places = [space for space in row if space.name]
            # A row may leave out its scenery. A row of one place holds one word, not a cell for each letter.
            written = words if len(words) == len(places) else cells
            meant = places if len(written) == len(places) else row
            if len(written) != len(meant):
                raise Impossible(f"row {number} from the top has {len(written)} cells, but the board has {len(row)}")
            for space, cell in zip(meant, written, strict=True):
                if cell == ".":
                    continue
                if not space.name:
                    raise Impossible(f"'{cell[:20]}' in row {number} from the top stands where there is no place")
                found[space.name] = cell
        return found

    def write(self, cells: Mapping[str, str]) -> list[str]:
        """The rows that `read` reads."""
        return [" ".join(cells.get(space.name) or "." for space in row) for row in self.rows]

    def with_terrain(self, terrain: Terrain, places: Iterable[str]) -> "Board":
        chosen = set(map(self.place, places))
        return replace(self, spaces=tuple(s._replace(terrain=terrain) if s.name in chosen else s for s in self.spaces))

    def with_sides(self, *colours: str) -> "Board":
        """A colour for each side, clockwise from the top. An empty one leaves that side plain."""
        if len(colours) != len(self.sides):
            raise Impossible(f"this board has {len(self.sides)} sides, but {len(colours)} colours are given")
        sides = tuple(Side(side.angle, colour) for side, colour in zip(self.sides, colours, strict=True))
        return replace(self, sides=sides)

    def with_arrows(self, routes: Iterable[Route]) -> "Board":
        return replace(self, arrows=self.pairs(routes))

    def with_ground(self, colour: str = "", picture: str = "") -> "Board":
        return replace(self, colour=colour or self.colour, picture=picture or self.picture)

    def without(self, places: Iterable[str]) -> "Board":
        gone = set(map(self.place, places))
        spaces = tuple(space for space in self.spaces if space.name not in gone)
        return replace(self, spaces=spaces, edges=tuple(edge for edge in self.edges if gone.isdisjoint(edge)))

    def turned(self, degrees: float) -> "Board":
        """The board turned clockwise. Its directions keep their names."""
        if self.picture or self.size:
            raise Impossible("a board with a picture cannot be turned; turn the picture")
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

        def at(x: float, y: float) -> Point:
            return x * cos - y * sin, x * sin + y * cos

        def turned_space(space: Space) -> Space:
            x, y = at(space.x, space.y)
            return space._replace(x=x, y=y, outline=tuple(at(*corner) for corner in space.outline))

        return replace(
            self,
            spaces=tuple(map(turned_space, self.spaces)),
            sides=tuple(side._replace(angle=side.angle + degrees) for side in self.sides),
            axes=tuple(axis._replace(angle=axis.angle + degrees) for axis in self.axes),
            steps=tuple((direction, at(*step)) for direction, step in self.steps),
        )


def _grid_position(space: Space) -> Point:
    """Its column and row, or on a board without those, where it lies."""
    return space.cell or (space.x, space.y)
