"""The blocks that a form is stacked from: text, tables, tracks, slots and places to write."""

import math
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, line, lines
from kitgen.draw.table import column_widths
from kitgen.draw.text import Align, Style, fit_text, label, text_block, text_width
from kitgen.engine.game import Record
from kitgen.parts.part import Workshop
from kitgen.problems import Fault
from kitgen.source.formats import Text
from kitgen.source.sizes import LONGEST, Size, measure_of

Few = Annotated[int, Meta(ge=0, le=200)]
Number = Annotated[int, Meta(ge=-1000, le=1000)]
GAP = 2.6  # between blocks
_WRITING = 7.0  # the least height of a line to write on
_RULE = Paint(None, "muted", 0.2)
_FRAME = Paint(None, "accent", 0.4)


class Series(Record, frozen=True, kw_only=True):
    """A column that is repeated under the headings 1, 2, 3 and so on."""

    column: Annotated[int, Meta(ge=1)]
    count: Annotated[int, Meta(ge=1, le=100)]


class TableBlock(Record, frozen=True, kw_only=True):
    header: tuple[Text, ...] = ()
    rows: tuple[tuple[Text, ...], ...] = ()
    blank: Few = 0
    numbered: bool = False
    lettered: Annotated[int, Meta(ge=0, le=len(ascii_uppercase))] = 0
    series: Series | None = None
    widths: tuple[Annotated[float, Meta(gt=0)], ...] = ()
    align: Literal["left", "centre"] = "left"

    def written_out(self) -> "TableBlock":
        """The table with its lettered rows and its series as ordinary cells. Raises `Fault`."""
        rows = (*((letter,) for letter in ascii_uppercase[: self.lettered]), *self.rows)
        if not self.series:
            return replace(self, rows=rows, lettered=0)
        at, count = self.series.column - 1, self.series.count
        if at >= len(self.header):
            raise Fault("value", f"the header has no column {at + 1} for the series")
        header = (*self.header[:at], *map(str, range(1, count + 1)), *self.header[at + 1 :])
        rows = tuple(row[:at] + row[at : at + 1] * count + row[at + 1 :] for row in rows)
        widths = self.widths[:at] + self.widths[at : at + 1] * count + self.widths[at + 1 :]
        return replace(self, header=header, rows=rows, widths=widths, lettered=0, series=None)


class TrackBlock(Record, frozen=True, kw_only=True):
    first: Number = 0
    last: Number
    columns: Annotated[int, Meta(ge=1, le=100)] = 10
    most_rows: Annotated[int, Meta(ge=1, le=100)] | None = None
    signed: bool = True
    marked: tuple[Number, ...] = ()


class SlotsBlock(Record, frozen=True, kw_only=True):
    labels: tuple[Text, ...]
    size: Size = "poker"
    round: bool = False


class FormBlock(Record, frozen=True, kw_only=True):
    """One of the keys from `heading` to `columns`, and any of those that follow."""

    heading: Text | None = None
    text: Text | None = None
    fields: tuple[Text, ...] | None = None
    lines: Few | None = None
    box: Text | None = None
    table: TableBlock | None = None
    track: TrackBlock | None = None
    slots: SlotsBlock | None = None
    symbol: str | None = None
    figure: str | None = None
    columns: "tuple[tuple[FormBlock, ...], ...] | None" = None
    size: Annotated[float, Meta(ge=8, le=300)] | None = None
    height: Annotated[float, Meta(gt=0, le=2000)] | None = None
    align: Align | None = None

    def kind(self) -> str:
        """Raises `Fault`."""
        kinds = self.__struct_fields__[: self.__struct_fields__.index("columns") + 1]
        given = [kind for kind in kinds if getattr(self, kind) is not None]
        if len(given) != 1:
            raise Fault("value", f"each block has exactly one of {', '.join(kinds)}")
        return given[0]

    def stretch(self) -> float:
        """Its share of the height that is left over."""
        if self.columns:
            return max(sum(block.stretch() for block in column) for column in self.columns)
        if self.table:
            table = self.table.written_out()
            return len(table.rows) + table.blank if _is_written_in(table) else 0
        if self.height:
            return 0
        return self.lines or (0 if self.box is None else 6)


def _is_written_in(table: TableBlock) -> bool:
    width = len(table.header)
    return bool(table.blank) or any(len(row) < width or "" in row for row in table.rows)


