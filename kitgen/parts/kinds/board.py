"""A go board at true size."""

from typing import Annotated, Literal

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Point, Rect, Shape, lines
from kitgen.draw.text import Style, label
from kitgen.engine.board import COLUMNS, board_of
from kitgen.paint.grid import star_points
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault

ACROSS, ALONG = 22.0, 23.7  # between lines
_SIDE, _END = 10.9, 12.0  # margins; with these a 9 x 9 board just fits an A4 sheet


class Board(PartSpec, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=2, le=19)] = 9
    #: Points that are marked for each colour's set-up: `D4`, or `centre-row`, `centre-column`, `first`, `last`.
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    #: Lines equally far apart both ways, for a board that stands on a corner.
    square: bool = False
    stock: Literal["paper", "card"] = "paper"

    def make(self, shop: Workshop) -> list[Part]:
        xs = tuple(_SIDE + ACROSS * n for n in range(self.size))
        ys = tuple(_END + (ACROSS if self.square else ALONG) * n for n in range(self.size))
        width, height = xs[-1] + _SIDE, ys[-1] + _END
        rulings = [(x, ys[0], x, ys[-1]) for x in xs] + [(xs[0], y, xs[-1], y) for y in ys]
        shapes: list[Shape] = [
            Rect(0, 0, width, height, Paint("wood")),
            lines(rulings, Paint(None, "ink", 1, cap="square")),
        ]
        shapes += [Circle(xs[column], ys[row], 2, Paint("ink")) for column, row in star_points(self.size)]
        for colour, names in (("black", self.black), ("white", self.white)):
            points: list[Point] = [(xs[column], ys[-1 - row]) for name in names for column, row in self._points(name)]
            shapes += [Circle(x, y, 4.2, Paint(colour, "ink", 0.6)) for x, y in points]
        style = Style(9, colour="brown")
        shapes += [label(COLUMNS[n], x, height - 4.5, style, "centre") for n, x in enumerate(xs)]
        shapes += [label(str(self.size - n), 3.8, y, style, "centre") for n, y in enumerate(ys)]
        return [
            Part(
                shop.plain(self.name),
                Drawing(width, height, tuple(shapes)),
                bleed="wood",
                stock=self.stock,
                grid=(xs, ys),
            )
        ]

    def _points(self, name: str) -> list[tuple[int, int]]:
        middle, board = self.size // 2, board_of(self.size)
        arms = [n for n in range(self.size) if n != middle]
        named = {
            "centre-row": [(n, middle) for n in arms],
            "centre-column": [(middle, n) for n in arms],
            "first": [(0, 0)],
            "last": [(self.size - 1, self.size - 1)],
        }
        if name in named:
            return named[name]
        if name.upper() not in board.point:
            raise Fault("value", f"'{name}' is not a point of the board, nor one of {', '.join(named)}")
        return [board.place(board.point[name.upper()])]


SPEC = Board
