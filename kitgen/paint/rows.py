"""Painting what lies beside a board or on a table: rows of pieces, tallies and score tables."""

import math
from itertools import groupby

from kitgen.draw.shapes import Drawing, Paint, Rect, Shape, line
from kitgen.draw.table import column_widths
from kitgen.draw.text import Align, label, text_block, text_width
from kitgen.engine.view import Row, Table, Tally
from kitgen.paint import cards
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.piece_picture import is_round, piece_picture
from kitgen.paint.zones import describe_list, describe_piece, describe_zone, paint_zone

_TITLE = 4.6  # the height of a row's label
_NOTE = 4.0
_GAP = 1.2
_SHORT = 14.0  # the widest entry of a centred column
_EMPTY = Paint(None, "muted", 0.2, (0.7, 0.7))


@paint_zone.register
def _paint_row(row: Row, context: Context, frame: Frame) -> Painted:
    title = context.spans(row.label)
    if row.layout == "stack":
        title += context.spans(f" ({len(row.pieces)})" if title else str(len(row.pieces)))
    style = context.style(colour="muted")
    top = _TITLE if title else 0.0
    shapes: list[Shape] = [label(title, 0, 1.9, style)]
    shown = row.pieces[-3:] if row.layout == "stack" else row.pieces
    pictures = [piece_picture(piece, context) for piece in shown]
    sizes = [
        (p.height, p.width) if piece.turned else (p.width, p.height) for piece, p in zip(shown, pictures, strict=True)
    ]
    tall = max((height for _, height in sizes), default=cards.HEIGHT)
    notes = [context.spans(piece.note) for piece in shown]
    below = _NOTE if any(notes) else 0.0
    captions = [text_width(note, style) if note else 0.0 for note in notes]
    slots = [max(width, caption) for (width, _), caption in zip(sizes, captions, strict=True)]
    steps = _steps(row, slots, captions, frame.width)
    spots: dict[str, Spot] = {}
    x, y, width = 0.0, top, 0.0 if shown else cards.WIDTH
    for index, (piece, picture, size, slot, step) in enumerate(zip(shown, pictures, sizes, slots, steps, strict=True)):
        if x and x + slot > frame.width + 0.01:
            x, y = 0.0, y + tall + below + _GAP
        # Turned anticlockwise, a card keeps its index at the left, where a fan leaves it showing.
        shapes.append(picture.centred(x + slot / 2, y + tall / 2, turn=-90 if piece.turned else 0))
        covered = step < size[0] and index < len(shown) - 1 and x + step + slots[index + 1] <= frame.width + 0.01
        visible = step if covered else size[0]
        spot = Spot(x + (slot - size[0] + visible) / 2, y + tall / 2, visible, size[1], round=is_round(piece))
        shapes.append(label(notes[index], spot.x, y + tall + 2.3, style, "centre"))
        spots[f"{row.place}/{len(row.pieces) - len(shown) + index}"] = spots[f"{row.place}/{piece.face}"] = spot
        width = max(width, x + slot)
        x += step
    if not shown:
        shapes.append(Rect(0.1, top + 0.1, width - 0.2, tall - 0.2, _EMPTY, 1.1))
    spots[row.place] = Spot(width / 2, (top + y + tall) / 2, width, y + tall - top)
    return Painted(Drawing(max(width, text_width(title, style)), y + tall + below, tuple(shapes)), spots)


def _steps(row: Row, slots: list[float], captions: list[float], room: float) -> list[float]:
    """How far each piece moves the next along. Cards close up into a fan before they wrap, but keep notes apart."""
    if row.layout == "stack":
        return [0.6] * len(slots)
    spread = [slot + _GAP for slot in slots]
    if any(piece.kind != "card" for piece in row.pieces) or len(slots) < 2:
        return spread
    if row.layout == "spread" and sum(spread) - _GAP <= room:
        return spread
    least = [
        max(cards.INDEX_HEIGHT if piece.turned else cards.INDEX_WIDTH, caption + _GAP) if piece.face or caption else 2.2
        for piece, caption in zip(row.pieces, captions, strict=True)
    ]
    if row.layout == "fan":
        return least
    return [max(step, math.floor(10 * (room - slots[-1]) / (len(slots) - 1)) / 10) for step in least]


