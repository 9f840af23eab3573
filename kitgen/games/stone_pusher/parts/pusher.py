"""A stiff bar with a square section, folded from card."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from kitgen.parts.part import LINES
from kitgen.plugin import (
    Drawing,
    Fold,
    Paint,
    Part,
    PartSpec,
    Rect,
    Shape,
    Workshop,
    arrow,
    fit_text,
    label,
    line,
    polygon,
    polyline,
)
from kitgen.spans import without_ruby

_TAB = 12.0


class Pusher(PartSpec, frozen=True, kw_only=True):
    length: Annotated[float, Meta(ge=100, le=600)] = 184
    side: Annotated[float, Meta(ge=14, le=40)] = 18

    def make(self, shop: Workshop) -> list[Part]:
        context, length, side = shop.context, self.length, self.side
        foot = 4 * side
        title = context.style(16, bold=True, colour="accent", leading=1.1)._replace(family="heading")
        words = fit_text(without_ruby(shop.title), title, length - 60, side - 2, "centre")
        shapes: list[Shape] = [
            Rect(0, 0, length, foot, Paint("tint")),
            words.at(30, 1.5 * side - words.height / 2),
            *(arrow([(x, 2 * side - 3), (x, side + 3)], "accent", 1) for x in (18, length - 18)),
            label(context.word("glue-tab"), length / 2, foot + _TAB / 2, context.style(colour="muted"), "centre"),
        ]
        corners = (0, 0), (length, 0), (length, foot), (length - 6, foot + _TAB), (6, foot + _TAB), (0, foot)
        part = Part(
            shop.plain(self.name),
            Drawing(length, foot + _TAB, tuple(shapes)),
            outline=polygon(corners, Paint()),
            folds=tuple(Fold((0, side * n), (length, side * n), "mountain") for n in range(1, 5)),
            stock="card",
            assembly=context.word("assemble-pusher"),
        )
        return [part]

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        """`folding` shows it flat, half rolled up and finished."""
        if name != "folding":
            return super().drawing(shop, name, width)
        edge, face = Paint("white", "ink", 0.25), Paint("tint", "ink", 0.25)
        shapes: list[Shape] = [Rect(1, 2, 28, 16, face), polygon([(1, 18), (29, 18), (27.5, 21), (2.5, 21)], edge)]
        shapes += [line(1, y, 29, y, LINES["mountain"]) for y in (6, 10, 14)]
        rolled = [(44, 20), (38, 15), (41, 8), (49, 8), (52, 15), (49, 18)]
        closed = [(73, 19), (73, 11), (81, 11), (81, 19), (73, 19)]
        for section in (rolled, closed):
            right = max(x for x, _ in section)
            lowest_first = sorted(pairwise(section), key=lambda ends: ends[0][1] + ends[1][1], reverse=True)
            for (x1, y1), (x2, y2) in lowest_first:
                outside = (y1 + y2) / 2 < 12 or min(x1, x2) == right  # the top and the right show their printed side
                panel = [(x1, y1), (x2, y2), (x2 + 13, y2 - 6), (x1 + 13, y1 - 6)]
                shapes.append(polygon(panel, face if outside else edge))
            shapes.append(polyline(section, Paint(None, "ink", 0.5)))
        shapes += [arrow([(x, 12), (x + 4.5, 12)], "muted") for x in (31, 66.5)]
        return Drawing(95, 22, tuple(shapes)).scaled(min(1.1, width / 95))


SPEC = Pusher
