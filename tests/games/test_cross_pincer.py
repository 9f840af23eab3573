from functools import cache

import pytest

from kitgen.engine.game import Impossible
from kitgen.problems import Fault
from tests.play import Table


def table(board, turn="black", **settings):
    return Table("cross-pincer", None, {"board": board.split(), "turn": turn}, **settings)


def test_the_stones_start_in_a_cross_with_an_empty_centre():
    assert Table("cross-pincer", size=5)["board"] == [". . X . .", ". . X . .", "O O . O O", ". . X . .", ". . X . ."]
    assert len(Table("cross-pincer")["board"]) == 7


def test_an_even_board_is_refused():
    with pytest.raises(Fault, match="odd"):
        Table("cross-pincer", size=6)


def test_a_stone_moves_as_a_rook():
    game = table("....O ..O.. ..X.. ..... .....")
    assert set(game["legal"]) == {f"C3-{end}" for end in ("A3", "B3", "D3", "E3", "C1", "C2")}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("C3-C4", "blocked"),
        ("C3-C5", "blocked"),
        ("C3-D4", "move"),
        ("C3-C3", "move"),
        ("C4-D4", "move"),
        ("C3", "move"),
    ],
)
def test_other_moves_are_refused(move, rule):
    assert table("....O ..O.. ..X.. ..... .....").refusal(move) == rule


def test_closing_a_sandwich_wins_and_removes_nothing():
    game = Table("cross-pincer").play("D3-B3", "G4-G7", "D5-B5")
    assert game["result"] == {"winner": "black"}
    assert game["board"][3] == "O O O . O O ."


@pytest.mark.parametrize("board", ["..... ..... O...X ..... ....O", "..... X.... .O... ....X ....."])
def test_the_edge_and_diagonals_make_no_sandwich(board):
    move = "E3-B3" if board.endswith("O") else "E2-C2"
    assert table(board).play(move)["result"] is None


def test_a_stone_that_moved_between_enemies_is_safe_until_the_sandwich_is_closed_again():
    game = table("X...O ..X.. O.... ..X.. .....", "white").play("A3-C3")
    assert "safe" in game.rules
    assert game.play("A5-B5", "E5-E4", "C4-D4", "E4-E5")["result"] is None
    assert game.play("D4-C4")["result"] == {"winner": "black"}


def test_a_longer_run_counts_only_with_the_option():
    board = "..... X.... .OOX. ..... ....."
    assert table(board).play("A4-A3")["result"] is None
    assert table(board, runs=True).play("A4-A3")["result"] == {"winner": "black"}


def test_a_player_with_no_move_loses():
    assert table("..... ..... ..... X.... O...X").play("E1-B1")["result"] == {"winner": "black"}
    assert table("..... ..... ..... X.... OX...", "white")["result"] == {"winner": "black"}


def test_the_third_repetition_draws_counting_the_start():
    there_and_back = ("D1-A1", "G4-G7", "A1-D1", "G7-G4")
    game = Table("cross-pincer").play(*there_and_back, *there_and_back[:3])
    assert game["result"] is None
    assert game.play("G7-G4")["result"] == {"winner": None}


def test_the_same_board_with_the_other_player_to_move_is_another_position():
    game = table("X.... ..... ..... ..... ....O")
    game.play("A5-A4", "E1-E2", "A4-A3", "E2-E1", "A3-A5", "E1-E2", "A5-A4", "E2-E1", "A4-A5")
    assert game["result"] is None


def test_no_move_stops_both_threats_of_the_rulebook_example():
    opening = ("D3-B3", "B4-B6", "D7-G7", "F4-F5", "D5-E5")
    for reply in Table("cross-pincer").play(*opening)["legal"]:
        game = Table("cross-pincer").play(*opening, reply)
        assert any(game.game.apply(game.state, move)[0].result for move in game["legal"]), reply


def test_a_position_has_no_prisoners():
    with pytest.raises(Impossible):
        Table("cross-pincer", None, {"board": ["X...O"] * 5, "prisoners": {"black": 1}})


def test_with_long_sandwiches_black_wins_in_six_by_threats_alone():
    opened = Table("cross-pincer", runs=True).play("D3-G3")
    game = opened.game
    # White tries everything. Black needs only these threats, which keeps the proof quick.
    plan = "A1-A2 A2-A1 A5-A4 A5-E5 D1-A1 D2-A2 D2-D3 D2-D4 D5-A5 D5-E5 D6-G6 G3-A3 G3-B3 G6-G7"

    def replies(state, among=""):
        moves = (move for move in game.moves(state) if not among or move in among)
        return (game.apply(state, move)[0]._replace(seen=()) for move in moves)

    def can_win_now(state):
        return bool(game.overlay(state._replace(turn=1 - state.turn), "threats"))

    @cache
    def white_is_lost(state, moves_left):
        if can_win_now(state):
            return False
        defences = (after for after in replies(state) if not can_win_now(after))
        return all(moves_left > 1 and black_wins(after, moves_left) for after in defences)

    def black_wins(state, moves_left):
        threats = (after for after in replies(state, plan) if game.overlay(after, "threats"))
        return any(white_is_lost(after, moves_left - 1) for after in threats)

    assert white_is_lost(opened.state, 5)
    assert not white_is_lost(opened.state, 4)
