"""A finished diagram, and its file."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.draw.page import Page
from kitgen.draw.shapes import Drawing, Paint, Rect, Shape
from kitgen.draw.text import text_block
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.spans import Spans

SUFFIXES = (".svg", ".pdf", ".png")
_MARGIN = 3.0
_LEAST_TEXT = 50.0  # the width that words under a small picture get


class Framing(NamedTuple):
    """What the command line changes in a diagram."""

    crop: str = ""
    coordinates: bool | None = None
    caption: bool = True


class Diagram(NamedTuple):
    drawing: Drawing
    title: str
    description: str
    language: str
    theme: Theme = Theme()


def captioned(picture: Drawing, texts: Sequence[Spans], context: Context) -> Drawing:
    """The picture over its paragraphs. Raises `Fault`."""
    width = max(picture.width, _LEAST_TEXT) if texts else picture.width
    return stacked([picture, *(text_block(text, context.style(9), width, "centre") for text in texts)], 1.5)


def stacked(drawings: Sequence[Drawing], gap: float) -> Drawing:
    width, y = max(drawing.width for drawing in drawings), 0.0
    shapes: list[Shape] = []
    for drawing in drawings:
        shapes.append(drawing.at((width - drawing.width) / 2, y))
        y += drawing.height + gap
    return Drawing(width, y - gap, tuple(shapes))


def diagram_bytes(diagram: Diagram, suffix: str, dpi: float = 300) -> bytes:
    """The diagram on white, as the kind of file that the suffix names. Raises `Fault`."""
    width, height = diagram.drawing.width + 2 * _MARGIN, diagram.drawing.height + 2 * _MARGIN
    shapes = (Rect(0, 0, width, height, Paint("white")), diagram.drawing.at(_MARGIN, _MARGIN))
    title = "".join(filter(str.isprintable, diagram.title)) or "Diagram"
    if suffix.lower() == ".svg":
        from kitgen.draw.svg import write_svg

        return write_svg(Drawing(width, height, shapes), diagram.theme, title, diagram.description).encode()
    from kitgen.draw.pdf import write_pdf

    pdf = write_pdf([Page(width, height, shapes, diagram.theme)], title, diagram.language)
    if suffix.lower() == ".pdf":
        return pdf
    from kitgen.draw.raster import png_pages

    return next(png_pages(pdf, dpi))
