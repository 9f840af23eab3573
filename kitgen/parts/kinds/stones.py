"""Black and white go stones to cut out."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Shape, lines
from kitgen.paint.pieces import stone
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.source.sizes import STONE


class Stones(PartSpec, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=1000)] = 40  # of each colour
    white: bool = True  # or there are only black ones

    def make(self, shop: Workshop) -> list[Part]:
        radius = STONE / 2
        outline = Circle(radius, radius, radius, Paint())
        black: tuple[Shape, ...] = (outline._replace(paint=Paint("black")),)
        if shop.ink == "low":
            cross = [(radius - 4.5, radius + 4.5 * slope, radius + 4.5, radius - 4.5 * slope) for slope in (-1, 1)]
            black = (
                Circle(radius, radius, 8.6, Paint(None, "black", 1.4)),
                lines(cross, Paint(None, "black", 1.4, cap="round")),
            )
        white = (Circle(radius, radius, 9.4, Paint(None, "faint", 0.2)),)
        faces = [(black, "white" if shop.ink == "low" else "black")]
        if self.white:
            faces.append((white, "white"))
        return [
            Part(
                shop.plain(self.name),
                Drawing(STONE, STONE, shapes),
                None,
                self.count,
                outline,
                bleed=bleed,
                stock="card",
            )
            for shapes, bleed in faces
        ]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        places = ((0, 0, 11), (0, 12.8, 11), (0, 6.4, 0), (1, 28, 11), (1, 40.8, 11), (1, 34.4, 0))
        heaps = tuple(stone(seat).at(x, y, 1.55) for seat, x, y in places if self.white or not seat)
        return Drawing(53.2 if self.white else 25.2, 23.4, heaps)


SPEC = Stones
