"""Cards laid out on a grid. They keep their size, so only the part of the grid round them is shown."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitgen.engine.boards.names import GO_COLUMNS, point_name
from kitgen.engine.view import Piece, Zone
from kitgen.games.common.bitboard import board_of
from kitgen.paint.cards import HEIGHT, WIDTH, card
from kitgen.plugin import (
    Context,
    Drawing,
    Frame,
    Group,
    Paint,
    Painted,
    Rect,
    Shape,
    Spot,
    describe_piece,
    label,
    lines,
)

_ACROSS, _DOWN = WIDTH + 0.9, HEIGHT + 0.9
_WHOLE = 3  # a grid this small is never cropped
_GUTTER = 3.8  # for the coordinates
_RIM, _SLIVER = 0.45, 2.2  # what shows beyond the last place: at the grid's edge, and where the grid goes on


@dataclass(frozen=True)
class Tableau(Zone):
    """A square grid of places, named from A1 at the bottom left, and the card that lies on each."""

    size: int
    cards: tuple[tuple[str, str], ...]
    margin: int = 0  # how many empty places round the cards are worth showing

    def paint(self, context: Context, frame: Frame) -> Painted:
        return _paint_tableau(self, context, frame)

    def describe(self, context: Context) -> list[str]:
        return _describe_tableau(self, context)

    def places(self) -> Iterable[str]:
        return board_of(self.size).point


def _window(used: list[int], tableau: Tableau) -> tuple[range, float, float]:
    """The columns or rows to show, and the margins before and after them."""
    size = tableau.size
    if size <= _WHOLE:
        first, last = 0, size - 1
    elif used:
        first, last = min(used) - tableau.margin, max(used) + tableau.margin
    else:
        first, last = size // 2 - 1, size // 2 + 1
    shown = range(max(0, first), min(size, last + 1))
    before = _SLIVER if shown.start > 0 else _RIM
    after = _SLIVER if shown.stop < size else _RIM
    return shown, before, after


def _paint_tableau(tableau: Tableau, context: Context, frame: Frame) -> Painted:
    board, cards = board_of(tableau.size), dict(tableau.cards)
    places = [board.place(board.point[name]) for name in cards]
    columns, left, right = _window([column for column, _ in places], tableau)
    rows, below, above = _window([row for _, row in places], tableau)
    gutter = _GUTTER if frame.coordinates else 0.0
    mat = Rect(gutter, 0, left + len(columns) * _ACROSS + right, above + len(rows) * _DOWN + below, Paint("felt"), 1.2)
    xs = [gutter + left + (column - columns.start + 0.5) * _ACROSS for column in range(tableau.size)]
    ys = [above + (rows.stop - row - 0.5) * _DOWN for row in range(tableau.size)]
    rulings = [(x + _ACROSS / 2, 0.0, x + _ACROSS / 2, mat.height) for x in xs[:-1]]
    rulings += [(gutter, y - _DOWN / 2, gutter + mat.width, y - _DOWN / 2) for y in ys[:-1]]
    shapes: list[Shape] = [mat, Group((lines(rulings, Paint(None, "muted", 0.15)),), clip=mat)]
    spots = {
        point_name(column, row): Spot(xs[column], ys[row], WIDTH, HEIGHT, "felt") for column in columns for row in rows
    }
    for name, face in cards.items():
        shapes.append(card(face).centred(spots[name].x, spots[name].y))
        spots[name] = spots[name]._replace(surface="busy")
    if frame.coordinates:
        style = context.style(colour="muted")
        shapes += [label(GO_COLUMNS[column], xs[column], mat.height + 2.2, style, "centre") for column in columns]
        shapes += [label(str(row + 1), 1.6, ys[row], style, "centre") for row in rows]
    return Painted(Drawing(gutter + mat.width, mat.height + gutter, tuple(shapes)), spots)


def _describe_tableau(tableau: Tableau, context: Context) -> list[str]:
    cards = [
        context.word("titled", name, describe_piece(Piece("card", face=face), context)) for name, face in tableau.cards
    ]
    return [context.word("board-of", tableau.size, tableau.size), *cards]
