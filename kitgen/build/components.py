"""The files that a list of parts is printed from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import msgspec

from kitgen.build.pdf_file import PdfFile
from kitgen.build.writing import FileContent
from kitgen.draw.page import Page
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.parts.part import Part
from kitgen.parts.printing import SERVICES, Printing
from kitgen.problems import notice
from kitgen.sheets.cutter import cutter_svg
from kitgen.sheets.layout import Guidance, lay_out
from kitgen.sheets.pages import Press
from kitgen.sheets.single import single_pages

#: A file's path, and how to get its bytes. All that can be at fault is found before that is called.
File = tuple[str, Callable[[], FileContent]]


def component_files(
    parts: Sequence[Part],
    context: Context,
    theme: Theme,
    title: str,
    stem: str,
    printing: Printing,
    guidance: Guidance = "always",
) -> Iterator[File]:
    """Each file's path starts with `stem`. Raises `Fault` before it yields any."""
    layout = lay_out(parts, context, theme, title, printing, guidance)
    if not layout.sheets:
        return
    press, singly = cache(partial(Press, layout)), printing.one_per_page
    two_sided = printing.backs != "none" and any(part.back for part in parts) if singly else layout.sides == 2

    def png(index: int) -> bytes:
        from kitgen.draw.pdf import write_pdf
        from kitgen.draw.raster import png_pages

        (picture,) = png_pages(write_pdf([press().page(index)], "", "en"), printing.dpi)
        return picture

    def pages() -> Iterator[Page]:
        return single_pages(parts, theme, printing.bleed, backs=two_sided) if singly else press().pages()

    def of_page(index: int) -> str:
        return f"{stem}-{index + 1:0{len(str(layout.page_count))}}" if layout.page_count > 1 else stem

    if "pdf" in printing.formats:
        yield (
            f"{stem}.pdf",
            PdfFile(pages, title, context.language, printing.flip if two_sided else "none", printing.max_dpi),
        )
    if "png" in printing.formats:
        yield from ((f"{of_page(index)}.png", partial(png, index)) for index in range(layout.page_count))
    if "cutter" in printing.formats:
        for number, sheet in enumerate(layout.sheets):
            if sheet.blocks:
                yield f"{of_page(number * layout.sides)}.cut.svg", partial(cutter_svg, sheet, printing.paper)
    if "tts" in printing.formats:
        yield from _tabletop_files(parts, theme, title, f"{stem}-tts", printing)
    if printing.service:
        yield from service_files(parts, theme, f"{stem}-{printing.service}", printing)


def service_files(parts: Sequence[Part], theme: Theme, folder: str, printing: Printing) -> Iterator[File]:
    """Each face of the parts that are cards, and their counts. What the service would print badly is reported."""
    from kitgen.draw.raster import grid_png
    from kitgen.sheets import service

    cards = [replace(part, back=None) if printing.backs == "none" else part for part in parts if service.is_card(part)]
    if left_out := dict.fromkeys(part.set_name or part.name for part in parts if not service.is_card(part)):
        notice(f"{folder}: left out, as they are not cards: {', '.join(left_out)}.")
    if not cards:
        return
    if not all(map(service.is_stock_size, cards)):
        notice(f"{folder}: some cards are none of {', '.join(service.STOCK_SIZES)}; see that the service makes them.")
    faces, counts, problems = service.order(cards, SERVICES[printing.service], folder)
    for problem in problems:
        notice(problem)
    for name, face in faces.items():
        yield f"{folder}/{name}", partial(grid_png, [face], theme, service.pixels(face))
    yield f"{folder}/counts.csv", lambda: counts


def _tabletop_files(parts: Sequence[Part], theme: Theme, title: str, folder: str, printing: Printing) -> Iterator[File]:
    from kitgen.draw.raster import grid_png
    from kitgen.sheets.saved_object import saved_object
    from kitgen.sheets.tabletop import tabletop

    table = tabletop(parts)
    for picture in table.pictures():
        grid = picture.columns, picture.rows
        png = partial(grid_png, picture.cells, theme, picture.cell_pixels, grid, transparent=picture.cut_out)
        yield f"{folder}/{picture.file}", png
    yield f"{folder}/index.json", lambda: _json(table.dialogs())
    pictures = Path(printing.root, folder).resolve()
    yield f"{folder}/saved-object.json", lambda: _json(saved_object(table, title, pictures))


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"
