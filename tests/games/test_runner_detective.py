import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def town(**position):
    phrases = {"a": "Catch me", "b": "走れメロス", "c": "No brakes"}
    position = {"phrases": phrases, "running": ["a", "b", "c"], **position}
    return Table("runner-detective", position=position, side_exits=True)


def test_each_runner_registers_one_distinct_phrase_before_play():
    table = Table("runner-detective", players=4).play("register a Catch me")
    tried = ("register b catch ME!", "register a Other", "register c Other", "run a", "time")
    assert {table.refusal(move) for move in tried} == {"register"}
    assert table.play("register b Other", "run a")["running"] == ("a",)


def test_a_crowd_takes_every_letter():
    table = Table("runner-detective", position={"running": ["m"]}, players=26).play("note z Number 13", "time")
    assert table["result"]["winners"] == ["m", "z"]


def test_a_phrase_is_secret_until_it_is_seen():
    table = town()
    assert "Catch me" in str(table.game.view(table.state, 0))
    assert "Catch me" not in str(table.game.view(table.state, 3))
    table.play("note d Catch me")
    assert "Catch me" in str(table.game.view(table.state, 3))
    assert "Catch me" not in str(table.game.view(table.state, 4))


def test_resting_in_a_bib_disqualifies_but_waiting_for_traffic_does_not():
    table = town().play("rest a off", "wait b", "rest c on")
    assert table["disqualified"] == ("c",)
    assert table.refusal("run c") == "foul"
    assert table.refusal("note d catch me") == table.refusal("note d no brakes") == "sighting"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("zigzag a", "weave"),
        ("circle a", "weave"),
        ("timed a 100 61", "pace"),
        ("go a back junction", "dead-end"),
        ("wind a", "one-road"),
        ("run d", "walk"),
    ],
)
def test_a_foul_warns_and_a_second_disqualifies(move, rule):
    table = town().play(move)
    assert (table.rules, table["disqualified"]) == ((rule, "foul"), ())
    assert table.play(move)["disqualified"] == (move.split()[1],)


@pytest.mark.parametrize("way", ["left", "right"])
def test_a_runner_may_leave_a_square_to_either_side(way):
    table = town().play(f"go a {way} square")
    assert (table.rules, table["fouls"]["a"]) == (("one-road",), 0)


def test_a_detective_may_wait():
    table = town().play("wait d")
    assert (table.rules, table["fouls"]["d"]) == (("walk",), 0)


@pytest.mark.parametrize(("written", "score"), [("ねこ", 1), ("ﾈｺ!", 1), ("猫", 0)])
def test_a_phrase_matches_in_either_kana_but_not_in_kanji(written, score):
    assert town(phrases={"a": "ネコ"}).play(f"note d {written}")["score"]["d"] == score


def test_fair_running():
    table = town().play("timed a 100 60", "go a right junction", "go a straight square", "go a back dead-end")
    assert table["fouls"]["a"] == 0


@pytest.mark.parametrize(
    "move",
    [
        "timed a 100 0",
        "timed a 100 5",
        "timed a nan 5",
        "timed a -9 5",
        "go a left road",
        "note a Hi",
        "share d d",
        "share d a",
        "zigzag d",
    ],
)
def test_impossible_reports_are_refused(move):
    table = town()
    assert table.refusal(move) in table.game.rules


def test_a_phrase_counts_once_and_only_if_its_words_are_right():
    table = town().play("note d CATCH me!", "note d No breaks", "note e 走れ、メロス")
    assert table.refusal("note d catch me") == "sighting"
    assert table["score"] == {"a": 1, "b": 1, "c": 0, "d": 1, "e": 1, "f": 0}


def test_two_rankings_with_shared_places():
    table = town(notebooks={"d": ["Catch me", "No brakes"], "e": ["Catch me", "No brakes"], "f": ["Catch me"]}).play(
        "time"
    )
    assert table["rank"] == {"a": 1, "b": 3, "c": 2, "d": 1, "e": 1, "f": 3}
    assert table["result"]["winners"] == ["a", "d", "e"]


def test_a_disqualified_runner_still_counts_but_a_disqualified_notebook_does_not():
    table = town(notebooks={"d": ["Catch me"], "e": ["No brakes"]}).play("rest a on", "share e f", "time")
    assert (table["score"]["d"], table["score"]["c"]) == (1, 0)
    assert table["rank"] == {"a": None, "b": 1, "c": 1, "d": 1, "e": None, "f": None}


@pytest.mark.parametrize(
    "position",
    [{"running": ["d"]}, {"disqualified": ["a"]}, {"notebooks": {"a": ["Hi"]}}, {"phrases": {"a": "Hi", "b": "hi"}}],
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        town(**position)
