"""A board of points joined by lines."""

from typing import Annotated

from msgspec import Meta

from kitgen.engine.game import Impossible
from kitgen.engine.line_board import read_lines
from kitgen.paint.line_board import ruled_board
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault
from kitgen.source.typed import folded


class LineBoardSpec(PartSpec, frozen=True, kw_only=True):
    lines: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]
    pitch: Annotated[float, Meta(ge=8, le=80)] = 26

    def make(self, shop: Workshop) -> list[Part]:
        try:
            board, at = ruled_board(read_lines(map(folded, self.lines)), self.pitch)
        except Impossible as error:
            raise Fault("value", error.message) from None
        xs, ys = (tuple(sorted(set(axis))) for axis in zip(*at.values(), strict=True))
        return [Part(shop.plain(self.name), board, bleed="wood", grid=(xs, ys))]


SPEC = LineBoardSpec
