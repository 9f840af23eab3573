import math
from itertools import combinations

import pytest

from kitgen.draw.shapes import Circle, Rect
from kitgen.games.marble_duel.parts.ridge_field import RidgeField
from kitgen.games.stone_pusher.state import DEPTH, PACKING, WIDTH
from kitgen.problems import Fault
from kitgen.sheets.tiles import tiling_of
from tests.kits import kit_of


def parts(slug, kind):
    return next(made.parts for made in kit_of(slug).made if made.spec.kind == kind)


def test_the_marble_field_is_30_by_80_inside_2_cm_walls_and_folds_in_the_middle():
    (field,) = parts("marble-duel", "ridge-field")
    assert field.front.size == (840, 340)
    assert [fold[:2] for fold in field.folds if fold.kind == "mountain"] == [((420, 20), (420, 320))]
    valleys = [fold for fold in field.folds if fold.kind == "valley"]
    assert {fold.start[0] for fold in valleys if fold.start[0] == fold.end[0]} == {20, 820}
    assert {fold.start[1] for fold in valleys if fold.start[1] == fold.end[1]} == {20, 320}
    assert len(field.slits) == 6


def test_the_out_lines_are_10_cm_from_the_ridge():
    (field,) = parts("marble-duel", "ridge-field")
    halves = field.front.shapes[2:4]
    bars = [(half.matrix, s) for half in halves for s in half.shapes if isinstance(s, Rect) and s.height == 2]
    assert [matrix[4] + matrix[2] * bar.y for matrix, bar in bars] == [320, 520]


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "b4", "b5"])
def test_no_seam_crosses_the_fields_lettering(paper):
    (field,) = parts("marble-duel", "ridge-field")
    tiles = [window.box for window in tiling_of(field, paper, 0)]
    for left, right in ((120, 190), (306, 316), (524, 534), (650, 720)):
        for top, bottom in ((35, 134), (206, 305)):
            assert any(x <= left and right <= x + w and y <= top and bottom <= y + h for x, y, w, h in tiles)


@pytest.mark.parametrize(("length", "width", "line"), [(120, 60, 5), (40, 60, 6), (40, 15, 5), (77.7, 33.3, 9.1)])
def test_a_field_of_any_size_leaves_room_for_its_seams(length, width, line):
    spec = RidgeField(kind="ridge-field", name="Field", length=length, width=width, line=line)
    (field,) = spec.make(kit_of("marble-duel").shop)
    for paper in ("a4", "b5"):
        covered = sum(window.width * window.height for window in tiling_of(field, paper, 0))
        assert covered == pytest.approx(field.front.width * field.front.height)


def test_a_line_too_near_the_end_is_refused():
    with pytest.raises(Fault, match="`line`"):
        RidgeField(kind="ridge-field", name="Field", line=30).make(kit_of("marble-duel").shop)


def test_the_lane_holds_the_engines_stones_without_overlap_and_the_pusher_spans_it():
    (lane,), (pusher,) = parts("stone-pusher", "lane"), parts("stone-pusher", "pusher")
    strip = lane.front.shapes[0]
    centres = [(shape.x, shape.y) for shape in lane.front.shapes if isinstance(shape, Circle)]
    assert (strip.y, strip.width, strip.height) == (0, WIDTH, DEPTH)
    assert len(centres) == len(PACKING) == 38
    assert min(math.dist(*pair) for pair in combinations(centres, 2)) >= 22
    assert pusher.front.width > strip.width
    assert [fold.start[1] for fold in pusher.folds] == [18, 36, 54, 72]


def test_bibs_differ_and_each_fills_a_sheet():
    bibs = parts("runner-detective", "bibs")
    assert len({bib.front for bib in bibs}) == 4
    assert {bib.front.size for bib in bibs} == {(250, 190)}


def test_a_notebooks_inside_pages_are_upside_down_behind_its_covers():
    (book, *_) = parts("runner-detective", "notebook")
    placed = [(page.matrix[0], *page.matrix[4:]) for page in book.front.shapes]
    assert placed == [(1, 95, 125), (-1, 190, 125), (-1, 95, 125), (1, 0, 125)]
