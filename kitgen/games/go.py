"""Ordinary go, with the simple ko rule and area scoring. Diagrams are checked against it, and games can build on it."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Impossible, Refused, Result, Rules
from kitgen.engine.view import Grid, Mark, OnBoard
from kitgen.games.common.bitboard import MAX_SIZE, each
from kitgen.games.common.seats import sole_leader
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    WHITE,
    BoardPosition,
    BoardSettings,
    Pair,
    StoneGame,
    by_colour,
    in_play,
    paired,
    unaccounted,
    with_amount,
)

Lines = Annotated[int, Meta(ge=0, le=MAX_SIZE)]
FORMS = {"place": "{place}", "pass": "pass"}


class Settings(BoardSettings, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=2, le=MAX_SIZE)] = 9
    komi: Annotated[float, Meta(ge=-625, le=625)] = 7.5
    #: For an oblong board, fewer columns or rows than `size`.
    columns: Lines = 0
    rows: Lines = 0


class Position(BoardPosition, frozen=True, kw_only=True):
    passes: Annotated[int, Meta(ge=0, le=2)] = 0


class State(NamedTuple):
    stones: Pair
    turn: int
    prisoners: Pair
    played: Pair
    ko: int = 0  # the point that cannot be retaken on this turn
    passes: int = 0
    result: Result | None = None


class Go(StoneGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    liberty_rules = ("capture", "suicide")
    move_forms = FORMS
    overlays = ("territory",)

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.width = min(settings.columns or settings.size, settings.size)
        self.height = min(settings.rows or settings.size, settings.size)
        places = ((point, *self.board.place(point)) for point in self.board.name)
        self.area = sum(point for point, column, row in places if column < self.width and row < self.height)

    @property
    def rules(self) -> Rules:
        return ("place", "capture", "suicide", "ko", "pass", "score")

    def start(self) -> State:
        return State((0, 0), BLACK, (0, 0), (0, 0))

    def place_names(self) -> Iterable[str]:
        return self.board.names(self.area)

    def empty(self, stones: Pair) -> int:
        return self.area ^ stones[BLACK] ^ stones[WHITE]

    def _captures(self, stones: Pair, seat: int, point: int) -> int | None:
        """The enemy stones that a placement captures, or None if it is suicide."""
        empty = self.empty(stones) ^ point
        taken = self.board.breathless(stones[1 - seat], empty)
        if not taken and self.board.breathless(stones[seat] | point, empty):
            return None
        return taken

    def moves(self, state: State) -> Sequence[str]:
        empty = self.empty(state.stones)
        points = empty & ~state.ko
        for point in each(points & ~self.board.beside(empty)):
            if self._captures(state.stones, state.turn, point) is None:
                points ^= point
        return [*self.board.names(points), "pass"]

    def attempts(self, state: State) -> Iterable[str]:
        return [*self.board.names(self.area), "pass"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        seat = state.turn
        if self.read_move(move, "place")[0] == "pass":
            after = self._judged(state._replace(turn=1 - seat, ko=0, passes=state.passes + 1))
            return after, ("pass", "score") if after.result else ("pass",)
        point = self.board.point[move]
        self.require_empty(state.stones, point)
        if point == state.ko:
            raise Refused("ko", f"{move} retakes the ko at once")
        taken = self._captures(state.stones, seat, point)
        if taken is None:
            raise Refused("suicide", f"a stone at {move} would leave its own group without a liberty")
        own, enemy = state.stones[seat], state.stones[1 - seat]
        is_ko = taken.bit_count() == 1 and not self.board.beside(point) & self.area & ~enemy
        ko = taken if is_ko else 0
        prisoners = with_amount(state.prisoners, seat, taken.bit_count())
        played = with_amount(state.played, seat, 1)
        after = State(paired(seat, own | point, enemy ^ taken), 1 - seat, prisoners, played, ko)
        return after, ("place", "capture") if taken else ("place",)

    def _judged(self, state: State) -> State:
        if state.passes < 2:
            return state
        return state._replace(result=Result(sole_leader(self._scores(state)), "score"))

    def _scores(self, state: State) -> tuple[float, float]:
        return self.area_scores(state.stones, self.settings.komi)

    def load(self, position: Position) -> State:
        stones, prisoners = self.read_stones(position), position.prisoners.pair()
        if outside := sum(stones) & ~self.area:
            raise Impossible(f"{self.board.names(outside)[0]} is off the board", "place")
        self.require_liberties(stones)
        played = in_play(stones, prisoners)
        return self._judged(State(stones, COLOURS.index(position.turn), prisoners, played, passes=position.passes))

    def position(self, state: State) -> Position:
        return Position(**self.written(state), passes=state.passes)

    def facts(self, state: State) -> dict[str, Any]:
        return {"score": by_colour(self._scores(state))}

    def census(self, state: State) -> Hashable:
        return unaccounted(state, state.played)

    def invent(self, random: Random) -> Position:
        black, white = self.scatter(random)
        return Position(
            board=self.rows(self.living((black & self.area, white & self.area))),
            turn=random.choice(COLOURS),
            passes=1 if random.random() < 0.2 else 0,
        )

    def merit(self, state: State, seat: int) -> float:
        scores = self._scores(state)
        return scores[seat] - scores[1 - seat]

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        if move == "pass":
            return []
        taken = before.stones[after.turn] & ~after.stones[after.turn]
        return [Event("placed", (move,)), *self.captures(taken, before.turn)]

    def grid(self, state: State) -> OnBoard:
        return Grid(self.width, self.height, super().grid(state).pieces)

    def overlay(self, state: State, name: str) -> list[Mark]:
        return self.shading(self.territories(state.stones))


GAME = Go
