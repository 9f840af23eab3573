"""A game unlike the bundled ones, whose engine is as careless as a first one may be."""

import pytest
import yaml

from tests.content import kitgen

GAME = """\
format: 1
title: Chase
goal: Corner the fox.
engine: engine.py
board:
  kind: picture
  size: [150, 100]
  spaces: {a1: [20, 50], b1: [50, 20], c1: [100, 20], mill: [75, 50], b2: [50, 80], d1: [130, 50], c2: [100, 80]}
  edges: [a1-b1-c1-d1-c2-b2-a1, b1-mill-b2, mill-d1]
words: {place-mill: the Old Mill}
events:
  noted: "{places} is left empty"
"""
ENGINE = """\
from kitgen.engine.events import Event
from kitgen.engine.game import Game, Record, Refused, Result, Turn
from kitgen.engine.view import OnBoard, Piece


class Position(Record, frozen=True):
    at: list[str]
    turn: str = "red"


class Chase(Game):
    settings_type, position_type = Record, Position
    seats, rules = ("red", "blue"), ("walk", "cornered")
    move_forms = {"walk": "{from:place}-{to:place}"}

    def start(self):
        return ("d1", "a1", "b2", "b1"), 0

    def turn(self, state):
        return Turn(state[1])

    def moves(self, state):
        (fox, first, second, third), turn = state  # crashes if a piece is missing
        starts = (first, second, third) if turn else (fox,)
        return [f"{start}-{end}" for start in starts for end in self.board.neighbours[start] if end not in state[0]]

    def apply(self, state, move):
        _, start, end = self.read_move(move, "walk")
        if move not in self.moves(state):
            raise Refused("walk", "a piece walks to the next space")
        after = tuple(end if place == start else place for place in state[0]), 1 - state[1]
        rules = ("walk", "cornered") if self.result(after) else ("walk",)
        return after, rules, [Event("moved", (start, end)), Event("noted", (start,))]

    def result(self, state):
        return None if self.moves(state) else Result((1 - state[1],), "cornered")

    def load(self, position):
        return tuple(position.at), self.seat_named(position.turn)

    def position(self, state):
        return Position(list(state[0]), self.seats[state[1]])

    def view(self, state, seat):
        return (OnBoard(self.board, {place: Piece("stone", min(n, 1)) for n, place in enumerate(state[0])}),)

    def census(self, state):
        return len(state[0])


GAME = Chase
"""
RULES = "A chase.\n\n## Play\n\n### Walk {#walk}\n\nWalk.\n\n### Cornered {#cornered}\n\nLose.\n"
FIGURES = """\
format: 1
captions: strict
figures:
  - {id: walk, under: walk, moves: [d1-c1], shows: [walk], expect: {turn: blue}, caption: CAPTION}
  - id: cornered
    under: cornered
    position: {at: [a1, b1, mill, d1], turn: blue}
    moves: [mill-b2]
    shows: [cornered]
    expect: {result: {winner: blue}}
    caption: Blue wins.
"""


@pytest.fixture
def chase(tmp_path):
    def run(*arguments, caption="A walk."):
        figures = FIGURES.replace("CAPTION", caption)
        files = {"game.yaml": GAME, "engine.py": ENGINE, "rules.en.md": RULES, "figures.yaml": figures}
        (tmp_path / "chase").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "chase" / name).write_text(text, "utf-8")
        return kitgen(*arguments, "--content", tmp_path, "--run-code")

    return run


def figure_of(result):
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(result.stdout)["figures"][0]


def test_the_search_passes_over_positions_of_its_own_making_that_crash_the_engine(chase):
    figure = figure_of(chase("example", "chase", "--rule", "cornered"))
    assert (figure["shows"], len(figure["position"]["at"])) == (["cornered"], 4)


def test_a_puzzle_is_found_on_a_board_with_no_rows(chase):
    assert figure_of(chase("example", "chase", "--puzzle"))["puzzle"] == {"goal": "win", "moves": 2}


def test_a_route_is_told_with_its_places_as_the_game_calls_them(chase, tmp_path):
    assert chase("build", "--only", "figures", "--out", tmp_path / ".out").exit_code == 0
    assert "Blue moves from the Old Mill to b2." in (tmp_path / ".out/en/chase/figures/cornered.svg").read_text("utf-8")


def test_a_place_keeps_its_small_letter_at_the_head_of_a_sentence(chase):
    figure = figure_of(chase("example", "chase", "--rule", "walk"))
    start = figure["moves"][0].partition("-")[0]
    assert start != "mill"
    assert f". {start} is left empty." in figure["caption"]["en"].replace("${", "").replace(" is moves.0.0}", "")


@pytest.mark.parametrize(
    ("caption", "complaint"),
    [
        ("Red plays d1-c1.", ""),
        ("Red plays d1xc1.", ""),
        ("Red plays c2-c1.", "caption-unchecked"),
        ("Red plays d1xc2.", "is false"),
    ],
)
def test_a_caption_is_held_to_a_whole_route(chase, caption, complaint):
    result = chase("check", caption=caption)
    assert (result.exit_code, complaint in result.stderr) == (bool(complaint), True), result.stderr
