from random import Random

import pytest

from kitgen.engine.cards import PACK, RANKS
from kitgen.engine.game import Impossible
from kitgen.engine.view import Row, flatten
from kitgen.explore.bots import bot_game
from tests.play import Table

HANDS = {"a": ["7H", "7C", "3C", "JD", "KH"], "b": ["QH", "QD", "2D", "5C", "8H"]}


def table(joker=False, **position):
    base = {"secrets": {"a": "7S", "b": "QS"}, "hands": HANDS, "discards": {"a": ["2C", "4H"], "b": ["6D", "AC"]}}
    return Table("secret-number", position=base | position, joker=joker)


def last_card(card):
    rest = [other for other in PACK if other[-1] != "S" and other not in (card, *HANDS["a"], *HANDS["b"])]
    return table(discards={"a": rest[::2], "b": rest[1::2]}).play("draw", f"deal {card}", "discard 3C")


def faces(game, seat):
    rows = [zone for zone in flatten(game.game.view(game.state, seat)) if isinstance(zone, Row)]
    return {piece.face for row in rows for piece in row.pieces}


def test_the_secrets_differ_and_the_stock_is_the_other_39():
    game = Table("secret-number")
    assert len(game["legal"]) == 13
    assert game.play("deal 7S").refusal("deal 7S") == game.refusal("deal 7H") == "secret"
    assert len(game.play("deal QS")["legal"]) == 39
    game.play(*(f"deal {card}" for pair in zip(*HANDS.values(), strict=True) for card in pair))
    assert (game["stock"], game["turn"], game["phase"]) == (29, "a", "choose")


def test_a_turn_takes_one_card_and_discards_one():
    game = table()
    assert (game.refusal("discard 3C"), game.refusal("take 2C"), game.refusal("pass")) == (
        "discard",
        "take",
        "last-turn",
    )
    assert game.play("take 6D").refusal("draw") == game.refusal("discard 2D") == "discard"
    assert game.play("discard 6D")["discards"] == {"a": ["2C", "4H", "6D"], "b": ["AC"]}


def test_three_turns_each_of_taking_force_a_stock_draw():
    game = table().play(*["take 6D", "discard 6D"] * 6)
    assert game.refusal("take 6D") == "stock-draw"
    assert "take 6D" not in game["legal"]
    assert game.play("draw", "deal 9H", "discard 9H", "take 9H")["takes"] == 1


def test_only_the_count_of_takes_stops_an_endless_swap():
    game = table().play("take AC", "discard AC")
    before = game.state
    assert game.play(*["take AC", "discard AC"] * 2).state == before._replace(takes=3)


def honest_player(names_what_is_taken):
    """Takes no discard but one of its own rank, and throws away any other rank."""

    def choose(game, imagine, random):
        state = imagine()
        seat, own = state.turn, state.secrets[state.turn][:-1]
        taken = [card[:-1] for card in state.hands[1 - seat] if card in state.known]
        if state.phase == "discard":
            return "discard " + random.choice([card for card in state.hands[seat] if card[:-1] != own])
        if state.phase == "showdown" or (taken and names_what_is_taken):
            thrown = {own, *(card[:-1] for card in state.discards[1 - seat])}
            return "name " + random.choice(taken or [rank for rank in RANKS if rank not in thrown])
        wanted = [move for move in game.moves(state) if move[:-1] == f"take {own}"]
        return wanted[0] if wanted else game.moves(state)[0]

    return choose


def test_a_player_who_never_bluffs_mostly_loses_to_one_who_watches():
    game, wins = Table("secret-number").game, 0
    for seed in range(200):
        watcher = seed % 2
        *_, last = bot_game(game, [honest_player(seat == watcher) for seat in (0, 1)], str(seed))
        wins += last.after.result.winners == (watcher,)
    assert wins >= 160


def test_a_set_wins_only_when_its_turn_comes():
    def completed():
        return table().play("draw", "deal 7D", "discard 3C")

    assert completed()["result"] is None
    assert completed().play("take 2C", "discard 2C")["result"] == {"winner": "a"}
    assert completed().play("name 7")["result"] == {"winner": "b"}


def test_naming_ends_the_game_and_comes_first():
    assert table().play("NAME q")["result"] == {"winner": "a"}
    assert table().play("name 10")["result"] == {"winner": "b"}
    assert table().play("take AC").refusal("name Q") == "name-first"


def test_a_set_from_the_last_card_has_its_turn():
    game = last_card("7D")
    assert game.refusal("draw") == game.refusal("take 3C") == "last-turn"
    assert game.play("pass")["result"] == {"winner": "a"}


@pytest.mark.parametrize(("a", "b", "winner"), [("Q", "7", None), ("2", "3", None), ("Q", "3", "a"), ("2", "7", "b")])
def test_the_showdown(a, b, winner):
    game = last_card("9H").play("pass", f"name {a}")
    assert game["result"] is None
    assert game.refusal("pass") == "showdown"
    assert game.play(f"name {b}")["result"] == {"winner": winner}


def test_the_first_guess_of_a_showdown_is_hidden():
    one, other = (last_card("9H").play("pass", f"name {rank}") for rank in "Q2")
    assert one.game.view(one.state, 1) == other.game.view(other.state, 1)


def test_a_player_sees_only_their_own_cards_and_those_shown():
    game = table(joker=True)
    assert faces(game, 0).isdisjoint(["QS", *HANDS["b"]])
    game.play("draw", "deal JOKER", "discard JOKER", "draw", "deal 9H")
    assert faces(game, 0) >= set(HANDS["b"])
    assert faces(game, 0).isdisjoint(["QS", "9H"])
    assert set(game.game.resample(game.state, 0, Random(0)).hands[1]) >= set(HANDS["b"])
    assert table().play("draw").refusal("deal JOKER") == "draw"


@pytest.mark.parametrize(
    "fault",
    [
        {"secrets": {"a": "7S", "b": "7S"}},
        {"secrets": {"a": "7D", "b": "QS"}},
        {"hands": {"a": HANDS["a"]}},
        {"discards": {"a": ["7H"]}},
        {"known": ["9H"]},
        {"phase": "showdown"},
        {"named": {"b": "7"}},
    ],
)
def test_impossible_positions(fault):
    with pytest.raises(Impossible):
        table(**fault)
