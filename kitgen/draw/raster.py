"""Pictures of a PDF's pages."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

from kitgen.problems import Fault

MAX_PIXELS = 200_000_000  # an A3 sheet at 1,000 dpi


def png_pages(pdf: bytes, dpi: float, *, transparent: bool = False) -> Iterator[bytes]:
    """Each page as a PNG that records its resolution, and so prints at true size. Raises `Fault`."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            width, height = page.get_size()
            if width * height * (dpi / 72) ** 2 > MAX_PIXELS:
                raise Fault("limit", f"at {dpi:g} dpi the picture would pass the limit of {MAX_PIXELS:,} pixels")
            file = BytesIO()
            paper = 255, 255, 255, 0 if transparent else 255
            page.render(scale=dpi / 72, fill_color=paper).to_pil().save(file, "PNG", dpi=(dpi, dpi))
            yield file.getvalue()
