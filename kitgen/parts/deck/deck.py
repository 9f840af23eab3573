"""From a spreadsheet and a layout to cards."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kitgen.draw.scripts import language_of
from kitgen.parts.deck.art import with_folder_art
from kitgen.parts.deck.cells import columns_of, listed
from kitgen.parts.deck.extending import read_layout
from kitgen.parts.deck.layout import Design, Layout, Outline
from kitgen.parts.deck.maker import CardMaker
from kitgen.parts.deck.rows import MAX_CARDS, Rows, languages_in, read_cards
from kitgen.parts.part import Part, Workshop
from kitgen.parts.sizes import Size
from kitgen.problems import Fault, Problem, SourceError, Where
from kitgen.source.data import Data
from kitgen.source.formats import FORMAT
from kitgen.source.table import Sheet, column_name

_MOST_PROBLEMS = 100


@dataclass(frozen=True)
class DeckSource:
    """A deck's files. `size` and `shape` serve a deck with no layout file. Its methods raise `SourceError`."""

    data: Path
    layout_file: Path | None = None
    size: Size = "poker"
    shape: Outline = "rectangle"
    sheet_name: str = ""
    encoding: str | None = None

    @cached_property
    def layout(self) -> tuple[Layout, Data]:
        if self.layout_file:
            return read_layout(self.layout_file)
        return Layout(format=FORMAT, size=self.size, shape=self.shape), Data({}, Where(str(self.data)))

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
    def sheet(self) -> Sheet:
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


def deck_parts(source: DeckSource, name: str, shop: Workshop, *, backs: bool, proof: bool = False) -> list[Part]:
    """A part for each row, in order; of a proof, one copy. Raises `SourceError` with the faults of all the rows."""
    rows, file = source.rows(shop.context.language), str(source.data)
    maker = CardMaker(*source.layout, with_folder_art(shop), backs=backs, proof=proof)
    parts: list[Part] = []
    problems: list[Problem] = []
    total = 0
    for line, row in source.sheet.rows:
        try:
            copies = rows.copies(row)
            total += copies
            if total > MAX_CARDS:
                raise SourceError(Problem(Where(file, line), "limit", f"a deck has at most {MAX_CARDS:,} cards"))
            if copies:
                parts.append(maker.card(name, rows.cells(row), 1 if proof else copies, Where(file, line)))
        except Fault as fault:
            problems.append(Problem(Where(file, line), fault.code, fault.message))
            if len(problems) == _MOST_PROBLEMS:
                break
    if problems or not parts:
        raise SourceError(*problems or [Problem(source.sheet.header, "empty", "there are no cards under this header")])
    return parts
