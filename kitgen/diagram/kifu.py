"""Checking a go record on an engine, and drawing it as go books do.

The picture is the position before the first move shown, with those moves numbered on it. Captured stones stay in
the picture, so a move on a point that it already fills is listed below: "12 at 5".
"""

from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any

import msgspec

from kitgen.check.engines import Engine
from kitgen.diagram.output import Diagram, Framing, captioned
from kitgen.diagram.record import Crop, Focus, GoRecord, Markup, Placement, RecordedMove
from kitgen.diagram.veil import veil
from kitgen.engine.boards import points
from kitgen.engine.boards.names import point_name
from kitgen.engine.game import Impossible, Refused
from kitgen.engine.replay import play
from kitgen.engine.view import Grid, Mark, Piece
from kitgen.games.common.bitboard import board_of
from kitgen.games.common.stones import COLOURS, STONES, StoneGame
from kitgen.paint.context import Context, Frame
from kitgen.paint.marks import paint_marks
from kitgen.paint.view import describe_view, paint_view
from kitgen.problems import Fault, Problem, SourceError, located
from kitgen.spans import Span

ORDINARY_GO = "go"
_ROOM = 210.0
_MOST_ELSEWHERE = 6  # moves outside the crop that are listed one by one


@dataclass
class Excerpt:
    """The part of a record that one picture shows."""

    stones: dict[str, Piece] = field(default_factory=dict)
    moves: list[RecordedMove] = field(default_factory=list)
    set_up_marks: tuple[Mark, ...] = ()  # of the position that the picture starts from
    last_marks: tuple[Mark, ...] = ()  # of the position that it ends in
    focus: Focus = field(default_factory=Focus)


class Referee:
    """Plays a record. Ordinary go lets either colour move twice, and play go on after two passes."""

    def __init__(
        self, record: GoRecord, engine: Engine, edition: str | None, settings: dict[str, Any], lenient: bool
    ) -> None:
        size = max(record.width, record.height)
        oblong = {"columns": record.width, "rows": record.height} if record.width != record.height else {}
        if not issubclass(engine.kind, StoneGame) or (oblong and not lenient):
            raise Fault(
                "engine", "a $$ diagram or an SGF record needs a game of black and white stones on such a board"
            )
        game = engine.game(edition, {**settings, "size": size, **oblong})
        assert isinstance(game, StoneGame)
        self.game: StoneGame[Any, Any, Any] = game
        self.lenient = lenient
        self.cells: dict[str, str] | None = {}  # a position that is set up but not loaded yet
        self.where = record.where
        self.state = game.start()

    def stones(self) -> dict[str, Piece]:
        if self.cells is not None:
            return {point: STONES[1 if cell == "O" else 0] for point, cell in self.cells.items() if cell != "."}
        return dict(self.game.grid(self.state).pieces)

    def set_up(self, setup: Placement) -> None:
        self.cells = {point: "XO"[piece.seat or 0] for point, piece in self.stones().items()} | setup.cells
        self.where = setup.where

    def settle(self, seat: int) -> None:
        """Load the position that was set up, with that seat to move. Raises `SourceError`."""
        if self.cells is None:
            return
        board = self.game.board
        rows = board.rows({board.point[point]: cell for point, cell in self.cells.items()})
        try:
            self.state = self.game.load(
                msgspec.convert({"board": rows, "turn": COLOURS[seat]}, self.game.position_type)
            )
        except Impossible as error:
            raise SourceError(Problem(self.where, "impossible", error.message, error.rule)) from None
        self.cells = None

    def play(self, move: RecordedMove) -> None:
        """Raises `SourceError`."""
        game = self.game
        if self.lenient and (game.result(self.state) or self.state.turn != move.seat):
            self.set_up(Placement(self.where, {}))
        self.settle(move.seat)
        try:
            if not game.result(self.state) and self.state.turn != move.seat:
                raise Refused(game.rules[0], f"it is {COLOURS[1 - move.seat]}'s turn")
            self.state = play(game, self.state, move.point).after
        except Refused as refusal:
            message = f"move {move.number}, {COLOURS[move.seat]} {move.point}, is refused: {refusal}"
            raise SourceError(Problem(move.where, "illegal-move", message, refusal.rule)) from None


