"""Every rulebook of a collection as one book."""

from kitgen.book.back_matter import glossary_pages, index_pages
from kitgen.book.flow import Flow
from kitgen.book.frame import framed_pages
from kitgen.book.front_matter import anchor_of, chooser_slabs, contents_slabs, cover_page, part_heading, shelf_slabs
from kitgen.book.measure import Measure, page_measure
from kitgen.book.paginate import paginate
from kitgen.book.rulebook import PASSES, TOP, rulebook_pages
from kitgen.book.slabs import Slab, across, spaced
from kitgen.book.text import Citations
from kitgen.compose.anthology import Anthology
from kitgen.compose.document import Rulebook
from kitgen.draw.page import Page
from kitgen.draw.theme import Theme
from kitgen.problems import Fault, Problem, SourceError, located
from kitgen.spans import Span, plain


def anthology_pages(anthology: Anthology, paper: str) -> list[Page]:
    """All on the collection's size of page, but each game in its own number of columns. Raises `SourceError`."""
    binder = _Binder(anthology, paper)
    with located(anthology.where):
        # The contents quote page numbers, which depend on how many pages the contents take.
        for _ in range(PASSES):
            pages = binder.pages()
            found = _page_numbers(pages)
            if found == binder.numbers:
                return pages
            binder.numbers = found
        raise Fault("page-reference", "the anthology's page numbers keep moving its pages; shorten a title or a goal")


class _Binder:
    def __init__(self, anthology: Anthology, paper: str) -> None:
        self.anthology, self.paper, self.context = anthology, paper, anthology.context
        self.measure = page_measure(paper, anthology.theme)
        self.numbers: dict[str, int] = {}  # as the last pass found them
        self._books: dict[tuple[str, int], list[Page]] = {}  # by slug and first page
        self._back: list[Slab] = []

    def pages(self) -> list[Page]:
        anthology, context, measure, numbers = self.anthology, self.context, self.measure, self.numbers
        before = {name: context.word(name) for name in (("chooser", "about") if anthology.about else ("chooser",))}
        has_terms = any(book.terms for book in anthology.books)
        after = {name: context.word(name) for name in (("glossary", "index") if has_terms else ("index",))}
        pages = [cover_page(anthology, measure)]
        self._add(pages, across(contents_slabs(anthology, measure, numbers, before, after)), anthology.theme)
        self._add(pages, across(chooser_slabs(anthology, measure, numbers)), anthology.theme)
        if anthology.about:
            self._add(pages, _about(anthology, measure), anthology.theme)
        for number, shelf in enumerate(anthology.shelves):
            self._add(pages, across(shelf_slabs(shelf, number, context, measure, numbers)), shelf.theme)
            for book in shelf.books:
                pages += self._book(book, len(pages) + 1)
        found = _page_numbers(pages)
        if not found.items() <= numbers.items():
            self._back = [*glossary_pages(anthology, measure, found), *index_pages(anthology, measure, found)]
        title = plain(anthology.title)
        return pages + framed_pages(self._back, measure, context, anthology.theme, title, len(pages) + 1)

    def _add(self, pages: list[Page], slabs: list[Slab], theme: Theme) -> None:
        contents, title = paginate(slabs, self.measure), plain(self.anthology.title)
        pages += framed_pages(contents, self.measure, self.context, theme, title, len(pages) + 1)

    def _book(self, book: Rulebook, first: int) -> list[Page]:
        if (book.slug, first) not in self._books:
            measure = page_measure(self.paper, book.theme._replace(page=self.anthology.theme.page))
            self._books[book.slug, first] = [_bound_in(page, book) for page in rulebook_pages(book, measure, first)]
        return self._books[book.slug, first]


def _page_numbers(pages: list[Page]) -> dict[str, int]:
    return {anchor.name: number for number, page in enumerate(pages, 1) for anchor in page.anchors}


def _about(anthology: Anthology, measure: Measure) -> list[Slab]:
    context = anthology.context
    problems: list[Problem] = []
    body = Flow(context, measure, Citations(), problems).slabs(anthology.about)
    if problems:
        raise SourceError(*problems)
    body = [slab._replace(anchors=()) for slab in body]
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
