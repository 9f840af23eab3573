"""Content as users wrote it for each released format. The samples are never edited."""

from pathlib import Path

import pytest

from kitgen.check.engines import engine_for
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from kitgen.source.formats import FORMAT
from tests.content import kitgen
from tests.sheets.proof import text_of

GAMES = Path(__file__).with_name("format-1-games")


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_content_of_a_released_format_still_opens_whole(version):
    result = kitgen("check", "--content", Path(__file__).with_name(f"format-{version}"))
    assert result.exit_code == 0, result.stderr
    assert result.stdout.startswith("3 games: 4 checked figures")
    assert result.stdout.count("2 figures not rule-checked") == 2


def test_content_with_its_own_board_theme_deck_and_engine_still_builds(tmp_path):
    folder = Path(__file__).with_name("format-1-examples")
    result = kitgen("build", "--content", folder, "--out", tmp_path, "--run-code", "--only", "rulebook,components")
    assert result.exit_code == 0, result.stderr
    assert result.stdout.startswith("3 games: 6 checked figures")
    assert {path.parent.name for path in tmp_path.rglob("components.pdf")} == {"hex", "low-tide", "regatta"}


def test_released_games_whose_rules_have_changed_still_build(tmp_path):
    result = kitgen("build", "--content", GAMES, "--out", tmp_path, "--only", "rules-sheet")
    assert result.exit_code == 0, result.stderr
    assert len(list(tmp_path.rglob("rules-sheet.pdf"))) == 6


@pytest.mark.parametrize(
    ("slug", "setting", "released", "bundled"),
    [
        ("launchers", "repetition", False, True),
        ("fugitive", "trades", 1, 0),
        ("card-dungeon", "passes", False, True),
        ("life-draw", "forfeit", False, True),
        ("runner-detective", "side_exits", False, True),
    ],
)
def test_a_released_game_keeps_the_rules_that_its_book_tells(slug, setting, released, bundled):
    games = (engine_for(read_collection(folder), slug).game() for folder in (GAMES, CONTENT))
    assert [getattr(game.settings, setting) for game in games] == [released, bundled]


def test_a_released_layout_still_prints_every_card(tmp_path):
    folder, out = Path(__file__).with_name("format-1-layout"), tmp_path / "deck.pdf"
    result = kitgen("cards", folder / "cards.csv", "--layout", folder / "layout.yaml", "-o", out)
    assert result.exit_code == 0, result.stderr
    words = "".join(text_of(out.read_bytes()))
    assert (words.count(" pt"), words.count("Wash away"), words.count("Gull")) == (45, 11, 4)
