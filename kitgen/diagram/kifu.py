"""Checking a go record on an engine, and drawing it as go books do.

The picture is the position before the first move shown, with those moves numbered on it. Captured stones stay in
the picture, so a move on a point that it already fills is listed below: "12 at 5".
"""

from string import ascii_lowercase
from typing import Any, NamedTuple

import msgspec

from kitgen.check.engines import Engine
from kitgen.diagram.output import Diagram, Framing, captioned
from kitgen.diagram.record import GoRecord, Markup, Move, Setup
from kitgen.engine.board import board_of
from kitgen.engine.game import Impossible, Refused
from kitgen.engine.replay import play
from kitgen.engine.stones import COLOURS, STONES, StoneGame
from kitgen.engine.view import Grid, Mark, Piece
from kitgen.paint.context import Context, Frame
from kitgen.paint.view import describe_view, paint_view
from kitgen.problems import Fault, Problem, SourceError, located
from kitgen.spans import Span

ORDINARY_GO = "go"
_ROOM = 210.0
_MOST_ELSEWHERE = 6  # moves outside the crop that are listed one by one


class Excerpt(NamedTuple):
    """The part of a record that one picture shows."""

    stones: dict[str, Piece]
    moves: list[Move]
    marks: tuple[Mark, ...]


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
            return {point: STONES[cell == "O"] for point, cell in self.cells.items() if cell != "."}
        return dict(self.game.grid(self.state).pieces)

    def set_up(self, setup: Setup) -> None:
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

    def play(self, move: Move) -> None:
        """Raises `SourceError`."""
        game = self.game
        if self.lenient and (game.result(self.state) or self.state.turn != move.seat):
            self.set_up(Setup(self.where, {}))
        self.settle(move.seat)
        try:
            if not game.result(self.state) and self.state.turn != move.seat:
                raise Refused(game.turn_rule, f"it is {COLOURS[1 - move.seat]}'s turn")
            self.state = play(game, self.state, move.point).after
        except Refused as refusal:
            message = f"move {move.number}, {COLOURS[move.seat]} {move.point}, is refused: {refusal}"
            raise SourceError(Problem(move.where, "illegal-move", message, refusal.rule)) from None


def excerpt_of(record: GoRecord, referee: Referee, span: tuple[int, int] | None) -> Excerpt:
    """Check the whole record, and return the moves of `span`, or those since the last set-up. Raises `SourceError`."""
    numbers = [event.number for event in record.events if isinstance(event, Move)]
    first, last = span or (0, max(numbers, default=0))
    if span and last and not any(first <= number <= last for number in numbers):
        held = f"its moves are {numbers[0]} to {numbers[-1]}" if numbers else "it has no moves"
        raise SourceError(Problem(record.where, "range", f"the record has no move {first}; {held}"))
    excerpt, beyond = Excerpt({}, [], ()), False
    for event in record.events:
        if isinstance(event, Markup):
            excerpt = excerpt if beyond else excerpt._replace(marks=event.marks)
        elif isinstance(event, Setup):
            referee.set_up(event)
            referee.settle(referee.state.turn)
            referee.set_up(event._replace(cells={}))
            beyond = beyond or bool(span and excerpt.moves and excerpt.moves[-1].number >= last)
            excerpt = excerpt if beyond else Excerpt(referee.stones(), [], ())
        else:
            referee.play(event)
            beyond = beyond or event.number > last
            if not beyond and event.number < first:
                excerpt = Excerpt(referee.stones(), [], ())
            elif not beyond:
                excerpt.moves.append(event)
                excerpt = excerpt._replace(marks=())
    return excerpt


def draw_record(record: GoRecord, excerpt: Excerpt, framing: Framing, context: Context) -> Diagram:
    """Raises `SourceError`."""
    crop = framing.crop or record.crop or (0, 0, record.width - 1, record.height - 1)
    if crop[2] >= record.width or crop[3] >= record.height:
        raise SourceError(
            Problem(record.where, "range", f"the crop is off the board of {record.width} by {record.height}")
        )
    coordinates = record.coordinates if framing.coordinates is None else framing.coordinates
    board = board_of(max(record.width, record.height))
    stones = dict(excerpt.stones)
    names = {mark.places[0]: mark.text for mark in excerpt.marks if mark.kind == "text"}
    letters = (letter for letter in ascii_lowercase if letter not in names.values())
    notes, elsewhere = [], []
    for _, number, seat, point in excerpt.moves:
        if point == "pass":
            notes.append(context.word("move-passes", number))
            continue
        column, row = board.place(board.point[point])
        if not (crop[0] <= column <= crop[2] and crop[1] <= row <= crop[3]):
            elsewhere.append(number)
        elif point not in stones:
            stones[point], names[point] = STONES[seat], str(number)
        else:
            if point not in names and not coordinates and (letter := next(letters, None)):
                names[point] = letter
            notes.append(context.word("move-at", number, names.get(point, point)))
    notes += _notes_of_elsewhere(elsewhere, context)
    marks = [
        mark for mark in excerpt.marks if mark.kind != "text" and not (mark.places[0] in names and mark.kind != "arrow")
    ]
    marks += [Mark("text", (point,), name) for point, name in names.items()]
    view = (Grid(record.width, record.height, tuple(stones.items())),)
    with located(record.where):
        picture = paint_view(view, marks, context, Frame(_ROOM, crop, coordinates, _ROOM)).drawing
        texts = [context.word("comma").join(notes), record.caption if framing.caption else ""]
        drawing = captioned(picture, [(Span(text),) for text in texts if text], context)
        return Diagram(
            drawing, record.title, " ".join([describe_view(view, context), *texts]).strip(), context.language
        )


def _notes_of_elsewhere(numbers: list[int], context: Context) -> list[str]:
    if len(numbers) > _MOST_ELSEWHERE:
        return [context.word("moves-elsewhere")]
    return [context.word("move-elsewhere", number) for number in numbers]
