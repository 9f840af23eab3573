"""Games whose players are known by the colours of their pawns."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def replaced(values: Sequence[T], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
