"""The sheets of an XLSX file, as rows of the text that a spreadsheet shows.

calamine reads the text. It tells nothing of number formats, and gives a formula that was saved without its result as an
empty cell, so those are taken from the file's XML.
"""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kitgen.engine.boards.names import letters
from kitgen.problems import suggestion
from kitgen.source.cells import Cell, NumberedRow
from kitgen.source.files import file_error, read_bytes, tidied
from kitgen.source.number_format import show_number, show_text
from kitgen.source.typed import folded

MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 20_000_000  # in the rectangle round a sheet's filled cells, all of which is held in memory
_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)\b([^<>]*)>")
_PLACE = re.compile(rb"""\br\s*=\s*["']([A-Z]{0,3})(\d{1,9})""")
_STYLE = re.compile(rb"""\bs\s*=\s*["'](\d{1,9})""")
_TYPE = re.compile(rb"""\bt\s*=\s*["'](\w+)""")
_CONTENT = re.compile(
    rb"\s*+(?P<formula><(?:\w+:)?f\b[^<>]*>[^<]*+(?:</(?:\w+:)?f>)?)?\s*+(?:<(?:\w+:)?v\b[^<>]*>(?P<value>[^<]*))?"
)
_PLAIN_NUMBER = re.compile(rb"<v>-?\d{1,6}(?:\.\d{1,4})?</v>")  # which reads as it is shown
#: The formats that a file names by number alone. Those that follow the reader's country are as in the United States.
_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    48: "##0.0E+0",
    12: "# ?/?",
    13: "# ??/??",
    14: "m/d/yyyy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    22: "m/d/yyyy h:mm",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
    **dict.fromkeys((27, 36, 50, 57), "[$-411]ge.m.d"),
    **dict.fromkeys((28, 29, 51, 54, 58), "[$-411]ggge年m月d日"),
    **dict.fromkeys((34, 52, 55), "yyyy年m月"),
    **dict.fromkeys((35, 53, 56), "m月d日"),
    30: "m/d/yy",
    31: "yyyy年m月d日",
    32: "h時mm分",
    33: "h時mm分ss秒",
}
_IN_JAPAN = {14: "yyyy/m/d", 22: "yyyy/m/d h:mm"}


class _Stored(NamedTuple):
    """A cell as the file has it."""

    row: int  # from 0, as is the column
    column: int
    kind: bytes
    number_format: str
    formula: bytes | None
    value: bytes | None

    @property
    def is_sum(self) -> bool:
        """Whether it adds up a range of its own column."""
        found = self.formula and re.search(rb">SUM\(\$?([A-Z]{1,3})\$?\d+:|>SUBTOTAL\(", self.formula)
        return bool(found and (not found[1] or _column_index(found[1]) == self.column))


