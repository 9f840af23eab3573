"""Change each bundled figure in one place at a time. The check must catch every change that makes it false."""

from random import Random

import pytest

from kitgen.check.engines import engine_of
from kitgen.check.figure import replay_figure
from kitgen.engine.game import Refused
from kitgen.engine.replay import play, state_line
from kitgen.problems import SourceError
from kitgen.resources import CONTENT
from kitgen.source.content import FigureSource, read_collection, read_game
from kitgen.source.data import Data
from kitgen.source.formats import Figure
from kitgen.source.typed import convert

COLLECTION = read_collection(CONTENT)
OTHER_MOVES = 6  # tried in place of each move


def figures_of(slug):
    problems = []
    source = read_game(COLLECTION, slug, problems)
    assert problems == []
    engine = engine_of(source.info, source.data)
    return engine, [replay_figure(figure, engine) for figure in source.figures if not figure.spec.equipment]


def is_caught(replayed, engine, key, value):
    def as_data(item):
        if isinstance(item, dict):
            item = {name: as_data(inner) for name, inner in item.items()}
        elif not isinstance(item, str):
            item = [as_data(inner) for inner in item]
        return Data(item, replayed.source.data.where)

    data = as_data(replayed.source.data.plain() | {key: value})
    try:
        replay_figure(FigureSource(convert(data, Figure), data), engine)
    except SourceError:
        return True
    return False


def outcome(replayed, moves):
    """The final state line of other moves, worked out apart from the check; None if they are illegal."""
    state = replayed.start
    try:
        for move in moves:
            state = play(replayed.game, state, move).after
    except Refused:
        return None
    return state_line(replayed.game, state, legal=False)


def wrong_values(value, key=""):
    """The value with one leaf changed, dropped from a list, or added to one."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from (value | {name: wrong} for wrong in wrong_values(item, name))
    elif isinstance(value, list):
        yield [*value, "Z1"]
        for index, item in enumerate(value):
            yield value[:index] + value[index + 1 :]
            yield from ([*value[:index], wrong, *value[index + 1 :]] for wrong in wrong_values(item, key))
    elif key == "board":
        cells = [index for index, cell in enumerate(value) if not cell.isspace()]
        for index in Random(0).sample(cells, min(4, len(cells))):
            yield value[:index] + ("X" if value[index] == "." else ".") + value[index + 1 :]
    else:
        yield {"true": "false", "false": "true", "black": "white", "white": "black"}.get(value, value + "1")


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_a_changed_move_is_caught_unless_the_outcome_is_the_same(slug):
    engine, figures = figures_of(slug)
    random, missed, tried = Random(0), [], 0
    for replayed in figures:
        moves = [step.move for step in replayed.steps]
        truth = outcome(replayed, moves)
        for index, step in enumerate(replayed.steps):
            others = [move for move in replayed.game.moves(step.before) if move != step.move]
            changes = [[move] for move in random.sample(others, min(OTHER_MOVES, len(others)))]
            for change in [*changes, [], [step.move] * 2, ["nonsense"]]:
                mutant = moves[:index] + change + moves[index + 1 :]
                tried += 1
                if outcome(replayed, mutant) != truth and not is_caught(replayed, engine, "moves", mutant):
                    missed.append(f"{replayed.source.spec.id}: {mutant}")
    assert tried > 20
    assert not missed, "`expect` does not pin these down:\n" + "\n".join(missed)


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_a_changed_expectation_or_claim_is_caught(slug):
    engine, figures = figures_of(slug)
    missed, tried = [], 0
    for replayed in figures:
        spec, game = replayed.source.spec, replayed.game
        assert not is_caught(replayed, engine, "id", spec.id)
        acted = {rule for step in replayed.steps for rule in step.rules} | {spec.refused and spec.refused.rule}
        mutants = [("expect", wrong) for wrong in wrong_values(spec.expect)]
        mutants += [("shows", [*spec.shows, rule]) for rule in game.rules if rule not in acted]
        if spec.refused:
            move, rule = spec.refused.move, spec.refused.rule
            mutants += [("refused", {"move": move, "rule": other}) for other in game.rules if other != rule]
            legal = [] if game.result(replayed.end) else game.moves(replayed.end)[:OTHER_MOVES]
            mutants += [("refused", {"move": other, "rule": rule}) for other in legal]
        tried += len(mutants)
        missed += [
            f"{spec.id}: {key} = {value}" for key, value in mutants if not is_caught(replayed, engine, key, value)
        ]
    assert tried > 20
    assert not missed, "\n".join(missed)
