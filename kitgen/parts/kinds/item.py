"""Something that players supply themselves. The rulebook pictures it, and nothing is printed."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.shapes import Drawing
from kitgen.parts.part import Part, PartSpec, Workshop

_SIDE = 22.0


class Item(PartSpec, frozen=True, kw_only=True):
    symbols: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]

    def make(self, shop: Workshop) -> list[Part]:
        return []

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        step = _SIDE * 1.12
        shapes = [shop.context.symbol(name).fitted(n * step, 0, _SIDE, _SIDE) for n, name in enumerate(self.symbols)]
        return Drawing(step * (len(shapes) - 1) + _SIDE, _SIDE, tuple(shapes))


SPEC = Item
