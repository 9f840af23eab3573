"""No move, position, setting or sum, however garbled, crashes a bundled engine."""

import json
from itertools import islice
from random import Random

import pytest

from kitgen.check.engines import Engine, command_settings, settings_of
from kitgen.engine.entry import prompt
from kitgen.engine.game import Refused
from kitgen.engine.replay import play, random_game, state_line
from kitgen.engine.setup import variants
from kitgen.games import engine_named, engine_names
from kitgen.games.target_number.sums import NoSum, read_sum, typed
from kitgen.source.data import parse_data
from tests.fuzz.mutate import ODD, damaged_data, damaged_text, fuzz


@pytest.fixture(scope="module", params=engine_names())
def played(request):
    """An engine, and some steps of random play in each of its editions."""
    kind = engine_named(request.param)
    games = {game.edition: game for game in variants(kind)}.values()
    return Engine(kind, {}), [(game, step) for game in games for step in islice(random_game(game, Random(1)), 60)]


def use(game, state):
    json.dumps(state_line(game, state, legal=False))
    game.view(state, None)
    for step in islice(random_game(game, Random(0), state), 2):
        game.marks(step.before, step.move, step.after, None)


def test_moves(played):
    _, steps = played

    def make(random):
        index = random.randrange(len(steps))
        return index, damaged_text(steps[random.choice((index, random.randrange(len(steps))))][1].move, random)

    def read(given):
        game, step = steps[given[0]]
        try:
            use(game, play(game, step.before, given[1]).after)
        except Refused as refusal:
            assert refusal.rule in game.rules
            game.refusal_marks(step.before, game.spell(given[1]), None)
        prompt(game, step.before, given[1].split())

    fuzz(150, make, read)


def test_positions(played):
    engine, steps = played

    def make(random):
        game, step = random.choice(steps)
        line = parse_data(json.dumps(state_line(game, step.after, legal=False)), "line").plain()
        return game.edition, settings_of(game), damaged_data(line, random)

    def read(given):
        edition, settings, line = given
        use(*engine.start(edition, settings, parse_data(json.dumps(line, ensure_ascii=False), "line")))

    fuzz(40, make, read)


def test_settings(played):
    engine, _ = played
    keys = engine.kind.settings_type.__struct_fields__ or ("none",)
    values = [*ODD[::4], *map(str, range(-1, 28))]
    fuzz(
        10,
        lambda random: {random.choice(keys): random.choice(values) for _ in range(random.randint(1, 2))},
        lambda given: use(*engine.start(None, engine.typed(command_settings(given)), None)),
    )


def test_sums():
    sums = ("(1+2)*3/4", "13-(2×(3÷4))", "８＋１")
    assert fuzz(2000, lambda r: damaged_text(r.choice(sums), r), lambda text: read_sum(typed(text)), [NoSum])
