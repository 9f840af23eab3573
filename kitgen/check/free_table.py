"""The table of a game that has no engine. It knows the board, the pieces and how many there are, and no rules."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, field, structs

from kitgen.engine import boards
from kitgen.engine.boards import Board
from kitgen.engine.boards.names import split_rows
from kitgen.engine.cards import RANK
from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Rules, Turn
from kitgen.engine.view import Band, OnBoard, Piece, Row, Tally, View, Word
from kitgen.problems import suggestion
from kitgen.source.pieces import PieceKind, piece_of, seats_of

_BUILT_IN = {
    "black": Piece("stone", 0, colour="black"),
    "white": Piece("stone", 1, colour="white"),
    "chip": Piece("chip"),
    "card": Piece("card"),
    **{f"die{face}": Piece("die", face=str(face)) for face in range(1, 7)},
    **{f"pawn{seat + 1}": Piece("pawn", seat) for seat in range(8)},
    **{card.lower(): Piece("card", face=card) for card in RANK},
}
_FORMS = {
    "table-lift": "-{place}",
    "table-slide": "{from:place}-{to:place}",
    "table-tour": "{from:place}-{to:place}-...",
    "table-join": "{from:place}+{to:place}",
    "table-face": "{place}>{facing:text}",
    "table-slide-piece": "{what:text} {from:place}-{to:place}",
    "table-tour-piece": "{what:text} {from:place}-{to:place}-...",
    "table-join-piece": "{what:text} {from:place}+{to:place}",
    "table-add": "{what:text}+{place}",
    "table-put": "{what:text} {place}",
}
_WRITTEN = re.compile(r"(?P<name>.+?)(?::(?P<face>[^>]+))?(?:>(?P<facing>.+))?")
_FACING = re.compile(r"[NS][EW]?|[EW]|-?\d{1,3}")


class Supply(Record, frozen=True, kw_only=True):
    pieces: dict[str, PieceKind] = field(default_factory=dict)


class PieceRow(Record, frozen=True, kw_only=True):
    label: str = ""
    pieces: Annotated[tuple[str, ...], Meta(max_length=500)] = ()
    layout: Literal["spread", "fan", "stack"] = "spread"


class Sketch(Record, frozen=True, kw_only=True):
    """The `position` of a figure that no engine checks."""

    board: str | list[str] = ""
    pieces: dict[str, str | Annotated[tuple[str, ...], Meta(max_length=100)]] | None = None
    layout: dict[str, Any] | None = None
    style: Literal["points", "squares"] | None = None
    lines: tuple[str, ...] = ()
    rows: tuple[PieceRow, ...] = ()
    counters: dict[str, str] = field(default_factory=dict)


class Standing(NamedTuple):
    """One of the game's pieces, as `ship:3>NE` writes it."""

    name: str
    face: str = ""
    facing: str = ""


class Arrangement(NamedTuple):
    sketch: Sketch
    piles: dict[str, tuple[Standing, ...]]  # bottom first, on each place that has any

    def __hash__(self) -> int:
        return hash(tuple(self.piles.items()))


def board_for(sketch: Sketch, own: Board | None) -> Board | None:
    """The board that a position stands on: the one that it describes, or else the game's. Raises `Impossible`."""
    if sketch.lines:
        return boards.lines(sketch.lines)
    if own and not sketch.style:
        return own if sketch.board or sketch.pieces is not None or not (sketch.rows or sketch.counters) else None
    if not (table := split_rows(sketch.board)):
        return None
    if any(len(row) != len(table[0]) for row in table):
        raise Impossible("all the rows of a board are equally long")
    generator = boards.squares if sketch.style == "squares" else boards.points
    return generator(len(table[0]), len(table), names="go")


