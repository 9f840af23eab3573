"""Messages that lead to the slip."""

from pathlib import Path

import pytest
import yaml

from kitgen.source.slips import mended_yaml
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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("accent: #0B5C7A\nb: 1", {"accent": "#0B5C7A", "b": 1}),
        ("- fill: #fed # cream\n- b", [{"fill": "#fed"}, "b"]),
        ("parts: #add\n- a", {"parts": ["a"]}),
        ("theme: #bad\n\n  page: a5", {"theme": {"page": "a5"}}),
        ("a: #face up", {"a": None}),
        ("a: |\n  b: #fed", {"a": "b: #fed"}),
    ],
)
def test_a_colour_with_no_quotes_is_not_lost_as_a_comment(typed, meant):
    assert yaml.safe_load(mended_yaml(typed)) == meant


def test_a_service_is_not_passed_over_in_silence(tmp_path):
    result = plain_game(tmp_path, "Fish.").build("--service", "mpc", "--only", "rulebook")
    assert result.exit_code == 2 and "which --only leaves out" in result.stderr


def test_a_picture_of_another_format_is_not_called_damaged(tmp_path):
    (problem,) = plain_game(tmp_path, "![](art/a.gif)", pictures=[("a.gif", (9, 9))]).problems()
    assert "save it as" in problem["message"]
