"""A designer's own game: from a starter, with no engine, and with an engine of their own."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from kitgen.build.schema import schema_files
from kitgen.resources import CONTENT
from tests.content import kitgen

ENGINE = re.search(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/engines.md").read_text("utf-8"), re.DOTALL
)[1]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_game(**files):
    for name, text in files.items():
        path = Path(
            "content/mine",
            {"game": "game.yaml", "figures": "figures.yaml", "rules": "rules.en.md", "engine": "engine.py"}[name],
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(("format: 1\n" if path.suffix == ".yaml" else "") + text, encoding="utf-8")


@pytest.mark.parametrize(
    ("kind", "languages"), [("board", "en"), ("card", "en,ja"), ("card", "ja"), ("dice", "en,ja"), ("board", "ja")]
)
def test_a_starter_builds_at_once(kind, languages):
    assert kitgen("new", "my-game", "--kind", kind, "--lang", languages).exit_code == 0
    result = kitgen("build")
    assert ("not rule-checked" in result.stdout) == (kind != "board")
    for language in languages.split(","):
        assert all(Path("build", language, "my-game", name).exists() for name in ("rulebook.pdf", "components.pdf"))
    assert Path("build/site/index.html").exists()


def test_new_never_overwrites():
    write_game(rules="mine")
    assert kitgen("new", "mine").exit_code == 1
    assert kitgen("new", "../elsewhere").exit_code == 2
    assert [path.name for path in Path().rglob("*.*")] == ["rules.en.md"]


def test_the_schemas_accept_all_bundled_content_and_refuse_a_misspelling():
    schemas = {
        name.split(".")[0]: jsonschema.Draft202012Validator(json.loads(text)) for name, text in schema_files().items()
    }
    files = [path for path in CONTENT.rglob("*.yaml") if path.stem in schemas]
    assert len(files) > len(list(CONTENT.glob("*/game.yaml")))
    for path in files:
        schemas[path.stem].validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    game = {"format": 1, "title": "x", "goal": "y"}
    assert schemas["game"].is_valid(game | {"parts": [{"kind": "board", "name": "b", "size": 9}]})
    assert not schemas["game"].is_valid(game | {"parts": [{"kind": "board", "name": "b", "sise": 9}]})


SKETCH = """figures:
  - id: a
    caption: x
    position: {board: [X . O, . . ., X . .], style: squares}
    moves: [A3-C3, black B2, -A1]
    shows: [jump]
    expect: {on_board: {black: 2}}
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("", "", None),
        ("X . O,", "X X X,", "figures.yaml:5: impossible: 4 of 'black' are shown, but the game has 3"),
        ("X . O,", "X . Q,", "'Q' is not among the game's `pieces`"),
        ("-A1", "black B1", "figures.yaml:6: illegal-move: move 3"),
        ("A3-C3", "B3-C3", "nothing stands at B3"),
        ("[jump]", "[jumps]", "figures.yaml:7: reference: the rulebook has no rule 'jumps'; did you mean 'jump'?"),
        ("style: squares", "rows: [{pieces: [AS, AS]}]", "2 of 'as' are shown"),
        ("style: squares", "lines: [A1-A3-C3, A1-B2-C3]", None),
        ("style: squares", "lines: [A1-B2-C3]", "a piece stands at A3"),
        ("{black: 2}", "{black: 3}", "expectation"),
    ],
)
def test_with_no_engine_pieces_counts_and_references_are_checked(old, new, message):
    write_game(
        game="title: T\ngoal: G\npieces: {black: {count: 3}}",
        rules="### Jump {#jump}\n\nx\n\n::figure a",
        figures=SKETCH.replace(old, new),
    )
    result = kitgen("check")
    assert result.exit_code == bool(message)
    assert message in result.stderr if message else "1 figure not rule-checked" in result.stdout


@pytest.fixture
def own_engine():
    write_game(
        game="title: T\ngoal: G\nengine: engine.py",
        rules="### Take {#take}\n\nx\n\n### Last {#last}\n\ny\n\n::figure a",
        figures="figures: [{id: a, caption: x, position: {heap: 2}, moves: ['2'], shows: [take, last], "
        "expect: {heap: 0}}]",
        engine=ENGINE + "\nopen('ran', 'w').close()\n",
    )


@pytest.mark.parametrize(
    "command", ["build", "check", "list", "referee mine", "example mine --rule last", "playtest mine --games 4"]
)
def test_a_folders_code_runs_only_with_the_flag(own_engine, command):
    write_game(engine=f"{ENGINE}\nopen('ran', 'w').close()  # {command}\n")
    result = kitgen(*command.split())
    assert "--run-code" in result.stderr
    assert (result.exit_code, Path("ran").exists()) == (command != "list", False)
    assert kitgen(*command.split(), "--run-code").exit_code == 0
    assert Path("ran").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("state.heap + state.taken", "state.heap", "conformance: in the edition 'original', '"),
        ("return Turn(state.turn)", "return Turn(state.trun)", "AttributeError"),
        ("def start(self):", "def start(self)", "SyntaxError"),
        ('"{count}"', '"{cuont}"', "a move has no slot 'cuont'; did you mean 'count'?"),
        ("def census", "def count", "must define census"),
        ("GAME = LastStone", "", "must set GAME"),
    ],
)
def test_a_faulty_engine_is_reported_in_its_file(own_engine, old, new, message):
    write_game(engine=ENGINE.replace(old, new))
    result = kitgen("check", "--run-code")
    line = f":{ENGINE[: ENGINE.index(old)].count(chr(10)) + 1}: " if "Error" in message else ""
    assert result.exit_code == 1
    assert f"engine.py{line}" in result.stderr
    assert message in result.stderr


def test_schema_writes_a_file_for_each_format():
    assert kitgen("schema", "here").exit_code == 0
    assert {path.name: path.read_bytes() for path in Path("here").iterdir()} == schema_files()
