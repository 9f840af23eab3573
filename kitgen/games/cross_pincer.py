"""Cross Pincer: stones move as rooks, and the first to sandwich an enemy stone wins."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta

from kitgen.engine.game import Impossible, Refused, Result, Rules
from kitgen.engine.view import Mark
from kitgen.games.common.bitboard import OPPOSITE, ORTHOGONAL, each
from kitgen.games.common.rules import with_ending
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    WHITE,
    BoardPosition,
    BoardSettings,
    Pair,
    Seen,
    StoneGame,
    paired,
    revisit,
)

FORMS = {"slide": "{from:place}-{to:place}"}


class Settings(BoardSettings, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=5, le=19)] = 7
    runs: bool = False


class State(NamedTuple):
    stones: Pair
    turn: int
    seen: Seen = ()
    result: Result | None = None
    prisoners: Pair = (0, 0)


class CrossPincer(StoneGame[State, Settings, BoardPosition]):
    settings_type = Settings
    position_type = BoardPosition
    move_forms = FORMS
    options = ({"runs": True},)
    overlays = ("threats",)

    def __init__(self, edition: str, settings: Settings) -> None:
        if settings.size % 2 == 0:
            raise Impossible("the board needs a centre point, so its size must be odd")
        super().__init__(edition, settings)

    @property
    def rules(self) -> Rules:
        length = "runs" if self.settings.runs else "single"
        return ("move", "blocked", "sandwich", length, "safe", "no-move", "repetition")

    def start(self) -> State:
        north, east, south, west = (sum(self.board.ray(self.board.centre, way)) for way in ORTHOGONAL)
        return self._open_turn(State((north | south, east | west), BLACK))

    def moves(self, state: State) -> Sequence[str]:
        return self._listed(state.stones[state.turn], self.empty(state.stones))

    def attempts(self, state: State) -> Iterable[str]:
        own = state.stones[state.turn]
        return self._listed(own, self.board.all) + self._listed(state.stones[1 - state.turn], self.empty(state.stones))

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        board, seat = self.board, state.turn
        own, enemy = state.stones[seat], state.stones[1 - seat]
        start, end = self._ends(move)
        if not start & own:
            raise Refused("move", f"{COLOURS[seat]} has no stone on {board.name[start]}")
        if not end & self._reach(start, board.all):
            raise Refused("move", "a stone moves along its row or its column")
        if not end & self._reach(start, self.empty(state.stones)):
            raise Refused("blocked", f"a stone is in the way of {move}")
        own ^= start | end
        after = State(paired(seat, own, enemy), 1 - seat, state.seen)
        lengths = [run.bit_count() for run in self._closed(end, own, enemy)]
        if 1 in lengths:
            return after._replace(result=Result((seat,), "sandwich")), ("move", "sandwich")
        if lengths and self.settings.runs:
            return after._replace(result=Result((seat,), "sandwich")), ("move", "runs", "sandwich")
        rules: Rules = ("move", "single") if lengths else ("move",)
        if any(board.step(end, way) & enemy and board.step(end, OPPOSITE[way]) & enemy for way in "NE"):
            rules += ("safe",)
        after = self._open_turn(after)
        return after, with_ending(rules, after.result)

    def _ends(self, move: str) -> tuple[int, int]:
        _, start, end = self.read_move(move, "move")
        return self.board.point[start], self.board.point[end]

    def _reach(self, stone: int, empty: int) -> int:
        return sum(self.board.run(stone, way, empty) for way in ORTHOGONAL)

    def _listed(self, stones: int, empty: int) -> list[str]:
        name, names = self.board.name, self.board.names
        return [f"{name[stone]}-{end}" for stone in each(stones) for end in names(self._reach(stone, empty))]

    def _closed(self, point: int, own: int, enemy: int) -> list[int]:
        """The enemy runs, of any length, between the point and a stone of `own`."""
        runs = ((way, self.board.run(point, way, enemy)) for way in ORTHOGONAL)
        return [run for way, run in runs if self.board.step(run, way) & own]

    def _caught(self, point: int, own: int, enemy: int) -> int:
        return sum(run for run in self._closed(point, own, enemy) if self.settings.runs or run.bit_count() == 1)

    def _open_turn(self, state: State) -> State:
        if not self.board.beside(state.stones[state.turn]) & self.empty(state.stones):
            return state._replace(result=Result((1 - state.turn,), "no-move"))
        seen, third = revisit(state.seen, (state.stones, state.turn))
        return state._replace(seen=seen, result=Result((), "repetition") if third else None)

    def _threats(self, stones: Pair, seat: int) -> list[tuple[int, int]]:
        """The moves with which a player would win, if it were their turn."""
        own, enemy, empty = stones[seat], stones[1 - seat], self.empty(stones)
        jaws = sum(point for point in each(self.board.beside(enemy) & empty) if self._caught(point, own, enemy))
        if not jaws:
            return []
        return [(stone, end) for stone in each(own) for end in each(self._reach(stone, empty) & jaws)]

    # Positions and pictures

    def load(self, position: BoardPosition) -> State:
        if any(position.prisoners.pair()):
            raise Impossible("nothing is ever captured, so there are no prisoners", "sandwich")
        return self._open_turn(State(self.read_stones(position), COLOURS.index(position.turn)))

    def position(self, state: State) -> BoardPosition:
        return BoardPosition(**self.written(state))

    def census(self, state: State) -> Hashable:
        return state.stones[BLACK].bit_count(), state.stones[WHITE].bit_count()

    def invent(self, random: Random) -> BoardPosition:
        count = self.board.size - 1  # stones a side
        seat = random.choice((BLACK, WHITE))
        if random.random() < 0.85:
            points = random.sample(list(self.board.name), 2 * count)
            own, enemy = sum(points[:count]), sum(points[count:])
        else:
            own, enemy = self._siege(count, random)
        return BoardPosition(board=self.rows(paired(seat, own, enemy)), turn=COLOURS[seat])

    def _siege(self, count: int, random: Random) -> tuple[int, int]:
        """A player's stones and the enemy's, who huddles in a corner, one move from being shut in."""
        board = self.board
        points = sorted(board.name, key=lambda point: sum(board.place(point)) + random.random())
        enemy = sum(points[:count])
        wall = board.beside(enemy) & ~enemy
        spare = count - wall.bit_count()
        own = wall | sum(points[len(points) - spare :])
        stone = random.choice(list(each(wall)))
        ends = list(each(self._reach(stone, board.all ^ own ^ enemy)))
        own ^= stone | random.choice(ends or [stone])
        return own, enemy

    def merit(self, state: State, seat: int) -> float:
        """A threat wins for the player to move; for the other, each point threatened is pressure."""
        if self._threats(state.stones, state.turn):
            lead = 5.0
        else:
            threatened = {end for _, end in self._threats(state.stones, 1 - state.turn)}
            lead = -float(len(threatened))
        return lead if seat == state.turn else -lead

    def marks(self, before: State, move: str, after: State, seat: int | None) -> list[Mark]:
        _, end = self._ends(move)
        caught = self._caught(end, after.stones[before.turn], after.stones[after.turn])
        return super().marks(before, move, after, seat) + self.marked("triangle", caught)

    def overlay(self, state: State, name: str) -> list[Mark]:
        """Arrows for the moves with which the player who has just moved threatens to win."""
        return [mark for ends in self._threats(state.stones, 1 - state.turn) for mark in self.arrow(*ends)]


GAME = CrossPincer
