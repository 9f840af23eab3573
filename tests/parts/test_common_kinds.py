import pytest

from kitgen.compose.kit import make_parts
from kitgen.draw.shapes import Group, Rect, Stamp, Text
from kitgen.engine.cards import PACK, RANK, SUIT
from kitgen.paint.cards import suit_sign
from kitgen.paint.plain import plain_context
from kitgen.parts.kinds.playing_cards import card_face
from kitgen.parts.part import Workshop
from kitgen.problems import SourceError
from kitgen.source.data import parse_data

SHOP = Workshop(plain_context("en"), (), None)


def made(entry):
    return make_parts(parse_data(f"- {{name: x, {entry}}}", "game.yaml"), {"life": 40}, SHOP)[0].parts


def leaves(shapes):
    for shape in shapes:
        yield from leaves(shape.shapes) if isinstance(shape, Group) else [shape]


def test_the_deck_has_54_different_fronts_and_one_back():
    cards = made("kind: playing-cards")
    assert len({card.front for card in cards}) == 54
    assert len({card.back for card in cards}) == 1
    assert {(card.front.width, card.front.height) for card in cards} == {(63.5, 88.9)}


def test_a_number_card_has_as_many_pips_as_its_rank():
    for card in PACK[:40]:
        signs = [shape for shape in leaves(card_face(card, SHOP).shapes) if isinstance(shape, Stamp)]
        assert [sign.drawing for sign in signs] == [suit_sign(SUIT[card])] * (RANK[card] + 2)  # and two indices


def test_a_long_track_gains_columns_to_keep_within_its_rows():
    (form,) = made("kind: form, blocks: [{track: {last: '${life}', columns: 6, most_rows: 2}}]")
    assert len({shape.y for shape in leaves(form.front.shapes) if isinstance(shape, Rect)}) == 2


def test_a_track_follows_the_settings():
    (form,) = made("kind: form, blocks: [{track: {first: '${life}', last: 1}}]")
    assert [shape.text for shape in leaves(form.front.shapes) if isinstance(shape, Text)] == [
        str(n) for n in range(40, 0, -1)
    ]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("kind: form, size: poker, blocks: [{lines: 30}]", "need 210 mm"),
        ("kind: form, blocks: [{lines: 3, text: x}]", "exactly one of"),
        ("kind: form, size: pocker", "did you mean 'poker'"),
        ("kind: board, black: [Z1]", "not a point"),
    ],
)
def test_a_part_that_cannot_be_made_says_why(entry, cause):
    with pytest.raises(SourceError, match=f"game.yaml:1: .*{cause}"):
        made(entry)


def test_a_count_can_be_a_sum_of_settings_and_stones_can_be_black_alone():
    assert [part.count for part in made("kind: stones, count: '${life - 2 * 5}'")] == [30, 30]
    assert [part.bleed for part in made("kind: stones, white: false")] == ["black"]


def test_a_chip_value_with_a_count_of_0_is_left_out():
    assert [chip.count for chip in made("kind: chips, counts: {1: 4, 5: 0, 10: 2}")] == [4, 2]
    with pytest.raises(SourceError, match="at least one chip"):
        made("kind: chips, counts: {1: 0}")


def test_a_series_needs_its_column_in_the_header():
    with pytest.raises(SourceError, match="no column 3"):
        made("kind: form, blocks: [{table: {header: [a, b], lettered: 2, series: {column: 3, count: 4}}}]")
