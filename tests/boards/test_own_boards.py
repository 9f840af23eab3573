"""A designer's own board, pictures and parts, written as the manual says."""

import re
from pathlib import Path

import pdfplumber
import pytest

from kitgen import plugin
from tests.content import kitgen
from tests.sheets.proof import pictures

DOCS = Path(__file__).parents[2] / "docs"
RULES = "### Play {#play}\n\nx\n\n::figure a\n\n::parts\n"
MAP = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><rect width="3" height="2" fill="#9cc9e8"/></svg>'
PALE = MAP.replace("#9cc9e8", "#f4f9fd")
RACE = """board:
  kind: picture
  picture: map
  size: [150, 100]
  units: 600
  spaces:
    start: [80, 200]
    old-mill: [300, 100]
    goal: {at: [500, 300], size: 120}
  edges: [start-old-mill-goal]
pieces:
  red: {shape: pawn, seat: red, count: 1}
  blue: {shape: pawn, seat: blue, count: 1, back: fast}
  fast: {shape: stone, seat: blue, face: king}
parts:
  - {kind: board, name: Board}
  - {kind: pieces, name: Pieces}
"""
FIGURE = """figures:
  - id: a
    caption: x
    position: {pieces: {START: red+blue>NE}}
    moves: [red start-old-mill, start+old-mill]
    labels: {a: Goal}
    expect: {pieces: {old-mill: red+blue>NE}}
"""
ENGINE = """
from kitgen.engine.game import Game, Record, Refused, Result, Turn
from kitgen.engine.view import Mark, OnBoard, Piece

class Settings(Record, frozen=True):
    size: int = 3

class Position(Record, frozen=True):
    board: str | list[str]

class Three(Game):
    "Whoever places a stone beside two others wins."
    settings_type, position_type, seats, rules = Settings, Position, ("black", "white"), ("play",)
    move_forms = {"put": "{place}"}
    def start(self): return frozenset(), False
    def turn(self, state): return Turn(len(state[0]) % 2)
    def moves(self, state): return [place for place in self.board.names if place not in state[0]]
    def apply(self, state, move):
        _, place = self.read_move(move, "play")
        if place in state[0]:
            raise Refused("play", "it is taken")
        won = len(state[0].intersection(self.board.neighbours[place])) > 1 or len(self.moves(state)) == 1
        return (state[0] | {place}, won), ("play",)
    def result(self, state): return Result((1 - len(state[0]) % 2,), "play") if state[1] else None
    def load(self, position): return frozenset(self.board.read(position.board)), False
    def position(self, state): return Position(self.board.write(dict.fromkeys(state[0], "X")))
    def view(self, state, seat): return (OnBoard(self.board, dict.fromkeys(sorted(state[0]), Piece("stone", 0))),)
    def census(self, state): return 0

GAME = Three
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(game, figures, **others):
    files = {"game.yaml": f"format: 1\ntitle: T\ngoal: G\n{game}", "figures.yaml": f"format: 1\n{figures}"}
    for name, text in {"rules.en.md": RULES, "art/map.svg": MAP, **files, **others}.items():
        Path("content/mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("content/mine", name).write_text(text, "utf-8")


def test_a_painted_race_game_needs_no_engine():
    write(RACE, FIGURE)
    result = kitgen("build", "--only", "figures", "--only", "components")
    assert result.exit_code == 0, result.output
    described = next(Path("build").rglob("a.svg")).read_text("utf-8")
    assert "Red moves from start to old-mill" in described
    assert "Blue, facing up and to the right: old-mill" in described
    with pdfplumber.open("build/en/mine/components.pdf") as pdf:
        boxes = [box for page in pdf.pages for box in (*page.rects, *page.curves)]
    assert (150, 100) in {
        tuple(sorted((round(box[side] * 25.4 / 72) for side in ("width", "height")), reverse=True)) for box in boxes
    }


def test_a_picture_is_named_with_or_without_its_folder_and_ending():
    def built(name):
        game = RACE.replace("picture: map", f"picture: {name}").replace("face: king", f"art: {name}")
        write(f"emblem: {name}\ntheme: {{background: {name}}}\n{game}", FIGURE, **{"art/map.svg": PALE})
        result = kitgen("build", "--only", "rulebook")
        assert result.exit_code == 0, result.output
        return Path("build/en/mine/rulebook.pdf").read_bytes()

    assert pictures(built("map"), 1) == pictures(built("map.svg"), 1) == pictures(built("art/map.svg"), 1)


def test_pieces_can_quote_a_setting():
    write(
        "settings: {team: 2}\n" + RACE.replace("red, count: 1", 'red, count: "${team}"'),
        FIGURE.replace("red+", "red+red+", 1),
    )
    assert "are shown" not in kitgen("check").output
    assert "2 of 'red' are shown, but the game has 1" in kitgen("check", "--set", "team=1").output


def test_a_game_with_an_engine_lists_pieces_only_to_print_them():
    listed = "engine: go\npieces: {marker: {shape: pawn, count: 1}}\n"
    write(listed, "")
    assert "no part of kind `pieces` prints these" in kitgen("check").output
    write(listed + "parts: [{kind: pieces, name: Marker}]\n", "")
    assert "game.yaml" not in kitgen("check").output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("kind: picture", "kind: pictrue", "did you mean 'picture'"),
        ("[300, 100]", "[300, 900]", "'old-mill' lies outside"),
        ("[start-old-mill-goal]", "[start-gaol]", "did you mean 'goal'"),
        ("units: 600", "shape: loop", "unknown key 'shape'"),
        ("face: king", "face: emperor", "no symbol or art file called 'emperor'"),
        ("START: red", "nowhere: red", "no place 'nowhere'"),
        ("red+blue>NE}}\n    moves", "red+red}}\n    moves", "2 of 'red'"),
        ("[red start-old-mill,", "[red goal-start,", "no 'red' stands at goal"),
        ("labels: {a: Goal}", "labels: {a: moon}", "'moon'"),
        ("labels: {a: Goal}", "groups: [[goal, moon]]", "'moon'"),
        ("labels: {a: Goal}", "crop: start-moon", "no place 'moon'"),
    ],
)
def test_a_fault_is_reported_at_its_line(old, new, message):
    write(RACE.replace(old, new), FIGURE.replace(old, new))
    file, text, above = ("game", RACE, 4) if old in RACE else ("figures", FIGURE, 2)
    result = kitgen("check")
    assert result.exit_code == 1
    assert re.search(rf"{file}.yaml:{text[: text.index(old)].count(chr(10)) + above}: .*{message}", result.stderr)


def test_a_picture_is_not_stretched():
    write(RACE.replace("[150, 100]", "[150, 150]"), FIGURE)
    assert "at that width is [150, 100.0]" in kitgen("check").stderr


@pytest.mark.parametrize(
    "board",
    [
        'kind: hexes, shape: hexagon, size: "${size}"',
        "kind: hexes, size: [6, 7], top: flat, shape: rectangle, names: wargame",
        "kind: squares, size: 6, names: draughts",
        "kind: track, size: 9, columns: 3",
    ],
)
def test_examples_and_puzzles_are_found_on_any_board(board):
    game = f"engine: engine.py\nboard: {{{board}}}\nparts: [{{kind: board, name: B}}]"
    write(game, "figures: []", **{"engine.py": ENGINE})
    for options, wanted in (("--rule play", "moves:"), ("--puzzle", "puzzle:")):
        found = kitgen("example", "mine", "--run-code", *options.split())
        assert found.exit_code == 0 and wanted in found.stdout, found.output
        Path("found.yaml").write_text(found.stdout, "utf-8")
        drawn = kitgen("diagram", "found.yaml", "-o", "found.svg", "--run-code")
        assert drawn.exit_code == 0, drawn.output


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ('[Mark("ring", ("b2",))]', ""),
        ('[Mark("ring", ("z9",))]', "a ring is marked on 'z9'"),
        ('[Mark("arrow", ("a1", "heap"))]', "an arrow is marked on 'heap'"),
    ],
)
def test_a_mark_on_no_place_is_an_error(marks, message):
    engine = ENGINE.replace("    def census", f"    def marks(self, *_): return {marks}\n    def census")
    figure = "figures:\n- {id: a, caption: x, moves: [A1], shows: [play], expect: {turn: white}, overlay: [legal]}"
    write(
        "engine: engine.py\nboard: {kind: hexes, size: 3}\nparts: [{kind: board, name: B}]",
        figure,
        **{"engine.py": engine},
    )
    result = kitgen("check", "--run-code")
    assert result.exit_code == bool(message), result.output
    assert not message or re.search(f"figures.yaml:3: .*{message}", result.stderr)


def test_the_referee_labels_a_board_with_its_own_names():
    write("engine: engine.py\nboard: {kind: hexes, size: [9, 2]}", "figures: []", **{"engine.py": ENGINE})
    result = kitgen("referee", "mine", "I1", "--run-code")
    assert " 1 . . . . . . . . X\n 2 . . . . . . . . .\n   a b c d e f g h i\n" in result.stdout


def write_dial(old="", new=""):
    text = (DOCS / "plugins.md").read_text("utf-8")
    files = dict(re.findall(r"```python\n# (\S+)\n(.*?)```", text, re.DOTALL))
    files["engine.py"] = "from .dial import Dial\n" + ENGINE.replace("0))),)", "0))), Dial(12, len(state[0])))")
    game = "engine: engine.py\nboard: {kind: hexes, size: 3}\nparts: [{kind: dial, name: D}]\n"
    game += 'words: {dial-at: "Dial at {0}"}'
    figure = "figures: [{id: a, caption: x, moves: [a1], shows: [play], expect: {turn: white}, labels: {z: 7}}]"
    write(game, figure, **{name: code.replace(old, new) if old else code for name, code in files.items()})


def test_the_manuals_zone_and_part_build():
    write_dial()
    result = kitgen("build", "--run-code", "--only", "figures", "--only", "components")
    assert result.exit_code == 0, result.output
    assert "Dial at 1" in next(Path("build").rglob("a.svg")).read_text("utf-8")
    with pdfplumber.open("build/en/mine/components.pdf") as pdf:
        assert any("11" in page.extract_text() for page in pdf.pages)
    assert not list(Path("content").rglob("__pycache__"))
    write_dial("self.hand)]", "self.hand + 5)]")
    assert kitgen("build", "--run-code", "--only", "figures").exit_code == 0
    assert "Dial at 6" in next(Path("build").rglob("a.svg")).read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("frame.width", "frame.wide", r"mine/dial.py:\d+: engine: AttributeError"),
        ("self.radius, shop", "None, shop", r"mine/dial.py:\d+: engine: TypeError"),
        ("from .dial", "from dial", r"engine.py:1: .*`from .dial import"),
        ("SPEC = ", "PART = ", r"parts/dial.py: part: the file must set SPEC"),
        ("def describe", "def tell", "must define `describe`"),
    ],
)
def test_a_fault_in_a_plug_in_is_reported_in_its_file(old, new, message):
    write_dial(old, new)
    result = kitgen("check", "--run-code")
    assert result.exit_code == 1 and re.search(message, result.stderr), result.stderr


def test_a_part_of_ones_own_needs_permission_even_with_no_engine():
    write("parts: [{kind: trap, name: T}]", "figures: []", **{"parts/trap.py": "open('ran', 'w')", "rules.en.md": "x"})
    assert "--run-code" in kitgen("check").stderr
    assert not Path("ran").exists()


@pytest.mark.parametrize("kind", ["tower", "screens", "ridge-field", "lane", "pusher", "diamond-board"])
def test_a_bundled_games_part_serves_any_game(kind):
    write(f"parts: [{{kind: {kind}, name: P}}]", "figures: []", **{"rules.en.md": "x\n\n::parts"})
    assert kitgen("check").exit_code == 0


def test_the_manual_lists_the_whole_interface():
    firsts = re.findall(r"^\| (.*?) \|", (DOCS / "plugins.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(firsts))) == sorted(plugin.__all__)
