"""Square or hexagonal tiles that lie face down, with backs that are all alike."""

import math
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from kitgen.decks.layout import trim_of
from kitgen.draw.shapes import Drawing, Paint, Rect, Shape, moved
from kitgen.draw.text import fit_text, text_block
from kitgen.engine.game import Record
from kitgen.paint.pieces import TILE, tile, tile_back
from kitgen.parts.artwork import FaceSpec, face_art, inset
from kitgen.parts.montage import montage
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault
from kitgen.source.formats import Text

TileCount = Annotated[int, Meta(ge=0, le=200)]
#: How far the pattern of a back runs on past the cut.
OVERRUN = 6.0
_KEY_CELL = 20.5
_INSET = 2.6  # from the cut to the frame, so that no edge shows a tile's colour


class Tile(Record, frozen=True, kw_only=True):
    icon: str = ""
    name: Text = ""
    front: FaceSpec | None = None
    count: TileCount = 1


class Tiles(PartSpec, frozen=True, kw_only=True):
    size: Annotated[float, Meta(ge=15, le=150)] = 45
    shape: Literal["square", "hex"] = "square"
    faces: Annotated[tuple[Tile, ...], Meta(max_length=100)] = ()
    blanks: TileCount = 0
    back: FaceSpec | None = None

    def make(self, shop: Workshop) -> list[Part]:
        width, height, outline = trim_of((self.size, self.size), self.shape)
        if self.back is None:
            pattern = tile_back(height, round(height / 4), OVERRUN)
            back = Drawing(width, height, (pattern.at((width - height) / 2, 0),)) if outline else pattern
        else:
            back = self._own_art(self.back, shop)
        name, edge = shop.plain(self.name), "soft" if self.back is None else "white"
        one = partial(Part, outline=outline, back_bleed=edge, stock="card", secret=True, set_name=name)
        named = [(shop.plain(face.name) or name, face) for face in self.faces]
        named.append((shop.context.word("tile-blank"), Tile(count=self.blanks)))
        return [one(own, self._front(face, shop), back, face.count) for own, face in named if face.count]

    def _own_art(self, face: FaceSpec, shop: Workshop) -> Drawing:
        width, height, outline = trim_of((self.size, self.size), self.shape)
        room = inset((width, height), width * (0.2 if outline else 0.1))
        return face_art(face, shop, (width, height), room, fit="cover")

    def _front(self, face: Tile, shop: Workshop) -> Drawing:
        """The designer's own; or else an icon over a name, in a frame."""
        if face.front is not None:
            if face.icon:
                raise Fault(
                    "value", "a tile has either `icon` or `front`; `front: {art: NAME, fit: contain}` is an icon"
                )
            return self._own_art(face.front, shop)
        size, pen = self.size, Paint(None, "soft", 0.9)
        _, height, outline = trim_of((size, size), self.shape)
        shapes: list[Shape] = []
        if face.icon:
            shapes.append(shop.context.symbol(face.icon).fitted(5, 4.8, size - 10, size - (14.4 if face.name else 9.6)))
        if face.name:
            style = shop.context.style(10, bold=True, leading=1.2)
            name = fit_text(shop.text(face.name), style, size * (0.68 if outline else 1) - 2 * _INSET - 2, 5, "centre")
            shapes.append(name.at((size - name.width) / 2, size - 8.6))
        if not outline:
            return Drawing(size, size, (Rect(_INSET, _INSET, size - 2 * _INSET, size - 2 * _INSET, pen, 2), *shapes))
        inner = 1 - 2 * _INSET / size
        frame = moved([outline._replace(paint=pen)], _INSET, height * (1 - inner) / 2, inner)
        return Drawing(size, height, (frame, moved(shapes, 0, (height - size) / 2 - size * 0.03)))

    def _small(self, face: Tile, shop: Workshop) -> Drawing:
        """A tile as the rulebook shows it."""
        if face.icon and self.shape == "square":
            return tile(shop.context.symbol(face.icon))
        outline = trim_of((self.size, self.size), self.shape)[2]
        return montage([Part("", self._front(face, shop), outline=outline)])

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        if self.shape != "square" or self.back is not None:
            return montage(parts)
        tiles = [*(self._small(face, shop) for face in self.faces[:5]), tile(None)]
        shapes = (small.fitted(n % 3 * 13, n // 3 * 13, TILE, TILE) for n, small in enumerate(tiles))
        return Drawing(min(3, len(tiles)) * 13 - 1, (len(tiles) + 2) // 3 * 13 - 1, tuple(shapes))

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
                picture = self._small(face, shop).fitted(column * cell, y, cell, 14)
                shapes += [picture, words.at(column * cell + 0.25, y + 14.6)]
            y += 17 + max(words.height for words in names)
        return Drawing(width, y - 2.4, tuple(shapes))


SPEC = Tiles
