"""A deck's rows: which column serves each name in one language, and how many copies each row makes."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from kitgen.problems import Fault, Problem, SourceError, suggestion
from kitgen.source.table import Sheet, column_name
from kitgen.source.typed import folded

MAX_CARDS = 100_000
COUNT = ("count", "copies", "quantity", "qty", "枚数")
_LANGUAGE = re.compile(r"(.+?)_([a-z]{2}(?:_[a-z]{2,4})?)")
# `1.000` and `1,000` are one card or a thousand, by the country that they were saved in.
_COPIES = re.compile(r"[+x×]?(\d{1,9})(?:[.,]00?)?")


def is_wanted(names: Collection[str], column: str) -> bool:
    by_language = _LANGUAGE.fullmatch(column)
    return column in names or column in COUNT or bool(by_language and by_language[1] in names)


def is_total(row: Sequence[str]) -> bool:
    """Whether the row is labelled as the sum of those above it."""
    return any(column_name(cell) in ("total", "totals", "grand_total", "sum", "合計", "計", "総計") for cell in row)


def languages_in(sheet: Sheet, names: Collection[str]) -> list[str]:
    """The languages that have columns of their own, such as `title_ja`."""
    matches = [_LANGUAGE.fullmatch(column) for column in sheet.columns if column not in names]
    return list(dict.fromkeys(match[2].replace("_", "-") for match in matches if match and match[1] in names))


class Source(NamedTuple):
    """The columns that may give one name its value."""

    name: str
    own: list[int]  # this language's, then the one for all languages
    foreign: list[int]


class Rows:
    """Raises `SourceError` if the header lacks a required column, or has one that looks misspelt."""

    def __init__(self, sheet: Sheet, required: Sequence[str], optional: Sequence[str], language: str) -> None:
        self.sheet, self.language = sheet, language
        columns, names = sheet.columns, [*required, *optional]
        self.sources = []
        for name in names:
            own = [columns.index(c) for c in (f"{name}_{column_name(language)}", name) if c in columns]
            foreign = [
                n for n, c in enumerate(columns) if n not in own and c not in (*names, *COUNT) and is_wanted([name], c)
            ]
            self.sources.append(Source(name, own, foreign))
        self.counts = [columns.index(name) for name in COUNT if name in columns]
        self.unused = [column for column in columns if column and not is_wanted(names, column)]
        problems = [Problem(sheet.header, "column", message) for message in self._header_faults(required)]
        if problems:
            raise SourceError(*problems)

    def _header_faults(self, required: Sequence[str]) -> Iterator[str]:
        from difflib import get_close_matches

        absent = [source.name for source in self.sources if not source.own] + ["count"] * (not self.counts)
        for name, own, foreign in self.sources:
            if not own and foreign:
                yield f"there is no column '{name}_{self.language}', nor a '{name}' for every language"
            elif not own and name in required:
                yield f"there is no column '{name}'{suggestion(name, self.unused)}"
        for column in self.unused:
            for name in get_close_matches(column, [name for name in absent if name not in required], 1, 0.75):
                yield f"the column '{column}' would be left out; did you mean '{name}'?"
        if len(self.counts) > 1:
            yield f"{' and '.join(self.sheet.columns[n] for n in self.counts)} both give the number of copies"

    def cells(self, row: list[str]) -> dict[str, str]:
        """Raises `Fault` if a cell is given only in another language."""
        cells = {}
        for name, own, foreign in self.sources:
            cells[name] = (row[own[0]] or row[own[-1]]) if own else ""
            if foreign and not cells[name] and any(row[index] for index in foreign):
                raise Fault("language", f"'{name}' is filled in for another language, but not for '{self.language}'")
        return cells

    def copies(self, row: list[str]) -> int:
        """Raises `Fault`."""
        text = row[self.counts[0]] if self.counts else ""
        if text in ("", "1"):
            return 1
        if not (number := _COPIES.fullmatch(folded(text).removesuffix("枚"))):
            raise Fault(
                "value", f"the count is '{text[:40]}', but it must be a whole number from 0, with no separators"
            )
        return int(number[1])
