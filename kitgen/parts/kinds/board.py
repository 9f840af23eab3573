"""A board at true size: the game's own, or a go board."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Meta

from kitgen.draw.shapes import Circle, Paint
from kitgen.engine import boards
from kitgen.engine.boards import Board
from kitgen.parts.boards import printed_board
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault

ACROSS, ALONG = 22.0, 23.7  # between the lines of a go board


class BoardPart(PartSpec, frozen=True, kw_only=True):
    layout: dict[str, Any] | None = None  # a board other than the game's; `make_parts` reads it
    size: Annotated[int, Meta(ge=2, le=19)] | None = None
    #: Points that are marked for each colour's set-up: `D4`, or `centre-row`, `centre-column`, `first`, `last`.
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    square: bool = False  # a go board's lines are equally far apart both ways
    stock: Literal["paper", "card"] = "paper"

    def make(self, shop: Workshop) -> list[Part]:
        if self.size and self.layout:
            raise Fault("key", "`size` makes a go board; another's size goes inside its `layout`")
        board = shop.board
        if self.size or not board:
            board = boards.points(self.size or 9, pitch=ACROSS, along=ACROSS if self.square else ALONG)
        part, centres = printed_board(board, shop.plain(self.name), shop.context, self.stock)
        marked = [
            Circle(*centres[place], 4.2, Paint(colour, "ink", 0.6))
            for colour, names in (("black", self.black), ("white", self.white))
            for name in names
            for place in _places(board, name)
        ]
        return [replace(part, front=part.front.over(marked))]


def _places(board: Board, name: str) -> list[str]:
    if place := board.named(name):
        return [place]
    rows = [[space.name for space in row] for row in board.rows] or [list(board.names)]
    middle_row = rows[len(rows) // 2]
    centre = middle_row[len(middle_row) // 2]
    named = {
        "centre-row": [place for place in middle_row if place != centre],
        "centre-column": [row[len(row) // 2] for row in rows if row is not middle_row],
        "first": [rows[-1][0]],
        "last": [rows[0][-1]],
    }
    if name not in named:
        raise Fault("value", f"'{name}' is not a point of the board, nor one of {', '.join(named)}")
    return list(filter(None, named[name]))


SPEC = BoardPart
