"""Kabaam: hide three pieces behind six screens by sleight of hand, and wager that they are not found.

Moves: `show 1 3 5`, then `hide 2 2 6`, each naming a screen for every piece; then `pick 4`, three times.
"""

from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from msgspec import Meta, field

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Result, Rules, Turn
from kitgen.engine.view import Band, Mark, Piece, Tally, View, Word, Zone
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import by_name, in_turn_order, leaders
from kitgen.games.kabaam.screen_forms import ScreenForm
from kitgen.games.kabaam.screens import Screens

SCREENS = (1, 2, 3, 4, 5, 6)
PIECES = PICKS = 3
#: The stakes that the hider gains, by the number of pieces found.
GAINS = (2, 1, -1, -2)
_PLACINGS = tuple(combinations_with_replacement(SCREENS, PIECES))

Phase: TypeAlias = Literal["show", "hide", "pick", "over"]
Screen = Annotated[int, Meta(ge=1, le=6)]
FORMS = {
    "show": "show {screens:places}",
    "hide": "hide {screens:secret places}",
    "pick": "pick {screens:places}",
}


class Settings(Record, frozen=True, kw_only=True):
    chips: Annotated[int, Meta(ge=1, le=100)] = 10  # each
    stake: Annotated[int, Meta(ge=1, le=50)] = 1
    hidings: Annotated[int, Meta(ge=1, le=50)] = 5  # each
    form: ScreenForm = "tablet"  # of the screens in pictures


