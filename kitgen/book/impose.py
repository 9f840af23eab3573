"""Putting two pages on a sheet, for large paper and for booklets."""

from collections.abc import Sequence

from kitgen.book.frame import background
from kitgen.draw.page import PAPERS, Anchor, Link, Page
from kitgen.draw.shapes import Group, Paint, Shape, lines, transform
from kitgen.draw.tags import leaf

_MARK = 5.0  # the length of a mark for trimming


def on_paper(pages: list[Page], paper: str) -> list[Page]:
    """The pages as they are, or side by side in reading order if each is half a sheet that no theme asked for."""
    if pages[0].theme.page or pages[0].width == PAPERS[paper][0]:
        return pages
    size = 2 * pages[0].width, pages[0].height
    return [_sheet(pages, (index, index + 1), size) for index in range(0, len(pages), 2)]


def as_booklet(pages: list[Page], paper: str) -> list[Page]:
    """The sides of sheets that, printed on both sides, stacked and folded, read in order.

    Each pair of pages lies in the middle of the paper, or makes a sheet of its own size if it is too large for that.
    """
    width, height = 2 * pages[0].width, pages[0].height
    sizes = [size for size in (PAPERS[paper][::-1], PAPERS[paper]) if width <= size[0] and height <= size[1]]
    blank = Page(width / 2, height, background(width / 2, height, pages[0].theme), pages[0].theme)
    pages = pages + [blank] * (-len(pages) % 4)
    count, sides = len(pages), []
    for index in range(count // 2):
        pair = count - 1 - index, index
        side = _sheet(pages, pair[::-1] if index % 2 else pair, sizes[0] if sizes else (width, height))
        # Bookmarks would be out of order, and a folded booklet has no use for them or for links.
        sides.append(side._replace(links=(), anchors=()))
    return sides


def _sheet(pages: list[Page], pair: Sequence[int], size: tuple[float, float]) -> Page:
    model = pages[0]
    left, top = size[0] / 2 - model.width, (size[1] - model.height) / 2
    shapes: list[Shape] = [] if max(left, top) < 1 else [_trim_marks(left, top, 2 * model.width, model.height)]
    links: list[Link] = []
    anchors: list[Anchor] = []
    for side, index in enumerate(pair):
        for page in pages[index : index + 1]:
            x = left + side * model.width
            shapes.append(Group(page.shapes, transform(x, top), accent=page.theme.accent, tag=leaf(index)))
            links += [link._replace(box=(link.box[0] + x, *link.box[1:])) for link in page.links]
            anchors += page.anchors
    return Page(*size, tuple(shapes), model.theme, tuple(links), tuple(anchors))


def _trim_marks(left: float, top: float, width: float, height: float) -> Shape:
    ends = []
    for x, outward_x in ((left, -1), (left + width, 1)):
        for y, outward_y in ((top, -1), (top + height, 1)):
            ends.append((x + outward_x, y, x + outward_x * (1 + _MARK), y))
            ends.append((x, y + outward_y, x, y + outward_y * (1 + _MARK)))
    return lines(ends, Paint(None, "black", 0.15))
