"""Parts one at a time, as a print shop wants them."""

from collections.abc import Iterable, Iterator

from kitgen.draw.page import Page
from kitgen.draw.shapes import Drawing, Paint, Rect, Shape, moved, transform
from kitgen.draw.theme import Theme
from kitgen.parts.part import Part
from kitgen.sheets.faces import cut_of, face, inner_lines, is_box, line_paint


def with_bleed(part: Part, bleed: float, *, back: bool = False) -> Drawing:
    """One side, on its edge colour. A part with no back is blank there."""
    width, height = part.front.width + 2 * bleed, part.front.height + 2 * bleed
    if back and not part.back:
        return Drawing(width, height, ())
    colour = part.back_bleed if back else part.bleed
    ground = [] if colour == "white" else [Rect(0, 0, width, height, Paint(colour))]
    art = face(part, bleed, transform(bleed, bleed), back=back, grounded=bool(ground))
    return Drawing(width, height, (*ground, art))


def single_pages(parts: Iterable[Part], theme: Theme, bleed: float, *, backs: bool) -> Iterator[Page]:
    """A page for each copy, of its own size, and with `backs` another. The trim box stands for a card's cut."""
    for part in parts:
        lines: list[Shape] = list(inner_lines(part, theme))
        if not (is_box(part) or part.row):
            lines.append(cut_of(part)._replace(paint=line_paint("cut", part, theme)))
        sides = [with_bleed(part, bleed).over([moved(lines, bleed, bleed)])]
        if backs:
            sides.append(with_bleed(part, bleed, back=True))
        trim = bleed, bleed, part.front.width, part.front.height
        pages = [
            Page(*side.size, (side.fitted(0, 0, *side.size),), theme, trim=trim, bleed=(0, 0, *side.size))
            for side in sides
        ]
        yield from pages * part.count
