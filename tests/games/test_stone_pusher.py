import pytest

from kitgen.engine.game import Impossible
from kitgen.problems import Fault
from tests.play import Table


def pushed(**settings):
    return Table("stone-pusher", **settings).play("drop 88 10", "push")


def test_a_turn_is_one_stone_then_one_push_to_the_line():
    table = Table("stone-pusher")
    assert {table.refusal(move) for move in ("push", "over 5", "drop 88 -1", "roll 5 10", "roll 88 301")} == {"add"}
    table.play("roll 11 0")
    assert table.refusal("drop 88 10") == "add"
    assert {table.refusal(move) for move in ("push 1", "push -1", "over 5")} == {"push"}
    assert table.play("push 0").refusal("push") == "push"


def test_a_stone_may_stop_anywhere_on_the_mat():
    assert Table("stone-pusher").play("roll 88 98", "push")["strip"] == 39


def test_any_part_past_the_far_line_wins_the_stone():
    table = pushed().play("over 0 0.5 30")
    assert (table["stones"], table["strip"], table["turn"]) == ({"a": 11, "b": 10}, 37, "b")


def test_with_the_option_a_stone_must_be_more_than_half_over():
    table = pushed(must_fall=True).play("over 11 11.5")
    assert (table["won"], table.rules) == (1, ("collect", "must-fall"))


def test_spills_go_back():
    table = pushed().play("spill 2", "over")
    assert (table["stones"]["a"], table["strip"]) == (9, 39)


@pytest.mark.parametrize(
    "move", ["over nan", "over -1", "over 45", "over" + " 5" * 17, "spill 0", "spill 1.5", "spill 40"]
)
def test_impossible_reports_are_refused(move):
    assert pushed().refusal(move) in ("add", "collect", "spill")


def test_no_more_can_come_out_than_the_strip_holds():
    table = Table("stone-pusher", position={"phase": "collect", "stones": {"a": 47}})
    assert table.refusal("over 5 5") == "collect"


def test_everyone_has_every_round_and_a_tie_is_shared():
    table = Table("stone-pusher", players=3, rounds=2)
    for over in ("over 5", "over", "over", "over", "over"):
        assert table.play("drop 88 10", "push", over)["result"] is None
    assert table.play("drop 88 10", "push", "over 5")["result"] == {"winner": None, "winners": ["a", "c"]}


def test_there_must_be_a_stone_for_every_round():
    with pytest.raises(Fault, match="every round"):
        Table("stone-pusher", stones=9)


@pytest.mark.parametrize("position", [{"stones": {"a": 9}}, {"stones": {"a": 49}}, {"round": 12}, {"phase": "push"}])
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        Table("stone-pusher", position=position)
