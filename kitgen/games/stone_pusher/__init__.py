"""Stone Pusher: an arcade coin pusher made of go stones, two lines and a notebook. Distances are in millimetres."""

from collections.abc import Hashable, Mapping
from random import Random
from typing import Any

from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Result, Rules, Turn
from kitgen.engine.view import Band, Mark, Piece, Tally, View
from kitgen.games.common.reports import ReportGame, possible, require
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import by_name, in_turn_order, lead_of, leaders, replaced
from kitgen.games.stone_pusher.packing import STONE
from kitgen.games.stone_pusher.scenes import lane
from kitgen.games.stone_pusher.state import PACKING, WIDTH, Position, Settings, State

RUN_UP = 300  # no report puts a new stone further from the near line
MOST_OVER, FURTHEST = 16, 2 * STONE  # what one push can send over the far line
MOST_SPILT = 5  # in one turn

FORMS = {
    # From the left side to the stone's centre, and between the stone and the near line.
    "drop": "drop {across:number} {gap:number}",
    "roll": "roll {across:number} {gap:number}",
    "push": "push",
    "push-past": "push {past:number}",
    "spill": "spill {stones:number}",
    "over": "over",
    "overhang": "over {mm:numbers}",  # how far the front of each stone is past the far line
}


class StonePusher(ReportGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    player_range = (2, 6)
    options = ({"must_fall": True},)
    move_forms = FORMS

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        possible(settings.stones >= settings.rounds, "add", "each player needs a stone for every round")
        self.total = len(PACKING) + settings.players * settings.stones

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple("abcdef"[: self.settings.players])

    @property
    def rules(self) -> Rules:
        return ("add", "push", "collect", "spill", "end", *only_if(self.settings.must_fall, "must-fall"))

    def start(self) -> State:
        return State((self.settings.stones,) * len(self.seats), len(PACKING))

    def turn(self, state: State) -> Turn:
        return Turn(state.turns % len(self.seats), Actor.REPORT if state.phase == "collect" else Actor.PLAYER)

    def samples(self, state: State) -> Mapping[str, float]:
        if state.phase == "add":
            return {f"{verb} {x} {gap}": 1 for verb in ("drop", "roll") for x in (44, 88, 132) for gap in (12, -15)}
        if state.phase == "push":
            return {"push": 1, "push 15": 1, "push -10": 1, "drop 66 12": 1}
        return {"over": 7, "over 0": 1, "over 6": 4, "over 14": 3, "over 5 13": 3, "over 4 16 8": 2, "spill 1": 1}

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        verb, *values = self.read_move(move, "add")
        if verb in ("drop", "roll"):
            return self._add(state, *values)
        require(state.phase != "add", "add", "a turn starts with one new stone, as in 'drop 88 10'")
        if verb in ("push", "push-past"):
            require(state.phase == "push", "push", "a turn has only one push")
            require(not any(values), "push", "the pusher must stop exactly on the near line")
            return state._replace(phase="collect", added=None, strip=state.strip + 1), ("push",)
        require(state.phase == "collect", "push", "the new stone must be pushed in first")
        if verb == "spill":
            most = min(state.strip, MOST_SPILT) - state.spilt
            require(values[0] in range(1, most + 1), "spill", f"a spill is whole stones, and no more than {most} here")
            return state._replace(spilt=state.spilt + int(values[0])), ("spill",)
        return self._collect(state, values[0] if values else ())

    def _add(self, state: State, across: float, gap: float) -> tuple[State, Rules]:
        require(state.phase == "add", "add", "a turn has only one new stone")
        require(gap >= 0, "add", "the stone must come to rest wholly before the near line")
        require(_in_lane(across, gap), "add", f"the stone must rest in front of the strip, within {RUN_UP} mm of it")
        seat = state.turns % len(self.seats)
        stones = replaced(state.stones, seat, state.stones[seat] - 1)
        return State(stones, state.strip, state.turns, "push", (across, gap)), ("add",)

    def _collect(self, state: State, over: tuple[float, ...]) -> tuple[State, Rules]:
        most = min(state.strip, MOST_OVER)
        require(len(over) <= most, "collect", f"no more than {most} stones can reach the far line")
        require(all(0 <= mm <= FURTHEST for mm in over), "collect", f"a stone is 0 to {FURTHEST} mm past the far line")
        seat = state.turns % len(self.seats)
        won = self.settings.won(over)
        stones = replaced(state.stones, seat, state.stones[seat] + won)
        after = State(stones, state.strip - won, state.turns + 1, over=over)
        hanging = any(mm > 0 and not self.settings.wins(mm) for mm in over)
        return after, ("collect", *only_if(hanging, "must-fall"), *only_if(self.result(after), "end"))

    def result(self, state: State) -> Result | None:
        return Result(leaders(state.stones), "end") if state.turns == self.settings.rounds * len(self.seats) else None

    def load(self, position: Position) -> State:
        count, rounds, phase = len(self.seats), self.settings.rounds, position.phase
        turns = (position.round - 1) * count + self.seat_named(position.turn)
        begun = turns if phase == "add" else turns + 1
        possible(begun <= rounds * count, "end", f"the game ends after round {rounds}")
        spent = [len(range(seat, begun, count)) for seat in range(count)]  # a stone on each of the seat's turns
        least = [self.settings.stones - number for number in spent]
        stones = in_turn_order(self, position.stones, least)
        possible(
            all(stones[seat] >= least[seat] for seat in range(count)), "add", "a player spends only one stone a turn"
        )
        is_pushing = phase == "push"
        possible(is_pushing == bool(position.added), "push", "`added` is given in the push phase, and only then")
        possible(not position.added or _in_lane(*position.added), "add", "the added stone is not before the near line")
        strip = self.total - sum(stones) - (1 if is_pushing else 0)
        possible(strip >= 0, "collect", f"there are only {self.total} stones")
        return State(stones, strip, turns, phase, position.added)

    def position(self, state: State) -> Position:
        done, seat = divmod(state.turns, len(self.seats))
        stones = by_name(self.seats, state.stones)
        return Position(turn=self.seats[seat], round=done + 1, phase=state.phase, stones=stones, added=state.added)

    def facts(self, state: State) -> dict[str, Any]:
        over = state.over or ()
        return {"strip": state.strip, "over": list(over), "won": self.settings.won(over), "spilt": state.spilt}

    def census(self, state: State) -> Hashable:
        return sum(state.stones) + state.strip + (1 if state.added else 0)

    def invent(self, random: Random) -> Position:
        rounds = self.settings.rounds
        number = random.choice((1, random.randint(1, rounds), rounds))
        return Position(
            turn=random.choice(self.seats),
            round=number,
            phase=random.choice(("add", "collect")),
            stones={name: self.settings.stones - random.randrange(min(number, 3)) for name in self.seats},
        )

    def merit(self, state: State, seat: int) -> float:
        return lead_of(state.stones, seat)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        seat = before.turns % len(self.seats)
        won = after.stones[seat] - before.stones[seat]
        return [Event("scored", (), seat, won, name="stones")] if won > 0 else []

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        return [Mark("refused", ("pusher" if move.startswith("push") else "strip",))]

    def view(self, state: State, seat: int | None) -> View:
        emblem = Piece("stone", 0)
        counts = by_name(self.seats, state.stones)
        held = tuple(Tally(name, name.upper(), str(count), emblem) for name, count in counts.items())
        return lane(self.settings, state), Band(held)


def _in_lane(across: float, gap: float) -> bool:
    return STONE / 2 <= across <= WIDTH - STONE / 2 and 0 <= gap <= RUN_UP


GAME = StonePusher
