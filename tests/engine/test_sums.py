from fractions import Fraction
from itertools import combinations_with_replacement, permutations
from operator import add, mul, sub, truediv
from random import Random

import pytest

from kitgen.games.target_number.sums import MAX_DEPTH, MAX_LENGTH, LoneSign, NoSum, printed, read_sum, solve

SIGNS = {"+": add, "-": sub, "*": mul, "/": truediv}


def every_value(numbers, operators):
    """All that the numbers can make, by brute force."""
    if len(numbers) == 1:
        return {Fraction(numbers[0])}
    return {
        SIGNS[sign](left, right)
        for cut in range(1, len(numbers))
        for right in every_value(numbers[cut:], operators)
        for left in every_value(numbers[:cut], operators)
        for sign in operators
        if right or sign != "/"
    }


def test_the_known_counts_of_the_24_game():
    hands = list(combinations_with_replacement(range(1, 14), 4))
    solvable = [hand for hand in hands if any(solve(order, 24) for order in dict.fromkeys(permutations(hand)))]
    assert (len(solvable), len(hands)) == (1362, 1820)
    assert (sum(max(hand) <= 10 for hand in solvable), sum(max(hand) <= 10 for hand in hands)) == (566, 715)


def test_the_solver_agrees_with_brute_force_and_its_sums_read_back():
    random, found = Random(0), 0
    for _ in range(120):
        numbers = tuple(random.choices((0, 0, 1, 2, 3, 3, 5, 7, 10), k=random.randint(1, 5)))
        operators = "".join(random.sample("+-*/", random.randint(1, 4)))
        values = every_value(numbers, operators)
        for target in (0, 1, 2, 7, 24):
            text = solve(numbers, target, operators)
            assert (text is not None) == (target in values), (numbers, target, operators)
            if text:
                found += 1
                worked = read_sum(text)
                assert (worked.value, worked.numbers) == (target, numbers)
                assert worked.operators <= set(operators)
    assert found > 50


def test_a_whole_row_is_solved_or_proved_hopeless():
    assert read_sum(solve((7, 10, 9, 7, 3, 8, 5), 82)).value == 82
    assert solve((1, 2, 1, 2, 1, 2, 1), 9973) is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2+3*4", 14),
        ("8-3-2", 3),
        ("8/4/2", 1),
        ("8÷(3−8÷3)", 24),
        ("[1+2] x 3", 9),
        ("1/3", Fraction(1, 3)),
        ("1/(2-2)*0", None),
    ],
)
def test_reading(text, value):
    assert read_sum(text).value == value


@pytest.mark.parametrize("text", ["", "1+", "(1", "1)", "1 2", "2(3)", "2**3", "1.5", "()", "٣", "1e3"])
def test_what_is_no_sum(text):
    with pytest.raises(NoSum):
        read_sum(text)


@pytest.mark.parametrize("text", ["-1+2", "2*-1", "2*(+1)"])
def test_a_sign_cannot_stand_alone(text):
    with pytest.raises(LoneSign):
        read_sum(text)


def test_limits():
    assert read_sum("(" * MAX_DEPTH + "1" + ")" * MAX_DEPTH).value == 1
    with pytest.raises(NoSum, match="deep"):
        read_sum("(" * (MAX_DEPTH + 1) + "1" + ")" * (MAX_DEPTH + 1))
    with pytest.raises(NoSum, match="characters"):
        read_sum("1+" * MAX_LENGTH + "1")


def test_any_text_is_read_or_refused():
    random, read = Random(0), 0
    for _ in range(5000):
        text = "".join(random.choices([*"0123456789", *"+-*/()" * 2, *" ×÷.²あ\0"], k=random.randint(0, 9)))
        try:
            worked = read_sum(text)
        except NoSum:
            continue
        read += 1
        assert read_sum(printed(text)) == worked
    assert read > 100
