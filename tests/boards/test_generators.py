"""Boards as values: their names, neighbours and rows of text."""

import math
from collections import Counter

import pytest

from kitgen.engine.boards import Space, hexes, lines, pictured, points, squares, track
from kitgen.engine.game import Impossible


def corner(board, across, down):
    return max(board.space.values(), key=lambda space: across * space.x + down * space.y).name


@pytest.mark.parametrize(
    ("board", "top_left", "bottom_right"),
    [
        (points(9), "A9", "J1"),
        (squares(10), "a10", "j1"),
        (squares(8, names="othello"), "a1", "h8"),
        (hexes(11), "a1", "k11"),
        (squares(9, names="shogi"), "91", "19"),
        (hexes(12, 3, shape="rectangle", top="flat", names="wargame"), "0101", "1203"),
        (squares(3, names="numbers", origin="bottom-left"), "7", "3"),
        (squares(28, 2), "a2", "ab1"),
        (squares(2, 1, names=("pit", "store")), "pit", "store"),
    ],
)
def test_places_have_their_customary_names(board, top_left, bottom_right):
    assert (corner(board, -1, -1), corner(board, 1, 1)) == (top_left, bottom_right)


def test_draughts_numbers_the_dark_squares():
    board = squares(8, names="draughts")
    assert board.names == tuple(map(str, range(1, 33)))
    assert board.space["29"].cell == (0, 7) and board.space["1"].cell == (1, 0)
    assert set(board.neighbours["14"]) == {"9", "10", "17", "18"}
    assert board.ray("29", "NE") == ["25", "22", "18", "15", "11", "8", "4"]
    assert board.side(2) == ("29", "30", "31", "32")


@pytest.mark.parametrize("top", ["pointy", "flat"])
@pytest.mark.parametrize(
    ("shape", "spaces", "edges"),
    [("rhombus", 25, 56), ("hexagon", 61, 156), ("rectangle", 25, 56), ("triangle", 15, 30)],
)
def test_hexes_touch_just_their_neighbours(shape, spaces, edges, top):
    board = hexes(5, shape=shape, top=top)
    assert (len(board.names), len(board.edges)) == (spaces, edges)
    for name, space in board.space.items():
        touching = {other.name for other in board.spaces if 0 < math.dist(space[1:3], other[1:3]) < board.pitch * 1.01}
        assert set(board.neighbours[name]) == touching == {board.step(name, way) for way in board.directions} - {None}
    assert [len(board.side(index)) for index in range(len(board.sides))] == [5] * len(board.sides)


def test_hex_has_its_usual_slant():
    assert set(hexes(11).neighbours["b2"]) == {"b1", "c1", "a2", "c2", "a3", "b3"}


@pytest.mark.parametrize(
    ("shape", "size", "columns"), [("snake", 23, 5), ("loop", 40, 0), ("loop", 8, 4), ("spiral", 63, 9)]
)
def test_each_space_of_a_track_touches_the_next(shape, size, columns):
    board = track(size, shape=shape, columns=columns)
    assert len({space.cell for space in board.spaces}) == size
    assert len(board.edges) == size - (shape != "loop")
    assert {math.dist(board.space[a][1:3], board.space[b][1:3]) for a, b in board.edges} == {board.pitch}


def test_lines_join_only_what_they_run_through():
    board = lines(["A1-D1-G1", ("A1", "A4"), "d1-a1"])
    assert Counter(map(len, board.neighbours.values())) == {1: 2, 2: 2}


def test_rows_of_text_read_back_however_they_are_spaced():
    board = squares(4, names="draughts")
    cells = {"1": "B", "8": "WK"}
    assert board.write(cells) == [". B . .", ". . . .", ". . . .", ". . WK ."]
    assert board.read(board.write(cells)) == board.read("ｂ .\n  ..\n....\n. wk") == cells


def test_a_name_is_found_however_it_is_typed_and_may_hold_hyphens():
    board = pictured("", (90, 90), [Space(name, 9, 9, 9) for name in ("old", "old-mill", "Keep", "港")])
    assert board.route("OLD-MILL-ｋｅｅｐ - old-港") == ("old-mill", "Keep", "old", "港")


def test_holes_and_turns_keep_the_neighbours_right():
    board = squares(3).without(["b2"]).turned(45)
    assert board.step("b1", "N") is None and board.step("a1", "N") == "a2"
    assert len(board.edges) == 8


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: points(26), "25 columns"),
        (lambda: squares(99), "at most 5,000"),
        (lambda: squares(2, names=("a", "b", "c", "A")), "called 'a'"),
        (lambda: track(7, shape="loop"), "even number"),
        (lambda: hexes(3).with_sides("red"), "4 sides"),
        (lambda: squares(4, names="draughts").read("X...\n....\n....\n...."), "no place"),
        (lambda: hexes(2).read(". .\n. . ."), "row 2"),
    ],
)
def test_what_cannot_be_says_why(make, message):
    with pytest.raises(Impossible, match=message):
        make()
