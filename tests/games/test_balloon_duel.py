import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def rally(settings=None, **position):
    return Table("balloon-duel", position={"rally": True, **position}, **(settings or {}))


@pytest.mark.parametrize("gear", ["scissors", "pan", "broom", "dart"])
def test_nothing_sharp_heavy_long_or_thrown(gear):
    assert Table("balloon-duel").refusal(f"take {gear}") == "gear"


def test_gear_is_chosen_once_and_before_play():
    table = Table("balloon-duel").play("take towel")
    assert table.refusal("serve a") == "gear"
    assert table.play("take hands")["gear"] == {"a": "towel", "b": "hands"}
    assert table.refusal("take fan") == "gear"


@pytest.mark.parametrize("swing", ["hit a 46", "kick a 46", "fan a 46"])
def test_a_swing_in_the_opponents_home_is_served_again(swing):
    table = rally(server="b", feet={"a": -45})
    assert table.play("hit a 45")["rally"]
    table.play(swing)
    assert (table.rules, table["rally"], table["server"]) == (("replay",), False, "b")
    assert (table["score"], table["gap"]) == ({"a": 0, "b": 0}, 1)


def test_only_the_server_serves_and_only_from_home():
    table = Table("balloon-duel", position={})
    assert table.refusal("serve b") == table.refusal("land 200") == "serve"
    assert table.play("step a -136").refusal("serve a") == "serve"
    assert table.play("step a -135", "serve a")["rally"]
    assert table.refusal("serve a") == "serve"


@pytest.mark.parametrize(
    ("landing", "score"),
    [("135", (0, 0)), ("135.5", (1, 0)), ("-136", (0, 1)), ("0", (0, 0)), ("100 200", (0, 0)), ("140 200", (1, 0))],
)
def test_only_a_landing_past_a_back_line_scores_and_changes_the_serve(landing, score):
    table = rally().play(f"land {landing}")
    assert tuple(table["score"].values()) == score
    assert table["server"] == ("b" if any(score) else "a")


def test_the_lines_follow_the_size_of_the_zones():
    assert rally({"zone_depth": 100}).play("land 150").rules == ("replay",)
    assert rally({"zone_depth": 100}).play("step b 49").rules == ("foot-fault",)


def test_the_last_touch_does_not_matter():
    table = rally().play("kick a -90", "step b 60", "land -150")
    assert table.rules == ("point",)
    assert table["score"] == {"a": 0, "b": 1}
    assert rally().play("hit b 60", "land -150")["score"] == table["score"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [("step a -44", "foot-fault"), ("step a 100", "foot-fault"), ("hold a", "holding")],
)
def test_a_fault_gives_away_a_point(move, rule):
    table = rally().play(move)
    assert (table.rules, table["score"], table["rally"]) == ((rule,), {"a": 0, "b": 1}, False)


def test_the_line_itself_and_all_the_air_over_the_free_zone_are_fair():
    table = rally().play("step a -45", "hit a 45")
    assert (table.rules, table["rally"]) == (("hit", "air"), True)


def test_fanning_needs_a_fan_and_parrying_a_newspaper():
    table = rally(gear={"b": "newspaper"})
    assert table.refusal("fan b 10") == table.refusal("parry a") == "hinder"
    assert table.play("fan a 0", "parry b")["rally"]


def test_a_burst_balloon_is_served_again():
    table = rally(server="b").play("burst")
    assert (table.rules, table["server"], table["rally"]) == (("replay",), "b", False)


def test_the_target_wins_without_a_lead_of_two():
    assert rally(score={"a": 4, "b": 4}).play("hold a")["result"] == {"winner": "b"}


@pytest.mark.parametrize(
    "move", ["land nan", "land inf", "land 1e3", "land 601", "land 200 301", "hit a 61", "step b 9999"]
)
def test_impossible_reports_are_refused(move):
    table = rally()
    assert table.refusal(move) in table.game.rules


@pytest.mark.parametrize(
    "position", [{"score": {"a": 6}}, {"score": {"a": 5, "b": 5}}, {"feet": {"a": 0}}, {"feet": {"a": "nan"}}]
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        rally(**position)
