"""Both ways of writing SVG shorten it a good deal, so a browser's picture of each is compared with the PDF's."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.raster import png_pages
from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Rect, arrow, line, moved, path
from kitgen.draw.svg import Sprites, write_svg
from kitgen.draw.text import Style, label
from kitgen.draw.theme import Theme
from tests.browser import chromium

TILE = Drawing(
    20,
    20,
    (
        Rect(1, 1, 18, 18, Paint("tint", "accent", 0.8), 2),
        path("M3 3 L9 3 L9 9 Z M11 11 C18 11 18 18 11 18 Z", Paint("red")),
        line(2, 17, 8, 12, Paint(None, "ink", 1)),
        label("g語", 4, 8, Style(20, bold=True)),
    ),
)
PICTURE = Drawing(
    127,
    50.8,
    (
        *(Circle(5 + 6 * n, 46, 2, Paint("blue")) for n in range(19)),
        moved(
            [TILE.at(1, 1), TILE.at(22, 1), moved([TILE.at(0, 0, 0.5), arrow([(1, 14), (18, 18)], "ink", 1)], 44, 2)],
            2,
            1,
        ),
        TILE.centred(80, 14, 0.8, 30),
        moved([Group(TILE.shapes, (1, 0, 0, 1, 5, 2), Circle(10, 10, 8, Paint()), "#aa5500")], 90, 20),
        moved([moved(TILE.shapes, 20, 0, 1, 90)], 10, 22),
    ),
)


def test_a_browser_draws_what_the_pdf_shows():
    (printed,) = png_pages(write_pdf([Page(*PICTURE.size, PICTURE.shapes)], "", "en"), 192)
    sprites = Sprites(Theme())
    (first, definitions), (again, more) = sprites.markup(PICTURE), sprites.markup(PICTURE)
    assert len(again) <= len(first) < len(definitions)
    inline = '<svg viewBox="0 0 127 50.8" width="127mm" height="50.8mm" stroke-linejoin="round"><defs>{}</defs>{}</svg>'
    with chromium() as browser:
        page = browser.new_page(device_scale_factor=2)
        for svg in (
            write_svg(PICTURE, Theme()),
            inline.format(definitions, first),
            inline.format(definitions + more, again),
        ):
            page.set_content(svg)
            shown, wanted = (
                Image.open(BytesIO(png)).convert("RGB") for png in (page.locator("svg").screenshot(), printed)
            )
            difference = ImageChops.difference(shown, wanted).convert("L").filter(ImageFilter.MinFilter(3))
            assert difference.getextrema()[1] < 80  # smoothing alone differs by less; a shape out of place, by far more
