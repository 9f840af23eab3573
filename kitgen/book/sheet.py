"""A rules sheet's pages: all of its text, and as many of its figures as fit."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator

from kitgen.book.cover import facts_slab
from kitgen.book.flow import Flow
from kitgen.book.frame import framed_pages
from kitgen.book.measure import CROWDED_SHEET, Measure, heading_style, small_style
from kitgen.book.paginate import page_count, paginate
from kitgen.book.rulebook import key_slabs
from kitgen.book.slabs import Slab, fused, spaced, text_slab
from kitgen.book.text import Citations
from kitgen.compose.document import Illustration
from kitgen.compose.sheet import RulesSheet
from kitgen.draw.ornament import ornament
from kitgen.draw.page import Page
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Group, Paint, Rect, Shape
from kitgen.draw.tags import Tag
from kitgen.draw.text import fit_text
from kitgen.problems import Problem, SourceError, located
from kitgen.source.tree import Block, Section, Topic, walk
from kitgen.spans import plain

SIDES = 2
_FEW = 3  # figures; the lines close up to make room for as many
_LATE_TRIES = 6  # smaller figures that are tried after the first that does not fit


def sheet_pages(sheet: RulesSheet, measure: Measure) -> list[Page]:
    """More than `SIDES` only if what must be on it needs more. Raises `SourceError`."""
    book, optional = sheet.book, sheet.optional
    with located(book.where):
        setting = _Setting(sheet, measure)
        if page_count(setting.slabs(optional[:_FEW]), measure) > SIDES:
            crowded = measure._replace(sizes=CROWDED_SHEET)
            closer = _Setting(sheet, crowded)
            if page_count(closer.slabs([]), crowded) <= SIDES:
                measure, setting = crowded, closer
        most = max(SIDES, page_count(setting.slabs([]), measure))

        def overflows(shown: list[Block]) -> bool:
            return page_count(setting.slabs(shown), measure) > most

        count = len(optional)
        if overflows(optional):
            count = bisect_left(range(1, count), True, key=lambda first: overflows(optional[:first]))
        shown = optional[:count]
        for block in optional[count + 1 :][:_LATE_TRIES]:
            if not overflows([*shown, block]):
                shown.append(block)
        contents = paginate(setting.slabs(shown), measure)
        return framed_pages(contents, measure, book.context, book.theme._replace(page=None), _foot(sheet), 1)


class _Setting:
    """Sets each part of the text once for each choice of its own figures."""

    def __init__(self, sheet: RulesSheet, measure: Measure) -> None:
        book = sheet.book
        self._problems: list[Problem] = []
        self._flow = Flow(book.context, measure, Citations(), self._problems)
        self._head, self._key = _head(sheet, measure), key_slabs(book, measure)
        self._optional = set(map(id, sheet.optional))
        opening = [block for block in book.blocks if not isinstance(block, Section)]
        self._parts: list[list[Block]] = [opening]
        self._parts += [[block] for block in book.blocks if isinstance(block, Section)]
        self._figures = [self._optional & set(map(id, walk(part))) for part in self._parts]
        self._made: dict[tuple[int, frozenset[int]], list[Slab]] = {}
        quiet = small_style(book.context, 8)._replace(colour="muted")
        self._credit = [text_slab(book.credit, quiet, 0, measure.column)._replace(before=3)] if book.credit else []
        self._unchecked = set() if book.checked else {id(b) for b in walk(book.blocks) if isinstance(b, Illustration)}
        caveat = book.context.word("figures-unchecked") if self._unchecked else ""
        self._caveat = text_slab(caveat, quiet, 0, measure.column)._replace(before=3)

    def slabs(self, shown: Iterable[Block]) -> list[Slab]:
        """Raises `SourceError`."""
        hidden = self._optional - set(map(id, shown))
        slabs: list[Slab] = []
        for index, part in enumerate(self._parts):
            key = index, frozenset(hidden & self._figures[index])
            if key not in self._made:
                self._made[key] = self._flow.slabs(list(_without(part, hidden)))
            slabs += self._made[key] if index else self._made[key] + self._key
        if self._problems:
            raise SourceError(*self._problems)
        return [self._head, *spaced(slabs, 4), *self._credit, *([self._caveat] if self._unchecked - hidden else [])]


def _without(blocks: Iterable[Block], hidden: Collection[int]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Section | Topic):
            yield block._replace(blocks=tuple(_without(block.blocks, hidden)))
        elif id(block) not in hidden:
            yield block


def _foot(sheet: RulesSheet) -> str:
    context = sheet.book.context
    parts = (plain(sheet.book.title), context.word("rules-sheet"), sheet.edition)
    return context.word("list-dot").join(filter(None, parts))


def _head(sheet: RulesSheet, measure: Measure) -> Slab:
    """The name, players and time above the first column, and the goal above the second. Raises `Fault`."""
    book, padding = sheet.book, 4.0
    context, band = book.context, 4.0 if book.theme.ornament else 0.0
    wide, second = is_wide(context.language), measure.column + measure.gutter
    left = padding + 19 if book.emblem else padding
    title = fit_text(
        book.title, heading_style(context, 19 if wide else 23, 1.5 if wide else 1.1), second - left - 4, 20
    )
    names = [Slab(title.height, title.shapes).within(Tag("H1")).shifted(0, 1.2 if wide else 0)]
    if sheet.edition:
        style = small_style(context, 10)._replace(bold=True, colour="accent")
        names.append(text_slab(context.word("edition-of", sheet.edition), style, 0, second - left))
    name = fused([*names, facts_slab(book, second - left)._replace(before=1.2)])
    voice = context.style(10 if wide else 11.5, leading=1.6 if wide else 1.25)._replace(family="body", italic=not wide)
    goal = text_slab(book.goal, voice, second, measure.column - padding)
    height = max(name.height, goal.height, 15) + 2 * padding - 1
    panel = Rect(0, 0, measure.width, height + band, Paint("tint"), 2)
    pattern = ornament(book.theme.ornament, measure.width, band, 3).at(0, height)
    shapes: list[Shape] = [panel, Group((pattern,), clip=panel)]
    if book.theme.ink == "low":
        shapes.append(panel._replace(paint=Paint(None, "accent", 0.3)))
    if book.emblem:
        top = (height - 15) / 2
        shapes.append(Rect(padding, top, 15, 15, Paint("white", "accent", 0.5), 2.5))
        shapes.append(book.emblem.fitted(padding + 2, top + 2, 11, 11))
    head = Slab(panel.height, tuple(shapes), wide=True).beside(name.shifted(left, (height - name.height) / 2))
    return head.beside(goal.shifted(0, (height - goal.height) / 2))
