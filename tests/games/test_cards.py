from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from kitgen.engine.cards import JOKERS, PACK, RANKS, SUITS
from kitgen.engine.game import Impossible
from kitgen.games.common.cards import combinations_in, is_flush, is_straight, ordered, read_cards, rest_of


def classes(text, **options):
    return tuple(found.value for found in combinations_in(text.split(), **options))


def five_card_hands():
    """One hand for each multiset of ranks, suited and unsuited, with the number of hands like it."""
    for ranks in combinations_with_replacement(RANKS, 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        suited = 4 if len(set(ranks)) == 5 else 0
        if ways:
            yield " ".join(rank + SUITS[index % 4] for index, rank in enumerate(ranks)), ways - suited
        if suited:
            yield " ".join(rank + "H" for rank in ranks), suited


def test_five_card_hands_have_the_known_counts():
    counts = Counter()
    for hand, ways in five_card_hands():
        counts[classes(hand)] += ways
    # Poker's table, but for 10-J-Q-K-A: its 4 suited hands are flushes here, and its other 1,020 are nothing.
    assert counts == {
        ("straight", "flush"): 40 - 4,
        ("four",): 624,
        ("pair", "three"): 3_744,
        ("flush",): 5_108 + 4,
        ("straight",): 10_200 - 1_020,
        ("three",): 54_912,
        ("pair", "pair"): 123_552,
        ("pair",): 1_098_240,
        (): 1_302_540 + 1_020,
    }
    assert counts.total() == comb(52, 5)


@pytest.mark.parametrize(
    ("hand", "straight"),
    [("3D AS 2H", True), ("JS QH KD", True), ("QS KH AD", False), ("KS AH 2D", False), ("JOKER AS 2H", False)],
)
def test_the_ace_is_low_and_jokers_are_not_wild(hand, straight):
    assert is_straight(hand.split()) is straight


def test_jokers_make_no_flush_and_no_pair():
    assert not is_flush(JOKERS)
    assert classes("JOKER JOKER2") == ()


def test_a_short_run_counts_only_where_a_game_allows_it():
    assert classes("4H 5H 6H") == ()
    assert classes("4H 5H 6H", run=3) == ("straight", "flush")


def test_cards_are_read_as_people_type_them():
    assert ordered(read_cards(["kh", " 10s", "ＡＤ", "Joker"])) == ("AD", "10S", "KH", "JOKER")


@pytest.mark.parametrize(
    ("piles", "message"),
    [([["1S"]], "not a card"), ([["AS"], ["AS"]], "in 2 places"), ([["JOKER"]], "not in this game's deck")],
)
def test_a_position_cannot_hold_a_false_card(piles, message):
    with pytest.raises(Impossible, match=message):
        rest_of(PACK, *map(read_cards, piles))
