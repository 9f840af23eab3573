import pytest
import yaml

from kitgen.explore.figure_file import Subject
from kitgen.explore.puzzles import find_puzzle
from kitgen.problems import Fault
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from tests.content import kitgen

GRID_GAMES = ["new-go", "neo-go", "pull-go", "stone-lines", "cross-pincer", "launchers", "dice-shogi"]
PUZZLE = """
  - id: riddle
    edition: original
    position: {board: [OO.XX, XXXOO, ..XO., .XXO., .XOOX]}
    puzzle: {goal: win, moves: 2, answer: {en: Neat., ja: 妙手です。}}
    moves: [E2, C5, E3]
    caption: Win in ${puzzle.moves}.
"""


@pytest.mark.parametrize("name", GRID_GAMES)
def test_each_grid_game_gives_a_puzzle(name):
    """The command proves what it prints as the check does, so a false puzzle would fail it."""
    result = kitgen("example", name, "--puzzle", *(() if name == "dice-shogi" else ("--set", "size=5")))
    (figure,) = yaml.safe_load(result.stdout)["figures"]
    assert figure["puzzle"]["moves"] == 2 and len(figure["moves"]) >= 3
    assert f"{figure['puzzle']['goal']} in 2 moves" in figure["caption"]["en"]


def test_a_small_board_is_kept():
    (figure,) = yaml.safe_load(kitgen("example", "dice-shogi", "--puzzle").stdout)["figures"]
    assert len(figure["position"]["board"].splitlines()) == 6


def test_a_game_with_endless_turns_gives_a_puzzle_of_one_move():
    result = kitgen("example", "stone-lines", "--edition", "original", "--puzzle", "--seed", "2")
    assert yaml.safe_load(result.stdout)["figures"][0]["puzzle"]["moves"] == 1


def test_a_search_in_vain_says_so():
    engine = Subject(read_collection(CONTENT), "cross-pincer").engine
    with pytest.raises(Fault, match="no puzzle to capture in 2"):
        find_puzzle(engine, engine.game(), {}, "capture", 2, 0, 2000)


@pytest.fixture
def puzzled(game):
    game.write("figures.yaml", game.read("figures.yaml") + PUZZLE)
    for file in ("rules.en.md", "rules.ja.md"):
        game.write(file, game.read(file).replace("::answers", ""))
        game.edit(file, "::terms", "::figure riddle\n\n::answers\n\n::terms")
    return game


def test_the_start_is_printed_in_place_and_the_solution_at_the_back(puzzled):
    assert puzzled.build("--only", "figures", "--lang", "en").exit_code == 0
    question, answer = (puzzled.built()[f"en/new-go/figures/riddle{end}.svg"].decode() for end in ("", "_answer"))
    assert "Win in 2." in question and "Moves:" not in question
    assert "Black plays E2. White plays C5. Black plays E3." in answer and "Black wins. Neat." in answer


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[E2, C5, E3]", "[A1]", "'A1' does not win in 2 moves: the defence 'E2' stops it; 'E2' works"),
        ("[E2, C5, E3]", "[E2, C5, A1]", "'A1' does not win in 1 move: the defence 'E3' stops it"),
        ("[E2, C5, E3]", "[E2, C5]", "must be the whole solution"),
        ("win, moves: 2", "win, moves: 3", "quicker solution: 'E2' will win in 2 moves"),
        ("win, moves: 2", "win, moves: 1", "does not win in 1 move"),
        ("win, moves: 2", "win, moves: 9", "at most 5"),
        ("[E2, C5, E3]", "[E2, C5, E3]\n    refused: {move: A1, rule: last-move}", "cannot have `refused`"),
    ],
)
def test_a_false_puzzle_is_reported(puzzled, old, new, message):
    puzzled.edit("figures.yaml", old, new)
    (problem,) = puzzled.problems()
    assert message in problem["message"] and problem["file"].endswith("figures.yaml")


def test_a_second_solution_is_reported(puzzled):
    puzzled.edit("figures.yaml", "OO.XX, XXXOO, ..XO., .XXO., .XOOX", ".XXXX, XXXXX, XXXXX, XXXXX, XXXX.")
    puzzled.edit("figures.yaml", "win, moves: 2", "win, moves: 1")
    line = puzzled.edit("figures.yaml", "[E2, C5, E3]", "[A5]")
    (problem,) = puzzled.problems()
    assert (problem["line"], problem["message"]) == (line, "'A5' is not the only solution: 'E1' works too")


def test_the_answers_are_printed_once(puzzled):
    puzzled.edit("rules.en.md", "::answers", "::answers\n\n::answers")
    assert "already printed" in puzzled.problems()[0]["message"]
    puzzled.edit("rules.en.md", "::answers\n\n::answers", "")
    assert "add the line `::answers`" in puzzled.problems()[0]["message"]
