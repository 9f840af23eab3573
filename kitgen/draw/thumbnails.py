"""Small pictures of drawings and of a PDF's first page, and the length of a PDF."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from PIL import WebPImagePlugin

from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.shapes import Drawing
from kitgen.draw.theme import Theme

_LONG_SIDE = 230  # pixels


class Thumbnail(NamedTuple):
    webp: bytes
    width: int
    height: int


def page_and_sheet_counts(pdf: bytes) -> tuple[int, int]:
    """A sheet takes two pages, unless the file asks to be printed on one side."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = len(document)
        one_sided = pypdfium2.raw.FPDF_VIEWERREF_GetDuplex(document) == pypdfium2.raw.Simplex
        return pages, pages if one_sided else (pages + 1) // 2


@lru_cache(maxsize=32)  # most parts are alike in every language
def drawing_thumbnail(drawing: Drawing, theme: Theme) -> Thumbnail:
    """With nothing behind the drawing."""
    page = Page(drawing.width + 2, drawing.height + 2, (drawing.at(1, 1),), theme)
    return thumbnail(write_pdf([page], "", "en"), transparent=True)


def thumbnail(pdf: bytes, *, transparent: bool = False) -> Thumbnail:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        behind = (255, 255, 255, 0 if transparent else 255)
        picture = page.render(scale=_LONG_SIDE / max(page.get_size()), fill_color=behind).to_pil()
        file = BytesIO()
        # Naming the plugin saves Pillow from loading every other to look for it.
        picture.save(file, WebPImagePlugin.WebPImageFile.format, quality=50, alpha_quality=30, method=2)
        return Thumbnail(file.getvalue(), *picture.size)
