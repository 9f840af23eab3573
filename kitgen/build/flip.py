"""Books on landscape sheets, whose backs come out upside down unless the printer flips them on the short edge."""

from typing import Literal

from kitgen.draw.page import Page
from kitgen.draw.text import fit_text
from kitgen.paint.context import Context


def flip_of(sheets: list[Page]) -> Literal["short"] | None:
    """What the PDF asks of the printer. Upright sheets are right with its usual setting."""
    return "short" if len(sheets) > 1 and sheets[0].width > sheets[0].height else None


def with_flip_note(sheets: list[Page], context: Context) -> list[Page]:
    """Many viewers ignore what a PDF asks, so the first sheet says it too, in its top margin. Raises `Fault`.

    The note stands on the left, which in a booklet is the back and not the cover.
    """
    if not flip_of(sheets):
        return sheets
    first = sheets[0]
    note = fit_text(
        context.word("print-book-flip"), context.style(8, colour="muted"), first.width / 2 - 20, 6, "centre"
    )
    return [first._replace(shapes=(*first.shapes, note.at(10, 7))), *sheets[1:]]
