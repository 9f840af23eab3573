"""Small pictures of a PDF's pages."""

from io import BytesIO
from typing import NamedTuple

import pypdfium2

_LONG_SIDE = 300  # pixels


class Thumbnail(NamedTuple):
    webp: bytes
    width: int
    height: int


def page_count(pdf: bytes) -> int:
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def thumbnail(pdf: bytes, page_index: int) -> Thumbnail:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[page_index]
        picture = page.render(scale=_LONG_SIDE / max(page.get_size())).to_pil()
        file = BytesIO()
        picture.save(file, "WEBP", quality=70, method=2)
        return Thumbnail(file.getvalue(), *picture.size)
