import pytest

from kitgen.engine.game import Impossible
from tests.play import Table

MUSTER = ("roll 1 3 4 5", "keep", "roll 1 1 2 2", "keep")
DEPLOYED = (*MUSTER, "1@B1", "3@E1", "4@D2", "5@C2", "1@B5", "1@E6", "2@A6", "2@F6")


def table(dice, **position):
    cells = dict(die.split("=") for die in dice.split())
    board = [" ".join(cells.get(f"{column}{row}", ".") for column in "ABCDEF") for row in range(6, 0, -1)]
    return Table("dice-shogi", position={"board": board, **position})


def cell(game, name):
    return game["board"][6 - int(name[1])].split()["ABCDEF".index(name[0])]


@pytest.mark.parametrize(
    ("face", "ends"),
    [
        (1, "A3 B3 D3 E3 F3 C1 C2 C4 C5 C6"),
        (2, "A1 B2 D4 E5 F6 A5 B4 D2 E1"),
        (3, "A2 A4 B1 B5 D1 D5 E2 E4"),
        (4, "B3 D3"),
        (5, "B3 D3 C2 C4"),
        (6, "B2 B3 B4 C2 C4 D2 D3 D4"),
    ],
)
def test_each_face_has_its_move(face, ends):
    assert sorted(table(f"C3=X{face} A6=O6")["legal"]) == sorted(f"C3-{end}" for end in ends.split())


def test_sliders_stop_at_dice_and_knights_jump():
    game = table("A1=X1 A2=X3 C1=O6 B2=O6 A3=O6 B3=O6")
    assert game.refusal("A1-D1") == "rook"
    assert game.refusal("A1-A2") == "move"
    assert game.refusal("C1-C2") == "move"
    assert game.play("A2-B4")["prisoners"] == {"black": 0, "white": 0}


@pytest.mark.parametrize("attacker", ["C1=X1", "C3=X5", "C3=X6"])
def test_a_white_shield_is_safe_from_below(attacker):
    game, move = table(f"{attacker} C4=O5"), f"{attacker[:2]}-C4"
    assert game.refusal(move) == "shield-front"
    assert move not in game["legal"]


@pytest.mark.parametrize("attacker", ["C6=X1", "A4=X1", "A2=X2", "B2=X3", "B4=X4", "C5=X5", "B3=X6"])
def test_a_shield_falls_to_any_other_move(attacker):
    assert table(f"{attacker} C4=O5").play(f"{attacker[:2]}-C4")["result"] == {"winner": "black"}


def test_a_black_shield_faces_up_and_blocks_the_file():
    game = table("C3=X5 C2=X6 C6=O1 C1=O5", turn="white")
    assert game.refusal("C6-C3") == "shield-front"
    assert game.refusal("C6-C2") == "rook"


def test_an_archer_shoots_over_anything_and_stays():
    game = table("C2=X4 C3=O6 C4=O5 E2=X6 E4=O1")
    assert [game.refusal(move) for move in ("C2:C3", "C2:E2", "C2:E4", "C2:A2", "E2:E4")] == ["shot"] * 5
    game.play("c2:c4")
    assert [cell(game, name) for name in ("C2", "C3", "C4")] == ["X4", "O6", "."]


@pytest.mark.parametrize(
    ("die", "move", "becomes"),
    [
        ("C5=X6", "C5-C6", "X5"),
        ("C5=X5", "C5-C6", "X4"),
        ("C6=X4", "C6-D6", "X3"),
        ("C4=X3", "C4-D6", "X2"),
        ("C5=X2", "C5-D6", "X1"),
        ("C2=X1", "C2-C6", "X6"),
        ("C6=X1", "C6-D6", "X1"),
        ("C6=X6", "C6-D6", "X6"),
        ("C2=X6", "C2-C1", "X6"),
        ("C5=X4", "C5-D5", "X4"),
    ],
)
def test_only_entering_the_far_row_promotes_but_for_archers(die, move, becomes):
    assert cell(table(f"{die} A3=O6").play(move), move[-2:]) == becomes


