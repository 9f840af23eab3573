from random import Random

import pytest
from sgfmill import boards, common

from tests.play import Table


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_with_sgfmill(seed):
    table, board, ko, random = Table("go", size=5), boards.Board(5), None, Random(seed)
    while table["turn"]:
        colour, legal = table["turn"][0], ["pass"]
        for point in board.board_points:
            if board.get(*point) is None and point != ko:
                trial = board.copy()
                trial.play(*point, colour)
                legal += [common.format_vertex(point)] * (trial.get(*point) is not None)
        assert sorted(table["legal"]) == sorted(legal)
        move = random.choice(legal)
        table.play(move)
        ko = None if move == "pass" else board.play(*common.move_from_vertex(move, 5), colour)
    assert table["score"]["black"] - table["score"]["white"] + 7.5 == board.area_score()


def test_a_ko_cannot_be_retaken_at_once():
    table = Table("go", position={"board": ".XO.. XO.O. .XO.. ..... .....".split()}).play("C4")
    assert table.refusal("B4") == "ko"
    assert table.play("E1", "A1", "B4").rules == ("place", "capture")
