"""Othello. The board comes from game.yaml, and knows the lines that run from each square."""

from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Result, Turn
from kitgen.engine.view import OnBoard, Piece

BLACK, WHITE = 0, 1
FORMS = {"place": "{place}", "pass": "pass"}
SIGNS = ("X", "O")


class Settings(Record, frozen=True):
    size: Annotated[int, Meta(ge=4, le=10, multiple_of=2)] = 8


class Position(Record, frozen=True):
    board: str | list[str]
    turn: str = "black"


class State(NamedTuple):
    discs: tuple[frozenset[str], frozenset[str]]
    turn: int


class Othello(Game):
    settings_type = Settings
    position_type = Position
    seats = ("black", "white")
    rules = ("place", "flip", "pass", "count")
    move_forms = FORMS

    @cached_property
    def rays(self):
        """For each square, the lines from it that are long enough to trap a disc."""
        board = self.board
        rays = {place: [board.ray(place, way) for way in board.directions] for place in board.names}
        return {place: [ray for ray in rays[place] if len(ray) > 1] for place in rays}

    def start(self):
        size = self.settings.size
        top_left = (size // 2 - 1) * (size + 1)
        white_top, black_top, black_bottom, white_bottom = (
            self.board.names[top_left + offset] for offset in (0, 1, size, size + 1)
        )
        return State((frozenset({black_top, black_bottom}), frozenset({white_top, white_bottom})), BLACK)

    def turn(self, state):
        return Turn(state.turn)

    def trapped(self, state, seat, place):
        """The discs that the seat would turn over by playing there."""
        own, other = state.discs[seat], state.discs[1 - seat]
        trapped = []
        for ray in self.rays[place]:
            if ray[0] in other:
                for distance, square in enumerate(ray):
                    if square in own:
                        trapped += ray[:distance]
                    if square not in other:
                        break
        return trapped

    def playable(self, state, seat):
        """Yields each square on which the seat could play."""
        filled = state.discs[BLACK] | state.discs[WHITE]
        return (place for place in self.board.names if place not in filled and self.trapped(state, seat, place))

    def moves(self, state):
        return list(self.playable(state, state.turn)) or ["pass"]

    def attempts(self, state):
        return [*self.board.names, "pass"]

    def apply(self, state, move):
        match self.read_move(move, "place"):
            case "place", place:
                return self.put(state, place)
        if any(self.playable(state, state.turn)):
            raise Refused("pass", "you cannot pass while you have a move")
        return State(state.discs, 1 - state.turn), ("pass",), []

    def put(self, state, place):
        seat = state.turn
        own, other = state.discs[seat], state.discs[1 - seat]
        if place in own or place in other:
            raise Refused("place", f"{place} already holds a disc")
        trapped = self.trapped(state, seat, place)
        if not trapped:
            raise Refused("place", f"a disc on {place} would trap nothing")
        own, other = own.union(trapped, [place]), other.difference(trapped)
        after = State((own, other) if seat == BLACK else (other, own), 1 - seat)
        rules = ("place", "flip", "count") if self.result(after) else ("place", "flip")
        return after, rules, [Event("placed", (place,)), Event("flipped", tuple(trapped), seat)]

    def result(self, state):
        if any(self.playable(state, state.turn)) or any(self.playable(state, 1 - state.turn)):
            return None
        black, white = (len(discs) for discs in state.discs)
        if black == white:
            return Result((), "count")
        return Result((BLACK if black > white else WHITE,), "count")

    def facts(self, state):
        return {"score": {name: len(discs) for name, discs in zip(self.seats, state.discs, strict=True)}}

    def merit(self, state, seat):
        """Discs count for little until the end, but a corner can never be turned over."""
        corners = {place for side in (0, 2) for place in (self.board.side(side)[0], self.board.side(side)[-1])}
        own, other = (len(discs) + 10 * len(discs & corners) for discs in (state.discs[seat], state.discs[1 - seat]))
        return own - other

    def load(self, position):
        cells = self.board.read(position.board)
        if not set(cells.values()) <= set(SIGNS):
            raise Impossible("a square holds X for Black, O for White, or a dot")
        if not all(place in cells for discs in self.start().discs for place in discs):
            raise Impossible("the four squares in the middle are never empty")
        discs = tuple(frozenset(place for place in cells if cells[place] == sign) for sign in SIGNS)
        return State(discs, self.seat_named(position.turn))

    def position(self, state):
        cells = {place: SIGNS[seat] for seat in (BLACK, WHITE) for place in state.discs[seat]}
        return Position(self.board.write(cells), self.seats[state.turn])

    def view(self, state, seat):
        discs = {place: Piece("stone", owner) for owner in (BLACK, WHITE) for place in sorted(state.discs[owner])}
        return (OnBoard(self.board, discs),)

    def census(self, state):
        """No disc ever shows both colours."""
        return len(state.discs[BLACK] & state.discs[WHITE])


GAME = Othello
