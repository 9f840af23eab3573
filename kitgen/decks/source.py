"""A deck's table and layout, and the columns that join them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kitgen.decks.cells import columns_of, listed
from kitgen.decks.extending import read_layout
from kitgen.decks.layout import CardLayout, CardShape, Design
from kitgen.decks.rows import Rows, languages_in, read_cards
from kitgen.draw.scripts import language_of
from kitgen.problems import Where
from kitgen.source.data import Data
from kitgen.source.formats import FORMAT
from kitgen.source.sizes import Size
from kitgen.source.table import Spreadsheet, column_name


@dataclass(frozen=True)
class DeckSource:
    """A deck's files. `size` and `shape` serve a deck with no layout file. Its methods raise `SourceError`."""

    data: Path
    layout_file: Path | None = None
    size: Size = "poker"
    shape: CardShape = "rectangle"
    sheet_name: str = ""
    encoding: str | None = None

    @cached_property
    def layout(self) -> tuple[CardLayout, Data]:
        if self.layout_file:
            return read_layout(self.layout_file)
        return CardLayout(format=FORMAT, size=self.size, shape=self.shape), Data({}, Where(str(self.data)))

    @property
    def designs(self) -> list[Design]:
        return [self.layout[0], *self.layout[0].layouts.values()]

    @cached_property
    def names(self) -> tuple[list[str], list[str]]:
        """The columns that the deck requires, and those that it can do without."""
        if not self.layout_file:
            return ["title"], ["text", "icon", "back"]
        read = [
            column for design in self.designs for side in (design.front, design.back) for column in columns_of(side)
        ]
        required = list(dict.fromkeys([*read, *map(column_name, listed(self.layout[0].choose))]))
        return required, [] if "back" in required or all(design.back for design in self.designs) else ["back"]

    @cached_property
    def sheet(self) -> Spreadsheet:
        return read_cards(self.data, *self.names, self.sheet_name, self.encoding)

    def languages(self) -> list[str]:
        return languages_in(self.sheet, [*self.names[0], *self.names[1]])

    def default_language(self) -> str:
        """That of the first column which comes only by language; or else that of the script of most rows."""
        columns, names = self.sheet.columns, [*self.names[0], *self.names[1]]
        if only_by_language := languages_in(self.sheet, [name for name in names if name not in columns]):
            return only_by_language[0]
        shown = [index for index, column in enumerate(columns) if column in names]
        texts = ["".join(cells[index] for index in shown) for _, cells in self.sheet.rows[:200]]
        return language_of(texts)

    def rows(self, language: str) -> Rows:
        return Rows(self.sheet, *self.names, language)

    def has_backs(self) -> bool:
        """Whether the layout or the table says what the backs are."""
        return any(design.back for design in self.designs) or "back" in self.sheet.columns
