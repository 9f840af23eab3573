"""The strip along one edge of every page: a 100 mm test bar, the notice, and which page this is."""

from kitgen.draw.page import PAPERS, Box
from kitgen.draw.shapes import Drawing, Paint, Rect, Shape, Stamp, lines, moved, transform
from kitgen.draw.text import label, text_width
from kitgen.paint.context import Context
from kitgen.sheets.lettering import shortened
from kitgen.sheets.paper import INK_MARGIN, PART_MARGIN

BAR = 100.0
_HEIGHT = 3.8
_SLIM = 0.48  # the share of that height which fits beside a part that fills the sheet
_EDGE = INK_MARGIN + 0.1
_WORDS = ("list-dot", *(f"print-{key}" for key in ("notice", "paper", "card", "back", "blank", "page")))


class Strip:
    def __init__(self, context: Context, title: str, paper: str, pages: int) -> None:
        """Raises `Fault`."""
        self.context, self.pages = context, pages
        self.width, self.height = PAPERS[paper]
        self.title = shortened(title, context.style(), self.width)
        self._fixed: dict[tuple[str, str], Drawing] = {}
        for key in _WORDS:  # pages are drawn later, when it is too late to find that a glyph is missing
            text_width(context.word(key), context.style())

    def box(self, edge: str, *, back: bool = False) -> Box:
        if edge == "side":
            return self.width - _EDGE - _HEIGHT if back else _EDGE, PART_MARGIN, _HEIGHT, self._length(edge)
        height = _HEIGHT * self._scale(edge)
        return PART_MARGIN, self.height - _EDGE - height, self._length(edge), height

    def shape(self, edge: str, page: int, note: str, *, back: bool = False) -> Shape:
        if (edge, note) not in self._fixed:
            self._fixed[edge, note] = self._drawing(edge, note)
        fixed = self._fixed[edge, note]
        style = self.context.style(8 * self._scale(edge), bold=True)
        number = label(
            self.context.word("print-page", page, self.pages), fixed.width, self._middle(edge), style, "right"
        )
        x, y, _, length = self.box(edge, back=back)
        shapes = Stamp(fixed, transform()), number
        return moved(shapes, x, y + length, turn=-90) if edge == "side" else moved(shapes, x, y)

    def _length(self, edge: str) -> float:
        return (self.height if edge == "side" else self.width) - 2 * PART_MARGIN

    def _scale(self, edge: str) -> float:
        return _SLIM if edge == "slim" else 1

    def _middle(self, edge: str) -> float:
        return 1.4 * self._scale(edge)

    def _drawing(self, edge: str, note: str) -> Drawing:
        context, scale, length = self.context, self._scale(edge), self._length(edge)
        style, height, middle = context.style(8 * scale), _HEIGHT * scale, self._middle(edge)
        thick = 0.35 * scale
        ends = [(x, 0, x, height) for x in (0.125, BAR - 0.125)]
        widest = context.word("print-page", self.pages, self.pages)
        right = length - text_width(widest, style._replace(bold=True)) - 3
        room, dot = right - BAR - 3, context.word("list-dot")
        title = shortened(self.title, style, room - text_width(dot + note, style) - 1)
        caption = shortened(dot.join(filter(None, (title, note))), style, room)
        shapes = (
            Rect(0, height - thick, BAR, thick, Paint("black")),
            lines(ends, Paint(None, "black", 0.25)),
            label(shortened(context.word("print-notice"), style, BAR - 2), BAR / 2, middle, style, "centre"),
            label(caption, right, middle, style._replace(colour="muted"), "right"),
        )
        return Drawing(length, height, shapes)
