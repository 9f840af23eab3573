from itertools import islice, pairwise
from random import Random

import pytest

from kitgen.draw.shapes import Group, Path, Text
from kitgen.engine.replay import random_game
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Dimension, Prop
from kitgen.paint.context import Frame
from kitgen.paint.view import describe_view, paint_view
from kitgen.paint.zones import paint_zone
from tests.kits import kit_of
from tests.play import Table

MOST_PLAYERS = {"balloon-duel": 0, "marble-duel": 0, "stone-pusher": 6, "story-universe": 26, "runner-detective": 26}


def words_in(shapes):
    return " ".join(
        s.text if isinstance(s, Text) else words_in(s.shapes) for s in shapes if isinstance(s, Text | Group)
    )


def painted(slug, table, language="en", width=120):
    return paint_view(table.game.view(table.state, None), [], kit_of(slug, language).context, Frame(width))


def test_a_scene_is_to_scale_and_a_dimension_states_its_own_length():
    things = Prop("marble", 30, 40, 2, place="it"), Dimension((0, 0), (30, 40))
    scene = Scene("", (-50, 0, 150, 50), things, widths=(50, 100))
    drawing, spots = paint_view((scene,), [], kit_of("marble-duel").context, Frame(120))
    assert (drawing.width, drawing.height, spots["it"].centre) == (100, 25, (40, 20))
    assert (("M", (25, 0)), ("L", (40, 20))) in [s.segments for s in drawing.shapes[0].shapes if isinstance(s, Path)]
    assert "50 cm" in words_in(drawing.shapes)


@pytest.mark.parametrize(
    ("slug", "position", "move", "reading"),
    [
        ("balloon-duel", {"rally": True}, "land -152 70", "17 cm"),
        ("balloon-duel", {"rally": True}, "step b 12", "33 cm"),
        ("marble-duel", {"weights": {"b": 7}, "rolling": {"a": 1}}, "hit a b 8.3", "0.3 cm"),
        ("marble-duel", {"weights": {"a": 3}, "rolling": {"a": 1}}, "hit a a 1.3", "0.7 cm"),
        ("stone-pusher", {"phase": "collect"}, "over 13.5", "13.5 mm"),
        ("runner-detective", {"running": ["a"]}, "timed a 120 45", "120 m in 45 seconds"),
    ],
)
def test_the_picture_measures_what_was_reported(slug, position, move, reading):
    assert reading in words_in(painted(slug, Table(slug, position=position).play(move)).drawing.shapes)


def test_a_cover_shows_the_close_up_and_nothing_outside_it():
    scene = Scene("", (0, 0, 200, 50), (Prop("marble", 100, 25, 2, place="it"),), close_up=(75, 0, 125, 50))
    drawing, spots = paint_zone(scene, kit_of("marble-duel").context, Frame(100, cover=True))
    assert (drawing.width, drawing.height, spots["it"].centre) == (100, 100, (50, 50))
    assert drawing.shapes[0].clip.box == (0, 0, 100, 100)


def test_a_weight_that_has_crossed_the_ridge_is_not_painted_over():
    table = Table("marble-duel", position={"weights": {"a": 3}, "rolling": {"a": 1}}).play("hit a a 1")
    places = [getattr(thing, "place", "") for thing in table.game.view(table.state, None)[0].things]
    assert places.index("weight-a") > places.index("strip-b")


def test_a_large_audience_is_counted_rather_than_drawn():
    table = Table("story-universe", players=26).play("post a place Moon", "host a Moon: b c d e f z")
    assert words_in(painted("story-universe", table).drawing.shapes).split()[-4:] == ["B", "C", "D", "+3"]


def test_sample_names_are_translated_and_all_others_print_as_typed():
    table = Table("story-universe").play("post a place cloud-harbour", "post b item **x** [[y]]", "post c item place")
    text = words_in(painted("story-universe", table, "ja").drawing.shapes)
    assert all(name in text for name in ("雲の港", "**x** [[y]]", "place"))


@pytest.mark.parametrize("name", ["W" * 40, "龍" * 40])
def test_a_name_too_long_for_its_card_is_cut_short(name):
    table = Table("story-universe").play(f"post a item {name}")
    assert "…" in words_in(painted("story-universe", table).drawing.shapes)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("slug", "players"), MOST_PLAYERS.items())
def test_the_views_of_random_play_have_their_words_and_fit_a_figure(slug, players, language):
    game, random = Table(slug, **({"players": players} if players else {})).game, Random(1)
    context = kit_of(slug, language).context
    starts = [game.start(), *(game.load(game.invent(random)) for _ in range(2))]
    for step in (step for start in starts for step in islice(random_game(game, random, start), 25)):
        view = game.view(step.after, None)
        drawing = paint_view(view, game.marks(*step[:3], None), context, Frame(120)).drawing
        assert drawing.width <= 120
        assert drawing.height <= 200
        assert describe_view(view, context)


@pytest.mark.parametrize("width", [84, 104])
def test_each_reading_in_a_chain_stands_on_its_own_span(width):
    spans = list(pairwise((-40, -10, 0, 10, 40)))
    chain = tuple(Dimension((start, 0), (end, 0), (0, 3)) for start, end in spans)
    scene = Scene("", (-41, -5, 41, 10), chain)
    drawing = paint_zone(scene, kit_of("marble-duel").context, Frame(width)).drawing
    readings = [shape for shape in drawing.shapes if isinstance(shape, Group)]
    middles = [(41 + (start + end) / 2) * width / 82 for start, end in spans]
    assert [reading.matrix[4] for reading in readings] == pytest.approx(middles)
