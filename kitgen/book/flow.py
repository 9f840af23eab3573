"""Setting a rulebook's blocks as slabs."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from kitgen.book.displays import gallery_slabs, illustration_slab, table_slabs
from kitgen.book.measure import Measure, body_style, small_style
from kitgen.book.slabs import Slab, clearing, depth, fused, spaced, text_slab, text_slabs
from kitgen.compose.document import Gallery, Illustration
from kitgen.draw.page import Anchor
from kitgen.draw.shapes import Circle, Paint, Rect, Shape, line
from kitgen.draw.text import Style, baseline, label
from kitgen.paint.context import Context
from kitgen.problems import Fault, Problem, collected
from kitgen.source.tree import Block, Bullets, Callout, Paragraph, Section, Table, Topic
from kitgen.spans import Span, Spans, plain

#: Each callout's wash, its colour, and whether it has a full frame rather than a bar.
_CALLOUTS = {
    "ruling": ("white", "blue", False),
    "repair": ("white", "red", False),
    "why": ("white", "muted", False),
    "tip": ("gold-tint", "brown", False),
    "note": ("plate", "muted", False),
    "example": ("white", "muted", True),
    "safety": ("red-tint", "red", True),
}
_PARAGRAPH, _DISPLAY, _TOPIC, _SECTION = 2.0, 3.2, 4.4, 8.0  # the space above each
_SHORT_OPENING = 3  # lines
_UNSPLIT = 55.0  # a callout up to this deep stays on one page


class Column(NamedTuple):
    x: float
    width: float
    style: Style

    def inset(self, left: float, right: float = 0) -> "Column":
        return Column(self.x + left, self.width - left - right, self.style)


class Flow:
    """`pages` gives the page of each anchor, as far as an earlier pass has found them."""

    def __init__(self, context: Context, measure: Measure, pages: Mapping[str, int]) -> None:
        self.context, self.measure, self.pages = context, measure, pages
        self.main = Column(measure.side, measure.text, body_style(context))
        self.problems: list[Problem] = []
        self.cites_pages = False

    def slabs(self, blocks: Iterable[Block], column: Column, gap: float = _PARAGRAPH) -> list[Slab]:
        slabs: list[Slab] = []
        least = 0.0
        for block in blocks:
            with collected(self.problems, block.where):
                made = self._block(block, column)
                if any(slab.height > self.measure.height for slab in made):
                    raise Fault("overflow", "this is taller than a page, and cannot be split")
                amends = isinstance(block, Callout) and block.kind in ("ruling", "repair")
                if slabs and (amends or isinstance(block, Bullets | Table)):
                    slabs[-1] = slabs[-1]._replace(keep=slabs[-1].keep or not slabs[-1].floats)  # its lead-in
                slabs += spaced(made, max(made[0].before if made else 0, gap, least))
                least = 0.0 if isinstance(block, Paragraph | Bullets) else _DISPLAY
        return slabs

    def _block(self, block: Block, column: Column) -> list[Slab]:
        match block:
            case Paragraph():
                return text_slabs(self._paged(block.spans), column.style, column.x, column.width)
            case Bullets():
                return self._bullets(block, column)
            case Table():
                paged = replace(block, rows=tuple(tuple(map(self._paged, row)) for row in block.rows))
                return spaced(table_slabs(paged, small_style(self.context, 9.5), column.x, column.width), _DISPLAY)
            case Callout():
                return spaced(self._callout(block, column), _DISPLAY - 0.6)
            case Illustration():
                return [illustration_slab(block, self.context, self.measure)._replace(before=_DISPLAY + 0.4)]
            case Gallery():
                return spaced(gallery_slabs(block, self.context, column.x, column.width), _DISPLAY)
            case Topic():
                return spaced(self._topic(block, column), _TOPIC)
            case Section():
                return spaced(self._aid(block) if block.aid else self._section(block), _SECTION)
        raise TypeError(f"{type(block).__name__} cannot be set")

    def _paged(self, spans: Spans) -> Spans:
        if not any(span.page for span in spans):
            return spans
        self.cites_pages = True
        return tuple(
            span._replace(text=self.context.word("on-page", span.text, self.pages.get(span.link[1:], 0)))
            if span.page
            else span
            for span in spans
        )

    def _bullets(self, bullets: Bullets, column: Column) -> list[Slab]:
        style, slabs = column.style, []
        middle = baseline(style) - 0.33 * style.em
        indent = 4.5 if bullets.start is None else 4 + 2 * len(str(bullets.start + len(bullets.items) - 1))
        for index, item in enumerate(bullets.items):
            body = self.slabs(item, column.inset(indent), 1.0) or [Slab(style.line_height, ())]
            marker: Shape = Circle(column.x + 1.3, middle, 0.6, Paint("accent"))
            if bullets.start is not None:
                numeral = style._replace(family="sans", bold=True, colour="accent")
                marker = label(str(bullets.start + index), column.x + indent - 2.6, middle, numeral, "right")
            slabs += spaced([body[0].backed(marker), *body[1:]], 0.9)
        return slabs

    def _callout(self, callout: Callout, column: Column) -> list[Slab]:
        wash, colour, framed = _CALLOUTS[callout.kind]
        name = Span(self.context.word(f"callout-{callout.kind}"), bold=True, colour=colour)
        first, *rest = callout.blocks or [Paragraph(callout.where, ())]
        if isinstance(first, Paragraph):
            blocks = [replace(first, spans=(name, Span(self.context.word("run-in")), *first.spans)), *rest]
        else:
            blocks = [Paragraph(callout.where, (name,)), first, *rest]
        inner = self.slabs(blocks, column.inset(4, 3)._replace(style=small_style(self.context, 9.75)), 1.2)
        return _boxed(inner, column.x, column.width, 1.7, wash, colour, framed, depth(inner) < _UNSPLIT)

    def _topic(self, topic: Topic, column: Column) -> list[Slab]:
        """The name hangs in the side column, beside text that is deep enough to clear it."""
        context, side = self.context, self.measure.side and column.x >= self.measure.side
        style = small_style(context, 10.5)._replace(
            bold=True, leading=column.style.line_height / small_style(context, 10.5).em
        )
        x, width = (column.x - self.measure.side, self.measure.side_text) if side else (column.x, column.width)
        indent = (8.5 if len(topic.number) < 4 else 10) if topic.number else 0
        name = text_slab(
            topic.name, style._replace(colour="ink" if topic.number else "accent"), x + indent, width - indent
        )
        head = [name.beside(text_slab(topic.number, style._replace(colour="accent"), x, 20))]
        tags = [(context.word("list-dot").join(topic.editions), "muted")] if topic.editions else []
        tags += [(context.word(f"flag-{flag}"), _CALLOUTS.get(flag, _CALLOUTS["note"])[1]) for flag in topic.flags]
        for words, colour in tags:
            tag = small_style(context, 8.5)._replace(colour=colour, italic=context.language != "ja", leading=1.3)
            head.append(text_slab(words, tag, x + indent, width - indent))
        title = f"{topic.number} {plain(topic.name)}"
        heading = fused(head)._replace(anchors=(Anchor(topic.id, 0, title, 1),) if topic.id else (), keep=True)
        body = self.slabs(topic.blocks, column)
        if not side or not body or body[0].floats:
            return [heading._replace(keep=bool(body)), *spaced(body, 0.8)]
        count = max(1, clearing(body, heading.height))
        return [fused(body[:count]).beside(heading)._replace(keep=body[count - 1].keep), *body[count:]]

    def _heading(self, section: Section, x: float, width: float, indent: float) -> Slab:
        style = self.context.style(
            14 if self.context.language == "ja" else 15.5, bold=True, colour="accent", leading=1.35
        )
        style = style._replace(family="serif")
        title = text_slab(section.title, style, x + indent, width - indent).beside(
            text_slab(section.number, style, x, 20)
        )
        return title._replace(keep=bool(section.blocks), anchors=(Anchor(section.id, 0, plain(section.title)),))

    def _section(self, section: Section) -> list[Slab]:
        heading = self._heading(section, 0, self.measure.width, 8.5)
        rule = line(0, heading.height + 0.6, self.measure.width, heading.height + 0.6, Paint(None, "accent", 0.35))
        body = self.slabs(section.blocks, self.main)
        # A heading with only a few lines under it would still look stranded, so they stay with what follows.
        opening = next((n for n, slab in enumerate(body) if n and slab.before), 0)
        if opening <= _SHORT_OPENING and isinstance(next(iter(section.blocks), None), Paragraph):
            body[:opening] = [slab._replace(keep=True) for slab in body[:opening]]
        return [heading.backed(rule)._replace(height=heading.height + 0.8), *spaced(body, 2.8)]

    def _aid(self, section: Section) -> list[Slab]:
        """A framed card to keep on the table."""
        measure, padding = self.measure, 5.0
        column = Column(measure.side + padding, measure.text - 2 * padding, small_style(self.context, 10))
        heading = self._heading(section, padding, measure.width - 2 * padding, 8.5)
        body = self.slabs(section.blocks, column)
        inner = [heading, *spaced(body, 2.5)]
        side_is_free = not any(isinstance(block, Topic | Illustration) for block in section.blocks)
        if side_is_free and depth(body) + 8 < measure.height and heading.height < 9 and measure.side > 40:
            with suppress(Fault):  # the title is too long for the side column
                inner = [fused(body).beside(self._heading(section, padding, measure.side - 2, 8.5))]
        return _boxed(inner, 0, measure.width, 4, "white", "accent", True, depth(inner) + 8 < measure.height)


def _boxed(
    slabs: list[Slab], x: float, width: float, padding: float, wash: str, colour: str, framed: bool, whole: bool
) -> list[Slab]:
    """Slabs on a wash, with a bar or a frame. The spaces between them become part of them, so the wash is unbroken."""
    boxed = []
    slabs = [fused(slabs)] if whole else slabs
    for index, slab in enumerate(slabs):
        first, last = index == 0, index == len(slabs) - 1
        slab = slab.shifted(0, padding if first else slab.before)
        height = slab.height + padding * last
        # A wash overlaps the next a little, or viewers would show a hairline between them.
        shapes: list[Shape] = [Rect(x, 0, width, height + 0.1 * (not last), Paint(wash))]
        if framed:
            pen = Paint(None, colour, 0.35, cap="square")
            shapes += [line(edge, 0, edge, height, pen) for edge in (x, x + width)]
            shapes += [line(x, y, x + width, y, pen) for y, drawn in ((0, first), (height, last)) if drawn]
        else:
            shapes.append(Rect(x, 0, 0.9, height, Paint(colour)))
        boxed.append(
            slab.backed(*shapes)._replace(
                height=height, before=0, floats=False, header=None, keep=slab.keep and not last
            )
        )
    return boxed
