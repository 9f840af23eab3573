"""Art files as the pictures in our own SVG. They are drawn anew in pixels, so nothing else in a file comes along."""

import math
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from io import BytesIO

from kitgen.draw.art_files import BitmapFile, SvgFile
from kitgen.draw.placing import ArtWidths
from kitgen.draw.shapes import Artwork, Drawing, Shape
from kitgen.draw.theme import Theme

_WEB_PIXELS, _PRINT_PIXELS = 9, 12  # to the millimetre: a sharp screen's, and 300 dpi
_WEB_SIDE, _PRINT_SIDE = 1600, 5000  # the most pixels along a side


class Images:
    """Each is no larger than it is shown. For the web it is WebP, which other programs may not open inside an SVG."""

    def __init__(self, *, for_web: bool, linked: bool = False) -> None:
        self._for_web, self._linked = for_web, linked
        self._widths = ArtWidths()
        self._links: dict[str, tuple[Artwork, Theme]] = {}
        self._unmeasured: list[Shape] = []

    def show(self, shapes: Iterable[Shape]) -> None:
        """Call this with shapes before they are written."""
        self._unmeasured += shapes

    def address(self, art: Artwork, theme: Theme) -> str:
        if not self._linked:
            kind, data = self._image(art, theme)
            return f"data:image/{kind};base64,{b64encode(data).decode()}"
        content = art.file.markup.encode() if isinstance(art.file, SvgFile) else art.file.digest
        digest = sha256(content + f"{theme.accent}{theme.ink}".encode()).hexdigest()
        name = f"pictures/{digest[:12]}-art.webp"
        self._links[name] = art, theme
        return name

    def files(self) -> dict[str, bytes]:
        """Those that `address` linked to."""
        return {name: self._image(*link)[1] for name, link in self._links.items()}

    def _image(self, art: Artwork, theme: Theme) -> tuple[str, bytes]:
        self._widths.measure(self._unmeasured)
        self._unmeasured.clear()
        density, side = (_WEB_PIXELS, _WEB_SIDE) if self._for_web else (_PRINT_PIXELS, _PRINT_SIDE)
        width = min(self._widths.of[art.file] * density, side, side * art.width / art.height)
        if isinstance(art.file, BitmapFile):
            width = min(width, art.file.pixels[0])
        return _encoded(art, theme, max(1, math.ceil(width)), self._for_web)


@lru_cache(maxsize=64)  # a board's picture is in many figures
def _encoded(art: Artwork, theme: Theme, width: int, for_web: bool) -> tuple[str, bytes]:
    from kitgen.draw import jpeg, png
    from kitgen.draw.raster import drawing_image

    finer = 2 if for_web and isinstance(art.file, SvgFile) else 1  # PDFium draws no line thinner than a pixel
    image = drawing_image(Drawing(art.width, art.height, (art,)), theme, width * finer).reduce(finer)
    if for_web:
        file = BytesIO()
        image.save(file, "WEBP", quality=80, method=2)
        return "webp", file.getvalue()
    opaque = image.getchannel("A").getextrema() == (255, 255)
    if opaque and not image.getcolors(jpeg.DRAWN_COLOURS):
        return "jpeg", jpeg.encoded(image.convert("RGB"))
    return "png", png.encoded(image)
