"""Sums of whole numbers with + − × ÷ and brackets: reading them, and finding one that makes a target.

All arithmetic is exact. The numbers keep their order, none are joined into one, and no minus stands alone.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import NamedTuple

OPERATORS = "+-*/"
MAX_LENGTH = 200
MAX_DEPTH = 16
_TYPED = str.maketrans(
    {"×": "*", "x": "*", "÷": "/", "−": "-", "–": "-", "ー": "-", "[": "(", "]": ")", "{": "(", "}": ")"}
)
_PRINTED = str.maketrans({"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "})
_TOKEN = re.compile(r"[0-9]+|\S")

Numbers = tuple[int, ...]
#: A numerator and a positive denominator in lowest terms. The search runs several times faster than with `Fraction`.
Ratio = tuple[int, int]


class NoSum(Exception):
    """The text is not a sum, or is past the limits."""


class LoneSign(NoSum):
    """A plus or minus has no number before it."""


class Sum(NamedTuple):
    value: Fraction | None  # None if it divides by zero
    numbers: Numbers
    operators: frozenset[str] = frozenset()
    fractional: bool = False  # some part of it is not a whole number


def typed(text: str) -> str:
    """The text with the signs that people write turned into those of a keyboard."""
    return text.translate(_TYPED)


def printed(text: str) -> str:
    return "".join(text.split()).translate(_PRINTED)


def read_sum(text: str) -> Sum:
    """Raises `NoSum`."""
    if len(text) > MAX_LENGTH:
        raise NoSum(f"a sum has at most {MAX_LENGTH} characters")
    tokens = _TOKEN.findall(typed(text))[::-1]
    whole = _chain(tokens, "+-", 0)
    if tokens and tokens[-1] == ")":
        raise NoSum("a bracket is closed but not opened")
    if tokens:
        raise NoSum(f"'{tokens[-1]}' is not one of + − × ÷")
    return whole


def _chain(tokens: list[str], signs: str, depth: int) -> Sum:
    """Operands joined from left to right by signs that bind equally. Takes its tokens from the end of the list."""

    def operand() -> Sum:
        return _chain(tokens, "*/", depth) if signs == "+-" else _atom(tokens, depth)

    left = operand()
    while tokens and tokens[-1] in signs:
        sign = tokens.pop()
        right = operand()
        value = None
        if left.value is not None and right.value is not None:
            ratio = _work(left.value.as_integer_ratio(), sign, right.value.as_integer_ratio())
            value = Fraction(*ratio) if ratio else None
        fractional = left.fractional or right.fractional or (value is not None and value.denominator > 1)
        left = Sum(value, left.numbers + right.numbers, left.operators | right.operators | {sign}, fractional)
    return left


def _atom(tokens: list[str], depth: int) -> Sum:
    if not tokens:
        raise NoSum("the sum stops where a number is needed")
    token = tokens.pop()
    if token.isascii() and token.isdigit():
        return Sum(Fraction(int(token)), (int(token),))
    if token in "+-":
        raise LoneSign("a sign must stand between two numbers")
    if token != "(":
        raise NoSum(f"'{token}' stands where a number is needed")
    if depth == MAX_DEPTH:
        raise NoSum(f"brackets go at most {MAX_DEPTH} deep")
    inner = _chain(tokens, "+-", depth + 1)
    if not tokens or tokens.pop() != ")":
        raise NoSum("a sign or a closing bracket is missing")
    return inner


def _work(left: Ratio, sign: str, right: Ratio) -> Ratio | None:
    """a/b and c/d, joined by the sign. None for a division by zero."""
    (a, b), (c, d) = left, right
    if sign == "*":
        top, bottom = a * c, b * d
    elif sign == "/":
        top, bottom = a * d, b * c
    elif sign == "+":
        top, bottom = a * d + c * b, b * d
    else:
        top, bottom = a * d - c * b, b * d
    if not bottom:
        return None
    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
    return top // common, bottom // common


# Finding a sum

_Tree = int | tuple["_Tree", str, "_Tree"]
_LISTED = 3  # up to this many numbers, looking the target up among all their values is the quickest way
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*"}


@lru_cache(maxsize=4096)
def solve(numbers: Numbers, target: int, operators: str = OPERATORS) -> str | None:
    """A sum of all the numbers, in this order, that makes the target. None if there is none."""
    tree = _find(numbers, (target, 1), operators)
    return None if tree is None else _written(tree)


def _splits(numbers: Numbers) -> list[tuple[Numbers, Numbers]]:
    """The ways to cut the numbers in two, the most even first, since it has the fewest values to list."""
    cuts = sorted(range(1, len(numbers)), key=lambda cut: abs(2 * cut - len(numbers)))
    return [(numbers[:cut], numbers[cut:]) for cut in cuts]


def _sums(numbers: Numbers, operators: str) -> Iterator[tuple[Ratio, _Tree]]:
    if len(numbers) == 1:
        yield (numbers[0], 1), numbers[0]
    for first, second in _splits(numbers):
        for sign in operators:
            for left_value, left in _values(first, operators).items():
                for right_value, right in _values(second, operators).items():
                    if value := _work(left_value, sign, right_value):
                        yield value, (left, sign, right)


@lru_cache(maxsize=4096)
def _values(numbers: Numbers, operators: str) -> dict[Ratio, _Tree]:
    values: dict[Ratio, _Tree] = {}
    for value, tree in _sums(numbers, operators):
        values.setdefault(value, tree)
    return values


def _find(numbers: Numbers, target: Ratio, operators: str) -> _Tree | None:
    """For each value of the shorter side of a cut, work out what the longer side must make."""
    if len(numbers) <= _LISTED:
        return _values(numbers, operators).get(target)
    for first, second in _splits(numbers):
        short_leads = len(first) <= len(second)
        short, long = (first, second) if short_leads else (second, first)
        for sign in operators:
            for value, tree in _values(short, operators).items():
                if value[0] == 0 and sign in "*/":
                    # A zero factor or numerator gives zero whatever the rest makes, short of a zero divisor.
                    if target[0] != 0 or (sign == "/" and not short_leads):
                        continue
                    other = next((rest for made, rest in _sums(long, operators) if made[0] or sign == "*"), None)
                else:
                    if short_leads and sign in "-/":  # if value - x = target, then x = value - target
                        needed = _work(value, sign, target)
                    else:
                        needed = _work(target, _INVERSE[sign], value)
                    other = _find(long, needed, operators) if needed else None
                if other is not None:
                    return (tree, sign, other) if short_leads else (other, sign, tree)
    return None


def _written(tree: _Tree, loose: str = "") -> str:
    """The sum, in brackets if its last sign is one of `loose`."""
    if isinstance(tree, int):
        return str(tree)
    left, sign, right = tree
    loose_on_left = "+-" if sign in "*/" else ""
    loose_on_right = {"+": "", "-": "+-", "*": "+-", "/": OPERATORS}[sign]
    text = _written(left, loose_on_left) + sign + _written(right, loose_on_right)
    return f"({text})" if sign in loose else text
