"""Numbered screens to cut and fold. Each stands by itself and hides go stones from someone seated opposite."""

import math
from typing import Annotated

from msgspec import Meta

from kitgen.games.kabaam.screen_forms import FIST, STRIPS, ScreenForm, screen_art
from kitgen.games.kabaam.screens import STONE, hiding_line
from kitgen.paint.folded import folded_picture
from kitgen.paint.net import solid_corners
from kitgen.parts.folding import CAMERA, assembly_steps, folded_part
from kitgen.plugin import (
    Circle,
    Context,
    Drawing,
    Paint,
    Part,
    PartSpec,
    Rect,
    Shape,
    Workshop,
    arrow,
    fit_text,
    label,
    line,
    moved,
    polygon,
)

_FACING = 900.0  # how far away the point lies toward which the screens are turned
_GUIDE = 95.0, 70.0


class ScreenSet(PartSpec, frozen=True, kw_only=True):
    form: ScreenForm = "tablet"
    count: Annotated[int, Meta(ge=1, le=9)] = 6

    def make(self, shop: Workshop) -> list[Part]:
        name, assembly = shop.context.word(f"form-{self.form}"), shop.context.word("fold-screens")
        arts = [screen_art(self.form, number) for number in range(1, self.count + 1)]
        return [*(folded_part(name, STRIPS[self.form], art, assembly) for art in arts), self._guide(shop, name)]

    def _guide(self, shop: Workshop, name: str) -> Part:
        """The assembly pictures, to print beside the templates."""
        width, height = _GUIDE
        style = shop.context.style(12, bold=True, colour="accent")
        steps = self.drawing(shop, "assembly", width - 7)
        shapes = fit_text(name, style, width - 8, 8).at(4, 3), steps.centred(width / 2, height / 2 + 4)
        return Part(shop.context.word("fold-guide"), Drawing(width, height, shapes))

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        return folded_picture(STRIPS[self.form], parts[0].front, CAMERA, 0.27)

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        if name == "assembly":
            return assembly_steps(STRIPS[self.form], screen_art(self.form, 1), shop.context, width)
        if name == "table":
            return self._table(shop.context, min(width, 112))
        return super().drawing(shop, name, width)

    def _table(self, context: Context, width: float) -> Drawing:
        """The row from above and to scale, between the two players."""
        facets = STRIPS[self.form].facets()
        broad = 2 * max(x for x, _, _ in solid_corners(facets))
        scale = (width - 8) / (self.count * (broad + FIST) - FIST)
        plan = [
            polygon([(x, -y) for x, y, _ in solid_corners([facet])], Paint("soft", "accent", 0.6 / scale))
            for facet in facets
        ]
        piece = Circle(0, -hiding_line(self.form) - 16, STONE / 2, Paint("black"))
        xs = [4 + (broad / 2 + n * (broad + FIST)) * scale for n in range(self.count)]
        small, bold = context.style(), context.style(8.5, bold=True, colour="accent")
        shapes: list[Shape] = [Rect(0.1, 5, width - 0.2, 22, Paint("felt", "faint", 0.2), 1.6)]
        for index, x in enumerate(xs):
            inward = math.degrees(math.atan2((x - width / 2) / scale, _FACING))
            hidden = [piece] if index in (0, 3, 4) else []
            shapes += [moved([*plan, *hidden], x, 14, scale, inward)]
            shapes += [label(str(index + 1), x, 19.6, small, "centre")]
        middle = (xs[0] + xs[min(1, self.count - 1)]) / 2  # of the first gap
        reach = FIST * scale / 2
        shapes += [arrow([(middle, 14), (middle + way * reach, 14)], "red", 0.25) for way in (-1, 1)]
        shapes += [
            line(middle, 14, middle, 22, Paint(None, "red", 0.15)),
            label(context.word("screens-gap"), middle, 24, small._replace(colour="red"), "centre"),
            label(context.word("screens-hider"), width / 2, 2, bold, "centre"),
            label(context.word("screens-guesser"), width / 2, 30, bold, "centre"),
        ]
        return Drawing(width, 32, tuple(shapes))


SPEC = ScreenSet
