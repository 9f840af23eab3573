from collections import Counter

import pytest

from kitgen.check.game import check_game
from kitgen.compose.kit import make_kit
from kitgen.engine.game import Impossible
from kitgen.engine.setup import set_up
from kitgen.games import engine_named
from kitgen.games.card_dungeon.state import SECRETS
from kitgen.problems import Fault
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from tests.play import Table


def dungeon(edition, *rows, players=2, **position):
    """The rows are the bottom left corner of a dungeon whose other tiles are face down."""
    board = [row.ljust(6, "?") for row in ("",) * (6 - len(rows)) + rows]
    return Table("card-dungeon", edition, {"board": board, **position}, players=players)


def duel(**position):
    return dungeon("duel", "HMWB", "S...", **{"at": {"red": "B1", "blue": "D1"}} | position)


@pytest.mark.parametrize(("edition", "floors"), [("treasure", 25), ("boss", 28), ("duel", 11)])
def test_each_edition_fills_the_square(edition, floors):
    tiles = Counter(Table("card-dungeon", edition).state.unseen)
    assert (tiles.total(), tiles["floor"]) == (35, floors)


def test_tiles_that_do_not_fit_are_refused():
    with pytest.raises(Fault, match="25 tiles do not fit"):
        set_up(engine_named("card-dungeon"), "duel", {"size": 4})


def test_a_hero_may_pass_but_then_cannot_attack():
    game = Table("card-dungeon", "duel", passes=True)
    game.play("B1", "find floor", "A2", "find floor", "B2", "find floor")
    assert game.refusal("pass") == "attack"
    game.play("end", "pass")
    assert (game["turn"], game["phase"], game["at"]) == ("red", "move", {"red": "B2", "blue": "A2"})


def test_passing_runs_the_clock_out():
    assert Table("card-dungeon", "boss", rounds=10, passes=True).play(*["pass"] * 20)["result"] == {"winner": None}


def test_a_step_crosses_one_edge():
    game = Table("card-dungeon")
    assert game["legal"] == ["B1", "A2"]
    assert {game.refusal(move) for move in ("B2", "C1", "A1", "pass", "attack blue")} == {"step"}
    assert game.play("B1").refusal("find boss") == "explore"
    assert game.play("find floor", "B1")["at"] == {"red": "B1", "blue": "B1"}


def test_the_last_treasure_ends_the_game_and_a_tie_is_shared():
    position = {"treasure": {"red": 1, "blue": 2, "yellow": 1}, "players": 3}
    game = dungeon("treasure", "S", **position).play("B1", "find treasure")
    assert game["board"][-1] == "S . ? ? ? ?"
    assert game["result"] == {"winner": None, "winners": ["red", "blue"]}


def test_a_jump_needs_two_face_up_links_and_is_the_whole_move():
    assert dungeon("treasure", "SL", at={"red": "B1"}).refusal("jump D1") == "link"
    assert dungeon("treasure", "SL.L").refusal("jump D1") == "link"
    game = dungeon("treasure", "SL.L", at={"red": "B1"}).play("jump D1")
    assert (game["at"]["red"], game["turn"]) == ("D1", "blue")


def test_a_trap_acts_once():
    game = Table("card-dungeon").play("B1", "find trap", "B1")
    assert game["at"] == {"red": "A1", "blue": "B1"}


def test_the_weapon_stays_for_all_and_only_the_armed_slay_the_boss():
    game = dungeon("boss", "B", "SW").play("A2", "B1", "A1", "A1", "B1")
    assert (list(game["armed"]), game["result"]) == (["red", "blue"], None)
    assert game.play("A2")["result"] == {"winner": "blue"}
    assert dungeon("boss", "SW", armed=["red"]).play("A2", "find boss")["result"] == {"winner": "red"}


@pytest.mark.parametrize(
    ("edition", "position", "winner"),
    [("treasure", {"treasure": {"red": 1}}, "red"), ("boss", {}, None), ("duel", {"life": {"red": 7}}, "blue")],
)
def test_every_edition_ends_after_sixty_rounds(edition, position, winner):
    game = dungeon(edition, ".", "S.", round=60, **position).play("B1")
    assert game["result"] is None
    assert game.play("A2").play(*["end"] * (game["phase"] == "attack"))["result"] == {"winner": winner}