class Position(Record, frozen=True, kw_only=True):
    """A hides in odd rounds. Until the next showing, `pieces` and `picks` are those of the round just settled."""

    round: Annotated[int, Meta(ge=1)] = 1
    phase: Phase = "show"
    chips: dict[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    pieces: tuple[Screen, ...] = ()
    picks: tuple[Screen, ...] = ()


class State(NamedTuple):
    round: int
    phase: Phase
    chips: tuple[int, ...]
    pieces: tuple[int, ...] = ()
    picks: tuple[int, ...] = ()

    @property
    def found(self) -> tuple[int, ...]:
        return tuple(screen for screen in self.pieces if screen in self.picks)

    @property
    def picking_is_done(self) -> bool:
        return len(self.picks) == PICKS or len(self.found) == PIECES

    @property
    def hider(self) -> int:
        """Of the pieces now on the table."""
        left_from_last_round = self.phase == "show" and self.pieces
        return _hider_in(self.round - 1 if left_from_last_round else self.round)


def _hider_in(round_number: int) -> int:
    """A hides in the odd rounds, and B in the even ones."""
    return 0 if round_number % 2 else 1


class Kabaam(Game[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    hidden = True
    move_forms = FORMS

    @property
    def seats(self) -> tuple[str, ...]:
        return "a", "b"

    @property
    def rules(self) -> Rules:
        return "show", "hide", "together", "pick", "different", "count", "pay", "swap", "last-round", "broke"

    def place_names(self) -> Iterable[str]:
        return map(str, SCREENS)

    def start(self) -> State:
        return State(1, "show", (self.settings.chips,) * 2)

    def turn(self, state: State) -> Turn:
        hider = _hider_in(state.round)
        return Turn(1 - hider if state.phase == "pick" else hider)

    def moves(self, state: State) -> Sequence[str]:
        if state.phase == "pick":
            return [f"pick {screen}" for screen in SCREENS if screen not in state.picks]
        return [f"{state.phase} {a} {b} {c}" for a, b, c in _PLACINGS]

    def attempts(self, state: State) -> Iterable[str]:
        return [*self.moves(state), *(f"pick {screen}" for screen in SCREENS), "show 2 5", "hide 2 5", "hide 1 3 6"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        verb, names = self.read_move(move, state.phase)
        screens = tuple(sorted(map(int, names)))
        if verb != state.phase:
            raise Refused(state.phase, f"it is time to {state.phase}, not to {verb}")
        if state.phase == "pick":
            if len(screens) > 1:
                raise Refused("pick", "pick one screen at a time")
            return self._pick(state, screens[0])
        if len(screens) != PIECES:
            raise Refused(state.phase, f"{state.phase} exactly {PIECES} pieces, not {len(screens)}")
        if state.phase == "show":
            return state._replace(phase="hide", pieces=screens, picks=()), ("show",)
        together = only_if(len(set(screens)) < PIECES, "together")
        return state._replace(phase="pick", pieces=screens), ("hide", *together)

    def _pick(self, state: State, screen: int) -> tuple[State, Rules]:
        if screen in state.picks:
            raise Refused("different", f"screen {screen} has already been picked")
        state = state._replace(picks=(*state.picks, screen))
        rules: Rules = ("pick", "count") if state.pieces.count(screen) > 1 else ("pick",)
        if not state.picking_is_done:
            return state, rules
        gain = GAINS[len(state.found)] * self.settings.stake
        owed = gain if state.hider == 0 else -gain  # to A
        paid = max(-state.chips[0], min(owed, state.chips[1]))
        state = state._replace(chips=(state.chips[0] + paid, state.chips[1] - paid))
        if paid != owed or state.round == 2 * self.settings.hidings:
            state = state._replace(phase="over")
            return state, (*rules, "pay", self._ending(state))
        return state._replace(round=state.round + 1, phase="show"), (*rules, "pay", "swap")

    def _ending(self, state: State) -> str:
        return "last-round" if state.round == 2 * self.settings.hidings else "broke"

    def result(self, state: State) -> Result | None:
        return Result(leaders(state.chips), self._ending(state)) if state.phase == "over" else None

    # Positions and pictures

    def load(self, position: Position) -> State:
        chips = in_turn_order(self, position.chips, self.start().chips)
        total = 2 * self.settings.chips
        state = State(position.round, position.phase, chips, tuple(sorted(position.pieces)), position.picks)
        if sum(chips) != total:
            raise Impossible(f"the players hold {sum(chips)} chips, but the game has {total}", "pay")
        if state.round > 2 * self.settings.hidings:
            raise Impossible(f"there are only {2 * self.settings.hidings} rounds", "last-round")
        if state.phase == "over" and self._ending(state) == "broke" and all(chips):
            raise Impossible("the game ends early only when a player cannot pay", "broke")
        if state.phase == "show" and not (state.pieces or state.picks):
            return state
        if len(state.pieces) != PIECES:
            raise Impossible(f"`pieces` names a screen for each of the {PIECES} pieces", "hide")
        if len(set(state.picks)) < len(state.picks) or len(state.picks) > PICKS:
            raise Impossible(f"the guesser picks up to {PICKS} different screens", "different")
        is_after_picking = state.phase in ("show", "over")
        if state.picking_is_done != is_after_picking or (state.phase == "hide" and state.picks):
            raise Impossible(f"these picks do not belong to the phase '{state.phase}'", "pick")
        return state

    def position(self, state: State) -> Position:
        chips = by_name(self.seats, state.chips)
        return Position(round=state.round, phase=state.phase, chips=chips, pieces=state.pieces, picks=state.picks)

    def facts(self, state: State) -> dict[str, Any]:
        gain = GAINS[len(state.found)] * self.settings.stake if state.picking_is_done else 0
        return {"hider": self.seats[state.hider], "found": len(state.found), "gain": gain}

    def census(self, state: State) -> Hashable:
        return sum(state.chips), len(state.pieces) or PIECES

    def resample(self, state: State, seat: int, random: Random) -> State:
        if state.phase != "pick" or seat == state.hider:
            return state
        standing = [screen for screen in SCREENS if screen not in state.picks]
        unfound = random.choices(standing, k=PIECES - len(state.found))
        return state._replace(pieces=tuple(sorted((*state.found, *unfound))))

    def invent(self, random: Random) -> Position:
        total, last = 2 * self.settings.chips, 2 * self.settings.hidings
        held = random.choice((0, 1, total - 1, random.randint(0, total), total // 2, total // 2))
        phase: Phase = random.choice(("show", "hide", "pick", "pick", "pick"))
        return Position(
            round=random.choice((last, random.randint(1, last))),
            phase=phase,
            chips={"a": held, "b": total - held},
            pieces=() if phase == "show" else random.choice(_PLACINGS),
            picks=tuple(random.sample(SCREENS, random.choice((0, 1, 2, 2)))) if phase == "pick" else (),
        )

    def merit(self, state: State, seat: int) -> float:
        found = len(state.found) if state.phase == "pick" else 0
        lead = (state.chips[seat] - state.chips[1 - seat]) / self.settings.stake
        return lead - found if seat == state.hider else lead + found

    def view(self, state: State, seat: int | None) -> View:
        """The table from the seat's own side, or from both."""
        shown = state.pieces if state.phase == "hide" else ()
        hidden = () if state.phase == "hide" else state.pieces
        viewers = (1 - state.hider, state.hider) if seat is None else (seat,)
        zones: list[Zone] = []
        for viewer in viewers:
            hides = viewer == state.hider
            title = Word("hider-sees" if hides else "guesser-sees", (Word(self.seats[viewer]),))
            side: Literal["front", "back"] = "back" if hides else "front"
            known = hidden if hides else state.found
            zones.append(Screens(title, self.settings.form, len(SCREENS), side, shown, known, state.picks))
        purses = (
            Tally(name, Word(name), str(held), Piece("chip"))
            for name, held in zip(self.seats, state.chips, strict=True)
        )
        return (*zones, Band(tuple(purses)))

    def places_showing(self, state: State, name: str, seat: int | None) -> list[str]:
        if not name.isdigit():
            return super().places_showing(state, name, seat)
        return [f"{zone.side}/{name}" for zone in self.view(state, seat) if isinstance(zone, Screens)]

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        if before.phase != "pick":
            return []
        screen = after.picks[-1]
        paid = after.chips[0] - before.chips[0]  # to A
        events = [Event("placed", (str(screen),))]
        if screen in before.pieces:
            events.append(Event("noted", (), 1 - before.hider, before.pieces.count(screen), name="found"))
        if paid:
            events.append(Event("scored", self.seats, 0 if paid > 0 else 1, abs(paid), name="chips"))
        return events

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        screens = self.move_notation.parse(move).named("place")
        piece = None if state.phase == "pick" else Piece("stone", 0)
        places = (place for screen in screens for place in self.places_showing(state, screen, seat))
        return [Mark("refused", (f"{place}/table",), piece=piece) for place in places]


GAME = Kabaam
