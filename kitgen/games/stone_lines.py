"""Stone Lines: a longer run, or a sandwich, captures at the start of its owner's turn."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import ClassVar, NamedTuple

from kitgen.engine.events import Event
from kitgen.engine.game import Malformed, Refused, Result, Rules
from kitgen.engine.view import Mark
from kitgen.games.common.bitboard import OPPOSITE, ORTHOGONAL, BitBoard, each
from kitgen.games.common.rules import only_if, with_ending
from kitgen.games.common.seats import sole_leader
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    BoardPosition,
    BoardSettings,
    ByColour,
    Goal,
    Pair,
    Seen,
    StoneGame,
    in_play,
    paired,
    revisit,
    unaccounted,
    with_amount,
    with_stones,
    without_stones,
)

LONGEST_LINE = 3
FORMS = {
    "place": "{place}",
    "ambush": "+{place}",
    "slide": "{place}:{direction}",
    "slide-line": "{first:place}-{last:place}:{direction}",
}


class Settings(BoardSettings, frozen=True, kw_only=True):
    margin: Goal = 4  # the lead that wins the original edition
    target: Goal = 5  # the prisoners that win the revised edition


class State(NamedTuple):
    stones: Pair
    turn: int
    prisoners: Pair
    played: Pair  # stones taken from each bowl, less those put back
    seen: Seen = ()
    result: Result | None = None


class Slide(NamedTuple):
    line: int
    moved: int  # where the line ends up


class Clash(NamedTuple):
    """An enemy run that a player's stones meet end to end, and the rule that settles it."""

    rule: str
    attackers: int
    taken: int  # none if the run holds


@cache
def slides_on(board: BitBoard) -> dict[str, Slide]:
    """Every slide that stays on the board, by its move."""
    slides = {}
    for name, first in board.point.items():
        lines = {name: first}
        for axis in "EN":
            line = first
            for last in board.ray(first, axis)[: LONGEST_LINE - 1]:
                line |= last
                lines[f"{name}-{board.name[last]}"] = line
        for ends, line in lines.items():
            for way in ORTHOGONAL:
                moved = board.step(line, way)
                if moved.bit_count() == line.bit_count():
                    slides[f"{ends}:{way}"] = Slide(line, moved)
    return slides


