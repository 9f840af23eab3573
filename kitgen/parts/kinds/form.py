"""Mats, pads, tracks, signs and reference cards: a title over a stack of blocks."""

from typing import Annotated, Literal

from msgspec import Meta

from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Drawing, Paint, Rect, Shape
from kitgen.draw.text import fit_text, label, text_width
from kitgen.engine.game import Record
from kitgen.parts.backs import card_back
from kitgen.parts.blocks import GAP, FormBlock, Stacker
from kitgen.parts.part import Part, PartSpec, Workshop
from kitgen.problems import Fault
from kitgen.source.formats import Text
from kitgen.source.sizes import Size, measure_of
from kitgen.spans import without_ruby

Copies = Annotated[int, Meta(ge=1, le=500)]


class FormPage(Record, frozen=True, kw_only=True):
    title: Text = ""
    blocks: tuple[FormBlock, ...] = ()


class FormVariant(FormPage, frozen=True, kw_only=True):
    count: Copies = 1


class FormPart(PartSpec, frozen=True, kw_only=True):
    size: Size = "half"
    count: Copies = 1
    stock: Literal["paper", "card"] = "paper"
    title: Text = ""
    blocks: tuple[FormBlock, ...] = ()
    variants: tuple[FormVariant, ...] = ()  # several designs of one size, in place of `title`, `blocks` and `count`
    back: bool = False

    def make(self, shop: Workshop) -> list[Part]:
        if self.variants and (self.title or self.blocks):
            raise Fault("value", "a form has either `variants`, or its own `title` and `blocks`")
        width, height = measure_of(self.size)
        back = card_back(width, height, shop) if self.back else None
        return [
            Part(
                shop.plain(self.name),
                _front(face, width, height, shop),
                back,
                face.count * self.count,
                stock=self.stock,
            )
            for face in self.variants or [FormVariant(title=self.title, blocks=self.blocks)]
        ]


def _front(face: FormVariant, width: float, height: float, shop: Workshop) -> Drawing:
    small = min(width, height) < 80
    margin = 3.5 if small else 5.0
    inner = width - 2 * margin
    shapes: list[Shape] = []
    top = margin
    if face.title:
        head = _head(face.title, inner, 9.0 if small else 12.0, shop)
        shapes.append(head.at(margin, top))
        top += head.height + GAP
    room = height - margin - top
    for size in (9.0, 8.5, 8.0) if small else (10.5, 10.0, 9.0, 8.0):
        stacker = Stacker(shop, shop.context.style(size, leading=1.5 if is_wide(shop.context.language) else 1.28))
        try:
            body = stacker.stack(face.blocks, inner, room)
        except Fault as fault:
            if fault.code != "overflow" or size == 8:
                raise
            continue
        if body.height <= room + 0.01:
            # A card's few blocks look best in its middle, and a sheet's just under its title.
            spare = room - body.height
            return Drawing(width, height, (*shapes, body.at(margin, top + (spare / 2 if small else min(spare / 2, 4)))))
    raise Fault("overflow", f"the blocks need {body.height:.0f} mm of height, but the form has {room:.0f}")


def _head(title: Text, width: float, height: float, shop: Workshop) -> Drawing:
    """The emblem, the title and, where there is room, the game's name."""
    context = shop.context
    shapes: list[Shape] = [Rect(0, 0, width, height, Paint("tint", "accent" if shop.ink == "low" else None), 1.6)]
    left = 3.0
    if shop.emblem:
        shapes.append(shop.emblem.fitted(height * 0.18, height * 0.16, height * 0.68, height * 0.68))
        left = height
    style = context.style(height * 1.2, bold=True, colour="accent", leading=1.15)._replace(family="heading")
    words = fit_text(shop.text(title), style, width - left - 2, height - 1)
    shapes.append(words.at(left, (height - words.height) / 2))
    game, quiet = without_ruby(shop.title), context.style(9, colour="muted")
    if left + text_width(shop.text(title), style) + text_width(game, quiet) + 10 < width:
        shapes.append(label(game, width - 3, height / 2, quiet, "right"))
    return Drawing(width, height, tuple(shapes))


SPEC = FormPart
