"""A region's words: fitted to its box, with their icons in their colour, and outlined or shadowed."""

from collections.abc import Callable
from functools import cache, partial

from kitgen.decks.cells import Cells, filler, read_colour
from kitgen.decks.layout import Region
from kitgen.decks.markup import cell_spans
from kitgen.decks.materials import Materials
from kitgen.draw.art import tinted
from kitgen.draw.outlines import silhouette
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Drawing, Paint, Shape, moved
from kitgen.draw.text import Style, fit_text
from kitgen.draw.typefaces import FAMILIES
from kitgen.paint.fonts import read_typeface
from kitgen.problems import Fault
from kitgen.source.typed import folded
from kitgen.spans import Span

SHARE = {"top": 0.0, "middle": 0.5, "bottom": 1.0, "left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0}
_SHADOW_OPACITY = 0.6


def in_colour(art: Drawing, colour: str | None) -> Drawing:
    """An icon in its region's colour, if that names one."""
    return tinted(art, colour) if colour else art


def lettering(name: str, region: Region, template: str, materials: Materials) -> Callable[[Cells], list[Shape]]:
    """How to draw a region's text for a row. That raises `Fault`."""
    x, y, across, down = region.box
    turn, context, low_ink = region.quarter_turn, materials.context, materials.ink == "low"
    width, height = (down, across) if turn % 180 else (across, down)
    padding = min(1.2, width / 8, height / 8) if region.fill or region.stroke else 0.0
    room = width - 2 * padding, height - 2 * padding
    text_of, colour_of = filler(template), filler(region.colour)
    stroke_of, shadow_of = filler(region.text_stroke), filler(region.shadow)
    align, least = "centre" if region.align == "center" else region.align, min(region.least, region.size)
    read_font = partial(read_typeface, region.font, materials.folder)
    family = folded(region.font) if folded(region.font) in FAMILIES else context.once(read_font.args, read_font)
    leading = 1.5 if is_wide(context.language) else 1.22

    @cache
    def style_in(written: str) -> Style:
        colour = read_colour(written)
        if colour and low_ink:
            colour = "ink"  # pale type needs the fill behind it

        @cache
        def icon(symbol: str) -> Drawing:
            symbol, _, own = symbol.partition(" ")
            return in_colour(context.symbol(symbol), own or colour)

        style = context.style(region.size, bold=region.bold, colour=colour or "ink", leading=leading)
        return style._replace(family=family, italic=region.italic, symbols=icon)

    def draw(cells: Cells) -> list[Shape]:
        text, style = text_of(cells), style_in(colour_of(cells))
        if not text:
            return []
        try:
            spans = cell_spans(text, context)
            if "]{" in text:
                spans = tuple(span._replace(colour="") if low_ink else _with_own_colour(span) for span in spans)
            block = fit_text(spans, style, *room, align, least)
        except Fault as fault:
            raise Fault(fault.code, f"{name}: {fault.message}") from None
        if region.text_stroke or region.shadow:
            stroke, shadow = read_colour(stroke_of(cells)), read_colour(shadow_of(cells))
            if low_ink:
                stroke, shadow = "white" if stroke else None, None
            block = _backed(block, region, stroke, shadow)
        top = padding + (room[1] - block.height) * SHARE[region.valign]
        if not turn:
            return [block.at(x + padding, y + top)]
        return [moved([block.at(padding - width / 2, top - height / 2)], x + across / 2, y + down / 2, turn=turn)]

    return draw


def _with_own_colour(span: Span) -> Span:
    """A symbol is looked up by its name alone, so its colour goes after that."""
    return span._replace(symbol=f"{span.symbol} {span.colour}") if span.symbol else span


def _backed(block: Drawing, region: Region, stroke: str | None, shadow: str | None) -> Drawing:
    """The words over their outline and shadow. Those are shapes, so that a search of the PDF finds each word once."""
    width = 2 * region.text_stroke_width  # half of it lies under the letters
    under: list[Shape] = []
    if shadow:
        cast = silhouette(block, Paint(shadow, stroke and shadow, width)).at(*region.shadow_offset)
        under.append(cast._replace(opacity=_SHADOW_OPACITY))
    if stroke:
        under += silhouette(block, Paint(stroke, stroke, width)).shapes
    return block._replace(shapes=(*under, *block.shapes))
