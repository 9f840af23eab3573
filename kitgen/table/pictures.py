"""The table's pictures as SVG."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.draw.shapes import Artwork, Drawing
from kitgen.draw.svg import svg_with
from kitgen.draw.svg_images import Images
from kitgen.draw.theme import Theme
from kitgen.paint.symbols import Symbols, art_name


@dataclass(frozen=True)
class ReadyArt:
    """Stands for an art file in a browser, which has none of the libraries that read one."""

    address: str  # that holds its data. An SVG's may have `currentColor`.


@dataclass(frozen=True)
class ReadySymbols:
    """The symbols of a game whose art was read beforehand."""

    art: Mapping[str, Drawing]
    built_in: Symbols

    def __call__(self, name: str) -> Drawing:
        return self.art.get(name) or self.art.get(art_name(name)) or self.built_in(name)


class _Images(Images):
    def address(self, art: Artwork, theme: Theme) -> str:
        file: object = art.file
        if isinstance(file, ReadyArt):
            return file.address.replace("currentColor", theme.hex("accent").replace("#", "%23"))
        return super().address(art, theme)


def svg_of(drawing: Drawing, theme: Theme, title: str = "", description: str = "") -> str:
    return svg_with(_Images(for_web=True), drawing, theme, title, description)