class StoneLines(StoneGame[State, Settings, BoardPosition]):
    settings_type = Settings
    position_type = BoardPosition
    move_forms = FORMS
    editions: ClassVar[Mapping[str, Mapping[str, object]]] = {"original": {}, "revised": {}}
    overlays = ("threats",)

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.original = edition == "original"
        # A run counts as this many at most, so one of that length holds against any other.
        self.strongest = LONGEST_LINE if self.original else 2
        self.takes, self.holds = ("longer-run", "three-holds") if self.original else ("two-on-one", "pair-holds")

    @property
    def rules(self) -> Rules:
        common = ("place", "capture", self.takes, self.holds, "sandwich", "together", "full-board")
        if self.original:
            return (*common, "slide", "slide-room", "ambush", "borrow", "free-point", "lead", "repetition")
        return (*common, "target")

    def start(self) -> State:
        return self._judged(State((0, 0), BLACK, (0, 0), (0, 0)))

    def moves(self, state: State) -> Sequence[str]:
        places = self.board.names(self.empty(state.stones))
        if not self.original:
            return places
        own, occupied = state.stones[state.turn], sum(state.stones)
        slides = [
            move
            for move, (line, moved) in slides_on(self.board).items()
            if line & own == line and not moved & (occupied ^ line)
        ]
        ambushes = ["+" + name for name in places] if len(places) > 1 else []
        return places + slides + ambushes

    def attempts(self, state: State) -> Iterable[str]:
        if not self.original:
            return self.board.point
        own = state.stones[state.turn]
        slides = (move for move, slide in slides_on(self.board).items() if slide.line & own == slide.line)
        return [*self.board.point, *slides, *("+" + name for name in self.board.point)]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        # The revised edition allows only the form `place`. Either way a malformed move breaks the rule of that name.
        form, *values = self.read_move(move, "place") if self.original else self.read_move(move, "place", "place")
        if form == "ambush":
            return self._ambush(state, self.board.point[values[0]])
        left, entered = self._action(state, *values)
        stones, played = state.stones, state.played
        if left:
            stones = without_stones(stones, state.turn, left)
        else:
            played = with_amount(played, state.turn, 1)
        stones = with_stones(stones, state.turn, entered)
        after, rules = self._start_turn(State(stones, 1 - state.turn, state.prisoners, played, state.seen))
        return after, ("slide" if left else "place", *rules)

    # A turn

    def _action(self, state: State, *values: str) -> tuple[int, int]:
        """The points that a placement or a slide leaves, and those that it fills. Raises `Refused`."""
        if len(values) == 1:
            point = self.board.point[values[0]]
            self.require_empty(state.stones, point)
            return 0, point
        *ends, way = values
        if way not in ORTHOGONAL:
            raise Malformed("slide", "a slide goes N, E, S or W, as in C3:N or C3-E3:N")
        line = self._line(*ends)
        if line & ~state.stones[state.turn]:
            raise Refused("slide", f"{COLOURS[state.turn]} does not have a stone on every point of {'-'.join(ends)}")
        moved = self.board.step(line, way)
        if moved.bit_count() < line.bit_count():
            raise Refused("slide-room", "that slide would leave the board")
        if blocked := moved & ~line & ~self.empty(state.stones):
            raise Refused("slide-room", f"the stone on {self.board.names(blocked)[0]} is in the way")
        return line, moved

    def _line(self, start: str, end: str = "") -> int:
        first = self.board.point[start]
        if not end:
            return first
        last = self.board.point[end]
        way = self.board.direction(first, last)
        if first == last or way in ("S", "W"):
            raise Malformed("slide", "a line is written from its lower or left end to the other, as in C3-E3")
        if way not in ("N", "E"):
            raise Refused("slide", f"{start}-{end} is not along a row or a column")
        ray = self.board.ray(first, way)
        if last not in ray[: LONGEST_LINE - 1]:
            raise Refused("slide", f"at most {LONGEST_LINE} stones slide together")
        return first + sum(ray[: ray.index(last) + 1])

    def _ambush(self, state: State, point: int) -> tuple[State, Rules]:
        seat = state.turn
        self.require_empty(state.stones, point, "ambush")
        if point == self.empty(state.stones):
            raise Refused("free-point", "an ambusher cannot fill the last empty point")
        # The price is an enemy stone put back in its bowl, or one of your own handed over.
        payer, change = (seat, -1) if state.prisoners[seat] else (1 - seat, 1)
        after = state._replace(
            stones=with_stones(state.stones, seat, point),
            prisoners=with_amount(state.prisoners, payer, change),
            played=with_amount(with_amount(state.played, seat, 1), 1 - payer, change),
        )
        return after, ("ambush",) if payer == seat else ("ambush", "borrow")

    # The start of a turn

    def _clashes(self, stones: Pair, seat: int) -> Iterator[Clash]:
        board, own, enemy = self.board, stones[seat], stones[1 - seat]
        for way in ORTHOGONAL:
            back = OPPOSITE[way]
            for tip in each(own & board.step(enemy, back)):
                theirs = board.run(tip, way, enemy)
                ours = tip | board.run(tip, back, own)
                if far_end := board.step(theirs, way) & own:
                    yield Clash("sandwich", tip | far_end, theirs)
                if ours.bit_count() > theirs.bit_count():
                    if theirs.bit_count() < self.strongest:
                        yield Clash(self.takes, ours, theirs)
                    elif not far_end:
                        yield Clash(self.holds, 0, 0)

    def _threatened(self, stones: Pair, seat: int) -> int:
        """The stones that a player would capture if their turn began now."""
        taken = 0
        for clash in self._clashes(stones, seat):
            taken |= clash.taken
        return taken

    def _start_turn(self, state: State) -> tuple[State, Rules]:
        seat = state.turn
        taken = 0
        runs = set()
        rules: dict[str, None] = {}
        for clash in self._clashes(state.stones, seat):
            rules[clash.rule] = None
            if clash.taken:
                taken |= clash.taken
                runs.add(clash.taken)
        stones = without_stones(state.stones, 1 - seat, taken)
        prisoners = with_amount(state.prisoners, seat, taken.bit_count())
        after = self._judged(state._replace(stones=stones, prisoners=prisoners))
        acted = (*rules, *only_if(taken, "capture"), *only_if(len(runs) > 1, "together"))
        return after, with_ending(acted, after.result)

    def _judged(self, state: State) -> State:
        """The state with its result, if the game ends once the player to move has made their captures."""
        held, conceded = state.prisoners[state.turn], state.prisoners[1 - state.turn]
        if self.original and held - conceded >= self.settings.margin:
            return state._replace(result=Result((state.turn,), "lead"))
        if not self.original and held >= self.settings.target:
            return state._replace(result=Result((state.turn,), "target"))
        if not self.empty(state.stones):
            return state._replace(result=Result(sole_leader(state.prisoners), "full-board"))
        if not self.original:
            return state  # every turn adds a stone, so no position comes round again
        seen, third = revisit(state.seen, (state.stones, state.prisoners, state.turn))
        return state._replace(seen=seen, result=Result(sole_leader(state.prisoners), "repetition") if third else None)

    # Positions and pictures

    def load(self, position: BoardPosition) -> State:
        stones, prisoners = self.read_stones(position), position.prisoners.pair()
        return self._judged(State(stones, COLOURS.index(position.turn), prisoners, in_play(stones, prisoners)))

    def position(self, state: State) -> BoardPosition:
        return BoardPosition(**self.written(state))

    def census(self, state: State) -> Hashable:
        return unaccounted(state, state.played)

    def invent(self, random: Random) -> BoardPosition:
        seat = random.randrange(2)
        goal = self.settings.margin if self.original else self.settings.target
        most = goal - 1
        if random.random() < 0.2:
            stones = self.crowd(random, 1)
        else:  # thinned, so that a capture takes a few stones and not half the board
            stones = self.scatter(random)
            stones = without_stones(stones, 1 - seat, self._threatened(stones, seat))
            doomed = self._threatened(stones, 1 - seat)
            spared = sum(stone for stone in each(doomed) if random.random() < 0.2)
            stones = without_stones(stones, seat, doomed ^ spared)
        prisoners = paired(seat, random.randint(0, min(1, most)), random.choice((0, 0, most)))
        return BoardPosition(board=self.rows(stones), turn=COLOURS[seat], prisoners=ByColour.of(prisoners))

    def merit(self, state: State, seat: int) -> float:
        """Prisoners, and the captures that wait for the other player's turn."""
        pending = 0.7 * self._threatened(state.stones, 1 - state.turn).bit_count()
        return super().merit(state, seat) + (-pending if seat == state.turn else pending)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        form, *values = self.read_move(move, "place")
        left, entered = self._action(before, *values)
        events = [Event("placed", tuple(self.board.names(entered)))]
        events += [Event("pushed", path) for path in self._slide_paths(left, entered)]
        if form == "ambush":
            paid = before.prisoners[before.turn]
            return [*events, Event("lost", (), before.turn, name="put-back" if paid else "handed-over")]
        slid = (before.stones[before.turn] & ~left) | entered
        return events + self.captures(slid & ~after.stones[before.turn], after.turn)

    def _slide_paths(self, line: int, moved: int) -> list[tuple[str, ...]]:
        """One for each stone that slides sideways, or one behind a line that slides lengthwise."""
        return [
            self.path(start, stop) for start, stop in zip(each(line), each(moved), strict=False) if not start & moved
        ]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        if move not in slides_on(self.board):
            return super().refusal_marks(state, move, seat)
        line, moved = slides_on(self.board)[move]
        blocked = moved & ~line & ~self.empty(state.stones)
        arrows = [Mark("arrow", path) for path in self._slide_paths(line, moved)]
        return arrows + self.marked("refused", blocked or line)

    def overlay(self, state: State, name: str) -> list[Mark]:
        """The stones that the player to move loses unless they act."""
        return self.marked("triangle", self._threatened(state.stones, 1 - state.turn))


GAME = StoneLines
