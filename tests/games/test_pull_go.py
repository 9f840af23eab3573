from random import Random

import pytest
from sgfmill.boards import Board

from kitgen.engine.boards.names import GO_COLUMNS
from kitgen.engine.game import Impossible
from tests.play import Table


def table(board, turn="black", **settings):
    return Table("pull-go", None, {"board": board.split(), "turn": turn}, **settings)


def row(cells):
    return table(" ".join([cells, *["......."] * 6]))


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("..O.O.X", "A7:E", "X O O X . . ."),
        ("X.O.O..", "G7:W", ". . . X O O X"),
        ("...X.OX", "A7:E", "X X . . . O X"),
        (".O..X..", "A7:E", "X O X . . . ."),
        ("X....OX", "C7:E", "X . X O X . ."),
    ],
)
def test_a_pull_packs_the_nearest_own_stone_and_the_enemies_between(before, move, after):
    assert row(before).play(move)["board"][0] == after


@pytest.mark.parametrize(
    ("cells", "move", "rule"),
    [
        ("...O...", "A7:E", "partner"),
        ("...X...", "A7:W", "partner"),
        (".X..X..", "A7:E", "gap"),
        (".OOX...", "A7:E", "gap"),
        ("O..X...", "A7:E", "place"),
        ("...X...", "A7:SE", "pull"),
    ],
)
def test_pulls_that_are_refused(cells, move, rule):
    assert row(cells).refusal(move) == rule


def test_a_pull_captures_far_from_the_new_stone():
    game = table("..... ..... ..... .O..X .XOX.").play("A2:E")
    assert game["board"][3:] == ["X O X . .", ". X . X ."]
    assert game["prisoners"] == {"black": 1, "white": 0}


def test_captures_are_judged_after_the_slide():
    board = "..... ..... ..X.. ..O.X ..X.."
    assert table(board).play("B2")["prisoners"]["black"] == 0
    assert table(board).play("B2:E")["prisoners"]["black"] == 1


def test_a_position_with_a_group_that_has_no_liberty_is_impossible():
    with pytest.raises(Impossible, match="A1"):
        table("..... ..... ..... X.... OX...")


def test_a_pull_may_not_smother_any_own_group():
    assert table("..... ..... ..... ...OX .OXO.").refusal("B2:E") == "suicide"


def test_a_pull_can_be_legal_where_the_bare_placement_is_suicide():
    game = table("..... ..... XXXXX OOOOX .O.OX")
    assert game.refusal("A1") == "suicide"
    assert game.play("A1:E")["prisoners"]["black"] == 6


def test_a_ko_stays_barred_until_the_board_has_changed():
    game = table("..... ..XO. .X.XO ..XO. .....", "white").play("C3")
    assert game.refusal("D3") == "repeat"
    assert game.play("pass", "A1", "D3")["prisoners"] == {"black": 1, "white": 1}


def test_only_two_passes_in_a_row_end_the_game():
    game = Table("pull-go", size=5).play("pass", "C3", "pass", "B2")
    assert game.play("pass")["result"] is None
    assert game.play("pass")["result"] == {"winner": "white"}


def test_the_board_is_scored_as_it_stands():
    game = table(".X.O. .X.O. OX.O. .X.O. .X.O.", komi=-6).play("pass", "pass")
    assert game["score"] == {"black": 5, "white": 5}
    assert game["result"] == {"winner": None}


def sgfmill_rows(board):
    sides = range(board.side)
    return [" ".join({"b": "X", "w": "O", None: "."}[board.get(r, c)] for c in sides) for r in reversed(sides)]


@pytest.mark.parametrize(("size", "seed"), [(5, 0), (5, 1), (5, 2), (6, 3), (7, 4), (9, 5)])
def test_without_pulls_it_is_the_go_that_sgfmill_plays(size, seed):
    """sgfmill allows suicide and keeps no history, so those two bans are applied to its boards here."""
    random, game, board = Random(seed), Table("pull-go", size=size, komi=0), Board(size)
    seen = {tuple(sgfmill_rows(board))}
    for colour in "bw" * 65:
        outcomes = {}
        for r, c in board.board_points:
            if board.get(r, c) is None:
                after = board.copy()
                after.play(r, c, colour)
                if after.get(r, c) and tuple(sgfmill_rows(after)) not in seen:
                    outcomes[f"{GO_COLUMNS[c]}{r + 1}"] = after
        assert {move for move in game["legal"] if ":" not in move} == {*outcomes, "pass"}
        move = random.choice(list(outcomes) or ["pass"])
        board = outcomes.get(move, board)
        seen.add(tuple(sgfmill_rows(board)))
        assert game.play(move)["board"] == sgfmill_rows(board)
        assert game["score"]["black"] - game["score"]["white"] == board.area_score()
        if game["result"]:
            break
    assert sum(game["prisoners"].values()) > 0
