import pytest

from kitgen.draw.raster import drawing_image
from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Rect
from kitgen.draw.theme import Theme
from kitgen.engine.view import Mark
from kitgen.games.common.stones import STONES
from kitgen.paint.context import Context, Spot
from kitgen.paint.marks import paint_marks
from kitgen.problems import Fault

CONTEXT = Context("en", {}, symbol=None)
ROW = {name: Spot(8 * index, 0, 8, 8, "wood", round=True) for index, name in enumerate("ABCD")}


def swings(*routes):
    """For each arrow, the side of the row on which its middle lies."""
    shapes = paint_marks([Mark("arrow", tuple(route)) for route in routes], ROW, CONTEXT)
    shafts = [shape.shapes[0].segments for shape in shapes[1::2]]
    heights = [shaft[len(shaft) // 2][1][1] for shaft in shafts]
    return [(height > 1) - (height < -1) for height in heights]


def test_arrows_that_would_overlap_swing_to_opposite_sides():
    assert sorted(swings("AC", "BD")) == sorted(swings("AC", "CA")) == [-1, 1]


def test_arrows_that_only_follow_each_other_stay_straight():
    assert swings("AB", "BD") == [0, 0]


def test_both_sides_numbers_fit_side_by_side_on_one_point():
    marks = [Mark("text", ("A",), "3", seat) for seat in (0, 1)]
    black, white = (shape for shape in paint_marks(marks, ROW, CONTEXT) if isinstance(shape, Rect))
    assert -4 < black.x < black.x + black.width <= white.x + 1e-9 < white.x + white.width < 4


def test_a_capture_still_shows_beside_the_stone_that_replaced_it():
    spots = {"A": ROW["A"]._replace(surface="dark")}
    badge = paint_marks([Mark("taken", ("A",), piece=STONES[1])], spots, CONTEXT)[0]
    assert (badge.x**2 + badge.y**2) ** 0.5 - badge.radius > 2


def test_an_arrows_head_stays_clear_of_the_number_on_its_last_point():
    shapes = paint_marks([Mark("arrow", ("A", "C")), Mark("move", ("C",), "2")], ROW, CONTEXT)
    head = next(shape for shape in shapes if isinstance(shape, Group)).shapes[1]
    tab = next(shape for shape in shapes if isinstance(shape, Rect))
    assert head.segments[0][1][0] < tab.x


def test_a_capture_shows_on_the_side_away_from_the_arrow_that_made_it():
    spots = ROW | {"B": ROW["B"]._replace(surface="dark")}
    for start, side in (("A", 1), ("D", -1)):
        shapes = paint_marks([Mark("arrow", (start, "B")), Mark("taken", ("B",), piece=STONES[1])], spots, CONTEXT)
        badge = next(shape for shape in shapes if isinstance(shape, Circle))
        assert (badge.x - ROW["B"].x) * side > 0


def test_an_arrow_between_tiles_that_touch_is_long_enough_to_read():
    tiles = {"a": Spot(6, 6, 12, 12), "b": Spot(18, 6, 12, 12)}
    shaft, head = paint_marks([Mark("arrow", ("a", "b"))], tiles, CONTEXT)[-1].shapes
    across = [place[0] for part in (shaft, head) for _, place in part.segments if place]
    assert min(across) < 7
    assert max(across) > 14


def test_the_frames_of_legal_tiles_do_not_touch():
    tiles = {"a": Spot(6, 6, 12, 12), "b": Spot(18, 6, 12, 12)}
    _, left, _, right = paint_marks([Mark("dot", ("a", "b"))], tiles, CONTEXT)
    assert right.x - (left.x + left.width) > 2


@pytest.mark.parametrize("pitch", [4.9, 8])
def test_an_arrow_of_one_step_has_a_shaft(pitch):
    stones = {name: Spot(pitch * n, 0, pitch * 0.96, pitch * 0.96, "dark", True) for n, name in enumerate("AB")}
    shaft, head = paint_marks([Mark("arrow", ("A", "B"))], stones, CONTEXT)[-1].shapes
    assert min(place[0] for _, place in head.segments if place) - shaft.segments[0][1][0] > 0.9


@pytest.mark.parametrize("kind", ["refused", "cross", "square", "triangle", "ring", "move", "dot"])
@pytest.mark.parametrize("spot", [Spot(10, 10, 11, 15.4), Spot(10, 10, 8, 8, round=True)], ids=["card", "king"])
def test_no_mark_covers_the_middle_of_a_face(kind, spot):
    marked = Drawing(
        20, 20, (Rect(0, 0, 20, 20, Paint("#00ff00")), *paint_marks([Mark(kind, ("A",))], {"A": spot}, CONTEXT))
    )
    middle = drawing_image(marked, Theme(), 200).convert("RGB").crop((85, 85, 115, 115))
    assert middle.getcolors() == [(900, (0, 255, 0))]


def test_a_group_is_one_loop_round_its_places():
    [loop] = paint_marks([Mark("group", ("A", "C"))], ROW, CONTEXT)
    xs, ys = zip(*(place for _, place in loop.segments if place), strict=True)
    assert -5 < min(xs) < -4 and 20 < max(xs) < 21 and 4 < max(ys) < 5


def test_an_unknown_kind_of_mark_is_an_error():
    with pytest.raises(Fault, match="no kind of mark called 'circel'"):
        paint_marks([Mark("circel", ("A",))], ROW, CONTEXT)


@pytest.mark.parametrize(("target", "side"), [((4, -7), -1), ((-4, -7), 1)])
def test_a_move_number_keeps_off_a_short_arrow(target, side):
    spots = {"A": Spot(0, 0, 7, 7, round=True), "B": Spot(*target, 7, 7, round=True)}
    marks = [Mark("arrow", ("A", "B")), Mark("move", ("A",), "2")]
    assert side * paint_marks(marks, spots, CONTEXT)[-1].matrix[4] > 0
