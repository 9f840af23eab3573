"""The finished PDF, read back."""

import os
import subprocess
import sys

import pdfplumber
import pypdfium2
import pytest

from kitgen.draw.page import PAPERS
from kitgen.draw.shapes import PT
from tests.book.reading import page_texts, rulebook


@pytest.mark.parametrize("language", ["en", "ja"])
def test_fonts_are_embedded_with_a_real_bold(game, language):
    path = rulebook(game, language)
    with pdfplumber.open(path) as pdf:
        fonts = {char["fontname"] for char in pdf.pages[0].chars}
    assert all("+" in font for font in fonts)
    assert {font.rsplit("-")[-1] for font in fonts} >= {"Regular", "Bold"}
    assert b"Helvetica" not in path.read_bytes()


@pytest.mark.parametrize("paper", PAPERS)
def test_pages_are_the_papers_size(game, paper):
    size = pypdfium2.PdfDocument(rulebook(game, "en", "--paper", paper))[0].get_size()
    assert sorted(side * PT for side in size) == pytest.approx(PAPERS[paper], abs=0.01)


def test_bookmarks_and_page_references_lead_to_the_rule(game):
    path = rulebook(game)
    texts = page_texts(path)
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pypdfium2.PdfDocument(path).get_toc()}
    page = marks["3.2 Self-capture"]
    assert "Self-capture" in texts[page]
    assert f"rule 3.2 on page {page + 1}" in " ".join(texts)
    with pdfplumber.open(path) as pdf:
        assert len(pdf.pages[0].annots) >= 9  # the contents


def test_users_text_prints_as_typed(game):
    game.edit("figures.yaml", "on a small board", "<b>A</b> &amp; {{ a*b }} (x) \\ $${komi}")
    game.edit("rules.en.md", "Black moves first", r"\<img src=x> & <name> & more")
    text = " ".join(page_texts(rulebook(game)))
    assert "<b>A</b> &amp; {{ a*b }} (x) \\ ${komi}" in text
    assert "<img src=x> & <name> & more" in text


def test_settings_reach_the_prose_and_a_figure_that_cannot_follow_says_so(game):
    text = " ".join(page_texts(rulebook(game, "en", "--set", "komi=0.5")))
    assert "White adds 0.5 points" in text
    assert "komi 1.5" in text


def test_the_same_sources_give_the_same_bytes(game, tmp_path):
    def build(seed):
        out = tmp_path / seed
        command = [sys.executable, "-m", "kitgen", "build", "--content", game.content, "--out", out]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
        game.out = out
        return game.built()

    assert build("1") == build("2")


def test_a_long_table_repeats_its_header_on_each_page(game):
    rows = "".join(f"| item{n} | {n} |\n" for n in range(150))
    game.edit("rules.en.md", "::terms", f"| Thing | Amount |\n|---|---|\n{rows}\n::terms")
    pages = [text for text in page_texts(rulebook(game)) if "item" in text]
    assert len(pages) >= 2
    assert all("Thing Amount item" in text for text in pages)


@pytest.mark.parametrize(("credit", "parted"), [("By Us", True), ("By Us.", False)])
def test_a_credit_that_is_no_sentence_has_its_own_line(game, credit, parted):
    game.write("game.yaml", game.read("game.yaml") + f"\ncredit: {credit}\n")
    with pdfplumber.open(rulebook(game, "en")) as pdf:
        lines = pdf.pages[-1].extract_text().splitlines()
    assert (credit in lines) == parted
    assert any(line.startswith(credit) for line in lines)
