"""Arranging a rulebook's blocks: which run across the columns, and which stand beside a figure or a picture."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from kitgen.book.asides import AsideLook, boxed
from kitgen.book.columns import Columns, heading_level
from kitgen.book.measure import Measure, small_style
from kitgen.book.plates import GAP, plate_width
from kitgen.book.slabs import Slab, across, alongside, arranged, bound, depth, fused, spaced
from kitgen.book.tables import code_width, natural_width
from kitgen.book.text import DISPLAY, Citations, Column, Setter
from kitgen.compose.document import Gallery, Illustration, figure_anchor
from kitgen.paint.context import Context
from kitgen.problems import Fault, Problem, collected
from kitgen.source.tree import Block, Bullets, Callout, Code, Heading, Paragraph, Picture, ProseTable, Section, Topic

_BESIDE_FIGURE, _BESIDE_PICTURE = 50.0, 30.0  # the narrowest that text may be there
_OVERHANG = 30.0  # how much deeper than a figure its own rule may be
_SLACK = 6.0  # and how much other text
_SHORT_OPENING = 3  # lines
_MOST_BESIDE = 24  # blocks
_Title = Section | Topic | Heading


class Flow:
    """Faults are added to `problems`."""

    def __init__(self, context: Context, measure: Measure, citations: Citations, problems: list[Problem]) -> None:
        self.measure, self.problems, self.air = measure, problems, measure.sizes.air
        self.setter = Setter(context, measure, citations, problems)
        self.plates = self.setter.plates
        self.column = Column(0, measure.column, self.setter.body)

    def slabs(self, blocks: Iterable[Block]) -> list[Slab]:
        stream = list(_flattened(blocks))
        slabs: list[Slab] = []
        rules = [block for block in stream if isinstance(block, Topic) and block.id]
        in_rules = {id(block) for rule in rules for block in rule.blocks}
        start = 0  # the blocks from here on are still to be set
        for index, figure in enumerate(stream):
            if isinstance(figure, Illustration) and index >= start:
                lead, following = stream[start:index], stream[index + 1 : index + _MOST_BESIDE]
                count, start = len(slabs), index + 1
                with collected(self.problems, figure.where):
                    start += self._illustrated(slabs, lead, figure, following)
                if id(figure) in in_rules and not any(isinstance(block, Topic) for block in lead):
                    slabs[count:] = bound(slabs[count:])  # it is not its rule's first
        self._text(slabs, stream[start:])
        _bind_short_openings(slabs)
        return slabs

    def _text(self, slabs: list[Slab], blocks: Sequence[Block]) -> list[int]:
        """Add the blocks' slabs, and return where those of each block start."""
        starts: list[int] = []
        while (index := len(starts)) < len(blocks):
            block, count, start = blocks[index], 1, len(slabs)
            previous, following = blocks[index - 1] if index else None, blocks[index + 1 : index + _MOST_BESIDE]
            with collected(self.problems, block.where):
                if isinstance(block, Picture):
                    made, count = self._pictured(block, following)
                else:
                    made = self._block(block, self._needs_the_page(block, previous, following, slabs))
                if made and made[0].wide and isinstance(previous, _Title) and not slabs[-1].wide:
                    slabs[-1:] = self._widened(previous, slabs[-1])
                self.setter.append(slabs, made, block, previous)
            starts += [start] * count
        return starts

    def _block(self, block: Block, wide: bool) -> list[Slab]:
        column = self.column._replace(width=self.measure.width) if wide else self.column
        if isinstance(block, Section) and block.aid:
            return self._aid(block)
        made = (
            self.plates.gallery(block, column.width) if isinstance(block, Gallery) else self.setter.block(block, column)
        )
        return across(made) if wide else made

    def _widened(self, title: Block, slab: Slab) -> list[Slab]:
        """A heading, set again across the page as what follows it is."""
        return spaced(self._block(title, True), slab.before)

    def _needs_the_page(
        self, block: Block, previous: Block | None, following: Sequence[Block], slabs: Sequence[Slab]
    ) -> bool:
        column = self.measure.column
        match block:
            case Section():
                return bool(slabs) and slabs[-1].wide and not self.measure.sizes.is_sheet
            case ProseTable() if self.measure.columns > 1:
                if isinstance(previous, Section) and following and _is_aid(following[0]):
                    return True  # nothing is left to stand beside it
                crowded = column / len(block.align) < 16
                return natural_width(block, self.setter.table_style) > column * (1 if crowded else 1.9)
            case Code():
                return code_width(block.text, self.setter.code_style) + 4 > column
            case Gallery():
                return len(block.items) > 2 or column < 70
        return False

    def _aid(self, section: Section) -> list[Slab]:
        """A framed card to keep on the table."""
        measure, padding, setter = self.measure, 3.5, self.setter
        inside = measure._replace(width=measure.width - 2 * padding)
        flow = Flow(setter.context, inside, setter.citations, self.problems)
        flow.column = flow.column._replace(style=small_style(setter.context, measure.sizes.body))
        heading = setter.section_heading(section, Column(0, inside.width, setter.body), ruled=False)
        slabs = [heading._replace(wide=True), *spaced(flow.slabs(section.blocks), 1.5)]
        card = Columns(slabs, inside).set(0, len(slabs)).shifted(padding, 0)
        if card.height + 2 * padding > measure.height:
            return [setter.section_heading(section, self.column), *self.slabs(section.blocks)]
        return across(boxed([card], 0, measure.width, AsideLook("accent", framed=True), padding - 1, whole=True))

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
            column = Column(width + GAP if left else 0, room - width - GAP, self.column.style)
            words: list[Slab] = []
            count = 0
            for block in following:
                if not _is_prose(block) or isinstance(block, Section | Topic) or depth(words) >= shown.height:
                    break
                self.setter.append(words, self.setter.block(block, column), block, following[count - 1])
                count += 1
            slabs = alongside(words, shown._replace(height=shown.height + 1))
            return [slab._replace(wide=wide) for slab in slabs], 1 + count
        row = [(picture, width)]
        for block in following:
            if not isinstance(block, Picture) or block.place or picture.place:
                break
            if block.where.line > row[-1][0].where.line + 1:  # a blank line parts them
                break
            grown = [*row, (block, plates.picture_width(block, room))]
            if sum(max(width, 20 if item.caption else 0) + GAP / 2 for item, width in grown) > room + GAP / 2:
                break
            row = grown
        spare, x, placed = (room - sum(width for _, width in row)) / len(row), 0.0, []
        for item, width in row:
            placed.append((plates.picture(item, width, width + spare), x, 0.0))
            x += width + spare
        return [arranged(placed)._replace(wide=wide)], len(row)

    def _illustrated(
        self, slabs: list[Slab], lead: Sequence[Block], figure: Illustration, following: Sequence[Block]
    ) -> int:
        """Add a figure and the text that leads to it, and return how many following blocks went with them.

        Raises `Fault`.
        """
        own = _own_start(lead)
        partner = following[0] if following else None
        wide = self._is_wide(figure) or self._is_odd_one(slabs, lead[own:], following)
        room = self.measure.width if wide else self.measure.column
        first, taken = len(lead), 0
        if isinstance(partner, Illustration) and 2 * max(plate_width(figure), plate_width(partner)) + GAP <= room:
            row, taken = self.plates.abreast((figure, partner), room), 1
        elif beside := self._beside(lead, own, figure, following, room):
            row, first, taken = beside
        else:
            row = self.plates.captioned(figure, 0, room)
        if row.height > self.measure.height:
            raise Fault("overflow", "this figure and its caption are taller than a page")
        starts = self._text(slabs, lead[:first])
        previous = lead[first - 1] if first else None
        if wide and isinstance(previous, _Title):
            slabs[-1:] = self._widened(previous, slabs[-1])
        self.setter.append(slabs, [row._replace(wide=wide)], lead[first] if first < len(lead) else figure, previous)
        slabs[-1] = slabs[-1]._replace(before=max(slabs[-1].before, DISPLAY * self.air))
        if own < first:
            slabs[starts[own] + 1 :] = bound(slabs[starts[own] + 1 :])
        return taken

    def _is_wide(self, figure: Illustration) -> bool:
        return figure.picture.width > self.measure.column_room[0]

    def _is_odd_one(self, slabs: Sequence[Slab], own: Sequence[Block], following: Sequence[Block]) -> bool:
        """Whether a figure would have no other to balance it in the next column."""
        if self.measure.columns == 1 or self.measure.sizes.is_sheet or not own or not all(map(_is_prose, own)):
            return False
        after = next((block for block in following if not _is_prose(block)), None)
        if not isinstance(after, Illustration) or not self._is_wide(after):
            return False
        run = takewhile(lambda slab: not slab.wide, reversed(slabs))
        return not any(anchor.name.startswith(figure_anchor("")) for slab in run for anchor in slab.anchors)

    def _beside(
        self, lead: Sequence[Block], own: int, figure: Illustration, following: Sequence[Block], room: float
    ) -> tuple[Slab, int, int] | None:
        """The figure with text on its left: its own, from `lead[own]` on, and as much before and after as fits.

        Also where in `lead` that text starts, and how many of the following blocks it has.
        """
        plates = self.plates
        width = max(plate_width(figure), (room - self.measure.gutter) / 2)
        column = self.column._replace(width=room - width - self.measure.gutter)
        if column.width < _BESIDE_FIGURE:
            return None
        plate, caption = plates.plate(figure, room - width, width), plates.caption(figure, 0, column.width)
        captioned = plates.captioned(figure, room - width, width)
        made: dict[int, list[Slab]] = {}

        def set_in(blocks: Sequence[Block]) -> list[Slab]:
            words: list[Slab] = []
            for index, block in enumerate(blocks):
                if id(block) not in made:
                    made[id(block)] = []
                    with collected(self.problems, block.where):
                        made[id(block)] = self.setter.block(block, column)
                self.setter.append(words, made[id(block)], block, blocks[index - 1] if index else None)
            return words

        first, deepest = len(lead), min(plate.height + _OVERHANG, self.measure.height)
        for start in reversed(range(max(0, len(lead) - _MOST_BESIDE), len(lead))):
            most = deepest if start >= own else captioned.height + _SLACK
            if not _is_prose(lead[start]) or depth(set_in(lead[start:])) > most:
                break
            # Another rule comes whole or not at all, and no rule leaves its name behind.
            if isinstance(lead[start], _Title) or (start >= own and not (start and isinstance(lead[start - 1], Topic))):
                first = start
        if first == len(lead):
            return None
        taken = 0
        for count, block in enumerate(following[:-1], 1):
            if not _is_prose(block) or depth(set_in([*lead[first:], *following[:count]])) > captioned.height + _SLACK:
                break
            if isinstance(following[count], _Title) and not isinstance(block, _Title):
                taken = count
            if isinstance(block, Section):
                break
        words = fused(set_in([*lead[first:], *following[:taken]]))
        tall = max(plate.height, words.height + DISPLAY + caption.height)
        if tall >= max(words.height, captioned.height) or taken:
            return words.beside(captioned), first, taken
        # The caption takes up the room that the rule leaves.
        return words.beside(plate).beside(caption.shifted(0, words.height + DISPLAY)), first, taken


