"""Pull Go: go, in which a new stone may pull a friend, and the enemies between, toward itself."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Malformed, Refused, Result, Rules
from kitgen.engine.view import Mark
from kitgen.games.common.bitboard import OPPOSITE, ORTHOGONAL, each
from kitgen.games.common.seats import sole_leader
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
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

Slides = list[tuple[int, int]]  # where each pulled stone starts and stops, the nearest first
FORMS = {"place": "{place}", "pull": "{place}:{from:direction}", "pass": "pass"}


class Settings(BoardSettings, frozen=True, kw_only=True):
    komi: Annotated[float, Meta(ge=-361, le=361)] = 7.5


class Position(BoardPosition, frozen=True, kw_only=True):
    passes: Annotated[int, Meta(ge=0, le=2)] = 0


class State(NamedTuple):
    stones: Pair
    turn: int
    prisoners: Pair
    played: Pair  # stones taken from each bowl
    boards: frozenset[Pair]  # every board so far
    passes: int = 0
    result: Result | None = None


class PullGo(StoneGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    liberty_rules = ("capture", "suicide")
    move_forms = FORMS
    overlays = ("liberties", "territory")

    @property
    def rules(self) -> Rules:
        go = ("place", "capture", "suicide", "capture-first", "repeat", "pass", "two-passes", "score")
        return (*go, "pull", "drag", "partner", "gap", "pull-capture")

    def start(self) -> State:
        return State((0, 0), BLACK, (0, 0), (0, 0), frozenset([(0, 0)]))

    def moves(self, state: State) -> Sequence[str]:
        return [*(move for move in self._candidates(state) if self._is_legal(state, move)), "pass"]

    def random_move(self, state: State, random: Random) -> str:
        moves = [*self._candidates(state), "pass"]
        while True:
            move = moves.pop(random.randrange(len(moves)))
            if move == "pass" or self._is_legal(state, move):
                return move

    def attempts(self, state: State) -> Iterable[str]:
        pulls = (f"{name}:{way}" for name in self.board.names(self.empty(state.stones)) for way in ORTHOGONAL)
        return [*self.board.point, *pulls, "pass"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        seat = state.turn
        if move == "pass":
            after = self._judged(state._replace(turn=1 - seat, passes=state.passes + 1))
            return after, ("pass", "two-passes", "score") if after.result else ("pass",)
        point, slides = self._read(state, move)
        stones, taken = self._resolve(state, point, slides)
        rules: Rules = ("place", "pull") if slides else ("place",)
        if len(slides) > 1:
            rules += ("drag",)
        if taken:
            rules += ("capture", "pull-capture") if slides else ("capture",)
            if self.board.breathless(stones[seat], self.empty(stones) ^ taken):
                rules += ("capture-first",)
        prisoners = with_amount(state.prisoners, seat, taken.bit_count())
        played = with_amount(state.played, seat, 1)
        return State(stones, 1 - seat, prisoners, played, state.boards | {stones}), rules

    def _candidates(self, state: State) -> list[str]:
        """Every placement, and every pull that would move a stone."""
        board, own, empty = self.board, state.stones[state.turn], self.empty(state.stones)
        moves = board.names(empty)
        for way in ORTHOGONAL:
            # Look back from each own stone. A new stone can pull it from any point in view beyond an empty one.
            in_view = 0
            sight = own
            while sight := board.step(sight, OPPOSITE[way]) & ~own:
                in_view |= sight
            beyond_gap = 0
            sight = in_view & empty
            while sight := board.step(sight, OPPOSITE[way]) & in_view & ~beyond_gap:
                beyond_gap |= sight
            moves += [f"{name}:{way}" for name in board.names(beyond_gap & empty)]
        return moves

    def _is_legal(self, state: State, move: str) -> bool:
        try:
            self._resolve(state, *self._read(state, move))
        except Refused:
            return False
        return True

    def _read(self, state: State, move: str) -> tuple[int, Slides]:
        """The point that a move fills, and the stones that it pulls. Raises `Refused`."""
        _, name, *pull = self.read_move(move, "place")
        point = self.board.point[name]
        if pull and pull[0] not in ORTHOGONAL:
            raise Malformed("pull", f"a pull comes from N, E, S or W, as in {name}:N")
        self.require_empty(state.stones, point)
        if not pull:
            return point, []
        way = pull[0]
        own, enemy = state.stones[state.turn], state.stones[1 - state.turn]
        ray = self.board.ray(point, way)
        partner = next((index for index, other in enumerate(ray) if other & own), None)
        if partner is None:
            raise Refused("partner", f"{COLOURS[state.turn]} has no stone to pull {way} of {name}")
        pulled = [*(other for other in ray[:partner] if other & enemy), ray[partner]]
        if len(pulled) > partner:
            raise Refused("gap", f"{move} would move no stone")
        return point, [(start, stop) for start, stop in zip(pulled, ray, strict=False) if start != stop]

    def _slid(self, state: State, point: int, slides: Slides) -> tuple[int, int]:
        """The player's and the enemy's stones after placing and pulling."""
        own, enemy = state.stones[state.turn] | point, state.stones[1 - state.turn]
        for start, stop in slides:
            if start & own:
                own ^= start | stop
            else:
                enemy ^= start | stop
        return own, enemy

    def _resolve(self, state: State, point: int, slides: Slides) -> tuple[Pair, int]:
        """The board after a move, and the stones that it captures. Raises `Refused`."""
        board = self.board
        own, enemy = self._slid(state, point, slides)
        empty = board.all ^ own ^ enemy
        taken = board.breathless(enemy, empty)
        if lost := board.breathless(own, empty | taken):
            raise Refused("suicide", f"the group at {board.names(lost)[0]} would have no liberty")
        stones = paired(state.turn, own, enemy ^ taken)
        if stones in state.boards:
            raise Refused("repeat", "that would bring back an earlier board")
        return stones, taken

    def _judged(self, state: State) -> State:
        if state.passes < 2:
            return state
        return state._replace(result=Result(sole_leader(self._scores(state)), "score"))

    def _scores(self, state: State) -> tuple[float, float]:
        return self.area_scores(state.stones, self.settings.komi)

    # Positions and pictures

    def load(self, position: Position) -> State:
        stones, prisoners = self.read_stones(position), position.prisoners.pair()
        self.require_liberties(stones)
        seat, played = COLOURS.index(position.turn), in_play(stones, prisoners)
        return self._judged(State(stones, seat, prisoners, played, frozenset([stones]), position.passes))

    def position(self, state: State) -> Position:
        return Position(**self.written(state), passes=state.passes)

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "stones": by_colour(points.bit_count() for points in state.stones),
            "territory": by_colour(points.bit_count() for points in self.territories(state.stones)),
            "score": by_colour(self._scores(state)),
        }

    def census(self, state: State) -> Hashable:
        return unaccounted(state, state.played)

    def invent(self, random: Random) -> Position:
        black, white = self.scatter(random)
        black ^= self.board.breathless(black, self.empty((black, white)))
        white ^= self.board.breathless(white, self.empty((black, white)))
        turn = random.choice(COLOURS)
        return Position(board=self.rows((black, white)), turn=turn, passes=1 if random.random() < 0.2 else 0)

    def merit(self, state: State, seat: int) -> float:
        """Stones, and the empty points that touch one colour only."""
        empty = self.empty(state.stones)
        black, white = (stones | (self.board.beside(stones) & empty) for stones in state.stones)
        lead = black.bit_count() - white.bit_count() - self.settings.komi
        return lead if seat == BLACK else -lead

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        if move == "pass":
            return []
        point, slides = self._read(before, move)
        _, enemy = self._slid(before, point, slides)
        taken = enemy ^ after.stones[after.turn]
        pulled = [Event("pushed", self.path(*slide)) for slide in slides]
        return [Event("placed", self.path(point)), *pulled, *self.captures(taken, before.turn)]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        marks = super().refusal_marks(state, move, seat)
        try:
            _, slides = self._read(state, move)
        except Refused as refusal:
            if refusal.rule not in ("partner", "gap"):
                return marks
            _, name, way = self.read_move(move, "pull")
            point, own = self.board.point[name], state.stones[state.turn]
            ray = self.board.ray(point, way) or (point,)
            partner = next((other for other in ray if other & own), ray[-1])
            slides = [(partner, point)]  # the pull that was meant
        return marks + [mark for slide in slides for mark in self.arrow(*slide)]

    def overlay(self, state: State, name: str) -> list[Mark]:
        if name == "territory":
            return self.shading(self.territories(state.stones))
        # The liberties of the player to move, with their number written on each stone.
        own, empty = state.stones[state.turn], self.empty(state.stones)
        written = []
        for stone in each(own):
            liberties = self.board.beside(self.board.flood(stone, own)) & empty
            written.append(Mark("text", self.path(stone), str(liberties.bit_count())))
        return self.marked("dot", self.board.beside(own) & empty) + written


GAME = PullGo
