"""Parts that can be recognised in a finished PDF, and ways to measure one."""

from io import BytesIO
from itertools import combinations

import pdfplumber
import pypdfium2
from PIL import ImageOps

from kitgen.build.components import component_files
from kitgen.draw.shapes import PT, Drawing, Paint, Rect
from kitgen.draw.theme import Theme
from kitgen.paint.plain import plain_context
from kitgen.parts.part import Part
from kitgen.parts.printing import Printing

POKER = 63.5, 88.9
FRONT, FRONT_CORNER, BACK, BACK_CORNER = 201, 202, 203, 204  # red values; green is the part's number


def context(language="en"):
    return plain_context(language)


def numbered(number, width, height, *, back=False, **more):
    """A part with a square on its top left corner, and one behind that on its back."""

    def art(ground, corner, x):
        whole = Rect(0, 0, width, height, Paint(f"#{ground:02x}{number:02x}07"))
        return Drawing(width, height, (whole, Rect(x, 1, 2, 2, Paint(f"#{corner:02x}{number:02x}07"))))

    behind = art(BACK, BACK_CORNER, width - 3) if back else None
    return Part(f"Part {number}", art(FRONT, FRONT_CORNER, 1), behind, **more)


def files(parts, guidance="always", language="en", **printing):
    wanted = Printing(**printing)
    made = component_files(parts, context(language), Theme(ink=wanted.ink), "Trial", "kit", wanted, guidance)
    return {name: whole(content()) for name, content in made}


def whole(content):
    return content if isinstance(content, bytes) else b"".join(content)


def pdf_of(parts, guidance="always", **printing):
    return files(parts, guidance, **printing)["kit.pdf"]


def pages_of(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def box(item):
    """Left, top, right and bottom, in millimetres."""
    return tuple(item[side] * PT for side in ("x0", "top", "x1", "bottom"))


def size(edges):
    return edges[2] - edges[0], edges[3] - edges[1]


def found(page, red):
    """The number and the edges of each rectangle of one kind."""
    fills = [(rect, [round(255 * value) for value in _rgb(rect["non_stroking_color"])]) for rect in page.rects]
    return [(fill[1], box(rect)) for rect, fill in fills if rect["fill"] and fill[::2] == [red, 7]]


def _rgb(colour):
    return colour if isinstance(colour, tuple | list) else [colour]


def strokes(page, width):
    return [box(line) for line in page.lines if abs(line["linewidth"] * PT - width) < 0.01]


def overlapping(boxes):
    return [
        (a, b)
        for a, b in combinations(boxes, 2)
        if all(min(a[n + 2], b[n + 2]) - max(a[n], b[n]) > 0.01 for n in (0, 1))
    ]


def pictures(pdf, scale):
    """Each page at so many pixels to the millimetre."""
    return [page.render(scale=scale * PT).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def least_margin(pdf, scale=4):
    """How near any ink comes to an edge, to within a pixel."""
    margins = []
    for picture in pictures(pdf, scale):
        if inked := ImageOps.invert(picture).getbbox():
            margins += [*inked[:2], picture.width - inked[2], picture.height - inked[3]]
    return (min(margins) + 1) / scale


def text_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def has_bar(page):
    return any(abs(max(size(box(rect))) - 100) < 0.02 and min(size(box(rect))) < 0.5 for rect in page.rects)
