"""Putting two pages on a sheet, for large paper and for booklets."""

from collections.abc import Sequence
from itertools import zip_longest

from kitgen.draw.page import PAPERS, Link, Page
from kitgen.draw.shapes import Shape, moved


def on_paper(pages: list[Page], paper: str) -> list[Page]:
    """The pages as they are, or side by side in reading order if each is half a sheet."""
    if pages[0].width == PAPERS[paper][0]:
        return pages
    return [_sheet(pair) for pair in zip_longest(pages[::2], pages[1::2])]


def as_booklet(pages: list[Page]) -> list[Page]:
    """The sides of sheets that, printed on both sides, flipped on the short edge, stacked and folded, read in order."""
    padded: list[Page | None] = [*pages, *[None] * (-len(pages) % 4)]
    sides = []
    for index in range(len(padded) // 2):
        pair = padded[-1 - index], padded[index]
        # Bookmarks would be out of order, and a folded booklet has no use for them or for links.
        sides.append(_sheet(pair[::-1] if index % 2 else pair, pages[0])._replace(links=(), anchors=()))
    return sides


def _sheet(pair: Sequence[Page | None], model: Page | None = None) -> Page:
    model = model or pair[0]
    assert model
    placed = [(page, side * model.width) for side, page in enumerate(pair) if page]
    shapes: list[Shape] = [moved(page.shapes, left)._replace(accent=page.theme.accent) for page, left in placed]
    links = [Link((x + left, y, w, h), target) for page, left in placed for (x, y, w, h), target in page.links]
    anchors = [anchor for page, _ in placed for anchor in page.anchors]
    return Page(2 * model.width, model.height, tuple(shapes), model.theme, tuple(links), tuple(anchors))
