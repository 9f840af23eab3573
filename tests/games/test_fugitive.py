from random import Random

import pytest

from kitgen.engine.game import Impossible
from kitgen.engine.view import Row, flatten
from tests.games.fugitive_team import UNLIMITED, escapes, guessing, knowing
from tests.play import Table


def table_of(*hands, trades=1, **position):
    position["hands"] = dict(zip("abcdefg", map(str.split, hands), strict=False))
    return Table("fugitive", position=position, players=len(hands) + 1, trades=trades)


def call(table, suit):
    """The helpers do nothing and stay loyal, and answer the call with their lowest cards."""
    while table["phase"] != "call":
        table.play(table["legal"][-1])
    table.play(f"call {suit}")
    while table["phase"] == "discard":
        table.play(table["legal"][0])
    return table


def ranking(table):
    return sorted(table["places"], key=table["places"].get)


@pytest.mark.parametrize(("players", "sizes"), [(3, [27, 26]), (4, [18, 18, 17]), (6, [11, 11, 11, 10, 10])])
def test_the_helpers_share_the_deck_and_go_first(players, sizes):
    table = Table("fugitive", players=players)
    table.play(*table["legal"])
    assert list(table["cards"].values()) == sizes
    assert (table["phase"], table["turn"]) == ("help", "a")


def test_a_round_goes_once_round_from_its_caller():
    table = table_of("2S JOKER", "3H", "4D").play("pass", "round", "take 4D")
    assert table.refusal("take 3H") == "round"
    table.play("take JOKER", "take 3H")
    assert table["hands"] == {"a": ["2S", "3H"], "b": ["4D"], "c": ["JOKER"]}
    assert table.refusal("round") == "round"


def test_any_helper_may_call_the_round_out_of_turn_and_nobody_loses_their_turn():
    table = table_of("2S JOKER", "3H", "4D").play("round c", "take 2S", "take 3H", "take 4D")
    assert (table["turn"], table["hands"]) == ("a", {"a": ["3H", "JOKER"], "b": ["4D"], "c": ["2S"]})
    assert table_of("2S JOKER", "3H", "4D").play("pass", "pass", "round a")["turn"] == "a"
    table = table_of("2S JOKER", "3H", "4D", out=[["b"]])
    assert (table.refusal("round b"), table.refusal("round chaser")) == ("sidelined", "round")


def test_with_no_limit_the_helpers_trade_for_as_long_as_they_like():
    table = table_of("2S JOKER", "3H", "4D", trades=UNLIMITED)
    table.play(*("offer 2S to b", "give 3H", "offer 3H to b", "give 2S") * 30)
    assert (table["traded"], table["phase"]) == (60, "help")


def test_a_round_skips_those_who_are_out_and_takes_nothing_from_an_empty_hand():
    table = table_of("2S JOKER", "3H", "", out=[["b"]]).play("round", "take 2S")
    assert table["hands"] == {"a": ["JOKER"], "b": ["3H"], "c": ["2S"]}
    assert table["phase"] == "help"


def test_trades_are_limited_for_the_helpers_together():
    moves = ("offer JOKER to c", "give 4D", "pass")
    assert table_of("2S JOKER", "3H", "4D").play(*moves).refusal("offer 3H to a") == "trade-limit"
    assert "offer 3H to a" in table_of("2S JOKER", "3H", "4D", trades=2).play(*moves)["legal"]


def test_a_declined_offer_moves_no_card_and_ends_that_helpers_say():
    table = table_of("2S JOKER", "3H", "4D").play("offer 2S to c", "decline")
    assert (table["turn"], table["traded"], table["hands"]["a"]) == ("b", 0, ["2S", "JOKER"])


def test_the_chaser_sees_traded_cards_and_no_others():
    table = table_of("2S JOKER", "3H", "4D 5D").play("offer 2S to c", "give 4D")
    rows = [zone for zone in flatten(table.game.view(table.state, 0)) if isinstance(zone, Row)]
    assert [[piece.face for piece in row.pieces] for row in rows] == [["", "4D"], [""], ["", "2S"]]


def test_a_helper_must_follow_the_call():
    table = table_of("2S 3H JOKER", "4H", "4D", phase="call").play("call spades")
    assert [table.refusal(move) for move in ("out", "discard 3H", "discard JOKER")] == ["discard", "discard", "no-suit"]
    assert table.play("discard 2S")["legal"] == ["out"]


def test_the_authors_four_endings():
    def table():
        return table_of("2S 2H JOKER", "3S 3D", "4H 4D")

    assert ranking(call(call(table(), "spades"), "hearts")) == ["a", "b", "c", "chaser"]
    assert ranking(call(call(table(), "spades").play("defect"), "hearts")) == ["a", "b", "chaser", "c"]
    assert ranking(call(call(table(), "diamonds"), "hearts")) == ["chaser", "c", "b", "a"]
    assert ranking(call(call(table(), "spades"), "diamonds")) == ["chaser", "c", "b", "a"]


def test_with_more_players_those_out_before_an_arrest_rank_early_first_and_the_rest_late_first():
    table = table_of("2H", "2S", "3S 4S JOKER", "5S 6S 7S", "8S 9S 10S JS", "AS QS KS 2D")
    for suit in ("spades", "spades", "spades", "diamonds"):
        call(table, suit)
    assert table["places"] == {"chaser": 1, "a": 2, "b": 3, "f": 4, "d": 5, "e": 5, "c": 7}


def test_only_the_first_out_may_defect_and_not_after_an_arrest():
    table = call(table_of("2S 3S JOKER", "4S 5S", "6S", "2H", "3H"), "spades")
    assert [table["turn"], table.play("defect")["turn"], table.play("stay")["phase"]] == ["d", "e", "help"]
    assert call(table, "spades")["phase"] == "help"
    assert call(table_of("JOKER", "2S", "3S", "2H"), "spades")["phase"] == "help"


def test_if_the_last_helpers_fail_together_it_is_an_arrest():
    table = call(table_of("2S JOKER", "3S"), "hearts")
    assert table["places"] == {"chaser": 1, "b": 2, "a": 3}
    assert "all-out" in table.rules


def test_a_guess_at_the_hands_never_puts_the_joker_with_a_helper_who_is_out():
    table, random = table_of("2S JOKER", "3H 4H 5H", "4D", out=[["b"]]), Random(0)
    assert {table.game.resample(table.state, 0, random).holder for _ in range(40)} == {1, 3}


@pytest.mark.parametrize(
    ("hands", "position"),
    [
        (("2S", "3S"), {}),
        (("JOKER", "3S", "4S"), {"defectors": ["b"]}),
        (("JOKER", "3S", "4S"), {"out": [["b"]], "turn": "b"}),
        (("JOKER", "3S", "4S"), {"out": [["chaser"]]}),
        (("JOKER", "3S"), {"phase": "discard"}),
        (("JOKER", "3S"), {"phase": "trade"}),
    ],
)
def test_impossible_positions(hands, position):
    with pytest.raises(Impossible):
        table_of(*hands, **position)


def test_with_no_trade_limit_a_team_always_escapes_a_chaser_who_guesses():
    assert all(escapes(guessing, UNLIMITED, seed) for seed in range(15))


@pytest.mark.parametrize("trades", [1, UNLIMITED])
@pytest.mark.parametrize("players", [3, 4, 6])
def test_no_number_of_trades_beats_a_chaser_who_knows_every_hand(players, trades):
    """Hands stay within a card of each other, so while the holder has all four suits, another helper has a card."""
    assert not any(escapes(knowing, trades, seed, players) for seed in range(5))
