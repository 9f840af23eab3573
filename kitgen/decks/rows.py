"""A deck's rows: which column serves each name in one language, and how many copies each row makes."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitgen.decks.headings import BY_LANGUAGE, COUNT, is_wanted, other_names, with_own_names
from kitgen.problems import Fault, Problem, SourceError, nearest, suggestion
from kitgen.source.cells import Cell
from kitgen.source.table import Spreadsheet, column_name, read_sheet
from kitgen.source.typed import folded

MAX_CARDS = 100_000
# `1.000` and `1,000` are one card or a thousand, by the country that they were saved in.
_COPIES = re.compile(r"[+x×]? ?(\d{1,9})(?:[.,]00?)? ?[x×枚]?")
_TOTALS = ("total", "totals", "grand_total", "total_cards", "合計", "総計", "合计", "gesamt", "razem", "итого")
_NO_SLIPS = ("pack", "black", "bank", "hack", "iron", "test", "next", "mount", "court", "county")
_SUMS = ("sum", "summe", "計")  # which can as well be a card's name


def read_cards(
    path: Path, required: Sequence[str], optional: Sequence[str], sheet_name: str = "", encoding: str | None = None
) -> Spreadsheet:
    """The table under the names that the deck uses, with only the rows that are cards. Raises `SourceError`."""
    names = [*required, *optional]
    wanted = partial(is_wanted, {*names, *other_names(names)})
    sheet = with_own_names(read_sheet(path, wanted, sheet_name, encoding, required), names, path.parent)
    used = [index for index, column in enumerate(sheet.columns) if is_wanted(names, column)]
    # A layout may print a blank card for any row. With none, a row of notes has nothing to print.
    is_plain = "title" in required and "text" in optional
    rows = [
        (line, cells)
        for line, cells in sheet.rows
        if any(cells[index] for index in used) or not (is_plain or all(map(_is_void, cells)))
    ]
    count = next((index for index in used if sheet.columns[index] in COUNT), None)
    if rows and count is not None and _ends_in_total([cells for _, cells in rows], count, used):
        rows.pop()
    return sheet._replace(rows=rows)


def _is_void(cell: str) -> bool:
    return not cell or (isinstance(cell, Cell) and bool(cell.fault))


def _ends_in_total(rows: list[list[str]], count: int, used: list[int]) -> bool:
    """Whether the last row adds up the counts above it, and holds nothing that a card would say."""
    *cards, last = rows
    cell = last[count]
    is_formula = isinstance(cell, Cell) and cell.is_sum
    words = [last[index] for index in used if index != count and re.search(r"[^\W\d]", last[index])]
    labels = [text for text in last if column_name(text) in (*_TOTALS, *_SUMS)]
    if is_formula:
        return len(words) <= 1
    if not labels or any(word not in labels or folded(word) in _SUMS for word in words):
        return False
    try:
        total = sum(_copies(cells[count]) for cells in cards)
        return total > 1 and _copies(cell) == total
    except Fault:
        return False  # it is reported with its row


def _printable(cell: str) -> str:
    """Raises `Fault`."""
    if isinstance(cell, Cell) and cell.fault:
        raise Fault("table", cell.fault)
    return str(cell)


def _copies(cell: str) -> int:
    """Raises `Fault`."""
    _printable(cell)
    text = cell.value if isinstance(cell, Cell) else cell
    if text in ("", "1"):
        return 1
    if not (number := _COPIES.fullmatch(folded(text))):
        raise Fault("value", f"the count is '{text[:40]}', but it must be a whole number from 0, with no separators")
    return int(number[1])


def languages_in(sheet: Spreadsheet, names: Collection[str]) -> list[str]:
    """The languages that have columns of their own, such as `title_ja`."""
    matches = [BY_LANGUAGE.fullmatch(column) for column in sheet.columns if column not in names]
    return list(dict.fromkeys(match[2].replace("_", "-") for match in matches if match and match[1] in names))


class ColumnChoice(NamedTuple):
    """The columns that may give one name its value."""

    name: str
    own: list[int]  # this language's, then the one for all languages
    foreign: list[int]


class Rows:
    """Raises `SourceError` if the header lacks a required column, or has one that looks misspelt."""

    def __init__(self, sheet: Spreadsheet, required: Sequence[str], optional: Sequence[str], language: str) -> None:
        self.sheet, self.language = sheet, language
        columns, names = sheet.columns, [*required, *optional]
        self.sources = []
        for name in names:
            own = [columns.index(c) for c in (f"{name}_{column_name(language)}", name) if c in columns]
            foreign = [
                n for n, c in enumerate(columns) if n not in own and c not in (*names, *COUNT) and is_wanted([name], c)
            ]
            self.sources.append(ColumnChoice(name, own, foreign))
        self.counts = [columns.index(name) for name in COUNT if name in columns]
        self.unused = [column for column in columns if column and not is_wanted(names, column)]
        problems = [Problem(sheet.header, "column", message) for message in self._header_faults(required)]
        if problems:
            raise SourceError(*problems)

    def _header_faults(self, required: Sequence[str]) -> Iterator[str]:
        absent = [source.name for source in self.sources if not source.own]
        if not self.counts:
            absent.append("count")
        for name, own, foreign in self.sources:
            if not own and foreign:
                yield f"there is no column '{name}_{self.language}', nor a '{name}' for every language"
            elif not own and name in required:
                slip = nearest(name, self.sheet.columns, slips_only=True)  # perhaps of one that is read elsewhere
                yield f"there is no column '{name}'{suggestion(name, [slip] if slip else self.unused)}"
        for column in self.unused:
            meant = nearest(column, [name for name in absent if name not in required], slips_only=True)
            if meant and column not in _NO_SLIPS:
                yield f"the column '{column}' would be left out; did you mean '{meant}'?"
        for name in dict.fromkeys(self.sheet.columns):
            if name and name not in self.unused and self.sheet.columns.count(name) > 1:
                yield f"two columns are called '{name}'"
        if len(self.counts) > 1:
            yield f"{' and '.join(self.sheet.columns[n] for n in self.counts)} both give the number of copies"

    def cells(self, row: list[str]) -> dict[str, str]:
        """Raises `Fault` if a cell is given only in another language, or cannot be printed."""
        cells = {}
        for name, own, foreign in self.sources:
            cells[name] = _printable(row[own[0]] or row[own[-1]]) if own else ""
            if foreign and not cells[name] and any(row[index] for index in foreign):
                raise Fault("language", f"'{name}' is filled in for another language, but not for '{self.language}'")
        return cells

    def copies(self, row: list[str]) -> int:
        """Raises `Fault`."""
        return _copies(row[self.counts[0]]) if self.counts else 1