def test_a_shot_does_not_promote_and_white_promotes_on_row_one():
    game = table("C6=X4 E6=O1 A2=O6").play("C6:E6", "A2-A1")
    assert (cell(game, "C6"), cell(game, "A1")) == ("X4", "O5")


def test_three_rerolls_and_no_more():
    game = Table("dice-shogi").play(*["roll 6 6 6 6", "reroll"] * 3, "roll 4 3 2 1")
    assert (game["turn"], game["phase"], game["reserves"]["black"]) == ("white", "roll", (1, 2, 3, 4))
    assert game.refusal("reroll") == "reroll"


def test_the_higher_total_deploys_first_and_ties_roll_off():
    assert Table("dice-shogi").play(*MUSTER)["turn"] == "black"
    game = Table("dice-shogi").play("roll 1 2 3 4", "keep", "roll 2 2 3 3", "keep", "roll 3", "roll 3")
    assert game["phase"] == "roll-off"
    assert (game.play("roll 2", "roll 6")["turn"], game["phase"]) == ("white", "deploy")
    game.play("2@A6", "2@B6", "3@C5", "3@D5", "1@A1", "2@B1", "3@C1", "4@D1")
    assert (game["turn"], game["phase"]) == ("white", "play")


def test_dice_are_deployed_on_free_squares_of_the_camp():
    game = Table("dice-shogi").play(*MUSTER, "1@B1")
    assert [game.refusal(move) for move in ("3@B1", "3@B3", "3@B6", "1@C1", "B1-B2")] == ["deploy"] * 5


def test_neither_first_move_captures():
    game = Table("dice-shogi").play(*DEPLOYED)
    assert game.refusal("B1-B5") == "truce"
    assert game.play("D2-E2").refusal("B5-B1") == "truce"
    assert game.play("E6-E4", "E2:E4")["prisoners"]["black"] == 1
    assert table("C2=X4 C4=O6", truce=1).refusal("C2:C4") == "truce"


def test_passing_is_only_for_a_player_with_no_move():
    assert table("A1=X6 F6=O6").refusal("pass") == "pass"
    game = table("A1=X4 B1=X4 C1=X4 D1=X4 E1=X4 F1=X4 F6=O6")
    assert game["legal"] == ["pass"]
    assert game.play("pass")["quiet"] == 1


def test_the_third_repetition_counts_the_start():
    there_and_back = ("A1-A2", "F6-F5", "A2-A1", "F5-F6")
    game = table("A1=X6 F6=O6 D6=O6").play(*there_and_back, *there_and_back[:3])
    assert game["result"] is None
    assert game.play("F5-F6")["result"] == {"winner": "white"}
    assert "repetition" in game.rules


def test_fifty_quiet_moves_stall_the_game_and_a_capture_starts_the_count_again():
    assert table("A1=X6 F6=O6", quiet=48).play("A1-A2")["result"] is None
    assert table("A1=X6 F6=O6", quiet=49).play("A1-A2")["result"] == {"winner": None}
    assert table("A1=X6 B2=O6 F6=O6", quiet=49).play("A1-B2")["quiet"] == 0


def test_a_position_is_taken_as_it_stands():
    game = table("A1=X1 B1=X1 C1=X1 D1=X1 E1=X1 A5=O6 B6=O6", prisoners={"black": 9, "white": 7})
    assert game.play("A1-A5")["prisoners"] == {"black": 10, "white": 7}


@pytest.mark.parametrize(
    ("dice", "more"), [("A1=X7 F6=O1", {}), ("A1=X F6=O1", {}), ("", {}), ("A1=X1 F6=O1", {"phase": "deploy"})]
)
def test_impossible_positions(dice, more):
    with pytest.raises(Impossible):
        table(dice, **more)
