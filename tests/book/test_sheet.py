"""The rules sheet."""

import re

import pdfplumber
import pytest

from tests.book.reading import page_texts, plain_game
from tests.content import kitgen


def sheet(game, *arguments):
    result = game.build("--only", "rules-sheet", "--lang", "en", *arguments)
    assert result.exit_code == 0, result.output
    return game.out / "en" / game.slug / "rules-sheet.pdf"


def text_of(game, *arguments):
    return " ".join(page_texts(sheet(game, *arguments)))


def test_it_has_the_rules_of_one_edition_and_no_tactics(game):
    usual, original = text_of(game), text_of(game, "--edition", "Original")
    assert "Enclosure edition" in usual and "3.2 Self-capture" in usual and "Last move wins" not in usual
    assert "7.2 Last move wins" in original and "Self-capture" not in original
    assert "Enclosure" in original.split("2.1 Your turn")[1].split("2.2 Zones")[0]  # its figure
    assert "Tactics" not in usual and "Editors’ note" not in usual
    assert "section 7 in the rulebook" in usual.replace("\u00a0", " ")


def test_an_edition_may_have_a_goal_of_its_own(game):
    original, capture = text_of(game, "--edition", "original"), text_of(game, "--edition", "capture")
    assert "Keep the enemy" in original and "Fence off" not in original
    assert "Fence off" in capture


def test_it_explains_a_gap_in_the_numbers_and_only_then(game):
    assert "numbered as in the rulebook" in text_of(game, "--edition", "Original")
    assert "numbered as in the rulebook" not in text_of(game)


def test_the_components_stand_out_from_their_notes(game):
    with pdfplumber.open(sheet(game)) as pdf:
        bold = "".join(char["text"] for char in pdf.pages[0].chars if "Bold" in char["fontname"])
    assert "Blackandwhitestones" in "".join(bold.split()) and "crossings" not in bold


def test_its_body_type_is_nine_points(game):
    with pdfplumber.open(sheet(game)) as pdf:
        sizes = [round(char["size"], 1) for char in pdf.chars if "Serif" in char["fontname"]]
    assert min(sizes) == 9


def test_an_author_marks_what_to_keep_and_leave_out(tmp_path):
    rules = (
        "## A\n\none\n\n> [!tip sheet] two\n\n> [!tip] no\n\n> [!note no-sheet] no\n\n### B {no-sheet}\n\nno\n\n"
        "## C {no-sheet}\n\nno\n\n## D {#tactics sheet}\n\nthree\n\n## E {#example}\n\nno\n\n### F {sheet}\n\nfour"
    )
    assert re.findall(r"\b(?:one|two|three|four|no)\b", text_of(plain_game(tmp_path, rules))) == [
        *("one", "two", "three", "four")
    ]


@pytest.mark.parametrize(("figure", "wanted"), [("zone", False), ("puzzle", True)])
def test_a_figure_can_be_kept_or_left_out(game, figure, wanted):
    figures = game.read("figures.yaml")
    name = [name for name in re.findall(r"- id: (\S+)", figures) if name.startswith(figure)][-wanted]
    before = sheet(game).read_bytes()
    game.edit("figures.yaml", f"- id: {name}\n", f"- id: {name}\n    sheet: {str(wanted).lower()}\n")
    assert sheet(game).read_bytes() != before
    assert ("Black to play" in text_of(game)) == wanted


def test_a_game_that_cannot_fit_gets_more_pages_and_is_told(tmp_path):
    game = plain_game(
        tmp_path, "".join(f"Rule{n} is to cast a line and wait until a fish bites.\n\n" for n in range(300))
    )
    result = game.build("--only", "rules-sheet")
    pages = page_texts(game.out / "en/new-go/rules-sheet.pdf")
    assert result.exit_code == 0 and len(pages) > 2 and "Rule299" in pages[-1]
    assert f"rules.en.md: the rules sheet takes {len(pages)} pages of A4" in result.output


def test_the_site_offers_it_first(tmp_path):
    game = plain_game(tmp_path, "Fish.")
    assert game.build("--only", "site").exit_code == 0
    page = (game.out / "site/en/new-go/index.html").read_text(encoding="utf-8")
    assert re.findall(r'href="([\w-]+\.pdf)"', page) == ["rules-sheet-a4.pdf", "rulebook-a4.pdf"]


def test_a_figure_wider_than_a_column_is_shown_if_there_is_room(tmp_path):
    result = kitgen("build", "card-dungeon", "--only", "rules-sheet", "--lang", "en", "--out", tmp_path)
    assert result.exit_code == 0, result.output
    pages = page_texts(tmp_path / "en/card-dungeon/rules-sheet.pdf")
    assert len(pages) == 2 and "Every kind of tile" in pages[0]
