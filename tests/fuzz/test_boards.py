"""Garbled boards, pieces and positions give a message, never a crash."""

import json

import pytest

from tests.fuzz.mutate import damaged_data, fuzz
from tests.fuzz.test_sources import _in_an_empty_folder, run  # noqa: F401

TERRAIN = {"wood": {"colour": "green", "symbol": "clubs", "spaces": ["1-2"]}}
SPACES = {"1": [20, 20], "2": {"at": [60, 20], "size": 20}, "3": {"outline": [[10, 50], [50, 50], [30, 90]]}}
BOARDS = [
    {"kind": "points", "size": [3, 2], "names": "numbers", "along": 24, "turn": 45, "without": ["6"]},
    {"kind": "squares", "size": 4, "names": "draughts", "sides": ["red", "", "blue", ""], "picture": "die1"},
    {"kind": "hexes", "size": 2, "shape": "hexagon", "top": "flat", "names": "numbers", "origin": "bottom-left"},
    {"kind": "track", "size": 8, "shape": "loop", "columns": 3, "first": 1, "arrows": ["1-5"]},
    {"kind": "picture", "size": [100, 100], "units": 100, "spaces": SPACES, "edges": ["1-2-3"], "space_size": 15},
]
PIECES = {
    "man": {"shape": "stone", "seat": "black", "count": 3, "sign": "m", "back": "king"},
    "king": {"shape": "counter", "colour": "red", "art": "hearts", "face": "king"},
}
FIGURE = {
    "id": "f",
    "caption": "c",
    "position": {"pieces": {"1": "m+king:3>NE", "2": ["pawn1", "die2"]}},
    "moves": ["man 1+2", "1-2-3", "3>90", "-2", "black +1"],
    "crop": "1-2-3",
}


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board["kind"])
@pytest.mark.parametrize("garbled", ["board", "pieces", "figure"])
def test_a_game_with_a_board(board, garbled):
    typed = {"board": board | {"terrain": TERRAIN}, "pieces": PIECES, "figure": FIGURE}
    whole = json.loads(json.dumps(typed), parse_int=str)

    def check(given):
        written = whole | {garbled: given}
        parts = [{"kind": "board", "name": "B"}, {"kind": "pieces", "name": "P"}]
        game = {"format": 1, "title": "T", "goal": "G", "board": written["board"], "pieces": written["pieces"]}
        files = {"game.yaml": game | {"parts": parts}, "figures.yaml": {"format": 1, "figures": [written["figure"]]}}
        return run("check --content .", files | {"rules.en.md": "::figure f\n\n::parts"})

    assert check(whole[garbled])
    fuzz(5, lambda random: damaged_data(whole[garbled], random), check)
