"""Entering a move one slot at a time, for any game."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kitgen.engine.game import AnyGame
from kitgen.engine.notation import Move, Pick, Slot
from kitgen.engine.view import Mark

_TAPPED = ("place", "card", "piece", "die")
_TYPED = ("count", "number", "text", "sum")


class Option(NamedTuple):
    """A value that can come next. It is tapped on any of `places` in the view, or else chosen from a menu."""

    slot: Slot
    text: str
    places: tuple[str, ...]


class Prompt(NamedTuple):
    """Where a half-made move stands. With no options, blanks or moves, the values entered lead to no move."""

    options: list[Option]
    blanks: list[Slot]  # slots that can come next, and whose value is typed
    moves: list[str]  # those that are whole as they stand; `pass` is whole before anything is entered
    marks: list[Mark]  # the values entered so far, on the view before the move


def prompt(game: AnyGame, state: Any, entered: Sequence[str] = (), among: Iterable[str] | None = None) -> Prompt:
    """How the player to move can go on from the values entered: to a legal move, or to one of `among`."""
    picks: dict[tuple[str, str], Pick] = {}
    blanks: dict[Slot, None] = {}
    moves: dict[str, None] = {}
    begun: list[Pick] = []
    candidates = game.moves_begun(state, entered) if among is None else among
    for text in candidates:
        filled = _filled(game, game.move_notation.parse(text), entered)
        if filled is None:
            continue
        move, left = filled
        if not begun:
            begun = [part for index, part in enumerate(move.parts) if isinstance(part, Pick) and index not in left]
        if not left:
            moves[move.text] = None
        for pick in _next(left).values():
            if _is_typed(game, pick):
                blanks[pick.slot] = None
            else:
                picks.setdefault((pick.slot.kind, pick.text), pick)
    seat = game.turn(state).seat
    options = [Option(*pick, _places(game, state, pick, seat)) for pick in picks.values()]
    marks = [Mark("ring", (place,)) for pick in begun for place in _places(game, state, pick, seat)]
    return Prompt(options, list(blanks), list(moves), marks)


def _filled(game: AnyGame, move: Move, entered: Sequence[str]) -> tuple[Move, dict[int, Pick]] | None:
    """The move with the entered values in it, and its other picks by their index; None if they do not begin it."""
    parts = list(move.parts)
    left = {index: part for index, part in enumerate(parts) if isinstance(part, Pick)}
    for text in entered:
        fitting = [index for index, pick in _next(left).items() if pick.text == text or _is_typed(game, pick)]
        if not fitting:
            return None
        index = fitting[0]
        parts[index] = left.pop(index)._replace(text=text)
    return Move(move.form, tuple(parts)), left


def _next(left: dict[int, Pick]) -> dict[int, Pick]:
    """The first pick or, as a plural slot is filled in any order, all of that slot's."""
    if not left:
        return {}
    first = min(left)
    slot = left[first].slot
    if slot.plural:
        return {index: pick for index, pick in left.items() if pick.slot == slot}
    return {first: left[first]}


def _is_typed(game: AnyGame, pick: Pick) -> bool:
    return not game.exhaustive and pick.slot.kind in _TYPED


def _places(game: AnyGame, state: Any, pick: Pick, seat: int | None) -> tuple[str, ...]:
    return tuple(game.places_showing(state, pick.text, seat)) if pick.slot.kind in _TAPPED else ()