class Workbook:
    """Its methods raise `SourceError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.manners: dict[bytes, tuple[bytes, str]] = {}
        data = read_bytes(path)
        with self._reading():
            self.archive = zipfile.ZipFile(BytesIO(data))
            if sum(member.file_size for member in self.archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 1_000_000
                raise file_error(path, "limit", f"the workbook unpacks to more than {limit} MB")
            self.members = {name.lower().replace("\\", "/"): name for name in self.archive.namelist()}
            self.book = CalamineWorkbook.from_filelike(BytesIO(data))
            index = self._xml("xl/workbook.xml")
            self.from_1904 = _is_set(index, "workbookPr", "date1904")
            self.awaits_calculation = _is_set(index, "calcPr", "fullCalcOnLoad")
            self.parts = _sheet_parts(index, self._xml("xl/_rels/workbook.xml.rels"))
            self.formats = _number_formats(self._xml("xl/styles.xml")) if "xl/styles.xml" in self.members else []

    def sheets(self, wanted: str = "") -> list[str]:
        """The name of the sheet that is wanted, or those of all that are visible."""
        sheets = [entry for entry in self.book.sheets_metadata if entry.typ == SheetTypeEnum.WorkSheet]
        names = [
            entry.name
            for entry in sheets
            if (folded(entry.name) == folded(wanted) if wanted else entry.visible == SheetVisibleEnum.Visible)
        ]
        if not names:
            hint = suggestion(wanted, self.book.sheet_names)
            raise file_error(self.path, "table", f"there is no sheet '{wanted}'{hint}")
        return names

    def rows(self, name: str) -> list[NumberedRow]:
        """The rows that hold anything. A cell that is merged down over several of them is in each."""
        with self._reading():
            stored = list(self._stored_cells(name))
            sheet = self.book.get_sheet_by_name(name, load_merged_cells=True)
            values = sheet.to_python(skip_empty_area=False)
            rows = {index: [*map(_text, row)] for index, row in enumerate(values) if row.count("") < len(row)}
            for cell in stored:
                cells = rows.setdefault(cell.row, [])
                cells += [""] * (cell.column + 1 - len(cells))
                cells[cell.column] = self._shown(cell, cells[cell.column], name)
        rows = {index: cells for index, cells in sorted(rows.items()) if any(cells)}
        reached: dict[int, int] = {}  # by column, as ranges in a damaged file can overlap
        for (top, column), (bottom, _) in sorted(sheet.merged_cell_ranges or ()):
            if top in rows and column < len(rows[top]) and top > reached.get(column, -1):
                reached[column] = bottom
                for index in range(top + 1, min(bottom, next(reversed(rows))) + 1):
                    if column < len(rows.get(index, ())):
                        rows[index][column] = rows[top][column]
        return [(index + 1, cells) for index, cells in rows.items()]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),
            *(CalamineError, ElementTree.ParseError, KeyError, ValueError),
        ) as error:
            raise file_error(self.path, "table", f"this is not a readable XLSX file ({error})") from None

    def _xml(self, part: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.archive.read(self.members[part]))

    def _stored_cells(self, name: str) -> Iterator[_Stored]:
        """The cells of a sheet that are more than plain text or a plain number."""
        xml = self.archive.read(self.members[self.parts[name]])
        row = column = -1
        height = width = 0
        for tag in _ROW_OR_CELL.finditer(xml):
            element, attributes = tag.groups()
            place = _PLACE.search(attributes)
            if element == b"row":
                row, column = int(place[2]) - 1 if place else row + 1, -1
                continue
            row, column = (int(place[2]) - 1, _column_index(place[1])) if place else (row, column + 1)
            if attributes.endswith(b"/"):
                continue
            height, width = max(height, row + 1), max(width, column + 1)
            if height * width > MAX_CELLS:
                message = f"the sheet {name} spans more than {MAX_CELLS:,} cells; clear those far from the table"
                raise file_error(self.path, "limit", message)
            kind, number_format = self._manner(attributes.replace(place[0], b"") if place else attributes)
            if number_format == "General" and (kind in (b"s", b"inlineStr") or _PLAIN_NUMBER.match(xml, tag.end())):
                continue
            content = _CONTENT.match(xml, tag.end())
            assert content
            yield _Stored(row, column, kind, number_format, content["formula"], content["value"])

    def _manner(self, attributes: bytes) -> tuple[bytes, str]:
        """A cell's type and number format."""
        if attributes not in self.manners:
            kind = found[1] if (found := _TYPE.search(attributes)) else b"n"
            style = int(found[1]) if (found := _STYLE.search(attributes)) else 0
            self.manners[attributes] = kind, self.formats[style] if style < len(self.formats) else "General"
        return self.manners[attributes]

    def _shown(self, stored: _Stored, text: str, sheet: str) -> str:
        """The cell that calamine reads as `text`."""
        if stored.formula and self._lacks_result(stored):
            return _unprintable(
                stored, sheet, "has an uncalculated formula; open the file in a spreadsheet and save it"
            )
        if stored.kind == b"e":
            return _unprintable(stored, sheet, f"has the error {(stored.value or b'').decode(errors='replace')[:20]}")
        if stored.kind == b"b" or not text:
            return text
        try:
            if stored.kind == b"n" and stored.value:
                shown = show_number(float(stored.value), stored.number_format, from_1904=self.from_1904)
            else:
                shown = show_text(text, stored.number_format)
        except (ValueError, ArithmeticError):
            fault = f"cannot be shown in its format, {stored.number_format[:40]}; choose another, or type it as text"
            return _unprintable(stored, sheet, fault)
        cell = Cell(tidied(shown).strip())
        cell.value = text
        cell.is_sum = stored.is_sum
        return cell

    def _lacks_result(self, cell: _Stored) -> bool:
        # Programs that cannot calculate store nothing, or store 0 and ask the spreadsheet to calculate on opening.
        if self.awaits_calculation and cell.value in (b"0", b""):
            return True
        return cell.value is None or (not cell.value.strip() and cell.kind != b"str")


def _is_set(index: ElementTree.Element, element: str, attribute: str) -> bool:
    return any(found.get(attribute) in ("1", "true") for found in index.iterfind("{*}" + element))


def _sheet_parts(index: ElementTree.Element, links: ElementTree.Element) -> dict[str, str]:
    """Each sheet's file in the archive, by its name."""
    targets = {link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))) for link in links}
    return {
        sheet.get("name", ""): targets.get(link, "").lstrip("/").lower()
        for sheet in index.iterfind("{*}sheets/{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id")
    }


def _number_formats(styles: ElementTree.Element) -> list[str]:
    """The number format of each style."""
    japanese = styles.find("{*}fonts/{*}font[1]/{*}charset[@val='128']") is not None
    codes = _BUILT_IN | (_IN_JAPAN if japanese else {})
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(own.get("numFmtId", 0))] = own.get("formatCode") or "General"
    return [codes.get(int(style.get("numFmtId", 0)), "General") for style in styles.iterfind("{*}cellXfs/{*}xf")]


@cache
def _column_index(name: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(name))) - 1


def _unprintable(stored: _Stored, sheet: str, fault: str) -> Cell:
    cell = Cell("#")
    cell.value = ""
    cell.fault = f"the cell {sheet}!{letters(stored.column)}{stored.row + 1} {fault}"
    cell.is_sum = stored.is_sum
    return cell


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return tidied(str(value)).strip()
