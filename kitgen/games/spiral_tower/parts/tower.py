"""A tower with a spiral track of three floors, to play on."""

from typing import Annotated

from msgspec import Meta

from kitgen.games.spiral_tower.spiral import signed_tower
from kitgen.games.spiral_tower.tower import HEIGHT, tower
from kitgen.plugin import Drawing, Paint, Part, PartSpec, Rect, Shape, Text, Workshop, fit_text, moved, path
from kitgen.spans import plain

_TALL, _BORDER, _HORIZON = 255.0, 2.5, 222.0
_CLOUD = path("M0 0 C-4 0 -4 -6 1 -5.5 C2 -12 12 -12 13 -6 C16 -8 20 -6 19.5 -3.5 C23 -3.5 23 0 20 0 Z", Paint("white"))
#: How much larger the sheet is than the cover's picture.
SCALE = (_TALL - 2 * _BORDER) / HEIGHT


class TowerSheet(PartSpec, frozen=True, kw_only=True):
    marks: Annotated[int, Meta(ge=12, le=24, multiple_of=2)] = 12  # on each floor
    legend: Text = ""  # a reminder of the rules, under the title

    def make(self, shop: Workshop) -> list[Part]:
        picture = signed_tower(tower(self.marks), shop.context).scaled(SCALE)
        width = picture.width + 2 * _BORDER
        room, style = width - 60, shop.context.style(22, bold=True, colour="accent", leading=1.5)
        shapes: list[Shape] = [
            Rect(0, 0, width, _TALL, Paint("blue-tint")),
            Rect(0, _HORIZON, width, _TALL - _HORIZON, Paint("green-tint")),
            *(moved([_CLOUD], x, y) for x, y in ((width - 24, 17), (-7, 96), (width - 18, 140), (-9, 186))),
            picture.at(_BORDER, _BORDER),
            fit_text(plain(shop.title), style._replace(family="heading"), room, 12).at(7, 2.8),
            fit_text(shop.text(self.legend), shop.context.style(9, leading=1.35), room, 9).at(7, 13.8),
        ]
        return [Part(shop.plain(self.name), Drawing(width, _TALL, tuple(shapes)))]


SPEC = TowerSheet
