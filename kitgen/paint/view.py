"""Painting a whole view: its zones from top to bottom, then its marks."""

from collections.abc import Iterable, Sequence

from kitgen.draw.shapes import Drawing, Paint, Rect, Shape
from kitgen.draw.text import label, text_width
from kitgen.engine.view import Band, Mark, View
from kitgen.paint import grid, rows  # noqa: F401  (importing a painter registers it)
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.marks import paint_marks
from kitgen.paint.zones import describe_zone, paint_zone

_ACROSS, _DOWN = 3.5, 2.2  # gaps between zones
_PADDING = 2.0  # inside a player's area


def paint_view(view: View, marks: Iterable[Mark], context: Context, frame: Frame) -> Painted:
    """Raises `Fault` for a missing word, symbol or glyph."""
    zones = [paint_zone(zone, context, frame) for zone in view]
    # Players' areas that lie one above the other get one width.
    width = max((painted.drawing.width for painted in zones), default=0.0)
    zones = [
        _paint_band(zone, context, frame, width) if isinstance(zone, Band) and zone.label else painted
        for zone, painted in zip(view, zones, strict=True)
    ]
    drawing, spots = _arrange([[painted] for painted in zones if painted.drawing.height], centred=True)
    return Painted(drawing.over(paint_marks(marks, spots, context)), spots)


def describe_view(view: View, context: Context) -> str:
    stop = context.word("full-stop")
    return "".join(phrase + stop for zone in view for phrase in describe_zone(zone, context)).strip()


def _arrange(lines: Sequence[Sequence[Painted]], *, centred: bool) -> Painted:
    """Lines of zones, one under another. The zones of a line stand on one level."""
    widths = [sum(zone.drawing.width + _ACROSS for zone in line) - _ACROSS for line in lines]
    width, y = max(widths, default=0.0), 0.0
    shapes: list[Shape] = []
    spots: dict[str, Spot] = {}
    for line, used in zip(lines, widths, strict=True):
        x = (width - used) / 2 if centred else 0.0
        height = max(zone.drawing.height for zone in line)
        for zone in line:
            top = y + height - zone.drawing.height
            shapes.append(zone.drawing.at(x, top))
            spots |= zone.spots_at(x, top)
            x += zone.drawing.width + _ACROSS
        y += height + _DOWN
    return Painted(Drawing(width, max(0.0, y - _DOWN), tuple(shapes)), spots)


@paint_zone.register
def _paint_band(band: Band, context: Context, frame: Frame, least_width: float = 0) -> Painted:
    room = frame.width - (2 * _PADDING if band.label else 0)
    lines: list[list[Painted]] = []
    used = room
    for zone in band.zones:
        painted = paint_zone(zone, context, frame._replace(width=room))
        used += _ACROSS + painted.drawing.width
        if used > room + 0.01:
            lines.append([])
            used = painted.drawing.width
        lines[-1].append(painted)
    inner = _arrange(lines, centred=not band.label)
    if not band.label:
        return inner
    title, style, top = context.spans(band.label), context.style(8.5, bold=True, colour="accent"), 5.6
    width = max(least_width, max(inner.drawing.width, text_width(title, style)) + 2 * _PADDING)
    height = top + inner.drawing.height + _PADDING
    area = Rect(0, 0, width, height, Paint("felt", "faint", 0.2), 1.6)
    shapes = (area, label(title, _PADDING, 3, style), inner.drawing.at(_PADDING, top))
    spots = inner.spots_at(_PADDING, top) | {band.place: Spot(width / 2, height / 2, width, height)}
    return Painted(Drawing(width, height, shapes), spots)


@describe_zone.register
def _describe_band(band: Band, context: Context) -> list[str]:
    title = [context.say(band.label)] if band.label else []
    return title + [phrase for zone in band.zones for phrase in describe_zone(zone, context)]
