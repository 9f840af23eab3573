from itertools import repeat

import pytest

from kitgen.engine.game import Impossible
from kitgen.engine.setup import set_up
from kitgen.games import engine_named
from kitgen.games.common.seats import by_name, in_turn_order, lead_of

GAME = set_up(engine_named("life-draw"), settings={"players": 3})


def test_a_seat_that_a_position_leaves_out_takes_its_own_default():
    assert in_turn_order(GAME, {"C": 9, "a": 7}, (1, 2, 3)) == (7, 2, 9)
    assert by_name(GAME.seats, in_turn_order(GAME, {"b": 5}, repeat(0))) == {"a": 0, "b": 5, "c": 0}


def test_a_name_that_is_no_seat_is_impossible():
    with pytest.raises(Impossible, match="'d' is no player here"):
        in_turn_order(GAME, {"d": 1}, repeat(0))


def test_a_lead_is_over_the_best_of_the_others():
    assert [lead_of([4, 9, 6], seat) for seat in range(3)] == [-5, 3, -3]
