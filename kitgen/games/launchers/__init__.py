"""Launchers: stones form devices, and a round that flies from one can set off the next."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from kitgen.engine.events import Event
from kitgen.engine.game import Impossible, Malformed, Refused, Result, Rules
from kitgen.engine.view import Mark, Tally, Word, Zone
from kitgen.games.common.bitboard import DIRECTIONS, each
from kitgen.games.common.rules import only_if, with_ending
from kitgen.games.common.seats import sole_leader
from kitgen.games.common.stones import (
    BLACK,
    COLOURS,
    STONES,
    WHITE,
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
)
from kitgen.games.launchers.devices import (
    ACTIONS,
    BOMBS,
    FLAMES,
    Trajectory,
    blast,
    device,
    kind_of,
    switches,
    trajectory,
)

_FIRING = ("launch", "bomb", "flame")

FORMS = {
    "place": "{place}",
    "load": "load",
    "launch": "{place}:{direction}",
    "bomb": f"{{place}}:{{bomb:{'|'.join(BOMBS)}}}",
    "flame": f"{{place}}:{{flame:{'|'.join(FLAMES)}}}",
    "stop": "stop",
}


class Settings(BoardSettings, frozen=True, kw_only=True):
    margin: Goal = 5
    rack: Goal = 3
    repetition: bool = False


class Position(BoardPosition, frozen=True, kw_only=True):
    """`flight` is the launch whose round is in the air, and `fired` the switches used before it this turn."""

    rounds: ByColour = ByColour()
    flight: str = ""
    fired: tuple[str, ...] = ()


class State(NamedTuple):
    stones: Pair
    turn: int
    prisoners: Pair
    rounds: Pair
    played: Pair  # stones taken from each bowl
    flight: tuple[int, str] | None = None  # the switch and direction of a round in the air
    fired: int = 0  # the switches used this turn
    result: Result | None = None
    seen: Seen = ()

    @property
    def own(self) -> int:
        """The stones of the player to move."""
        return self.stones[self.turn]

    @property
    def enemy(self) -> int:
        return self.stones[1 - self.turn]


class Launchers(StoneGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    overlays = ("switches",)
    options = ({"repetition": True},)

    @property
    def rules(self) -> Rules:
        devices = ("launcher", "through", "miss", "bomb", "flame", "fuel")
        endings = ("lead", "no-move", *only_if(self.settings.repetition, "repetition"))
        return ("place", "load", "rack", "fire", *devices, "chain", "chain-hit", "stop", "once", *endings)

    def start(self) -> State:
        return State((0, 0), BLACK, (0, 0), (0, 0), (0, 0))

    def moves(self, state: State) -> Sequence[str]:
        if state.flight:
            return [*self._firings(state), "stop"]
        rounds = state.rounds[state.turn]
        places = self.board.names(self.empty(state.stones))
        firings = self._firings(state) if rounds else []
        return places + firings + (["load"] if rounds < self.settings.rack else [])

    def attempts(self, state: State) -> Iterable[str]:
        board, own = self.board, state.own
        built = switches(board, own, board.all)
        firings = (f"{name}:{action}" for action, points in built.items() for name in board.names(points & ~own))
        unbuilt = (f"{name}:{action}" for name in board.names(self.empty(state.stones))[:1] for action in ACTIONS)
        return [*board.point, *firings, *unbuilt, "load", "stop"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        seat = state.turn
        form, *values = self.read_move(move, "place")
        if form in _FIRING:
            name, action = values
            return self._fire(state, self.board.point[name], action)
        if move == "stop":
            if not state.flight:
                raise Refused("stop", "no round is in the air")
            return self._land(state, *state.flight, ("stop",))
        if state.flight:
            raise Refused("chain", "a round is in the air: fire a switch on its path, or stop")
        state = state._replace(played=with_amount(state.played, seat, 1))
        if form == "place":
            point = self.board.point[move]
            self.require_empty(state.stones, point)
            return self._end_turn(state._replace(stones=with_stones(state.stones, seat, point)), ("place",))
        if state.rounds[seat] >= self.settings.rack:
            raise Refused("rack", f"{COLOURS[seat]}'s rack is full")
        return self._end_turn(state._replace(rounds=with_amount(state.rounds, seat, 1)), ("load",))

    def _end_turn(self, state: State, rules: Rules) -> tuple[State, Rules]:
        after = self._judged(state._replace(turn=1 - state.turn, flight=None, fired=0))
        return after, with_ending(rules, after.result)

    def _judged(self, state: State) -> State:
        lead = state.prisoners[BLACK] - state.prisoners[WHITE]
        if abs(lead) >= self.settings.margin:
            return state._replace(result=Result(sole_leader(state.prisoners), "lead"))
        if not self.empty(state.stones) and state.rounds[state.turn] >= self.settings.rack:
            return state._replace(result=Result(sole_leader(state.prisoners), "no-move"))
        if not self.settings.repetition:
            return state
        seen, third = revisit(state.seen, (state.stones, state.rounds, lead, state.turn))
        return state._replace(seen=seen, result=Result(sole_leader(state.prisoners), "repetition") if third else None)

    # Firing

    def _read(self, move: str) -> tuple[int, str]:
        _, name, action = self.read_move(move, "fire", *_FIRING)
        return self.board.point[name], action

    def _trajectory(self, state: State, switch: int, way: str) -> Trajectory:
        return trajectory(self.board, state.own, state.enemy, switch, way)

    def _usable(self, state: State) -> dict[str, int]:
        """For each action, the switches that the next round, or the one in the air, can reach."""
        if state.flight:
            reach = sum(self._trajectory(state, *state.flight).points) & ~state.fired
        else:
            reach = self.empty(state.stones)
        return {action: points & reach for action, points in switches(self.board, state.own, state.enemy).items()}

    def _firings(self, state: State) -> list[str]:
        name = self.board.name
        return [f"{name[switch]}:{action}" for action, points in self._usable(state).items() for switch in each(points)]

    def _fire(self, state: State, switch: int, action: str) -> tuple[State, Rules]:
        board, name = self.board, self.board.name[switch]
        own, enemy = state.own, state.enemy
        kind = kind_of(action)
        state, rules = self._bring_round(state, switch)
        if not device(board, own, switch, action):
            raise Refused(kind, f"{COLOURS[state.turn]} has no device that can fire {name}:{action}")
        rules += (kind,)
        if kind == "launcher":
            flying = state._replace(flight=(switch, action), fired=state.fired | switch)
            if any(self._usable(flying).values()):
                return flying, rules
            return self._land(state, switch, action, rules)
        if kind == "bomb":
            flights = blast(board, own, enemy, switch, action)
            starts = sum(start for start, _ in flights)
            stops = sum(stop for _, stop in flights)
            return self._end_turn(self._strike(state, (own ^ starts) | stops | switch, stops), rules)
        burnt = board.run(switch, FLAMES[action], enemy)
        if not burnt:
            raise Refused("fuel", f"there is no enemy stone {FLAMES[action]} of {name} to burn")
        return self._end_turn(self._strike(state, own | switch, burnt), rules)

    def _bring_round(self, state: State, switch: int) -> tuple[State, Rules]:
        """Bring a round to the switch, from the rack or through the air."""
        seat, name = state.turn, self.board.name[switch]
        if not state.flight:
            if not state.rounds[seat]:
                raise Refused("fire", f"{COLOURS[seat]} has no round; load one first")
            self.require_empty(state.stones, switch, "fire")
            return state._replace(rounds=with_amount(state.rounds, seat, -1)), ("fire",)
        if switch & state.fired:
            raise Refused("once", f"{name} has already fired this turn")
        if switch not in self._trajectory(state, *state.flight).points:
            raise Refused("chain", f"the round does not reach {name}")
        rules = ("chain", *self._through(state, *state.flight, switch), *only_if(switch & state.enemy, "chain-hit"))
        return self._strike(state, state.own, switch), rules

    def _land(self, state: State, switch: int, way: str, rules: Rules) -> tuple[State, Rules]:
        end = self._trajectory(state, switch, way).end
        rules += self._through(state, switch, way, end) + only_if(not end & state.enemy, "miss")
        return self._end_turn(self._strike(state, state.own | end, end), rules)

    def _through(self, state: State, switch: int, way: str, end: int) -> Rules:
        """The rule that lets a round pass its owner's stones, if it passes any on the way to `end`."""
        passed = self.board.run(switch, way, ~end) if end != switch else 0
        return only_if(passed & state.own, "through")

    def _strike(self, state: State, own: int, points: int) -> State:
        """Give the player these stones, and as prisoners the enemy's stones on the points."""
        prisoners = with_amount(state.prisoners, state.turn, (state.enemy & points).bit_count())
        return state._replace(stones=paired(state.turn, own, state.enemy & ~points), prisoners=prisoners)

    # Positions

    def load(self, position: Position) -> State:
        stones, prisoners, rounds = self.read_stones(position), position.prisoners.pair(), position.rounds.pair()
        if max(rounds) > self.settings.rack:
            raise Impossible(f"a rack holds at most {self.settings.rack} rounds", "rack")
        black, white = in_play(stones, prisoners)
        played = black + rounds[BLACK], white + rounds[WHITE]
        seat = COLOURS.index(position.turn)
        state = State(stones, seat, prisoners, rounds, played)
        if not position.flight:
            if position.fired:
                raise Impossible("`fired` needs a round in the air, given as `flight`", "once")
            return self._judged(state)
        try:
            switch, way = self._read(self.spell(position.flight))
            names = [self.read_move(self.spell(name), "once", "place")[1] for name in position.fired]
            fired = sum({switch, *(self.board.point[name] for name in names)})
        except Malformed as error:
            raise Impossible(error.message, "chain") from None
        if way not in DIRECTIONS or fired & ~self.empty(stones) or not device(self.board, stones[seat], switch, way):
            raise Impossible("a round in the air comes from a launcher, and leaves each fired switch empty", "chain")
        state = state._replace(played=with_amount(played, seat, 1), flight=(switch, way), fired=fired)
        if not self._firings(state):
            raise Impossible(f"{position.flight} passes no usable switch, so its round has landed", "chain")
        return state

    def position(self, state: State) -> Position:
        switch, way = state.flight or (0, "")
        return Position(
            **self.written(state),
            rounds=ByColour.of(state.rounds),
            flight=f"{self.board.name[switch]}:{way}" if switch else "",
            fired=tuple(self.board.names(state.fired ^ switch)),
        )

    def census(self, state: State) -> Hashable:
        in_the_air = 1 if state.flight else 0
        black, white = with_amount(unaccounted(state, state.played), state.turn, -in_the_air)
        return black - state.rounds[BLACK], white - state.rounds[WHITE]

    def invent(self, random: Random) -> Position:
        stones = self.crowd(random, 1) if random.random() < 0.1 else self.scatter(random)
        rack, seat = self.settings.rack, random.choice((BLACK, WHITE))
        rounds = paired(seat, random.choice((0, 1, 1, rack)), random.choice((0, 0, rack)))
        prisoners = paired(seat, random.choice((0, 0, 0, self.settings.margin - 1)), 0)
        state = State(stones, seat, prisoners, rounds, (0, 0))
        while (state.flight or state.rounds[seat]) and random.random() < 0.4:  # part of the way through a chain
            tries = (self.apply(state, move)[0] for move in self._firings(state))
            state = random.choice([after for after in tries if after.flight] or [state])
        return self.position(state)

    def merit(self, state: State, seat: int) -> float:
        """Prisoners, then the best single shot that each player has ready, and rounds in hand."""
        ready = [self._readiness(state._replace(turn=colour, flight=None)) for colour in (BLACK, WHITE)]
        return super().merit(state, seat) + ready[seat] - ready[1 - seat]

    def _readiness(self, state: State) -> float:
        usable = self._usable(state)
        landings = (self._trajectory(state, point, way).end for way in DIRECTIONS for point in each(usable[way]))
        aimed = any(end & state.enemy for end in landings) or any(usable[action] for action in (*BOMBS, *FLAMES))
        loaded = state.rounds[state.turn] > 0
        readiness = 0.0
        if aimed:
            readiness += 0.2
        if loaded:
            readiness += 0.1
        if aimed and loaded:
            readiness += 0.3
        return readiness

    # Pictures

    def tallies(self, state: State) -> list[Zone]:
        racks = [
            Tally(f"rounds-{COLOURS[seat]}", Word("rounds", (Word(COLOURS[seat]),)), str(count), STONES[seat])
            for seat, count in enumerate(state.rounds)
            if count
        ]
        flying = [Tally("flight", Word("in-the-air"), "1", STONES[state.turn])] if state.flight else []
        return [*racks, *flying, *super().tallies(state)]

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        """Each move of a chain tells its own stretch of the flight, so that together they tell the whole."""
        taken = self.captures(before.enemy & ~after.stones[1 - before.turn], before.turn)
        if before.flight and move == "stop":
            end = self._trajectory(before, *before.flight).end
            return [*taken, Event("moved", self.path(self._first_switch(before), end))]
        if self.read_move(move, "place")[0] not in _FIRING:
            return [Event("placed", (f"rounds-{COLOURS[before.turn]}" if move == "load" else move,))]
        switch, action = self._read(move)
        legs = [(self._first_switch(before), switch)] if before.flight else []
        if action in BOMBS:
            legs += blast(self.board, before.own, before.enemy, switch, action)
        elif action in FLAMES:
            burnt = self.board.run(switch, FLAMES[action], before.enemy)
            legs.append((switch, self.board.ray(switch, FLAMES[action])[burnt.bit_count() - 1]))
        elif after.flight:
            legs.append((switch, self._first_switch(after)))
        else:
            legs.append((switch, self._trajectory(before, switch, action).end))
        return [*taken, *(Event("pushed", self.path(*leg)) for leg in legs), Event("placed", self.path(switch))]

    def marks(self, before: State, move: str, after: State, seat: int | None) -> list[Mark]:
        """A firing also shows the stones of its device."""
        fired = self.read_move(move, "place")[0] in _FIRING
        parts = device(self.board, before.own, *self._read(move)) if fired else 0
        return super().marks(before, move, after, seat) + self.marked("square", parts)

    def _first_switch(self, state: State) -> int:
        """The nearest usable switch on the path of the round in the air, which it is sure to reach."""
        usable = self._usable(state).values()
        points = self._trajectory(state, *state.flight).points if state.flight else ()
        return next(point for point in points if any(point & found for found in usable))

    def overlay(self, state: State, name: str) -> list[Mark]:
        """The player's devices with their empty switches; or a round's path, and the switches that it can fire."""
        if state.flight:
            switch, way = state.flight
            marks = self.arrow(switch, self._trajectory(state, switch, way).end)
            found = self._usable(state)
        else:
            built = switches(self.board, state.own, self.board.all)
            found = {action: points & self.empty(state.stones) for action, points in built.items()}
            marks = [
                Mark("group", tuple(self.board.names(switch | device(self.board, state.own, switch, action))))
                for action, points in found.items()
                for switch in each(points)
            ]
        return marks + [mark for points in found.values() for mark in self.marked("dot", points)]


GAME = Launchers
