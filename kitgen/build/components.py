"""The files that a list of parts is printed from."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import msgspec

from kitgen.draw.page import Page
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.parts.part import Part
from kitgen.parts.printing import Printing
from kitgen.sheets import tabletop
from kitgen.sheets.cutter import cutter_svg
from kitgen.sheets.layout import Guidance, lay_out
from kitgen.sheets.pages import Press

#: A file's path, and how to get its bytes. All that can be at fault is found before that is called.
File = tuple[str, Callable[[], bytes]]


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
    press = cache(partial(Press, layout))

    def pdf() -> bytes:
        from kitgen.draw.pdf import write_pdf

        return write_pdf(press().pages(), title, context.language, printing.flip if layout.sides == 2 else "none")

    def png(index: int) -> bytes:
        return _png(press().page(index), printing.dpi)

    def tabletop_png(picture: tabletop.Picture) -> bytes:
        return _png(picture.page(theme), tabletop.DPI, transparent=picture.cut_out)

    def of_page(index: int) -> str:
        return f"{stem}-{index + 1:0{len(str(layout.page_count))}}" if layout.page_count > 1 else stem

    if "pdf" in printing.formats:
        yield f"{stem}.pdf", pdf
    if "png" in printing.formats:
        yield from ((f"{of_page(index)}.png", partial(png, index)) for index in range(layout.page_count))
    if "cutter" in printing.formats:
        for number, sheet in enumerate(layout.sheets):
            if sheet.blocks:
                yield f"{of_page(number * layout.sides)}.cut.svg", partial(cutter_svg, sheet, printing.paper)
    if "tts" in printing.formats:
        pictures, index = tabletop.tabletop(parts)
        yield from ((f"{stem}-tts/{picture.file}", partial(tabletop_png, picture)) for picture in pictures)
        yield f"{stem}-tts/index.json", lambda: msgspec.json.format(msgspec.json.encode(index)) + b"\n"


def _png(page: Page, dpi: float, *, transparent: bool = False) -> bytes:
    from kitgen.draw.pdf import write_pdf
    from kitgen.draw.raster import png_pages

    (picture,) = png_pages(write_pdf([page], "", "en"), dpi, transparent=transparent)
    return picture