def excerpt_of(record: GoRecord, referee: Referee, span: tuple[int, int] | None) -> Excerpt:
    """The moves of `span`, or those since the last set-up, checked with all before them. Raises `SourceError`.

    Later moves are not judged: a problem's answer often takes a ko back at once, leaving out the threats.
    """
    numbers = [event.number for event in record.events if isinstance(event, RecordedMove)]
    first, last = span or (0, max(numbers, default=0))
    if span and last and not any(first <= number <= last for number in numbers):
        held = f"its moves are {numbers[0]} to {numbers[-1]}" if numbers else "it has no moves"
        raise SourceError(Problem(record.where, "range", f"the record has no move {first}; {held}"))
    excerpt, is_set_up = Excerpt(), True
    for event in record.events:
        is_complete = bool(span and excerpt.moves and excerpt.moves[-1].number >= last)
        if isinstance(event, Focus):
            excerpt.focus = event
        elif isinstance(event, Markup) and is_set_up:
            excerpt.set_up_marks = event.marks
        elif isinstance(event, Markup):
            excerpt.last_marks = event.marks
        elif is_complete or (isinstance(event, RecordedMove) and event.number > last):
            break
        elif isinstance(event, Placement):
            referee.set_up(event)
            referee.settle(referee.state.turn)
            referee.set_up(event._replace(cells={}))
            marks = excerpt.set_up_marks if is_set_up else ()
            excerpt, is_set_up = Excerpt(referee.stones(), set_up_marks=marks, focus=excerpt.focus), True
        elif event.number < first and excerpt.moves:  # the record's numbers start again
            break
        else:
            referee.play(event)
            is_set_up, excerpt.last_marks = False, ()
            if event.number < first:
                excerpt = Excerpt(referee.stones(), focus=excerpt.focus)
            else:
                excerpt.moves.append(event)
    return excerpt


def draw_record(record: GoRecord, excerpt: Excerpt, framing: Framing, context: Context) -> Diagram:
    """Raises `SourceError`."""
    crop, blank = _frame_of(record, excerpt.focus, framing)
    coordinates = record.coordinates if framing.coordinates is None else framing.coordinates
    in_view = _points_in(crop) - blank
    stones = {point: stone for point, stone in excerpt.stones.items() if point not in blank}
    given = (*excerpt.set_up_marks, *excerpt.last_marks)
    names = {mark.places[0]: mark.text for mark in given if mark.kind == "text"}
    letters = (letter for letter in ascii_lowercase if letter not in names.values())
    notes, elsewhere = [], []
    for _, number, seat, point in excerpt.moves:
        if point == "pass":
            notes.append(context.word("move-passes", number))
        elif point not in in_view:
            elsewhere.append(number)
        elif point not in stones:
            stones[point], names[point] = STONES[seat], str(number)
        else:
            if point not in names and not coordinates and (letter := next(letters, None)):
                names[point] = letter
            notes.append(context.word("move-at", number, names.get(point, point)))
    notes += _notes_of_elsewhere(elsewhere, context)
    marks = [mark for mark in given if len(mark.places) > 1 or mark.places[0] not in names]
    marks += [Mark("text", (point,), name) for point, name in names.items()]
    view = (Grid(record.width, record.height, tuple(stones.items())),)
    with located(record.where):
        corners = f"{point_name(*crop[:2])}-{point_name(*crop[2:])}"
        picture, spots = paint_view(view, [], context, Frame(_ROOM, corners, coordinates, _ROOM))
        marked = paint_marks([mark for mark in marks if blank.isdisjoint(mark.places)], spots, context)
        picture = picture.over([*veil(spots, blank, excerpt.focus.dimmed), *marked])
        texts = [context.word("comma").join(notes), record.caption if framing.caption else ""]
        drawing = captioned(picture, [(Span(text),) for text in texts if text], context)
        return Diagram(
            drawing, record.title, " ".join([describe_view(view, context), *texts]).strip(), context.language
        )


def _frame_of(record: GoRecord, focus: Focus, framing: Framing) -> tuple[Crop, set[str]]:
    """The part of the board that is drawn, and the points in it that are blank. Raises `SourceError`."""
    board = board_of(max(record.width, record.height))
    if not (framing.crop or focus.shown):
        return record.crop or (0, 0, record.width - 1, record.height - 1), set()
    try:
        held = points(record.width, record.height).route(framing.crop) if framing.crop else focus.shown
    except Impossible:
        message = f"the crop is off the board of {record.width} by {record.height}"
        raise SourceError(Problem(record.where, "range", message)) from None
    columns, rows = zip(*(board.place(board.point[point]) for point in held), strict=True)
    crop = min(columns), min(rows), max(columns), max(rows)
    return crop, set() if framing.crop else _points_in(crop) - focus.shown


def _points_in(crop: Crop) -> set[str]:
    left, bottom, right, top = crop
    return {point_name(column, row) for column in range(left, right + 1) for row in range(bottom, top + 1)}


def _notes_of_elsewhere(numbers: list[int], context: Context) -> list[str]:
    if len(numbers) > _MOST_ELSEWHERE:
        return [context.word("moves-elsewhere")]
    return [context.word("move-elsewhere", number) for number in numbers]
