"""Pages and drawings in pixels."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from kitgen.draw import png
from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.pdf_art import EFFECT_DPI
from kitgen.draw.shapes import Drawing, Stamp
from kitgen.draw.theme import Theme
from kitgen.problems import Fault

MAX_PIXELS = 200_000_000  # an A3 sheet at 1,000 dpi


def png_pages(pdf: bytes, dpi: float) -> Iterator[bytes]:
    """Each page as a PNG that records its resolution, and so prints at true size. Raises `Fault`."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            width, height = page.get_size()
            if width * height * (dpi / 72) ** 2 > MAX_PIXELS:
                raise Fault("limit", f"at {dpi:g} dpi the picture would pass the limit of {MAX_PIXELS:,} pixels")
            yield png.encoded(page.render(scale=dpi / 72).to_pil(), dpi)


def drawing_image(
    drawing: Drawing, theme: Theme, width: int, height: int | None = None, *, transparent: bool = True
) -> Image.Image:
    """Stretched to exactly so many pixels. With no height it keeps its proportions."""
    height = height or max(1, round(width * drawing.height / drawing.width))
    if width * height > MAX_PIXELS:
        raise Fault("limit", f"the picture would pass the limit of {MAX_PIXELS:,} pixels")
    across, down = (pixels * 25.4 / EFFECT_DPI for pixels in (width, height))
    stamp = Stamp(drawing, (across / drawing.width, 0, 0, down / drawing.height, 0, 0))
    with pypdfium2.PdfDocument(write_pdf([Page(across, down, (stamp,), theme)], "", "en")) as document:
        # The usual call takes a scale, and rounds the size up.
        layout = pypdfium2.raw.FPDFBitmap_BGRA if transparent else pypdfium2.raw.FPDFBitmap_BGR
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, layout)
        bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, width, height)
        page = document[0]
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image: Image.Image = bitmap.to_pil()
        return image


def grid_png(
    cells: Sequence[Drawing | None],
    theme: Theme,
    pixels: tuple[int, int],
    grid: tuple[int, int] = (1, 1),
    *,
    transparent: bool = False,
) -> bytes:
    """Drawings of so many pixels each, in so many columns and rows. Only one is drawn at a time. Raises `Fault`."""
    width, height = pixels
    columns, rows = grid
    first = next(cell for cell in cells if cell)
    dpi = round(width * 25.4 / first.width)
    if grid == (1, 1):
        return png.encoded(drawing_image(first, theme, width, height, transparent=transparent), dpi)
    sheet = Image.new("RGBA" if transparent else "RGB", (columns * width, rows * height), "white")
    for index, cell in enumerate(cells):
        if cell:
            if index == 0 or cell != cells[index - 1]:
                image = drawing_image(cell, theme, width, height, transparent=transparent)
            row, column = divmod(index, columns)
            sheet.paste(image, (column * width, row * height))
    return png.encoded(sheet, dpi)
