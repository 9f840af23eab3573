"""Square tiles that lie face down: an icon and a name on each, and backs that are all alike."""

import math
from functools import partial
from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Drawing, Paint, Rect, Shape
from kitgen.draw.text import fit_text, text_block
from kitgen.engine.game import Record
from kitgen.paint.pieces import tile, tile_back
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.source.formats import Text

Count = Annotated[int, Meta(ge=0, le=200)]
#: How far the pattern of a back runs on past the cut.
OVERRUN = 6.0
_KEY_CELL = 20.5
_INSET = 2.6  # from the cut to the frame, so that no edge shows a tile's colour


class Face(Record, frozen=True, kw_only=True):
    icon: str
    name: Text
    count: Count = 1


class Tiles(PartSpec, frozen=True, kw_only=True):
    size: Annotated[float, Meta(ge=25, le=100)] = 45
    faces: Annotated[tuple[Face, ...], Meta(max_length=100)] = ()
    blanks: Count = 0

    def make(self, shop: Workshop) -> list[Part]:
        back, size = tile_back(self.size, round(self.size / 4), OVERRUN), self.size
        frame = Rect(_INSET, _INSET, size - 2 * _INSET, size - 2 * _INSET, Paint(None, "soft", 0.9), 2)
        style = shop.context.style(10, bold=True, leading=1.2)
        fronts: list[tuple[str, list[Shape], int]] = []
        for face in self.faces:
            name = fit_text(shop.text(face.name), style, size - 2 * _INSET - 2, 5, "centre")
            icon = shop.context.symbol(face.icon).fitted(5, 4.8, size - 10, size - 14.4)
            fronts.append((shop.plain(face.name), [icon, name.at(_INSET + 1, size - 8.6)], face.count))
        fronts.append((shop.context.word("tile-blank"), [], self.blanks))
        one = partial(Part, back_bleed="soft", stock="card", secret=True, set_name=shop.plain(self.name))
        return [one(name, Drawing(size, size, (frame, *art)), back, count) for name, art, count in fronts if count]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        icons = [*(shop.context.symbol(face.icon) for face in self.faces[:5]), None]
        shapes = (tile(icon).at(n % 3 * 13, n // 3 * 13) for n, icon in enumerate(icons))
        return Drawing(min(3, len(icons)) * 13 - 1, (len(icons) + 2) // 3 * 13 - 1, tuple(shapes))

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        """The drawing `key` shows each kind of tile over its name."""
        if name != "key" or not self.faces:
            return super().drawing(shop, name, width)
        columns = math.ceil(len(self.faces) / math.ceil(len(self.faces) / (width // _KEY_CELL)))
        cell, style, y = width / columns, shop.context.style(leading=1.25), 0.0
        shapes: list[Shape] = []
        for first in range(0, len(self.faces), columns):
            row = self.faces[first : first + columns]
            names = [text_block(shop.text(face.name), style, cell - 0.5, "centre") for face in row]
            for column, (face, words) in enumerate(zip(row, names, strict=True)):
                picture = tile(shop.context.symbol(face.icon)).fitted(column * cell, y, cell, 14)
                shapes += [picture, words.at(column * cell + 0.25, y + 14.6)]
            y += 17 + max(words.height for words in names)
        return Drawing(width, y - 2.4, tuple(shapes))


SPEC = Tiles
