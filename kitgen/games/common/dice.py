"""Rolls of six-sided dice as chance moves, written `roll 2 5`."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from kitgen.engine.game import AnyGame, Malformed

FACES = ("1", "2", "3", "4", "5", "6")


@cache
def rolls(dice: int) -> tuple[str, ...]:
    """Every roll of that many dice, with the faces in rising order."""
    return tuple(" ".join(("roll", *faces)) for faces in combinations_with_replacement(FACES, dice))


@cache
def roll_weights(dice: int) -> tuple[int, ...]:
    """In how many ways each of `rolls` can fall."""
    return tuple(factorial(dice) // prod(factorial(roll.count(face)) for face in FACES) for roll in rolls(dice))


def read_roll(game: AnyGame, move: str, dice: int, rule: str) -> tuple[int, ...]:
    """The faces, in rising order, of a move in the game's form `roll`. Raises `Malformed` under `rule`."""
    _, faces = game.read_move(move, rule, "roll")
    if len(faces) != dice:
        example = rolls(dice)[4]
        raise Malformed(rule, f"the dice are to be rolled, as in '{example}'")
    return tuple(sorted(faces))
