from dataclasses import replace

import pytest
from PIL import ImageChops
from pytest import approx

from kitgen.draw.page import PAPERS
from kitgen.draw.shapes import Drawing, Paint, Rect
from tests.sheets import proof
from tests.sheets.proof import BACK, BACK_CORNER, FRONT, FRONT_CORNER, POKER, found, numbered, pages_of, pdf_of


def mirrored(edges, axis, at):
    result = list(edges)
    result[axis], result[axis + 2] = 2 * at - edges[axis + 2], 2 * at - edges[axis]
    return result


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_own_front_the_same_way_up(paper, flip):
    parts = [numbered(n, *POKER, back=True) for n in range(20)] + [numbered(20, 235, 40, back=True)]
    pdf = pdf_of(parts, paper=paper, flip=flip)
    pages, axis, matched = pages_of(pdf), ["long", "short"].index(flip), 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for before, behind in ((FRONT, BACK), (FRONT_CORNER, BACK_CORNER)):
            fronts, backs = dict(found(front, before)), dict(found(back, behind))
            assert fronts.keys() == backs.keys()
            for number, edges in fronts.items():
                assert backs[number] == approx(mirrored(edges, axis, PAPERS[paper][axis] / 2), abs=0.02)
                matched += 1
    assert matched == 2 * len(parts)
    assert f"/Duplex /DuplexFlip{flip.title()}Edge".encode() in pdf


def test_one_duplex_job_puts_nothing_behind_one_sided_parts():
    parts = [numbered(0, 190, 250, count=2), numbered(1, *POKER, back=True, count=4, stock="card")]
    pages = pages_of(pdf_of(parts))
    assert sorted(len(found(page, FRONT)) for page in pages[::2]) == [1, 1, 4]
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert not found(back, FRONT) and not found(front, BACK)
        assert len(found(back, BACK)) == [number for number, _ in found(front, FRONT)].count(1)


def test_backs_can_be_left_out():
    pdf = pdf_of([numbered(0, *POKER, back=True, count=3)], backs="none")
    (page,) = pages_of(pdf)
    assert len(found(page, FRONT)) == 3 and not found(page, BACK)
    assert b"/Duplex /Simplex" in pdf


@pytest.mark.parametrize("sides", [POKER, (150, 40), (40, 150)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_gutter_fold_brings_each_back_behind_its_front(paper, sides):
    pages = pages_of(pdf_of([numbered(n, *sides, back=True) for n in range(4)], "never", paper=paper, backs="gutter"))
    folded = 0
    for page in pages:
        folds = [(0, x) if abs(x - x2) < 0.01 else (1, y) for x, y, x2, _ in proof.strokes(page, 0.25)]
        backs = dict(found(page, BACK_CORNER))
        for number, corner in found(page, FRONT_CORNER):
            folded += any(backs[number] == approx(mirrored(corner, *fold), abs=0.02) for fold in folds)
    assert folded == 4
    assert len(pages) == 1 or sides != POKER


def test_a_part_too_large_to_hinge_has_its_back_printed_apart():
    pdf = pdf_of([numbered(0, 190, 200, back=True)], backs="gutter")
    assert [(len(found(page, FRONT)), len(found(page, BACK))) for page in pages_of(pdf)] == [(1, 0), (0, 1)]
    assert "back to back" in proof.text_of(pdf)[0]


def secret_tiles(side, kinds, count):
    quarters = [Rect(x, x, side / 2, side / 2, Paint("black")) for x in (0, side / 2)]
    back = Drawing(side, side, (Rect(0, 0, side, side, Paint("gold")), *quarters))  # a pattern right up to the cut
    return [
        replace(numbered(n, side, side, count=count, secret=True), back=back, back_bleed="gold") for n in range(kinds)
    ]


@pytest.mark.parametrize(("paper", "side"), [("a4", 33), ("a4", 40), ("letter", 50.8)])
def test_secret_backs_look_alike_when_they_land_three_millimetres_off(paper, side):
    parts = [*secret_tiles(side, 5, 7), numbered(9, 60, 30, back=True, back_bleed="red")]
    pdf, scale = pdf_of(parts, paper=paper), 5
    sheets = list(zip(pages_of(pdf)[::2], proof.pictures(pdf, scale)[1::2], strict=True))
    for right, down in ((3, 3), (-3, -3), (3, -3), (-3, 3)):
        backs = []
        for front, back in sheets:
            for number, (_, top, x, _) in found(front, FRONT):
                if number != 9:
                    left, top = round((PAPERS[paper][0] - x + right) * scale), round((top + down) * scale)
                    inside = left + 1, top + 1, left + round(side * scale) - 1, top + round(side * scale) - 1
                    backs.append(back.crop(inside).reduce(5))
        assert len(backs) == 35
        assert max(high for other in backs for _, high in ImageChops.difference(backs[0], other).getextrema()) < 90


def test_no_kind_of_secret_part_has_a_sheet_to_itself():
    pages = pages_of(pdf_of(secret_tiles(60, 3, 12), "never"))
    assert [{number for number, _ in found(page, FRONT)} for page in pages[::2]] == [{0, 1, 2}] * 3


def test_a_shared_back_is_stored_once_and_single_fronts_are_not_stored_apart():
    back = numbered(0, *POKER, back=True).back
    small, large = (pdf_of([replace(numbered(n, *POKER), back=back) for n in range(count)]) for count in (27, 225))
    assert small.count(b"/Subtype /Form") == large.count(b"/Subtype /Form")
