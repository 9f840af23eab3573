"""Playing moves as users type them, and writing states down."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import msgspec

from kitgen.engine.events import Event
from kitgen.engine.game import Actor, AnyGame, Refused, Result, Rules, known_events, known_move
from kitgen.engine.notation import Move

MAX_MOVE_LENGTH = 2000


class Step(NamedTuple):
    """One move, with the states on either side of it and the rules that acted."""

    before: Any
    move: str
    after: Any
    rules: Rules
    game: AnyGame

    @property
    def seat(self) -> int | None:
        """Who moved, or whom the roll or the deal was for."""
        return self.game.turn(self.before).seat

    def read(self, viewer: int | None = None) -> Move:
        """The move's form and picks, as far as the viewer knows them."""
        return known_move(self.game, self.before, self.move, self.after, viewer)

    def events(self, viewer: int | None = None) -> list[Event]:
        """What happened, as far as the viewer knows it."""
        return known_events(self.game, self.before, self.move, self.after, viewer)


def step_of(game: AnyGame, state: Any, move: str) -> Step:
    """Apply a move that is already spelled. Raises `Refused`."""
    played = game.apply(state, move)
    return Step(state, move, played[0], played[1], game)


def play(game: AnyGame, state: Any, typed: str) -> Step:
    """Play one move, in any letter case. Raises `Refused`, also when the game is already over."""
    if result := game.result(state):
        raise Refused(result.rule, "the game is over")
    move = game.spell(typed[: MAX_MOVE_LENGTH + 1])
    if len(typed) > MAX_MOVE_LENGTH:
        move = ""  # every game refuses this under its own rule, without reading the text
    return step_of(game, state, move)


def random_game(game: AnyGame, random: Random, state: Any = None) -> Iterator[Step]:
    """The steps of random play from `state`, or from the start, to the end."""
    state = game.start() if state is None else state
    while game.result(state) is None:
        step = step_of(game, state, game.random_move(state, random))
        yield step
        state = step.after


def state_line(game: AnyGame, state: Any, *, legal: bool = True) -> dict[str, Any]:
    """The state as plain data: what `referee --json` prints, figures expect and captions quote."""
    line: dict[str, Any] = {"turn": None, **msgspec.to_builtins(game.position(state)), **game.facts(state)}
    result = game.result(state)
    if result:
        line["turn"] = None
    else:
        seat, actor = game.turn(state)
        if "turn" not in game.position_type.__struct_fields__ and seat is not None:
            line["turn"] = game.seats[seat]
        if actor is not Actor.PLAYER:
            line["actor"] = actor.value
    if legal:
        line["legal"] = [] if result else list(game.moves(state))
    line["result"] = _written_result(game, result) if result else None
    return line


def _written_result(game: AnyGame, result: Result) -> dict[str, Any]:
    winners = [game.seats[seat] for seat in result.winners]
    if len(winners) > 1:
        return {"winner": None, "winners": winners}
    return {"winner": winners[0] if winners else None}
