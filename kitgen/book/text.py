"""Setting single blocks as slabs, in a column of any width."""

from collections.abc import Iterable, Mapping

from kitgen.book.asides import LOOKS, AsideLook, boxed
from kitgen.book.measure import Measure, body_style, heading_style, small_style
from kitgen.book.plates import Plates
from kitgen.book.slabs import Slab, depth, fused, spaced, text_slab, text_slabs, within
from kitgen.book.tables import code_slabs, table_slabs
from kitgen.draw.page import Anchor
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Circle, Group, Paint, Shape, line
from kitgen.draw.tags import Tag
from kitgen.draw.text import Style, baseline, label, text_width
from kitgen.frozen import Frozen
from kitgen.paint.context import Context
from kitgen.problems import Fault, Problem, Where, collected
from kitgen.source.tree import (
    Block,
    Bullets,
    Callout,
    Code,
    Divider,
    Heading,
    Paragraph,
    Picture,
    ProseTable,
    Section,
    Topic,
)
from kitgen.spans import Span, Spans, plain

PARAGRAPH, DISPLAY, TOPIC, SECTION = 1.8, 2.8, 4.6, 6.5  # the space above each
_SHORT = 4  # lines; a paragraph with no more is not split
_UNSPLIT = 0.2  # nor is a box that takes up to this share of the page's depth


class Column(Frozen):
    x: float
    width: float
    style: Style

    def inset(self, left: float, right: float = 0) -> "Column":
        return Column(self.x + left, self.width - left - right, self.style)


class Citations:
    """The page numbers that the text quotes, from one setting of a book to the next."""

    def __init__(self) -> None:
        self.pages: Mapping[str, int] = {}  # by anchor, as the last setting found them
        self.quoted: dict[str, Where] = {}  # each anchor whose page was asked for, and where
        self.most_lines: dict[tuple[Where, float], int] = {}  # that a quoting paragraph has had, at a width

    def page_of(self, anchor: str, where: Where) -> int:
        self.quoted.setdefault(anchor, where)
        return self.pages.get(anchor, 0)


