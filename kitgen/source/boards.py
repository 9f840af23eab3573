"""A board as YAML writes it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from kitgen.engine import boards
from kitgen.engine.boards import Board, Space, Terrain
from kitgen.engine.boards.board import Point
from kitgen.engine.boards.generators import MAX_LANES, MAX_SPACES, HexShape, TrackShape
from kitgen.engine.boards.names import Corner, Scheme
from kitgen.engine.errors import Impossible
from kitgen.engine.game import Record
from kitgen.problems import suggestion
from kitgen.source.data import Data
from kitgen.source.typed import convert, folded
from kitgen.source.values import fill_paths

MAX_CORNERS = 200
MAX_TERRAINS = 50
MAX_STRETCHES = 100  # each is looked for in the whole board

Name = Annotated[str, Meta(pattern=r"^[^\s./][^/]{0,39}\Z", description="a name of up to 40 characters, with no /")]
NameList = Annotated[tuple[Name, ...], Meta(max_length=MAX_SPACES)]
Places = Annotated[tuple[str, ...], Meta(max_length=MAX_SPACES)]
Lanes = Annotated[int, Meta(ge=1, le=MAX_LANES)]
Pitch = Annotated[float, Meta(ge=5, le=200)]
Distance = Annotated[float, Meta(gt=0, le=100_000)]


class TerrainSpec(Record, frozen=True, kw_only=True):
    colour: str = ""
    symbol: str = ""
    spaces: Places = ()
    sign: str = ""  # that stands for it in the board's `map`


class BoardSpec(Record, frozen=True, kw_only=True):
    """The keys of every kind of board."""

    kind: str
    colour: str = ""
    picture: str = ""
    terrain: Annotated[dict[str, TerrainSpec], Meta(max_length=MAX_TERRAINS)] = field(default_factory=dict)
    map: str = ""
    sides: tuple[str, ...] = ()
    arrows: Places = ()
    without: Places = ()
    turn: float = 0

    def plain_board(self) -> Board:
        raise NotImplementedError


class _Lattice(BoardSpec, frozen=True, kw_only=True):
    # Not `tuple[Lanes, Lanes]`: msgspec 0.23 crashes on a bounded number in a union with a fixed tuple.
    size: Lanes | Annotated[tuple[Lanes, ...], Meta(min_length=2, max_length=2)]
    names: Scheme | NameList | None = None
    origin: Corner | None = None
    pitch: Pitch | None = None

    def lanes(self) -> tuple[int, int]:
        return (self.size[0], self.size[1]) if isinstance(self.size, tuple) else (self.size, self.size)

    def given(self) -> dict[str, Any]:
        """The keys that replace the generator's defaults."""
        return {key: getattr(self, key) for key in ("names", "origin", "pitch") if getattr(self, key)}


class PointsSpec(_Lattice, frozen=True, kw_only=True):
    along: Pitch | None = None

    def plain_board(self) -> Board:
        return boards.points(*self.lanes(), along=self.along or 0, **self.given())


class SquaresSpec(_Lattice, frozen=True, kw_only=True):
    chequered: bool = False

    def plain_board(self) -> Board:
        return boards.squares(*self.lanes(), chequered=self.chequered, **self.given())


class HexesSpec(_Lattice, frozen=True, kw_only=True):
    shape: HexShape = "rhombus"
    top: Literal["pointy", "flat"] = "pointy"

    def plain_board(self) -> Board:
        return boards.hexes(*self.lanes(), shape=self.shape, top=self.top, **self.given())


class LinesSpec(BoardSpec, frozen=True, kw_only=True):
    lines: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]
    names: Scheme = "go"
    pitch: Pitch = 26

    def plain_board(self) -> Board:
        return boards.lines(map(folded, self.lines), names=self.names, pitch=self.pitch)


class TrackSpec(BoardSpec, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=2, le=MAX_SPACES)]
    shape: TrackShape = "snake"
    columns: Lanes | None = None
    first: Annotated[int, Meta(ge=0, le=9999)] = 1
    names: NameList = ()
    pitch: Pitch = 30

    def plain_board(self) -> Board:
        columns = self.columns or 0
        return boards.track(
            self.size, shape=self.shape, columns=columns, first=self.first, names=self.names, pitch=self.pitch
        )


class SpaceSpec(Record, frozen=True, kw_only=True):
    at: Point | None = None
    size: Distance | None = None
    outline: Annotated[tuple[Point, ...], Meta(min_length=3, max_length=MAX_CORNERS)] | None = None


