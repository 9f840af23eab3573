"""Neo Go: runs of stones cast influence, which decides where you may play and, in the revised edition, what falls."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, NamedTuple

from kitgen.engine.boards.names import split_rows
from kitgen.engine.events import Event
from kitgen.engine.game import Refused, Result, Rules
from kitgen.engine.view import Mark
from kitgen.games.common.bitboard import DIRECTIONS, ORTHOGONAL, BitBoard, each
from kitgen.games.common.rules import with_ending
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    WHITE,
    BoardPosition,
    BoardSettings,
    ByColour,
    Goal,
    Pair,
    StoneGame,
    by_colour,
    in_play,
    unaccounted,
    with_amount,
    with_stones,
    without_stones,
)

#: The revised edition has no ko. A board comes back only by a wheel of four captures, which random stones never form.
_PINWHEEL = """
    . . O . . X . . .
    . . . O . X . . .
    . . X X O X O . X
    O O O O O . O X .
    . . X X . X X . .
    . X O . O . O O O
    X . O X O X X . .
    . . . X . O . . .
    . . . X . . O . .
"""
FORMS = {"place": "{place}", "return": "@{place}"}


class Settings(BoardSettings, frozen=True, kw_only=True):
    margin: Goal = 4  # the lead in influence that captures in the revised edition


class State(NamedTuple):
    stones: Pair
    turn: int
    prisoners: Pair
    played: Pair  # stones taken from each bowl, less those put back
    boards: frozenset[Pair]  # every board so far
    result: Result | None = None


# One move asks these several times over, and the next move asks some of them again.
@lru_cache(maxsize=256)
def _layers(board: BitBoard, original: bool, stones: int) -> list[int]:
    """Sets of points. One colour's influence on a point is the number of them that hold it."""
    return board.run_layers(stones, ORTHOGONAL) if original else [stones, *board.run_layers(stones, DIRECTIONS)]


@lru_cache(maxsize=256)
def _leading(board: BitBoard, original: bool, own: int, enemy: int, lead: int) -> int:
    """The points where a player's influence, less the enemy's, is `lead` or more."""
    # Counting the enemy's layers that miss a point, not those that hold it, turns the difference into a sum.
    unopposed = [board.all ^ layer for layer in _layers(board, original, enemy)]
    return board.in_at_least(lead + len(unopposed), _layers(board, original, own) + unopposed)


