import subprocess
import sys
from functools import cache
from itertools import combinations
from random import Random

import pytest

from kitgen.compose.kit import context_of
from kitgen.engine.cards import PACK
from kitgen.engine.replay import random_game
from kitgen.engine.setup import variants
from kitgen.engine.view import Band, Piece, Row, Table, Tally, Word
from kitgen.games import engine_named
from kitgen.games.common.cards import pieces
from kitgen.paint import cards
from kitgen.paint.context import Frame
from kitgen.paint.view import describe_view, paint_view
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection, read_game


@cache
def source_of(slug):
    return read_game(read_collection(CONTENT), slug, [])


def painted(*zones, width=120):
    return paint_view(zones, [], context_of(source_of("horse-race"), "en", ()), Frame(width))


def bottom(spot):
    return spot.y + spot.height / 2


@pytest.mark.parametrize("layout", ["spread", "fan"])
@pytest.mark.parametrize("count", [2, 9, 27])
def test_every_card_of_a_row_shows_its_index_within_the_frame(layout, count):
    drawing, spots = painted(Row("hand", "", pieces(PACK[:count]), layout), width=60)
    shown = [spots[f"hand/{card}"] for card in PACK[:count]]
    assert drawing.width <= 60
    assert min(spot.width for spot in shown) >= cards.INDEX_WIDTH
    for one, other in combinations(shown, 2):
        assert one.y != other.y or abs(one.x - other.x) >= (one.width + other.width) / 2 - 1e-6


def test_cards_stand_on_one_level_whether_or_not_they_have_labels_and_notes():
    noted = Row("noted", "", (Piece("card", face="AS", note="A"),))
    spots = painted(Band((noted, Row("named", "Hand", pieces(["2S"]))))).spots
    assert bottom(spots["noted/AS"]) == pytest.approx(bottom(spots["named/2S"]))


def test_areas_share_a_height_side_by_side_and_a_width_one_above_another():
    areas = Band((Row("big", "Hand", pieces(PACK[:4])),), "North", "north"), Band((), "South", "south")
    beside, stacked = painted(Band(areas)).spots, painted(Band(areas), width=60).spots
    assert beside["north"].height == beside["south"].height
    assert stacked["north"].width == pytest.approx(stacked["south"].width)
    assert stacked["north"].height > stacked["south"].height


def test_an_areas_tallies_go_beside_its_name_unless_they_would_not_fit():
    area = Band((Tally("life", "Life", "40"), Row("hand", "", pieces(["AS"]))), "Northern army")
    roomy, tight = painted(area).spots, painted(area, width=36).spots
    assert bottom(roomy["life"]) < roomy["hand"].y - roomy["hand"].height / 2
    assert bottom(tight["life"]) == pytest.approx(bottom(tight["hand"]))


def test_an_area_named_by_a_symbol_needs_no_line_for_it():
    row = Row("lane", "", pieces(["AS"]))
    assert painted(Band((row,), Word("lane-spades"))).drawing.height == pytest.approx(cards.HEIGHT + 4)


def test_a_tables_cells_can_be_marked():
    spots = painted(Table("bets", ("Who", "Stake"), (("A", "3"), ("B", "5")))).spots
    assert spots["bets/1/1"].y == spots["bets/1"].y
    assert spots["bets/1/1"].x > spots["bets/1/0"].x


@pytest.mark.parametrize("slug", ["horse-race", "fugitive", "card-army", "merchant"])
def test_card_tables_from_real_play_fit_a_figure_in_both_languages(slug):
    random = Random(0)
    for game in variants(engine_named(slug)):
        states = [step.after for step in random_game(game, random)]
        for state in (*random.sample(states, 8), states[-1]):
            view = game.view(state, random.choice((None, 0, 1)))
            for language in ("en", "ja"):
                context = context_of(source_of(slug), language, game.seats)
                drawing = paint_view(view, [], context, Frame(120)).drawing
                assert drawing.width <= 120.01
                assert drawing.height <= 200
                assert describe_view(view, context)


def test_every_zone_of_the_view_module_has_a_painter_before_any_part_is_imported():
    script = (
        "import kitgen.paint.view\n"
        "from kitgen.engine.view import Zone\n"
        "from kitgen.paint.zones import paint_zone\n"
        "print([zone.__name__ for zone in Zone.__subclasses__() if zone not in paint_zone.registry])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
