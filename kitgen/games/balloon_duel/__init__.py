"""Balloon Duel: bat a balloon over a strip of floor that nobody may tread on, and land it behind your opponent.

Places are centimetres from the middle of the court: X along it, with A's end negative, and Y across it.
"""

from collections.abc import Hashable, Mapping
from random import Random
from typing import Any

from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.balloon_duel.scenes import court, gear_rack
from kitgen.games.balloon_duel.state import MAX_X, MAX_Y, REACH, SAFE, SIDE, UNSAFE, Position, Report, Settings, State
from kitgen.games.common.reports import ReportGame, possible, require
from kitgen.games.common.seats import by_name, in_turn_order, replaced

FORMS = {
    "take": f"take {{gear:{'|'.join([*SAFE, *UNSAFE])}}}",
    **{verb: verb + " {seat}" for verb in ("serve", "parry", "hold")},
    **{verb: verb + " {seat} {x:number}" for verb in ("step", "hit", "kick", "fan")},
    "land": "land {x:number}",
    "land-across": "land {x:number} {y:number}",
    "burst": "burst",
}


class BalloonDuel(ReportGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    seats = ("a", "b")
    rules = ("gear", "serve", "hit", "air", "hinder", "point", "replay", "foot-fault", "holding", "win")
    move_forms = FORMS

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.front, self.back = settings.front, settings.back
        self.homes = tuple(float(side * settings.zone_depth) for side in SIDE)

    def start(self) -> State:
        return State((None, None), (0, 0), self.homes)

    def turn(self, state: State) -> Turn:
        if None in state.gear:
            return Turn(state.gear.index(None))
        return Turn(None if state.rally else state.server, Actor.REPORT)

    def samples(self, state: State) -> Mapping[str, float]:
        if None in state.gear:
            return {f"take {gear}": 1 for gear in (*SAFE, *UNSAFE)}
        heard = {"burst": 0.1}
        for name, side in zip(self.seats, SIDE, strict=True):
            heard |= {f"serve {name}": 20, f"parry {name}": 1, f"hold {name}": 0.2, f"fan {name} {side * 20}": 1}
            for x, weight in ((self.front - 15, 0.3), (self.front, 1), (self.back + 20, 0.5)):
                heard[f"step {name} {side * x:g}"] = weight
            for x, weight in ((-self.front - 15, 0.2), (-10, 1), (10, 4), (self.front + 15, 4)):
                heard[f"hit {name} {side * x:g}"] = weight
            heard |= {f"land {side * x:g} 30": 1 for x in (20, self.back - 25, self.back + 15, self.back + 45)}
        return heard

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        verb, *values = self.read_move(move, "hit")
        if verb == "take":
            return self._take(state, *values)
        require(None not in state.gear, "gear", "each player first chooses their gear, as in 'take fan'")
        if verb == "serve":
            return self._serve(state, *values)
        if verb == "step":
            return self._step(state, *values)
        require(state.rally, "serve", f"the balloon is not in play until {self.who(state.server)} serves")
        if verb in ("land", "land-across"):
            return self._land(state, *values)
        if verb == "burst":
            return self._end_rally(state, Report(verb, state.server, 0, state.feet), "replay")
        seat = values[0]
        if verb == "hold":
            return self._end_rally(state, Report(verb, seat, state.feet[seat], state.feet, point=1 - seat), "holding")
        if verb == "parry":
            require(state.gear[seat] == "newspaper", "hinder", "a parry needs a rolled newspaper")
            return state._replace(last=Report(verb, seat, 0, state.feet)), ("hinder",)
        return self._hit(state, Report(verb, seat, values[1], state.feet))

    def _take(self, state: State, gear: Any) -> tuple[State, Rules]:
        require(None in state.gear, "gear", "both players have chosen their gear")
        require(gear in SAFE, "gear", f"nothing {UNSAFE.get(gear)} may be used")
        return state._replace(gear=replaced(state.gear, state.gear.index(None), gear)), ("gear",)

    def _serve(self, state: State, seat: int) -> tuple[State, Rules]:
        require(not state.rally, "serve", "the balloon is already in play")
        require(seat == state.server, "serve", f"it is {self.who(state.server)}'s serve")
        is_home = self.front <= SIDE[seat] * state.feet[seat] <= self.back
        require(is_home, "serve", "the server must stand in their home")
        require(SIDE[1 - seat] * state.feet[1 - seat] >= self.front, "serve", "the receiver is not on their own side")
        report = Report("serve", seat, state.feet[seat], state.feet)
        return state._replace(rally=True, last=report, touched=seat), ("serve",)

    def _step(self, state: State, seat: int, x: float) -> tuple[State, Rules]:
        require(abs(x) <= MAX_X, "foot-fault", f"nobody stands more than {MAX_X} cm from the middle")
        feet = replaced(state.feet, seat, x)
        if state.rally and SIDE[seat] * x < self.front:
            return self._end_rally(state, Report("step", seat, x, feet, point=1 - seat), "foot-fault")
        return state._replace(feet=feet, last=Report("step", seat, x, feet)), ("hit" if state.rally else "serve",)

    def _hit(self, state: State, report: Report) -> tuple[State, Rules]:
        seat, x = report.seat, report.x
        require(abs(x - state.feet[seat]) <= REACH, "hit", f"nobody reaches more than {REACH} cm from where they stand")
        if report.verb == "fan":
            require(state.gear[seat] == "fan", "hinder", f"{self.who(seat)} has no fan")
        if -SIDE[seat] * x > self.front:  # a swing in the opponent's home
            return self._end_rally(state, report, "replay")
        if report.verb == "fan":
            return state._replace(last=report), ("hinder",)
        rules = ("hit", "air") if abs(x) <= self.front else ("hit",)
        return state._replace(last=report, touched=seat), rules

    def _land(self, state: State, x: float, y: float = 0) -> tuple[State, Rules]:
        within = abs(x) <= MAX_X and abs(y) <= MAX_Y
        require(within, "point", f"a balloon lands within {MAX_X} cm along and {MAX_Y} cm across from the middle")
        far_player = 1 if x < 0 else 0  # who plays toward the end at which it landed
        report = Report("land", far_player if state.touched is None else state.touched, x, state.feet, y)
        if abs(x) <= self.back:
            return self._end_rally(state, report, "replay")
        return self._end_rally(state, report._replace(point=far_player), "point")

    def _end_rally(self, state: State, report: Report, rule: str) -> tuple[State, Rules]:
        state = state._replace(rally=False, feet=self.homes, last=report, touched=None)
        if report.point is not None:
            score = replaced(state.score, report.point, state.score[report.point] + 1)
            state = state._replace(score=score, server=1 - state.server)
        return state, (rule, "win") if self.result(state) else (rule,)

    def result(self, state: State) -> Result | None:
        target = self.settings.target
        return Result((state.score.index(target),), "win") if target in state.score else None

    def load(self, position: Position) -> State:
        gear = in_turn_order(self, position.gear, ("fan", "fan"))
        score = in_turn_order(self, position.score, (0, 0))
        feet = in_turn_order(self, position.feet, self.homes)
        target = self.settings.target
        possible(
            max(score) <= target and min(score) < target, "win", f"the game ends when one player has {target} points"
        )
        begun = position.rally or any(score)
        possible(None not in gear or not begun, "gear", "gear is chosen before play")
        for side, x in zip(SIDE, feet, strict=True):
            possible(abs(x) <= MAX_X, "foot-fault", f"nobody stands more than {MAX_X} cm from the middle")
            possible(side * x >= self.front or not position.rally, "foot-fault", "a foot fault ends the rally")
        return State(gear, score, feet, self.seat_named(position.server), position.rally)

    def position(self, state: State) -> Position:
        return Position(
            gear=by_name(self.seats, state.gear),
            score=by_name(self.seats, state.score),
            server=self.seats[state.server],
            rally=state.rally,
            feet=by_name(self.seats, state.feet),
        )

    def facts(self, state: State) -> dict[str, Any]:
        """`last` is the last report, and `gap` how far it was from the line that judges it."""
        if not (last := state.last):
            return {"last": None, "gap": None}
        told = {"report": last.verb, "by": self.seats[last.seat], "at": [last.x, last.y]}
        return {"last": told, "gap": round(abs(last.x - last.line(self.settings)), 3)}

    def census(self, state: State) -> Hashable:
        return len(state.feet)  # there are no pieces to lose

    def invent(self, random: Random) -> Position:
        distances = self.front, self.front + 30, self.back + 20
        return Position(
            gear={name: random.choice(SAFE) for name in self.seats},
            score={name: random.randrange(self.settings.target) for name in self.seats},
            server=random.choice(self.seats),
            rally=random.random() < 0.7,
            feet=by_name(self.seats, (side * random.choice(distances) for side in SIDE)),
        )

    def merit(self, state: State, seat: int) -> float:
        return state.score[seat] - state.score[1 - seat]

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        return [Event("scored", (), seat, name="point") for seat in (0, 1) if after.score[seat] > before.score[seat]]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        return [Mark("refused", (subject,)) for subject in self.move_notation.parse(move).named("seat", "choice")]

    def view(self, state: State, seat: int | None) -> View:
        return (gear_rack(),) if None in state.gear else (court(self.settings, state),)


GAME = BalloonDuel
