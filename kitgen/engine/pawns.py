"""Games whose players are known by the colours of their pawns."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from kitgen.engine.game import AnyGame

#: Seat names, in the order of the pawns' colours.
COLOURS = ("red", "blue", "yellow", "green")

T = TypeVar("T")


def by_seat(game: AnyGame, written: Mapping[str, T], default: T) -> list[T]:
    """A position's values for each seat in turn order. Raises `Impossible` for a name that is no seat."""
    known = {game.seat_named(name): value for name, value in written.items()}
    return [known.get(seat, default) for seat in range(len(game.seats))]


def replaced(values: Sequence[T], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
