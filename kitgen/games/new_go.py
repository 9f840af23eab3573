"""New Go: go with zones. You may enter the enemy's zone only where it is yours too."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from kitgen.engine.events import Event
from kitgen.engine.game import Impossible, Refused, Result, Rules
from kitgen.engine.view import Mark
from kitgen.games.common.bitboard import any_of, each
from kitgen.games.common.seats import sole_leader
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    WHITE,
    BoardPosition,
    BoardSettings,
    ByColour,
    Pair,
    StoneGame,
    by_colour,
    in_play,
    paired,
    unaccounted,
    with_amount,
    with_stones,
)

FORMS = {"place": "{place}", "send": "@{place}", "pass": "pass"}


class Settings(BoardSettings, frozen=True, kw_only=True):
    komi: Annotated[float, Meta(ge=-361, le=361)] = 1.5
    centre_opening: bool = False


class Position(BoardPosition, frozen=True, kw_only=True):
    phase: Literal["main", "sending"] = "main"
    passes: Annotated[int, Meta(ge=0, le=1)] = 0


class State(Struct, frozen=True, gc=False):  # the bots make millions, and a tuple is slower to make
    stones: Pair
    zones: Pair  # the points beside them
    turn: int
    prisoners: Pair
    played: Pair  # stones taken from each bowl
    boards: frozenset[Pair]  # every board of the main phase so far
    newest: int = 0  # the last stone placed, if it still stands and no stone was ever captured on its point
    cleared: int = 0  # every point on which a stone was captured
    passes: int = 0
    sending: bool = False
    result: Result | None = None


class NewGo(StoneGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    liberty_rules = ("capture", "self-capture")
    move_forms = FORMS
    editions: ClassVar[Mapping[str, Mapping[str, object]]] = {"original": {}, "capture": {}, "enclosure": {}}
    overlays = ("zones", "territory")

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.capturing = edition != "original"
        self.end_rule = "settled" if edition == "capture" else "enclosed"

    @property
    def rules(self) -> Rules:
        placing = ("place", "zone", "shared")
        if not self.capturing:
            return (*placing, "centre", "last-move")
        capturing = ("capture", "self-capture", "mutual-capture", "repeat", "pass")
        return (*placing, *capturing, self.end_rule, "two-passes", "send", "send-capture", "send-skip", "score")

    def start(self) -> State:
        return State((0, 0), (0, 0), BLACK, (0, 0), (0, 0), frozenset([(0, 0)]))

    def moves(self, state: State) -> Sequence[str]:
        if state.sending:
            return ["@" + name for name in self.board.names(self._targets(state.stones, state.turn))]
        return self.board.names(self._placements(state)) or ["pass"]

    def random_move(self, state: State, random: Random) -> str:
        """Few moves repeat a board, so it is quicker to try the one that is drawn than to try them all."""
        if state.sending:
            return "@" + self.board.name[any_of(self._targets(state.stones, state.turn), random)]
        if points := self._open(state, state.turn):
            point = any_of(points, random)
            if not self._repeats(state, point):
                return self.board.name[point]
        return super().random_move(state, random)

    def attempts(self, state: State) -> Iterable[str]:
        return [*self.board.point, *("@" + name for name in self.board.point), "pass"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        # The original edition allows only the form `place`. Either way a malformed move breaks the rule of that name.
        read = self.read_move(move, "place") if self.capturing else self.read_move(move, "place", "place")
        if read[0] == "pass":
            return self._pass(state)
        point = self.board.point[read[1]]
        return self._place(state, point) if read[0] == "place" else self._send(state, point)

    # The main phase

    def _open(self, state: State, seat: int) -> int:
        """The empty points that the zones, and the ban on opening in the centre, leave to a player."""
        black, white = state.stones
        if not (black or white or self.capturing or self.settings.centre_opening):
            return self.board.all ^ self.board.centre
        return (self.board.all ^ black ^ white) & (state.zones[seat] | ~state.zones[1 - seat])

    def _zones(self, stones: Pair) -> Pair:
        return self.board.beside(stones[BLACK]), self.board.beside(stones[WHITE])

    def _placements(self, state: State) -> int:
        points = self._open(state, state.turn)
        if not self.capturing:
            return points
        suspects = points
        if state.newest:
            # No earlier board holds the newest stone, so only a move on its group's last liberty can bring one back.
            # (A lone stone that dies at once would too, but the zones never allow one.)
            group = self.board.flood(state.newest, state.stones[1 - state.turn])
            liberties = self.board.beside(group) & self.empty(state.stones)
            suspects = suspects & liberties if liberties.bit_count() == 1 else 0
        for point in each(suspects):
            if self._repeats(state, point):
                points ^= point
        return points

    def _repeats(self, state: State, point: int) -> bool:
        if not point & state.cleared and self.board.neighbours[point] & self.empty(state.stones):
            return False  # the stone will live, where none has stood before
        stones, _, _ = self._resolve(state.stones, state.turn, point)
        return stones in state.boards

    def _resolve(self, stones: Pair, seat: int, point: int) -> tuple[Pair, int, int]:
        """The board after a placement, and the player's own and the enemy's stones that it captures."""
        board = self.board
        own, enemy = stones[seat] | point, stones[1 - seat]
        lost = taken = 0
        if self.capturing:
            # Every group had a liberty, so only those at the new stone can have lost their last.
            breathing = board.beside(board.all ^ own ^ enemy)
            if not point & breathing:
                lost = own ^ board.flood(breathing, own)
            if board.neighbours[point] & enemy & ~breathing:
                taken = enemy ^ board.flood(breathing, enemy)
        return paired(seat, own ^ lost, enemy ^ taken), lost, taken

    def _place(self, state: State, point: int) -> tuple[State, Rules]:
        seat, name = state.turn, self.board.name[point]
        enemy = state.stones[1 - seat]
        if state.sending:
            raise Refused("send", "the main phase is over; send in a prisoner, as in @" + name)
        if not point & self._open(state, seat):
            self.require_empty(state.stones, point)
            if enemy:
                raise Refused("zone", f"{name} is in {COLOURS[1 - seat]}'s zone and not in {COLOURS[seat]}'s")
            raise Refused("centre", "the first stone may not go on the centre")
        stones, lost, taken = self._resolve(state.stones, seat, point)
        if stones in state.boards:
            raise Refused("repeat", f"{name} would bring back an earlier board")
        rules: Rules = ("place", "shared") if self.board.neighbours[point] & enemy else ("place",)
        prisoners = state.prisoners
        if lost or taken:
            if taken:
                rules += ("capture", "mutual-capture") if lost else ("capture",)
            else:
                rules += ("self-capture",)
            prisoners = paired(seat, prisoners[seat] + taken.bit_count(), prisoners[1 - seat] + lost.bit_count())
        played = with_amount(state.played, seat, 1)
        cleared = state.cleared | lost | taken
        boards = state.boards | {stones}
        newest = point & ~cleared
        after = State(stones, self._zones(stones), 1 - seat, prisoners, played, boards, newest, cleared)
        if not self.capturing:
            if self._open(after, 1 - seat):
                return after, rules
            return replace(after, result=Result((seat,), "last-move")), (*rules, "last-move")
        if self._main_phase_is_over(after):
            return self._next_sender(after, (*rules, self.end_rule))
        return after, rules

    def _main_phase_is_over(self, state: State) -> bool:
        black, white = state.stones
        empty = self.board.all ^ black ^ white
        by_black, by_white = state.zones[BLACK] & empty, state.zones[WHITE] & empty
        if by_black & by_white:
            return False
        both_have_played = (black or state.prisoners[WHITE]) and (white or state.prisoners[BLACK])
        if not both_have_played:
            return False
        if self.edition == "capture" and by_black | by_white != empty:
            return False
        return sum(self.territories(state.stones)) == empty

    def _pass(self, state: State) -> tuple[State, Rules]:
        if state.sending:
            raise Refused("send", "a player who can send in a prisoner must do so")
        if self._placements(state):
            raise Refused("pass", "a player who can place a stone may not pass")
        after = replace(state, turn=1 - state.turn, passes=1, newest=0)
        if state.passes:
            return self._next_sender(after, ("pass", "two-passes"))
        return after, ("pass",)

    # Sending in

    def _targets(self, stones: Pair, seat: int) -> int:
        """The opponent's territory: if they have a stone, all that the player's own stones cannot reach."""
        if not stones[1 - seat]:
            return 0
        empty = self.empty(stones)
        return empty ^ self.board.flood(self.board.beside(stones[seat]), empty)

    def _send(self, state: State, point: int) -> tuple[State, Rules]:
        seat = state.turn
        if not state.sending:
            raise Refused("send", "prisoners are sent in only after the main phase")
        if not point & self._targets(state.stones, seat):
            raise Refused("send", f"{self.board.name[point]} is not in {COLOURS[1 - seat]}'s territory")
        own, enemy = state.stones[seat], state.stones[1 - seat] | point
        taken = self.board.breathless(enemy, self.board.all ^ own ^ enemy)
        prisoners = with_amount(state.prisoners, seat, taken.bit_count() - 1)
        stones = paired(seat, own, enemy ^ taken)
        after = replace(state, stones=stones, zones=self._zones(stones), turn=1 - seat, prisoners=prisoners)
        return self._next_sender(after, ("send", "send-capture") if taken else ("send",))

    def _next_sender(self, state: State, rules: Rules) -> tuple[State, Rules]:
        """Give the turn to whoever can send in, starting with the player to move. If nobody can, score."""
        state = replace(state, sending=True, passes=0)
        for seat, skip in ((state.turn, ()), (1 - state.turn, ("send-skip",))):
            if state.prisoners[seat] and self._targets(state.stones, seat):
                return replace(state, turn=seat), rules + skip
        return replace(state, result=Result(sole_leader(self._scores(state)), "score")), (*rules, "score")

    def _scores(self, state: State) -> tuple[float, float]:
        black, white = self.territories(state.stones)
        return black.bit_count(), white.bit_count() + self.settings.komi

    # Positions and pictures

    def load(self, position: Position) -> State:
        stones, prisoners = self.read_stones(position), position.prisoners.pair()
        if not self.capturing and (any(prisoners) or position.phase != "main" or position.passes):
            raise Impossible("the original edition has no prisoners, passes or sending in", "last-move")
        if self.capturing:
            self.require_liberties(stones)
        seat, played = COLOURS.index(position.turn), in_play(stones, prisoners)
        state = State(stones, self._zones(stones), seat, prisoners, played, frozenset([stones]), passes=position.passes)
        if position.phase == "sending":
            return self._next_sender(state, ())[0]
        if not self.capturing and not self._open(state, seat):
            return replace(state, result=Result((1 - seat,), "last-move"))
        return state

    def position(self, state: State) -> Position:
        return Position(**self.written(state), phase="sending" if state.sending else "main", passes=state.passes)

    def facts(self, state: State) -> dict[str, Any]:
        if not self.capturing:
            return {}
        territory = [points.bit_count() for points in self.territories(state.stones)]
        return {"territory": by_colour(territory), "score": by_colour(self._scores(state))}

    def census(self, state: State) -> Hashable:
        return unaccounted(state, state.played)

    def invent(self, random: Random) -> Position:
        stones = self.scatter(random)
        turn = random.choice(COLOURS)
        if not self.capturing:
            return Position(board=self.rows(stones), turn=turn)
        return Position(
            board=self.rows(self.living(stones)),
            turn=turn,
            prisoners=ByColour(black=random.choice((0, 0, 2)), white=random.choice((0, 0, 2))),
            phase="sending" if random.random() < 0.2 else "main",
            passes=1 if random.random() < 0.2 else 0,
        )

    def merit(self, state: State, seat: int) -> float:
        own, enemy = self._open(state, seat), self._open(state, 1 - seat)
        return own.bit_count() - enemy.bit_count() + super().merit(state, seat)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        """A stone may be captured as it is placed. One that is sent in is of the opponent's colour."""
        if move == "pass":
            return []
        form, name = self.read_move(move, "place")
        colour = 1 - before.turn if form == "send" else before.turn
        placed = with_stones(before.stones, colour, self.board.point[name])
        events = [Event("placed", (name,))]
        for seat in (before.turn, 1 - before.turn):
            events += self.captures(placed[1 - seat] & ~after.stones[1 - seat], seat)
        return events

    def overlay(self, state: State, name: str) -> list[Mark]:
        if name == "territory":
            return self.shading(self.territories(state.stones))
        black, white = (zone & self.empty(state.stones) for zone in state.zones)
        return self.shading((black & ~white, white & ~black), black & white)


GAME = NewGo
