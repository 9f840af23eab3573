"""Screens, pawns, the tower and tiles, measured as the things that they become."""

import math
from io import BytesIO
from itertools import combinations, pairwise, product

import pytest
from PIL import Image, ImageChops, ImageStat

from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.raster import png_pages
from kitgen.games.kabaam.parts.screens import ScreenSet
from kitgen.games.kabaam.screen_forms import FIST, STRIPS
from kitgen.games.kabaam.screens import HEAPS, hiding_line
from kitgen.games.spiral_tower.parts.tower import SCALE, TowerSheet
from kitgen.games.spiral_tower.tower import MARK, tower
from kitgen.paint.net import solid_corners
from kitgen.paint.plain import plain_context
from kitgen.parts.kinds.pawns import Pawns
from kitgen.parts.kinds.tiles import Tile, Tiles
from kitgen.parts.part import Workshop

SHOP = Workshop(plain_context("en"), (), None)
PAWN = Pawns(kind="pawns", name="Pawns", width=13)


def sides(corners):
    return pairwise([*corners, corners[0]])


def tipping_angle(strip):
    """The least tilt, in degrees, that topples the folded card."""
    mass, moment = 0, [0, 0, 0]
    for facet in strip.facets():
        for a, b in sides(facet.corners):
            area = (a[0] * b[1] - a[1] * b[0]) / 2
            mass += area
            centre = facet.place(((a[0] + b[0]) / 3, (a[1] + b[1]) / 3))
            moment = [total + area * value for total, value in zip(moment, centre, strict=True)]
    x, y, z = (total / mass for total in moment)
    feet = [corner for corner in solid_corners(strip.facets()) if corner[2] < 0.01]
    ways = [(math.cos(math.radians(n)), math.sin(math.radians(n))) for n in range(0, 360, 5)]
    return min(math.degrees(math.atan2(max((f[0] - x) * dx + (f[1] - y) * dy for f in feet), z)) for dx, dy in ways)


def blocks(facet, eye, point):
    def dot(a, b):
        return sum(m * n for m, n in zip(a, b, strict=True))

    (a, b, c), (d, e, f) = facet.right, facet.down
    normal = b * f - c * e, c * d - a * f, a * e - b * d
    near, far = ([m - n for m, n in zip(end, facet.origin, strict=True)] for end in (eye, point))
    if dot(near, normal) * dot(far, normal) >= 0:
        return False
    share = dot(near, normal) / (dot(near, normal) - dot(far, normal))
    hit = [m + (n - m) * share for m, n in zip(near, far, strict=True)]
    u, v = dot(hit, facet.right), dot(hit, facet.down)
    crossed = [(p, q) for p, q in sides(facet.corners) if (p[1] > v) != (q[1] > v)]
    return sum(u < p[0] + (q[0] - p[0]) * (v - p[1]) / (q[1] - p[1]) for p, q in crossed) % 2 == 1


def hides(form, heap, distance, height, bearing):
    """Whether stones 22.5 mm wide, 10 mm thick and thickest in the middle, are hidden from an eye."""
    eye = distance * math.sin(math.radians(bearing)), -distance * math.cos(math.radians(bearing)), height
    facets, rings = STRIPS[form].facets(), ((11.25, 5), (6, 10), (6, 0.5))
    return all(
        any(blocks(f, eye, (x + r * math.cos(a), hiding_line(form) + y + r * math.sin(a), z)) for f in facets)
        for (x, y), (r, z), a in product(heap, rings, [n * math.pi / 8 for n in range(16)])
    )


@pytest.mark.parametrize("form", STRIPS)
def test_a_screen_is_fist_sized_and_stands_by_itself(form):
    xs, _, zs = zip(*solid_corners(STRIPS[form].facets()), strict=True)
    assert 60 <= max(xs) - min(xs) <= 90
    assert 75 <= max(zs) <= 95
    assert tipping_angle(STRIPS[form]) > 10


