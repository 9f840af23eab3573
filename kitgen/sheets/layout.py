"""From parts to sheets. All that can be at fault is found here, before any page is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from kitgen.draw.page import PAPERS, Box
from kitgen.draw.shapes import Group, Matrix
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.parts.part import Part
from kitgen.parts.printing import Printing
from kitgen.sheets.geometry import around
from kitgen.sheets.guide import Guide
from kitgen.sheets.packing import Packed, PackedBlock, pack
from kitgen.sheets.paper import PART_MARGIN, Area
from kitgen.sheets.pieces import GAP, BlockKind, Cutout, GuideEntry, Runs, sort_parts
from kitgen.sheets.strip import Strip

#: `spare` prints the guide only if it costs no sheet.
Guidance: TypeAlias = Literal["always", "spare", "never"]
_LOWEST_TOP = 16.0  # a sheet that is not full keeps its blank paper in one piece, at the foot
_GOLDEN = 0.6180339887


class PlacedBlock(NamedTuple):
    """A block of pieces on a sheet."""

    kind: BlockKind
    pieces: list[Cutout]
    boxes: list[Box]  # each piece's trimmed box
    turned: bool

    def matrices(self) -> list[Matrix]:
        """From each piece's own coordinates to the sheet's."""
        return [(0, 1, -1, 0, x + width, y) if self.turned else (1, 0, 0, 1, x, y) for x, y, width, _ in self.boxes]


class Sheet(NamedTuple):
    stock: str
    area: Area
    blocks: list[PlacedBlock]


@dataclass(frozen=True)
class SheetLayout:
    sheets: list[Sheet]
    printing: Printing
    theme: Theme
    strip: Strip
    #: 2 if any part has a back. Every sheet then has two pages, so that one duplex job prints them all.
    sides: int
    guide: tuple[Group, Box] | None  # on the first sheet

    @property
    def page_count(self) -> int:
        return self.sides * len(self.sheets)


def lay_out(
    parts: Iterable[Part], context: Context, theme: Theme, title: str, printing: Printing, guidance: Guidance = "always"
) -> SheetLayout:
    """Raises `Fault`."""
    entries, runs = sort_parts(list(parts), printing, context, theme)
    sides = 2 if any(kind.footprint.two_sided for kind in runs) else 1
    piles = [
        _Pile(stock, own, printing.paper)
        for stock in ("paper", "card")
        if (own := {kind: pieces for kind, pieces in runs.items() if kind.stock == stock})
    ]
    guide = Guide(entries, runs, context, title, printing, sides) if entries and guidance != "never" else None
    if guide:
        host = next((pile for pile in piles if pile.make_room(guide.height)), None)
        if host or guidance == "always":
            piles = [host or _Pile("paper", {}, printing.paper, guide.height), *(p for p in piles if p is not host)]
        else:
            guide = None
    sheets = [sheet for pile in piles for sheet in pile.sheets()]
    strip = Strip(context, title, printing.paper, sides * len(sheets))
    if not guide:
        return SheetLayout(sheets, printing, theme, strip, sides, None)
    found: dict[GuideEntry, dict[int, None]] = {entry: {} for entry in entries}
    for number, sheet in enumerate(sheets):
        for block in sheet.blocks:
            for piece in block.pieces:
                found[piece.entry][number] = None
    drawing = guide.drawing([sheet.stock for sheet in sheets], {entry: list(on) for entry, on in found.items()})
    left, top = (PAPERS[printing.paper][0] - drawing.width) / 2, piles[0].top
    return SheetLayout(sheets, printing, theme, strip, sides, (drawing.at(left, top), (left, top, *drawing.size)))


class _Pile:
    """The sheets of one stock."""

    def __init__(self, stock: str, runs: Runs, paper: str, head: float = 0) -> None:
        self.stock, self.runs, self.paper, self.head = stock, list(runs.items()), paper, head
        self.packed = self._pack(head)
        self.top = PART_MARGIN  # of the first sheet's contents, once `sheets` has placed them

    def _pack(self, head: float) -> list[Packed]:
        gap = GAP * (2 if any(kind.footprint.two_sided for kind, _ in self.runs) else 1)
        return pack([(kind.footprint, len(pieces)) for kind, pieces in self.runs], self.paper, gap, head)

    def make_room(self, head: float) -> bool:
        """Keep the top of the first sheet free, if that takes no more sheets."""
        packed = self._pack(head)
        if len(packed) > len(self.packed):
            return False
        self.packed, self.head = packed, head
        return True

    def sheets(self) -> list[Sheet]:
        """Each sheet's blocks go in its middle, but a run's last sheet lines up with the full one before it."""
        page_width, page_height = PAPERS[self.paper]
        sheets: list[Sheet] = []
        lead: object = None
        width = height = 0.0
        for packed in self.packed:
            area, blocks = packed.area, packed.blocks
            head = 0 if sheets else self.head
            used = [(b.x, b.y, *b.pattern.extent(b.number)) for b in blocks]
            _, _, across, down = around([(0, 0, 0, head), *used])
            previous, lead = lead, not head and (area, blocks[0].run)
            if not (lead == previous and across <= width and down <= height):
                width, height = across, down
            left = max(area.x, (page_width - width) / 2)
            highest = _LOWEST_TOP if not head else 10
            top = max(area.y, min((page_height - height) / 2, highest, area.y + area.height - height))
            if head:
                self.top = top
            sheets.append(Sheet(self.stock, area, [self._placed(block, left, top) for block in blocks]))
        # Packing takes the large pieces first; people expect the order of the list, and tiles by their letters.
        order = [min(((b.run, b.first) for b in packed.blocks), default=(0, 0)) for packed in self.packed]
        order[0] = (-1, 0) if self.head else order[0]
        return [sheet for _, sheet in sorted(zip(order, sheets, strict=True), key=lambda pair: pair[0])]

    def _placed(self, block: PackedBlock, left: float, top: float) -> PlacedBlock:
        kind, pieces = self.runs[block.run]
        boxes = block._replace(x=block.x + left, y=block.y + top).boxes()
        own = slice(block.first, block.first + block.number)
        chosen = [pieces[n] for n in sorted(_dealt(len(pieces))[own])] if kind.footprint.one_way else pieces[own]
        return PlacedBlock(kind, chosen, boxes, block.pattern.turned)


@lru_cache(maxsize=8)
def _dealt(count: int) -> list[int]:
    """An order that spreads each kind of secret part over the sheets, since each sheet's back drifts its own way."""
    return sorted(range(count), key=lambda n: n * _GOLDEN % 1)
