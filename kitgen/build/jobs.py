"""The work of a build, in jobs that can run in any process. Each writes its products to a staging folder.

With no stage the products are only laid out, which finds their faults.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache

import msgspec
from msgspec.structs import replace

from kitgen.build.components import File
from kitgen.build.game import GameFiles
from kitgen.build.library import Library
from kitgen.build.options import CARD_PAGES, Options
from kitgen.build.outcome import Outcome
from kitgen.build.output import Done, Stage
from kitgen.build.pdf_file import PdfFile
from kitgen.build.products import Product, check_of
from kitgen.build.table import GameTable
from kitgen.permission import is_code_permitted
from kitgen.problems import SourceError, collected

DOWNLOADS = ("rules-sheet", "rulebook", "components")  # that a game's page offers


def game_job(library: Library, products: Sequence[Product], options: Options, stage: Stage | None) -> Outcome:
    """Check one game, and make these products of it."""
    slug, done, problems = outcome = Outcome(products[0].slug, {}, [])
    game, found = library.checked(slug)
    problems += found
    languages = {} if problems else library.files(slug)
    library.hand_over(slug)  # the anthologies' jobs come first
    if game is None:
        return outcome
    report = {"counts": game.counts(), "languages": list(game.prose), "settings": sorted(game.values)}
    done[check_of(slug)] = Done(report=report)
    table = GameTable(game, options)
    for language, files in languages.items():
        printer = _Printer(files.files, options, stage)
        for product in (product for product in products if product.language == language):
            with collected(problems):
                if product.kind == "page":
                    done[product] = _page(files, table, product, options, stage)
                elif product.kind == "downloads":
                    done[product] = printer.downloads(product, DOWNLOADS)
                else:
                    folded = product.kind == "rulebook" and options.booklet
                    done[product] = printer.plain([product.kind, "booklet"] if folded else [product.kind])
    return outcome


def compose_for_all(library: Library, products: Iterable[Product], options: Options) -> None:
    """Do the work that the anthologies share with the games. Its problems are left for the jobs to report."""
    for product in products:
        if product.document == "anthology":
            from kitgen.build.anthology import anthology_books

            with suppress(SourceError):
                anthology_books(library, product.language, options)


def collection_job(library: Library, products: Sequence[Product], options: Options, stage: Stage | None) -> Outcome:
    """Make the anthology or the common kit in one language, on its own or for the site or both."""
    from kitgen.build.anthology import anthology_files, common_kit_files

    makers = {"anthology": anthology_files, "common-kit": common_kit_files}
    printer = _Printer(lambda name, asked: makers[name](library, products[0].language, asked), options, stage)
    _, done, problems = outcome = Outcome("", {}, [])
    with collected(problems):
        for product in products:
            done[product] = (
                printer.downloads(product, [product.document]) if product.on_site else printer.plain([product.document])
            )
    return outcome


def _page(files: GameFiles, table: GameTable, product: Product, options: Options, stage: Stage | None) -> Done:
    from kitgen.web.page import write_page
    from kitgen.web.pictures import Pictures, UnwrittenPictures

    cards = {}
    if CARD_PAGES in options.only:
        from kitgen.web.cards import card_pages

        cards = card_pages(files.game, product.language)
    book = files.book(options.printing.paper, "colour")
    # A check need only paint the pictures, unless a game's own code may have drawn what no file can hold.
    written = stage is not None or is_code_permitted()
    pictures = Pictures(book.theme) if written else UnwrittenPictures(book.theme)
    record, body, beside = write_page(files.game, book, pictures, with_cards=bool(cards), table=table.stamp)
    done = Done(report={"page": msgspec.to_builtins(replace(record, table=table.stamp))})
    if stage:
        done.stage(stage, product.body_path, body.encode())
        for name, data in (beside | cards | table.files).items():
            done.stage(stage, f"{product.site_folder}/{name}", data)
    return done


class _Printer:
    """Makes each document once, though the output folder and the site may both want it."""

    def __init__(self, make: Callable[[str, Options], Iterable[File]], options: Options, stage: Stage | None) -> None:
        self._options, self._stage = options, stage
        self._files = cache(lambda name, printing: list(make(name, replace(options, printing=printing))))

    def plain(self, documents: Iterable[str]) -> Done:
        done = Done()
        for path, content in (file for name in documents for file in self._files(name, self._options.printing)):
            if self._stage:
                done.stage(self._stage, path, content())
        return done

    def downloads(self, product: Product, documents: Iterable[str]) -> Done:
        done = Done(report={"downloads": []})
        for document in documents:
            by_paper = {
                printing.paper: content
                for printing in self._options.site_printings()
                for _, content in self._files(document, printing)
                if isinstance(content, PdfFile)
            }
            if self._stage and by_paper:
                from kitgen.web.downloads import offer

                record, files = offer(document, {paper: pdf.for_site() for paper, pdf in by_paper.items()})
                done.report["downloads"].append(msgspec.to_builtins(record))
                for name, data in files.items():
                    done.stage(self._stage, f"{product.site_folder}/{name}", data)
        return done
