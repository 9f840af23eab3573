"""The pages of a layout, drawn one at a time."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from kitgen.draw.page import PAPERS, Box, Page
from kitgen.draw.shapes import Drawing, Group, Matrix, Paint, Rect, Shape, Stamp, moved, transform
from kitgen.parts.part import LINES, Part
from kitgen.sheets.faces import face, ground, inner_lines, line_paint
from kitgen.sheets.geometry import around, grown, mapped, overlap
from kitgen.sheets.layout import PlacedBlock, Sheet, SheetLayout
from kitgen.sheets.marks import crop_marks, outlines
from kitgen.sheets.paper import DRIFT, INK_MARGIN


class Press:
    """Draws any page of a layout. Art that appears more than once is stored once."""

    def __init__(self, layout: SheetLayout) -> None:
        self.layout, self.context = layout, layout.strip.context
        self.width, self.height = PAPERS[layout.printing.paper]
        parts = [piece.part for sheet in layout.sheets for block in sheet.blocks for piece in block.pieces]
        self.uses = Counter([id(art) for part in parts for art in (part.front, part.back) if art])
        self.stamps: dict[object, Drawing] = {}

    def pages(self) -> Iterator[Page]:
        return map(self.page, range(self.layout.page_count))

    def page(self, index: int) -> Page:
        layout = self.layout
        number, is_back = divmod(index, layout.sides)
        sheet = layout.sheets[number]
        shapes = self._back(sheet, index + 1) if is_back else self._front(sheet, index + 1)
        calibration = layout.printing.calibration
        turn = -1 if is_back and layout.printing.flip == "short" else 1
        across, down = turn / calibration.scale_across, turn / calibration.scale_down
        matrix = across, 0, 0, down, self.width * (1 - across) / 2, self.height * (1 - down) / 2
        page = Page(self.width, self.height, (Group(tuple(shapes), matrix),), layout.theme)
        if not (layout.printing.bleed and sheet.blocks):
            return page
        boxes = []
        for bled in (False, True):
            box = around([grown(box, block.kind.bleed if bled else 0) for block in sheet.blocks for box in block.boxes])
            x, y, width, height = self._behind(box) if is_back else box
            placed = mapped(Rect(x, y, width, height, Paint()), matrix)
            assert isinstance(placed, Rect)
            boxes.append(placed.box)
        return page._replace(trim=boxes[0], bleed=boxes[1])

    def _front(self, sheet: Sheet, number: int) -> list[Shape]:
        layout, theme = self.layout, self.layout.theme
        grounds: list[Shape] = []
        faces: list[Shape] = []
        lines: list[Shape] = []
        for block in sheet.blocks:
            bleed = block.kind.bleed
            for piece, matrix in zip(block.pieces, block.matrices(), strict=True):
                part = piece.part
                if under := ground(part, bleed):
                    grounds.append(Group(tuple(under), matrix))
                faces.append(self._face(part, bleed, matrix, back=False, grounded=bool(under)))
                if part.slits or part.folds:
                    lines.append(Group(tuple(inner_lines(part, theme)), matrix))
            if block.kind.box and (bleed or layout.printing.cut_marks_only):
                continue
            if not bleed:
                lines += [cut._replace(paint=LINES["cut"]) for cut in outlines(block)]
            else:
                paints = [line_paint("cut", piece.part, theme) for piece in block.pieces]
                for cut, paint in zip(outlines(block), paints, strict=True):
                    # The art that runs under a cut may be of any shade.
                    halo = Paint(None, "muted" if paint.stroke == "white" else "white", 2 * paint.width)
                    lines += [cut._replace(paint=halo), cut._replace(paint=paint)]
        guide = [layout.guide] if layout.guide and number == 1 else []
        others = [layout.strip.box(sheet.area.strip), *(box for _, box in guide)]
        tiles = dict.fromkeys(piece.tile for block in sheet.blocks for piece in block.pieces if piece.tile)
        notes = [self.context.word("print-tile", self.context.word("comma").join(sorted(tiles)))] if tiles else []
        note = self.context.word("list-dot").join([*notes, self.context.word(f"print-{sheet.stock}")])
        marks = crop_marks(sheet.blocks, others, (self.width, self.height))
        strip = layout.strip.shape(sheet.area.strip, number, note)
        return [*(drawn for drawn, _ in guide), *grounds, *faces, *lines, marks, strip]

    def _back(self, sheet: Sheet, number: int) -> list[Shape]:
        """As seen with the sheet turned over from left to right. It has no lines, which would show any drift."""
        blocks = [block for block in sheet.blocks if block.kind.footprint.two_sided]
        strip, edge = self.layout.strip, sheet.area.strip
        if not blocks:
            return [strip.shape(edge, number, self.context.word("print-blank"), back=True)]
        calibration = self.layout.printing.calibration
        page = Rect(*grown((0, 0, self.width, self.height), -INK_MARGIN), Paint())
        shapes: list[Shape] = [Group((moved(self._backs(blocks), calibration.right, -calibration.down),), clip=page)]
        inked = around([grown(around(block.boxes), max(DRIFT, block.kind.bleed)) for block in blocks])
        if not overlap(self._behind(inked), strip.box(edge, back=True)):
            shapes.append(strip.shape(edge, number, self.context.word("print-back"), back=True))
        return shapes

    def _behind(self, box: Box) -> Box:
        x, y, width, height = box
        calibration = self.layout.printing.calibration
        return self.width - x - width + calibration.right, y - calibration.down, width, height

    def _backs(self, blocks: list[PlacedBlock]) -> list[Shape]:
        """A deck's sheets mostly have the very same back, which is then stored once."""
        backs = tuple(id(piece.part.back) for block in blocks for piece in block.pieces)
        if any(self.uses[back] <= len(backs) for back in backs) or not all(block.kind.box for block in blocks):
            return self._drawn_backs(blocks)
        key = backs, tuple((block.kind, tuple(block.boxes)) for block in blocks)
        if key not in self.stamps:
            self.stamps[key] = Drawing(self.width, self.height, tuple(self._drawn_backs(blocks)))
        return [Stamp(self.stamps[key], transform())]

    def _drawn_backs(self, blocks: list[PlacedBlock]) -> list[Shape]:
        grounds: list[Shape] = []
        surrounds: list[Shape] = []
        faces: list[Shape] = []
        for block in blocks:
            bleed = block.kind.bleed
            for piece, (x, y, width, height) in zip(block.pieces, block.boxes, strict=True):
                left = self.width - x - width
                matrix = (0, -1, 1, 0, left, y + height) if block.turned else (1, 0, 0, 1, left, y)
                under = ground(piece.part, max(bleed, DRIFT), back=True)
                grounds.append(Group(tuple(under), matrix))
                faces.append(self._face(piece.part, bleed, matrix, back=True, grounded=bool(under)))
            if block.kind.footprint.one_way and block.kind.box:
                surrounds += self._surround(block, faces[-len(block.boxes) :])
        return [*grounds, *surrounds, *faces]

    def _surround(self, block: PlacedBlock, faces: list[Shape]) -> Iterator[Shape]:
        """Slivers of further backs round a block, so that a back which drifts looks the same at its edge as inside."""
        gap, (left, top, width, height) = block.kind.footprint.gap, block.boxes[0]
        cells = [(round((x - left) / (width + gap)), round((y - top) / (height + gap))) for x, y, _, _ in block.boxes]
        filled = set(cells)
        for (column, row), (x, y, _, _), drawn in zip(cells, block.boxes, faces, strict=True):
            copies = [
                moved([drawn], -right * (width + gap), down * (height + gap))
                for right, down in product((-1, 0, 1), repeat=2)
                if (column + right, row + down) not in filled
            ]
            if copies:
                reach = Rect(*grown((self.width - x - width, y, width, height), DRIFT), Paint())
                yield Group(tuple(copies), clip=reach)

    def _face(self, part: Part, bleed: float, matrix: Matrix, *, back: bool, grounded: bool) -> Shape:
        art = part.back if back else part.front
        if self.uses[id(art)] == 1:
            return face(part, bleed, matrix, back=back, grounded=grounded)
        key = id(art), part.outline, bleed, back, grounded and (part.back_bleed if back else part.bleed)
        if key not in self.stamps:
            self.stamps[key] = part.front._replace(shapes=(face(part, bleed, back=back, grounded=grounded),))
        return Stamp(self.stamps[key], matrix)