class FreeTable(Game[Arrangement, Supply, Sketch]):
    """Each figure has a subclass, which gives it its `board`."""

    settings_type = Supply
    position_type = Sketch
    exhaustive = False
    board: Board | None = None
    move_forms = _FORMS

    def __init__(self, edition: str, settings: Supply) -> None:
        super().__init__(edition, settings)
        kinds = {name.lower(): kind for name, kind in settings.pieces.items()}
        own = {name.lower(): piece_of(name, kind, self.seats) for name, kind in settings.pieces.items()}
        restyled = {
            name: own[name] for name, kind in kinds.items() if kind.shape or kind.art or kind.face or kind.colour
        }
        self._pieces = own | _BUILT_IN | restyled
        self._counts = {card.lower(): 1 for card in RANK} | {name: kind.count for name, kind in kinds.items()}
        self._backs = {
            kind.back.lower(): name for name, kind in kinds.items() if kind.back and not kinds[kind.back.lower()].count
        }
        self._signs = {"black": "X", "white": "O"} | {
            name: kind.sign.upper() for name, kind in kinds.items() if kind.sign
        }
        self._by_sign = {sign: name for name, sign in self._signs.items()}

    @property
    def seats(self) -> tuple[str, ...]:
        return seats_of(self.settings.pieces)

    @property
    def rules(self) -> Rules:
        return ()

    def start(self) -> Arrangement:
        return Arrangement(Sketch(), {})

    def turn(self, state: Arrangement) -> Turn:
        return Turn(None)

    def moves(self, state: Arrangement) -> Sequence[str]:
        return ()

    def result(self, state: Arrangement) -> None:
        return None

    def census(self, state: Arrangement) -> Hashable:
        return None

    def _standing(self, text: str) -> Standing:
        """Raises `Impossible`."""
        whole = text.upper() in self._by_sign or text.lower() in self._pieces
        match = None if whole else _WRITTEN.fullmatch(text)
        written, face, facing = match.groups("") if match else (text, "", "")
        name = self._by_sign.get(written.upper(), written.lower())
        if name not in self._pieces:
            raise Impossible(f"'{written[:40]}' is not among the game's `pieces`{suggestion(name, self._pieces)}")
        return Standing(name, face.lower() if len(face) > 3 else face, facing and _facing(facing))

    def _counted(self, state: Arrangement) -> Arrangement:
        """Raises `Impossible` if more of a piece is shown than the game has."""
        in_rows = (self._standing(piece) for row in state.sketch.rows for piece in row.pieces)
        shown = (piece.name for pile in (*state.piles.values(), in_rows) for piece in pile)
        for name, count in Counter(self._backs.get(name, name) for name in shown).items():
            if count > (self._counts.get(name) or count):
                raise Impossible(f"{count} of '{name}' are shown, but the game has {self._counts[name]}")
        return state

    def load(self, position: Sketch) -> Arrangement:
        if not self.board:
            if position.pieces:
                raise Impossible("there is no board for the `pieces` to stand on; give game.yaml a `board`")
            if not (position.rows or position.counters):
                raise Impossible("the position shows nothing; give it a `board`, `rows` or `counters`")
            return self._counted(Arrangement(position, {}))
        written: dict[str, str | Sequence[str]] = {**self._read_rows(self.board, position)}
        written |= {self.board.place(place): pile for place, pile in (position.pieces or {}).items()}
        piles = {place: self._pile(pile) for place, pile in written.items() if pile}
        return self._counted(Arrangement(position, piles))

    def _read_rows(self, board: Board, position: Sketch) -> dict[str, str]:
        if not position.board:
            return {}
        if not board.rows:
            raise Impossible("a picture has no rows; say what stands where under `pieces`")
        grid = board_for(Sketch(board=position.board), None) if position.lines else None
        if not grid:
            return board.read(position.board)
        cells = grid.read(position.board)  # a board of lines may be written on the whole of its grid
        if stray := [place for place in cells if place not in board.space]:
            raise Impossible(f"a piece stands at {stray[0]}, which none of the `lines` runs through")
        return cells

    def _pile(self, written: str | Sequence[str]) -> tuple[Standing, ...]:
        if isinstance(written, str):
            written = [written] if written.upper() in self._by_sign else written.split("+")
        return tuple(self._standing(piece.strip()) for piece in written)

    def apply(self, state: Arrangement, move: str) -> tuple[Arrangement, Rules, list[Event]]:
        form, *values = self.read_move(move, "")
        piles = dict(state.piles)
        try:
            events = self._rearrange(piles, form.removeprefix("table-"), values)
            return self._counted(state._replace(piles={at: pile for at, pile in piles.items() if pile})), (), events
        except Impossible as error:
            raise Refused("", error.message) from None

    def _rearrange(self, piles: dict[str, tuple[Standing, ...]], form: str, values: list[Any]) -> list[Event]:
        if form == "lift":
            return [Event("captured", (values[0],), piece=self._drawn(self._lifted(piles, values[0])))]
        if form == "face":
            place, piece = values[0], self._lifted(piles, values[0])
            piles[place] += (piece._replace(facing=_facing(values[1])),)
            return [Event("placed", (place,))]
        if form in ("put", "add"):
            piece, place = self._standing(values[0]), values[1]
            piles[place] = (*piles.get(place, ()), piece) if form == "add" else (piece,)
            return [Event("placed", (place,))]
        *named, start, way = values
        route = (start, way) if isinstance(way, str) else (start, *way)
        piece = self._lifted(piles, start, *named)
        there = piles.get(route[-1], ())
        joins = form.startswith("join")
        piles[route[-1]] = (*there, piece) if joins else (piece,)
        taken = [Event("captured", route[-1:], piece=self._drawn(other)) for other in there if not joins]
        return [Event("moved", route), *taken]

    def _lifted(self, piles: dict[str, tuple[Standing, ...]], place: str, named: str = "") -> Standing:
        """Take the top piece off a place, or the topmost of that name."""
        pile = list(piles.get(place, ()))
        fitting = [index for index, piece in enumerate(pile) if not named or piece.name == self._standing(named).name]
        if not fitting:
            raise Impossible(f"no '{named}' stands at {place}" if named else f"nothing stands at {place}")
        piece = pile.pop(fitting[-1])
        piles[place] = tuple(pile)
        return piece

    def _text(self, piece: Standing, name: str) -> str:
        return name + (piece.face and f":{piece.face}") + (piece.facing and f">{piece.facing}")

    def position(self, state: Arrangement) -> Sketch:
        if not self.board:
            return state.sketch
        piles = state.piles.items()
        cells = {at: "+".join(self._text(p, self._signs.get(p.name, p.name)) for p in pile) for at, pile in piles}
        pieces = {at: "+".join(self._text(piece, piece.name) for piece in pile) for at, pile in piles}
        grid = board_for(Sketch(board=state.sketch.board), None) if state.sketch.lines else None
        return structs.replace(state.sketch, board=(grid or self.board).write(cells), pieces=pieces)

    def facts(self, state: Arrangement) -> dict[str, Any]:
        standing = Counter(piece.name for pile in state.piles.values() for piece in pile)
        return {"on_board": dict.fromkeys(self.settings.pieces, 0) | standing}

    def _drawn(self, standing: Standing) -> Piece:
        piece = self._pieces[standing.name]
        facing = float(standing.facing) if standing.facing[-1:].isdigit() else standing.facing or None
        return piece._replace(face=standing.face or piece.face, facing=facing)

    def _row(self, number: int, row: PieceRow) -> Row:
        pieces = tuple(self._drawn(self._standing(piece)) for piece in row.pieces)
        return Row(row.label or f"row-{number}", row.label and Word(row.label), pieces, row.layout)

    def view(self, state: Arrangement, seat: int | None) -> View:
        placed = ((place, self._drawn(piece)) for place, pile in state.piles.items() for piece in pile)
        rows = tuple(self._row(number, row) for number, row in enumerate(state.sketch.rows, 1))
        tallies = tuple(Tally(name, Word(name), value) for name, value in state.sketch.counters.items())
        shown: Iterable[OnBoard] = [OnBoard(self.board, placed)] if self.board else []
        return (*shown, *(Band(zones) for zones in (rows, tallies) if zones))


def _facing(text: str) -> str:
    if not _FACING.fullmatch(text.strip().upper()):
        raise Impossible(f"a piece cannot face '{text[:40]}'; give degrees, or a compass direction such as NE")
    return text.strip().upper()
