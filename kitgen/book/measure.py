"""The page's proportions and type sizes."""

from typing import NamedTuple

from kitgen.draw.page import PAPERS
from kitgen.draw.text import Style
from kitgen.paint.context import Context

FIGURE_PADDING = 4.0
_WIDEST_TEXT = 128.0  # about 75 letters or 36 full-width characters


class Measure(NamedTuple):
    """A page with a text column and, if there is room, a side column for rule names and captions."""

    page_width: float
    page_height: float
    left: float
    side: float  # with its gutter; 0 if there is none
    text: float
    top: float
    height: float

    @property
    def width(self) -> float:
        return self.side + self.text

    @property
    def side_text(self) -> float:
        return self.side - 5

    @property
    def figure_room(self) -> tuple[float, float]:
        return self.text - 2 * FIGURE_PADDING, self.height - (2 * FIGURE_PADDING if self.side else 34)


def page_measure(paper: str, *, booklet: bool = False) -> Measure:
    """A booklet's page is half a sheet. So is any page on paper too large to read as one."""
    width, height = PAPERS[paper]
    if booklet or width > 250:
        width, height = height / 2, width
    if width < 170:
        text = min(_WIDEST_TEXT, width - 20)
        return Measure(width, height, (width - text) / 2, 0, text, 12, height - 29)
    side = 46.0 if width > 200 else 36.0
    text = min(_WIDEST_TEXT, width - 24 - side)
    return Measure(width, height, (width - side - text) / 2, side, text, 17, height - 38)


def body_style(context: Context) -> Style:
    japanese = context.language == "ja"
    return context.style(10, leading=1.75 if japanese else 1.4)._replace(family="serif")


def small_style(context: Context, size: float = 9) -> Style:
    """For captions, tables and callouts. Japanese looks larger than Latin type of one size, so it is set smaller."""
    japanese = context.language == "ja"
    return context.style(max(8, size - 0.75) if japanese else size, leading=1.65 if japanese else 1.33)
