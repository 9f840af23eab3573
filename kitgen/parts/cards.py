"""A deck as parts: a card for each row, through the layout that the row chooses."""

from functools import cache

from kitgen.decks.bleed import Trim
from kitgen.decks.cells import Cells, columns_of
from kitgen.decks.layout import CardLayout, CardSide, Design, Region, trim_of
from kitgen.decks.markup import cell_spans
from kitgen.decks.materials import Materials
from kitgen.decks.painter import SidePainter
from kitgen.decks.plain_front import plain_front
from kitgen.decks.proof import proof_lines
from kitgen.decks.rows import MAX_CARDS
from kitgen.decks.source import DeckSource
from kitgen.draw.shapes import Drawing, Group
from kitgen.parts.backs import card_back
from kitgen.parts.part import Part, Workshop
from kitgen.problems import Fault, Problem, SourceError, Where, located, suggestion
from kitgen.source.data import Data
from kitgen.source.table import column_name
from kitgen.source.typed import folded
from kitgen.spans import plain

_MOST_PROBLEMS = 100


def deck_parts(source: DeckSource, name: str, shop: Workshop, *, backs: bool, proof: bool = False) -> list[Part]:
    """A part for each row, in order; of a proof, one copy. Raises `SourceError` with the faults of all the rows."""
    rows, file = source.rows(shop.context.language), str(source.data)
    maker = CardMaker(*source.layout, shop, backs=backs, proof=proof)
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


class CardMaker:
    """Raises `SourceError` for the faults of the layout itself, so that they are not reported in every row."""

    def __init__(self, layout: CardLayout, data: Data, shop: Workshop, *, backs: bool, proof: bool) -> None:
        self.layout, self.shop, self.backs, self.proof = layout, shop, backs, proof
        self.materials = Materials(shop.context, shop.folder, shop.ink).with_folder_art()
        with located(data.at("size").where):
            width, height, self.outline = trim_of(layout.size, layout.shape)
        self.trim = Trim(width, height, shop.bleed, layout.shape)
        self.choose = column_name(layout.choose)
        self.types = {"": _CardType(self, layout, data)}
        for name, design in layout.layouts.items():
            self.types[folded(name)] = _CardType(self, design, data.at("layouts", name))
        self._plain_front = cache(self._make_plain_front)

    def card(self, deck: str, cells: Cells, copies: int, row: Where) -> Part:
        """Raises `Fault`."""
        chosen = cells[self.choose] if self.choose else ""
        card_type = self.types.get(chosen and folded(chosen))
        if card_type is None or (self.choose and not card_type.front):
            hint = suggestion(chosen, self.layout.layouts)
            raise Fault("reference", f"'{self.layout.choose}' is '{chosen[:40]}', and there is no such layout{hint}")
        title = cells.get("title") or cells.get("name") or ""
        if not (card_type.front or title):
            raise Fault("value", "this row has no title")
        painter = card_type.front or self._plain_front(bool(cells["text"]), bool(cells["icon"]))
        front, edge = card_type.paint(painter, cells)
        # A type's accent must not show on a back that it shares, where it would give the card away.
        backed_as = card_type if card_type.own_back != self.layout.back else self.types[""]
        back, back_edge = backed_as.back_for(cells) if self.backs else (None, "white")
        name = plain(cell_spans(title, self.materials.context)) or deck
        return Part(
            name,
            front,
            back,
            copies,
            self.outline,
            bleed=edge,
            back_bleed=back_edge,
            stock="card",
            set_name=deck,
            row=row,
        )

    def _make_plain_front(self, text: bool, icon: bool) -> SidePainter:
        side = plain_front(self.layout.size, self.layout.shape, text=text, icon=icon)
        return SidePainter(side, self.trim, self.materials)

    def tried(self, side: CardSide, data: Data) -> SidePainter:
        """A side's painter, once each of its regions has been drawn for an empty row."""
        trials = [(CardSide(regions={name: region}), data.at("regions", name)) for name, region in side.regions.items()]
        for alone, place in (*trials, (CardSide(background=side.background), data.at("background"))):
            with located(place.where):
                SidePainter(alone, self.trim, self.materials).paint(dict.fromkeys(columns_of(alone), ""))
        return SidePainter(side, self.trim, self.materials)


class _CardType:
    """One design's painters. Cards whose backs read the same cells share one back."""

    def __init__(self, maker: CardMaker, design: Design, data: Data) -> None:
        self.maker, self.accent = maker, design.accent
        self.front = design.front and maker.tried(design.front, data.at("front"))
        picture = Region(box=(0, 0, *maker.trim[:2]), art="${back}", fit="cover")
        back = design.back or CardSide(regions={"back": picture})
        self.back, self.back_columns, self.own_back = maker.tried(back, data.at("back")), columns_of(back), design.back
        self._backs: dict[tuple[str, ...], tuple[Drawing, str]] = {}

    def paint(self, painter: SidePainter, cells: Cells) -> tuple[Drawing, str]:
        side, edge = painter.paint(cells)
        if self.maker.proof:
            side = side.over(proof_lines(painter, cells, self.maker.outline))
        return self._in_accent(side), self._named(edge)

    def back_for(self, cells: Cells) -> tuple[Drawing, str]:
        values = tuple([cells[column] for column in self.back_columns])
        if values not in self._backs:
            maker = self.maker
            if self.own_back or cells["back"]:
                self._backs[values] = self.paint(self.back, cells)
            else:
                self._backs[values] = self._in_accent(card_back(*maker.trim[:2], maker.shop, maker.outline)), "white"
        return self._backs[values]

    def _in_accent(self, side: Drawing) -> Drawing:
        return Drawing(side.width, side.height, (Group(side.shapes, accent=self.accent),)) if self.accent else side

    def _named(self, colour: str) -> str:
        """A colour that means the same on the sheet, which has an accent of its own."""
        if not self.accent or colour == "white":
            return colour
        return self.maker.shop.context.theme._replace(accent=self.accent).hex(colour)
