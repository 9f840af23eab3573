"""Columns, page breaks, page numbers in the text, and a theme's page."""

import pdfplumber
import pypdfium2
import pytest
from PIL import Image
from pytest import approx

from kitgen.book import rulebook as book_module
from kitgen.book.measure import Measure
from kitgen.book.paginate import paginate
from kitgen.book.slabs import Slab
from kitgen.draw.page import Anchor
from kitgen.draw.shapes import PT
from tests.book.reading import page_texts, plain_game, rulebook

PROSE = "Cast a line into the pond, and wait until a fish bites. " * 8 + "\n\n"


def named(name, height, **keys):
    return Slab(height, (), anchors=(Anchor(name, 0),), **keys)


def laid_out(slabs, columns=1, apart=()):
    """Each page's slabs, as name and top."""
    pages = paginate(slabs, Measure(100, 100, 0, 0, 100, 100, columns), apart)
    return [" ".join(f"{anchor.name}{anchor.y:g}" for anchor in page.anchors) for page in pages]


@pytest.mark.parametrize(("heading", "body"), [({"keep": True}, {}), ({}, {"bound": True})])
def test_what_belongs_together_turns_the_page_together(heading, body):
    assert laid_out([named("a", 85), named("h", 5, **heading), named("b", 60, **body)]) == ["a0", "h0 b5"]


def test_what_no_page_can_hold_together_is_parted():
    assert laid_out([named(name, 45, keep=True) for name in "abc"]) == ["a0 b45", "c0"]


def test_an_answer_is_not_on_its_puzzles_page():
    assert laid_out([named("Q", 20), named("A", 20)], apart=[("Q", "A")]) == ["Q0", "A0"]


def test_columns_are_even_above_and_below_a_wide_slab():
    slabs = [named("a", 30), named("b", 20), named("c", 10), named("W", 40, wide=True), named("d", 30), named("e", 30)]
    assert laid_out(slabs, 2) == ["a0 b0 c20 W30 d70 e70"]


def test_a_page_number_in_the_text_is_true(tmp_path):
    rules = "".join(f"## S{n} {{#s{n}}}\n\nSee [S{39 - n}](page:s{39 - n}). {PROSE}" for n in range(40))
    path = rulebook(plain_game(tmp_path, rules, "theme: {page: a6}"))
    text = " ".join(page_texts(path))
    marks = list(pypdfium2.PdfDocument(path).get_toc())
    assert len(marks) == 40 and marks[-1].get_dest().get_index() > 10
    for mark in marks:
        assert f"See {mark.get_title()} on page {mark.get_dest().get_index() + 1}." in text


def test_a_page_number_that_never_settles_is_an_error(tmp_path, monkeypatch):
    settings = []

    def restless(*arguments):
        settings.append([Slab(0, ())] * (len(settings) % 2))
        return settings[-1] + paginate(*arguments)

    monkeypatch.setattr(book_module, "paginate", restless)
    game = plain_game(tmp_path, "Fish.\n\nSee [](page:a).\n\n## A {#a}\n\nWait.")
    assert [(problem["line"], problem["code"]) for problem in game.problems()] == [(3, "page-reference")]


@pytest.mark.parametrize(
    ("page", "paper", "size", "sheet"),
    [
        ("a5", "a4", (148, 210), (297, 210)),
        ("half-letter", "a4", (139.7, 215.9), (279.4, 215.9)),
        ("square", "letter", (139.7, 139.7), (279.4, 215.9)),
        ("63x88", "a4", (63, 88), (297, 210)),
        ("60x60", "a4", (60, 60), (297, 210)),
        ("200x150", "a4", (200, 150), (400, 150)),
    ],
)
def test_a_themes_page_as_plain_pages_and_as_a_booklet(tmp_path, page, paper, size, sheet):
    game = plain_game(tmp_path, PROSE * 6, f"theme: {{page: {page}}}")
    path = rulebook(game, "en", "--booklet", "--paper", paper)
    for name, expected in (("rulebook.pdf", size), ("booklet.pdf", sheet)):
        with pdfplumber.open(path.with_name(name)) as pdf:
            assert (pdf.pages[0].width * PT, pdf.pages[0].height * PT) == approx(expected, abs=0.01)
            assert "".join(char["text"] for char in pdf.chars).count("bites") == 48


@pytest.mark.parametrize(("theme", "columns"), [("{}", 2), ("{columns: 1}", 1), ("{page: a5, columns: 2}", 2)])
def test_columns(tmp_path, theme, columns):
    with pdfplumber.open(rulebook(plain_game(tmp_path, "Xylo.\n\n" * 10, f"theme: {theme}"))) as pdf:
        assert len({round(char["x0"]) for char in pdf.chars if char["text"] == "X"}) == columns


@pytest.mark.parametrize(
    ("background", "ink", "corner"),
    [('"#f6eeda"', "colour", (246, 238, 218)), ("art/p.png", "colour", (250, 240, 230)), ('"#f6eeda"', "low", None)],
)
def test_a_background_covers_the_page(tmp_path, background, ink, corner):
    game = plain_game(tmp_path, "Fish.", f"theme: {{background: {background}}}")
    Image.new("RGB", (40, 20), "linen").save(game.folder / "art/p.png")
    picture = pypdfium2.PdfDocument(rulebook(game, "en", "--ink", ink))[0].render(scale=0.2).to_pil()
    for place in ((1, 1), (picture.width - 3, picture.height - 3)):
        assert picture.getpixel(place)[:3] == approx(corner or (255, 255, 255), abs=2)


def test_the_break_before_an_answer_does_not_empty_earlier_pages():
    slabs = [*(named(name, 9) for name in "abcdefghijklmn"), named("Q", 9), named("h", 5, keep=True), named("A", 20)]
    assert [len(page.split()) for page in laid_out(slabs, apart=[("Q", "A")])] == [10, 5, 2]


def test_a_few_lines_are_not_left_alone_in_the_first_column():
    slabs = [named("a", 8), named("h", 15, keep=True), named("b", 10)]
    assert laid_out(slabs, 2) == ["a0 h8 b23"]
    assert laid_out([named("W", 62, wide=True), *slabs], 2) == ["W0 a62 h62 b77"]


def test_words_stand_level_with_a_picture_in_their_row(tmp_path):
    game = plain_game(tmp_path, "|a|b|\n|-|-|\n|![](art/p.png)|Strike|", pictures=[("p.png", (90, 90))])
    with pdfplumber.open(rulebook(game)) as pdf:
        (image,), (word,) = pdf.pages[0].images, pdf.pages[0].search("Strike")
    assert word["top"] + word["bottom"] == approx(image["top"] + image["bottom"], abs=4)


@pytest.mark.parametrize("on_sheet", [True, False])
def test_a_sheet_says_when_its_figures_are_not_checked(tmp_path, on_sheet):
    game = plain_game(tmp_path, "Fish.\n\n::figure pond")
    position = "{pieces: {A1: black}, layout: {kind: squares, size: 3}}"
    figure = f"id: pond, caption: A pond., sheet: {on_sheet}, position: {position}"
    game.write("figures.yaml", f"format: 1\nfigures: [{{{figure}}}]")
    assert game.build("--only", "rules-sheet").exit_code == 0
    assert ("checked" in page_texts(game.out / "en/new-go/rules-sheet.pdf")[0]) == on_sheet
