"""Marble Duel: shoot marbles over a cardboard ridge to drive your opponent's weight over their out line.

Every distance is in centimetres from the ridge, toward the end of the player concerned.
"""

from collections.abc import Hashable, Mapping
from random import Random
from typing import Any

from kitgen.engine.game import Actor, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.common.reports import ReportGame, possible, require
from kitgen.games.common.rules import with_ending
from kitgen.games.common.seats import by_name, in_turn_order, replaced
from kitgen.games.marble_duel.scenes import plan, section
from kitgen.games.marble_duel.state import Position, Report, Settings, State, overhangs

FORMS = {
    "place": "place {cm:number}",
    "shoot": "shoot {seat} {cm:number}",
    "hit": "hit {shooter:seat} {owner:seat} {cm:number}",  # to where the centre of the owner's weight is now
    "both": "both {a:number} {b:number}",  # two marbles move both weights at one moment
    "rest": "rest {shooter:seat} {end:seat}",
    "fly": "fly {shooter:seat}",  # the marble left the field
    "share": "share {seat}",
}


class MarbleDuel(ReportGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    seats = ("a", "b")
    rules = ("place", "shoot", "drive", "drive-back", "reuse", "share", "out", "across", "together")
    move_forms = FORMS

    def start(self) -> State:
        return State((None, None), (self.settings.marbles,) * 2)

    def turn(self, state: State) -> Turn:
        return Turn(state.weights.index(None)) if None in state.weights else Turn(None, Actor.REPORT)

    def samples(self, state: State) -> Mapping[str, float]:
        line = self.settings.out_line
        first, second = state.weights
        if first is None or second is None:
            return {f"place {line / 2 + shift:g}": 1 for shift in (-line / 2, -1, 0, 1, line / 2)}
        heard = {f"both {first + 1:g} {second + 1:g}": 0.3}
        for own, other, mine, theirs in (("a", "b", first, second), ("b", "a", second, first)):
            heard |= {f"shoot {own} {line + back}": 3 for back in (-3, 5, 12)}
            heard |= {f"hit {own} {other} {theirs + step:g}": 1.5 for step in (0.5, 1)}
            heard |= {f"hit {own} {own} {mine - step:g}": 0.7 for step in (0.5, 1)}
            heard |= {f"rest {own} {other}": 10, f"rest {own} {own}": 3, f"fly {own}": 0.4, f"share {own}": 20}
        return heard

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        verb, *values = self.read_move(move, "shoot")
        if verb == "place":
            return self._place(state, *values)
        require(None not in state.weights, "place", "each player first places their weight, as in 'place 5'")
        if verb == "shoot":
            return self._shoot(state, *values)
        if verb == "share":
            return self._share(state, *values)
        if verb == "both":
            require(sum(state.rolling) > 1, "drive", "it takes two rolling marbles to move both weights")
            return self._drive(state, Report(verb, 0), tuple(values), "drive")
        seat = values[0]
        rule = "drive" if verb == "hit" else "reuse"
        require(state.rolling[seat], rule, f"no marble of {self.who(seat)}'s is rolling")
        if verb == "hit":
            _, owner, centre = values
            weights = replaced(state.weights, owner, centre)
            return self._drive(state, Report(verb, seat, owner), weights, "drive-back" if owner == seat else "drive")
        taker = values[1] if verb == "rest" else 1 - seat
        marbles = replaced(state.marbles, taker, state.marbles[taker] + 1)
        rolling = replaced(state.rolling, seat, state.rolling[seat] - 1)
        return State(state.weights, marbles, rolling, Report(verb, seat, taker)), ("reuse",)

    def _place(self, state: State, centre: float) -> tuple[State, Rules]:
        require(None in state.weights, "place", "once placed, a weight is moved only by marbles")
        require(max(overhangs(self.settings, centre)) <= 0, "place", "the weight must lie wholly between lines")
        return state._replace(weights=replaced(state.weights, state.weights.index(None), centre)), ("place",)

    def _shoot(self, state: State, seat: int, start: float) -> tuple[State, Rules]:
        require(start > self.settings.out_line, "shoot", "a shot must start behind the shooter's out line")
        require(start < self.settings.length / 2, "shoot", "a shot must start on the field")
        require(state.marbles[seat], "shoot", f"{self.who(seat)} has no marble")
        marbles = replaced(state.marbles, seat, state.marbles[seat] - 1)
        rolling = replaced(state.rolling, seat, state.rolling[seat] + 1)
        return State(state.weights, marbles, rolling, Report("shoot", seat, number=start)), ("shoot",)

    def _share(self, state: State, seat: int) -> tuple[State, Rules]:
        taken = state.marbles[1 - seat] // 2
        require(not state.marbles[seat], "share", f"{self.who(seat)} still has a marble")
        require(taken, "share", f"{self.who(1 - seat)} has too few marbles to share")
        left = state.marbles[1 - seat] - taken
        marbles = (taken, left) if seat == 0 else (left, taken)
        return state._replace(marbles=marbles, last=Report("share", seat, number=taken)), ("share",)

    def _drive(self, state: State, report: Report, weights: tuple[float | None, ...], rule: str) -> tuple[State, Rules]:
        nudge = self.settings.nudge
        furthest = max(abs((new or 0) - (old or 0)) for old, new in zip(state.weights, weights, strict=True))
        require(round(furthest, 3) <= nudge, "drive", f"a marble cannot move a weight more than {nudge:g} cm")
        after = state._replace(weights=weights, last=report._replace(before=state.weights))
        return after, with_ending((rule,), self.result(after))

    def result(self, state: State) -> Result | None:
        wins = []
        for seat, centre in enumerate(state.weights):
            if centre is not None:
                out, across = overhangs(self.settings, centre)
                if out > 0 or across > 0:
                    wins.append(Result((1 - seat,), "across" if across > 0 else "out"))
        if len(wins) == 2:
            return Result((), "together")
        return wins[0] if wins else None

    def load(self, position: Position) -> State:
        settings = self.settings
        weights = in_turn_order(self, position.weights, (settings.out_line / 2,) * 2)
        rolling = in_turn_order(self, position.rolling, (0, 0))
        rest = 2 * settings.marbles - sum(rolling) - sum(position.marbles.values())
        defaults = (rest, rest) if position.marbles else tuple(settings.marbles - count for count in rolling)
        marbles = in_turn_order(self, position.marbles, defaults)
        whole = min(marbles) >= 0 and sum(marbles) + sum(rolling) == 2 * settings.marbles
        possible(whole, "reuse", f"there are {2 * settings.marbles} marbles in all")
        possible(None not in weights or not any(rolling), "place", "the weights are placed before anyone shoots")
        for centre in weights:
            near = centre is None or max(overhangs(settings, centre)) <= settings.nudge
            possible(near, "drive", "no marble could have driven a weight that far over a line")
        return State(weights, marbles, rolling)

    def position(self, state: State) -> Position:
        return Position(
            weights=by_name(self.seats, state.weights),
            marbles=by_name(self.seats, state.marbles),
            rolling=by_name(self.seats, state.rolling),
        )

    def facts(self, state: State) -> dict[str, Any]:
        """`gap` is from each weight's edge to the nearer of its lines, whichever side of the line the edge is on."""
        gaps = [None if centre is None else abs(max(overhangs(self.settings, centre))) for centre in state.weights]
        last = state.last
        return {"gap": by_name(self.seats, gaps), "shot": last.number if last and last.verb == "shoot" else None}

    def census(self, state: State) -> Hashable:
        return sum(state.marbles) + sum(state.rolling)

    def invent(self, random: Random) -> Position:
        settings = self.settings
        edge = settings.weight / 2 + 0.5
        rolling = random.choice(((0, 0), (1, 0), (0, 1), (1, 1)))
        rest = 2 * settings.marbles - sum(rolling)
        places = (edge, settings.out_line / 2, settings.out_line - edge, settings.out_line - edge)
        return Position(
            weights={name: random.choice(places) for name in self.seats},
            marbles={"a": random.choice((0, rest // 2, rest // 2, rest))},
            rolling=by_name(self.seats, rolling),
        )

    def merit(self, state: State, seat: int) -> float:
        return (state.weights[1 - seat] or 0) - (state.weights[seat] or 0)

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        read = self.move_notation.parse(move)
        if read.form == "place" and None in state.weights:
            return [Mark("refused", (f"strip-{self.seats[state.weights.index(None)]}",))]
        if read.form == "hit":
            return [Mark("refused", (f"weight-{read.named('seat')[1]}",))]
        place = "strip" if read.form == "shoot" else "hand"
        return [Mark("refused", (f"{place}-{name}",)) for name in read.named("seat")[:1]]

    def view(self, state: State, seat: int | None) -> View:
        if state.last and state.last.before:
            return plan(self.settings, state), section(self.settings, state)
        return (plan(self.settings, state),)


GAME = MarbleDuel
