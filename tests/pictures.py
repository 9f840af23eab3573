"""Making pictures, and seeing how they come out in a PDF."""

from io import BytesIO

import pypdfium2

from kitgen.draw.page import Page
from kitgen.draw.pdf import stream_pdf
from kitgen.draw.theme import Theme


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def pdf_of(drawing, theme=None, max_dpi=None):
    """On a page of two inches each way."""
    page = Page(50.8, 50.8, (drawing.fitted(0, 0, 50.8, 50.8),), theme or Theme())
    return b"".join(stream_pdf([page], "art", "en", max_dpi=max_dpi))


def images_in(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [found for page in pages for found in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]


def quarters(drawing, theme=None, max_dpi=None):
    """The colour in the middle of each quarter."""
    image = pypdfium2.PdfDocument(pdf_of(drawing, theme, max_dpi))[0].render().to_pil().convert("RGB")
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]
