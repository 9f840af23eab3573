import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def at(a=5, b=5, **position):
    return Table("marble-duel", position={"weights": {"a": a, "b": b}, "rolling": {"a": 1, "b": 1}, **position})


def test_a_weight_starts_wholly_between_its_lines():
    table = Table("marble-duel")
    assert {table.refusal(move) for move in ("place 1.9", "place 8.1", "place -5", "shoot a 20")} == {"place"}
    assert table.play("place 2", "place 8")["result"] is None


def test_shots_start_behind_the_out_line_in_any_order():
    table = at()
    assert table.refusal("shoot a 10") == table.refusal("shoot a 41") == "shoot"
    assert table.play("shoot b 10.5", "shoot b 39")["marbles"] == {"a": 4, "b": 2}


def test_only_a_rolling_marble_moves_a_weight_and_only_a_little():
    assert at(rolling={}).refusal("hit a b 6") == at(rolling={"a": 1}).refusal("both 6 6") == "drive"
    assert at().refusal("place 4") == "place"
    assert at().refusal("hit a b 8.1") == at().refusal("hit a a 1.9") == "drive"


@pytest.mark.parametrize(
    ("move", "winner", "rule"),
    [
        ("hit a b 8.1", "a", "out"),
        ("hit b b 8.1", "a", "out"),
        ("hit a a 1.9", "b", "across"),
        ("both 3 9", "a", "out"),
        ("both 1 9", None, "together"),
    ],
)
def test_any_part_over_a_line_ends_the_game(move, winner, rule):
    table = at(3, 7).play(move)
    assert (table["result"], table.rules[-1]) == ({"winner": winner}, rule)


def test_reaching_a_line_is_not_crossing_it():
    assert at(3, 7).play("hit a b 8", "hit a a 2")["result"] is None


def test_marbles_go_to_the_end_they_roll_to_and_a_flyer_to_the_opponent():
    assert at().play("rest a b", "rest b b")["marbles"] == {"a": 4, "b": 6}
    table = at().play("fly b")
    assert table["marbles"] == {"a": 5, "b": 4}
    assert table.refusal("rest b a") == "reuse"


def test_a_player_with_none_takes_half_rounded_down():
    assert at().refusal("share a") == "share"
    table = at(marbles={"a": 0}, rolling={"a": 3})
    assert table.refusal("shoot a 20") == "shoot"
    assert table.play("share a")["marbles"] == {"a": 3, "b": 4}
    assert at(marbles={"a": 0}, rolling={"a": 9}).refusal("share a") == "share"


@pytest.mark.parametrize("position", [{"a": 30}, {"a": "nan"}, {"marbles": {"a": 9}}, {"marbles": {"a": 1, "b": 1}}])
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        at(**position)
