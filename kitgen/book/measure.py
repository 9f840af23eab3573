"""The page's proportions and type sizes."""

from typing import NamedTuple

from kitgen.draw.page import PAPERS
from kitgen.draw.scripts import is_wide
from kitgen.draw.text import LEGIBLE, Style
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context

FIGURE_PADDING = 1.1
WIDE_PAGE = 170.0  # from this width, a page has two columns unless its theme says otherwise
_WIDEST_TEXT = 128.0  # about 75 letters or 36 full-width characters
_WIDEST_FIGURE = 120.0
_CAPTION = 22.0  # the depth left for one under the tallest figure


class Sizes(NamedTuple):
    """Type sizes in points. `air` scales the spaces between things."""

    body: float
    leading: tuple[float, float]  # of Latin and of Japanese body text
    section: float
    topic: float
    aside: float
    table: float
    caption: float
    air: float
    is_sheet: bool = False  # whose columns are broken only by what cannot fit in one


BOOK = Sizes(10, (1.36, 1.7), section=15.5, topic=10.5, aside=9.75, table=9.5, caption=9, air=1)
SHEET = Sizes(9, (1.28, 1.62), section=12, topic=9.75, aside=9.75, table=9, caption=8.5, air=0.62, is_sheet=True)
CROWDED_SHEET = SHEET._replace(leading=(1.2, 1.47), section=11, topic=9.5, air=0.45)


class Measure(NamedTuple):
    """A page, and the block of columns on it."""

    page_width: float
    page_height: float
    left: float
    top: float
    width: float
    height: float
    columns: int = 1
    gutter: float = 5.0
    sizes: Sizes = BOOK

    @property
    def column(self) -> float:
        return (self.width - self.gutter * (self.columns - 1)) / self.columns

    @property
    def column_room(self) -> tuple[float, float]:
        """That of a figure which stays in a column. Its plate may reach into the gutter."""
        return self.column + 0.51, self.height / 2

    @property
    def figure_room(self) -> tuple[float, float]:
        return min(_WIDEST_FIGURE, self.width - 2 * FIGURE_PADDING), self.height - 2 * FIGURE_PADDING - _CAPTION


def page_measure(paper: str, theme: Theme, *, booklet: bool = False) -> Measure:
    """The theme's page, or else the paper's."""
    width, height = theme.page or _page_on(paper, booklet)
    wide = width >= WIDE_PAGE
    margin, top, foot = (10, 10, 13.5) if wide else (10, 11, 17) if min(width, height) > 110 else (7, 7, 14)
    columns, gutter = theme.columns or (2 if wide else 1), 5.0
    block = min(width - 2 * margin, columns * (_WIDEST_TEXT + gutter) - gutter)
    return Measure(width, height, (width - block) / 2, top, block, height - top - foot, columns, gutter)


def sheet_measure(paper: str) -> Measure:
    width, height = _page_on(paper, booklet=False)
    return Measure(width, height, 10, 10, width - 20, height - 23.5, 2, sizes=SHEET)


def _page_on(paper: str, booklet: bool) -> tuple[float, float]:
    """A booklet's page is half a sheet. So is any page on paper too large to read as one."""
    width, height = PAPERS[paper]
    return (height / 2, width) if booklet or width > 250 else (width, height)


def body_style(context: Context, sizes: Sizes) -> Style:
    latin, wide = sizes.leading
    return context.style(sizes.body, leading=wide if is_wide(context.language) else latin)._replace(family="body")


def heading_style(context: Context, size: float, leading: float = 1.3) -> Style:
    return context.style(size, bold=True, colour="accent", leading=leading)._replace(family="heading")


def small_style(context: Context, size: float = 9) -> Style:
    """For captions, tables and callouts. Japanese looks larger than Latin type of one size, so it is set smaller."""
    if is_wide(context.language):
        return context.style(max(LEGIBLE, size - 0.75), leading=1.6)
    return context.style(size, leading=1.3)
