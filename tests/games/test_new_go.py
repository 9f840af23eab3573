from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from kitgen.engine.game import Refused
from kitgen.engine.replay import random_game
from kitgen.games.common.stones import ByColour
from kitgen.games.new_go import NewGo
from tests.play import Table


def table(rows, edition=None, **position):
    return Table("new-go", edition, {"board": rows.split(), **position})


def test_only_the_first_stone_of_an_original_game_is_kept_from_the_centre():
    assert Table("new-go", "original").refusal("E5") == "centre"
    assert "E5" in Table("new-go", "original").play("A1")["legal"]
    assert "E5" in Table("new-go", "original", centre_opening=True)["legal"]
    assert len(Table("new-go", "original", size=6)["legal"]) == 36
    assert "E5" in Table("new-go", "capture")["legal"]


def test_the_original_edition_captures_nothing():
    assert table("..... ..... ..... XX... O.X..", "original").play("B1")["board"][-1] == "O X X . ."


def test_the_first_stone_does_not_end_the_main_phase():
    assert Table("new-go").play("E5")["phase"] == "main"


def test_a_colour_that_is_only_among_the_prisoners_counts():
    game = table("..... ..... ..... XX... O....").play("B1")
    assert (game["phase"], game["turn"], game["legal"]) == ("sending", None, [])
    assert game["result"] == {"winner": "black"}


def test_capture_needs_every_point_to_touch_a_stone_and_enclosure_does_not():
    rows = "..XO. ..XO. ..XO. ..XO. ...O."
    assert table(rows, "enclosure").play("C1")["result"] == {"winner": "black"}
    assert table(rows, "capture").play("C1")["phase"] == "main"


def test_the_player_after_the_last_mover_sends_first_and_must():
    game = table("..XO. ..XO. ..XO. ..XO. ...O.", prisoners={"black": 1, "white": 1}).play("C1")
    assert game["turn"] == "white"
    assert [game.refusal(move) for move in ("pass", "A1", "@E1", "@C1")] == ["send"] * 4
    assert game.play("@A1")["turn"] == "black"


def test_equal_scores_draw():
    game = Table("new-go", None, {"board": "..XO. ..XO. ..XO. ..XO. ...O.".split()}, komi=5)
    assert game.play("C1")["result"] == {"winner": None}


@pytest.mark.parametrize("edition", ["capture", "enclosure"])
def test_the_quick_list_of_moves_agrees_with_trying_every_point(edition):
    game, random, repeats = Table("new-go", edition, size=5).game, Random(0), 0
    for _ in range(150):
        for step in random_game(game, random):
            accepted = []
            for move in game.attempts(step.before) if step.before.played[0] > 8 else game.moves(step.before):
                try:
                    game.apply(step.before, move)
                    accepted.append(move)
                except Refused as refusal:
                    repeats += refusal.rule == "repeat"
            assert sorted(accepted) == sorted(game.moves(step.before))
    assert repeats


class SendingAnywhere(NewGo):
    """Sending in as the author wrote it."""

    def _targets(self, stones, seat):
        return self.empty(stones)


def test_sending_anywhere_would_loop_for_ever():
    game = table(".XO.. XXO.. .XO.. .XO.. .XO..", phase="sending", prisoners={"black": 1})
    assert game.refusal("@A5") == "send"
    as_written = SendingAnywhere(game.game.edition, game.game.settings)
    assert as_written.apply(game.state, "@A5")[0] == game.state


def test_sending_into_territory_comes_to_an_end():
    game, random, captures = Table("new-go", size=5).game, Random(0), 0
    for _ in range(200):
        position = replace(game.invent(random), phase="sending", prisoners=ByColour(black=30, white=30))
        steps = list(islice(random_game(game, random, game.load(position)), 200))
        assert not steps or steps[-1].after.result
        captures += sum("send-capture" in step.rules for step in steps)
    assert captures
