"""The games in docs/examples."""

from pathlib import Path

import pypdfium2
import pytest

from tests.content import kitgen

DOCS = Path(__file__).parents[2] / "docs"


def text_of(path):
    return " ".join(
        word for page in pypdfium2.PdfDocument(path) for word in page.get_textpage().get_text_range().split()
    )


def test_the_example_kits_build_in_both_languages(tmp_path):
    result = kitgen("build", "--content", DOCS / "examples", "--run-code", "--out", tmp_path)
    assert result.exit_code == 0, result.stderr
    assert "34 checked figures for 23 engine rules" in result.stdout
    assert "ミルを作る" in text_of(tmp_path / "ja/nine-mens-morris/rulebook.pdf")
    english, japanese = (text_of(tmp_path / language / "low-tide/components.pdf") for language in ("en", "ja"))
    assert [english.count(kind) for kind in ("FIND", "PERIL", "TOOL")] == [45, 15, 12]
    assert (japanese.count("FIND"), japanese.count("ホタテ貝"), japanese.count("2〜4人")) == (0, 9, 1)


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("example --rule safe", "rule: safe"),
        ("playtest --games 2", "mill"),
        ("referee a1 b2 d1 d2 g1", "take B2, take D2"),
    ],
)
def test_the_example_engine_gets_every_command(command, output):
    name, *arguments = command.split()
    result = kitgen(name, "nine-mens-morris", *arguments, "--content", DOCS / "examples", "--run-code")
    assert (result.exit_code, output in result.stdout) == (0, True)
