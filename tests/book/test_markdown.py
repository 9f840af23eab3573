"""Rulebooks as people write them."""

import pdfplumber
import pytest
from pytest import approx

from kitgen.draw.shapes import PT
from tests.book.reading import page_texts, plain_game, rulebook, structure
from tests.links import link_faults

POND = [("my pond.png", (400, 200))]
PROSE = "Cast a line into the pond, and wait until a fish bites. " * 6


def text_of(tmp_path, rules):
    return " ".join(page_texts(rulebook(plain_game(tmp_path, rules))))


def site_of(game):
    assert game.build("--only", "site").exit_code == 0
    assert {link for _, link in link_faults(game.out / "site")} <= {"https://example.org/n"}
    return (game.out / "site/en/new-go/index.html").read_text(encoding="utf-8")


def first_page(game):
    with pdfplumber.open(rulebook(game)) as pdf:
        return pdf.pages[0].images, pdf.pages[0].extract_words()


@pytest.mark.parametrize(
    ("rules", "outline"),
    [
        ("Hi.\n\n# A\n\n---\n\n#### B\n\nC\n===\n\nText.", "H2 1A, H3 B, H2 2C"),
        ("# Pond rules\n\n# A\n## B\n### C\n#### D\n##### E\nText.", "H2 1A, H3 B, H4 C, H5 D, H6 E"),
        ("# A\n\nText.\n\n# B\n\nText.", "H2 1A, H2 2B"),
        ("#Rules\n\n##1. A\n\n##2. B\n\nText.", "H2 1. A, H2 2. B"),
        ("Hi.\n\n# A\n## B\n### C {#c}\n#### D\nText.", "H2 1A, H2 2B, H3 2.1C, H4 D"),
    ],
)
def test_headings_of_any_level_make_an_outline(tmp_path, rules, outline):
    found = structure(rulebook(plain_game(tmp_path, rules)))
    assert ", ".join(f"{role} {words}" for role, words, _ in found if role[0] == "H") == f"H1 Pond, {outline}"


@pytest.mark.parametrize("typed", ["2*3*4", "(1+2)*3*x", "2d6*10 or 3*4", "<name> x<y", "[Red]: wins", "[^1]: a.b"])
def test_what_is_no_markup_prints_as_typed(tmp_path, typed):
    assert typed in text_of(tmp_path, typed)


def test_a_long_address_breaks_with_no_hyphen(tmp_path):
    address = "https://example.org/d/1aB/edit?usp=sharing&resourcekey=" + "0123456789" * 3 + "&gid=7" * 9
    assert address in text_of(tmp_path, f"See {address} too.").replace(" ", "")


def test_emphasis_beside_digits_is_still_emphasis(tmp_path):
    assert "Take 3 cards or 2." in text_of(tmp_path, "Take *3* *card*s or **2**.")


def test_links_by_label_and_by_a_headings_words_reach_the_site(tmp_path):
    rules = "See [notes][n], [it](#game-end--ties).\n\n[n]: https://example.org/n\n\n## A\n### Game end & ties\nx<br>y"
    page = site_of(plain_game(tmp_path, rules))
    assert '<a href="https://example.org/n">notes</a>' in page and "[n]" not in page
    assert '<a href="#heading_2">it</a>' in page and "x<br>y" in page


@pytest.mark.parametrize(
    ("markup", "width"),
    [
        ("![](art/my%20pond.png){width=30mm}", 30),
        ("![](<./art/My Pond.PNG>){ width=50% }", 46.25),
        ('<img src="art\\my pond.png" width="96">', 25.4),
        ('<IMG SRC="my pond.png" style="height: 1cm"/>', 20),
        ("It starts so: ![](art/my%20pond.png)", 92.5),
        ("![](art/my%20pond.png){across}", 190),
        ("Pay ![](art/my%20pond.png) now.", 7.4),
    ],
)
def test_a_picture_has_the_width_that_it_asks_for(tmp_path, markup, width):
    (image,), _ = first_page(plain_game(tmp_path, markup, pictures=POND))
    assert (image["width"] * PT, image["height"] * PT) == approx((width, width / 2), abs=0.1)


def test_text_runs_beside_a_picture_which_has_its_caption(tmp_path):
    game = plain_game(
        tmp_path, f"![Water](art/my%20pond.png){{width=40% right}}\n\n{PROSE}", "theme: {columns: 1}", POND
    )
    (image,), words = first_page(game)
    level = [word for word in words if image["top"] < word["bottom"] and word["top"] < image["bottom"]]
    assert len(level) > 15 and all(word["x1"] < image["x0"] for word in level)
    assert next(word for word in words if word["text"] == "Water")["top"] > image["bottom"]
    page = site_of(game)
    assert '<figure class="picture right" style="width:40%">' in page and "<figcaption>Water</figcaption>" in page


@pytest.mark.parametrize(("pixels", "pages", "width"), [((900, 400), 1, 190), ((210, 297), 2, 210)])
def test_a_cover_is_a_banner_or_a_page_of_its_own(tmp_path, pixels, pages, width):
    game = plain_game(tmp_path, "Fish.", "cover: art/c.png", [("c.png", pixels)])
    assert len(page_texts(rulebook(game))) == pages
    assert first_page(game)[0][0]["width"] * PT == approx(width, abs=0.1)
    assert 'aria-label="The cover of Pond"' in site_of(game)


def test_a_board_drawn_in_letters_keeps_its_columns(tmp_path):
    with pdfplumber.open(rulebook(plain_game(tmp_path, "```\niii#\nWWW#\n```"))) as pdf:
        first, second = (char["x0"] for char in pdf.chars if char["text"] == "#")
    assert first == approx(second)


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("<div align=center>", "for <div>, take it out"),
        ("a <b>b</b>", "write **bold**"),
        ("![](art/pnod.png)", "there is no file"),
        ("![](../secret.png)", "outside"),
        ("![](https://example.org/a.png)", "fetches nothing"),
        ("![](art/my%20pond.png){widht=3mm}", "did you mean 'width'"),
        ("![](art/my%20pond.png){width=big}", "written as 40%"),
        ("> [!tip shet] Wait.", "did you mean 'sheet'"),
    ],
)
def test_a_fault_is_told_with_its_line(tmp_path, markup, message):
    (problem,) = plain_game(tmp_path, f"Fish.\n\nWait.\n{markup}\n", pictures=POND).problems()
    assert message in problem["message"]
    assert (problem["file"].rpartition("/")[2], problem["line"]) == ("rules.en.md", 4)


@pytest.mark.parametrize("address", ["cards.md#costs", "../print/", "LICENSE", "#", "#top", "#pond-the-rules"])
def test_a_link_to_another_file_or_to_the_top_keeps_its_words(tmp_path, address):
    game = plain_game(tmp_path, f"# Pond: the rules\n\nSee [this]({address}) now.")
    assert "See this now." in site_of(game)


@pytest.mark.parametrize("address", ["#gone", "turn"])
def test_any_other_link_must_lead_somewhere(tmp_path, address):
    problems = plain_game(tmp_path, f"See [this]({address}).\n\n## Turn").problems()
    assert [problem["code"] for problem in problems] == ["reference"]


def test_the_marks_of_other_tools_are_understood(tmp_path):
    text = text_of(tmp_path, "[TOC]\n\n## Fireball {2}\n\n- [ ] Deal\n- [x] Cut\n\n> [!INFO] Wait.")
    assert "TOC" not in text
    assert all(words in text for words in ("Fireball {2}", "☐ Deal", "☒ Cut", "Note Wait."))
