"""Spiral Tower: race three pawns down a spiral, and drop rocks on those below.

Moves: `throw` (choose the dice over a special), `roll 2 5`, then the whole split, as `0+4 17-3`;
or `rock 5 17` (add the victim's colour where rivals share the mark) or `trampoline 5 17`.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, field

from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Game, Impossible, Malformed, Record, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, Piece, View
from kitgen.games.common.dice import read_roll, roll_weights, rolls
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import PAWN_COLOURS, by_name, in_turn_order, lead_of, replaced
from kitgen.games.spiral_tower.helix import FLOORS
from kitgen.games.spiral_tower.spiral import Spiral, lane

SUMMIT = 0
PAWNS = 3
_MEAN_ROLL = 7

Pawns = tuple[int, ...]  # one player's marks, in rising order
Leg = tuple[int, int]  # a pawn's mark, and its pips: below 0 to go back
FORMS = {
    "throw": "throw",
    "roll": "roll {dice}",
    "split": "{mark:place}{way:+|-}{pips:count} ...",
    "rock": "rock {from:place} {to:place}",
    "rock-on": "rock {from:place} {to:place} {victim:seat}",
    "trampoline": "trampoline {from:place} {to:place}",
}


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=4)] = 2
    marks: Annotated[int, Meta(ge=12, le=24, multiple_of=2)] = 12


class Position(Record, frozen=True, kw_only=True):
    #: Each player's marks. Pawns that are not listed are on the summit.
    pawns: dict[str, tuple[int, ...]] = field(default_factory=dict)
    turn: str = PAWN_COLOURS[0]
    throwing: bool = False  # the player has passed over a special, and is about to roll
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()  # rolled and still to be spent


class State(NamedTuple):
    pawns: tuple[Pawns, ...]
    turn: int
    choosing: bool = False  # between the dice and a special; a player with no special just rolls
    dice: tuple[int, ...] = ()
    spent: tuple[int, ...] = ()  # the dice of the move just made, which still lie on the table


def _written(legs: Iterable[Leg]) -> str:
    return " ".join(f"{mark}{pips:+}" for mark, pips in legs if pips)


def _steps(mark: int, pips: int) -> range:
    """How far a pawn can go for that many pips or fewer: forward first, then back as far as the summit."""
    return range(pips, -min(pips, mark) - 1, -1)


@lru_cache(maxsize=1024)
def _splits(inside: Pawns, pips: int) -> tuple[str, ...]:
    """Every way to spend the pips on the pawns."""

    def share(marks: Pawns, left: int) -> Iterator[tuple[Leg, ...]]:
        mark, rest = marks[0], marks[1:]
        for step in _steps(mark, left):
            if abs(step) == left:
                yield ((mark, step),)
            elif rest:
                yield from (((mark, step), *legs) for legs in share(rest, left - abs(step)))

    return tuple(dict.fromkeys(_written(sorted(legs)) for legs in share(inside, pips)))


def _legs(marks: Iterable[str], ways: Iterable[str], pips: Iterable[int | str]) -> list[Leg]:
    return [(int(mark), int(f"{way}{count}")) for mark, way, count in zip(marks, ways, pips, strict=False)]


class SpiralTower(Game[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    player_range = (2, 4)
    options = ({"marks": 24},)
    move_forms = FORMS

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.out = FLOORS * settings.marks + 1

    @property
    def seats(self) -> tuple[str, ...]:
        return PAWN_COLOURS[: self.settings.players]

    @property
    def rules(self) -> Rules:
        moving = ("turn", "move", "split", "all-pips", "back", "one-way", "summit", "share", "out")
        return (*moving, "below", "rock", "trampoline", "two-floors", "one-pawn", "escape")

    def place_names(self) -> Iterable[str]:
        return map(str, range(self.out + 1))

    def start(self) -> State:
        return State(((SUMMIT,) * PAWNS,) * len(self.seats), 0)

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.PLAYER if state.choosing or state.dice else Actor.CHANCE)

    def moves(self, state: State) -> Sequence[str]:
        if state.dice:
            return _splits(self._inside(state), sum(state.dice))
        return ["throw", *self._specials(state)] if state.choosing else rolls(2)

    def moves_begun(self, state: State, entered: Sequence[str]) -> Iterable[str]:
        """For each next leg, one split that goes on with it. So the pawns can be moved in any order."""
        if not state.dice:
            return self.moves(state)
        try:
            legs = _legs(entered[::3], entered[1::3], entered[2::3])
            waiting = list(self._inside(state))
            for mark, _ in legs:
                waiting.remove(mark)
        except ValueError:
            return []
        left = sum(state.dice) - sum(abs(pips) for _, pips in legs)
        if left < 0 or any(not pips or mark + pips < SUMMIT for mark, pips in legs):
            return []
        splits = [] if left else [legs]
        for index, mark in enumerate(waiting):
            others = waiting[:index] + waiting[index + 1 :]
            for pips in _steps(mark, left):
                if pips == 0:
                    continue
                if abs(pips) == left:
                    splits.append([*legs, (mark, pips)])
                elif others:
                    splits.append([*legs, (mark, pips), (others[0], left - abs(pips))])
        return [_written(split) for split in splits]

    def weights(self, state: State) -> Sequence[float]:
        return roll_weights(2)

    def random_move(self, state: State, random: Random) -> str:
        """Mostly forward: pawns that went back as often as on would wander for hours."""
        if not state.dice:
            return super().random_move(state, random)
        inside, pips = self._inside(state), sum(state.dice)
        cuts = [0, *sorted(random.randint(0, pips) for _ in inside[1:]), pips]
        legs = []
        for mark, (start, end) in zip(inside, pairwise(cuts), strict=True):
            step = end - start
            goes_back = step <= mark and random.random() < 0.1
            legs.append((mark, -step if goes_back else step))
        return _written(sorted(legs))

    def attempts(self, state: State) -> Iterable[str]:
        own, pips = self._inside(state), sum(state.dice) or _MEAN_ROLL
        marks = sorted({mark for pawns in state.pawns for mark in pawns})
        for mark in dict.fromkeys(own):
            yield from (f"{mark}+{pips}", f"{mark}+{pips - 1}", f"{mark}-{pips}", f"{mark}+{pips - 1} {mark}-1")
            yield from (f"{verb} {mark} {other}" for verb in ("rock", "trampoline") for other in marks if other > mark)
        yield from self.moves(state)

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        form, *values = self.read_move(move, "turn")
        if form == "split":
            return self._move(state, _legs(*values))
        if form in ("rock", "rock-on", "trampoline"):
            upper, lower, *victim = values
            return self._special(state, form.removesuffix("-on"), int(upper), int(lower), *victim)
        if state.dice:
            raise Malformed("turn", f"the dice are rolled; spend them, as in '{self.moves(state)[0]}'")
        if not state.choosing:
            return state._replace(dice=read_roll(self, move, 2, "turn")), ("turn",)
        if move != "throw":
            raise Malformed("turn", f"choose one of: {', '.join(self.moves(state))}")
        return state._replace(choosing=False), ("turn",)

    def result(self, state: State) -> Result | None:
        for seat, pawns in enumerate(state.pawns):
            if pawns[0] == self.out:
                return Result((seat,), "escape")
        return None

    def _inside(self, state: State) -> Pawns:
        return tuple(mark for mark in state.pawns[state.turn] if mark < self.out)

    def _begin(self, pawns: tuple[Pawns, ...], seat: int, spent: tuple[int, ...] = ()) -> State:
        state = State(pawns, seat % len(pawns), spent=spent)
        return state._replace(choosing=True) if any(self._specials(state)) else state

    # Moving

    def _move(self, state: State, legs: list[Leg]) -> tuple[State, Rules]:
        if not all(pips for _, pips in legs):
            raise Malformed("turn", "leave out a pawn that does not move")
        if not state.dice:
            raise Refused("turn", "roll the dice before you move")
        waiting, landed = list(self._inside(state)), []
        for index, (mark, pips) in enumerate(legs):
            if mark not in waiting:
                if any(mark in (start, start + step) for start, step in legs[:index]):
                    raise Refused("one-way", "a pawn moves once in a turn, and in one direction")
                raise Refused("move", f"{self.seats[state.turn]} has no pawn in the tower on {mark}")
            if mark + pips < SUMMIT:
                raise Refused("summit", f"the pawn on {mark} cannot go back {-pips}, past the summit")
            waiting.remove(mark)
            landed.append(min(mark + pips, self.out))
        spent = sum(abs(pips) for _, pips in legs)
        if spent != sum(state.dice):
            raise Refused("all-pips", f"the roll is {sum(state.dice)}, and this move spends {spent}")
        already_out = [mark for mark in state.pawns[state.turn] if mark == self.out]
        own = tuple(sorted(waiting + landed + already_out))
        pawns = replaced(state.pawns, state.turn, own)
        everyone = sum(pawns, ())
        rules: Rules = ("move",)
        if len(legs) > 1:
            rules += ("split",)
        if any(pips < 0 for _, pips in legs):
            rules += ("back",)
        if any(SUMMIT < mark < self.out and everyone.count(mark) > 1 for mark in landed):
            rules += ("share",)
        if self.out in landed:
            rules += ("out",)
        if own[0] == self.out:
            rules += ("escape",)
        return self._begin(pawns, state.turn + 1, state.dice), rules

    # Specials

    def _below(self, mark: int) -> range:
        """The marks directly below one. The summit is above nothing."""
        if mark == SUMMIT:
            return range(0)
        return range(mark + self.settings.marks, self.out, self.settings.marks)

    def _rivals(self, state: State, mark: int) -> list[int]:
        return [seat for seat, pawns in enumerate(state.pawns) if seat != state.turn and mark in pawns]

    def _specials(self, state: State) -> Iterator[str]:
        own = state.pawns[state.turn]
        for upper in dict.fromkeys(own):
            for lower in self._below(upper):
                if lower in own:
                    yield f"trampoline {upper} {lower}"
                rivals = self._rivals(state, lower)
                for seat in rivals:
                    yield f"rock {upper} {lower}" + (f" {self.seats[seat]}" if len(rivals) > 1 else "")

    def _special(
        self, state: State, kind: str, upper: int, lower: int, victim: int | None = None
    ) -> tuple[State, Rules]:
        if upper not in state.pawns[state.turn]:
            raise Refused(kind, f"{self.seats[state.turn]} has no pawn on {upper}")
        if lower not in self._below(upper):
            raise Refused("below", f"{lower} is not directly below {upper or 'the summit'}")
        if kind == "rock":
            owners = self._rivals(state, lower)
        else:
            owners = [state.turn] if lower in state.pawns[state.turn] else []
        owners = [seat for seat in owners if victim in (None, seat)]
        if not owners:
            raise Refused(kind, f"there is no {'such rival' if kind == 'rock' else 'pawn of yours'} on {lower}")
        if len(owners) > 1:
            raise Refused("one-pawn", f"name one victim, as in 'rock {upper} {lower} {self.seats[owners[0]]}'")
        if not state.choosing:
            raise Refused("turn", "a special replaces the roll, so it cannot follow it")
        start, end = (lower, SUMMIT) if kind == "rock" else (upper, lower)
        [owner] = owners
        marks = list(state.pawns[owner])
        crowded = marks.count(start) > 1 or (kind == "rock" and len(self._rivals(state, start)) > 1)
        marks.remove(start)
        pawns = replaced(state.pawns, owner, tuple(sorted([*marks, end])))
        two_floors = lower - upper > self.settings.marks
        rules = ("below", kind, *only_if(two_floors, "two-floors"), *only_if(crowded, "one-pawn"))
        return self._begin(pawns, state.turn + 1), rules

    # Positions and pictures

    def load(self, position: Position) -> State:
        listed = in_turn_order(self, position.pawns, self.start().pawns)
        if any(len(marks) > PAWNS or not all(SUMMIT <= mark <= self.out for mark in marks) for marks in listed):
            raise Impossible(f"each player has {PAWNS} pawns, on marks from 0 (the summit) to {self.out} (out)")
        pawns = tuple((SUMMIT,) * (PAWNS - len(marks)) + tuple(sorted(marks)) for marks in listed)
        if sum(marks[0] == self.out for marks in pawns) > 1:
            raise Impossible("only one player can have every pawn out", "escape")
        if len(position.dice) not in (0, 2):
            raise Impossible("a roll is two dice", "turn")
        state = self._begin(pawns, self.seat_named(position.turn))
        if position.throwing or position.dice:
            return state._replace(choosing=False, dice=tuple(sorted(position.dice)))
        return state

    def position(self, state: State) -> Position:
        return Position(
            pawns=by_name(self.seats, state.pawns),
            turn=self.seats[state.turn],
            throwing=not (state.choosing or state.dice) and any(self._specials(state)),
            dice=state.dice,
        )

    def facts(self, state: State) -> dict[str, Any]:
        out = {name: pawns.count(self.out) for name, pawns in zip(self.seats, state.pawns, strict=True)}
        return {"pips": sum(state.dice), "out": out}

    def census(self, state: State) -> Hashable:
        return tuple(map(len, state.pawns))

    def invent(self, random: Random) -> Position:
        """Most pawns stand in two columns, where they threaten each other."""
        columns = random.sample(range(1, self.settings.marks + 1), 2)
        likely = [mark for top in columns for mark in (top, *self._below(top))] + [SUMMIT, self.out]

        def mark() -> int:
            return random.choice(likely) if random.random() < 0.6 else random.randrange(self.out)

        def pawns() -> Pawns:
            if random.random() < 0.12:
                return self.out - random.randint(1, 5), self.out, self.out
            return tuple(mark() for _ in range(PAWNS))

        dice = (random.randint(1, 6), random.randint(1, 6)) if random.random() < 0.5 else ()
        return Position(pawns={name: pawns() for name in self.seats}, turn=random.choice(self.seats), dice=dice)

    def merit(self, state: State, seat: int) -> float:
        """Pips travelled and in hand, less half of what the player to move could knock off with a rock."""
        worth = [float(sum(pawns) + 2 * pawns.count(self.out)) for pawns in state.pawns]
        worth[state.turn] += (sum(state.dice) or _MEAN_ROLL) - _MEAN_ROLL / 2  # the others' rolls are still to come
        if state.choosing:
            below = [mark for upper in state.pawns[state.turn] for mark in self._below(upper)]
            targets = [(mark, rival) for mark in below for rival in self._rivals(state, mark)]
            if targets:
                mark, victim = max(targets)
                worth[victim] -= mark / 2
        return lead_of(worth, seat) / _MEAN_ROLL

    def view(self, state: State, seat: int | None) -> View:
        return (Spiral(self.settings.marks, state.pawns, state.dice or state.spent),)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        form, *values = self.read_move(move, "turn")
        if form == "split":
            out = after.pawns[before.turn].count(self.out) - before.pawns[before.turn].count(self.out)
            moved = [Event("moved", (str(start), str(end))) for start, end in self._trips(_legs(*values))]
            return [*moved, Event("scored", (), before.turn, out, name="out")] if out else moved
        if form == "trampoline":
            return [Event("moved", tuple(values))]
        if form in ("rock", "rock-on"):
            victim = next(seat for seat, pawns in enumerate(before.pawns) if pawns != after.pawns[seat])
            return [Event("pushed", (values[1], str(SUMMIT)), victim, name="rock")]
        return []

    def marks(self, before: State, move: str, after: State, seat: int | None) -> list[Mark]:
        """Arrows follow the track, or fall past the floors between."""
        form, *values = self.read_move(move, "turn")
        if form in ("throw", "roll"):
            return []
        if form == "split":
            trips = self._trips(_legs(*values))
            places = [str(end) if SUMMIT < end < self.out else f"{end}/{before.turn}" for _, end in trips]
            return _trails(trips) + [Mark("move", (place,)) for place in places]
        upper, lower = values[:2]
        passed = [f"{mark}/side" for mark in self._below(int(upper)) if mark < int(lower)]
        marks = [Mark("arrow", (upper, *passed, f"{lower}/pawn")), Mark("move", (lower,))]
        if form != "trampoline":
            victim = self.move_events(before, move, after)[0].seat
            marks.append(Mark("taken", (f"{lower}/pawn",), piece=Piece("pawn", victim)))
            marks.append(Mark("ring", (f"{SUMMIT}/{victim}",)))
        return marks

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        read = self.move_notation.parse(move)
        if read.form == "split":
            trips = self._trips(_legs(*self.read_move(move, "turn")[1:]))
            return [*_trails(trips), Mark("refused", (f"{trips[-1][1]}/pawn",))]
        if read.form in ("rock", "rock-on", "trampoline"):
            upper, lower = read.named("place")
            return [Mark("arrow", (upper, f"{lower}/over")), Mark("refused", (f"{lower}/over",))]
        return []

    def _trips(self, legs: list[Leg]) -> list[tuple[int, int]]:
        """The marks on which each pawn starts and stops."""
        return [(mark, max(SUMMIT, min(mark + pips, self.out))) for mark, pips in legs]


def _trails(trips: list[tuple[int, int]]) -> list[Mark]:
    """An arrow along the track for each pawn that moves, the shortest on top."""
    lanes = sorted((lane(start, end) for start, end in trips if start != end), key=len, reverse=True)
    return [Mark("arrow", places) for places in lanes]


GAME = SpiralTower
