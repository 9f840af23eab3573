"""Cards or tokens from a spreadsheet in the game's folder."""

from dataclasses import replace

from kitgen.decks.layout import CardShape
from kitgen.decks.proof import MARGIN
from kitgen.decks.source import DeckSource
from kitgen.parts.cards import deck_parts
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault
from kitgen.source.files import named_file
from kitgen.source.sizes import Size


class Deck(PartSpec, frozen=True, kw_only=True):
    data: str
    layout: str = ""
    size: Size | None = None
    shape: CardShape | None = None
    sheet: str = ""
    encoding: str | None = None
    backs: bool = True

    def make(self, shop: Workshop) -> list[Part]:
        return deck_parts(self._source(shop), shop.plain(self.name), shop, backs=self.backs)

    def proofs(self, shop: Workshop) -> list[Part]:
        bled = replace(shop, bleed=MARGIN)
        return deck_parts(self._source(shop), shop.plain(self.name), bled, backs=self.backs, proof=True)

    def _source(self, shop: Workshop) -> DeckSource:
        if self.layout and (self.size or self.shape):
            raise Fault("value", "a deck with a layout takes its size and shape from there")
        layout = named_file(shop.folder, self.layout) if self.layout else None
        data = named_file(shop.folder, self.data)
        return DeckSource(data, layout, self.size or "poker", self.shape or "rectangle", self.sheet, self.encoding)


SPEC = Deck
