import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def table(board, rounds=1, **position):
    return Table("launchers", None, {"board": board.split(), "rounds": {"black": rounds}, **position})


def board_of(game):
    return " ".join(row.replace(" ", "") for row in game["board"])


def firings(game):
    return {move for move in game["legal"] if ":" in move}


def test_racks_start_empty_and_hold_three():
    game = Table("launchers").play("A1", "load", "A3", "load")
    assert game.refusal("A2:E") == "fire"
    assert game.play("load", "load", "load").refusal("load") == "rack"


def test_a_stone_placed_on_a_switch_fires_nothing_and_blocks_it():
    game = table("..... X.... ....O X.... .....").play("A3", "E5")
    assert (game["prisoners"]["black"], game["rounds"]["black"]) == (0, 1)
    assert game.refusal("A3:E") == "fire"


@pytest.mark.parametrize(
    ("board", "ways"),
    [
        ("..... ..X.. ..... ..X.. .....", ("E", "W")),
        ("..... ..... .X.X. ..... .....", ("N", "S")),
        ("..... .X... ..... ...X. .....", ("NE", "SW")),
        ("..... ...X. ..... .X... .....", ("NW", "SE")),
    ],
)
def test_a_launcher_fires_at_right_angles(board, ways):
    assert firings(table(board)) == {f"C3:{way}" for way in ways}


@pytest.mark.parametrize(
    ("before", "move", "after", "taken"),
    [
        (".X.OO", "A3:E", ".X.XO", 1),
        (".....", "A3:E", "....X", 0),
        ("...XX", "A3:E", "..XXX", 0),
        (".XXXX", "A3:E", "XXXXX", 0),
        ("....O", "A3:W", "X...O", 0),
    ],
)
def test_where_a_round_lands(before, move, after, taken):
    game = table(f"..... X.... {before} X.... .....").play(move)
    assert board_of(game).split()[2] == after
    assert (game["prisoners"]["black"], game["rounds"]["black"], game["turn"]) == (taken, 0, "white")


def test_a_bombs_stones_capture_or_stop_at_a_friend_or_the_edge():
    game = table("...X... ....... ...X... ..X.XOO ...X... ...X... .......").play("D4:bomb+")
    assert board_of(game) == "...X... ...X... ....... X..X.XO ...X... ...X... ......."
    assert game["prisoners"]["black"] == 1


def test_a_bomb_needs_all_four_stones():
    game = table("..... .X.X. ..... .X... .....")
    assert game.refusal("C3:bombx") == game.refusal("C3:bomb+") == "bomb"


def test_a_flame_takes_one_straight_run_in_any_direction():
    game = table("O.... ..... ..O.. ...OO XXXX.")
    assert {move for move in firings(game) if "flame" in move} == {"E1:flame-N", "E1:flame-NW"}
    assert board_of(game.play("E1:flame-NW")) == "O.... ..... ..... ....O XXXXX"


def test_a_flame_needs_three_stones_and_something_to_burn():
    assert table("..... ..... ..... ..O.. XX...").refusal("C1:flame-N") == "flame"
    assert table("..... ..... ...O. ..... XXX..").refusal("D1:flame-N") == "fuel"


BLOCKED = "...O. ..... X.... ..XOX X...."


def test_a_round_waits_in_the_air_having_hit_nothing():
    game = table(BLOCKED).play("A2:E")
    assert (board_of(game), game["turn"], game["prisoners"]["black"]) == (BLOCKED, "black", 0)
    assert set(game["legal"]) == {"D2:N", "D2:S", "stop"}
    assert game.refusal("load") == game.refusal("B5") == game.refusal("E5:S") == "chain"


def test_a_blocker_is_captured_whether_or_not_its_switch_fires():
    assert board_of(table(BLOCKED).play("A2:E", "stop")) == "...O. ..... X.... ..XXX X...."
    game = table(BLOCKED, rounds=2).play("A2:E", "D2:N")
    assert board_of(game) == "...X. ..... X.... ..X.X X...."
    assert (game["prisoners"]["black"], game["rounds"]["black"]) == (2, 1)


def test_a_switch_behind_the_first_enemy_is_out_of_reach():
    assert table("..... ..... X.... .OX.X X....").play("A2:E")["turn"] == "white"


def test_a_flamethrower_with_nothing_to_burn_does_not_hold_up_a_round():
    assert table("...X. ...X. X..X. ..... X....").play("A2:E")["turn"] == "white"


def test_any_switch_on_the_path_may_fire_but_each_only_once():
    game = table("..... X...X .X.X. X...X .....").play("A3:E")
    assert firings(game) == {"C3:N", "C3:S", "E3:E", "E3:W"}
    assert game.play("E3:W").refusal("A3:E") == "once"
    assert board_of(game.play("stop")).split()[2] == "XX.X."


def test_stop_needs_a_round_in_the_air():
    assert table(BLOCKED).refusal("stop") == "stop"


def test_the_lead_is_tested_when_the_chain_is_over():
    game = table("...... ...... ..X.X. X..... ..XOX. X.....", prisoners={"black": 4}).play("A2:E", "D2:N")
    assert (game["prisoners"]["black"], game["result"]) == (5, None)
    assert game.play("stop")["result"] == {"winner": "black"}


def test_five_prisoners_without_the_lead_do_not_win():
    assert table(BLOCKED, prisoners={"black": 4, "white": 1}).play("A2:E", "stop")["result"] is None


@pytest.mark.parametrize(("white", "winner"), [(0, None), (1, "white")])
def test_a_full_board_ends_the_game_once_a_rack_is_full(white, winner):
    game = table(" ".join(["XXOOO"] * 5), rounds=2, prisoners={"white": white})
    assert game.play("load")["legal"] == ["load"]
    assert game.play("load")["result"] == {"winner": winner}


def test_a_round_in_the_air_can_be_written_down():
    assert table(BLOCKED, rounds=0, flight="a2:e").play("D2:N")["prisoners"]["black"] == 2


@pytest.mark.parametrize(
    "position",
    [
        {"rounds": 4},
        {"flight": "A2:W"},
        {"flight": "B2:E"},
        {"flight": "A2:bomb+"},
        {"flight": "up"},
        {"fired": ["A2"]},
    ],
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        table(BLOCKED, **position)


def test_without_the_racks_limit_a_player_who_only_loads_offers_nothing_to_capture():
    game = Table("launchers", size=5, rack=100)
    while game["legal"] != ["load"]:
        game.play(game["legal"][0], "load")
    assert (board_of(game), game["prisoners"]["black"], game["result"]) == (" ".join(["XXXXX"] * 5), 0, None)


def test_a_full_rack_makes_a_player_put_a_stone_at_risk():
    game = Table("launchers").play("A1", "load", "A3", "load", "load", "load", "J9")
    assert "load" not in game["legal"]
    assert game.play("E2", "A2:E")["prisoners"]["black"] == 1


def test_the_optional_repetition_rule_ends_an_exchange():
    game = Table("launchers", None, {"board": "..... X...O ..O.. X...O .....".split()}, repetition=True)
    assert game.play(*("load", "load", "A3:E", "E3:W"), "load", "load", "A3:E")["result"] is None
    assert (game.play("E3:W")["result"], game.rules[-1]) == ({"winner": None}, "repetition")


def test_two_launchers_can_retake_one_point_for_ever():
    board = "..... X...O ..O.. X...O ....."
    game = table(board, rounds=0).play(*("load", "load", "A3:E", "E3:W") * 10)
    assert (board_of(game), game["prisoners"], game["result"]) == (board, {"black": 10, "white": 10}, None)
