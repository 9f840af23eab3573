"""A rulebook's pages."""

from collections.abc import Sequence

from kitgen.book.cover import cover_page, cover_slab
from kitgen.book.flow import Flow
from kitgen.book.frame import framed_pages
from kitgen.book.measure import WIDE_PAGE, Measure, small_style
from kitgen.book.paginate import paginate
from kitgen.book.slabs import Slab, arranged, fused, linked, spaced, text_slab, text_slabs
from kitgen.book.text import Citations
from kitgen.compose.document import Illustration, Rulebook
from kitgen.compose.rulebook import answer_id
from kitgen.draw.page import Anchor, Page
from kitgen.draw.tags import Tag
from kitgen.paint.context import Context
from kitgen.problems import Problem, SourceError, located
from kitgen.source.tree import Section, is_contents, walk
from kitgen.spans import Span, plain

TOP = "top_"  # the anchor of a rulebook's first page
PASSES = 8  # page references change the text, which can change the pages
_SENTENCE_ENDS = tuple(".!?。！？")
_MOST_CONTENTS = 16  # sections; more than this are left to the bookmarks


def rulebook_pages(book: Rulebook, measure: Measure, first_page: int = 1) -> list[Page]:
    """Raises `SourceError` for a missing glyph, anything that overflows, or a page number that will not settle."""
    with located(book.where):
        front = cover_page(book, measure)
        first_page += len(front)
        contents = _settled(book, measure, first_page)
        first, *rest = front + framed_pages(contents, measure, book.context, book.theme, plain(book.title), first_page)
    return [first._replace(anchors=(Anchor(TOP, 0), *first.anchors)), *rest]


def _settled(book: Rulebook, measure: Measure, first_page: int) -> list[Slab]:
    """Each page's content, set again until every page number in it is true."""
    sections = [block for block in book.blocks if isinstance(block, Section)]
    figures = {block.id: block.anchor for block in walk(book.blocks) if isinstance(block, Illustration)}
    puzzles = [(anchor, figures[answer_id(name)]) for name, anchor in figures.items() if answer_id(name) in figures]
    problems: list[Problem] = []
    citations = Citations()
    flow, cover = Flow(book.context, measure, citations, problems), cover_slab(book, measure)
    quotes_pages = True
    for _ in range(PASSES):
        if quotes_pages:
            citations.quoted.clear()
            opening = flow.slabs(book.blocks[: len(book.blocks) - len(sections)]) + key_slabs(book, measure)
            body = flow.slabs(sections)
            quotes_pages = bool(citations.quoted)
        if problems:
            raise SourceError(*problems)
        slabs = [cover, *spaced(opening + _contents(book.context, sections, measure, citations), 5), *body]
        pages = paginate([*slabs, _colophon(book, measure)], measure, puzzles)
        found = {anchor.name: number for number, page in enumerate(pages, first_page) for anchor in page.anchors}
        wrong = [where for anchor, where in citations.quoted.items() if citations.pages.get(anchor) != found[anchor]]
        if not wrong:
            return pages
        citations.pages = found
    message = "quoting this page number moves the page; reword the text here, or link with [](#id), which quotes none"
    raise SourceError(*(Problem(where, "page-reference", message) for where in wrong))


def key_slabs(book: Rulebook, measure: Measure) -> list[Slab]:
    """The line that explains the editors' brackets, if the book has any."""
    style = small_style(book.context, measure.sizes.caption)._replace(colour="muted")
    return spaced(text_slabs(book.key, style, 0, measure.column), 2)


def _contents(context: Context, sections: Sequence[Section], measure: Measure, citations: Citations) -> list[Slab]:
    """In two short lists, side by side in one column."""
    has_contents = any(is_contents(section) for section in sections[:2])
    if measure.page_width < WIDE_PAGE or not 2 < len(sections) <= _MOST_CONTENTS or has_contents:
        return []
    style, width = small_style(context, 8.75), (measure.column - measure.gutter) / 2
    rows = []
    for section in sections:
        title, indent = plain(section.title), 5 if section.number else 0
        page = str(citations.page_of(section.id, section.where))
        row = text_slab(section.number, style._replace(bold=True, colour="accent"), 0, 6, role="")
        row = row.beside(text_slab(title, style, indent, width - indent - 6, role=""))
        row = row.beside(text_slab(page, style._replace(colour="muted"), width - 9, 9, "right", role=""))
        rows.append(linked(row, width, section.id, title).within(Tag("TOCI"))._replace(before=0.4))
    half = (len(rows) + 1) // 2
    lists = arranged([(fused(rows[:half]), 0, 0), (fused(rows[half:]), width + measure.gutter, 0)])
    return [lists.within(Tag("TOC"))._replace(before=4)]


def _colophon(book: Rulebook, measure: Measure) -> Slab:
    context = book.context
    claims = []
    if book.checked:
        claims = ["figures-checked", "captions-checked"] if book.captions_checked else ["figures-checked"]
    elif any(isinstance(block, Illustration) for block in (book.cover, *walk(book.blocks))):
        claims = ["figures-unchecked"]
    gap = context.word("sentence-gap")
    claimed = gap.join(map(context.word, claims))
    if claimed and book.credit:  # a credit that is no sentence would run into the next
        claimed = (gap if plain(book.credit).endswith(_SENTENCE_ENDS) else "\n") + claimed
    words = (*book.credit, Span(claimed))
    style = small_style(context, 8.25)._replace(colour="muted")
    return text_slab(words, style, 0, measure.width)._replace(before=3, wide=True, bound=True)
