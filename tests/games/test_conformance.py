import math
from itertools import islice
from random import Random

import msgspec
import pytest

from kitgen.check.conformance import conform
from kitgen.engine.replay import random_game
from kitgen.engine.setup import variants
from kitgen.games import engine_named, engine_names


@pytest.mark.parametrize("name", engine_names())
def test_every_edition_player_count_and_option_conforms(name):
    games = list(variants(engine_named(name)))
    assert games
    for game in games:
        print(game.edition, msgspec.to_builtins(game.settings))
        conform(game, games=2)


@pytest.mark.parametrize("name", engine_names())
def test_every_seat_has_a_merit_for_the_bots_all_through_a_game(name):
    for game in variants(engine_named(name)):
        for step in islice(random_game(game, Random(0)), 0, 300, 10):
            assert all(math.isfinite(game.merit(step.before, seat)) for seat in range(len(game.seats)))
