"""The files that belong to a whole collection: its anthology and its common kit."""

from collections.abc import Iterator

from kitgen.book.anthology import anthology_pages
from kitgen.book.impose import on_paper
from kitgen.book.measure import page_measure
from kitgen.build.components import File, component_files
from kitgen.build.library import Library
from kitgen.build.options import Options
from kitgen.build.pdf_file import book_file
from kitgen.compose.anthology import collection_shop, compose_anthology
from kitgen.compose.document import Rulebook
from kitgen.compose.kit import make_parts
from kitgen.compose.theme import collection_theme
from kitgen.problems import Problem, SourceError, collected, located
from kitgen.source.content import languages_of
from kitgen.spans import plain


def anthology_books(library: Library, language: str, options: Options) -> list[Rulebook]:
    """Those of all the games that have this language. Raises `SourceError`."""
    measure, books = page_measure(options.printing.paper, collection_theme(library.collection)), []
    problems: list[Problem] = []
    for slug, folder in library.collection.games.items():
        if language in languages_of(folder):
            with collected(problems):
                books.append(library.book(slug, language, options.printing.ink, measure.figure_room))
    if problems:
        raise SourceError(*problems)
    return books


def anthology_files(library: Library, language: str, options: Options) -> Iterator[File]:
    """One book of all the games that have this language. Raises `SourceError`."""
    paper, ink = options.printing.paper, options.printing.ink
    if books := anthology_books(library, language, options):
        anthology = compose_anthology(library.collection, books, language, ink)
        pages = on_paper(anthology_pages(anthology, paper), paper)
        pdf = book_file(pages, plain(anthology.title), anthology.context, options.printing.max_dpi)
        yield f"{language}/anthology.pdf", pdf


def common_kit_files(library: Library, language: str, options: Options) -> Iterator[File]:
    """The `parts` of `collection.yaml`, if it has any. Raises `SourceError`."""
    collection = library.collection
    if collection.info.parts:
        shop, entries = collection_shop(collection, language, options.printing.ink), collection.data.at("parts")
        parts = [part for made in make_parts(entries, {}, shop) for part in made.parts]
        title, theme = shop.context.word("common-kit"), shop.context.theme
        with located(entries.where):
            yield from component_files(parts, shop.context, theme, title, f"{language}/common-kit", options.printing)