def test_a_taken_tile_is_seen_by_its_holder_alone():
    first, second = (Table("card-dungeon", "duel").play("B1", f"find {tile}") for tile in ("fire", "boost"))
    assert first.game.view(first.state, 1) == second.game.view(second.state, 1)
    assert first.game.view(first.state, 0) != second.game.view(second.state, 0)


@pytest.mark.parametrize(("roll", "life"), [("6 2", [8, 4]), ("2 3", [7, 8]), ("4 4", [8, 8])])
def test_the_lower_total_loses_the_difference(roll, life):
    assert list(duel().play("C1", "attack blue", f"roll {roll}")["life"].values()) == life


def test_attacks_follow_a_move_and_keep_away_from_the_start():
    assert duel(at={"red": "C1", "blue": "D1"}).refusal("attack blue") == "attack"
    assert duel(at={"red": "B1", "blue": "A1"}).refusal("attack blue") == "safe"
    assert duel(at={"red": "C1", "blue": "A1"}).play("B1")["turn"] == "blue"


def test_boosts_last_and_companions_leave():
    game = duel(hands={"red": ["boost", "companion", "gust"]}, armed=["red"]).play("C1", "attack blue", "roll 1 1")
    assert (game["totals"], game["strength"]["red"], list(game["hands"]["red"])) == ({"red": 7, "blue": 3}, 3, ["gust"])
    assert game.play("C1", "attack red", "roll 1 1")["totals"] == {"red": 5, "blue": 3}


def test_springs_and_the_shop_never_heal_past_full():
    assert duel(at={"red": "B2"}, life={"red": 7}).play("A2")["life"]["red"] == 8
    assert duel(at={"red": "B2"}, life={"red": 1}, treasure={"red": 1}).play("buy life")["life"]["red"] == 8
    assert duel(at={"red": "B2"}).refusal("buy life") == duel(treasure={"red": 1}).refusal("buy life") == "shop"


def test_a_gust_lands_on_a_face_up_tile_which_does_nothing():
    game = duel(hands={"red": ["gust"]})
    assert [game.refusal(move) for move in ("gust blue F6", "gust red A1", "fire blue")] == ["gust", "gust", "fire"]
    assert (game.play("gust blue C2")["at"]["blue"], list(game["armed"])) == ("C2", [])


def test_a_fallen_hero_is_skipped():
    game = duel(hands={"red": ["fire"]}, life={"blue": 2}, players=3).play("fire blue")
    assert (game["turn"], game["result"]) == ("yellow", None)


@pytest.mark.parametrize(
    ("roll", "life", "result"), [("6 1", 8, {"winner": "red"}), ("5 1", 8, None), ("1 3", 2, None)]
)
def test_the_boss_must_be_beaten_outright(roll, life, result):
    game = duel(at={"red": "C2"}, armed=["red"]).play("D2", "attack boss", f"roll {roll}")
    assert (game["life"]["red"], game["result"]) == (life, result)


@pytest.mark.parametrize(
    "position",
    [
        {"at": {"red": "F6"}},
        {"treasure": {"red": 6}},
        {"hands": {"red": ["boss"]}},
        {"life": {"red": 9}},
        {"foe": "blue"},
    ],
)
def test_impossible_positions(position):
    with pytest.raises(Impossible):
        duel(**position)


def test_a_hero_blown_onto_a_link_or_into_the_shop_can_use_it():
    position = {"at": {"red": "B1", "blue": "D1"}, "hands": {"red": ["gust"]}, "treasure": {"blue": 1}}
    assert "jump C2" in dungeon("duel", "LML", "S...", **position).play("gust blue A2")["legal"]
    assert "buy life" in dungeon("duel", "LML", "S...", **position).play("gust blue B2")["legal"]


@pytest.mark.parametrize("size", [5, 6, 8])
def test_the_kit_has_every_tile_and_a_floor_for_every_gap_at_any_size(size):
    problems = []
    kit = make_kit(check_game(read_collection(CONTENT), "card-dungeon", problems, {"size": str(size)}), "en")
    printed = {face.icon: face.count for face in kit.made[0].spec.faces}
    needed = Counter()
    for edition in ("treasure", "boss", "duel"):
        tiles = Counter(Table("card-dungeon", edition, size=size).state.unseen) + Counter(["start"])
        tiles["floor"] += sum(tiles[taken] for taken in ("treasure", *SECRETS))
        needed |= tiles
    assert (problems, printed) == ([], needed)
