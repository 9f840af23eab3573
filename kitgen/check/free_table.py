"""The table of a game that has no engine. It knows the pieces and how many there are, and no rules."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, field, structs

from kitgen.engine.board import MAX_SIZE, point_name, split_rows
from kitgen.engine.cards import RANK
from kitgen.engine.game import Game, Impossible, Record, Refused, Rules, Turn
from kitgen.engine.line_board import points_of, read_lines
from kitgen.engine.view import Band, Grid, LineBoard, Mark, Piece, Row, Tally, View, Word
from kitgen.problems import suggestion
from kitgen.source.formats import PieceKind

_MOVE = re.compile(r"(?:(?P<piece>\S+) |(?P<start>[A-Z]\d+)-|(?P<remove>-))(?P<end>[A-Z]\d+)", re.IGNORECASE)
_BUILT_IN = {
    "black": Piece("stone", 0),
    "white": Piece("stone", 1),
    "chip": Piece("chip"),
    "card": Piece("card"),
    **{f"die{face}": Piece("die", face=str(face)) for face in range(1, 7)},
    **{f"pawn{seat + 1}": Piece("pawn", seat) for seat in range(8)},
    **{card.lower(): Piece("card", face=card) for card in RANK},
}


class Supply(Record, frozen=True, kw_only=True):
    pieces: dict[str, PieceKind] = field(default_factory=dict)


class PieceRow(Record, frozen=True, kw_only=True):
    label: str = ""
    pieces: Annotated[tuple[str, ...], Meta(max_length=500)] = ()
    layout: Literal["spread", "fan", "stack"] = "spread"


class Sketch(Record, frozen=True, kw_only=True):
    """The `position` of a figure that no engine checks."""

    board: str | list[str] = ""
    style: Literal["points", "squares"] = "points"
    lines: tuple[str, ...] = ()
    rows: tuple[PieceRow, ...] = ()
    counters: dict[str, str] = field(default_factory=dict)


class State(NamedTuple):
    sketch: Sketch
    size: tuple[int, int]
    cells: dict[str, str]  # each place, with the name of its piece or nothing

    def __hash__(self) -> int:
        return hash(tuple(self.cells.items()))


class FreeTable(Game[State, Supply, Sketch]):
    """A move puts a piece down (`black D4`), slides one onto whatever is there (`D4-E4`) or lifts one (`-D4`)."""

    settings_type = Supply
    position_type = Sketch
    exhaustive = False

    def __init__(self, edition: str, settings: Supply) -> None:
        super().__init__(edition, settings)
        own = {
            name.lower(): Piece("tile" if kind.tile else "icon", face=name) for name, kind in settings.pieces.items()
        }
        self._pieces = own | _BUILT_IN
        self._counts = {card.lower(): 1 for card in RANK} | {
            name.lower(): kind.count for name, kind in settings.pieces.items()
        }
        self._signs = {"black": "X", "white": "O"} | {
            name.lower(): kind.sign.upper() for name, kind in settings.pieces.items() if kind.sign
        }
        self._by_sign = {sign: name for name, sign in self._signs.items()}

    @property
    def seats(self) -> tuple[str, ...]:
        return ("black", "white")

    @property
    def rules(self) -> Rules:
        return ()

    def start(self) -> State:
        return State(Sketch(), (0, 0), {})

    def turn(self, state: State) -> Turn:
        return Turn(None)

    def moves(self, state: State) -> Sequence[str]:
        return ()

    def result(self, state: State) -> None:
        return None

    def census(self, state: State) -> Hashable:
        return None

    def _named(self, text: str) -> str:
        """Raises `Impossible`."""
        name = self._by_sign.get(text.upper(), text.lower())
        if name not in self._pieces:
            raise Impossible(f"'{text[:40]}' is not among the game's `pieces`{suggestion(name, self._pieces)}")
        return name

    def _counted(self, state: State) -> State:
        """Raises `Impossible` if more of a piece is shown than the game has."""
        in_rows = (self._named(piece) for row in state.sketch.rows for piece in row.pieces)
        for name, shown in Counter([*state.cells.values(), *in_rows]).items():
            if shown > (self._counts.get(name) or shown):
                raise Impossible(f"{shown} of '{name}' are shown, but the game has {self._counts[name]}")
        return state

    def load(self, position: Sketch) -> State:
        table = split_rows(position.board)
        width = len(table[0]) if table else 0
        if max(width, len(table)) > MAX_SIZE or any(len(row) != width for row in table):
            raise Impossible(f"a board has at most {MAX_SIZE} rows and columns, and all its rows are equally long")
        cells = {
            point_name(column, row): "" if cell == "." else self._named(cell)
            for row, line in enumerate(reversed(table))
            for column, cell in enumerate(line)
        }
        if position.lines:
            points = points_of(read_lines(position.lines))
            if stray := [place for place, name in cells.items() if name and place not in points]:
                raise Impossible(f"a piece stands at {stray[0]}, which none of the `lines` runs through")
            cells = {place: cells.get(place, "") for place in points}
        if not (cells or position.rows or position.counters):
            raise Impossible("the position shows nothing; give it a `board`, `rows` or `counters`")
        return self._counted(State(position, (width, len(table)), cells))

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        match = _MOVE.fullmatch(move)
        if not match:
            raise Refused("", "with no engine, a move is written `black D4`, `D4-E4` or `-D4`")
        cells, end = dict(state.cells), match["end"]
        for place in filter(None, (match["start"], end)):
            if place not in cells:
                raise Refused("", f"{place} is not on the board")
        lifted = match["start"] or (match["remove"] and end)
        if lifted and not cells[lifted]:
            raise Refused("", f"nothing stands at {lifted}")
        try:
            piece = self._named(match["piece"]) if match["piece"] else cells[match["start"]] if match["start"] else ""
            cells |= {lifted or end: ""} | {end: piece}
            return self._counted(state._replace(cells=cells)), ()
        except Impossible as error:
            raise Refused("", error.message) from None

    def position(self, state: State) -> Sketch:
        width, height = state.size
        names = [
            [state.cells.get(point_name(column, row)) for column in range(width)] for row in reversed(range(height))
        ]
        rows = [" ".join(self._signs.get(name, name) if name else "." for name in row) for row in names]
        return structs.replace(state.sketch, board=rows)

    def facts(self, state: State) -> dict[str, Any]:
        return {"on_board": dict.fromkeys(self.settings.pieces, 0) | Counter(filter(None, state.cells.values()))}

    def view(self, state: State, seat: int | None) -> View:
        sketch = state.sketch
        pieces = tuple((place, self._pieces[name]) for place, name in state.cells.items() if name)
        board = LineBoard(read_lines(sketch.lines), pieces) if sketch.lines else Grid(*state.size, pieces, sketch.style)
        rows = [
            Row(
                row.label or f"row-{n}",
                row.label and Word(row.label),
                tuple(self._pieces[self._named(p)] for p in row.pieces),
                row.layout,
            )
            for n, row in enumerate(sketch.rows, 1)
        ]
        tallies = [Tally(name, Word(name), value) for name, value in sketch.counters.items()]
        shown = [board] if state.cells else []
        return (*shown, *(Band(tuple(zones)) for zones in (rows, tallies) if zones))

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        points = tuple(re.findall(r"\b[A-Z]\d+\b", move))
        return [*([Mark("arrow", points)] if len(points) > 1 else []), Mark("refused", points[-1:])]
