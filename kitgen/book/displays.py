"""Tables, figures and the gallery of components, as slabs."""

import math

from kitgen.book.measure import FIGURE_PADDING, Measure, small_style
from kitgen.book.slabs import Slab, fused, text_slab
from kitgen.compose.document import Gallery, Illustration
from kitgen.draw.page import Anchor
from kitgen.draw.shapes import Paint, Rect, line
from kitgen.draw.table import column_widths
from kitgen.draw.text import Style
from kitgen.paint.context import Context
from kitgen.source.tree import Table
from kitgen.spans import Span

_CELL = 1.8  # padding at each side of a cell
_WHOLE_TABLE = 9  # rows; a table with no more is never split


def table_slabs(table: Table, style: Style, x: float, width: float) -> list[Slab]:
    """A slab for each row. Raises `Fault`."""
    widths = column_widths(table.rows, style, width, 2 * _CELL)
    rows = table.rows if any(table.rows[0]) else table.rows[1:]  # an empty header is left out
    whole = len(rows) <= _WHOLE_TABLE
    slabs: list[Slab] = []
    for index, row in enumerate(rows):
        header = row is table.rows[0]
        face = style._replace(bold=True, colour="accent") if header else style
        slab, left = Slab(style.line_height, ()), x
        for cell, room, align in zip(row, widths, table.align, strict=True):
            slab = slab.beside(text_slab(cell, face, left + _CELL, room - 2 * _CELL, align))
            left += room
        slab = slab.shifted(0, 2.0 if any(span.ruby for cell in row for span in cell) else 1.1)
        height, last = slab.height + 0.9, index == len(rows) - 1
        pen = Paint(None, "accent", 0.3) if header or last else Paint(None, "faint", 0.18)
        slab = slab.backed(
            *([Rect(x, 0, width, height, Paint("tint"))] if header else []), line(x, height, x + width, height, pen)
        )
        keep = not last and (whole or index < 2 or index == len(rows) - 2)
        repeated = slabs[0] if slabs and rows is table.rows else None
        slabs.append(slab._replace(height=height, keep=keep, header=repeated))
    return slabs


def illustration_slab(figure: Illustration, context: Context, measure: Measure) -> Slab:
    """The picture on a plate in the text column. Its caption is in the side column, on the plate or below it."""
    picture, style = figure.picture, small_style(context)
    name = (Span(figure.label, bold=True, colour="accent"),)
    tags = Span(context.word("list-dot").join(figure.tags), italic=context.language != "ja", colour="muted")

    def caption(x: float, width: float) -> Slab:
        heading = text_slab((*name, Span(context.word("run-in")), tags) if figure.tags else name, style, x, width)
        return fused([heading, text_slab(figure.caption, style, x, width)])

    def plate(x: float, width: float, room: float, least: float) -> Slab:
        height = max(least, picture.height + 2 * FIGURE_PADDING)
        shapes = (
            Rect(x, 0, width, height, Paint("plate"), 1.5),
            picture.at(x + (room - picture.width) / 2, (height - picture.height) / 2),
        )
        return Slab(height, shapes, floats=True, anchors=(Anchor(figure.anchor, 0),))

    x, width = measure.side, measure.text
    spare = width - picture.width - 3 * FIGURE_PADDING
    if spare >= 44:
        room = max(picture.width + 2 * FIGURE_PADDING + 1, width * 0.48)
        words = caption(x + room, width - room - FIGURE_PADDING)
        slab = plate(x, width, room, words.height + 2 * FIGURE_PADDING)
        return slab.beside(words.shifted(0, (slab.height - words.height) / 2))
    slab = plate(x, width, width, 0)
    if measure.side and (words := caption(0, measure.side_text)).height < slab.height + 8:
        return slab.beside(words.shifted(0, 0.5))
    return fused([slab, caption(x, width)._replace(before=1.5)])._replace(floats=True)


def gallery_slabs(gallery: Gallery, context: Context, x: float, width: float) -> list[Slab]:
    """The components in rows, each picture above its name."""
    count, gap, tall = len(gallery.items), 4.0, 30.0
    columns = max(2, math.ceil(count / math.ceil(count / (4 if width > 115 else 3))))
    cell = (width - gap * (columns - 1)) / columns
    style = small_style(context)
    slabs = []
    for first in range(0, count, columns):
        slab = Slab(0, (), before=3)
        for column, (picture, name, note) in enumerate(gallery.items[first : first + columns]):
            left = x + column * (cell + gap)
            scale = min(1.0, (cell - 5) / picture.width, (tall - 5) / picture.height)
            plate = Slab(
                tall + 1,
                (Rect(left, 0, cell, tall, Paint("plate"), 1.5), picture.centred(left + cell / 2, tall / 2, scale)),
            )
            words = [
                text_slab(name, style._replace(bold=True), left, cell),
                text_slab(note, style._replace(colour="muted"), left, cell),
            ]
            slab = slab.beside(fused([plate, *words]))
        slabs.append(slab)
    return slabs
