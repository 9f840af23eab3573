from itertools import product

import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def table(red=(), blue=(), dice=(), yellow=None, **settings):
    pawns = {"red": red, "blue": blue} | ({"yellow": yellow} if yellow else {})
    return Table("spiral-tower", position={"pawns": pawns, "dice": dice}, players=len(pawns), **settings)


def marks(game, seat):
    return list(game["pawns"][seat])


def test_the_first_pip_leaves_the_summit_and_doubles_give_nothing():
    game = Table("spiral-tower").play("roll 1 1", "0+1 0+1")
    assert (marks(game, "red"), game["turn"]) == ([0, 1, 1], "blue")


@pytest.mark.parametrize("pawns", [(0, 0, 0), (2, 9, 9), (1, 35, 37), (20, 37, 37)])
def test_the_moves_are_every_way_to_spend_every_pip(pawns):
    inside = [mark for mark in pawns if mark < 37]
    wanted = {
        tuple(sorted([min(37, mark + step) for mark, step in zip(inside, steps, strict=True)] + [37] * pawns.count(37)))
        for steps in product(range(-7, 8), repeat=len(inside))
        if sum(map(abs, steps)) == 7 and all(mark + step >= 0 for mark, step in zip(inside, steps, strict=True))
    }
    game = table(pawns, dice=(3, 4))
    assert {game.game.apply(game.state, move)[0].pawns[0] for move in game["legal"]} == wanted


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("3+4", "all-pips"),
        ("3+6", "all-pips"),
        ("3-5", "summit"),
        ("3+4 7-1", "one-way"),
        ("3+4 3-1", "one-way"),
        ("4+5", "move"),
        ("37-5", "move"),
        ("rock 3 15", "turn"),
        ("pass", "turn"),
    ],
)
def test_refusals_after_a_roll_of_five(move, rule):
    assert table((3, 20, 37), (15,), (1, 4)).refusal(move) == rule


def test_pawns_pass_and_share_without_harm():
    game = table((3,), (5, 8), (1, 4)).play("3+5")
    assert (marks(game, "red"), marks(game, "blue"), "share" in game.rules) == ([0, 0, 8], [0, 5, 8], True)


@pytest.mark.parametrize(("floor", "lower"), [(12, 17), (12, 29), (24, 29), (24, 53)])
def test_specials_reach_one_or_two_floors_down(floor, lower):
    rock = table((5,), (lower,), marks=floor).play(f"rock 5 {lower}")
    assert (marks(rock, "red"), marks(rock, "blue"), rock["turn"]) == ([0, 0, 5], [0, 0, 0], "blue")
    assert ("two-floors" in rock.rules) == (lower == 5 + 2 * floor)
    assert marks(table((5, lower), marks=floor).play(f"trampoline 5 {lower}"), "red") == [0, lower, lower]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("rock 0 12", "below"),
        ("rock 13 37", "below"),
        ("rock 13 1", "below"),
        ("rock 13 25", "rock"),
        ("rock 1 13", "rock"),
        ("trampoline 0 13", "below"),
    ],
)
def test_the_summit_is_above_nothing_and_a_rock_hits_only_rivals(move, rule):
    assert table((0, 13, 25), (1, 12, 37)).refusal(move) == rule


def test_a_trampoline_needs_a_pawn_of_your_own():
    assert table((5,), (17,)).refusal("trampoline 5 17") == "trampoline"


def test_a_special_replaces_the_roll():
    game = table((5,), (17,))
    assert game["legal"] == ["throw", "rock 5 17"]
    assert game.refusal("roll 1 2") == "turn"
    assert game.play("throw").refusal("rock 5 17") == "turn"


def test_a_rock_hits_one_named_pawn():
    game = table((5,), (17, 17), yellow=(17,))
    assert game.refusal("rock 5 17") == "one-pawn"
    game.play("rock 5 17 blue")
    assert (marks(game, "blue"), marks(game, "yellow")) == ([0, 0, 17], [0, 0, 17])


def test_the_last_pawn_leaves_without_an_exact_roll():
    assert table((30, 37, 37), dice=(3, 3)).play("30+6")["result"] is None
    assert table((36, 37, 37), dice=(6, 6)).play("36+12")["result"] == {"winner": "red"}


@pytest.mark.parametrize("red", [(1, 2, 3, 4), (38,), (-1,)])
def test_impossible_pawns(red):
    with pytest.raises(Impossible):
        table(red)
