"""The suite that every engine passes, bundled or not."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import Any, get_args

import msgspec

from kitgen.check.secrecy import leaks
from kitgen.engine.entry import prompt
from kitgen.engine.events import Event, EventKind
from kitgen.engine.game import Actor, AnyGame, Impossible, Refused
from kitgen.engine.notation import CARD, Form
from kitgen.engine.replay import Step, play, random_game, state_line
from kitgen.engine.view import places_in, standing

MOVE_CAP = 20_000
_STATES_PROBED = 24  # in each game; probing every state would make long games slow
_MOVES_PROBED = 60  # in each of those states
_MOVES_ENTERED = 4  # likewise
_NONSENSE = ("", "?", "Z99", "A0", "A1-", "A1:", "@", "+", "roll", "roll 7 7", "1 2 3", "-1", "9" * 400, "²", "碁")


class Nonconforming(Exception):
    """The engine breaks the protocol."""


def conform(game: AnyGame, games: int = 3, seed: int = 0) -> None:
    """Play seeded random games and test the engine all along them. Raises `Nonconforming`."""
    random = Random(seed)
    _test_forms(game)
    secrets_varied = False
    for _ in range(games):
        steps = list(islice(random_game(game, random), MOVE_CAP))
        _require(bool(steps), "the game is over at its start")
        _require(len(steps) < MOVE_CAP, f"random play did not end within {MOVE_CAP} moves")
        _test_record(game, steps)
        heard = [step.move for step in steps]
        for step in random.sample(steps, min(len(steps), _STATES_PROBED)):
            _test_moves(game, step, random.sample(heard, min(len(heard), 12)), random)
            _test_position(game, step.before)
            secrets_varied |= _test_secrets(game, step.before, random)
            if game.hidden and (leak := next(leaks(step, random), None)):
                raise Nonconforming(leak)
            _test_entry(game, step, random)
        _test_position(game, steps[-1].after)
    _require(secrets_varied == game.hidden, "`resample` must change some state if, and only if, the game is `hidden`")
    _test_inventions(game, random)


def _require(holds: bool, message: str) -> None:
    if not holds:
        raise Nonconforming(message)


def _require_known(game: AnyGame, rules: Iterable[str], move: str) -> None:
    unknown = set(rules) - set(game.rules)
    _require(not unknown, f"'{move}' names {sorted(unknown)}, which `rules` does not list")


def _test_forms(game: AnyGame) -> None:
    try:
        for pattern in game.move_forms.values():
            Form(pattern)
    except (AttributeError, TypeError):
        raise Nonconforming("`move_forms` is a dict of patterns by name") from None
    except ValueError as error:
        raise Nonconforming(f"in the form '{pattern}', {error}") from None


def _test_record(game: AnyGame, steps: list[Step]) -> None:
    """The game replays from its text, conserves its pieces, and says which rule ended it."""
    state = game.start()
    census = game.census(state)
    for step in steps:
        again = play(game, state, step.move)
        _require(again == step and hash(again.after) == hash(step.after), f"'{step.move}' does not replay")
        _require(bool(step.rules), f"'{step.move}' names no rule")
        _require_known(game, step.rules, step.move)
        _test_events(game, step)
        state = again.after
        _require(game.census(state) == census, f"'{step.move}' does not conserve the pieces")
    result = game.result(state)
    _require(
        result is not None and result.rule in steps[-1].rules, "the last move must name the rule that ends the game"
    )


def _test_moves(game: AnyGame, step: Step, heard: list[str], random: Random) -> None:
    """Listed moves apply, and all others are refused by a named rule."""
    state = step.before
    listed = game.moves(state)
    each_once = len(set(listed)) == len(listed)
    _require(bool(listed) and each_once, "a game that is not over lists at least one move, and each once")
    for move in listed if game.move_forms else ():
        _require(bool(game.move_notation.parse(move).form), f"'{move}' is listed, but fits none of `move_forms`")
    weights = None if game.turn(state).actor is Actor.PLAYER else game.weights(state)
    _require(
        weights is None or (len(weights) == len(listed) and min(weights) > 0), "each move needs one weight above 0"
    )
    outcomes: set[Any] = set()
    for move in random.sample(listed, min(len(listed), _MOVES_PROBED)):
        try:
            played = play(game, state, move)
        except Refused as refusal:
            raise Nonconforming(f"'{move}' is listed, but refused: {refusal}") from None
        _require(played.move == move, f"`spell` changes the listed move '{move}' to '{played.move}'")
        _require_known(game, played.rules, move)
        _require(game.census(played.after) == game.census(state), f"'{move}' does not conserve the pieces")
        game.marks(state, move, played.after, None)
    attempts = list(game.attempts(state))
    tried = [*random.sample(attempts, min(len(attempts), _MOVES_PROBED)), *heard, *_NONSENSE, step.move]
    tried += [step.move[:cut] + extra for cut in range(min(len(step.move), 12) + 1) for extra in ("", "9", " x")]
    for move in tried:
        try:
            played = play(game, state, move)
        except Refused as refusal:
            _require_known(game, [refusal.rule], move)
            _require(move not in listed, f"'{move}' is listed, but refused: {refusal}")
            game.refusal_marks(state, game.spell(move), None)
            continue
        if game.exhaustive and played.move not in listed:
            # Another spelling of a listed move, such as its dice in another order, is the same move.
            outcomes = outcomes or {game.apply(state, other)[0] for other in listed}
            _require(played.after in outcomes, f"'{move}' is accepted, but not listed")


def _test_entry(game: AnyGame, step: Step, random: Random) -> None:
    """A player's move can be entered a slot at a time, with each place tapped in the view before it."""
    state, (seat, actor) = step.before, game.turn(step.before)
    if actor is not Actor.PLAYER:
        return
    shown, listed = set(places_in(game.view(state, seat))), game.moves(state)
    for move in random.sample(listed, min(len(listed), _MOVES_ENTERED)):
        entered: list[str] = []
        for slot, text in game.move_notation.parse(move).picks:
            asked = prompt(game, state, entered)
            option = next((option for option in asked.options if option.text == text), None)
            _require(bool(option) or slot in asked.blanks, f"'{move}' cannot be entered: '{text}' is not offered")
            if option and slot.kind == "place" and game.move_forms:
                _require(
                    bool(shown.intersection(option.places)), f"'{move}' names {text}, which the view does not show"
                )
            entered.append(text)
        _require(move in prompt(game, state, entered).moves, f"'{move}' cannot be entered by its slots")


