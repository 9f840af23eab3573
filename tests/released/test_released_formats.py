"""Content as users wrote it for each released format. The samples are never edited."""

from pathlib import Path

import pytest

from kitgen.source.formats import FORMAT
from tests.content import kitgen
from tests.sheets.proof import text_of


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_content_of_a_released_format_still_opens_whole(version):
    result = kitgen("check", "--content", Path(__file__).with_name(f"format-{version}"))
    assert result.exit_code == 0, result.stderr
    assert result.stdout.startswith("3 games: 4 checked figures")
    assert result.stdout.count("2 figures not rule-checked") == 2


def test_a_released_layout_still_prints_every_card(tmp_path):
    folder, out = Path(__file__).with_name("format-1-layout"), tmp_path / "deck.pdf"
    result = kitgen("cards", folder / "cards.csv", "--layout", folder / "layout.yaml", "-o", out)
    assert result.exit_code == 0, result.stderr
    words = "".join(text_of(out.read_bytes()))
    assert (words.count(" pt"), words.count("Wash away"), words.count("Gull")) == (45, 11, 4)
