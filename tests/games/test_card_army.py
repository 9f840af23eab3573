from random import Random

import pytest

from kitgen.engine.game import Impossible
from kitgen.games.card_army.forces import is_trap, spell_of
from tests.play import Table


def camp(hand="", *soldiers, **more):
    return {"hand": hand.split(), "soldiers": soldiers, **more}


def duel(a=None, b=None, **position):
    return Table("card-army", position={"a": a or {}, "b": b or {}, **position})


def next_turn(table):
    """End the turn and make the next player's draws. Gives their number."""
    table.play("end")
    draws = 0
    while table["phase"] == "draw":
        table.play(table["legal"][0])
        draws += 1
    return draws


def test_five_cards_each_and_a_draw_on_the_first_turn():
    table = Table("card-army")
    assert len(table["legal"]) == 54
    table.play(*table["legal"][:11])
    assert [(len(table[name]["hand"]), table[name]["life"]) for name in "ab"] == [(6, 40), (5, 40)]
    assert (table["phase"], table["turn"]) == ("main", "a")


@pytest.mark.parametrize(
    "move", ["fighter QS", "upgrade KS QS", "equip KS 2H", "set AS", "cast JOKER at JD", "attack 2H"]
)
def test_a_turn_has_one_action(move):
    camps = camp("KS QS 2H AS JOKER"), camp("", "fighter JD")
    table = duel(*camps).play("fighter KS")
    assert table.refusal(move) == "action"
    next_turn(table), next_turn(table)
    assert move in table["legal"]


@pytest.mark.parametrize(
    ("soldier", "weapons"),
    [
        ("fighter KS", ["2H", "5H"]),
        ("archer KS", ["2H", "5H"]),
        ("knight KS QS", ["2H", "5H", "6H", "10H"]),
        ("gunner KS QS", ["2H", "5H", "6H", "10H"]),
        ("royal KS QS JS", []),
        ("triple KS KD KC", []),
    ],
)
def test_weapon_limits(soldier, weapons):
    legal = duel(camp("AH 2H 5H 6H 10H JH JOKER", soldier))["legal"]
    assert [move.split()[-1] for move in legal if move.startswith("equip")] == weapons


def test_a_third_card_must_make_a_special_knight():
    table = duel(camp("JH KH", "gunner KS QS 9D", "triple JS JD JC"))
    assert table.refusal("upgrade KS KH") == table.refusal("upgrade JS JH") == "third-card"
    table.play("upgrade QS JH")
    assert (table["a"]["soldiers"][0], table["graveyard"], table["power"]["a"]) == ("royal KS QS JH", ["9D"], 20)


@pytest.mark.parametrize(
    ("defence", "lives"), [("", [40, 33]), ("JD", [40, 38]), ("JD 2C", [40, 40]), ("JD 9C", [33, 40])]
)
def test_the_lower_total_loses_the_difference_and_nobody_dies(defence, lives):
    table = duel(camp("3H", "fighter KS 4S"), camp("2C 9C", "fighter JD 5D")).play("attack KS 3H", f"defend {defence}")
    assert [table[name]["life"] for name in "ab"] == lives
    assert table["power"] == {"a": 4, "b": 5}
    assert table.refusal("attack KS") == "one-attack"


def test_a_boost_is_one_number_card_and_lies_face_down():
    assert {duel(camp("AS 3H 9H")).refusal(move) for move in ("attack AS", "attack 3H 9H")} == {"boost"}
    low, high = (duel(camp("3H 9H")).play(f"attack {card}") for card in ("3H", "9H"))
    assert low.game.view(low.state, 1) == high.game.view(high.state, 1)


def test_a_defensive_boost_spends_only_the_next_action():
    table = duel(camp("3H"), camp("2C KH", "fighter JD 5D")).play("attack 3H", "defend 2C")
    next_turn(table)
    assert table["legal"] == ["attack JD", "end"]
    next_turn(table), next_turn(table)
    assert "fighter KH" in table["legal"]


def test_shooters_lose_their_weapons_only_when_they_attack():
    table = duel(camp("", "archer KS 4S", "gunner QS JS 9S", "archer KH 2S"), camp("", "archer JD 5D"))
    table.play("attack KS QS", "defend JD")
    assert (table["damage"], table["power"]) == (8, {"a": 2, "b": 5})


@pytest.mark.parametrize("trap", ["AC", "6D 6C"])
def test_traps_destroy_only_fighters_and_knights(trap):
    army = ("fighter JS", "archer JH", "gunner JD QD", "royal JC QC KC", "knight QS QH", "triple KS KH KD")
    table = duel(camp("", *army), camp(traps=[trap])).play("attack JH")
    assert [move.split()[-1] for move in table["legal"] if move.startswith("fire")] == ["JS", "JC", "QS"]
    assert table.refusal(f"fire {trap} at KS") == "trap-proof"


