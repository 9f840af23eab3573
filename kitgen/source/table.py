"""Spreadsheets as people save them: CSV, TSV and XLSX, with anything above the header and any gaps below it."""

import csv
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kitgen.problems import Problem, SourceError, Where, collected
from kitgen.source.cells import NumberedRow
from kitgen.source.files import file_error, read_text
from kitgen.source.typed import folded

MAX_ROWS = 100_000
MAX_COLUMNS = 200
_HEADER_WITHIN = 100  # rows
_SEPARATORS = ",;\t|，"
_EXCEL_HINT = re.compile(r'\A"?sep=(.)"?$', re.MULTILINE)


class Spreadsheet(NamedTuple):
    header: Where
    columns: list[str]  # as `column_name` spells them
    rows: list[NumberedRow]  # none is empty, and each has a cell for every column


def column_name(text: str) -> str:
    """`Title (JA)`, `title.ja` and `ｔｉｔｌｅ＿ｊａ` are all `title_ja`."""
    return re.sub(r"[\W_]+", "_", folded(text)).strip("_")


def read_sheet(
    path: Path,
    wanted: Callable[[str], bool],
    sheet: str = "",
    encoding: str | None = None,
    required: Collection[str] = (),
) -> Spreadsheet:
    """The table whose header is the row with the most `wanted` column names. Raises `SourceError`.

    In a workbook, a sheet that has the `required` names comes before any that has not.
    """
    if path.suffix.lower() in (".xls", ".xlsb", ".ods", ".fods", ".numbers"):
        raise file_error(path, "table", "save this spreadsheet as XLSX or CSV")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        return _under_header(path, _best_sheet(path, wanted, sheet, required), wanted, separated=False)
    text = read_text(path, encoding)
    hint = _EXCEL_HINT.match(text)
    usual = "\t" + _SEPARATORS if path.suffix.lower() == ".tsv" else _SEPARATORS  # the first wins a tie
    separators = hint[1] if hint else usual
    # Between separators that find the same columns, the one that parts the header into more cells is the real one.
    separator = max(separators, key=lambda separator: _header_of(_records(text, separator), wanted)[:2])
    return _under_header(path, list(islice(_records(text, separator, path), MAX_ROWS + 1)), wanted, separated=True)


def _best_sheet(path: Path, wanted: Callable[[str], bool], sheet: str, required: Collection[str]) -> list[NumberedRow]:
    from kitgen.source.workbook import Workbook

    workbook = Workbook(path)
    tables: dict[str, list[NumberedRow]] = {}
    unread: list[Problem] = []  # these matter only if no other sheet holds the table
    for name in workbook.sheets(sheet):
        with collected(unread):
            if rows := workbook.rows(name):
                tables[name] = rows
    scores = {}
    for name, rows in tables.items():
        found, _, index = _header_of(rows, wanted)
        scores[name] = bool(found) and {*required} <= {*map(column_name, rows[index][1])}, found
    top = max(scores.values(), default=(False, 0))
    best = [name for name, score in scores.items() if score == top]
    if unread and not top[1]:
        raise SourceError(*unread)
    if len(best) > 1 and top[1]:
        raise file_error(path, "table", f"the sheets {', '.join(best)} all have these columns; name one with --sheet")
    return tables[best[0]] if best else []


def _records(text: str, separator: str, path: Path | None = None) -> Iterator[NumberedRow]:
    """The rows that hold anything. With no path, a fault only ends them."""
    # A tab is a separator here or else a space, and spaces may stand between a closing quote and a separator.
    tidied = re.sub(rf'(?<!")" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE) if '" ' in text else text
    reader = csv.reader(StringIO(tidied), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if path:
            advice = 'a cell that starts with " must end with one, and writes " inside it as ""'
            raise SourceError(Problem(Where(str(path), line), "table", f"{error}; {advice}")) from None


def _header_of(rows: Iterable[NumberedRow], wanted: Callable[[str], bool]) -> tuple[int, int, int]:
    """For the best header: how many wanted names it has, how many cells, and its index among the rows."""
    best = (0, 0, 0)
    for index, (_, cells) in enumerate(islice(rows, _HEADER_WITHIN)):
        names = {column_name(cell) for cell in cells[:MAX_COLUMNS] if len(cell) < 100}
        found = len([name for name in names if wanted(name)])
        if found > best[0]:
            best = found, len(cells), index
    return best


def _under_header(
    path: Path, rows: list[NumberedRow], wanted: Callable[[str], bool], *, separated: bool
) -> Spreadsheet:
    """In a `separated` file, a cell under no heading is likely the rest of one that held a separator."""
    file = str(path)
    if not rows:
        raise file_error(path, "empty", "the table is empty")
    if len(rows) > MAX_ROWS:
        raise file_error(path, "limit", f"the table has more than {MAX_ROWS:,} rows")
    start = _header_of(rows, wanted)[2]
    line, header = rows[start]
    saved_width = len(header)
    header = header[: max(index for index, cell in enumerate(header) if cell) + 1]
    if len(header) > MAX_COLUMNS:
        raise SourceError(Problem(Where(file, line), "limit", f"the table has more than {MAX_COLUMNS} columns"))
    columns = [column_name(cell) for cell in header]
    problems = []
    width = len(columns)
    unnamed = [index for index, cell in enumerate(header) if not cell and any(header[:index])]
    body = []
    for number, cells in rows[start + 1 :]:
        if len(cells) != width or unnamed:
            beyond = cells[width:] if len(cells) > saved_width else []  # a spreadsheet pads every row to one length
            cells = (cells + [""] * width)[:width]
            if separated and (stray := next(filter(None, (*beyond, *(cells[index] for index in unnamed))), None)):
                message = f"'{stray[:40]}' is under no heading; name its column, or quote a cell that holds a separator"
                problems.append(Problem(Where(file, number), "table", message))
        # Joined files repeat the header, and pasted ones have fences.
        if any(cells) and cells != header and not cells[0].startswith("```"):
            body.append((number, cells))
    if problems:
        raise SourceError(*problems[:100])
    return Spreadsheet(Where(file, line), columns, body)
