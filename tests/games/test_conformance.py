import msgspec
import pytest

from kitgen.engine.conformance import conform
from kitgen.engine.setup import variants
from kitgen.games import engine_named, engine_names


@pytest.mark.parametrize("name", engine_names())
def test_every_edition_player_count_and_option_conforms(name):
    games = list(variants(engine_named(name)))
    assert games
    for game in games:
        print(game.edition, msgspec.to_builtins(game.settings))
        conform(game, games=2)
