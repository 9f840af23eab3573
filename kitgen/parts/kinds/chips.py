"""Round chips with values."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Shape, lines, polar
from kitgen.draw.text import label
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault

DIAMETER = 25.0
_COLOURS = ("blue", "red", "green", "black", "brown")


class Chips(PartSpec, frozen=True, kw_only=True):
    #: How many there are of each value.
    counts: Annotated[
        dict[Annotated[int, Meta(ge=1, le=9999)], Annotated[int, Meta(ge=0, le=1000)]], Meta(min_length=1)
    ]

    def make(self, shop: Workshop) -> list[Part]:
        if not any(self.counts.values()):
            raise Fault("value", "`counts` needs at least one chip")
        radius = DIAMETER / 2
        outline = Circle(radius, radius, radius, Paint())
        parts = []
        for index, (value, count) in enumerate(entry for entry in self.counts.items() if entry[1]):
            colour, low = _COLOURS[index % len(_COLOURS)], shop.ink == "low"
            spokes = 4 + 2 * index  # so that the rim tells values apart in grey
            ends = [
                (*polar(radius, radius, 9.4, a), *polar(radius, radius, 11.6, a))
                for a in (45 + 360 * n / spokes for n in range(spokes))
            ]
            style = shop.context.style(26 - 3 * len(str(value)), bold=True, colour=colour)
            shapes: tuple[Shape, ...] = (
                Circle(radius, radius, radius, Paint("white" if low else colour)),
                lines(ends, Paint(None, colour if low else "white", 1 if low else 2.4)),
                Circle(radius, radius, 8.2, Paint("white", colour, 0.4)),
                label(str(value), radius, radius, style, "centre"),
            )
            front = Drawing(DIAMETER, DIAMETER, shapes)
            parts.append(
                Part(
                    shop.plain(self.name),
                    front,
                    count=count,
                    outline=outline,
                    bleed="white" if low else colour,
                    stock="card",
                )
            )
        return parts


SPEC = Chips
