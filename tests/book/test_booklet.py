import pytest
from click.testing import CliRunner
from PIL import Image
from pytest import approx

from kitgen.book.impose import as_booklet
from kitgen.cli import main
from kitgen.draw.page import PAPERS, Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.shapes import PT
from kitgen.draw.text import Style, label
from tests.book.reading import plain_game, rulebook
from tests.sheets import proof


def folded(pdf):
    """The half pages of a PDF in the order that they are met, once its sheets are stacked and folded."""
    sides = [
        [page.crop((x, 0, x + page.width / 2, page.height), strict=False) for x in (0, page.width / 2)]
        for page in proof.pages_of(pdf)
    ]
    book = []
    for (last, first), (second, next_to_last) in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
        book = [first, second, *book, next_to_last, last]
    return book


@pytest.mark.parametrize("count", [1, 4, 5, 14])
def test_a_folded_booklet_reads_in_order_with_its_blanks_at_the_end(count):
    pages = [Page(148.5, 210, (label(str(n + 1), 70, 100, Style()),)) for n in range(count)]
    read = [half.extract_text() for half in folded(write_pdf(as_booklet(pages, "a4"), "", "en"))]
    assert read == [str(n + 1) for n in range(count)] + [""] * (-count % 4)


@pytest.mark.parametrize(("paper", "language"), [("a4", "en"), ("letter", "ja"), ("b5", "en")])
def test_a_rulebook_is_set_again_for_the_small_page_clear_of_the_edges_and_the_fold(tmp_path, paper, language):
    options = ["new-go", "--only", "rulebook", "--booklet", "--lang", language, "--paper", paper, "--out", tmp_path]
    result = CliRunner().invoke(main, ["build", *map(str, options)])
    assert result.exit_code == 0, result.output
    pdf = (tmp_path / language / "new-go/booklet.pdf").read_bytes()
    height, width = PAPERS[paper]
    assert b"/DuplexFlipShortEdge" in pdf and b"/PrintScaling /None" in pdf
    halves = folded(pdf)
    assert (halves[0].width * PT, halves[0].height * PT) == approx((width / 2, height), abs=0.01)
    printed = [half for half in halves if any(char["top"] * PT > 15 for char in half.chars)]  # below the flip note
    assert printed == halves[: len(printed)]
    assert [half.extract_words()[-1]["text"] for half in printed] == [str(n + 1) for n in range(len(printed))]
    sizes = [round(char["size"], 1) for half in printed for char in half.chars]
    assert max(set(sizes), key=sizes.count) == 10
    assert proof.least_margin(pdf) >= 4
    for picture in proof.pictures(pdf, 2):
        spine = picture.crop((picture.width // 2 - 16, 0, picture.width // 2 + 16, picture.height))
        assert spine.convert("L").getextrema() == (255, 255)


def test_a_clear_cover_and_a_blank_page_have_the_themes_background(tmp_path):
    game = plain_game(tmp_path, "Fish.", "cover: art/c.png\ntheme: {page: a5, background: '#fff0e0'}")
    Image.new("RGBA", (148, 210)).save(game.folder / "art/c.png")
    outside = proof.pictures(rulebook(game, "en", "--booklet").with_name("booklet.pdf").read_bytes(), 1)[0]
    for share in (0.25, 0.75):
        assert outside.convert("RGB").getpixel((int(outside.width * share), outside.height // 2)) == (255, 240, 224)
