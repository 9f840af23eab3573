"""Values of which each seat has one. A state holds them in turn order, and a position under the seats' names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from kitgen.engine.game import AnyGame

#: The names of players who are known by their pawns, in the order of the pawns' colours.
PAWN_COLOURS = ("red", "blue", "yellow", "green")

T = TypeVar("T")


def by_name(seats: Iterable[str], values: Iterable[T]) -> dict[str, T]:
    return dict(zip(seats, values, strict=True))


def in_turn_order(game: AnyGame, written: Mapping[str, T], defaults: Iterable[T]) -> tuple[T, ...]:
    """A position's value for each seat, or else that seat's default. Raises `Impossible` for a name that is no seat."""
    given = {game.seat_named(name): value for name, value in written.items()}
    return tuple(given.get(seat, default) for seat, default in zip(range(len(game.seats)), defaults, strict=False))


def replaced(values: Sequence[T], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def lead_of(scores: Sequence[float], seat: int) -> float:
    """How far the seat is ahead of the best of the others."""
    return scores[seat] - max(score for other, score in enumerate(scores) if other != seat)


def leaders(scores: Sequence[Any]) -> tuple[int, ...]:
    """The seats that share the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def sole_leader(scores: Sequence[Any]) -> tuple[int, ...]:
    """The seat with the highest score, or none if that is tied: for games in which a tie is a draw."""
    seats = leaders(scores)
    return seats if len(seats) == 1 else ()
