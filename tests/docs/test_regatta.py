"""Regatta, the example that has a look of its own."""

import shutil
from pathlib import Path

import pdfplumber
import pytest

from kitgen.paint.arrows import arrow_between
from kitgen.paint.context import Spot
from tests.content import kitgen

REGATTA = Path(__file__).parents[2] / "docs/examples/regatta"


def test_it_builds_in_its_own_look_and_in_both_languages(tmp_path):
    result = kitgen("build", "--content", REGATTA, "--out", tmp_path, "--booklet")
    assert (result.exit_code, result.stderr) == (0, "")
    for language, figure, buoy in (("en", "Figure", "Gull"), ("de", "Abbildung", "Möwe")):
        folder = tmp_path / language / "regatta"
        with pdfplumber.open(folder / "rulebook.pdf") as book:
            assert len(book.pages) == 8, "a booklet with no blank page"
            assert round(book.pages[0].width / 72 * 25.4) == 148
            assert figure in book.pages[2].extract_text()
            assert any("Righteous" in letter["fontname"] for letter in book.pages[1].chars)
        with pdfplumber.open(folder / "booklet.pdf") as booklet:
            outside = booklet.pages[0]
            assert all(letter["x1"] < outside.width / 2 for letter in outside.chars), "nothing prints over the cover"
        with pdfplumber.open(folder / "components.pdf") as parts:
            assert buoy in "".join(c["text"] for c in parts.pages[1].chars if "Righteous" in c["fontname"])
    page = (tmp_path / "site/de/regatta/index.html").read_text(encoding="utf-8")
    assert "</svg>,</span>" in page, "no line starts with the comma after a die"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("${Glocke is moves.0} (1)", "${Robbe is moves.0} (1)", "'Robbe is moves.0' is false"),
        ("The fleet is ready.", "The fleet is at Seal.", "does not confirm 'Seal'"),
        ("crop: 6-8-11-14", "crop: 6-14", "the crop 6-14 hides what happens at"),
    ],
)
def test_its_named_spaces_and_routes_are_checked(tmp_path, old, new, message):
    figures = shutil.copytree(REGATTA, tmp_path / "regatta") / "figures.yaml"
    figures.write_text(figures.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    result = kitgen("check", "--content", figures.parent)
    assert result.exit_code == 1
    assert message in result.stderr


def test_an_arrow_hops_over_a_boat():
    ends = [Spot(x, 0, 10, 10, "white", round=True) for x in (0, 26)]
    boat = Spot(13, 0, 10, 10, "busy", round=True)
    assert arrow_between(ends, 0, signed=False, others=[boat._replace(y=9)]) == arrow_between(ends, 0, signed=False)
    assert arrow_between(ends, 0, signed=False, others=[boat]) != arrow_between(ends, 0, signed=False)
