"""No pattern of a move, nor the words for one, crashes a game that has it."""

import json
import shutil

from kitgen.check.move_words import pattern_form
from kitgen.engine.setup import set_up
from kitgen.games import engine_named, engine_names
from kitgen.resources import CONTENT
from tests.content import kitgen
from tests.fuzz.mutate import damaged_data, damaged_text, fuzz

PATTERNS = [
    "{from:place}x{to:place}x...",
    "hide {screens:secret places}",
    "call {colour:red|black} {rest}",
    *(pattern for name in engine_names() for pattern in set_up(engine_named(name)).move_forms.values()),
]
MOVES = ["a1xb2xc3", "hide A1 B2", "call red 3 4", "roll 1 6", "KH, 10S", "", "9" * 500]


def test_patterns():
    def read(pattern):
        form = pattern_form(pattern, r"[a-z]\d+")
        assert isinstance(str(form), str)
        for move in MOVES:
            form.split(move)

    assert fuzz(400, lambda random: damaged_text(random.choice(PATTERNS), random), read)


def test_the_words_for_moves_and_events(tmp_path):
    folder = shutil.copytree(CONTENT / "new-go", tmp_path / "new-go")
    written = (folder / "game.yaml").read_text("utf-8")
    words = {
        "secret_moves": {"@{place}": "{player} <sends|send> a stone to {place}", "pass": {"en": "{player} waits"}},
        "events": {"captured": "{seat} <takes|take> {count} {piece} at {places}"},
    }

    def read(given):
        added = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in given.items())
        (folder / "game.yaml").write_text(written + added, "utf-8")
        return kitgen("diagram", tmp_path / "a.json", "--game", "new-go", "--content", folder, "-o", tmp_path / "a.svg")

    figure = {"position": {"board": [".XX..", "XO...", ".X...", "...O.", "....."]}, "moves": ["C4"]}
    (tmp_path / "a.json").write_text(json.dumps(figure))
    assert (result := read(words)).exit_code == 0, result.stderr
    fuzz(30, lambda random: {key: damaged_data(value, random) for key, value in words.items()}, read)
