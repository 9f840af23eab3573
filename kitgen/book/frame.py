"""What is on a page besides its text: the background and the running foot."""

from kitgen.book.measure import Measure
from kitgen.book.slabs import Slab
from kitgen.draw.art import read_art
from kitgen.draw.page import Page
from kitgen.draw.shapes import Drawing, Group, Paint, Rect, Shape, line
from kitgen.draw.text import fit_text, label
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context


def covering(picture: Drawing, width: float, height: float) -> Group:
    """The picture, cropped evenly to fill a rectangle."""
    scale = max(width / picture.width, height / picture.height)
    return Group((picture.centred(width / 2, height / 2, scale),), clip=Rect(0, 0, width, height, Paint()))


def background(width: float, height: float, theme: Theme) -> tuple[Shape, ...]:
    """Raises `Fault`."""
    shapes: list[Shape] = [] if theme.rgb("paper") == (255, 255, 255) else [Rect(0, 0, width, height, Paint("paper"))]
    if theme.background and theme.ink != "low":
        shapes.append(covering(read_art(*theme.background), width, height))
    return tuple(shapes)


def framed_pages(
    contents: list[Slab], measure: Measure, context: Context, theme: Theme, title: str, first: int
) -> list[Page]:
    """Pages with their running feet, numbered from `first`. Raises `Fault`."""
    style = context.style(8.25, colour="muted", leading=1.2)
    drop = min(4.5, (measure.page_height - measure.top - measure.height - 9.5) / 2)
    y, right = measure.top + measure.height + drop, measure.left + measure.width
    shared = (
        *background(measure.page_width, measure.page_height, theme),
        line(measure.left, y, right, y, Paint(None, "faint", 0.2)),
        fit_text(title, style, measure.width - 10, 7.2).at(measure.left, y + 1),
    )
    pages = []
    for number, content in enumerate(contents, first):
        content = content.shifted(measure.left, measure.top)
        folio = label(str(number), right, y + 2.7, style._replace(bold=True, colour="accent"), "right")
        shapes = (*shared[:-2], *content.shapes, *shared[-2:], folio)
        anchors = tuple(anchor._replace(y=max(0.0, anchor.y - 4)) for anchor in content.anchors)
        pages.append(Page(measure.page_width, measure.page_height, shapes, theme, content.links, anchors))
    return pages