def test_a_flat_card_does_not_stand_and_a_pawn_does():
    assert tipping_angle(STRIPS["folding"].opened(0)) < 0.1
    assert tipping_angle(PAWN.net) > 25


@pytest.mark.parametrize("form", STRIPS)
def test_a_screen_hides_stones_from_a_seated_guesser(form):
    # Eyes are 300 to 500 mm above a table. The end of a straight row is seen from 30 degrees aside.
    end = 2.5 * (64 + FIST)
    for distance, height in product((500, 800), (300, 500)):
        assert hides(form, HEAPS[0], math.hypot(distance, end), height, 30)
        assert all(hides(form, heap, distance, height, bearing) for heap in HEAPS for bearing in (-10, 1, 10))
    assert not hides(form, HEAPS[0], 100, 800, 0), "someone who leans over does see"


@pytest.mark.parametrize(
    ("form", "folds"),
    [
        ("tablet", ["mountain", "mountain"]),
        ("tent", ["mountain"]),
        ("l", ["valley"]),
        ("folding", ["mountain", "valley", "mountain"]),
    ],
)
def test_six_different_screens_and_their_guide(form, folds):
    *screens, guide = ScreenSet(kind="screens", name="Screens", form=form).make(SHOP)
    assert len({screen.front for screen in screens}) == 6
    assert all([fold.kind for fold in screen.folds] == folds for screen in screens)
    assert not guide.folds


def test_a_pawn_closes_into_a_triangle():
    corners = solid_corners(PAWN.net.facets())
    assert len({tuple(round(value, 3) + 0 for value in corner) for corner in corners}) == 6


@pytest.mark.parametrize("marks", range(12, 25, 2))
def test_marks_are_one_above_another_only_when_the_rules_say_so(marks):
    helix = tower(marks).helix
    for upper, lower in combinations(range(1, 3 * marks + 1), 2):
        (x1, y1), (x2, y2) = helix.at(upper), helix.at(lower)
        assert math.dist((x1, y1), (x2, y2)) > MARK
        if (lower - upper) % marks:
            assert abs(x1 - x2) > MARK / 2 + 0.3, "an arrow passes clear of other marks"
        else:
            assert (x1 == pytest.approx(x2), y2 > y1) == (True, True)


def test_the_tower_fits_one_sheet_and_its_marks_take_a_pawn():
    (sheet,) = TowerSheet(kind="tower", name="Tower").make(SHOP)
    assert (sheet.front.width <= 195, sheet.front.height) == (True, 255)
    centres = [tower(12).helix.at(mark) for mark in range(1, 37)]
    assert min(math.dist(*pair) for pair in combinations(centres, 2)) * SCALE > PAWN.width


def test_tiles_have_one_back_which_looks_the_same_turned_or_printed_off_centre():
    faces = Tile(icon="die1", name="One", count=2), Tile(icon="spades", name="Spade")
    parts = Tiles(kind="tiles", name="Tiles", faces=faces, blanks=3).make(SHOP)
    assert [part.count for part in parts] == [2, 1, 3]
    assert len({(part.back, part.bleed, part.back_bleed, part.secret) for part in parts}) == 1
    back = parts[0].back
    shapes = back.centred(22.5, 22.5), back.centred(22.5, 22.5, turn=90), back.centred(26, 19.5)
    pdf = write_pdf([Page(45, 45, (shape,)) for shape in shapes], "Backs", "en")
    true, turned, slipped = (Image.open(BytesIO(png)).convert("L") for png in png_pages(pdf, 254))
    assert ImageStat.Stat(ImageChops.difference(true, turned)).mean[0] < 3
    # Each edge of a slipped back, one repeat deep, is as dark and as busy as the whole.
    whole = ImageStat.Stat(true)
    for box in ((0, 0, 450, 41), (0, 409, 450, 450), (0, 0, 41, 450), (409, 0, 450, 450)):
        edge = ImageStat.Stat(slipped.crop(box))
        assert (edge.mean[0], edge.stddev[0]) == pytest.approx((whole.mean[0], whole.stddev[0]), abs=2)