class Stacker(NamedTuple):
    """Draws blocks for one workshop in one text style. Its methods raise `Fault`."""

    shop: Workshop
    style: Style

    def stack(self, blocks: Sequence[FormBlock], width: float, height: float = 0) -> Drawing:
        """The blocks one under another. Those that are written in grow to fill `height`."""
        drawings, spare = [], height + GAP
        for block in blocks:
            drawings.append(self._block(block, width, 0))
            spare -= drawings[-1].height + GAP
            if height - spare > LONGEST:
                raise Fault("overflow", f"the blocks need more than {LONGEST} mm of height")
        stretch = sum(block.stretch() for block in blocks)
        shapes: list[Shape] = []
        y = 0.0
        for block, drawing in zip(blocks, drawings, strict=True):
            if spare > 0 and block.stretch():
                drawing = self._block(block, width, drawing.height + spare * block.stretch() / stretch)
            shapes.append(drawing.at(0, y))
            y += drawing.height + GAP
        return Drawing(width, max(0.0, y - GAP), tuple(shapes))

    def _block(self, block: FormBlock, width: float, height: float) -> Drawing:
        shop, style = self.shop, self.style._replace(size=block.size or self.style.size)
        height = max(height, block.height or 0)
        match block.kind():
            case "heading":
                heading = style._replace(size=block.size or style.size + 1.5, bold=True, colour="accent")
                return text_block(shop.text(block.heading or ""), heading, width, block.align or "left")
            case "text":
                words = text_block(shop.text(block.text or ""), style, width, block.align or "left")
                return words._replace(height=max(height, words.height))
            case "symbol":
                tall = height or 25
                return Drawing(width, tall, (shop.context.symbol(block.symbol or "").fitted(0, 0, width, tall),))
            case "figure":
                if shop.figure is None:
                    raise Fault("reference", "only a game's own parts can print its figures")
                picture = shop.figure(block.figure or "", width)
                return Drawing(width, picture.height, (picture.at((width - picture.width) / 2, 0),))
            case "lines":
                count = block.lines or 0
                height = max(height, count * _WRITING)
                return Drawing(
                    width,
                    height,
                    (lines([(0, height * n / count, width, height * n / count) for n in range(1, count + 1)], _RULE),),
                )
            case "box":
                title = text_block(
                    shop.text(block.box or ""),
                    style._replace(bold=True, colour="accent"),
                    width - 5,
                    block.align or "left",
                )
                height = max(height, title.height + 10)
                return Drawing(width, height, (Rect(0, 0, width, height, _FRAME, 2), title.at(2.5, 1.6)))
        if block.table:
            return self._table(block.table.written_out(), style, width, height)
        if block.track:
            return _track(block.track, style, width)
        if block.slots:
            return self._slots(block.slots, style, width)
        if block.columns:
            room = (width + 2 * GAP) / len(block.columns) - 2 * GAP
            if room < 5:
                raise Fault("overflow", f"{len(block.columns)} columns do not fit {width:.0f} mm")
            columns = [self.stack(column, room, height) for column in block.columns]
            placed = tuple(column.at(index * (room + 2 * GAP), 0) for index, column in enumerate(columns))
            return Drawing(width, max(column.height for column in columns), placed)
        return self._write_ins(block.fields or (), style, width)

    def _write_ins(self, names: Sequence[Text], style: Style, width: float) -> Drawing:
        shapes: list[Shape] = []
        for index, name in enumerate(names):
            room = (width + 4) / len(names) - 4
            left, words = index * (room + 4), self.shop.text(name)
            used = text_width(words, style) + 1.5
            if used > room - 6:
                raise Fault("overflow", f"'{self.shop.plain(name)}' leaves no room to write; put fewer fields in a row")
            shapes += [
                label(words, left, _WRITING - 2, style._replace(colour="muted")),
                line(left + used, _WRITING, left + room, _WRITING, _RULE),
            ]
        return Drawing(width, _WRITING + 0.5, tuple(shapes))

    def _table(self, table: TableBlock, style: Style, width: float, height: float) -> Drawing:
        numbers = [(str(n),) if table.numbered else () for n in range(1, table.blank + 1)]
        rows = [[self.shop.text(cell) for cell in row] for row in (table.header, *table.rows, *numbers)]
        count = max(len(table.widths), *map(len, rows))
        if not 0 < count <= width / 3 or len(rows) < 2 or (table.widths and len(table.widths) != count):
            raise Fault(
                "value", "a table needs rows, and columns that fit it, and `widths` has a number for each column"
            )
        written_in = _is_written_in(table)
        shares = table.widths or ((1.0,) * count if written_in else column_widths(rows, style, width, 2.4))
        widths = [width * share / sum(shares) for share in shares]
        lefts = [sum(widths[:column]) for column in range(count)]
        bold = style._replace(bold=True, colour="accent")
        cells = [
            [
                text_block(cell, style if index else bold, room - 2.4, table.align)
                for cell, room in zip(row, widths, strict=False)
            ]
            for index, row in enumerate(rows)
        ]
        heights = [max((cell.height + 1.4 for cell in row), default=0.0) for row in cells]
        if written_in:
            heights[1:] = [max(tall, _WRITING - 1) for tall in heights[1:]]
        extra = max(0.0, height - sum(heights)) / (len(rows) - 1)
        heights[1:] = [tall + extra for tall in heights[1:]]
        shapes: list[Shape] = [Rect(0, 0, width, heights[0], Paint("tint"))]
        y = 0.0
        for row, tall in zip(cells, heights, strict=True):
            shapes += [
                cell.at(left + 1.2, y + (tall - cell.height) / 2) for cell, left in zip(row, lefts, strict=False)
            ]
            shapes.append(line(0, y, width, y, _RULE))
            y += tall
        shapes.append(lines([(left, 0, left, y) for left in lefts[1:] if written_in], _RULE))
        return Drawing(width, y, (*shapes, Rect(0, 0, width, y, _FRAME)))

    def _slots(self, slots: SlotsBlock, style: Style, width: float) -> Drawing:
        wide, tall = measure_of(slots.size)
        columns = min(len(slots.labels), math.floor((width + 0.5) / (wide + 0.5)))
        if not columns:
            raise Fault("overflow", f"slots need labels, and {wide:g} mm of width where there is {width:.0f}")
        columns = math.ceil(len(slots.labels) / math.ceil(len(slots.labels) / columns))
        gap = min(6.0, (width - columns * wide) / max(1, columns - 1))
        margin = (width - columns * (wide + gap) + gap) / 2
        paint = Paint("plate", "accent", 0.35, (1.6, 1))
        shapes: list[Shape] = []
        for index, name in enumerate(slots.labels):
            x, y = margin + index % columns * (wide + gap), index // columns * (tall + GAP)
            shapes.append(
                Circle(x + wide / 2, y + tall / 2, wide / 2, paint) if slots.round else Rect(x, y, wide, tall, paint, 3)
            )
            face = style._replace(size=max(style.size, min(16, wide / 3)), bold=True, colour="accent")
            words = fit_text(self.shop.text(name), face, wide - 4, tall - 3, "centre")
            shapes.append(words.at(x + 2, y + (tall - words.height) / 2))
        return Drawing(width, math.ceil(len(slots.labels) / columns) * (tall + GAP) - GAP, tuple(shapes))


def _track(track: TrackBlock, style: Style, width: float) -> Drawing:
    step = 1 if track.last >= track.first else -1
    values = range(track.first, track.last + step, step)
    columns = max(track.columns, math.ceil(len(values) / track.most_rows)) if track.most_rows else track.columns
    cell = min(26.0, width / columns)
    if cell < 7:
        raise Fault("overflow", f"{columns} columns leave a track's cells too small to use")
    margin = (width - cell * min(columns, len(values))) / 2
    shapes: list[Shape] = []
    for index, value in enumerate(values):
        x, y, marked = margin + index % columns * cell, index // columns * cell, value in track.marked
        shapes.append(
            Rect(
                x + 0.5,
                y + 0.5,
                cell - 1,
                cell - 1,
                Paint("soft" if marked else "plate", "accent", 0.9 if marked else 0.3),
                cell / 8,
            )
        )
        number = str(value if track.signed else abs(value)).replace("-", "−")
        shapes.append(label(number, x + cell / 2, y + cell / 2, style._replace(size=max(8, cell), bold=True), "centre"))
    return Drawing(width, math.ceil(len(values) / columns) * cell, tuple(shapes))
