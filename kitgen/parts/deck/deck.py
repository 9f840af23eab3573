"""From a spreadsheet and a layout to cards."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path

from kitgen.draw.shapes import Drawing, Group
from kitgen.paint.context import Context
from kitgen.parts.backs import card_back
from kitgen.parts.deck.art import FolderArt
from kitgen.parts.deck.layout import Layout, Outline, Region, Side, plain_layout, trim_of
from kitgen.parts.deck.painter import Cells, SidePainter, columns_of
from kitgen.parts.deck.rows import MAX_CARDS, Rows, is_total, is_wanted, languages_in
from kitgen.parts.part import Part, Workshop
from kitgen.parts.sizes import Size
from kitgen.problems import Fault, Problem, SourceError, Where, located
from kitgen.source.content import read_versioned
from kitgen.source.data import Data
from kitgen.source.table import Sheet, read_sheet
from kitgen.spans import WIDE, parse, plain

_MOST_PROBLEMS = 100
_IN_JAPANESE = {"タイトル": "title", "テキスト": "text", "アイコン": "icon", "裏面": "back"}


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
    def layout(self) -> tuple[Layout, Data] | None:
        return read_versioned(self.layout_file, Layout) if self.layout_file else None

    @cached_property
    def names(self) -> tuple[list[str], list[str]]:
        """The columns that the deck requires, and those that it can do without."""
        if self.layout is None:
            return ["title"], ["text", "icon", "back"]
        front, back = self.layout[0].front, self.layout[0].back
        required = list(dict.fromkeys([*columns_of(front), *columns_of(back or Side())]))
        return required, [] if back or "back" in required else ["back"]

    @cached_property
    def sheet(self) -> Sheet:
        aliases = {} if self.layout else _IN_JAPANESE
        wanted = partial(is_wanted, [*self.names[0], *self.names[1], *aliases])
        sheet = read_sheet(self.data, wanted, self.sheet_name, self.encoding)
        renamed = {alias: name for alias, name in aliases.items() if name not in sheet.columns}
        return sheet._replace(columns=[renamed.get(column, column) for column in sheet.columns])

    def languages(self) -> list[str]:
        return languages_in(self.sheet, [*self.names[0], *self.names[1]])

    def default_language(self) -> str:
        """That of the first column which comes only by language; or else Japanese if most rows are, or English."""
        columns, names = self.sheet.columns, [*self.names[0], *self.names[1]]
        if only_by_language := languages_in(self.sheet, [name for name in names if name not in columns]):
            return only_by_language[0]
        shown = [index for index, column in enumerate(columns) if column in names]
        texts = ["".join(cells[index] for index in shown) for _, cells in self.sheet.rows[:200]]
        return "ja" if 2 * sum(bool(re.search(f"[{WIDE}]", text)) for text in texts) > len(texts) else "en"

    def rows(self, language: str) -> Rows:
        return Rows(self.sheet, *self.names, language)

    def has_backs(self) -> bool:
        """Whether the layout or the table says what the backs are."""
        return bool(self.layout and self.layout[0].back) or "back" in self.sheet.columns


def deck_parts(source: DeckSource, name: str, shop: Workshop, art_folder: Path, *, backs: bool) -> list[Part]:
    """A part for each row, in order. Raises `SourceError` with the faults of all the rows."""
    context = replace(shop.context, symbol=FolderArt(art_folder, shop.context.symbol))
    rows, file = source.rows(context.language), str(source.data)
    maker = _CardMaker(source, shop, context)
    parts: list[Part] = []
    problems: list[Problem] = []
    total = 0
    for line, row in source.sheet.rows:
        try:
            copies = rows.copies(row)
            if copies == total > 1 and line == source.sheet.rows[-1][0] and is_total(row):
                break
            total += copies
            if total > MAX_CARDS:
                raise SourceError(Problem(Where(file, line), "limit", f"a deck has at most {MAX_CARDS:,} cards"))
            if copies:
                parts.append(maker.card(name, rows.cells(row), copies, backs, Where(file, line)))
        except Fault as fault:
            problems.append(Problem(Where(file, line), fault.code, fault.message))
            if len(problems) == _MOST_PROBLEMS:
                break
    if problems or not parts:
        raise SourceError(*problems or [Problem(source.sheet.header, "empty", "there are no cards under this header")])
    return parts


class _CardMaker:
    def __init__(self, source: DeckSource, shop: Workshop, context: Context) -> None:
        self.source, self.shop, self.context = source, shop, context
        self.layout = source.layout[0] if source.layout else None
        data = source.layout[1] if source.layout else Data({}, source.sheet.header)
        size, shape = (self.layout.size, self.layout.shape) if self.layout else (source.size, source.shape)
        with located(data.at("size").where):
            self.width, self.height, self.outline = trim_of(size, shape)
        self.plain_front = cache(self._plain_front)
        self.back_for = cache(self._back_for)
        self.front = self._checked(self.layout.front, data.at("front")) if self.layout else None
        back = self.layout.back if self.layout else None
        self.back = self._checked(back, data.at("back")) if back else None
        self.back_columns = columns_of(back) if back else ["back"]

    def _painter(self, side: Side) -> SidePainter:
        return SidePainter(side, self.width, self.height, self.context, self.shop.ink == "low")

    def _checked(self, side: Side, data: Data) -> SidePainter:
        """Try the layout on an empty row, so that its own faults are reported in it and not in every row."""
        for name, region in side.regions.items():
            with located(data.at("regions", name).where):
                alone = Side(regions={name: region}).in_language(self.context.language)
                self._painter(alone).paint(dict.fromkeys(columns_of(alone), ""))
        side = side.in_language(self.context.language)
        with located(data.at("background").where):
            self._painter(Side(background=side.background)).paint(dict.fromkeys(columns_of(side), ""))
        return self._painter(side)

    def _plain_front(self, text: bool, icon: bool) -> SidePainter:
        return self._painter(plain_layout(self.source.size, self.source.shape, text=text, icon=icon).front)

    def _in_colour(self, side: Drawing) -> Drawing:
        accent = self.layout and self.layout.accent
        return side._replace(shapes=(Group(side.shapes, accent=accent),)) if accent else side

    def _back_for(self, *values: str) -> tuple[Drawing, str]:
        back, edge = self._draw_back(dict(zip(self.back_columns, values, strict=True)))
        return self._in_colour(back), edge

    def _draw_back(self, cells: Cells) -> tuple[Drawing, str]:
        if self.back:
            return self.back.paint(cells)
        if not cells["back"]:
            return card_back(self.width, self.height, self.shop, self.outline), "white"
        picture = Region(box=(0, 0, self.width, self.height), art="${back}", fit="cover")
        return self._painter(Side(regions={"back": picture})).paint(cells)

    def card(self, name: str, cells: Cells, copies: int, backs: bool, row: Where) -> Part:
        """Raises `Fault`."""
        if not self.front and not cells["title"]:
            raise Fault("value", "this row has no title")
        front, edge = (self.front or self.plain_front(bool(cells["text"]), bool(cells["icon"]))).paint(cells)
        back, back_edge = (
            self.back_for(*[cells.get(column, "") for column in self.back_columns]) if backs else (None, "white")
        )
        title = cells.get("title") or cells.get("name") or name
        return Part(
            plain(parse(title)),
            self._in_colour(front),
            back,
            copies,
            self.outline,
            bleed=edge,
            back_bleed=back_edge,
            stock="card",
            set_name=name,
            row=row,
        )
