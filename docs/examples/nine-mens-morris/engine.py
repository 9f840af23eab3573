"""Nine Men's Morris."""

from itertools import pairwise
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Result, Turn
from kitgen.engine.view import LineBoard, Piece, Row, Word

LINES = tuple(
    tuple(line.split("-"))
    for line in (
        *("A7-D7-G7", "B6-D6-F6", "C5-D5-E5", "A4-B4-C4", "E4-F4-G4", "C3-D3-E3", "B2-D2-F2", "A1-D1-G1"),
        *("A1-A4-A7", "B2-B4-B6", "C3-C4-C5", "D5-D6-D7", "D1-D2-D3", "E3-E4-E5", "F2-F4-F6", "G1-G4-G7"),
    )
)
POINTS = sorted({point for line in LINES for point in line})
STEPS = {step for line in LINES for pair in pairwise(line) for step in (pair, pair[::-1])}
FORMS = {"place": "{place}", "slide": "{from:place}-{to:place}", "take": "take {place}"}


class Settings(Record, frozen=True):
    men: Annotated[int, Meta(ge=3, le=11)] = 9
    quiet_limit: Annotated[int, Meta(ge=2, le=200)] = 50


class Position(Record, frozen=True):
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    in_hand: dict[str, int] = field(default_factory=dict)
    turn: str = "black"
    taking: bool = False
    quiet: int = 0


class State(NamedTuple):
    men: tuple[frozenset[str], frozenset[str]]
    in_hand: tuple[int, int]
    lost: tuple[int, int]
    turn: int
    taking: bool = False
    quiet: int = 0


def in_mill(point, men):
    return any(point in line and men.issuperset(line) for line in LINES)


def changed(pair, seat, value):
    return (pair[0], value) if seat else (value, pair[1])


class Morris(Game):
    settings_type = Settings
    position_type = Position
    seats = ("black", "white")
    rules = ("place", "slide", "fly", "mill", "safe", "two-left", "blocked", "quiet")
    move_forms = FORMS

    def start(self):
        return State((frozenset(), frozenset()), (self.settings.men,) * 2, (0, 0), 0)

    def turn(self, state):
        return Turn(state.turn)

    def moves(self, state):
        own, other = state.men[state.turn], state.men[1 - state.turn]
        if state.taking:
            return [f"take {point}" for point in sorted([man for man in other if not in_mill(man, other)] or other)]
        empty = [point for point in POINTS if point not in own | other]
        if state.in_hand[state.turn]:
            return empty
        return [f"{man}-{point}" for man in sorted(own) for point in empty if len(own) == 3 or (man, point) in STEPS]

    def attempts(self, state):
        return [f"take {point}" for point in POINTS] + POINTS

    def invent(self, random):
        """Men scattered at random, which finds a blockade sooner than play does."""
        points = random.sample(POINTS, random.randint(3, self.settings.men) + 3)
        return Position(tuple(points[3:]), tuple(points[:3]))

    def apply(self, state, move):
        form, *points = self.read_move(move, "place")
        if state.taking != (form == "take"):
            raise Refused("mill", "a man is taken after a mill, and only then")
        if form == "take":
            after, rules = self.take(state, *points)
            event = Event("captured", tuple(points), state.turn)
        else:
            after, rules = self.put(state, *points)
            event = Event("placed" if form == "place" else "moved", tuple(points))
        result = self.result(after)
        return after, (*rules, result.rule) if result else rules, [event]

    def put(self, state, *points):
        *source, target = points
        seat, own = state.turn, state.men[state.turn]
        if bool(source) == bool(state.in_hand[seat]):
            raise Refused("place", "men are placed while any are in hand, and moved after that")
        rule = "place" if not source else "slide" if points in STEPS else "fly"
        if target in own | state.men[1 - seat] or not own.issuperset(source):
            raise Refused("slide" if source else "place", "one of your own men goes to an empty point")
        if rule == "fly" and len(own) > 3:
            raise Refused("slide", "a man slides to the next point along a line")
        own = own.difference(source) | {target}
        in_hand = changed(state.in_hand, seat, state.in_hand[seat] - (not source))
        after = state._replace(men=changed(state.men, seat, own), in_hand=in_hand)
        if in_mill(target, own) and state.men[1 - seat]:
            return after._replace(taking=True, quiet=0), (rule, "mill")
        return after._replace(turn=1 - seat, quiet=state.quiet + len(source)), (rule,)

    def take(self, state, point):
        other = 1 - state.turn
        if point not in state.men[other]:
            raise Refused("mill", f"{point} holds no enemy man")
        if f"take {point}" not in self.moves(state):
            raise Refused("safe", f"{point} is in a mill")
        men = changed(state.men, other, state.men[other] - {point})
        return State(men, state.in_hand, changed(state.lost, other, state.lost[other] + 1), other), ("mill",)

    def result(self, state):
        if len(state.men[state.turn]) + state.in_hand[state.turn] < 3:
            return Result((1 - state.turn,), "two-left")
        if not self.moves(state):
            return Result((1 - state.turn,), "blocked")
        return Result((), "quiet") if state.quiet >= self.settings.quiet_limit else None

    def load(self, position):
        men = (frozenset(position.black), frozenset(position.white))
        if men[0] & men[1] or not (men[0] | men[1]) <= set(POINTS):
            raise Impossible("each man stands on a point of its own")
        in_hand = tuple(position.in_hand.get(seat, 0) for seat in self.seats)
        lost = tuple(self.settings.men - len(men[seat]) - in_hand[seat] for seat in (0, 1))
        if min(lost + in_hand) < 0:
            raise Impossible(f"each player has {self.settings.men} men")
        return State(men, in_hand, lost, self.seat_named(position.turn), position.taking, position.quiet)

    def position(self, state):
        black, white = (tuple(sorted(men)) for men in state.men)
        in_hand = dict(zip(self.seats, state.in_hand, strict=True))
        return Position(black, white, in_hand, self.seats[state.turn], state.taking, state.quiet)

    def view(self, state, seat):
        men = tuple((point, Piece("stone", owner)) for owner in (0, 1) for point in sorted(state.men[owner]))
        hands = (
            Row(name, Word(f"{name}-hand"), (Piece("stone", owner),) * state.in_hand[owner])
            for owner, name in enumerate(self.seats)
            if state.in_hand[owner]
        )
        return (LineBoard(LINES, men), *hands)

    def census(self, state):
        return tuple(len(state.men[seat]) + state.in_hand[seat] + state.lost[seat] for seat in (0, 1))


GAME = Morris
