"""A mat with a strip between two lines. The far line is its edge, so that it can lie along a table's."""

from typing import Annotated

from msgspec import Meta

from kitgen.games.stone_pusher.packing import STONE, packed
from kitgen.plugin import (
    Circle,
    Drawing,
    Paint,
    Part,
    PartSpec,
    Rect,
    Shape,
    Text,
    Workshop,
    arrow,
    fit_text,
    label,
    lines,
)

_SIDE = 7.0
_RUN_UP = 120.0


class Lane(PartSpec, frozen=True, kw_only=True):
    width: Annotated[float, Meta(ge=110, le=600)] = 176
    depth: Annotated[float, Meta(ge=44, le=400)] = 100
    near: Text = ""
    far: Text = ""
    text: Text = ""

    def make(self, shop: Workshop) -> list[Part]:
        context = shop.context
        width, depth = self.width + 2 * _SIDE, self.depth
        height = depth + _RUN_UP
        pen = Paint(None, "accent", 0.3)
        strong = context.style(12, bold=True, colour="accent")
        shapes: list[Shape] = [Rect(_SIDE, 0, self.width, depth, Paint("wood"))]
        shapes += [Circle(_SIDE + x, y, STONE / 2 - 0.8, pen) for x, y in packed(self.width, depth)]
        shapes += [
            lines([(x, 0, x, height) for x in (_SIDE, width - _SIDE)], Paint(None, "muted", 0.4)),
            Rect(0, 0, width, 1, Paint("ink")),
            Rect(0, depth - 1, width, 1, Paint("ink")),
            label(shop.text(self.near), width / 2, depth + 5, strong, "centre"),
            *(label(shop.text(self.far), x, 3, strong._replace(size=9), turn=90) for x in (3.5, width - 3.5)),
            *(arrow([(x, depth + 48), (x, depth + 14)], "accent", 1.2) for x in (width * 0.2, width * 0.8)),
        ]
        room = self.width - 20
        title = context.style(24, bold=True, colour="accent")._replace(family="heading")
        if shop.emblem:
            shapes.append(shop.emblem.fitted(width / 2 - 14, depth + 36, 28, 28))
        shapes.append(fit_text(shop.title, title, room, 18, "centre").at(_SIDE + 10, depth + 70))
        shapes.append(fit_text(shop.text(self.text), context.style(11), room, 26, "centre").at(_SIDE + 10, depth + 90))
        front = Drawing(width, height, tuple(shapes))
        return [Part(shop.plain(self.name), front, assembly=context.word("assemble-lane"))]


SPEC = Lane
