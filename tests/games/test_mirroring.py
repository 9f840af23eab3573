"""Copying the opponent through the centre, in the games that the last move wins."""

from random import Random

import pytest

from kitgen.explore.bots import greedy_bot, random_bot
from tests.play import Table


def mirror_wins(game, opponent, seed):
    """Whether Black on an odd board, opening at the centre, or White on an even one, wins by mirroring alone."""
    board, random = game.board, Random(seed)
    opposite = dict(zip(board.point, reversed(board.point), strict=True))
    seat, state, reply = int(not board.centre), game.start(), board.name.get(board.centre)
    while not state.result:
        if state.turn != seat:
            move = opponent(game, lambda state=state: state, random)
            reply = opposite[move]
        elif (move := reply) not in game.moves(state):
            return False
        state = game.apply(state, move)[0]
    return state.result.winners == (seat,)


@pytest.mark.parametrize("size", [5, 6, 8, 9])
def test_mirroring_always_wins_new_go_as_first_written(size):
    game = Table("new-go", "original", size=size, centre_opening=True).game
    assert all(mirror_wins(game, random_bot, seed) for seed in range(20))
    assert all(mirror_wins(game, greedy_bot, seed) for seed in range(3))


def test_the_ban_on_the_centre_stops_black_but_not_white_on_an_even_board():
    assert not mirror_wins(Table("new-go", "original", size=9).game, random_bot, 0)
    assert mirror_wins(Table("new-go", "original", size=8).game, random_bot, 0)


def test_mirroring_wins_most_games_of_neo_go_but_not_all():
    game = Table("neo-go", size=5).game
    assert 30 < sum(mirror_wins(game, random_bot, seed) for seed in range(40)) < 40
