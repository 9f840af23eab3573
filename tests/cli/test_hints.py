"""Messages that lead to the slip."""

from pathlib import Path

import pytest

from tests.book.reading import plain_game
from tests.content import kitgen


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("fonts: brand.ttf", "it belongs under `theme`"),
        ("cover: art/pnod.png", "in the current folder; did you mean 'art/pond.png'"),
    ],
)
def test_a_slip_in_a_game(tmp_path, monkeypatch, line, hint):
    monkeypatch.chdir(plain_game(tmp_path, "Fish.", line, [("pond.png", (9, 9))]).folder)
    result = kitgen("check")
    assert result.exit_code == 1 and result.stderr.startswith("game.yaml:6") and hint in result.stderr


@pytest.mark.parametrize(
    ("keys", "place", "hint"),
    [
        ("when: powr > 0", "deck.csv:1", "did you mean 'power'"),
        ("colour: bleu", "layout.yaml:4", "did you mean 'blue'"),
    ],
)
def test_a_slip_in_a_layout_is_told_once(tmp_path, monkeypatch, keys, place, hint):
    monkeypatch.chdir(tmp_path)
    Path("deck.csv").write_text("power\n1\n2")
    Path("layout.yaml").write_text(f"format: 1\nfront:\n  regions:\n    power: {{box: [5, 5, 9, 9], {keys}}}")
    (message,) = kitgen("cards", "deck.csv", "--layout", "layout.yaml", "-o", "out.pdf").stderr.splitlines()
    assert message.startswith(place) and hint in message
