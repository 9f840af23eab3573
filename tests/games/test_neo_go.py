import pytest

from tests.play import Table


def table(board, edition="revised", turn="black", black=0, **settings):
    position = {"board": board.split(), "turn": turn, "prisoners": {"black": black}}
    return Table("neo-go", edition, position, **settings)


@pytest.mark.parametrize(
    ("board", "original", "revised"),
    [
        ("..... ..... XX... ..... .....", 2, 2),
        ("..X.. ..... XX.X. ..... .....", 3, 3),
        ("X.... .X... ..... ..X.. ..O..", 1, 3),
        ("..X.. ..O.. ...X. ..... .....", 1, 1),
        ("..... ..... XXXX. ..... .....", 3, 4),
    ],
)
def test_influence_on_the_centre(board, original, revised):
    assert table(board, "original")["influence"]["black"]["C3"] == original
    assert table(board, "revised")["influence"]["black"]["C3"] == revised


@pytest.mark.parametrize(
    ("board", "original", "revised"),
    [
        ("..... ..... .O... ..... .....", True, True),
        ("..... ..... OO... ..... .....", False, False),
        ("..... ..... OO.X. ..... .....", False, True),
        ("..... ..... OO.XX ..... .....", True, True),
        ("..... .O.O. ..... ..... .....", True, False),
    ],
)
def test_whether_black_may_take_the_centre(board, original, revised):
    assert ("C3" in table(board, "original")["legal"]) == original
    assert ("C3" in table(board, "revised")["legal"]) == revised


def test_a_stone_counts_for_itself_against_capture():
    game = table("..... ...X. XXO.. ..... .....").play("E5")
    assert game["prisoners"]["black"] == 0
    assert game.play("A1", "C2")["prisoners"]["black"] == 1


def test_the_margin_is_a_setting():
    assert table("..... ...X. XXO.. ..... .....", margin=3).play("E5")["prisoners"]["black"] == 1


def test_captures_cover_the_whole_board_and_do_not_cascade():
    game = table("....... ....... ..X.... ..XX... XXOOX.. ..X.X.. .......").play("A7")
    assert game["board"][4] == "X X . O X . ."
    assert game.play("G7", "G1")["board"][4] == "X X . . X . ."


def test_only_the_placer_captures():
    game = table("O.X.O ..XX. XXOOX ..X.X .....", turn="white").play("A1")
    assert game["prisoners"] == {"black": 0, "white": 0}


def test_surrounding_captures_nothing_in_the_revised_edition():
    assert table("..... ..... ..... X.... O....").play("B1")["prisoners"]["black"] == 0


def test_the_original_captures_only_the_stones_next_to_the_new_one():
    game = table("..... ..... XXX.. OO.X. OOX..", "original")
    assert game.play("C2")["board"][3:] == ["O . X X .", "O O X . ."]


def test_a_stone_that_enters_with_no_liberty_stays():
    game = table("..... ..... ..... XXXX. X.OOX", "original", "white").play("B1", "E5")
    assert game["board"][4] == "X O O O X"


@pytest.mark.parametrize(("point", "left"), [("C3", 2), ("A2", 1), ("C1", 0), ("E4", 2)])
def test_a_prisoner_keeps_its_colour_and_costs_the_enemys_lead(point, left):
    game = table("....X ..... ..... ..... OO...", "original", black=3).play("@" + point)
    assert game["prisoners"]["black"] == left
    assert "".join(game["board"]).count("O") == 3


def test_a_prisoner_must_be_held_and_paid_for():
    board = "....X ..... ..... ..... OO..."
    assert table(board, "original").refusal("@C3") == "prisoner"
    assert table(board, "original", black=2).refusal("@C1") == "price"
    assert table(board, "revised", black=2).refusal("@C3") == "place"


def test_a_prisoner_captures_nothing():
    game = table("..... ..... ..... O.... X....", "original", black=1).play("@B1")
    assert game["board"][4] == "X O . . ."


def test_no_repeated_board():
    game = table("..... ..OOO .OXX. .XOOO X.XXX", "original").play("E3")
    assert game.refusal("E2") == "repeat"
    assert "E2" not in game["legal"]


def test_no_repeated_board_after_a_cycle_of_captures_in_the_revised_edition():
    board = "..O..X... ...O.X... ..XXOXO.X OOOOO.OX. ..XX.XX.. .XO.O.OOO X.OXOXX.. ...X.O... ...X..O.."
    game = table(board).play("D4", "F4", "F6")
    assert game.refusal("D6") == "repeat"
    assert "D6" not in game["legal"]


def test_a_player_with_no_move_loses_unless_a_prisoner_gives_one():
    board = "OOOOO OOOOO OOOOO OOOO. .OOOO"
    assert table(board, "original", "white").play("A1")["result"] == {"winner": "white"}
    assert table(board, "original", "white", black=9).play("A1")["legal"] == ["@E2"]
    assert table(board, "revised", "white", black=9).play("A1")["result"] == {"winner": "white"}
