"""The editors' words inside a rule."""

import pdfplumber
import pytest

from tests.book.reading import page_texts, rulebook


def test_they_are_bracketed_in_grey_and_explained_once(game):
    game.edit("rules.en.md", "Black moves first", "Black {+**always**, by [](#capture),+} moves first")
    text = " ".join(page_texts(rulebook(game, "en", "--ink", "grey")))
    assert "Black ‹always, by rule 3.1,› moves first" in text
    assert text.count("were added by the editors") == 1


def test_they_have_a_colour_of_their_own(game):
    game.edit("rules.en.md", "New Go is", "Авт {+Ред+} is")
    with pdfplumber.open(rulebook(game)) as pdf:
        colours = {char["text"]: char["non_stroking_color"] for char in pdf.pages[0].chars}
    assert colours["А"] != colours["Р"] == colours["‹"]


def test_the_site_marks_them_too(game):
    game.edit("rules.en.md", "Black moves first", "Black {+*always*+} moves first")
    assert game.build("--only", "site", "--lang", "en").exit_code == 0
    page = (game.out / "site/en/new-go/index.html").read_text(encoding="utf-8")
    assert '<ins class="editors"><strong>‹</strong><em>always</em><strong>›</strong></ins>' in page
    assert page.count("were added by the editors") == 1


@pytest.mark.parametrize("typed", ["{+1} or {2+}", "{+}"])
def test_signs_in_braces_print_as_typed(game, typed):
    game.edit("rules.en.md", "Black moves first", typed)
    assert typed in " ".join(page_texts(rulebook(game)))


def test_a_mark_left_open_is_an_error(game):
    line = game.edit("rules.en.md", "Black moves first", "{+Black always moves first")
    assert [(problem["line"], problem["code"]) for problem in game.problems()] == [(line, "markdown")]
