import math
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from pytest import approx

from kitgen.draw.page import PAPERS
from kitgen.draw.shapes import PT, Circle, Paint
from kitgen.draw.theme import Theme
from kitgen.parts.printing import Printing
from kitgen.problems import Fault
from kitgen.sheets.layout import lay_out
from tests.sheets import proof
from tests.sheets.proof import FRONT, POKER, found, numbered, pages_of, pdf_of, size


def random_kit(seed):
    chance = random.Random(seed)
    return [
        numbered(
            number,
            round(chance.uniform(8, 165), 1),
            round(chance.uniform(8, 110), 1),
            back=chance.random() < 0.3,
            count=chance.choice([1, 1, 2, 5, 9]),
            stock=chance.choice(["paper", "card"]),
            bleed="blue",
            back_bleed="red",
        )
        for number in range(7)
    ]


def can_be_guillotined(boxes):
    for axis in (0, 1):
        for cut in {box[axis + 2] for box in boxes}:
            before = [box for box in boxes if box[axis + 2] <= cut + 0.01]
            after = [box for box in boxes if box[axis] >= cut - 0.01]
            if before and after and len(before) + len(after) == len(boxes):
                return can_be_guillotined(before) and can_be_guillotined(after)
    return len(boxes) < 2


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_part_is_printed_whole_at_true_size_clear_of_the_others_and_the_edge(paper, bleed):
    parts = random_kit(f"{paper} {bleed}")
    pdf, (width, height) = pdf_of(parts, paper=paper, bleed=bleed), PAPERS[paper]
    counts = Counter()
    for page, text in zip(pages_of(pdf), proof.text_of(pdf), strict=True):
        assert (page.width * PT, page.height * PT) == approx((width, height), abs=0.01)
        assert proof.has_bar(page) and "Print at 100%" in text
        fronts = found(page, FRONT)
        for number, edges in fronts:
            counts[number] += 1
            assert sorted(size(edges)) == approx(sorted(parts[number].front.size), abs=0.01)
            assert min(*edges[:2], width - edges[2], height - edges[3]) > 5.99
            assert f"Trial · {parts[number].stock}" in text
        boxes = [edges for _, edges in fronts]
        assert not proof.overlapping(boxes)
        assert not [pair for char in page.chars for box in boxes if (pair := proof.overlapping([proof.box(char), box]))]
        assert can_be_guillotined(boxes)
    assert counts == {number: part.count for number, part in enumerate(parts)}
    assert proof.least_margin(pdf) >= 4


@pytest.mark.parametrize(("paper", "most"), [("a4", 9), ("letter", 9), ("a3", 18), ("b4", 11), ("b5", 5)])
def test_poker_cards_fill_a_sheet(paper, most):
    pdf = pdf_of([numbered(n, *POKER, back=True) for n in range(most)], "never", paper=paper)
    front, back = pages_of(pdf)
    assert len(found(front, FRONT)) == most
    assert proof.has_bar(front) and proof.has_bar(back)
    assert proof.least_margin(pdf) >= 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_deck_keeps_its_order_and_its_last_sheet_lines_up_with_the_rest(paper):
    first, last = (
        found(page, FRONT) for page in pages_of(pdf_of([numbered(n, *POKER) for n in range(11)], "never", paper=paper))
    )
    assert [number for number, _ in sorted(first, key=lambda card: card[1][1::-1])] == list(range(9))
    assert last == [(9, first[0][1]), (10, first[1][1])]


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("paper", PAPERS)
def test_a_part_that_only_just_fits_is_not_split(paper, bleed):
    width, height = PAPERS[paper]
    pdf = pdf_of([numbered(0, height - 12, width - 12)], "spare", paper=paper, bleed=bleed)
    (page,) = pages_of(pdf)
    ((_, edges),) = found(page, FRONT)
    assert edges == approx((6, 6, width - 6, height - 6), abs=0.01)
    assert proof.has_bar(page) and all(proof.box(char)[1] > height - 6.1 for char in page.chars)
    assert proof.least_margin(pdf) >= 4


def test_discs_pack_like_a_honeycomb():
    disc = numbered(0, 22.1, 22.1, count=110, outline=Circle(11.05, 11.05, 11.05, Paint()))  # rows would hold 96
    (page,) = pages_of(pdf_of([disc], "never"))
    corners = [edges[:2] for _, edges in found(page, FRONT)]
    assert len(corners) == 110
    assert min(math.dist(*pair) for pair in combinations(corners, 2)) > 22.8


def test_small_parts_fill_the_room_that_large_ones_leave():
    parts = [numbered(0, 190, 200, count=2), numbered(1, 70, 30, count=12)]
    assert len(pages_of(pdf_of(parts, "never"))) == 2


def test_many_different_sizes_still_share_sheets():
    parts = [numbered(n % 250, 40 + n / 100, 60) for n in range(600)]
    assert len(lay_out(parts, proof.context(), Theme(), "Trial", Printing()).sheets) <= 1 + 600 / 15


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (numbered(0, 2001, 50), "from 3 to 2,000 mm"),
        (numbered(0, 50, math.nan), "from 3 to 2,000 mm"),
        (numbered(0, 50, 50, count=10**9), "more than 100,000 pieces"),
        (replace(numbered(0, 50, 50), name="\U00013000"), "U\\+13000"),
        (numbered(0, 50, 50, assembly="Fold it. " * 3000), "too long"),
    ],
)
def test_faults_are_found_before_any_file_is_offered(part, cause):
    with pytest.raises(Fault, match=cause):
        next(proof.component_files([part], proof.context(), Theme(), "Trial", "kit", Printing()))


def test_nothing_to_print_gives_no_file():
    assert proof.files([numbered(0, 50, 50, count=0)]) == {}
