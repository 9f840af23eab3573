import pytest

from kitgen.games.spiral_tower.tower import tower
from kitgen.paint.context import Frame
from kitgen.paint.plain import plain_context
from kitgen.paint.view import paint_view
from tests.play import Table


@pytest.mark.parametrize("marks", [12, 24])
def test_every_move_is_marked_on_places_of_a_picture_that_fits_a_small_page(marks):
    pawns = {"red": [2, 2 + marks, 3 * marks], "blue": [2 + 2 * marks]}
    context = plain_context("en")
    for dice in ((), (1, 1)):
        table = Table("spiral-tower", position={"pawns": pawns, "dice": dice}, marks=marks)
        for move in table["legal"][1:]:
            after = table.game.apply(table.state, move)[0]
            drawing, spots = paint_view(table.game.view(after, None), (), context, Frame(88))
            places = {place for mark in table.game.marks(table.state, move, after, None) for place in mark.places}
            assert places
            assert places <= set(spots)
            assert (drawing.width < 88.01, drawing.height < 80) == (True, True)


def test_the_cover_has_the_printed_tower_and_a_figure_a_flatter_one():
    table, context = Table("spiral-tower"), plain_context("en")
    view = table.game.view(table.state, None)
    cover, figure = (paint_view(view, (), context, Frame(88, cover=cover)) for cover in (True, False))
    assert cover.drawing.size == tower(12).drawing.size
    assert figure.drawing.height < 0.75 * cover.drawing.height
    for spots in (cover.spots, figure.spots):
        columns = [{round(spots[str(mark)].x, 6) for mark in range(top, 37, 12)} for top in range(1, 13)]
        assert len(set.union(*columns)) == sum(map(len, columns)) == 12
