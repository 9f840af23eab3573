from random import Random

import pytest

from kitgen.games.common.bitboard import DIRECTIONS, board_of


@pytest.mark.parametrize("size", [5, 8, 19])
def test_layers_count_the_runs_that_lead_away_from_each_point(size):
    board, random = board_of(size), Random(size)
    stones = sum(point for point in board.name if random.random() < 0.6)
    lengths = {point: sum(board.run(point, way, stones).bit_count() for way in DIRECTIONS) for point in board.name}
    layers = board.run_layers(stones, DIRECTIONS)
    for count in range(-1, max(lengths.values()) + 2):
        assert board.in_at_least(count, layers) == sum(point for point, length in lengths.items() if length >= count)


def test_nothing_steps_round_the_edge():
    board = board_of(5)
    assert board.names(board.beside(board.point["E1"])) == ["D1", "E2"]
    assert board.ray(board.point["A3"], "NW") == ()
    assert [board.name[point] for point in board.ray(board.point["C3"], "SE")] == ["D2", "E1"]
