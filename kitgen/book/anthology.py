"""Every rulebook of a collection as one book."""

from collections.abc import Iterable

from kitgen.book.back_matter import glossary_pages, index_pages
from kitgen.book.flow import Flow
from kitgen.book.front_matter import anchor_of, chooser_slabs, contents_slabs, cover_page, part_heading, shelf_slabs
from kitgen.book.measure import Measure
from kitgen.book.paginate import paginate
from kitgen.book.rulebook import TOP, framed_page, rulebook_pages
from kitgen.book.slabs import Slab, spaced
from kitgen.compose.anthology import Anthology
from kitgen.compose.document import Rulebook
from kitgen.draw.page import Page
from kitgen.draw.theme import Theme
from kitgen.problems import SourceError, located
from kitgen.spans import Span, plain


def anthology_pages(anthology: Anthology, measure: Measure) -> list[Page]:
    """Raises `SourceError`."""
    context, title = anthology.context, plain(anthology.title)
    numbers: dict[str, int] = {}

    def framed(contents: Iterable[Slab], first: int, theme: Theme = anthology.theme) -> list[Page]:
        return [framed_page(page, measure, context, theme, title, first + n) for n, page in enumerate(contents)]

    def front() -> list[Page]:
        before = {name: context.word(name) for name in ("chooser", "about")[: 1 + bool(anthology.about)]}
        has_terms = any(book.terms for book in anthology.books)
        after = {name: context.word(name) for name in ("glossary", "index")[not has_terms :]}
        parts = [contents_slabs(anthology, measure, numbers, before, after), chooser_slabs(anthology, measure, numbers)]
        parts += [_about(anthology, measure)] if anthology.about else []
        return [
            cover_page(anthology, measure),
            *framed((page for part in parts for page in paginate(part, measure.height)), 2),
        ]

    def opener(number: int, first: int) -> list[Page]:
        shelf = anthology.shelves[number]
        return framed(
            paginate(shelf_slabs(shelf, number, context, measure, numbers), measure.height), first, shelf.theme
        )

    # What cites page numbers is set twice: once to count its own pages, and again when the numbers are known.
    with located(anthology.where):
        pages, openers = front(), []
        for number, shelf in enumerate(anthology.shelves):
            openers.append(len(pages))
            pages += opener(number, len(pages) + 1)
            for book in shelf.books:
                pages += [_bound_in(page, book) for page in rulebook_pages(book, measure, len(pages) + 1)]
        numbers |= _page_numbers(pages)
        pages += framed(
            [*glossary_pages(anthology, measure, numbers), *index_pages(anthology, measure, numbers)], len(pages) + 1
        )
        numbers |= _page_numbers(pages)
        for start, final in [(0, front()), *((start, opener(n, start + 1)) for n, start in enumerate(openers))]:
            pages[start : start + len(final)] = final
    return pages


def _page_numbers(pages: list[Page]) -> dict[str, int]:
    return {anchor.name: number for number, page in enumerate(pages, 1) for anchor in page.anchors}


def _about(anthology: Anthology, measure: Measure) -> list[Slab]:
    context = anthology.context
    flow = Flow(context, measure, {})
    body = [slab._replace(anchors=()) for slab in flow.slabs(anthology.about, flow.main)]
    if flow.problems:
        raise SourceError(*flow.problems)
    return [part_heading("about", (Span(context.word("about")),), context, measure), *spaced(body, 5)]


def _bound_in(page: Page, book: Rulebook) -> Page:
    """A rulebook's page with its anchors named apart from other games', and its bookmarks under the game's own."""
    anchors = [
        anchor._replace(name=anchor_of(book), title=plain(book.title), level=1)
        if anchor.name == TOP
        else anchor._replace(name=anchor_of(book, anchor.name), level=anchor.level + 2)
        for anchor in page.anchors
    ]
    links = [
        link._replace(target=f"#{anchor_of(book, link.target[1:])}") if link.target.startswith("#") else link
        for link in page.links
    ]
    return page._replace(anchors=tuple(anchors), links=tuple(links))
