"""The files of one game."""

from collections.abc import Iterator
from functools import cache, partial

from kitgen.book.impose import as_booklet, on_paper
from kitgen.book.measure import page_measure
from kitgen.book.rulebook import rulebook_pages
from kitgen.build.components import File, component_files
from kitgen.build.flip import flip_of, with_flip_note
from kitgen.build.options import Options
from kitgen.build.pdf_file import PdfFile
from kitgen.check.game import CheckedGame
from kitgen.compose.document import Illustration, Rulebook
from kitgen.compose.kit import make_kit
from kitgen.compose.rulebook import compose_rulebook
from kitgen.draw.shapes import Drawing, Paint, Rect
from kitgen.draw.theme import Ink, Theme
from kitgen.problems import located
from kitgen.source.tree import walk
from kitgen.spans import plain


class GameFiles:
    """One game in one language, composed once however many files show it. Its methods raise `SourceError`."""

    def __init__(self, game: CheckedGame, language: str) -> None:
        self.game = game
        self._folder = f"{language}/{game.source.slug}"
        self._kit = cache(partial(make_kit, game, language))
        self._book = cache(lambda ink, room: compose_rulebook(game, self._kit(ink, 0), room))

    def book(self, paper: str, ink: Ink, *, booklet: bool = False) -> Rulebook:
        return self._book(ink, page_measure(paper, booklet=booklet).figure_room)

    def files(self, document: str, options: Options) -> Iterator[File]:
        """`document` is rulebook, booklet, components or figures."""
        printing, stem = options.printing, f"{self._folder}/{document}"
        if document == "components":
            kit = self._kit(printing.ink, printing.reach)
            parts = [part for made in kit.made for part in made.parts]
            with located(self.game.source.data.at("parts").where):
                yield from component_files(parts, kit.context, kit.theme, plain(kit.shop.title), stem, printing)
            return
        folded = document == "booklet"
        book = self.book(printing.paper, printing.ink, booklet=folded)
        if document == "figures":
            placed = [block for block in walk(book.blocks) if isinstance(block, Illustration)]
            for figure in {figure.id: figure for figure in (book.cover, *placed) if figure}.values():
                yield f"{stem}/{figure.id}.svg", partial(_svg, figure, book.theme)
        else:
            pages = rulebook_pages(book, page_measure(printing.paper, booklet=folded))
            sheets = as_booklet(pages) if folded else on_paper(pages, printing.paper)
            noted = with_flip_note(sheets, book.context)
            pdf = PdfFile(lambda: noted, plain(book.title), book.context.language, flip_of(noted), printing.max_dpi)
            yield f"{stem}.pdf", pdf


def _svg(figure: Illustration, theme: Theme) -> bytes:
    from kitgen.draw.svg import write_svg

    width, height = figure.picture.width + 8, figure.picture.height + 8
    plated = Drawing(width, height, (Rect(0, 0, width, height, Paint("plate"), 1.5), figure.picture.at(4, 4)))
    return write_svg(plated, theme, plain(figure.caption), figure.description).encode()