def test_any_number_of_set_traps_fire_and_only_in_defence():
    table = duel(
        camp("3H", "fighter KS 4S", "fighter QS 5S", traps=["AS"]), camp("AH", "fighter JD", traps=["AC", "AD"])
    )
    assert table.refusal("fire AS at JD") == "fire"
    assert table.play("attack KS QS 3H").refusal("fire AH at KS") == "fire"
    assert table.play("fire AC at KS", "fire AD at QS", "defend")["damage"] == 3


@pytest.mark.parametrize("cards", ["5H", "KS KH", "AS AH", "5H 6H", "QS KS AS", "JOKER 5H 6H"])
def test_these_cannot_be_set(cards):
    assert duel(camp(cards)).refusal(f"set {cards}") == "set-trap"


def test_set_spells_are_cast_free_in_any_number():
    table = duel(camp("KS", traps=["JOKER", "JOKER2"]), camp("", "archer JD", "triple QS QH QD", "royal JC QC KC"))
    assert table.refusal("cast JOKER at JC") == "magic-proof"
    table.play("cast JOKER at JD", "fighter KS", "cast JOKER2 at QS")
    assert table["b"]["soldiers"] == ["royal JC QC KC"]


def test_a_straight_doubles_as_many_draws_as_it_has_cards():
    table = duel(camp("9S 10H JD QC")).play("cast 9S 10H JD QC")
    assert [next_turn(table) for _ in range(10)] == [1, 2, 1, 2, 1, 2, 1, 2, 1, 1]


def test_a_straight_flush_stops_as_many_attacks_as_it_has_cards():
    table, damage = duel(camp("9S 10S JS"), camp("", "fighter KD 5D")).play("cast 9S 10S JS"), []
    for _ in range(4):
        next_turn(table)
        damage.append(table.play("attack KD", "defend")["damage"])
        assert next_turn(table) == 1
    assert damage == [0, 0, 0, 5]


def test_the_doom_strikes_on_the_third_turn_and_is_no_shield():
    table = duel(camp("AH 2H 3H", "fighter KS"), camp("", "archer JD 5D", "royal JC QC KC")).play("cast AH 2H 3H")
    assert table.play("attack KS", "defend JD")["a"]["life"] == 35
    armies = [next_turn(table) and len(table["b"]["soldiers"]) for _ in range(6)]
    assert armies == [2, 2, 2, 2, 2, 1]
    assert table["a"]["soldiers"] == ["fighter KS"]


def test_three_of_a_kind_removes_a_doom_before_it_strikes():
    table = duel(camp("7S 7H 7D", "fighter KS"), camp(traps=["AC", "doom 3H"]))
    assert table.refusal("cast 7S 7H 7D at 3") == "disarm"
    next_turn(table.play("cast 7S 7H 7D at 2"))
    assert (table["a"]["soldiers"], table["b"]["traps"]) == (["fighter KS"], ["AC"])


def test_an_attacker_can_lose_the_game():
    table = duel(camp("2H", life=3), camp("", "knight KS QS 9S")).play("attack 2H", "defend KS")
    assert (table["a"]["life"], table["result"]) == (0, {"winner": "b"})


def test_the_graveyard_is_reshuffled_once_even_between_two_draws():
    table = duel(camp(life=5), camp(traps=["supply 4S 5H 6D"]), stock=["KS"]).play("end", "deal KS")
    assert "reshuffle" in table.rules
    assert table.play("deal 4S")["phase"] == "main"
    assert duel(camp(life=5), stock=[], reshuffled=True).play("end")["result"] == {"winner": "b"}
    assert duel(stock=[], reshuffled=True).play("end")["result"]["winners"] == ["a", "b"]


def test_a_guess_at_set_cards_is_always_a_trap_or_a_spell():
    table, random = duel(b=camp("2H", traps=["AC", "6D 6C", "7S 7H 7D", "8S 9H 10D JC"])), Random(0)
    piles = {pile.cards for _ in range(30) for pile in table.game.resample(table.state, 0, random).sides[1].zone}
    assert len(piles) > 20
    assert all(is_trap(cards) or spell_of(cards) for cards in piles)


@pytest.mark.parametrize(
    "a",
    [
        camp("", "fighter KS 6H"),
        camp("", "knight KS"),
        camp("", "royal KS KH QS"),
        camp("", "KS"),
        camp("KS", "fighter KS"),
        camp(traps=["5H"]),
        camp(traps=["doom 4H"]),
        camp(life=41),
    ],
)
def test_impossible_positions(a):
    with pytest.raises(Impossible):
        duel(a)