class NeoGo(StoneGame[State, Settings, BoardPosition]):
    settings_type = Settings
    position_type = BoardPosition
    move_forms = FORMS
    editions: ClassVar[Mapping[str, Mapping[str, object]]] = {"original": {}, "revised": {}}
    overlays = ("influence", "lead", "pressure")

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.original = edition == "original"
        self.influence_rule, self.entry_rule = ("four-ways", "guarded") if self.original else ("influence", "entry")

    @property
    def rules(self) -> Rules:
        common = ("place", self.influence_rule, self.entry_rule, "repeat", "no-move")
        if self.original:
            return (*common, "surround", "no-liberty", "prisoner", "price")
        return (*common, "own-point", "overpower", "snapshot")

    def start(self) -> State:
        return State((0, 0), BLACK, (0, 0), (0, 0), frozenset([(0, 0)]))

    def moves(self, state: State) -> Sequence[str]:
        names = self.board.names
        return names(self._placements(state)) + ["@" + name for name in names(self._returns(state))]

    def attempts(self, state: State) -> Iterable[str]:
        returns = ["@" + name for name in self.board.point] if self.original else []
        return [*self.board.point, *returns]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        allowed = () if self.original else ("place",)  # naming none allows every form
        form, name = self.read_move(move, "place", *allowed)
        point = self.board.point[name]
        after, rules = self._place(state, point) if form == "place" else self._return(state, point)
        if after.stones in state.boards:
            raise Refused("repeat", f"{move} would bring back an earlier board")
        after = self._judged(after._replace(turn=1 - state.turn, boards=state.boards | {after.stones}))
        return after, with_ending(rules, after.result)

    def _judged(self, state: State) -> State:
        if self._placements(state) or self._returns(state):
            return state
        return state._replace(result=Result((1 - state.turn,), "no-move"))

    # Influence

    def _layers(self, stones: int) -> list[int]:
        return _layers(self.board, self.original, stones)

    def _influence(self, stones: int) -> Counter[int]:
        return Counter(point for layer in self._layers(stones) for point in each(layer))

    def _influence_on(self, point: int, stones: int) -> int:
        return sum(1 for layer in self._layers(stones) if layer & point)

    def _leading(self, stones: Pair, seat: int, lead: int) -> int:
        return _leading(self.board, self.original, stones[seat], stones[1 - seat], lead)

    # Placing and capturing

    def _open(self, stones: Pair, seat: int) -> int:
        """The empty points that influence leaves to a player."""
        if not self.original:
            return self.empty(stones) & self._leading(stones, seat, -1)
        guarded = self.board.in_at_least(2, self._layers(stones[1 - seat]))
        return self.empty(stones) & (~guarded | self._leading(stones, seat, 0))

    def _taken(self, stones: Pair, seat: int, point: int) -> int:
        """What a player captures, on a board that already has their new stone."""
        enemy = stones[1 - seat]
        if self.original:
            return self.board.beside(point) & self.board.breathless(enemy, self.empty(stones))
        return enemy & self._leading(stones, seat, self.settings.margin)

    def _placements(self, state: State) -> int:
        seat, own = state.turn, state.stones[state.turn]
        points = self._open(state.stones, seat)
        # A placement changes the player's own stones by that one alone, so few earlier boards can come back.
        for point in {board[seat] ^ own for board in state.boards}:
            if point & points and point.bit_count() == 1:
                placed = with_stones(state.stones, seat, point)
                if without_stones(placed, 1 - seat, self._taken(placed, seat, point)) in state.boards:
                    points ^= point
        return points

    def _place(self, state: State, point: int) -> tuple[State, Rules]:
        seat = state.turn
        self.require_empty(state.stones, point)
        own = self._influence_on(point, state.stones[seat])
        enemy = self._influence_on(point, state.stones[1 - seat])
        if not point & self._open(state.stones, seat):
            message = f"{COLOURS[1 - seat]} has influence {enemy} on {self.board.name[point]}, against {own}"
            raise Refused(self.entry_rule, message)
        placed = with_stones(state.stones, seat, point)
        taken = self._taken(placed, seat, point)
        stones = without_stones(placed, 1 - seat, taken)
        rules: Rules = ("place",)
        if own or enemy:
            rules += (self.influence_rule,)
        if enemy:
            rules += (self.entry_rule,)
        prisoners = with_amount(state.prisoners, seat, taken.bit_count())
        played = with_amount(state.played, seat, 1)
        after = state._replace(stones=stones, prisoners=prisoners, played=played)
        return after, (*rules, *self._capture_rules(placed, stones, seat, point))

    def _capture_rules(self, placed: Pair, stones: Pair, seat: int, point: int) -> Iterator[str]:
        """The rules that decided what fell between the board with the new stone and the final one."""
        taken = placed[1 - seat] ^ stones[1 - seat]
        margin = self.settings.margin
        if self.original:
            if taken:
                yield "surround"
            if point & self.board.breathless(stones[seat], self.empty(stones)):
                yield "no-liberty"
            return
        if stones[1 - seat] & self._leading(placed, seat, margin - 1):
            yield "own-point"
        if taken:
            yield "overpower"
            overdue = taken & self._leading(without_stones(placed, seat, point), seat, margin)
            if overdue or self._taken(stones, seat, point):
                yield "snapshot"

    # Putting a prisoner back

    def _returns(self, state: State) -> int:
        seat, held = state.turn, state.prisoners[state.turn]
        if not (self.original and held):
            return 0
        affordable = self.empty(state.stones) & self._leading(state.stones, seat, 1 - held)
        boards = {point: with_stones(state.stones, 1 - seat, point) for point in each(affordable)}
        return sum(point for point, board in boards.items() if board not in state.boards)

    def _return(self, state: State, point: int) -> tuple[State, Rules]:
        seat, held = state.turn, state.prisoners[state.turn]
        if not held:
            raise Refused("prisoner", f"{COLOURS[seat]} holds no prisoner")
        self.require_empty(state.stones, point, "prisoner")
        own = self._influence_on(point, state.stones[seat])
        enemy = self._influence_on(point, state.stones[1 - seat])
        extra = max(0, enemy - own)
        if held < 1 + extra:
            raise Refused("price", f"{self.board.name[point]} takes {1 + extra} prisoners; {COLOURS[seat]} has {held}")
        after = state._replace(
            stones=with_stones(state.stones, 1 - seat, point),
            prisoners=with_amount(state.prisoners, seat, -1 - extra),
            played=with_amount(state.played, 1 - seat, -extra),
        )
        return after, ("prisoner", "price") if extra else ("prisoner",)

    # Positions and pictures

    def load(self, position: BoardPosition) -> State:
        stones, prisoners = self.read_stones(position), position.prisoners.pair()
        seat = COLOURS.index(position.turn)
        return self._judged(State(stones, seat, prisoners, in_play(stones, prisoners), frozenset([stones])))

    def position(self, state: State) -> BoardPosition:
        return BoardPosition(**self.written(state))

    def facts(self, state: State) -> dict[str, Any]:
        """Each colour's influence, on the points where it has any."""
        named = []
        for stones in state.stones:
            influence = self._influence(stones)
            named.append({self.board.name[point]: influence[point] for point in sorted(influence)})
        return {"influence": by_colour(named)}

    def census(self, state: State) -> Hashable:
        return unaccounted(state, state.played)

    def invent(self, random: Random) -> BoardPosition:
        wheel = split_rows(_PINWHEEL)
        spare = self.board.size - len(wheel)
        if not self.original and spare >= 0 and random.random() < 0.05:
            rows = ["." * self.board.size] * spare + ["".join(row) + "." * spare for row in wheel]
            return BoardPosition(board=random.choice((rows, rows[::-1])))
        stones = self.crowd(random, random.randint(1, 4)) if random.random() < 0.2 else self.scatter(random)
        if not self.original and random.random() < 0.8:  # as in play, few stones are already overpowered
            for seat in (BLACK, WHITE):
                stones = without_stones(stones, 1 - seat, self._taken(stones, seat, point=0))
        prisoners = ByColour(black=random.choice((0, 0, 1, 3)), white=random.choice((0, 0, 1, 3)))
        return BoardPosition(board=self.rows(stones), turn=random.choice(COLOURS), prisoners=prisoners)

    def merit(self, state: State, seat: int) -> float:
        """Spare moves: the points open to a player, and in the original edition their prisoners."""
        room = self._open(state.stones, seat).bit_count() - self._open(state.stones, 1 - seat).bit_count()
        return room + (super().merit(state, seat) if self.original else 0)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        _, name = self.read_move(move, "place")
        taken = before.stones[after.turn] & ~after.stones[after.turn]
        events = [Event("placed", (name,)), *self.captures(taken, before.turn)]
        if price := before.played[after.turn] - after.played[after.turn]:
            events.append(Event("lost", (), before.turn, price, name="price"))
        return events

    def marks(self, before: State, move: str, after: State, seat: int | None) -> list[Mark]:
        """In the revised edition, each captured stone carries the lead that took it."""
        marks = super().marks(before, move, after, seat)
        if self.original:
            return marks
        taken = before.stones[after.turn] & ~after.stones[after.turn]
        return marks + self._leads(with_stones(before.stones, before.turn, self.board.point[move]), taken)

    def _leads(self, stones: Pair, points: int) -> list[Mark]:
        """On each of the points where influence is unequal, the leader's lead."""
        black, white = map(self._influence, stones)
        leads = ((self.board.name[point], black[point] - white[point]) for point in each(points))
        return [Mark("text", (name,), f"+{abs(lead)}", BLACK if lead > 0 else WHITE) for name, lead in leads if lead]

    def overlay(self, state: State, name: str) -> list[Mark]:
        """Both values on the empty points, or the lead there, or the enemy's lead on each stone."""
        stones, empty = state.stones, self.empty(state.stones)
        if name == "lead":
            return self._leads(stones, empty)
        if name == "pressure":
            pressed = sum(stones[1 - seat] & self._leading(stones, seat, 1) for seat in (BLACK, WHITE))
            return self._leads(stones, pressed)
        return [
            Mark("text", (self.board.name[point],), str(value), seat)
            for seat in (BLACK, WHITE)
            for point, value in self._influence(stones[seat]).items()
            if point & empty
        ]


GAME = NeoGo
