"""Arranging a rulebook's blocks: which run across the columns, and which stand beside a figure or a picture."""

from collections.abc import Iterator, Sequence

from kitgen.book.asides import Look, boxed
from kitgen.book.columns import Columns
from kitgen.book.measure import SHEET, Measure, small_style
from kitgen.book.plates import GAP, plate_width
from kitgen.book.slabs import Slab, across, alongside, arranged, depth, fused, spaced
from kitgen.book.tables import code_width, natural_width
from kitgen.book.text import DISPLAY, SECTION, TOPIC, Citations, Column, Setter
from kitgen.compose.document import Gallery, Illustration
from kitgen.paint.context import Context
from kitgen.problems import Fault, Problem, collected
from kitgen.source.tree import Block, Bullets, Callout, Code, Heading, Paragraph, Picture, Section, Table, Topic

_BESIDE_FIGURE, _BESIDE_PICTURE = 50.0, 32.0  # the narrowest that text may be there
_OVERHANG = 22.0  # how much deeper than a figure its text may be
_SHORT_OPENING = 3  # lines
_Prose = Paragraph | Bullets | Callout | Topic | Heading


class Flow:
    """Faults are added to `problems`."""

    def __init__(self, context: Context, measure: Measure, citations: Citations, problems: list[Problem]) -> None:
        self.measure, self.problems, self.air = measure, problems, measure.sizes.air
        self.setter = Setter(context, measure, citations, problems)
        self.plates = self.setter.plates
        self.column = Column(0, measure.column, self.setter.body)

    def slabs(self, blocks: Sequence[Block]) -> list[Slab]:
        slabs: list[Slab] = []
        for lead, figures in _passages(blocks):
            with collected(self.problems, [*figures, *lead][0].where):
                if lead and isinstance(lead[0], Section):
                    made = spaced(self._aid(lead[0]) if lead[0].aid else self._section(lead[0]), SECTION * self.air)
                else:
                    made = self._illustrated(lead, figures) if figures else self._text(lead)
                slabs += spaced(made, max(made[0].before, DISPLAY * self.air)) if made else []
        return slabs

    def _section(self, section: Section) -> list[Slab]:
        """Its heading runs across the page, except on a sheet, where the columns are unbroken."""
        alone = section.blocks[0] if len(section.blocks) == 1 else None
        spans = self.measure.sizes is not SHEET
        heading = self.setter.section_heading(section, self.measure.width if spans else self.measure.column)
        if spans and isinstance(alone, Table):
            body = across(self.setter.slabs([alone], self.column._replace(width=self.measure.width)))
        else:
            body = self.slabs(section.blocks)
        # A heading with only a few lines under it would still look stranded, so they stay with what follows.
        opening = next((index for index, slab in enumerate(body) if index and slab.before), 0)
        if 0 < opening <= _SHORT_OPENING and isinstance(section.blocks[0], Paragraph):
            body[opening] = body[opening]._replace(bound=True)
        return [heading._replace(wide=spans), *spaced(body, 2.6 * self.air)]

    def _aid(self, section: Section) -> list[Slab]:
        """A framed card to keep on the table."""
        measure, padding, setter = self.measure, 3.5, self.setter
        inside = measure._replace(width=measure.width - 2 * padding)
        flow = Flow(setter.context, inside, setter.citations, self.problems)
        flow.column = flow.column._replace(style=small_style(setter.context, measure.sizes.body))
        heading = setter.section_heading(section, inside.width, ruled=False)._replace(wide=True)
        slabs = [heading, *spaced(flow.slabs(section.blocks), 2)]
        card = Columns(slabs, inside).set(0, len(slabs)).shifted(padding, 0)
        if card.height + 2 * padding > measure.height:
            return self._section(section)
        return across(boxed([card], 0, measure.width, Look("accent", framed=True), padding - 0.5, whole=True))

    def _text(self, blocks: Sequence[Block]) -> list[Slab]:
        slabs: list[Slab] = []
        index = 0
        while index < len(blocks):
            block, count = blocks[index], 1
            with collected(self.problems, block.where):
                if isinstance(block, Picture):
                    made, count = self._pictured(block, blocks[index + 1 : index + 30])
                else:
                    wide = self._needs_the_page(block)
                    column = self.column._replace(width=self.measure.width) if wide else self.column
                    if isinstance(block, Gallery):
                        made = self.plates.gallery(block, column.width)
                    else:
                        made = self.setter.block(block, column)
                    made = across(made) if wide else made
                self.setter.append(slabs, made, block, blocks[index - 1] if index else None)
            index += count
        return slabs

    def _needs_the_page(self, block: Block) -> bool:
        column = self.measure.column
        match block:
            case Table() if self.measure.columns > 1:
                crowded = column / len(block.align) < 16
                return natural_width(block, self.setter.table_style) > column * (1 if crowded else 1.7)
            case Code():
                return code_width(block.text, self.setter.code_style) + 4 > column
            case Gallery():
                return len(block.items) > 2 or column < 70
        return False

    def _pictured(self, picture: Picture, following: Sequence[Block]) -> tuple[list[Slab], int]:
        """A picture with the text that runs beside it, or with the next pictures in a row; and how many blocks that is.

        Raises `Fault`.
        """
        room, plates = self.measure.column, self.plates
        if picture.place == "across" or plates.picture_width(picture, room) > room + 0.01:
            room = self.measure.width
        width, wide = min(room, plates.picture_width(picture, room)), room > self.measure.column
        if picture.place in ("left", "right") and room - width - GAP >= _BESIDE_PICTURE:
            left = picture.place == "left"
            shown = plates.picture(picture, width, width).shifted(0 if left else room - width, 1)
            column = Column((width + GAP) * left, room - width - GAP, self.column.style)
            words: list[Slab] = []
            count = 0
            for block in following:
                if not isinstance(block, _Prose) or depth(words) >= shown.height:
                    break
                self.setter.append(words, self.setter.block(block, column), block, following[count - 1])
                count += 1
            slabs = alongside(words, shown._replace(height=shown.height + 1))
            return [slab._replace(wide=wide) for slab in slabs], 1 + count
        row = [(picture, width)]
        for block in following:
            if not isinstance(block, Picture) or block.place or picture.place:
                break
            grown = [*row, (block, plates.picture_width(block, room))]
            if sum(max(width, 20 * bool(item.caption)) + GAP / 2 for item, width in grown) > room + GAP / 2:
                break
            row = grown
        spare, x, placed = (room - sum(width for _, width in row)) / len(row), 0.0, []
        for item, width in row:
            placed.append((plates.picture(item, width, width + spare), x, 0.0))
            x += width + spare
        return [arranged(placed)._replace(wide=wide)], len(row)

    def _illustrated(self, lead: Sequence[Block], figures: Sequence[Illustration]) -> list[Slab]:
        """Text and the figures that follow it, all bound to one page. Raises `Fault`."""
        abreast = len(figures) > 1 and self._pairs(figures[0], figures[1])
        row, count = (None, 0) if abreast else self._beside(lead, figures[0])
        slabs = self._text(lead[: len(lead) - count])
        rows = [*([row] if row else []), *self._rows(figures[bool(row) :])]
        if any(slab.height > self.measure.height for slab in rows):
            raise Fault("overflow", "this figure and its caption are taller than a page")
        if row and count and isinstance(lead[-count], Topic):
            rows[0] = row._replace(before=TOPIC * self.air)
        first, *rest = slabs + rows
        # Only a rule keeps all its figures. Other text keeps the first, from its last paragraph on.
        is_rule = bool(lead) and isinstance(lead[0], Topic) and bool(lead[0].id)
        start = max((index for index, slab in enumerate(slabs) if slab.before), default=0)
        bound = range(len(rest)) if is_rule else range(start, len(slabs))
        return [first, *(slab._replace(bound=index in bound) for index, slab in enumerate(rest))]

    def _beside(self, lead: Sequence[Block], figure: Illustration) -> tuple[Slab | None, int]:
        """The figure with the last of the text on its left, if there is room, and how many blocks that is."""
        measure, plates = self.measure, self.plates
        wide = plate_width(figure) > measure.column + 2
        room = measure.width if wide else measure.column
        width = max(plate_width(figure), 0.46 * room)
        column = self.column._replace(width=room - width - measure.gutter)
        if column.width < _BESIDE_FIGURE:
            return None, 0
        count, words = 0, Slab(0, ())
        deepest = min(figure.picture.height + _OVERHANG, measure.height)
        for start in reversed(range(len(lead))):
            if not isinstance(lead[start], _Prose):
                break
            if start and isinstance(lead[start - 1], Topic | Heading):
                continue  # it comes with its heading or not at all
            tried = fused(self.setter.slabs(lead[start:], column))
            if tried.height > deepest:
                break
            count, words = len(lead) - start, tried
        if not count:
            return None, 0
        plate, caption = plates.plate(figure, room - width, width), plates.caption(figure, 0, column.width)
        below = fused([plate, plates.caption(figure, room - width, width)._replace(before=1.1)])
        tall = max(plate.height, words.height + DISPLAY + caption.height)
        if tall <= max(words.height, below.height):
            shown = plates.plate(figure, room - width, width, tall).beside(caption.shifted(0, tall - caption.height))
        else:
            shown = below
        return words.beside(shown)._replace(before=(DISPLAY + 0.6) * self.air, wide=wide), count

    def _pairs(self, first: Illustration, second: Illustration) -> bool:
        return max(plate_width(first), plate_width(second)) <= (self.measure.column - GAP) / 2

    def _rows(self, figures: Sequence[Illustration]) -> Iterator[Slab]:
        """Figures with no text beside them: two abreast, in the column, or across the page."""
        index, before = 0, DISPLAY * self.air
        while index < len(figures):
            pair = figures[index : index + 2]
            if len(pair) == 2 and self._pairs(*pair):
                yield self.plates.abreast(pair, self.measure.column)._replace(before=before)
                index += 2
            else:
                wide = plate_width(pair[0]) > self.measure.column + 2
                slab = self.plates.captioned(pair[0], 0, self.measure.width if wide else self.measure.column)
                yield slab._replace(before=before, wide=wide)
                index += 1


def _passages(blocks: Sequence[Block]) -> Iterator[tuple[list[Block], list[Illustration]]]:
    """Each stretch of text, from a heading or a figure on, with the figures that follow it. A section is one alone."""
    lead: list[Block] = []
    figures: list[Illustration] = []
    for block in (part for outer in blocks for part in (outer, *(outer.blocks if isinstance(outer, Topic) else ()))):
        if isinstance(block, Illustration):
            figures.append(block)
            continue
        if figures or (lead and (isinstance(block, Topic | Section) or isinstance(lead[0], Section))):
            yield lead, figures
            lead, figures = [], []
        lead.append(block)
    if lead or figures:
        yield lead, figures
