"""A go board at true size."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, lines
from kitgen.draw.text import Style, label
from kitgen.engine.board import COLUMNS
from kitgen.paint.grid import star_points
from kitgen.parts.part import Part, PartSpec, Workshop

ACROSS, ALONG = 22.0, 23.7  # between lines
_SIDE, _END = 10.9, 13.0  # margins; with these a 9 x 9 board just fits an A4 sheet


class Board(PartSpec, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=2, le=19)] = 9

    def make(self, shop: Workshop) -> list[Part]:
        xs = tuple(_SIDE + ACROSS * n for n in range(self.size))
        ys = tuple(_END + ALONG * n for n in range(self.size))
        width, height = xs[-1] + _SIDE, ys[-1] + _END
        rulings = [(x, ys[0], x, ys[-1]) for x in xs] + [(xs[0], y, xs[-1], y) for y in ys]
        shapes: list[Shape] = [
            Rect(0, 0, width, height, Paint("wood")),
            lines(rulings, Paint(None, "ink", 1, cap="square")),
        ]
        shapes += [Circle(xs[column], ys[row], 2, Paint("ink")) for column, row in star_points(self.size)]
        style = Style(9, colour="brown")
        shapes += [label(COLUMNS[n], x, height - 5, style, "centre") for n, x in enumerate(xs)]
        shapes += [label(str(self.size - n), 4.5, y, style, "centre") for n, y in enumerate(ys)]
        return [Part(shop.plain(self.name), Drawing(width, height, tuple(shapes)), bleed="wood", grid=(xs, ys))]


SPEC = Board