def _test_events(game: AnyGame, step: Step) -> None:
    """Events point at things that are in the picture, and leave out nothing that changes on a board."""
    if not game.move_forms:
        return
    before, after = (game.view(state, None) for state in (step.before, step.after))
    named: set[str] = set()
    for event in step.events():
        sound = isinstance(event, Event) and event.kind in get_args(EventKind) and not isinstance(event.places, str)
        _require(sound, f"'{step.move}' tells {event!r}; an `Event` has a known kind, and a tuple of places")
        _require(event.seat in (None, *range(len(game.seats))), f"'{step.move}' tells of no seat: {event.seat!r}")
        for name in event.places:
            _require(isinstance(name, str), f"'{step.move}' tells of {name!r}, but a place's name is text")
            shown = CARD.fullmatch(name) or any(game.places_showing(s, name, None) for s in (step.after, step.before))
            _require(bool(shown), f"'{step.move}' tells of '{name}', which is in neither view")
            named.add(name)
    changed = {place for place, _ in set(standing(before)) ^ set(standing(after))}
    untold = ", ".join(sorted(changed - named))
    _require(not untold, f"'{step.move}' changes {untold}, but no event says so")


def _test_position(game: AnyGame, state: Any) -> None:
    """A state can be written down as JSON and read back."""
    position = game.position(state)
    try:
        loaded = game.load(msgspec.json.decode(msgspec.json.encode(position), type=game.position_type))
    except Impossible as error:
        raise Nonconforming(f"a position from real play does not load: {error}\n{position}") from None
    _require(game.position(loaded) == position, f"loading changes this position: {position}")
    msgspec.json.encode(state_line(game, state))
    for name in game.overlays:
        game.overlay(state, name)
    hash(game.view(state, None))


def _test_secrets(game: AnyGame, state: Any, random: Random) -> bool:
    """A player's view and moves do not depend on what is hidden from them. Says whether anything was."""
    varied = False
    turn = game.turn(state)
    for seat, name in enumerate(game.seats):
        other = game.resample(state, seat, random)
        varied |= other != state
        _require(game.view(other, seat) == game.view(state, seat), f"{name}'s view gives away hidden information")
        _require(game.census(other) == game.census(state), "`resample` does not conserve the pieces")
        _require(game.result(other) is None and game.turn(other) == turn, "`resample` changes who acts")
        if turn == (seat, Actor.PLAYER):
            _require(list(game.moves(other)) == list(game.moves(state)), f"{name}'s moves give away hidden information")
    return varied


def _test_inventions(game: AnyGame, random: Random) -> None:
    """Made-up positions, which are more crowded than real play, behave too."""
    for _ in range(20):
        if (position := game.invent(random)) is None:
            return
        try:
            state = game.load(position)
        except Impossible:
            continue
        for step in islice(random_game(game, random, state), 1):
            _test_moves(game, step, [], random)