class PictureSpec(BoardSpec, frozen=True, kw_only=True):
    size: tuple[Annotated[float, Meta(ge=20, le=2000)], Annotated[float, Meta(ge=20, le=2000)]]
    spaces: dict[Name, Point | SpaceSpec]
    units: Distance | None = None  # across the picture, if the spaces are not measured in millimetres
    space_size: Distance | None = None
    edges: Places = ()
    lettered: bool | None = None
    names_inside: bool = False

    def plain_board(self) -> Board:
        spaces = [self._space(name, written) for name, written in self.spaces.items()]
        lettered = not self.picture if self.lettered is None else self.lettered
        board = boards.pictured(self.picture, self.size, spaces, self.edges, lettered=lettered or self.names_inside)
        return replace(board, names_inside=self.names_inside)

    def _space(self, name: str, written: Point | SpaceSpec) -> Space:
        spec = written if isinstance(written, SpaceSpec) else SpaceSpec(at=written)
        unit = self.size[0] / (self.units or self.size[0])
        outline = tuple((x * unit, y * unit) for x, y in spec.outline or ())
        usual = self.space_size * unit if self.space_size else 24
        if spec.at:
            x, y = spec.at[0] * unit, spec.at[1] * unit
        elif outline:
            x, y = (sum(values) / len(outline) for values in zip(*outline, strict=True))
        else:
            raise Impossible(f"the space '{name}' needs `at` or `outline`")
        return Space(name, x, y, spec.size * unit if spec.size else usual, outline)


KINDS: dict[str, type[BoardSpec]] = {
    "points": PointsSpec,
    "squares": SquaresSpec,
    "hexes": HexesSpec,
    "lines": LinesSpec,
    "track": TrackSpec,
    "picture": PictureSpec,
}


def read_board(data: Data, values: Mapping[str, Any]) -> Board:
    """`values` are the settings that it can quote. Raises `SourceError`."""
    if not (isinstance(data.value, dict) and data.has("kind")):
        raise data.error("key", f"a board needs a `kind`: {', '.join(KINDS)}")
    kind = folded(convert(data.at("kind"), str))
    if kind not in KINDS:
        raise data.at("kind").error("value", f"there is no kind of board called '{kind}'{suggestion(kind, KINDS)}")
    spec = convert(data.rewritten(partial(fill_paths, values=values)), KINDS[kind])
    with _blamed_on(data, "spaces", "edges", "lines"):
        board = spec.plain_board().with_ground(spec.colour, spec.picture)
    with _blamed_on(data.at("without")):
        board = board.without(_places(board, spec.without)) if spec.without else board
    board = _with_terrain(board, spec, data)
    with _blamed_on(data.at("sides")):
        board = board.with_sides(*spec.sides) if spec.sides else board
    with _blamed_on(data.at("arrows")):
        board = board.with_arrows(spec.arrows) if spec.arrows else board
    with _blamed_on(data.at("turn")):
        return board.turned(spec.turn) if spec.turn else board


def _with_terrain(board: Board, spec: BoardSpec, data: Data) -> Board:
    with _blamed_on(data.at("map")):
        mapped = board.read(spec.map) if spec.map else {}
        signs = [kind.sign.upper() for kind in spec.terrain.values() if kind.sign]
        for place, sign in mapped.items():
            if sign not in signs:
                raise Impossible(f"{place} has '{sign}', which is the `sign` of no terrain{suggestion(sign, signs)}")
    for name, kind in spec.terrain.items():
        with _blamed_on(data.at("terrain", name)):
            places = [*_places(board, kind.spaces), *(at for at, sign in mapped.items() if sign == kind.sign.upper())]
            board = board.with_terrain(Terrain(kind.colour, kind.symbol, name), places)
    return board


def _places(board: Board, written: tuple[str, ...]) -> list[str]:
    """Each item is a place, or two that stand for all from one to the other."""
    routes = [board.route(item) for item in written]
    if sum(len(route) > 1 for route in routes) > MAX_STRETCHES:
        raise Impossible(f"a list of places has at most {MAX_STRETCHES} stretches such as a1-c3; use a `map`")
    return [place for route in routes for place in (board.stretch(route) if len(route) > 1 else route)]


@contextmanager
def _blamed_on(data: Data, *lists: str) -> Iterator[None]:
    """Report `Impossible` at the data's line, or at that of the item of one of its `lists` that the message quotes."""
    try:
        yield
    except Impossible as error:
        raise _culprit(data, lists, error.message).error("board", error.message) from None


def _culprit(data: Data, lists: tuple[str, ...], message: str) -> Data:
    quoted = folded(message.partition("'")[2].partition("'")[0])
    for key in lists if quoted else ():
        items = data.at(key).value
        if isinstance(items, dict):
            found = [item for name, item in items.items() if folded(name) == quoted]
        else:
            found = [item for item in items if isinstance(item, Data) and quoted in folded(str(item.value))]
        if found:
            culprit: Data = found[0]
            return culprit
    return data
