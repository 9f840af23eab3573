from random import Random

import pytest

from kitgen.engine.game import Impossible
from kitgen.engine.replay import random_game
from tests.games.horse_odds import STAKE, paid, shuffled
from tests.play import Table


def race(horses, stock=None, bets=None, **settings):
    return Table("horse-race", position={"horses": horses, "stock": stock, "bets": bets or {}}, **settings)


def test_bettors_spread_their_chips_in_turn_and_then_the_race_starts():
    table = Table("horse-race").play("bet 4 hearts", "bet 2 clubs")
    assert table.refusal("bet 5 spades") == "stake"
    assert table.refusal("bet 1 hearts") == "stake"
    assert table.refusal("bet 1 spades for 5") == "payout"
    assert table.play("pass")["turn"] == "b"
    assert table.play("bet 10 spades")["actor"] == "chance"
    assert table.refusal("bet 1 hearts") == "closed"
    assert len(table["legal"]) == 52


def test_the_latest_number_card_is_the_speed():
    assert race({}).play("deal 9S", "deal AS")["speed"] == {"spades": 1, "hearts": 0, "diamonds": 0, "clubs": 0}


def test_a_lone_horse_stays_in_front_however_slow():
    assert race({}).play("deal KH", "deal 10S", "deal 10D")["leading"] == ["hearts"]


def test_a_slow_challenger_loses_its_card_at_once():
    table = race({"hearts": ["8H", "KH"], "clubs": ["7C"]}).play("deal JC")
    assert table.rules == ("turn-card", "front", "drop")
    assert table["horses"]["clubs"] == ["7C"]


def test_each_length_holds_on_for_one_card_of_any_suit():
    table = race({"hearts": ["2H", "JH", "QH", "KH"], "clubs": ["7C"]})
    held = [table.play(move)["lengths"].get("hearts") for move in ("deal JC", "deal 3D", "deal 4D")]
    assert held == [1, 0, None]


def test_every_slower_horse_loses_a_card_and_level_ones_do_not():
    horses = {"spades": ["5S", "JS"], "hearts": ["5H", "JH"], "clubs": ["5C", "JC"]}
    assert race(horses).play("deal 2D")["leading"] == ["spades", "hearts", "clubs"]
    assert race(horses).play("deal 6C")["lengths"] == {"clubs": 0}


def test_speed_comes_before_lengths_at_the_finish():
    table = race({"hearts": ["2H", "JH", "QH", "KH"], "clubs": ["7C"]}, ["JC"]).play("deal JC")
    assert table["leading"] == ["clubs"]
    assert "photo" in table.rules


def test_the_return_includes_the_stake():
    table = race({"hearts": ["KH"]}, ["2S"], {"a": ["3 hearts"], "b": ["10 spades"]}).play("deal 2S")
    assert table["paid"] == {"a": 12, "b": 0}
    assert table["gain"] == {"banker": 1, "a": 9, "b": -10}
    assert table["result"] == {"winner": "a"}


def test_a_dead_heat_divides_the_returns_and_rounds_down():
    horses = {"spades": ["5S", "JS"], "hearts": ["5H", "JH"], "clubs": ["5C", "JC"]}
    table = race(horses, ["2D"], {"a": ["2 hearts"], "b": ["1 spades", "2 clubs"]}).play("deal 2D")
    assert table["paid"] == {"a": 2, "b": 4}


def test_a_fall_costs_each_fastest_horse_a_card():
    table = race({"spades": ["5S", "JS", "QS"], "hearts": ["5H", "JH"]}, jokers=1).play("deal JOKER")
    assert table["lengths"] == {"spades": 0}


def test_stakes_go_back_when_nobody_is_in_front():
    table = race({"hearts": ["JH"]}, ["JOKER"], {"a": ["3 hearts"], "b": ["5 clubs"]}, jokers=1).play("deal JOKER")
    assert table["paid"] == {"a": 3, "b": 5}
    assert table["result"]["winners"] == ["banker", "a", "b"]


def test_a_late_bet_needs_the_bankers_consent_and_pays_what_was_agreed():
    table = race({"hearts": ["KH"]}, ["2S", "3S"], late_bets=True).play("deal 2S", "bet 4 clubs for 90")
    assert table["turn"] == "banker"
    assert table.play("decline").refusal("bet 4 clubs for 40") == "stake"
    table.play("bet 4 hearts for 5", "accept", "pass", "pass", "deal 3S")
    assert table["gain"] == {"banker": -1, "a": 1, "b": 0}


def test_a_handicap_takes_out_low_cards_and_opens_the_odds():
    table = Table("horse-race", players=2, handicap_spades=3).play("bet 10 spades for 25", "accept")
    assert table["bets"] == {"a": ["10 spades for 25"]}
    assert len(table["legal"]) == 49
    assert table.refusal("deal 3S") == "handicap"


def test_a_plain_race_always_has_a_winner():
    game, random = Table("horse-race").game, Random(0)
    for _ in range(100):
        *_, last = random_game(game, random)
        assert game.facts(last.after)["leading"]


@pytest.mark.parametrize(
    "position",
    [
        {"horses": {"hearts": ["5S"]}},
        {"horses": {"hearts": ["5H", "6H"]}},
        {"bets": {"a": ["11 hearts"]}},
        {"bets": {"banker": ["1 hearts"]}},
        {"bets": {"a": ["hearts"]}},
        {"horses": {"hearts": ["5H"]}, "turn": "a"},
        {"stock": ["2S"]},
    ],
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        Table("horse-race", position=position)


@pytest.mark.parametrize("seed", range(25))
def test_four_times_the_stake_is_exactly_fair(seed):
    """Renaming the suits gives four equally likely races, which between them pay back the four stakes."""
    orders = [str.maketrans("SHDC", "SHDCSHD"[turn : turn + 4]) for turn in range(4)]
    decks = [[card.translate(order) for card in shuffled(seed)] for order in orders]
    assert sum(paid(deck, "spades") for deck in decks) == 4 * STAKE


def test_a_lost_court_card_is_crossed_out_in_its_own_lane():
    table = race({"hearts": ["4H", "QH"], "spades": ["9S"]})
    marks = table.game.marks(table.state, "deal JS", table.play("deal JS").state, None)
    assert [(mark.kind, *mark.places) for mark in marks] == [("move", "spades/JS"), ("cross", "hearts/QH")]
