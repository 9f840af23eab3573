"""One board gives the figure and the printed part, and nothing on it is dropped."""

import math

import pytest

from kitgen.draw.raster import drawing_image
from kitgen.draw.theme import Theme
from kitgen.engine.boards import Space, Terrain, hexes, lines, pictured, points, squares, track
from kitgen.engine.view import OnBoard, Piece
from kitgen.paint.context import Frame
from kitgen.paint.piece_picture import piece_picture
from kitgen.paint.plain import plain_context
from kitgen.paint.view import describe_view, paint_view
from kitgen.parts.boards import printed_board
from kitgen.problems import Fault

CONTEXT = plain_context("en")
BOARDS = {
    "points": points(7),
    "turned": points(5).turned(-45),
    "draughts": squares(8, names="draughts"),
    "rhombus": hexes(6).with_sides("black", "white", "black", "white"),
    "hexagon": hexes(3, shape="hexagon", top="flat"),
    "wargame": hexes(5, 4, shape="rectangle", top="flat", names="wargame"),
    "lines": lines(["A1-D1-G1-G4-G7", "A1-A4-A7-D7-G7"]),
    "track": track(24, shape="spiral"),
    "picture": pictured("die1", (200, 200), [Space(f"s{n}", 20 + 40 * n, 180 - 8 * n * n, 24) for n in range(5)]),
}
every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def painted(board, pieces=(), crop=""):
    return paint_view((OnBoard(board, pieces),), [], CONTEXT, Frame(100, crop))


def pixels(drawing):
    return drawing_image(drawing, Theme(), round(drawing.width * 6)).convert("RGB")


def at(image, x, y):
    return image.getpixel((round(x * 6), round(y * 6)))


@every_board
def test_a_figure_is_the_printed_board_at_another_scale(board):
    spots, (_, printed) = painted(board).spots, printed_board(board, "", CONTEXT)
    first, *others = board.names
    true = [math.dist(board.space[first][1:3], board.space[name][1:3]) for name in others]
    assert [math.dist(printed[first], printed[name]) for name in others] == pytest.approx(true)
    drawn = [math.dist(spots[first].centre, spots[name].centre) for name in others]
    assert [length * true[0] / drawn[0] for length in drawn] == pytest.approx(true)


@every_board
def test_a_piece_is_drawn_where_its_spot_says_also_in_a_crop(board):
    place, other = board.names[1], board.names[2]
    for crop in ("", f"{place}-{other}"):
        drawing, spots = painted(board, {place: Piece("stone", colour="#ff00ff")}, crop)
        assert at(pixels(drawing), spots[place].x, spots[place].y) == (255, 0, 255)
        assert (len(spots) < len(board.names)) == bool(crop)
        assert all(0 < spot.x < drawing.width <= 100.01 and 0 < spot.y < drawing.height for spot in spots.values())


def test_terrain_and_sides_are_printed_in_their_places():
    board = hexes(4).with_sides("#ff0000", "", "#0000ff", "").with_terrain(Terrain("#00ff00"), ["c2"])
    part, centres = printed_board(board, "", CONTEXT)
    image, (x, top), (_, bottom) = pixels(part.front), centres["b1"], centres["b4"]
    assert at(image, *centres["c2"]) == (0, 255, 0)
    assert (at(image, x, top - 16), at(image, centres["b4"][0], bottom + 16)) == ((255, 0, 0), (0, 0, 255))


@pytest.mark.parametrize("kind", ["stone", "counter", "wedge", "pawn", "chip", "tile", "icon"])
def test_whatever_a_piece_is_given_changes_its_picture(kind):
    piece = Piece(kind, 0, art="hearts")
    changes = [
        {},
        {"face": "3"},
        {"face": "king"},
        {"art": "spades"},
        {"facing": "E"},
        {"seat": 1},
        {"colour": "green"},
    ]
    changes += [{"art": "", "face": face} for face in ("3", "1000", "king", "clubs")]
    pictures = {pixels(piece_picture(piece._replace(**change), CONTEXT)).tobytes() for change in changes}
    assert len(pictures) == len(changes)


def test_every_piece_of_a_stack_shows():
    pile = [("a1", Piece("stone", colour=colour)) for colour in ("#ff0000", "#00ff00", "#0000ff")]
    seen = {colour for _, colour in pixels(painted(squares(1), pile).drawing.scaled(3)).getcolors(99999)}
    assert {(255, 0, 0), (0, 255, 0), (0, 0, 255)} <= seen


def test_a_king_is_described_as_one():
    view = (OnBoard(BOARDS["draughts"], {"5": Piece("stone", 1, "king"), "9": Piece("stone", 0, facing="NE")}),)
    assert (
        describe_view(view, CONTEXT)
        == "A board of 8 by 8. White’s king: 5. Black’s stone, facing up and to the right: 9."
    )


@pytest.mark.parametrize(
    ("place", "piece", "message"),
    [
        ("a9", Piece("stone", 0), "no place of the board"),
        ("a1", Piece("stone", 0, "queen"), "no symbol or art file called 'queen'"),
        ("a1", Piece("counter", art="orc"), "no symbol or art file called 'orc'"),
        ("a1", Piece("die", face="7"), "1 to 6"),
        ("a1", Piece("die", face="1", art="hearts"), "cannot show art"),
        ("a1", Piece("stone", 0, facing="up"), "cannot face 'up'"),
        ("a1", Piece("stone", colour="mauve"), "'mauve' is neither"),
        ("a1", Piece("meeple"), "no kind of piece"),
    ],
)
def test_a_piece_that_cannot_be_drawn_is_an_error(place, piece, message):
    with pytest.raises(Fault, match=message):
        painted(squares(3), {place: piece})
