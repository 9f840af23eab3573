"""Figures, pictures and the gallery of components, as slabs."""

import math
from collections.abc import Sequence

from kitgen.book.measure import FIGURE_PADDING, Measure, small_style
from kitgen.book.slabs import Slab, arranged, fused, text_slab, within
from kitgen.compose.document import Gallery, Illustration
from kitgen.draw.art import usual_width
from kitgen.draw.page import Anchor
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Group, Paint, Rect
from kitgen.draw.tags import Tag
from kitgen.paint.context import Context
from kitgen.source.tree import Picture
from kitgen.spans import Span, plain

GAP = 4.0  # between things that stand side by side
_LEAST_CAPTION = 27.0  # the narrowest that one may be
_CAPTION_MARGINS = 2.0
_LEAST_COMPONENT = 27.0


def plate_width(figure: Illustration) -> float:
    return figure.picture.width + 2 * FIGURE_PADDING


class Plates:
    """Its methods raise `Fault`."""

    def __init__(self, context: Context, measure: Measure) -> None:
        self.context, self.measure = context, measure
        self.style = small_style(context, measure.sizes.caption)

    def caption(self, figure: Illustration, x: float, width: float) -> Slab:
        context = self.context
        tags = context.word("list-dot").join(figure.tags)
        if not figure.label:  # the tags open the caption
            tags = tags[:1].upper() + tags[1:]
        heads = (
            Span(figure.label, bold=True, colour="accent"),
            Span(tags, italic=not is_wide(context.language), colour="muted"),
        )
        spans = [span for head in heads if head.text for span in (head, Span(context.word("run-in")))]
        return text_slab((*spans, *figure.caption), self.style, x, width, role="Caption")

    def plate(self, figure: Illustration, x: float, width: float, least: float = 0, room: float = 0) -> Slab:
        """The picture on a plate of at least that depth, in the middle of its first `room` if that is given."""
        picture = figure.picture
        height = max(least, picture.height + 2 * FIGURE_PADDING)
        placed = picture.at(x + ((room or width) - picture.width) / 2, (height - picture.height) / 2)
        reach = max(0.0, picture.width + 1.6 - width) / 2
        ground = Rect(x - reach, 0, width + 2 * reach, height, Paint("plate"), 1.5)
        shapes = ground, placed._replace(tag=Tag("Figure", figure.description))
        return Slab(height, shapes, anchors=(Anchor(figure.anchor, 0),))

    def captioned(self, figure: Illustration, x: float, width: float) -> Slab:
        """The caption stands beside the picture if that takes less depth than below it."""
        room = plate_width(figure)
        if width - room - _CAPTION_MARGINS >= _LEAST_CAPTION:
            room = max(room, min(width / 2, room + 8))
            words = self.caption(figure, x + room + 0.7, width - room - _CAPTION_MARGINS)
            if words.height < figure.picture.height + 12:
                plate = self.plate(figure, x, width, words.height + 2 * FIGURE_PADDING, room)
                return plate.beside(words.shifted(0, (plate.height - words.height) / 2))
        return fused([self.plate(figure, x, width), self.caption(figure, x, width)._replace(before=1.1)])

    def abreast(self, figures: Sequence[Illustration], width: float) -> Slab:
        cell = (width - GAP) / 2
        tall = max(figure.picture.height for figure in figures) + 2 * FIGURE_PADDING
        return arranged(
            (fused([self.plate(figure, 0, cell, tall), self.caption(figure, 0, cell)._replace(before=1.1)]), x, 0)
            for figure, x in zip(figures, (0, cell + GAP), strict=True)
        )

    def picture_width(self, picture: Picture, room: float) -> float:
        """The width that it asks for. If it does not say, a tall one is kept to half of the page's depth."""
        art = self.context.symbol(picture.file)
        shape, page = art.width / art.height, self.measure.height
        usual = min(room * (0.42 if picture.place in ("left", "right") else 1), shape * page / 2)
        if picture.place != "across":
            usual = min(usual, usual_width(art))
        return min(picture.width_in(room) or picture.height * shape or usual, shape * (page - 22))

    def picture(self, picture: Picture, width: float, room: float) -> Slab:
        """In the middle of `room`, above its caption."""
        art = self.context.symbol(picture.file)
        height = width * art.height / art.width
        stamp = art.fitted((room - width) / 2, 0, width, height)
        words = text_slab(picture.caption, self.style._replace(colour="muted"), 0, room, "centre", "Caption")
        slab = Slab(height, (stamp,)).within(Tag("Figure", picture.description))
        return fused([slab, words._replace(before=1.1)]) if picture.caption else slab

    def gallery(self, gallery: Gallery, width: float) -> list[Slab]:
        """The components in rows, each picture above its name."""
        count, tall = len(gallery.items), 28.0
        most = max(1, int((width + GAP) / (_LEAST_COMPONENT + GAP)))
        columns = max(min(2, most), math.ceil(count / math.ceil(count / most)))
        cell = (width - GAP * (columns - 1)) / columns
        cells = []
        for picture, name, note in gallery.items:
            scale = min(1.0, (cell - 3) / picture.width, (tall - 3) / picture.height)
            shown = Group((picture.centred(cell / 2, tall / 2, scale),), tag=Tag("Figure", plain(name) or "–"))
            parts = [
                Slab(tall + 1, (Rect(0, 0, cell, tall, Paint("plate"), 1.5), shown)),
                text_slab(name, self.style._replace(bold=True), 0, cell),
                text_slab(note, self.style._replace(colour="muted"), 0, cell),
            ]
            cells.append(fused(parts).within(Tag("LBody")).within(Tag("LI")))
        rows = (cells[first : first + columns] for first in range(0, count, columns))
        slabs = (arranged((item, n * (cell + GAP), 0) for n, item in enumerate(row))._replace(before=3) for row in rows)
        return within(slabs, "L")
