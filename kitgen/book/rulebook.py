"""A rulebook's pages."""

from kitgen.book.cover import cover_slab
from kitgen.book.flow import Flow
from kitgen.book.measure import Measure, small_style
from kitgen.book.paginate import paginate
from kitgen.book.slabs import Slab, clearing, fused, spaced, text_slab, text_slabs
from kitgen.compose.document import Illustration, Rulebook
from kitgen.compose.rulebook import answer_id
from kitgen.draw.page import Anchor, Link, Page
from kitgen.draw.shapes import Paint, Shape, line
from kitgen.draw.text import fit_text, label
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.problems import SourceError, located
from kitgen.source.tree import Section, walk
from kitgen.spans import Span, plain

TOP = "top_"  # the anchor of a rulebook's first page
_CONTENTS = "contents_"  # the anchor of the room left for the contents
_PASSES = 5  # page references change the text, which can change the pages
_MOST_CONTENTS = 16  # sections; more than this are left to the bookmarks


def rulebook_pages(book: Rulebook, measure: Measure, first_page: int = 1) -> list[Page]:
    """Raises `SourceError` for a missing glyph, or anything that overflows."""
    sections = [block for block in book.blocks if isinstance(block, Section)]
    figures = {block.id: block.anchor for block in walk(book.blocks) if isinstance(block, Illustration)}
    puzzles = [(anchor, figures[answer_id(name)]) for name, anchor in figures.items() if answer_id(name) in figures]
    with located(book.where):
        cover = cover_slab(book, measure)._replace(anchors=(Anchor(TOP, 0),))
        numbers: dict[str, int] = {}
        for _ in range(_PASSES):
            flow = Flow(book.context, measure, numbers)
            opening = flow.slabs(book.blocks[: len(book.blocks) - len(sections)], flow.main)
            opening += spaced(text_slabs(book.key, small_style(book.context), measure.side, measure.text), 2)
            body = flow.slabs(sections, flow.main)
            if flow.problems:
                raise SourceError(*flow.problems)
            room = _contents(book, sections, measure, numbers).height
            *slabs, last = [cover, *spaced(_padded(opening, room), 7), *body]
            slabs += [last._replace(keep=True, floats=False), _colophon(book, measure)]
            filled = paginate(slabs, measure.height, puzzles)
            found = {anchor.name: first_page + n for n, page in enumerate(filled) for anchor in page.anchors}
            settled, numbers = found == numbers or not flow.cites_pages, found
            if settled:
                break
        filled[0] = filled[0].beside(_placed_contents(filled[0], _contents(book, sections, measure, numbers)))
        title = plain(book.title)
        return [
            framed_page(page, measure, book.context, book.theme, title, first_page + n) for n, page in enumerate(filled)
        ]


def _padded(opening: list[Slab], room: float) -> list[Slab]:
    """The opening paragraphs, as deep as the contents that will stand beside them."""
    if not room:
        return opening
    count = clearing(opening, room)
    return [fused(opening[:count]).beside(Slab(room, (), anchors=(Anchor(_CONTENTS, 0),))), *opening[count:]]


def _placed_contents(page: Slab, contents: Slab) -> Slab:
    return next((contents.shifted(0, anchor.y) for anchor in page.anchors if anchor.name == _CONTENTS), Slab(0, ()))


def _contents(book: Rulebook, sections: list[Section], measure: Measure, numbers: dict[str, int]) -> Slab:
    if not measure.side or not 2 < len(sections) <= _MOST_CONTENTS:
        return Slab(0, ())
    style, width = small_style(book.context, 8.75)._replace(leading=1.45), measure.side_text - 2
    rows = []
    for section in sections:
        row = text_slab(plain(section.title), style, 5, width - 10)
        row = row.beside(text_slab(section.number, style._replace(bold=True, colour="accent"), 0, 5))
        row = row.beside(
            text_slab(str(numbers.get(section.id, "")), style._replace(colour="muted"), width - 8, 8, "right")
        )
        rows.append(row._replace(links=(Link((0, 0, width, row.height), f"#{section.id}"),)))
    return fused(rows)


def _colophon(book: Rulebook, measure: Measure) -> Slab:
    context = book.context
    checked = Span(context.word("figures-checked" if book.checked else "figures-unchecked"))
    words = (*book.credit, Span(context.word("sentence-gap")), checked) if book.credit else (checked,)
    style = small_style(context, 8.25)._replace(colour="muted")
    return text_slab(words, style, measure.side, measure.text)._replace(before=4)


def framed_page(content: Slab, measure: Measure, context: Context, theme: Theme, title: str, number: int) -> Page:
    """A page with its running foot. Raises `Fault`."""
    content = content.shifted(measure.left, measure.top)
    style = context.style(8.25, colour="muted", leading=1.2)
    y, right = measure.top + measure.height + 5, measure.left + measure.width
    foot: tuple[Shape, ...] = (
        line(measure.left, y, right, y, Paint(None, "faint", 0.2)),
        fit_text(title, style, measure.width - 15, 7.2).at(measure.left, y + 1.3),
        label(str(number), right, y + 3, style._replace(bold=True, colour="accent"), "right"),
    )
    anchors = tuple(anchor._replace(y=max(0.0, anchor.y - 4)) for anchor in content.anchors)
    return Page(measure.page_width, measure.page_height, content.shapes + foot, theme, content.links, anchors)