class Setter:
    """Faults are added to `problems`."""

    def __init__(self, context: Context, measure: Measure, citations: Citations, problems: list[Problem]) -> None:
        self.context, self.measure, self.citations, self.problems = context, measure, citations, problems
        self.sizes = measure.sizes
        self.body = body_style(context, self.sizes)
        self.table_style = small_style(context, self.sizes.table)
        self.code_style = context.style(8.5, leading=1.3)
        self.plates = Plates(context, measure)

    def slabs(self, blocks: Iterable[Block], column: Column, gap: float = PARAGRAPH) -> list[Slab]:
        slabs: list[Slab] = []
        previous = None
        for block in blocks:
            with collected(self.problems, block.where):
                self.append(slabs, self.block(block, column), block, previous, gap)
            previous = block
        return slabs

    def append(
        self, slabs: list[Slab], made: list[Slab], block: Block, previous: Block | None, gap: float = PARAGRAPH
    ) -> None:
        """Add a block's slabs, with the space that it needs after the one before. Raises `Fault`."""
        if any(slab.height > self.measure.height for slab in made):
            raise Fault("overflow", "this is taller than a page, and cannot be split")
        amends = isinstance(block, Callout) and block.kind in ("ruling", "repair", "why")
        if slabs and isinstance(previous, Paragraph) and (amends or isinstance(block, Bullets | Code)):
            slabs[-1] = slabs[-1]._replace(keep=True)  # its lead-in
        if isinstance(block, Section):
            gap = SECTION
        elif isinstance(previous, Section):
            gap = 2.2
        elif isinstance(block, Topic):
            gap = TOPIC
        elif isinstance(previous, Topic | Heading):
            gap = 0.6 if isinstance(block, Paragraph | Bullets | Heading) else PARAGRAPH
        elif not amends and not all(isinstance(part, Paragraph | Bullets) for part in (block, previous)):
            gap = DISPLAY
        is_bound = amends or isinstance(block, ProseTable) or (isinstance(block, Callout) and block.kind == "safety")
        if made:
            slabs += [made[0]._replace(before=gap * self.sizes.air, bound=is_bound), *made[1:]]

    def block(self, block: Block, column: Column) -> list[Slab]:
        """Of a section or topic, only its heading. Raises `Fault`."""
        match block:
            case Paragraph():
                return self._paragraph(block, column)
            case Bullets():
                return self._bullets(block, column)
            case ProseTable():
                rows = tuple(tuple(self._paged(cell, block.where) for cell in row) for row in block.rows)
                return table_slabs(block._replace(rows=rows), self.table_style, column.x, column.width)
            case Callout():
                return self._callout(block, column)
            case Code():
                lines = code_slabs(block.text, self.code_style, column.x + 2, column.width - 4)
                whole = depth(lines) < 0.5 * self.measure.height
                return boxed(lines, column.x, column.width, AsideLook("muted", "plate"), 1.5, whole=whole)
            case Picture():
                width = min(column.width, self.plates.picture_width(block, column.width))
                return [self.plates.picture(block, width, column.width).shifted(column.x, 0)]
            case Divider():
                return [Slab(1, (line(column.x, 0.5, column.x + column.width, 0.5, Paint(None, "faint", 0.3)),))]
            case Section():
                return [self.section_heading(block, column)]
            case Topic():
                return [self._topic_heading(block, column)]
            case Heading():
                return [self._minor_heading(block, column)]
        raise TypeError(f"{type(block).__name__} cannot be set")

    def _paged(self, spans: Spans, where: Where) -> Spans:
        if not any(span.page for span in spans):
            return spans
        return tuple(
            span._replace(text=self.context.word("on-page", span.text, self.citations.page_of(span.link[1:], where)))
            if span.page
            else span
            for span in spans
        )

    def _paragraph(self, paragraph: Paragraph, column: Column) -> list[Slab]:
        spans = self._paged(paragraph.spans, paragraph.where)
        slabs = text_slabs(spans, column.style, column.x, column.width)
        if spans is not paragraph.spans:
            # It never gets shorter again, or a number that adds a line could move its own page to and fro for ever.
            most_lines, key = self.citations.most_lines, (paragraph.where, column.width)
            most_lines[key] = max(most_lines.get(key, 0), len(slabs))
            slabs[-1] = slabs[-1]._replace(height=slabs[-1].height * (1 + most_lines[key] - len(slabs)))
        if len(slabs) == _SHORT:
            slabs[1] = slabs[1]._replace(keep=True)
        return slabs

    def _bullets(self, bullets: Bullets, column: Column) -> list[Slab]:
        style, slabs = column.style, []
        middle = baseline(style) - style.middle * style.em
        indent = 4 if bullets.start is None else 3 + 2 * len(str(bullets.start + len(bullets.items) - 1))
        for index, item in enumerate(bullets.items):
            body = within(self.slabs(item, column.inset(indent), 1.0) or [Slab(style.line_height, ())], "LBody")
            marker: Shape = Circle(column.x + 1.2, middle, 0.6, Paint("accent"))
            if bullets.start is not None:
                numeral = style._replace(family="label", bold=True, colour="accent")
                number = label(str(bullets.start + index), column.x + indent - 2.4, middle, numeral, "right")
                marker = Group((number,), tag=Tag("Lbl"))
            slabs += spaced(within([body[0].backed(marker), *body[1:]], "LI"), 0.9 * self.sizes.air)
        return within(slabs, "L")

    def _callout(self, callout: Callout, column: Column) -> list[Slab]:
        look, blocks = LOOKS[callout.kind], list(callout.blocks)
        style = small_style(self.context, self.sizes.aside)
        style = style._replace(size=min(style.size, self.body.size))
        if callout.kind == "why":
            style = self.plates.style._replace(colour="muted")
        if callout.kind != "quote":
            name = Span(self.context.word(f"callout-{callout.kind}"), bold=True, colour=look.colour)
            if blocks and isinstance(blocks[0], Paragraph):
                blocks[0] = blocks[0]._replace(spans=(name, Span(self.context.word("run-in")), *blocks[0].spans))
            else:
                blocks.insert(0, Paragraph(callout.where, (name,)))
        inner = self.slabs(blocks, column.inset(2.5 + look.bar, 1.5 * look.padding)._replace(style=style), 1.2)
        whole = depth(inner) < _UNSPLIT * self.measure.height
        return within(boxed(inner, column.x, column.width, look, look.padding, whole=whole), "BlockQuote")

    def _topic_heading(self, topic: Topic, column: Column) -> Slab:
        """Its tags follow the name on its line if they fit there."""
        context = self.context
        style = small_style(context, self.sizes.topic)._replace(bold=True, colour="ink" if topic.number else "accent")
        style = style._replace(leading=min(style.leading, self.body.leading))
        name = _numbered(topic.number, topic.name, style, column, "H3")
        tags = [Span(context.word("list-dot").join(topic.editions), colour="muted")] if topic.editions else []
        for flag in topic.flags:
            tags += [Span(context.word("list-dot"), colour="muted")] if tags else []
            tags.append(Span(context.word(f"flag-{flag}"), colour=LOOKS.get(flag, LOOKS["note"]).colour))
        if tags:
            small = small_style(context, 8.5)._replace(italic=not is_wide(context.language))
            indent = _indent(topic.number, style)
            rest = column.inset(indent + text_width(topic.name, style) + 2.5)
            if text_width(tags, small) <= rest.width:
                words = text_slab(tags, small, rest.x, rest.width + 0.01)
                name = name.beside(words.shifted(0, baseline(style) - baseline(small)))
            else:
                name = fused([name, text_slab(tags, small, column.x + indent, column.width - indent)])
        title = f"{topic.number} {plain(topic.name)}".strip()
        anchors = (Anchor(topic.anchor, 0, title, 1),) if topic.anchor else ()
        return name._replace(anchors=anchors, keep=bool(topic.blocks))

    def _minor_heading(self, heading: Heading, column: Column) -> Slab:
        style = small_style(self.context, self.sizes.topic - 0.75)._replace(bold=True)
        if heading.level > 4:
            style = style._replace(colour="muted", italic=heading.level > 5)
        slab = text_slab(heading.title, style, column.x, column.width, role=f"H{min(6, heading.level)}")
        return slab._replace(keep=True, anchors=(Anchor(heading.anchor, 0),) if heading.anchor else ())

    def section_heading(self, section: Section, column: Column, *, ruled: bool = True) -> Slab:
        """Raises `Fault`."""
        size = self.sizes.section - 1.5 if is_wide(self.context.language) else self.sizes.section
        style = heading_style(self.context, size, 1.2)
        slab = _numbered(section.number, section.title, style, column, "H2")
        if ruled:
            y = slab.height + 0.4
            slab = slab.backed(line(0, y, column.width, y, Paint(None, "accent", 0.35)))._replace(height=y + 0.2)
        return slab._replace(keep=bool(section.blocks), anchors=(Anchor(section.id, 0, plain(section.title)),))


def _indent(number: str, style: Style) -> float:
    return text_width(number, style) + 0.65 * style.em if number else 0.0


def _numbered(number: str, name: Spans, style: Style, column: Column, role: str) -> Slab:
    """A heading whose lines hang from its number."""
    indent = _indent(number, style)
    numeral = text_slab(number, style._replace(colour="accent"), column.x, indent, role="")
    return numeral.beside(text_slab(name, style, column.x + indent, column.width - indent, role="")).within(Tag(role))
