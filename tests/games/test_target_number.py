import pytest

from kitgen.engine.game import Impossible
from kitgen.problems import Fault
from tests.play import Table


def laid(*rows, at="A1", **settings):
    """A game on a grid of five, with these rows at its foot and a card just laid."""
    board = [" ".join([*row.split(), *"....."][:5]) for row in ("",) * (5 - len(rows)) + rows]
    return Table("target-number", position={"board": board, "laid": at}, **settings)


def test_the_deck_and_the_grid():
    game = Table("target-number")
    assert len(game["legal"]) == 41
    assert game.refusal("deal KH") == "draw"
    assert len(game.play("deal JOKER")["legal"]) == 49
    assert game.play("d4", "deal 5H").refusal("D4") == "lay"
    assert game.play("G7")["turn"] == "a"
    assert len(Table("target-number", courts=True)["legal"]) == 53


@pytest.mark.parametrize("claim", ["A1-C1 (4+2)*4", "c1-a1 4 x (2 + 4)", "Ａ１-Ｃ１ （４＋２）×４", "A1-C1 ?"])
def test_a_right_sum_takes_the_line(claim):
    game = laid("9H", "4S 2H 4D").play(f"claim {claim}", "end")
    assert (game["won"]["a"], game["board"][3][:2], game["turn"]) == (["2H", "4S", "4D"], "9H", "b")


@pytest.mark.parametrize(
    ("row", "claim", "rule"),
    [
        ("4S 6H", "A1-B1 4+6", "sum"),
        ("4S 6H", "A1-B1 3*8", "sum"),
        ("4S 6H", "A1-B1 4*6*1", "sum"),
        ("4S 5H", "A1-B1 ?", "sum"),
        ("4S 6H 7C", "A1-B1 4*6", "whole-line"),
        ("4S . 6H", "A1-C1 4*6", "line"),
        ("4S 6H", "A1-A1 4", "line"),
        ("2S . 4S 6H", "C1-D1 4*6", "new-card"),
        ("2H 3S 10C", "A1-C1 (10-2)*3", "order"),
        ("2C 4H", "A1-B1 24", "plain"),
        ("AC 5H 5D", "A1-C1 -1+5*5", "plain"),
        ("4S JOKER", "A1-B1 4/0", "fractions"),
    ],
)
def test_a_wrong_claim_names_its_rule(row, claim, rule):
    assert laid(row).refusal(f"claim {claim}") == rule


def test_fractions_are_exact_and_the_joker_is_zero():
    assert "fractions" in laid("8S 3H 8D 3C").play("claim A1-D1 8/(3-8/3)").rules
    assert "joker" in laid("4S JOKER 6H").play("claim A1-C1 (4+0)*6").rules


def test_four_lines_share_the_new_card():
    game = laid("4S 4H 4D", ". 6H 4C", at="B1").play("claim B1-C1 6*4", "claim B1-A2 6*4")
    assert game.refusal("claim C1-B1 4*6") == "several"
    assert game["legal"] == ["claim B2-B1 4*6", "claim B1-C2 6*4", "end"]
    assert game.play(*game["legal"])["cards"] == {"a": 5, "b": 0}


def test_the_engine_finds_a_sum_from_either_end():
    assert laid("AS 5H 5D")["legal"] == ["claim A1-C1 5*5-1", "end"]


def test_options():
    assert "targets" in laid("8S 9H 10D", also="50, 82").play("claim A1-C1 8*9+10").rules
    assert laid("4S 6H", operators="+ −").refusal("claim A1-B1 4*6") == "operators"
    assert laid("4S 6H", operators="+-")["legal"] == ["end"]
    assert "courts" in laid("QS 2H", courts=True).play("claim A1-B1 12*2").rules
    with pytest.raises(Fault, match="operators"):
        Table("target-number", operators="+^")


def test_the_game_ends_with_the_stock_or_a_full_grid_after_the_last_claims():
    full = {"board": ["4S 6H AS", "AH AD AC", "2S 2H 2D"], "laid": "A3"}
    assert Table("target-number", position=full).play("end")["result"]["winners"] == ["a", "b"]
    assert Table("target-number", position=full).play("claim A3-C3 4*6*1", "end")["result"] is None
    rest = [move[5:] for move in Table("target-number")["legal"] if move[5:] not in ("4S", "6H")]
    last = {"board": ["4S 6H .", ". . .", ". . ."], "laid": "A3", "won": {"a": rest[:19], "b": rest[19:]}}
    assert Table("target-number", position=last).play("end")["result"] == {"winner": "b"}
    assert Table("target-number", position=last).play("claim A3-B3 4*6", "end")["result"] == {"winner": "a"}


@pytest.mark.parametrize(("row", "at"), [("4S 4S", "A1"), ("KS 4S", "A1"), ("4X", "A1"), ("4S", "B2")])
def test_impossible_positions(row, at):
    with pytest.raises(Impossible):
        laid(row, at=at)
