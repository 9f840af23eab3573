"""The guide that opens a components file: what to print, on what, and how to put it together."""

from itertools import groupby

from kitgen.draw.page import PAPERS
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Drawing, Paint, Shape, line
from kitgen.draw.text import label, text_block, text_width
from kitgen.languages import decimal, grouped
from kitgen.paint.context import Context
from kitgen.parts.part import LINES
from kitgen.parts.printing import Printing
from kitgen.problems import Fault
from kitgen.sheets.faces import is_disc
from kitgen.sheets.lettering import shortened
from kitgen.sheets.paper import areas
from kitgen.sheets.pieces import GuideEntry, Runs
from kitgen.sheets.tiles import assembly_map
from kitgen.spans import Span

_WIDEST = 190.0
_ROW = 4.4
_SPACE = 1.5  # above the notes
_MOST_ROWS = 24
_MAP = 24.0
_NARROWEST_NOTE = 64.0
_RULE = Paint(None, "faint", 0.15)
_COLUMNS = {"print-count": 14, "print-size": 28, "print-stock": 30, "print-pages": 22}  # after the names


class Guide:
    """Its height is known before the sheets are, so that they can be packed round it."""

    def __init__(
        self, entries: list[GuideEntry], runs: Runs, context: Context, title: str, printing: Printing, sides: int
    ) -> None:
        """Raises `Fault`."""
        self.entries, self.context, self.printing, self.sides = entries[:_MOST_ROWS], context, printing, sides
        self.unlisted = sum(entry.count for entry in entries[_MOST_ROWS:])
        self.width = min(_WIDEST, PAPERS[printing.paper][0] - 20)
        self.style = context.style(8 if is_wide(context.language) else 8.5, leading=1.45)
        folds = {fold.kind for pieces in runs.values() for piece in pieces for fold in piece.part.folds}
        folds |= {fold.kind for entry in entries for fold in entry.sample.folds}
        self.head = self._head(title, ["cut", *sorted(folds)])
        self.notes = self._notes(entries)
        self.table_top = self.head.height + _ROW + 1
        rows = len(self.entries) + (2 if self.unlisted else 1)  # with the header, and any row for the others
        self.notes_top = self.table_top + _ROW * rows + _SPACE
        self.height = self.notes_top + self.notes.height if self.notes.height else self.notes_top - _SPACE
        if self.height > areas(printing.paper).foot.height:
            raise Fault("overflow", "the parts' assembly notes are too long for the printing guide's one page")

    def drawing(self, stocks: list[str], found: dict[GuideEntry, list[int]]) -> Drawing:
        """`stocks` is what each sheet is printed on, and `found` the sheets that each entry is on. Raises `Fault`."""
        word, style = self.context.word, self.style
        piles = [
            word("print-pile", word(f"print-{stock}"), self._pages([number for number, _ in sheets]))
            for stock, sheets in groupby(enumerate(stocks), key=lambda sheet: sheet[1])
        ]
        paper = word(f"print-paper-{self.printing.paper}")
        total = word("print-sheet" if len(stocks) == 1 else "print-sheets", len(stocks), paper)
        summary = shortened(word("list-dot").join([total, *piles]), style._replace(bold=True), self.width)
        shapes: list[Shape] = [
            self.head.at(0, 0),
            label(summary, 0, self.head.height + _ROW / 2, style._replace(bold=True)),
            self.notes.at(0, self.notes_top),
        ]
        rows = [[word("print-part"), *map(word, _COLUMNS)]]
        rows += [self._row(entry, found[entry]) for entry in self.entries]
        if self.unlisted:
            rows.append([word("print-others"), grouped(self.unlisted, self.context.language), "", "", ""])
        widths = [self.width - sum(_COLUMNS.values()), *_COLUMNS.values()]
        for index, row in enumerate(rows):
            y, right = self.table_top + _ROW * index, 0.0
            face = style if index else style._replace(size=8, colour="muted")
            for column, (text, width) in enumerate(zip(row, widths, strict=True)):
                right += width
                text = shortened(text, face, width - 1)
                shapes.append(label(text, right if column else 0, y + _ROW / 2, face, "right" if column else "left"))
            shapes.append(line(0, y + _ROW, self.width, y + _ROW, _RULE))
        return Drawing(self.width, self.height, tuple(shapes))

    def _row(self, entry: GuideEntry, sheets: list[int]) -> list[str]:
        word, part = self.context.word, entry.sample
        width, height = (decimal(f"{round(side, 1):g}", self.context.language) for side in part.front.size)
        stock = word(f"print-{part.stock}")
        pages = self._pages(sheets)
        return [
            self._names(entry),
            grouped(entry.count, self.context.language),
            word("print-round", width) if is_disc(part) else f"{width} × {height}",
            word("print-two-sided", stock) if entry.backing == "duplex" else stock,
            pages if len(pages) <= 12 else self._pages(list(range(sheets[0], sheets[-1] + 1))),
        ]

    def _names(self, entry: GuideEntry) -> str:
        return self.context.word("comma").join(entry.names)

    def _pages(self, sheets: list[int]) -> str:
        """The pages of some sheets, as a print dialog takes them."""
        stretches = []
        for _, stretch in groupby(enumerate(sheets), key=lambda pair: pair[1] - pair[0]):
            numbers = [number for _, number in stretch]
            first, last = numbers[0] * self.sides + 1, (numbers[-1] + 1) * self.sides
            stretches.append(f"{first}{self.context.word('range-dash')}{last}" if last > first else str(first))
        return ", ".join(stretches)

    def _head(self, title: str, kinds: list[str]) -> Drawing:
        """The title, the key to the lines, and how to set the printer."""
        context, right = self.context, self.width
        shapes: list[Shape] = []
        for kind in reversed(kinds):
            name = context.word(f"print-{kind}")
            shapes.append(label(name, right, 3.2, context.style(), "right"))
            right -= text_width(name, context.style()) + 1.5
            shapes.append(line(right - 9.6, 3.2, right, 3.2, LINES[kind]))
            right -= 13.5
        heading, bold = context.word("print-guide"), context.style(13, bold=True, colour="accent")
        plain = context.style(9, colour="muted")
        title = shortened(title, bold, right - text_width(heading, plain) - 4)
        shapes += [label(title, 0, 2.8, bold), label(heading, text_width(title, bold) + 3, 3.25, plain)]
        shapes.append(line(0, 6.3, self.width, 6.3, Paint(None, "accent", 0.4)))
        keys = ["print-true-size", f"print-flip-{self.printing.flip}" if self.sides == 2 else "print-one-side"]
        keys += ["print-bled"] if self.printing.bleed or self.printing.cut_marks_only else []
        keys += ["print-calibrated"] if self.printing.calibration.corrects else []
        how = text_block(context.word("sentence-gap").join(map(context.word, keys)), self.style, self.width)
        return Drawing(self.width, 7.5 + how.height, (*shapes, how.at(0, 7.5)))

    def _notes(self, entries: list[GuideEntry]) -> Drawing:
        """Each sentence once, after the names of the parts that it is about."""
        word = self.context.word
        notes: dict[str, list[str]] = {}
        for entry in entries:
            backing = word(f"print-{entry.backing}") if entry.backing in ("gutter", "apart") else ""
            for sentence in filter(None, (backing, entry.sample.assembly)):
                notes.setdefault(sentence, []).append(self._names(entry))
        maps = self._maps([entry for entry in entries if entry.tiling])
        shapes: list[Shape] = [maps.at(0, 0)]
        y = maps.height
        for sentence, names in notes.items():
            note = self._note(word("comma").join(dict.fromkeys(names)), sentence, self.width)
            shapes.append(note.at(0, y))
            y += note.height + 0.5
        return Drawing(self.width, y, tuple(shapes))

    def _maps(self, tiled: list[GuideEntry]) -> Drawing:
        """As many assembly maps as leave room for their note. Every tile also has a small map of its own."""
        if not tiled:
            return Drawing(self.width, 0, ())
        shapes: list[Shape] = []
        x = height = 0.0
        are_named = len(tiled) > 1
        for entry in tiled:
            side = _MAP * min(2, max(1, len(entry.tiling) ** 0.5 / 3))
            plan = assembly_map(entry.tiling, 2 * side, side, self.context)
            width = max(plan.width, _MAP) if are_named else plan.width
            if x + width > self.width - _NARROWEST_NOTE:
                break
            shapes.append(plan.at(x + 0.1, 0.8))
            if are_named:
                style = self.context.style()
                shapes.append(label(shortened(self._names(entry), style, width), x, plan.height + 3.2, style))
            x, height = x + width + 4, max(height, plan.height + 2 + (_ROW if are_named else 0))
        names = self.context.word("comma").join(map(self._names, tiled))
        note = self._note(names, self.context.word("print-tiled"), self.width - x)
        return Drawing(self.width, max(height, note.height + 0.5), (*shapes, note.at(x, 0)))

    def _note(self, names: str, sentence: str, width: float) -> Drawing:
        lead = shortened(names, self.style._replace(bold=True), 55)
        return text_block((Span(lead, bold=True), Span(self.context.word("run-in") + sentence)), self.style, width)
