"""The boxes round callouts, code and the player aid."""

from typing import NamedTuple

from kitgen.book.slabs import Slab, fused
from kitgen.draw.shapes import Paint, Rect, Shape, line


class AsideLook(NamedTuple):
    colour: str
    wash: str = ""
    bar: float = 0  # the weight of a line down its left side
    framed: bool = False

    @property
    def padding(self) -> float:
        """Above and below its text."""
        return 1.5 if self.wash or self.framed else 0.0


#: The editors' notes are the quietest, and only a danger is louder than the rule that it follows.
LOOKS = {
    "why": AsideLook("muted", bar=0.2),
    "quote": AsideLook("accent", bar=0.4),
    "ruling": AsideLook("blue", bar=0.3),
    "repair": AsideLook("red", bar=0.3),
    "note": AsideLook("muted", "plate"),
    "tip": AsideLook("brown", "gold-tint"),
    "example": AsideLook("muted", framed=True),
    "important": AsideLook("accent", "tint", 0.9),
    "warning": AsideLook("red", "red-tint", 0.9),
    "caution": AsideLook("red", "red-tint", 0.9),
    "safety": AsideLook("red", "red-tint", framed=True),
}


def boxed(slabs: list[Slab], x: float, width: float, look: AsideLook, padding: float, *, whole: bool) -> list[Slab]:
    """The spaces between the slabs become part of them, so the box is unbroken."""
    made = []
    slabs = [fused(slabs)] if whole else slabs
    for index, slab in enumerate(slabs):
        first, last = index == 0, index == len(slabs) - 1
        slab = slab.shifted(0, padding if first else slab.before)
        height = slab.height + padding if last else slab.height
        shapes: list[Shape] = []
        if look.wash:  # which overlaps the next a little, or viewers would show a hairline between them
            shapes.append(Rect(x, 0, width, height if last else height + 0.1, Paint(look.wash)))
        if look.framed:
            pen = Paint(None, look.colour, 0.3, cap="square")
            shapes += [line(edge, 0, edge, height, pen) for edge in (x, x + width)]
            shapes += [line(x, y, x + width, y, pen) for y, drawn in ((0, first), (height, last)) if drawn]
        if look.bar:
            shapes.append(Rect(x, 0, look.bar, height, Paint(look.colour)))
        made.append(slab.backed(*shapes)._replace(height=height, before=0, header=None, keep=slab.keep and not last))
    return made
