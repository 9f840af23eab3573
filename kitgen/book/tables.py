"""Tables and blocks of code, as slabs."""

import unicodedata
from collections.abc import Iterator

from kitgen.book.slabs import Slab, text_slab, within
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Group, Paint, Rect, line
from kitgen.draw.table import column_widths
from kitgen.draw.tags import ARTIFACT, Tag, element
from kitgen.draw.text import Align, Style, label
from kitgen.source.tree import ProseTable, is_picture
from kitgen.spans import Spans

_CELL = 1.5  # padding at each side of a cell
_WHOLE_TABLE = 9  # rows; a table with no more is never split
_CELL_PICTURE = 12.0  # the depth of a picture that has a cell to itself
_PITCH = 0.62  # of a character in a block of code, in ems


def natural_width(table: ProseTable, style: Style) -> float:
    """With no cell broken into lines."""
    return sum(column_widths(table.rows, style, float("inf"), 2 * _CELL, fill=False))


def table_slabs(table: ProseTable, style: Style, x: float, width: float) -> list[Slab]:
    """A slab for each row. Raises `Fault`."""
    widths = column_widths(table.rows, style, width, 2 * _CELL)
    rows = table.rows if any(table.rows[0]) else table.rows[1:]  # an empty header is left out
    whole = len(rows) <= _WHOLE_TABLE
    slabs: list[Slab] = []
    repeated = None
    for index, row in enumerate(rows):
        header = row is table.rows[0]
        face = style._replace(bold=True, colour="accent") if header else style
        slab, left = Slab(style.line_height, ()), x
        cells = []
        for cell, room, align in zip(row, widths, table.align, strict=True):
            cells.append(_cell(cell, face, left + _CELL, room - 2 * _CELL, align))
            left += room
        # Words stand level with the middle of a picture.
        middle = max(content.height for content in cells) / 2 if any(map(_is_pictured, row)) else 0
        for content in cells:
            drop = middle - content.height / 2
            slab = slab.beside(
                (content.shifted(0, drop) if drop > 0 else content).within(Tag("TH" if header else "TD"))
            )
        slab = slab.shifted(0, 1.7 if any(span.ruby for cell in row for span in cell) else 0.7)
        height, last = slab.height + 0.6, index == len(rows) - 1
        pen = Paint(None, "accent", 0.3) if header or last else Paint(None, "faint", 0.18)
        slab = slab.backed(
            *([Rect(x, 0, width, height, Paint("tint"))] if header else []), line(x, height, x + width, height, pen)
        )
        keep = not last and (whole or index < 2 or index == len(rows) - 2)
        slabs.append(slab._replace(height=height, keep=keep, header=repeated).within(Tag("TR")))
        if header:
            repeated = Slab(height, slab.shapes).within(ARTIFACT)
    return within(slabs, "Table")


def _is_pictured(cell: Spans) -> bool:
    return len(cell) == 1 and is_picture(cell[0])


def _cell(cell: Spans, style: Style, x: float, width: float, align: Align) -> Slab:
    if not _is_pictured(cell):
        return text_slab(cell, style, x, width, align, role="")
    art = style.symbol(cell[0].symbol)
    scale = min(width / art.width, _CELL_PICTURE / art.height)
    left = x + (width - art.width * scale) * {"left": 0, "centre": 0.5, "right": 1}[align]
    stamp = art.fitted(left, 0, art.width * scale, art.height * scale)
    return Slab(art.height * scale, (stamp,)).within(Tag("Figure", cell[0].text))


def code_width(text: str, style: Style) -> float:
    return max(sum(_cells(character, style) for character in row) for row in text.split("\n")) * _PITCH * style.em


def code_slabs(text: str, style: Style, x: float, width: float) -> list[Slab]:
    """Each character stands in a cell of its own, so a board drawn in letters keeps its columns in any font."""
    pitch, tag = _PITCH * style.em, element("P")
    slabs = []
    for row in text.split("\n"):
        for placed in _wrapped(row, max(2, int(width / pitch + 1e-6)), style):
            shapes = (label(sign, x + at * pitch, style.line_height / 2, style, "centre") for sign, at in placed)
            slabs.append(Slab(style.line_height, (Group(tuple(shapes), tag=tag),)))
    return slabs


def _cells(character: str, style: Style) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    wide = ("W", "F", "A") if is_wide(style.language) else ("W", "F")  # signs such as → and ① go either way
    return 2 if unicodedata.east_asian_width(character) in wide else 1


def _wrapped(row: str, most: int, style: Style) -> Iterator[list[tuple[str, float]]]:
    """Lines of up to `most` cells, as each sign and the cell at its middle."""
    placed: list[tuple[str, float]] = []
    used = 0
    for character in row:
        cells = _cells(character, style)
        if used + cells > most:
            yield placed
            placed, used = [], 0
        if not cells and placed:
            placed[-1] = placed[-1][0] + character, placed[-1][1]
        elif not character.isspace():
            placed.append((character, used + cells / 2))
        used += cells
    yield placed
