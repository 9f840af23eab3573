import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def board(black, white=""):
    cells = dict.fromkeys(black.split(), "X") | dict.fromkeys(white.split(), "O")
    return [" ".join(cells.get(f"{column}{row}", ".") for column in "ABCDE") for row in range(5, 0, -1)]


def table(black, white="", oust=True, **position):
    return Table("worlds-edge", position={"board": board(black, white), "pips": 6, **position}, oust=oust)


def test_each_pip_is_one_action():
    game = Table("worlds-edge").play("roll 2 1", "enter", "A1-A2")
    assert (game["turn"], game["pips"]) == ("black", 1)
    assert game.play("enter")["turn"] == "white"
    assert game.refusal("enter") == "spend"
    assert game.play("roll 6 6", "enter", "end")["board"][0].endswith("O")
    assert (game["turn"], game["pips"]) == ("black", 0)


def test_entering_needs_an_empty_home_and_steps_follow_the_lines():
    game = table("A1 B1", "A2")
    assert game.refusal("enter") == "enter"
    assert [game.refusal(move) for move in ("A1-B1", "A1-A2", "A1-B2", "B1-D1", "A2-A3")] == ["step"] * 5


def test_a_pull_brings_the_nearest_stone_all_the_way_either_way():
    assert table("A2 E2").play("pull A2-D2")["board"] == board("D2 E2")
    assert table("A2 E2").play("pull E2-B2")["board"] == board("A2 B2")
    assert table("A2 E2").refusal("pull A2-C2") == "pull"
    assert table("A2 B2 E2").refusal("pull A2-D2") == "pull"
    assert table("A2 E2", "B2").refusal("pull A2-D2") == "pull"
    assert table("A2", "E2").refusal("pull A2-D2") == "pull"


def test_a_push_needs_a_majority_and_follows_its_line():
    assert table("A3", "C3").refusal("push C3-D3") == "push"
    assert table("A3 B3", "C3 E3").refusal("push C3-D3") == "push"
    game = table("A3 E3", "D3")
    assert [game.refusal(f"push D3-{end}") for end in ("D4", "E3", "B3", "off")] == ["push-line"] * 4
    assert game.play("push D3-C3", "push C3-D3", "push D3-C3")["board"] == board("A3 E3", "C3")


def test_a_stone_falls_only_off_the_end_of_the_line():
    assert table("E1 E2", "E3").refusal("push E3-off") == "push-line"
    assert table("A3 B3", "E3").play("push E3-off")["board"] == board("A3 B3")
    assert table("A2 A3", "A5").play("push A5-off")["prisoners"]["black"] == 1


def test_homes_have_no_drop_and_there_are_no_own_goals():
    assert table("E1 E2", "E5").refusal("push E5-off") == "home-safe"
    assert table("E1 E2", "E5").play("push E5-E4", "push E4-E5")["board"] == board("E1 E2", "E5")
    assert table("D1 E1", "B1").refusal("push B1-A1") == "no-own-goal"


def test_a_goal_scores_leaves_and_removes_a_defender():
    game = table("D5 E4", "E5").play("D5-E5")
    assert (game["board"], game["goals"]["black"]) == (board("E4"), 1)
    assert table("", "A2", turn="white").play("A2-A1")["goals"] == {"black": 0, "white": 1}


def test_as_written_a_parked_stone_shuts_out_a_lone_runner_but_not_a_pair():
    lone = table("D5", "E5", oust=False)
    assert lone.refusal("D5-E5") == "defender"
    assert not any("E5" in move for move in lone["legal"])
    pair = table("E2 E3", "E5", oust=False).play("push E5-E4", "E3-D3", "D3-D4", "D4-D5", "D5-E5")
    assert pair["goals"]["black"] == 1


def test_a_relay_scores_every_six_pips():
    rows = ["X . . . . . . X .", *[". . . . . . . . ."] * 8]
    game = Table("worlds-edge", position={"board": rows})
    game.play("roll 3 3", "enter", "pull A1-A8", "pull A9-G9", "A8-A9", "H9-J9", "G9-H9")
    assert (game["board"], game["goals"]["black"], game["turn"]) == (rows, 1, "white")


def test_the_tenth_goal_wins():
    assert table("D5", goals={"black": 8}).play("D5-E5")["result"] is None
    assert table("D5", goals={"black": 9}).play("D5-E5")["result"] == {"winner": "black"}


def test_twenty_turns_each_without_a_goal_end_the_game():
    idle = ("roll 1 1", "end")
    game = table("D5", quiet=39).play("D5-E5", "end", *idle * 39)
    assert game["result"] is None
    assert game.play(*idle)["result"] == {"winner": "black"}
    assert Table("worlds-edge").play(*idle * 40)["result"]["winners"] == ["black", "white"]


def test_a_stone_cannot_stand_in_its_goal():
    with pytest.raises(Impossible):
        table("E5")
