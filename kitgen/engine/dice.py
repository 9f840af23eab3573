"""Rolls of six-sided dice as chance moves, written `roll 2 5`."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from kitgen.engine.game import Malformed

FACES = ("1", "2", "3", "4", "5", "6")


@cache
def rolls(dice: int) -> tuple[str, ...]:
    """Every roll of that many dice, with the faces in rising order."""
    return tuple(" ".join(("roll", *faces)) for faces in combinations_with_replacement(FACES, dice))


@cache
def roll_weights(dice: int) -> tuple[int, ...]:
    """In how many ways each of `rolls` can fall."""
    return tuple(factorial(dice) // prod(factorial(roll.count(face)) for face in FACES) for roll in rolls(dice))


def read_roll(move: str, dice: int, rule: str) -> tuple[int, ...]:
    """The faces of a roll in rising order, however they were written. Raises `Malformed` under `rule`."""
    verb, *faces = move.split(" ")
    if verb != "roll" or len(faces) != dice or any(face not in FACES for face in faces):
        raise Malformed(rule, f"the dice are to be rolled, as in '{rolls(dice)[4]}'")
    return tuple(sorted(map(int, faces)))
