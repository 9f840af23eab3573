"""Black and white go stones to cut out."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint
from kitgen.parts.part import Part, PartSpec, Workshop

DIAMETER = 22.1


class Stones(PartSpec, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=1000)] = 40  # of each colour

    def make(self, shop: Workshop) -> list[Part]:
        radius = DIAMETER / 2
        outline = Circle(radius, radius, radius, Paint())
        return [
            Part(
                shop.context.word(colour),
                Drawing(DIAMETER, DIAMETER, (outline._replace(paint=Paint(colour)),)),
                count=self.count,
                outline=outline,
                bleed=colour,
                stock="card",
            )
            for colour in ("black", "white")
        ]


SPEC = Stones
