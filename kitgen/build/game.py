"""The files of one game."""

from collections.abc import Callable, Iterator
from functools import partial

from kitgen.book.impose import as_booklet, on_paper
from kitgen.book.measure import page_measure
from kitgen.book.rulebook import rulebook_pages
from kitgen.build.components import component_files
from kitgen.build.options import Options
from kitgen.check.game import CheckedGame
from kitgen.compose.document import Illustration, Rulebook
from kitgen.compose.kit import Kit, make_kit
from kitgen.compose.rulebook import compose_rulebook
from kitgen.draw.page import Page
from kitgen.draw.shapes import Drawing, Paint, Rect
from kitgen.problems import located
from kitgen.source.tree import walk
from kitgen.spans import plain

#: A file's path, and how to get its bytes. All that can be at fault is found before that is called.
File = tuple[str, Callable[[], bytes]]


def game_files(game: CheckedGame, language: str, options: Options) -> Iterator[File]:
    """Raises `SourceError`."""
    kit = make_kit(game, language, options.printing.ink)
    folder, paper = f"{language}/{game.source.slug}", options.printing.paper
    measure = page_measure(paper)
    if {"rulebook", "figures"} & set(options.only):
        book = compose_rulebook(game, kit, measure.figure_room)
    if "rulebook" in options.only:
        yield f"{folder}/rulebook.pdf", partial(_pdf, on_paper(rulebook_pages(book, measure), paper), book)
        if options.booklet:
            small = page_measure(paper, booklet=True)
            pages = rulebook_pages(compose_rulebook(game, kit, small.figure_room), small)
            yield f"{folder}/booklet.pdf", partial(_pdf, as_booklet(pages), book, booklet=True)
    if "components" in options.only:
        parts = [part for made in kit.made for part in made.parts]
        with located(game.source.data.at("parts").where):
            yield from component_files(
                parts, kit.context, kit.theme, plain(kit.shop.title), f"{folder}/components", options.printing
            )
    if "figures" in options.only:
        placed = [block for block in walk(book.blocks) if isinstance(block, Illustration)]
        for figure in {figure.id: figure for figure in (book.cover, *placed) if figure}.values():
            yield f"{folder}/figures/{figure.id}.svg", partial(_svg, figure, kit)


def _pdf(pages: list[Page], book: Rulebook, *, booklet: bool = False) -> bytes:
    from kitgen.draw.pdf import write_pdf

    return write_pdf(pages, plain(book.title), book.context.language, "short" if booklet else None)


def _svg(figure: Illustration, kit: Kit) -> bytes:
    from kitgen.draw.svg import write_svg

    width, height = figure.picture.width + 8, figure.picture.height + 8
    plated = Drawing(width, height, (Rect(0, 0, width, height, Paint("plate"), 1.5), figure.picture.at(4, 4)))
    return write_svg(plated, kit.theme, plain(figure.caption), figure.description).encode()
