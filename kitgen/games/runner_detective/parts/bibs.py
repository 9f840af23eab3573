"""Bibs to write on and pin to a shirt."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, lines
from kitgen.draw.text import fit_text, label
from kitgen.paint.pieces import badge, seat_colour
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.source.formats import Text
from kitgen.spans import without_ruby

WIDTH, HEIGHT = 250.0, 190.0
_PIN = 14.0  # from each edge to the middle of a pin's mark


class Bibs(PartSpec, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=26)] = 4
    text: Text = ""  # along the foot

    def make(self, shop: Workshop) -> list[Part]:
        outline = Rect(0, 0, WIDTH, HEIGHT, Paint(), 8)
        assembly = shop.context.word("assemble-bibs")
        return [
            Part(shop.plain(self.name), self._front(shop, seat), outline=outline, stock="card", assembly=assembly)
            for seat in range(self.count)
        ]

    def _front(self, shop: Workshop, seat: int) -> Drawing:
        context, colour = shop.context, seat_colour(seat)
        title = context.style(26, bold=True, colour="accent", leading=1.1)._replace(family="heading")
        name = fit_text(without_ruby(shop.title), title, 140, 16, "centre")
        foot = fit_text(shop.text(self.text), context.style(13, bold=True), WIDTH - 60, 14, "centre")
        shapes: list[Shape] = [
            Rect(0, 0, WIDTH, HEIGHT, Paint("tint")),
            Rect(8, 28, WIDTH - 16, HEIGHT - 56, Paint("white", colour, 1 if shop.ink == "low" else 3), 5),
            lines([(20, y, WIDTH - 20, y) for y in (88, 146)], Paint(None, "faint", 0.4, (2, 2))),
            name.at(55, _PIN - name.height / 2),
            label(chr(ord("A") + seat), 40, _PIN, context.style(44, bold=True), "centre"),
            badge(seat, WIDTH - 40, _PIN, 7, Paint(colour)),
            foot.at(30, HEIGHT - _PIN - foot.height / 2),
        ]
        for x in (_PIN, WIDTH - _PIN):
            for y in (_PIN, HEIGHT - _PIN):
                shapes += [Circle(x, y, 7, Paint("white", "muted", 0.3)), Circle(x, y, 1, Paint("muted"))]
        return Drawing(WIDTH, HEIGHT, tuple(shapes))


SPEC = Bibs
