"""The files of one game."""

from collections.abc import Iterator
from functools import cache, partial

from kitgen.book.impose import as_booklet, on_paper
from kitgen.book.measure import page_measure, sheet_measure
from kitgen.book.rulebook import rulebook_pages
from kitgen.book.sheet import SIDES, sheet_pages
from kitgen.build.components import File, component_files
from kitgen.build.options import Options
from kitgen.build.pdf_file import PdfFile, book_file
from kitgen.check.game import CheckedGame, in_edition
from kitgen.compose.document import Illustration, Rulebook
from kitgen.compose.kit import make_kit
from kitgen.compose.rulebook import compose_rulebook
from kitgen.compose.sheet import compose_sheet, edition_of
from kitgen.diagram.output import captioned
from kitgen.draw.shapes import Drawing, Paint, Rect
from kitgen.draw.theme import Ink
from kitgen.problems import located, notice
from kitgen.source.tree import walk
from kitgen.spans import Span, plain


class GameFiles:
    """One game in one language, composed once however many files show it. Its methods raise `SourceError`."""

    def __init__(self, game: CheckedGame, language: str) -> None:
        self.game = game
        self._folder = f"{language}/{game.source.slug}"
        self._kit = kit = cache(partial(make_kit, game, language))
        self.book_for = cache(lambda ink, room: compose_rulebook(game, kit(ink, 0), room))

    def book(self, paper: str, ink: Ink, *, booklet: bool = False) -> Rulebook:
        return self.book_for(ink, page_measure(paper, self._kit(ink, 0).theme, booklet=booklet).figure_room)

    def files(self, document: str, options: Options) -> Iterator[File]:
        """`document` is rules-sheet, rulebook, booklet, components or figures."""
        printing, stem = options.printing, f"{self._folder}/{document}"
        if document == "components":
            kit = self._kit(printing.ink, printing.reach)
            parts = [part for made in kit.made for part in made.parts]
            with located(self.game.source.data.at("parts").where):
                yield from component_files(parts, kit.context, kit.theme, plain(kit.shop.title), stem, printing)
            return
        if document == "rules-sheet":
            yield f"{stem}.pdf", self._sheet(options)
            return
        folded = document == "booklet"
        book = self.book(printing.paper, printing.ink, booklet=folded)
        if document == "figures":
            placed = [block for block in walk(book.blocks) if isinstance(block, Illustration)]
            for figure in {figure.id: figure for figure in (book.cover, *placed) if figure}.values():
                yield f"{stem}/{figure.id}.svg", partial(_svg, figure, book)
        else:
            pages = rulebook_pages(book, page_measure(printing.paper, book.theme, booklet=folded))
            sheets = as_booklet(pages, printing.paper) if folded else on_paper(pages, printing.paper)
            yield f"{stem}.pdf", book_file(sheets, plain(book.title), book.context, printing.max_dpi)

    def _sheet(self, options: Options) -> PdfFile:
        paper, ink = options.printing.paper, options.printing.ink
        edition, measure = edition_of(self.game, options.edition), sheet_measure(paper)
        game, book = in_edition(self.game, edition), self.book(paper, ink)
        if game is not self.game:
            book = compose_rulebook(game, self._kit(ink, 0), page_measure(paper, book.theme).figure_room)
        with located(book.where):
            sheet = compose_sheet(game, book, edition, measure.column_room)
        pages = sheet_pages(sheet, measure)
        if len(pages) > SIDES:
            file = game.source.prose[book.context.language][0]
            advice = "mark what it can do without `no-sheet`"
            notice(f"{file}: the rules sheet takes {len(pages)} pages of {paper.title()}, not {SIDES}; {advice}")
        return book_file(on_paper(pages, paper), plain(book.title), book.context, options.printing.max_dpi)


def _svg(figure: Illustration, book: Rulebook) -> bytes:
    """The file may be used far from its rulebook, so it carries what a reader could not assume."""
    from kitgen.draw.svg import write_svg

    context, picture = book.context, figure.picture
    notes = " · ".join((*figure.tags, *(() if book.checked else (context.word("figure-unchecked"),))))
    if notes:
        picture = captioned(picture, [(Span(notes, colour="muted"),)], context)
    width, height = picture.width + 8, picture.height + 8
    plated = Drawing(width, height, (Rect(0, 0, width, height, Paint("plate"), 1.5), picture.at(4, 4)))
    description = f"{figure.description} ({notes})" if notes else figure.description
    return write_svg(plated, book.theme, plain(figure.caption), description).encode()