def _bind_short_openings(slabs: list[Slab]) -> None:
    """A section's heading with only a few lines under it would still look stranded at the foot of a page."""
    for index, slab in enumerate(slabs):
        if slab.keep and heading_level(slab) == 0:
            after = range(index + 2, min(len(slabs), index + 2 + _SHORT_OPENING))
            end = next((place for place in after if slabs[place].before), None)
            if end and heading_level(slabs[end]) != 0 and depth(slabs[index + 1 : end]) < 7 * _SHORT_OPENING:
                slabs[end] = slabs[end]._replace(bound=True)


def _flattened(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each section and topic stands for its heading, and its blocks follow it. The player aid stays whole."""
    for block in blocks:
        yield block
        if isinstance(block, Topic) or (isinstance(block, Section) and not block.aid):
            yield from _flattened(block.blocks)


def _is_prose(block: Block) -> bool:
    return isinstance(block, Paragraph | Bullets | Callout | _Title) and not _is_aid(block)


def _is_aid(block: Block) -> bool:
    return isinstance(block, Section) and block.aid


def _own_start(lead: Sequence[Block]) -> int:
    """Where the text starts that a figure belongs with: its rule, or else the last block and any heading above it."""
    title = next((index for index in reversed(range(len(lead))) if isinstance(lead[index], Section | Topic)), None)
    if title is not None and ((isinstance(rule := lead[title], Topic) and rule.id) or title >= len(lead) - 2):
        return title
    return max(0, len(lead) - 1)
