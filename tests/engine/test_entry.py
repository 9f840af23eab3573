from itertools import islice
from random import Random

import pytest

from kitgen.engine.entry import prompt
from kitgen.engine.game import Actor
from kitgen.engine.replay import play, random_game
from kitgen.engine.setup import set_up
from kitgen.engine.view import Mark
from kitgen.games import engine_named, engine_names
from tests.play import Table


def enterable(game, state, entered=()):
    """Every move to which some run of taps leads. No tap may lead nowhere."""
    asked = prompt(game, state, entered)
    assert asked.moves or asked.options
    later = (enterable(game, state, (*entered, option.text)) for option in asked.options)
    return set(asked.moves).union(*later)


@pytest.mark.parametrize("name", [name for name in engine_names() if engine_named(name).exhaustive])
def test_taps_lead_to_the_legal_moves_and_to_nothing_else(name):
    game, random = set_up(engine_named(name)), Random(0)
    states = [step.before for step in islice(random_game(game, random), 120)]
    states = [state for state in states if game.turn(state).actor is Actor.PLAYER and len(game.moves(state)) < 150]
    for state in random.sample(states, min(3, len(states))):
        reached = {play(game, state, move).after for move in enterable(game, state)}
        assert reached == {play(game, state, move).after for move in game.moves(state)}


def test_a_split_is_entered_in_any_order_without_listing_the_splits(monkeypatch):
    table = Table("spiral-tower", position={"pawns": {"red": [12, 14, 20]}, "dice": [6, 6]})
    monkeypatch.setattr(table.game, "moves", None)
    assert [option.places for option in prompt(table.game, table.state).options] == [("12",), ("14",), ("20",)]
    asked = prompt(table.game, table.state, ["20", "+", "5", "12"])
    assert ([option.text for option in asked.options], asked.moves) == (["+", "-"], [])
    assert asked.marks == [Mark("ring", ("20",)), Mark("ring", ("12",))]
    assert prompt(table.game, table.state, ["20", "+", "5", "12", "-", "7"]).moves == ["20+5 12-7"]
    assert prompt(table.game, table.state, ["13"]) == ([], [], [], [])


def test_a_whole_move_can_also_go_on():
    table = Table("pull-go", size=5).play("A1", "E5")
    assert prompt(table.game, table.state).moves == ["pass"]
    asked = prompt(table.game, table.state, ["A4"])
    assert (asked.moves, [(option.text, option.places) for option in asked.options]) == (["A4"], [("S", ())])


def test_a_card_is_tapped_in_its_row():
    table = Table("fugitive", position={"hands": {"a": ["5H"], "b": ["JOKER"], "c": ["2C"]}})
    assert ("5H", ("a/5H",)) in [(option.text, option.places) for option in prompt(table.game, table.state).options]
    assert prompt(table.game, table.state, ["5H", "c"]).moves == ["offer 5H to c"]


def test_a_sum_is_typed():
    rows = [". . . . .", ". . . . .", ". . . . .", ". . . . .", "4H 6S . . ."]
    table = Table("target-number", position={"board": rows, "laid": "B1"})
    assert [slot.kind for slot in prompt(table.game, table.state, ["B1", "A1"]).blanks] == ["sum"]
    assert prompt(table.game, table.state, ["B1", "A1", "6*4"]).moves == ["claim B1-A1 6*4"]


def test_an_illegal_move_can_be_entered_among_the_attempts():
    table = Table("go", size=5).play("C3")
    assert prompt(table.game, table.state, ["C3"]).moves == []
    assert prompt(table.game, table.state, ["C3"], table.game.attempts(table.state)).moves == ["C3"]
