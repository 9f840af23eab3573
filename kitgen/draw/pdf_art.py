"""A PDF's art files. Each is made only as the file is written out, when its greatest size is known, and then let go."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Any

from kitgen.draw.art_files import ArtFile, BitmapFile, SvgFile
from kitgen.draw.pdf_objects import Later, Objects, Resource
from kitgen.draw.placing import ArtWidths
from kitgen.draw.shapes import Shape
from kitgen.draw.theme import Theme

EFFECT_DPI = 400  # of an SVG's filters


class PdfArt:
    def __init__(self, objects: Objects, max_dpi: float | None) -> None:
        self._objects, self._max_dpi = objects, max_dpi
        self._resources: dict[tuple[ArtFile, object], Resource] = {}
        self._widths = ArtWidths()
        self._size_matters = False

    def resource(self, file: ArtFile, theme: Theme) -> Resource:
        """An image or form that fills the unit square."""
        key = file, (theme if isinstance(file, SvgFile) else theme.ink == "colour")  # a bitmap is in colour or in grey
        if key not in self._resources:
            self._resources[key] = self._objects.add("XObject", Later(partial(self._made, file, theme)))
            is_resampled = file.canvas if isinstance(file, SvgFile) else self._max_dpi
            if is_resampled:
                self._size_matters = True
        return self._resources[key]

    def measure(self, shapes: Iterable[Shape]) -> None:
        """Call this with each page, once it has been drawn."""
        if self._size_matters:
            self._widths.measure(shapes)

    def _made(self, file: ArtFile, theme: Theme) -> Any:
        inches = self._widths.of.get(file, 0) / 25.4
        if isinstance(file, BitmapFile):
            from kitgen.draw.pdf_bitmaps import image_object

            width = max(1, math.floor(inches * self._max_dpi + 0.01)) if self._max_dpi else None
            return image_object(file.data(), self._objects, grey=theme.ink != "colour", width=width)
        from kitgen.draw.svg_art.in_pdf import svg_form

        return svg_form(file, theme, inches * (self._max_dpi or EFFECT_DPI), self._objects)
