"""The work of a build, in jobs that can run in any process. Each writes its products to a staging folder.

With no stage the products are only laid out, which finds their faults.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

import msgspec

from kitgen.build.components import File
from kitgen.build.game import GameFiles
from kitgen.build.options import CARD_PAGES, Options
from kitgen.build.outcome import Outcome
from kitgen.build.output import Done, Stage
from kitgen.build.pdf_file import PdfFile
from kitgen.build.products import Product, check_of
from kitgen.build.table import GameTable
from kitgen.check.game import check_game
from kitgen.parts.printing import Printing
from kitgen.problems import collected
from kitgen.source.content import Collection


def game_job(collection: Collection, products: Sequence[Product], options: Options, stage: Stage | None) -> Outcome:
    """Check one game, and make these products of it."""
    slug, done, problems = outcome = Outcome(products[0].slug, {}, [])
    with collected(problems):
        game = check_game(collection, slug, problems, options.settings)
        report = {"counts": game.counts(), "languages": list(game.prose), "settings": sorted(game.values)}
        done[check_of(slug)] = Done(report=report)
        table = GameTable(game, options)
        for language in [] if problems else game.prose:
            files = GameFiles(game, language)
            printer = _Printer(files.files, options, stage)
            for product in (product for product in products if product.language == language):
                with collected(problems):
                    if product.kind == "page":
                        done[product] = _page(files, table, product, options, stage)
                    elif product.kind == "downloads":
                        done[product] = printer.downloads(product, ["rules-sheet", "rulebook", "components"])
                    else:
                        folded = product.kind == "rulebook" and options.booklet
                        done[product] = printer.plain([product.kind, "booklet"] if folded else [product.kind])
    return outcome


def collection_job(
    collection: Collection, products: Sequence[Product], options: Options, stage: Stage | None
) -> Outcome:
    """Make the anthology or the common kit in one language, on its own or for the site or both."""
    from kitgen.build.anthology import anthology_files, common_kit_files

    makers = {"anthology": anthology_files, "common-kit": common_kit_files}
    printer = _Printer(lambda name, asked: makers[name](collection, products[0].language, asked), options, stage)
    _, done, problems = outcome = Outcome("", {}, [])
    with collected(problems):
        for product in products:
            done[product] = (
                printer.downloads(product, [product.document]) if product.on_site else printer.plain([product.document])
            )
    return outcome


def _page(files: GameFiles, table: GameTable, product: Product, options: Options, stage: Stage | None) -> Done:
    from kitgen.web.page import write_page

    cards = {}
    if CARD_PAGES in options.only:
        from kitgen.web.cards import card_pages

        cards = card_pages(files.game, product.language)
    book = files.book(options.printing.paper, "colour")
    record, body, beside = write_page(files.game, book, with_cards=bool(cards), table=table.stamp)
    done = Done(report={"page": msgspec.to_builtins(msgspec.structs.replace(record, table=table.stamp))})
    if stage:
        done.stage(stage, product.body_path, body.encode())
        for name, data in (beside | cards | table.files).items():
            done.stage(stage, f"{product.site_folder}/{name}", data)
    return done


class _Printer:
    """Makes each document once, though the output folder and the site may both want it."""

    def __init__(self, make: Callable[[str, Options], Iterable[File]], options: Options, stage: Stage | None) -> None:
        self._options, self._stage = options, stage
        self._files = cache(partial(self._laid_out, make))

    def _laid_out(
        self, make: Callable[[str, Options], Iterable[File]], document: str, printing: Printing
    ) -> list[File]:
        return list(make(document, msgspec.structs.replace(self._options, printing=printing)))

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