@describe_zone.register
def _describe_row(row: Row, context: Context) -> list[str]:
    is_face_down_stack = row.layout == "stack" and not any(piece.face for piece in row.pieces)
    shown = row.pieces[-1:] * len(row.pieces) if is_face_down_stack else row.pieces
    names = [" ".join(filter(None, (describe_piece(piece, context), context.say(piece.note)))) for piece in shown]
    counted = [(name, len(list(same))) for name, same in groupby(names)]
    items = [name if count == 1 else f"{name} × {count}" for name, count in counted]
    return [describe_list(context.say(row.label), items, context)]


@paint_zone.register
def _paint_tally(tally: Tally, context: Context, frame: Frame) -> Painted:
    height, x = 5.6, 1.8
    shapes: list[Shape] = []
    for content, style in ((tally.label, context.style(colour="muted")), (tally.value, context.style(9, bold=True))):
        if tally.emblem and content is tally.value:
            shapes.append(piece_picture(tally.emblem, context).fitted(x, 1, 3.6, 3.6))
            x += 4.4
        if spans := context.spans(content):
            shapes.append(label(spans, x, height / 2, style))
            x += text_width(spans, style) + 1.4
    width = x + 0.4
    plate = Rect(0.1, 0.1, width - 0.2, height - 0.2, Paint("white", "faint", 0.2), 1.2)
    return Painted(Drawing(width, height, (plate, *shapes)), {tally.place: Spot(width / 2, height / 2, width, height)})


@describe_zone.register
def _describe_tally(tally: Tally, context: Context) -> list[str]:
    return [describe_list(context.say(tally.label), [context.say(tally.value)], context)]


@paint_zone.register
def _paint_table(table: Table, context: Context, frame: Frame) -> Painted:
    style, padding = context.style(8.5, leading=1.35), 1.6
    rows = [[context.spans(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = column_widths(rows, style, frame.width, 2 * padding, fill=False)
    width, y = sum(widths), 0.0
    # After the first column, one of short entries such as numbers is centred.
    longest = [
        max((text_width(cell, style) for row in rows[1:] for cell in row[n : n + 1]), default=0)
        for n in range(len(widths))
    ]
    aligns: list[Align] = ["centre" if n and size < _SHORT else "left" for n, size in enumerate(longest)]
    shapes: list[Shape] = []
    spots: dict[str, Spot] = {}
    for index, row in enumerate(rows):
        face = style._replace(bold=index == 0)
        cells = [
            text_block(cell, face, room - 2 * padding, align)
            for cell, room, align in zip(row, widths, aligns, strict=False)
        ]
        if not cells:
            continue
        height = max(style.line_height, *(cell.height for cell in cells)) + 1.6
        shapes.append(Rect(0, y, width, height, Paint("white" if index else "tint")))
        shapes += [cell.at(sum(widths[:column]) + padding, y + 0.8) for column, cell in enumerate(cells)]
        shapes.append(line(0, y, width, y, Paint(None, "faint", 0.2)))
        spots[f"{table.place}/{index - 1}"] = Spot(width / 2, y + height / 2, width, height - 0.8)
        for column, room in enumerate(widths):
            x, surface = sum(widths[:column]) + room / 2, "busy" if any(row[column : column + 1]) else "white"
            spots[f"{table.place}/{index - 1}/{column}"] = Spot(x, y + height / 2, room - 0.8, height - 0.8, surface)
        y += height
    shapes.append(Rect(0, 0, width, y, Paint(None, "muted", 0.2)))
    spots[table.place] = Spot(width / 2, y / 2, width, y)
    return Painted(Drawing(width, y, tuple(shapes)), spots)


@describe_zone.register
def _describe_table(table: Table, context: Context) -> list[str]:
    rows = [row for row in (table.header, *table.rows) if row]
    return [describe_list("", [text for cell in row if (text := context.say(cell))], context) for row in rows]
