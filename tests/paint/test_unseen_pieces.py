"""Pieces and marks as games other than the bundled ones have them."""

from dataclasses import replace

import pytest

from kitgen.draw.raster import drawing_image
from kitgen.draw.theme import Theme
from kitgen.engine.boards import hexes, squares
from kitgen.engine.events import Event
from kitgen.engine.view import Mark, OnBoard, Piece
from kitgen.paint.colours import piece_colour
from kitgen.paint.context import Frame
from kitgen.paint.piece_picture import piece_picture
from kitgen.paint.plain import plain_context
from kitgen.paint.view import paint_view
from kitgen.paint.zones import describe_piece
from kitgen.parts.boards import printed_board
from kitgen.problems import Fault
from kitgen.source.pieces import PieceKind, piece_of

CONTEXT = plain_context("en")


def pixels(drawing, scale=6):
    return drawing_image(drawing, Theme(), round(drawing.width * scale)).convert("RGB")


@pytest.mark.parametrize(
    ("kind", "seats", "colours"),
    [
        ("stone", ("a", "b"), ["black", "white"]),
        ("stone", ("white", "black"), ["white", "black"]),
        ("stone", ("red", "yellow"), ["red", "gold"]),
        ("pawn", ("a", "b"), ["red", "blue", "gold", "green"]),
        ("pawn", ("red", "blue", "green"), ["red", "blue", "green", "gold"]),
        ("pawn", ("fox", "owl", "red"), ["blue", "gold", "red", "green"]),
    ],
)
def test_a_seat_has_the_colour_of_its_name_and_no_other_seat_does(kind, seats, colours):
    context = replace(CONTEXT, seats=seats)
    assert [piece_colour(Piece(kind, seat), context) for seat in range(len(colours))] == colours


def test_the_stone_called_black_is_black_whoever_sits_first():
    seats = ("white", "black")
    assert piece_colour(piece_of("black", PieceKind(count=5), seats), replace(CONTEXT, seats=seats)) == "black"


def test_a_card_of_the_games_own_deck_shows_its_name_number_or_art():
    context = replace(CONTEXT, words={**CONTEXT.words, "witch": "Witch", "baron": "Baron"})
    cards = [Piece("card", face=face) for face in ("", "witch", "baron", "12", "hearts")]
    cards += [Piece("card", face="witch", art="clubs"), Piece("card", face="witch", colour="purple")]
    assert len({pixels(piece_picture(card, context)).tobytes() for card in cards}) == len(cards)
    assert describe_piece(cards[1], context) == "Witch"
    with pytest.raises(Fault, match="'KX' is not a playing card"):
        piece_picture(Piece("card", face="KX"), context)


def test_a_board_with_stacks_is_not_squeezed_as_far_as_one_without():
    def width(*places):
        pieces = [(place, Piece("stone", 0)) for place in places]
        return paint_view((OnBoard(squares(8), pieces),), [], CONTEXT, Frame(60)).drawing.width

    assert width("a1", "a2") <= 60.01 < 72 <= width("a1", "a1")


def test_a_line_leaves_a_moves_number_clear():
    view = (OnBoard(squares(3), {place: Piece("stone", 0) for place in ("a1", "b1", "c1")}),)
    number, line = Mark("move", ("b1",), "5"), Mark("line", ("a1", "b1", "c1"))

    def middle(*marks):
        drawing, spots = paint_view(view, marks, CONTEXT, Frame(60))
        x, y = spots["b1"].x * 6, spots["b1"].y * 6
        return pixels(drawing).crop((x - 9, y - 9, x + 9, y + 9)).tobytes()

    assert middle(number, line) == middle(number) != middle(line)


def test_a_hole_in_a_printed_board_does_not_look_like_a_space():
    part, at = printed_board(hexes(3, shape="hexagon").without(["c3"]), "", CONTEXT)
    image, hole = pixels(part.front, 1), [(left + right) / 2 for left, right in zip(at["b3"], at["d3"], strict=True)]
    assert image.getpixel(tuple(map(round, hole))) != image.getpixel(tuple(map(round, at["b3"])))


def test_a_captured_heap_counts_as_its_amount():
    assert [Event("captured", ("a1",), 0, 5).how_many, Event("captured", ("a1", "a2"), 0).how_many] == [5, 2]
