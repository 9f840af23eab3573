"""Hex. The board comes from game.yaml, and knows each hex's neighbours."""

from collections import deque
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Result, Turn
from kitgen.engine.view import Mark, OnBoard, Piece

BLACK, WHITE = 0, 1
FORMS = {"place": "{place}", "swap": "swap"}
SIGNS = ("X", "O")


class Settings(Record, frozen=True):
    size: Annotated[int, Meta(ge=2, le=19)] = 11
    swap: bool = True


class Position(Record, frozen=True):
    board: str | list[str]
    turn: str = "black"


class State(NamedTuple):
    stones: tuple[frozenset[str], frozenset[str]]
    turn: int
    winner: int | None = None


class Hex(Game):
    settings_type = Settings
    position_type = Position
    seats = ("black", "white")
    options = ({"swap": False},)
    move_forms = FORMS

    @property
    def rules(self):
        return ("place", "swap", "connect") if self.settings.swap else ("place", "connect")

    @cached_property
    def sides(self):
        """The hexes along each side, clockwise from the top. Black's are 0 and 2, and White's 1 and 3."""
        return [self.board.side(index) for index in range(4)]

    def start(self):
        return State((frozenset(), frozenset()), BLACK)

    def turn(self, state):
        return Turn(state.turn)

    def moves(self, state):
        filled = state.stones[BLACK] | state.stones[WHITE]
        empty = [place for place in self.board.names if place not in filled]
        return [*empty, "swap"] if self.may_swap(state) else empty

    def may_swap(self, state):
        black, white = state.stones
        return self.settings.swap and state.turn == WHITE and len(black) == 1 and not white

    def apply(self, state, move):
        match self.read_move(move, "place"):
            case "place", place:
                return self.put(state, place)
            case _:
                return self.swap(state)

    def put(self, state, place):
        black, white = state.stones
        if place in black or place in white:
            raise Refused("place", f"{place} already holds a stone")
        seat = state.turn
        stones = (black | {place}, white) if seat == BLACK else (black, white | {place})
        if self.chain(stones[seat], seat):
            return State(stones, 1 - seat, winner=seat), ("place", "connect")
        return State(stones, 1 - seat), ("place",)

    def swap(self, state):
        if not self.settings.swap:
            raise Refused("place", "this game is played without the swap")
        if not self.may_swap(state):
            raise Refused("swap", "only White’s first move can be a swap")
        (opening,) = state.stones[BLACK]
        column, row = self.board.space[opening].cell
        mirrored = self.board.names[column * self.settings.size + row]
        events = [Event("captured", (opening,), name="swapped"), Event("placed", (mirrored,))]
        return State((frozenset(), frozenset({mirrored})), BLACK), ("swap",), events

    def chain(self, stones, seat):
        """A shortest chain of these stones between the seat's two sides, or nothing."""
        near, far = self.sides[seat], self.sides[seat + 2]
        routes = deque((place,) for place in near if place in stones)
        reached = set(near)
        while routes:
            route = routes.popleft()
            if route[-1] in far:
                return route
            for place in self.board.neighbours[route[-1]]:
                if place in stones and place not in reached:
                    reached.add(place)
                    routes.append((*route, place))
        return ()

    def result(self, state):
        return None if state.winner is None else Result((state.winner,), "connect")

    def merit(self, state, seat):
        return self.stones_needed(state, 1 - seat) - self.stones_needed(state, seat)

    def stones_needed(self, state, seat):
        """The fewest stones with which the seat would join its sides, if the other never moved."""
        own, far = state.stones[seat], self.sides[seat + 2]
        unreached = set(self.board.names) - state.stones[1 - seat]
        frontier = unreached.intersection(self.sides[seat])
        needed = 0
        while frontier:
            # The seat's own stones are crossed for nothing. With none in reach, one more stone takes any next hex.
            crossed = frontier & own
            if not crossed:
                crossed, needed = frontier, needed + 1
            if not crossed.isdisjoint(far):
                return needed
            unreached -= crossed
            frontier = frontier.union(*(self.board.neighbours[place] for place in crossed)) & unreached
        return len(self.board.names)

    def load(self, position):
        cells = self.board.read(position.board)
        if not set(cells.values()) <= set(SIGNS):
            raise Impossible("a hex holds X for Black, O for White, or a dot")
        stones = tuple(frozenset(place for place in cells if cells[place] == sign) for sign in SIGNS)
        winner = next((seat for seat in (BLACK, WHITE) if self.chain(stones[seat], seat)), None)
        return State(stones, self.seat_named(position.turn), winner)

    def position(self, state):
        cells = {place: SIGNS[seat] for seat in (BLACK, WHITE) for place in state.stones[seat]}
        return Position(self.board.write(cells), self.seats[state.turn])

    def view(self, state, seat):
        stones = {place: Piece("stone", owner) for owner in (BLACK, WHITE) for place in sorted(state.stones[owner])}
        return (OnBoard(self.board, stones),)

    def marks(self, before, move, after, seat):
        """Traces the winning chain, beside the usual marks."""
        marks = super().marks(before, move, after, seat)
        if after.winner is None:
            return marks
        return (Mark("line", self.chain(after.stones[after.winner], after.winner)), *marks)

    def census(self, state):
        """No hex ever holds two stones."""
        return len(state.stones[BLACK] & state.stones[WHITE])


GAME = Hex
