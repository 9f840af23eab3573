from random import Random

import pytest

from tests.play import Table


def table(board, edition="original", turn="black", black=0, white=0, **settings):
    position = {"board": board.split(), "turn": turn, "prisoners": {"black": black, "white": white}}
    return Table("stone-lines", edition, position, **settings)


def after_blacks_captures(cells, edition):
    """The top row once White has moved elsewhere."""
    game = table(" ".join([cells, *["........."] * 8]), edition, "white", margin=9, target=9)
    return game.play("A1")["board"][0].replace(" ", "")


@pytest.mark.parametrize(
    ("cells", "original", "revised"),
    [
        ("XO.......", "XO.......", "XO......."),
        ("XXO......", "XX.......", "XX......."),
        ("OXXXO....", ".XXX.....", ".XXX....."),
        ("XXOO.....", "XXOO.....", "XXOO....."),
        ("XXXOO....", "XXX......", "XXXOO...."),
        ("XXXXOOO..", "XXXXOOO..", "XXXXOOO.."),
        ("XX.O.....", "XX.O.....", "XX.O....."),
        ("XOOOOOX..", "X.....X..", "X.....X.."),
        ("OOOX.....", "OOOX.....", "OOOX....."),
        ("XOO.X....", "XOO.X....", "XOO.X...."),
    ],
)
def test_what_is_captured_along_a_line(cells, original, revised):
    assert after_blacks_captures(cells, "original") == original
    assert after_blacks_captures(cells, "revised") == revised


@pytest.mark.parametrize("edition", ["original", "revised"])
def test_captures_wait_for_the_capturers_turn(edition):
    game = table("..... ..... .X.O. ..... .....", edition).play("C3")
    assert game["prisoners"]["black"] == 0
    assert game.play("A5")["prisoners"]["black"] == 1


def test_diagonals_capture_nothing():
    assert table("X.... .X... ..O.. ...X. .....", turn="white").play("A1")["prisoners"]["black"] == 0


def test_captures_are_found_on_one_snapshot():
    game = table("..... ..... XXOO. ...X. ...X.", "revised", "white").play("E5")
    assert game["board"][2] == "X X O . ."
    assert game.play("A1", "A5")["board"][2] == "X X . . ."


def test_a_stone_taken_two_ways_is_one_prisoner():
    assert table("..... ..... XXOX. ..X.. ..X..", turn="white").play("E5")["prisoners"]["black"] == 1


def test_a_position_is_taken_as_it_stands():
    game = table("..... ..... XXO.. ..... .....")
    assert game["board"][2] == "X X O . ."
    assert "C3" not in game["legal"]


@pytest.mark.parametrize(
    ("move", "rows"),
    [
        ("A1-C1:N", ["X X X . .", ". . . X ."]),
        ("B1-D1:E", [". . . . .", "X . X X X"]),
        ("B1:N", [". X . . .", "X . X X ."]),
    ],
)
def test_part_of_a_run_slides_either_way(move, rows):
    assert table("..... ..... ..... ..... XXXX.").play(move)["board"][3:] == rows


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("A1-D1:N", "slide"),
        ("C1-A1:N", "slide"),
        ("D1-E1:N", "slide"),
        ("A1-B2:N", "slide"),
        ("A1:NE", "slide"),
        ("A1-C1:E", "slide-room"),
        ("A1-B1:W", "slide-room"),
        ("C1-D1:N", "slide-room"),
    ],
)
def test_slides_that_are_refused(move, rule):
    assert table("..... ..... ..... ...O. XXXX.").refusal(move) == rule


def test_ambushers_spend_prisoners_then_borrow_and_keep_the_turn():
    game = table("..... ..... ..... ..... .....", black=1).play("+A1")
    assert (game["prisoners"], game["turn"]) == ({"black": 0, "white": 0}, "black")
    assert game.play("+C1", "+E1")["prisoners"] == {"black": 0, "white": 2}
    assert game.play("A1:N")["turn"] == "white"


def test_an_ambusher_leaves_a_free_point():
    game = table("XXOOO XXOOO XXOOO XXOOO ..OOO").play("+A1")
    assert game.refusal("+B1") == "free-point"
    assert "B1" in game["legal"]


def test_the_lead_is_tested_only_for_the_player_whose_turn_starts():
    game = Table("stone-lines", "original").play("+A1", "+C1", "+E1", "+G1")
    assert game["result"] is None
    assert game.play("J1")["result"] == {"winner": "white"}


def test_the_original_needs_a_lead_and_the_revised_a_count():
    board = "..... ..... XXO.. ..... ....."
    assert table(board, "original", "white", 4, 2).play("A1")["result"] is None
    assert table(board, "original", "white", 5, 2).play("A1")["result"] == {"winner": "black"}
    assert table(board, "revised", "white", 4, 4).play("A1")["result"] == {"winner": "black"}


def test_the_revised_edition_only_places():
    game = Table("stone-lines").play("C3", "G7")
    assert game.refusal("C3:N") == game.refusal("+A1") == game.refusal("C3") == "place"


@pytest.mark.parametrize(("white", "winner"), [(0, None), (1, "white")])
def test_a_full_board_goes_to_more_prisoners(white, winner):
    game = table("XXOOO XXOOO XXOOO XXOOO .XOOO", "revised", white=white)
    assert game.play("A1")["result"] == {"winner": winner}


def test_a_capture_reopens_a_full_board():
    game = table("XXOOO XXOOO XXOOO XXOOO OOOO.", "revised").play("E1")
    assert (game["result"], game["legal"]) == (None, ["E1"])


def test_the_third_repetition_goes_to_more_prisoners():
    there_and_back = ("A1:N", "E5:S", "A2:S", "E4:N")
    game = table("....O ..... ..... ..... X....", white=1).play(*there_and_back, *there_and_back[:3])
    assert game["result"] is None
    assert game.play("E4:N")["result"] == {"winner": "white"}


def test_every_ambusher_costs_one_point_of_lead_which_only_captures_earn_back():
    random, game, lead = Random(0), Table("stone-lines", "original", size=5, margin=50), 0
    while not game["result"]:
        sign, move, before = 1 if game["turn"] == "black" else -1, random.choice(game["legal"]), game["board"]
        own = "X" if sign > 0 else "O"
        game.play(move)
        lost = "".join(before).count(own) + (":" not in move) - "".join(game["board"]).count(own)
        lead -= sign * (move.startswith("+") + lost)
        assert game["prisoners"]["black"] - game["prisoners"]["white"] == lead
