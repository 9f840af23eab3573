"""The sheets of an XLSX file, as rows of text."""

import re
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kitgen.problems import Problem, SourceError, Where, suggestion
from kitgen.source.files import file_error, read_bytes, tidied
from kitgen.source.typed import folded

MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 20_000_000  # in the rectangle round a sheet's filled cells, all of which is held in memory
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\b[^<>]*?\br=["']([A-Z]{1,3})(\d{1,7})["'][^<>]*(?<!/)>""")
# The reader gives both of these as an empty cell: an error value, and a formula that was saved without its result.
_VALUELESS_CELL = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?:[^<>]* t="e"|(?![^<>]* t="str")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>|</c>))'
)


def read_workbook(path: Path, sheet: str = "") -> dict[str, list[tuple[int, list[str]]]]:
    """The named sheet, or every visible one. Raises `SourceError`."""
    data = read_bytes(path)
    try:
        _vet(path, zipfile.ZipFile(BytesIO(data)))
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [entry for entry in workbook.sheets_metadata if entry.typ == SheetTypeEnum.WorkSheet]
        names = [
            entry.name
            for entry in sheets
            if (folded(entry.name) == folded(sheet) if sheet else entry.visible == SheetVisibleEnum.Visible)
        ]
        if not names:
            raise file_error(path, "table", f"there is no sheet '{sheet}'{suggestion(sheet, workbook.sheet_names)}")
        tables = {name: _rows(workbook.get_sheet_by_name(name, load_merged_cells=True)) for name in names}
    except (zipfile.BadZipFile, zlib.error, CalamineError, RuntimeError, EOFError) as error:
        raise file_error(path, "table", f"this is not a readable XLSX file ({error})") from None
    return tables


def _rows(sheet: CalamineSheet) -> list[tuple[int, list[str]]]:
    """The rows that hold anything. A cell that is merged down over several of them is in each."""
    values = sheet.to_python(skip_empty_area=False)
    rows = {index: cells for index, row in enumerate(values) if any(cells := [*map(_text, row)])}
    reached: dict[int, int] = {}  # by column, as ranges in a damaged file can overlap
    for (top, column), (bottom, _) in sorted(sheet.merged_cell_ranges or ()):
        if top in rows and column < len(rows[top]) and top > reached.get(column, -1):
            reached[column] = bottom
            for index in range(top + 1, min(bottom + 1, len(values))):
                if index in rows:
                    rows[index][column] = rows[top][column]
    return [(index + 1, cells) for index, cells in rows.items()]


def _vet(path: Path, archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise file_error(path, "limit", f"the workbook unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB")
    for name in archive.namelist():
        if name.lower().endswith(".xml"):
            xml = archive.read(name)
            cells = _FILLED_CELL.findall(xml)
            letters = max((column for column, _ in cells), key=lambda column: (len(column), column), default=b"")
            columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
            if columns * max((int(row) for _, row in cells), default=0) > MAX_CELLS:
                raise file_error(
                    path, "limit", f"a sheet spans more than {MAX_CELLS:,} cells; clear those far from the table"
                )
            if cell := _VALUELESS_CELL.search(xml):
                message = f"the cell {(cell[1] + cell[2]).decode()} has an error or an uncalculated formula"
                raise SourceError(Problem(Where(str(path), int(cell[2])), "table", message))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return tidied(str(value)).strip()
