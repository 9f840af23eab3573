import pytest

from kitgen.engine.cards import PACK
from kitgen.engine.game import Impossible
from kitgen.explore.bots import bot_game, greedy_bot
from tests.games.life_draw_habits import always, share_of
from tests.play import Table


def draws(cards, game=None, **settings):
    game = game or Table("life-draw", **settings)
    for card in cards.split():
        game.play("draw", f"deal {card}")
    return game


@pytest.mark.parametrize(
    ("cards", "lives"),
    [("9H 2D", 3), ("9S", 2), ("9H 9S", 4), ("9H 9D 9S 9C", 6), ("9H 10S 9C 8C", 3), ("KH AS", 2), ("9H JS", 2)],
)
def test_what_a_card_costs_red(cards, lives):
    assert draws(cards)["lives"] == {"a": lives, "b": 3}


def test_with_more_players_each_has_a_suit():
    game = Table("life-draw", players=4)
    for card in ("2S", "5D", "8C", "JH"):
        draws(card, game).play("stop")
    assert set(game["lives"].values()) == {3}
    assert draws("2C 9H", players=3)["lives"]["a"] == 1


def test_a_turn_draws_at_least_one_and_the_sequence_runs_on():
    game = draws("JH").play("stop")
    assert game.refusal("stop") == "stop"
    assert draws("JD", game)["lives"] == {"a": 3, "b": 4}


def test_the_fourth_of_a_suit_and_each_further_one_forces_a_draw():
    game = draws("2H 9H KH")
    assert game.refusal("force b") == "flush"
    assert draws("5H", game).refusal("force a") == "forced"
    game.play("force b", "deal 5D")
    assert (game["lives"], game["cards"], game["turn"]) == ({"a": 3, "b": 2}, {"a": 4, "b": 1}, "a")
    assert draws("JH", game)["legal"] == ["force b", "spare"]
    assert draws("3D", game.play("spare"))["legal"] == ["draw", "stop"]


def test_a_flush_runs_across_turns_but_does_not_save_its_drawer():
    game = draws("5H", draws("2H 9H KH").play("stop"))
    assert (game["lives"]["b"], game["legal"]) == (2, ["force a", "spare"])
    game = draws("5H", draws("2H 9H KH", lives=1).play("stop"))
    assert (game["turn"], game["legal"]) == ("a", ["draw"])


def test_a_forced_card_can_put_its_victim_out_and_a_forced_joker_cannot():
    assert draws("2H 9H KH 5H", lives=1).play("force b", "deal 6D")["lives"]["b"] == 0
    assert draws("2H 9H KH 5H", lives=1).play("force b", "deal JOKER")["lives"]["b"] == 1


def test_a_joker_counts_as_declared_from_then_on():
    game = draws("2H 9H JOKER")
    assert game.refusal("stop") == "joker"
    assert game.play("declare 9h")["lives"]["a"] == 4
    assert draws("5H", game)["phase"] == "force"


def test_who_drops_out_keeps_their_cards_and_can_win():
    game = draws("2S 9C 5S")
    assert (game["turn"], game["result"]) == ("b", None)
    assert draws("KH", game).play("stop")["turn"] == "b"
    assert draws("2H 9D", game)["result"]["winners"] == ["a", "b"]
    assert draws("KH", draws("2H 9C", lives=1))["result"] == {"winner": "a"}


@pytest.mark.parametrize("players", [2, 4])
def test_as_written_nearly_every_game_would_leave_nobody_to_count(players):
    game = Table("life-draw", players=players).game
    ends = [list(bot_game(game, [greedy_bot] * players, str(seed)))[-1].after for seed in range(100)]
    assert sum(any(end.lives) for end in ends) <= 2


def test_dropping_out_forfeits_that_turns_cards_and_ends_a_game_of_two():
    game = draws("5S 9C", draws("KH 2D", forfeit=True).play("stop")).play("stop")
    draws("JH 2S 7C", game)
    assert (game["at_risk"], game["cards"]) == (["2S", "7C", "JH"], {"a": 5, "b": 2})
    draws("KS", game)
    assert (game["cards"], len(game["forfeited"])) == ({"a": 2, "b": 2}, 4)
    assert game["result"] == {"winner": "b"}  # a tie goes to the player who is still in


def test_a_dropout_can_win_with_the_cards_of_earlier_turns():
    game = draws("5S", draws("KH 2D", forfeit=True, lives=1).play("stop")).play("stop")
    assert draws("JC", game)["result"] == {"winner": "a"}


def test_a_victim_forfeits_nothing_and_play_goes_on_while_two_are_in():
    game = draws("2S 9S KS 5S", forfeit=True, lives=1, players=3).play("force b", "deal 6H")
    assert (game["cards"], game["result"]) == ({"a": 4, "b": 1, "c": 0}, None)


def test_without_the_forfeit_it_makes_little_difference_when_a_player_stops():
    assert 0.45 < share_of(always("draw"), always("stop"), 1500) < 0.55


@pytest.mark.parametrize("habit", ["draw", "stop"])
@pytest.mark.parametrize("players", [2, 4])
def test_with_it_a_bot_that_chooses_beats_either_habit(habit, players):
    assert share_of(greedy_bot, always(habit), 300, forfeit=True, players=players) > 1.25 / players


@pytest.mark.parametrize(("dealt_lives", "left"), [(False, 1), (True, 7)])
def test_the_game_ends_with_the_stock(dealt_lives, left):
    position = {"drawn": {"b": PACK[left:]}}
    game = draws("AS", Table("life-draw", position=position, jokers=0, dealt_lives=dealt_lives))
    assert game["result"] == {"winner": "b"}


@pytest.mark.parametrize(
    "position",
    [
        {"sequence": ["2H"]},
        {"drawn": {"a": ["JOKER"]}, "sequence": ["JOKER"]},
        {"drawn": {"a": ["2H"]}, "sequence": ["2H=3H"]},
        {"lives": {"a": 0}},
        {"phase": "force"},
        {"phase": "declare"},
        {"victim": "b"},
        {"turn": "c"},
        {"at_risk": ["2H"]},
        {"forfeited": ["2H"]},
    ],
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        Table("life-draw", position=position)
