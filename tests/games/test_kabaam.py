from itertools import combinations, combinations_with_replacement

import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def hidden(*pieces, position=(), **settings):
    return Table("kabaam", position={"phase": "pick", "pieces": pieces, **dict(position)}, **settings)


def guess(game, *picks):
    for screen in picks:
        if game["phase"] == "pick":
            game.play(f"pick {screen}")
    return game


@pytest.mark.parametrize(("picks", "chips"), [((4, 5, 6), 16), ((1, 5, 6), 13), ((1, 2, 6), 7), ((1, 2, 3), 4)])
def test_the_hider_wins_two_or_one_or_loses_one_or_two_stakes(picks, chips):
    assert guess(hidden(1, 2, 3, stake=3), *picks)["chips"] == {"a": chips, "b": 20 - chips}


def test_every_hiding_is_exactly_fair_against_a_random_guesser():
    for pieces in combinations_with_replacement(range(1, 7), 3):
        assert sum(guess(hidden(*pieces), *picks)["chips"]["a"] - 10 for picks in combinations(range(1, 7), 3)) == 0


def test_pieces_are_counted_and_picking_stops_when_all_are_found():
    game = hidden(4, 4, 4).play("pick 4")
    assert (game["found"], game["chips"]["a"], game["phase"]) == (3, 8, "show")


def test_a_round_goes_in_order_and_then_roles_swap():
    game = Table("kabaam")
    assert (game.refusal("hide 1 2 3"), game.refusal("show 1 2")) == ("show", "show")
    game.play("show 1 2 3")
    assert [game.refusal(move) for move in ("pick 1", "hide 1 2", "hide 1 2 3 4", "hide 1 2 7")] == ["hide"] * 4
    assert game.play("hide 6 1 1", "pick 2").refusal("pick 2") == "different"
    assert game["turn"] == "b"
    assert game.play("pick 3", "pick 4", "show 1 2 3", "hide 1 2 3")["turn"] == "a"
    assert guess(game, 4, 5, 6)["chips"] == {"a": 10, "b": 10}


def test_the_guesser_sees_only_what_was_found():
    first, second = (hidden(2, *rest).play("pick 2") for rest in ((3, 4), (6, 6)))
    assert first.game.view(first.state, 1) == second.game.view(second.state, 1)
    assert first.game.view(first.state, 0) != second.game.view(second.state, 0)


def test_five_hidings_each_and_a_tie_is_shared():
    game = Table("kabaam")
    for _ in range(10):
        assert game["result"] is None
        guess(game.play("show 1 2 3", "hide 1 2 3"), 1, 5, 6)
    assert game["result"] == {"winner": None, "winners": ["a", "b"]}


def test_only_a_debt_that_cannot_be_paid_ends_the_game():
    poor = {"chips": {"a": 1, "b": 19}}
    assert guess(hidden(1, 2, 3, position=poor), 1, 2, 6)["result"] is None
    game = guess(hidden(1, 2, 3, position=poor), 1, 2, 3)
    assert (game["result"], game["chips"], game.rules[-1]) == ({"winner": "b"}, {"a": 0, "b": 20}, "broke")


@pytest.mark.parametrize("position", [{"chips": {"a": 3}}, {"picks": [4, 4]}, {"picks": [4, 5, 6]}, {"round": 11}])
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        hidden(1, 2, 3, position=position)
