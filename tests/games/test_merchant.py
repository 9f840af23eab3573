from random import Random

import pytest

from kitgen.engine.game import Impossible
from kitgen.engine.replay import random_game
from tests.play import Table

HANDS = ("2D 5S 8C 9S JD", "4H 6C 9D JS QC", "AH 2S 6D 10C 10H")


def table_of(market="KS 7H QD", hands=HANDS, **position):
    position |= {"market": market.split(), "hands": dict(zip("abcde", map(str.split, hands), strict=False))}
    return Table("merchant", position=position, players=len(hands))


def tied():
    return table_of().play("bid JD on KS", "pass", "bid JS on KS", "pass", "bid 10C on KS", "bid AH on QD", "pass")


@pytest.mark.parametrize(("players", "rounds"), [(2, 21), (3, 12), (4, 8), (5, 5)])
def test_the_game_lasts_while_a_full_market_can_be_dealt(players, rounds):
    steps = random_game(Table("merchant", players=players).game, Random(0))
    assert sum("clear" in step.rules for step in steps) == rounds


def test_the_strongest_bid_swaps_and_the_others_return():
    table = table_of().play("bid JD on KS", "bid 2D on QD", "pass", "bid QC on KS", "pass", "pass")
    assert table["market"] == ["QC", "7H", "2D"]
    assert table["hands"]["a"] == ["5S", "8C", "9S", "JD", "QD"]
    assert "KS" in table["hands"]["b"]


def test_a_card_is_bid_once_and_a_market_card_takes_one_bid_a_player():
    table = table_of().play("bid JD on KS")
    assert [table.refusal(move) for move in ("bid JD on QD", "bid 2D on KS", "bid 2D on KH")] == [
        "bid",
        "one-bid",
        "bid",
    ]


def test_a_bid_is_sealed():
    high, low = (table_of().play(f"bid {card} on KS") for card in ("JD", "2D"))
    assert high.game.view(high.state, 1) == low.game.view(low.state, 1)
    assert high.game.view(high.state, 0) != low.game.view(low.state, 0)


def test_only_tied_players_bid_again_on_that_card_with_another():
    table = tied()
    assert (table["market"], table["ties"]) == (["KS", "7H", "AH"], {"a": ["KS"], "b": ["KS"]})
    assert [table.refusal(move) for move in ("bid JD on KS", "bid 2D on 7H")] == ["tied-bid", "tie"]
    table.play("bid 2D on KS", "pass", "bid 4H on KS", "pass")
    assert table["market"][0] == "4H"


def test_a_second_tie_bars_both_cards_and_withdrawal_leaves_the_card_for_all():
    table = tied().play("bid 9S on KS", "pass", "bid 9D on KS", "pass")
    assert table["legal"] == ["bid 2D on KS", "bid 5S on KS", "bid 8C on KS", "pass"]
    assert "bid 10C on KS" in table.play("pass", "pass", "pass", "pass")["legal"]


def test_a_card_given_up_cannot_be_bought_back_even_at_second_hand():
    table = table_of().play("bid JD on KS", "pass", "pass", "pass")
    assert table.refusal("bid 2D on JD") == "take-back"
    table.play("pass", "bid 4H on JD", "pass", "pass", "pass", "bid JD on 7H", "pass", "pass")
    assert table.refusal("bid 2D on JD") == "take-back"


def test_a_flush_market_toggles_the_order():
    assert table_of("4D KD", phase="market").play("deal 8D")["reversed"]
    assert not table_of("4D KD", phase="market", reversed=True).play("deal 8D")["reversed"]
    assert table_of("4D KD", phase="market", reversed=True).play("deal 8H")["reversed"]


def test_a_flush_made_by_swaps_does_not_reverse():
    assert not table_of("KS 7D QD").play("bid JD on KS", "pass", "pass", "pass")["reversed"]


def test_the_lowest_card_wins_a_reversed_bid():
    table = table_of(reversed=True).play("bid 2D on KS", "pass", "bid QC on KS", "pass", "bid AH on KS", "pass")
    assert table["market"][0] == "AH"


def test_each_player_makes_one_offer_and_then_the_lead_passes():
    table = table_of("", phase="offer").play("offer 2D", "propose 4H", "propose AH")
    assert table.refusal("accept 6C") == "accept"
    table.play("accept AH")
    assert [table["hands"][name][0] for name in "abc"] == ["AH", "4H", "2S"]
    hands = table["hands"]
    table.play("offer 4H", "pass", "propose 5S", "pass", "offer 2S", "pass", "pass")
    assert (table["hands"], table["phase"], table["leader"]) == (hands, "market", "b")


@pytest.mark.parametrize(
    ("hand", "points", "bonus"),
    [
        ("AS 3H 5D 7C KS", 29, 0),
        ("3S 3H 5D 5C KS", 29, 20),
        ("3S 3H 3D 5C KS", 27, 30),
        ("3S 3H 3D 5C 5S", 19, 40),
        ("3S 3H 3D 3C KS", 25, 100),
        ("AS 2H 3D 4C 5S", 15, 40),
        ("10S JH QD KC AS", 47, 0),
        ("AS 3S 5S 7S KS", 29, 50),
        ("9S 10S JS QS KS", 55, 90),
        ("KS KH KD KC QS", 64, 130),
    ],
)
def test_scores(hand, points, bonus):
    for backwards, worth in ((False, points), (True, 70 - points)):
        table = table_of("", (hand, "6H 6D 8H 8D 9H"), phase="over", reversed=backwards)
        assert (table["points"]["a"], table["bonus"]["a"], table["score"]["a"]) == (worth, bonus, worth + bonus)


def test_equal_scores_share_the_win():
    assert table_of("", ("AS 3H 5D 7C KS", "AH 3D 5C 7S KH"), phase="over")["result"]["winners"] == ["a", "b"]


@pytest.mark.parametrize(
    "position",
    [
        {"market": "KS 7H"},
        {"market": "KS 7H JD"},
        {"bids": {"a": ["3C on KS"]}},
        {"bids": {"a": ["KS"]}},
        {"ties": {"a": ["KH"]}},
        {"market": "", "phase": "accept"},
    ],
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        table_of(**position)


def as_written(table, *moves):
    """Play with neither repair: nothing is remembered of who paid or tied with what."""
    for move in moves:
        table.state = table.play(move).state._replace(given_up=(), tied_bids=())
    return table.state


def test_as_written_one_player_can_buy_back_for_ever():
    loop = ("bid 2D on KS", "pass", "pass", "pass", "bid KS on 2D", "pass", "pass", "pass")
    assert as_written(table_of(), *loop) == table_of().state
    assert table_of().play(*loop[:4]).refusal(loop[4]) == "take-back"


def test_as_written_two_players_can_tie_for_ever_with_a_different_card_each_time():
    loop = ("bid 9S on KS", "pass", "bid 9D on KS", "pass", "bid JD on KS", "pass", "bid JS on KS", "pass")
    table = tied()
    assert as_written(table, *loop) == as_written(table, *loop)
    assert table["ties"] == {"a": ["KS"], "b": ["KS"]}
    assert tied().play(*loop[:4]).refusal(loop[4]) == "tied-bid"


@pytest.mark.parametrize("players", [2, 5])
def test_with_the_repairs_a_market_closes_although_everyone_bids_whenever_they_can(players):
    table, random = Table("merchant", players=players), Random(players)
    for _ in range(5000):
        moves = table.game.moves(table.state)
        if table.play(random.choice(moves[:-1] or moves)).rules == ("clear",):
            break
    assert table["phase"] == "offer"
