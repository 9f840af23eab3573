import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
import svgelements
from pytest import approx

from kitgen.draw.shapes import PT, Circle, Paint, line
from kitgen.parts.part import Fold
from tests.sheets import proof
from tests.sheets.proof import BACK, FRONT, POKER, found, numbered, pages_of, pdf_of, strokes

FOLDS = Fold((70, 0), (70, 60), "mountain"), Fold((160, 0), (160, 60), "valley")
SCREEN = numbered(9, 230, 60, folds=FOLDS, slits=(line(20, 0, 20, 30, Paint()),))


@pytest.mark.parametrize(("paper", "bleed"), [("a4", 0), ("letter", 0), ("a4", 3)])
def test_every_cut_has_a_bold_mark_at_each_end_that_stays_off_the_art(paper, bleed):
    page = pages_of(pdf_of([numbered(0, *POKER, count=9)], "never", paper=paper, bleed=bleed))[0]
    cards, marks = [edges for _, edges in found(page, FRONT)], strokes(page, 0.35)
    for axis in (0, 1):
        for cut in {card[axis + end] for card in cards for end in (0, 2)}:
            assert sum(mark[axis] == approx(cut, abs=0.01) == mark[axis + 2] for mark in marks) == 2
    for mark in marks:
        assert max(proof.size(mark)) >= 1.3
        for card in cards:
            assert max(max(card[n] - mark[n + 2], mark[n] - card[n + 2]) for n in (0, 1)) >= bleed + 0.4


def test_nine_cards_share_eight_cuts():
    (page,) = pages_of(pdf_of([numbered(0, *POKER, count=9)], "never"))
    assert sorted(round(max(proof.size(cut)), 1) for cut in strokes(page, 0.2)) == [190.5] * 4 + [266.7] * 4


def test_cuts_and_the_two_folds_are_drawn_apart_and_keyed():
    pdf = pdf_of([SCREEN], paper="a3")
    (page,) = pages_of(pdf)
    ((_, edges),) = found(page, FRONT)
    dashes = {
        round(proof.box(drawn)[0] - edges[0]): tuple(drawn["dash"][0]) if drawn["dash"] else ()
        for drawn in page.lines
        if proof.box(drawn)[1] == approx(edges[1], abs=0.01)
    }
    assert dashes[0] == dashes[20] == () and len({dashes[0], dashes[70], dashes[160]}) == 3
    assert all(name in proof.text_of(pdf)[0] for name in ("cut", "mountain fold", "valley fold"))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_bleed_runs_past_the_cut_and_the_page_says_where(flip):
    card = numbered(0, *POKER, back=True, count=3, bleed="#0000ff", back_bleed="#0000ff")
    pdf = pdf_of([card], "never", bleed=3, flip=flip)
    for page, picture, kind in zip(pages_of(pdf), proof.pictures(pdf, 4), (FRONT, BACK), strict=True):
        cards = [edges for _, edges in found(page, kind)]
        trim = [pick(card[n] for card in cards) for n, pick in enumerate((min, min, max, max))]
        for name, reach in (("TrimBox", 0), ("BleedBox", 3)):
            left, bottom, right, top = (float(value) * PT for value in page.page_obj.attrs[name])
            assert [left + reach, 297 - top + reach, right - reach, 297 - bottom - reach] == approx(trim, abs=0.01)
        for left, top, right, bottom in cards:
            for x, y in ((left - 2.6, top - 2.6), (right + 2.6, bottom + 2.6)):
                assert picture.getpixel((int(4 * x), int(4 * y))) == (0, 0, 255)
        assert not strokes(page, 0.2)
    assert b"TrimBox" not in pdf_of([card])


def test_the_cutter_file_has_the_lines_of_the_pdf_in_layers():
    disc = numbered(1, 25, 25, count=3, outline=Circle(12.5, 12.5, 12.5, Paint()))
    files = proof.files([SCREEN, numbered(0, *POKER, count=3), disc], "never", formats=("pdf", "cutter"))
    (page,) = pages_of(files["kit.pdf"])
    root = ElementTree.fromstring(files["kit.cut.svg"])
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")
    svg = svgelements.SVG.parse(BytesIO(files["kit.cut.svg"]), ppi=25.4)
    drawn = [item for item in page.lines + page.curves if item["stroke"] and proof.box(item)[1] < 287]
    for layer, width, count in (("cut", 0.2, 4 + 1 + 6 + 3), ("score", 0.25, 2)):
        paths = [svgelements.Path(sub).bbox() for path in svg.get_element_by_id(layer) for sub in path.as_subpaths()]
        printed = [proof.box(item) for item in drawn if item["linewidth"] * PT == approx(width, abs=0.01)]
        assert len(paths) == len(printed) == count
        assert all(any(path == approx(other, abs=0.02) for other in printed) for path in paths)
    assert not re.search(rb"transform|clip|dash|<use", files["kit.cut.svg"])
