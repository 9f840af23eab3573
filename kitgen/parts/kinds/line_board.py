"""A board of points joined by lines."""

from typing import Annotated

from msgspec import Meta

from kitgen.engine import boards
from kitgen.engine.errors import Impossible
from kitgen.parts.boards import printed_board
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault
from kitgen.source.typed import folded


class LineBoardSpec(PartSpec, frozen=True, kw_only=True):
    lines: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]
    pitch: Annotated[float, Meta(ge=8, le=80)] = 26

    def make(self, shop: Workshop) -> list[Part]:
        try:
            board = boards.lines(map(folded, self.lines), pitch=self.pitch)
        except Impossible as error:
            raise Fault("value", error.message) from None
        return [printed_board(board, shop.plain(self.name), shop.context)[0]]


SPEC = LineBoardSpec
