from itertools import pairwise

import pytest

from kitgen.draw.shapes import Text
from kitgen.problems import SourceError
from tests.parts.test_common_kinds import leaves, made


def gaps(lanes):
    return {round(second - first, 6) for first, second in pairwise(lanes)}


def test_squares_have_their_side_and_camps_must_fit():
    [board] = made("kind: squares, size: 6, side: 30, camps: 2")
    assert [(len(lanes), gaps(lanes)) for lanes in board.grid] == [(7, {30})] * 2
    assert board.front.width == board.front.height == 192
    with pytest.raises(SourceError, match="camps"):
        made("kind: squares, size: 5, camps: 3")


def test_a_diamond_board_has_go_spacing_both_ways_and_fits_a4():
    [board] = made("kind: diamond-board, home: Home")
    assert [(len(lanes), gaps(lanes)) for lanes in board.grid] == [(9, {22})] * 2
    assert board.front.width == board.front.height <= 198


def test_number_cards_are_four_of_each_number_and_a_zero_with_one_back():
    cards = made("kind: number-cards")
    numbers = [next(shape.text for shape in leaves(card.front.shapes) if isinstance(shape, Text)) for card in cards]
    assert sorted(map(int, numbers)) == sorted([0, *[*range(1, 11)] * 4])
    assert {(card.front.width, card.front.height, card.back) for card in cards} == {(24, 24, cards[0].back)}
    assert len(made("kind: number-cards, courts: true")) == 53
