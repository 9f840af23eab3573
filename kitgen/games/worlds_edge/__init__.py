"""World's Edge: race stones across a diamond, and push the other side's off the rim."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from kitgen.engine import boards
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Impossible, Malformed, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, OnBoard, Tally, Word, Zone
from kitgen.games.common.bitboard import OPPOSITE, ORTHOGONAL, each
from kitgen.games.common.dice import read_roll, roll_weights, rolls
from kitgen.games.common.seats import leaders
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    STONES,
    WHITE,
    BoardPosition,
    BoardSettings,
    ByColour,
    Pair,
    StoneGame,
    by_colour,
    paired,
    with_amount,
)

OFF = 0  # where a step past the rim leads
FORMS = {
    "roll": "roll {dice}",
    "enter": "enter",
    "step": "{from:place}-{to:place}",
    "pull": "pull {from:place}-{to:place}",
    "push": "push {from:place}-{to:place}",
    "push-off": "push {from:place}-off",
    "end": "end",
}


class Settings(BoardSettings, frozen=True, kw_only=True):
    # The bounds are the most that the printed score track holds.
    target: Annotated[int, Meta(ge=1, le=40)] = 10
    stall: Annotated[int, Meta(ge=1, le=60)] = 20
    #: Whether a scoring stone removes a defender. Without this repair, the goal must be empty.
    oust: bool = True


class Position(BoardPosition, frozen=True, kw_only=True):
    """Black's home is A1. With no `pips` the dice are to be rolled. `prisoners` counts the stones a player has removed.

    `quiet` counts both players' turns since the last goal, and `scored` says that this turn has had one.
    """

    pips: Annotated[int, Meta(ge=0, le=12)] = 0
    goals: ByColour = ByColour()
    quiet: Annotated[int, Meta(ge=0)] = 0
    scored: bool = False


class State(NamedTuple):
    stones: Pair = (0, 0)
    turn: int = BLACK
    pips: int = 0
    goals: Pair = (0, 0)
    prisoners: Pair = (0, 0)
    entered: Pair = (0, 0)
    quiet: int = 0
    scored: bool = False
    result: Result | None = None


class WorldsEdge(StoneGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.homes = min(self.board.name), max(self.board.name)

    @property
    def rules(self) -> Rules:
        pushing = ("push", "push-line", "push-off", "home-safe", "no-own-goal")
        return ("roll", "spend", "leave", "enter", "step", "pull", *pushing, "goal", "defender", "target", "stall")

    def start(self) -> State:
        return State()

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.PLAYER if state.pips else Actor.CHANCE)

    def weights(self, state: State) -> Sequence[float]:
        return roll_weights(2)

    def moves(self, state: State) -> Sequence[str]:
        if not state.pips:
            return rolls(2)
        board, name, seat = self.board, self.board.name, state.turn
        own, enemy = state.stones[seat], state.stones[1 - seat]
        free = board.all ^ own ^ enemy
        open_points = free | self.homes[1 - seat] if self.settings.oust else free
        moves = ["enter"] if self.homes[seat] & free else []
        for stone in each(own):
            moves += [f"{name[stone]}-{end}" for end in board.names(board.beside(stone) & open_points)]
            for way in ORTHOGONAL:
                if end := self._pulled_to(state, stone, way):
                    moves.append(f"pull {name[stone]}-{name[end]}")
        for stone in each(enemy):
            ends = [board.step(stone, way) for way in ORTHOGONAL if self._outnumbers(state, stone, way)]
            moves += [f"push {name[stone]}-{name[end]}" for end in ends if end & free & ~self.homes[seat]]
            if OFF in ends and stone not in self.homes:
                moves.append(f"push {name[stone]}-off")
        return [*moves, "end"]

    def attempts(self, state: State) -> Iterable[str]:
        yield from self.moves(state)
        yield "enter"
        for stone in each(sum(state.stones)):
            start = self.board.name[stone]
            yield f"push {start}-off"
            for way in ORTHOGONAL:
                for end in self.board.ray(stone, way)[:3]:
                    yield from (f"{verb}{start}-{self.board.name[end]}" for verb in ("", "push ", "pull "))

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        form, *names = self.read_move(move, "spend" if state.pips else "roll")
        if not state.pips:
            if form not in ("roll", "end"):
                raise Refused("spend", f"{COLOURS[state.turn]} has no pips to spend, and must roll")
            return state._replace(pips=sum(read_roll(self, move, 2, "roll"))), ("roll",)
        if form == "roll":
            raise Malformed("spend", "the dice are rolled; spend the pips, or say 'end'")
        if form == "end":
            return self._end_turn(state, ("leave",))
        after, rules = self._act(state, form, [self.board.point[name] for name in names])
        after = after._replace(pips=state.pips - 1)
        rules = ("spend", *rules)
        if after.goals[state.turn] >= self.settings.target:
            return after._replace(result=Result((state.turn,), "target")), (*rules, "target")
        if after.pips:
            return after, rules
        return self._end_turn(after, rules)

    def _act(self, state: State, form: str, points: list[int]) -> tuple[State, Rules]:
        """Do what one pip pays for."""
        match form:
            case "enter":
                return self._enter(state)
            case "step":
                return self._step(state, *points)
            case "pull":
                return self._pull(state, *points)
        return self._push(state, *points)

    def _enter(self, state: State) -> tuple[State, Rules]:
        seat, home = state.turn, self.homes[state.turn]
        if home & sum(state.stones):
            raise Refused("enter", f"{COLOURS[seat]}'s home is not empty")
        return _toggled(state, seat, home)._replace(entered=with_amount(state.entered, seat, 1)), ("enter",)

    def _step(self, state: State, start: int, end: int) -> tuple[State, Rules]:
        seat = state.turn
        self._require_stone(state, seat, start, "step")
        if not end & self.board.beside(start):
            raise Refused("step", "a stone steps along a line to the next point")
        if end != self.homes[1 - seat]:
            self.require_empty(state.stones, end, "step")
            return _toggled(state, seat, start | end), ("step",)
        after = _toggled(state, seat, start)._replace(goals=with_amount(state.goals, seat, 1), scored=True)
        if end & state.stones[1 - seat]:
            if not self.settings.oust:
                raise Refused("defender", "in this game a defender must first be pushed out of the goal")
            return _removed(after, end), ("step", "goal", "defender")
        return after, ("step", "goal")

    def _pulled_to(self, state: State, stone: int, way: str) -> int:
        """Where the mover's nearest stone in that direction would pull this one, or 0 if none can."""
        occupied, end = sum(state.stones), 0
        for point in self.board.ray(stone, way):
            if point & occupied:
                return end if point & state.stones[state.turn] else 0
            end = point
        return 0

    def _pull(self, state: State, start: int, end: int) -> tuple[State, Rules]:
        self._require_stone(state, state.turn, start, "pull")
        if not any(self._pulled_to(state, start, way) == end for way in ORTHOGONAL):
            raise Refused("pull", "a stone is pulled along a clear line, right up to another of its colour")
        return _toggled(state, state.turn, start | end), ("pull",)

    def _outnumbers(self, state: State, stone: int, way: str) -> bool:
        line = stone | sum(self.board.ray(stone, way)) | sum(self.board.ray(stone, OPPOSITE[way]))
        return (line & state.stones[state.turn]).bit_count() > (line & state.stones[1 - state.turn]).bit_count()

    def _push(self, state: State, start: int, end: int = OFF) -> tuple[State, Rules]:
        seat, name = state.turn, self.board.name[start]
        self._require_stone(state, 1 - seat, start, "push")
        if not any(self._outnumbers(state, start, way) for way in ORTHOGONAL):
            raise Refused("push", f"{COLOURS[seat]} does not have more stones on either line through {name}")
        if not any(self._outnumbers(state, start, way) and self.board.step(start, way) == end for way in ORTHOGONAL):
            raise Refused("push-line", f"a push goes one point along a line on which {COLOURS[seat]} has more stones")
        if end == OFF:
            if start in self.homes:
                raise Refused("home-safe", "a stone cannot be pushed off the board from a home")
            return _removed(state, start), ("push", "push-line", "push-off")
        self.require_empty(state.stones, end, "push-line")
        if end == self.homes[seat]:
            raise Refused("no-own-goal", "a stone cannot be pushed into its owner's goal")
        return _toggled(state, 1 - seat, start | end), ("push", "push-line")

    def _require_stone(self, state: State, seat: int, point: int, rule: str) -> None:
        if not point & state.stones[seat]:
            raise Refused(rule, f"there is no {COLOURS[seat]} stone on {self.board.name[point]}")

    def _end_turn(self, state: State, rules: Rules) -> tuple[State, Rules]:
        after = state._replace(turn=1 - state.turn, pips=0, quiet=0 if state.scored else state.quiet + 1, scored=False)
        if after.quiet >= 2 * self.settings.stall:
            return after._replace(result=Result(leaders(after.goals), "stall")), (*rules, "stall")
        return after, rules

    # Positions and pictures

    def load(self, position: Position) -> State:
        stones, goals, prisoners = self.read_stones(position), position.goals.pair(), position.prisoners.pair()
        if stones[BLACK] & self.homes[WHITE] or stones[WHITE] & self.homes[BLACK]:
            raise Impossible("a stone that reaches its goal does not stay on the board", "goal")
        if min(goals) >= self.settings.target:
            raise Impossible("the game ends as soon as one player reaches the target", "target")
        black, white = (stones[seat].bit_count() + goals[seat] + prisoners[1 - seat] for seat in (BLACK, WHITE))
        turn, quiet = COLOURS.index(position.turn), position.quiet
        state = State(stones, turn, position.pips, goals, prisoners, (black, white), quiet, position.scored)
        if max(goals) >= self.settings.target:
            return state._replace(result=Result(leaders(goals), "target"))
        if quiet >= 2 * self.settings.stall:
            return state._replace(result=Result(leaders(goals), "stall"))
        return state

    def position(self, state: State) -> Position:
        goals = ByColour.of(state.goals)
        return Position(**self.written(state), pips=state.pips, goals=goals, quiet=state.quiet, scored=state.scored)

    def facts(self, state: State) -> dict[str, Any]:
        return {"stones": by_colour(own.bit_count() for own in state.stones)}

    def census(self, state: State) -> Hashable:
        return tuple(
            state.entered[seat] - state.stones[seat].bit_count() - state.goals[seat] - state.prisoners[1 - seat]
            for seat in (BLACK, WHITE)
        )

    def invent(self, random: Random) -> Position:
        black, white = self.scatter(random)
        thinned = sum(point for point in self.board.name if random.random() < 0.4 or point in self.homes)
        if random.random() < 0.2:  # a white raider beside Black's home, outnumbered on its line
            raider, *guards = self.board.ray(self.homes[BLACK], random.choice(("N", "E")))
            black, white, thinned = sum(random.sample(guards, 2)), raider, self.board.all
        last = self.settings.target - 1
        return Position(
            board=self.rows((black & thinned & ~self.homes[WHITE], white & thinned & ~self.homes[BLACK])),
            turn=random.choice(COLOURS),
            pips=random.choice((0, 1, 2, 3, 5)),
            goals=ByColour(black=random.choice((0, last)), white=random.choice((0, last))),
            quiet=random.choice((0, 0, 0, 2 * self.settings.stall - 1)),
        )

    def merit(self, state: State, seat: int) -> float:
        """In goals. A stone counts for more the nearer it is to scoring, so that it pays to bring one all the way."""
        trip = 2 * self.board.size
        worth: list[float] = list(state.goals)
        for owner in (BLACK, WHITE):
            for stone in each(state.stones[owner]):
                from_a1 = sum(self.board.place(stone))
                from_home = from_a1 if owner == BLACK else trip - 2 - from_a1
                share = (1 + from_home) / trip
                worth[owner] += 0.4 * share * (1 + share)
        return worth[seat] - worth[1 - seat]

    def tallies(self, state: State) -> list[Zone]:
        tallies: list[Zone] = []
        if state.pips:
            tallies.append(Tally("pips", Word("pips"), str(state.pips), STONES[state.turn]))
        if state.quiet >= 2 * self.settings.stall - 2:
            tallies.append(Tally("quiet", Word("quiet"), str(state.quiet)))
        for seat, count in enumerate(state.goals):
            if count:
                tallies.append(Tally(f"goals-{COLOURS[seat]}", Word("goals"), str(count), STONES[seat]))
        return tallies

    def grid(self, state: State) -> OnBoard:
        return OnBoard(_diamond(self.board.size, *self.path(*self.homes)), super().grid(state).pieces)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        form, *names = self.read_move(move, "spend")
        seat = before.turn
        if form in ("roll", "end"):
            return []
        if form == "enter":
            return [Event("placed", self.path(self.homes[seat]))]
        fallen = Event("captured", (names[-1],), seat, piece=STONES[1 - seat], name="stone-lost")
        if form == "push-off":
            return [fallen]
        ousted = after.prisoners != before.prisoners
        events = [Event("pushed" if ousted else "moved", tuple(names))]
        if after.goals != before.goals:
            events.append(Event("scored", (), seat, name="goal"))
        return [*events, fallen] if ousted else events

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        if move == "enter":
            return self.marked("refused", self.homes[state.turn])
        return super().refusal_marks(state, move, seat)


@cache
def _diamond(size: int, black_home: str, white_home: str) -> boards.Board:
    board = boards.points(size).turned(-45)
    return board.with_terrain(boards.Terrain("grey"), [black_home]).with_terrain(boards.Terrain("white"), [white_home])


def _toggled(state: State, seat: int, points: int) -> State:
    """The state with a seat's stones lifted from those of the points that have one, and put on the others."""
    return state._replace(stones=paired(seat, state.stones[seat] ^ points, state.stones[1 - seat]))


def _removed(state: State, point: int) -> State:
    return _toggled(state, 1 - state.turn, point)._replace(prisoners=with_amount(state.prisoners, state.turn, 1))


GAME = WorldsEdge
