"""A walled field that folds across its middle into a ridge, with a line on each side of it."""

from typing import Annotated

from msgspec import Meta

from kitgen.engine.view import Word
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Caption, Dimension, Patch, Prop, Thing, Track, box
from kitgen.plugin import (
    Drawing,
    Fault,
    Fold,
    Frame,
    Paint,
    Part,
    PartSpec,
    Point,
    Rect,
    Shape,
    Style,
    Text,
    Workshop,
    badge,
    fit_text,
    label,
    line,
    lines,
    moved,
    paint_zone,
    polygon,
    seat_colour,
)
from kitgen.spans import Spans

_RISE = 3.0  # of the ridge, in centimetres
_NAME_START, _NAME_END = 4, 14  # millimetres behind a line, for its name
_PANEL = 70  # the depth of the title with its emblem, and of the text with its badge


class RidgeField(PartSpec, frozen=True, kw_only=True):
    """Lengths are centimetres."""

    length: Annotated[float, Meta(ge=40, le=120)] = 80
    width: Annotated[float, Meta(ge=15, le=60)] = 30
    wall: Annotated[float, Meta(ge=1, le=5)] = 2
    line: Annotated[float, Meta(ge=5)] = 10  # from the ridge
    line_name: Text = ""
    text: Text = ""  # printed at each end

    def make(self, shop: Workshop) -> list[Part]:
        if self.line > self.length / 2 - 14:
            raise Fault("value", "`line` must be at least 14 cm from the end of the field")
        wall, length, width = 10 * self.wall, 10 * self.length, 10 * self.width
        right, bottom, middle = wall + length, wall + width, wall + length / 2
        size = right + wall, bottom + wall
        shapes: list[Shape] = [
            Rect(0, 0, *size, Paint("tint")),
            Rect(wall, wall, length, width, Paint("white")),
            *(moved(self._half(shop, seat), middle, size[1] / 2, turn=90 - 180 * seat) for seat in (0, 1)),
        ]
        tabs = [(x, y) for x in (0, right) for y in (0, bottom)]
        quiet = shop.context.style(colour="muted")
        shapes += [label(shop.context.word("glue-tab"), x + wall / 2, y + wall / 2, quiet, "centre") for x, y in tabs]
        # The corners are tabs of the long walls. Those walls part at the ridge, or the field could not bend.
        cuts = [(x, y, x + wall, y) for x in (0, right) for y in (wall, bottom)]
        cuts += [(middle, y, middle, y + wall) for y in (0, bottom)]
        folds = (
            Fold((middle, wall), (middle, bottom), "mountain"),
            *(Fold((wall, y), (right, y), "valley") for y in (wall, bottom)),
            *(Fold((x, 0), (x, size[1]), "valley") for x in (wall, right)),
        )
        part = Part(
            shop.plain(self.name),
            Drawing(*size, tuple(shapes)),
            slits=tuple(line(*cut, Paint()) for cut in cuts),
            folds=folds,
            bleed="tint",
            grid=self._kept_clear(middle, size[1] / 2),
            assembly=shop.context.word("assemble-ridge-field"),
        )
        return [part]

    def _lettering(self) -> tuple[float, float, float]:
        """Lettering lies in two columns, so that a seam can run between them.

        Returns how far they are from the middle, how wide they are, and how far the panels are from the ridge.
        """
        half = 5 * self.width
        return 0.57 * half, min(0.66 * half, 100), max(10 * self.line + 56, 5 * self.length - 170)

    def _kept_clear(self, x: float, y: float) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """Every millimetre of the two lines and of the lettering, about the middle of the field."""
        reach = 10 * self.line
        column, room, top = self._lettering()

        def either_side(centre: float, *stretches: tuple[float, float]) -> tuple[float, ...]:
            places: list[float] = []
            for stretch in stretches:
                for side in (-1, 1):
                    first, last = sorted(round(centre + side * end) for end in stretch)
                    places += range(first, last + 1)
            return tuple(places)

        return (
            either_side(x, (reach, reach + _NAME_END), (top, top + _PANEL)),
            either_side(y, (column - room / 2, column + room / 2)),
        )

    def _half(self, shop: Workshop, seat: int) -> list[Shape]:
        """One end as its player sees it, with the middle of the ridge at the origin."""
        context = shop.context
        half, reach = 5 * self.width, 10 * self.line  # in millimetres
        colour = seat_colour(seat)
        column, room, top = self._lettering()

        def lettered(words: Spans, style: Style, side: int, top: float, height: float) -> Shape:
            return fit_text(words, style, room, height, "centre").centred(side * column, top + height / 2)

        shapes: list[Shape] = [
            Rect(-half, 0, 2 * half, reach, Paint(f"{colour}-tint")),
            # The line's edge nearest the ridge is the measured one.
            Rect(-half, reach, 2 * half, 2, Paint(colour)),
        ]
        for side in (-1, 1):
            ticks = [(side * half, y, side * (half - 6), y) for y in range(10, int(reach), 10)]
            shapes.append(lines(ticks, Paint(None, "ink", 0.3)))
            shapes += [label(str(y // 10), side * (half - 10), y, context.style(10), "centre") for _, y, _, _ in ticks]
            name = context.style(20, bold=True, colour=colour, leading=1.2)
            shapes.append(lettered(shop.text(self.line_name), name, side, reach + _NAME_START, _NAME_END - _NAME_START))
            x, y = side * column, reach + 24
            shapes.append(polygon([(x, y), (x + 7, y + 12), (x, y + 8), (x - 7, y + 12)], Paint(None, colour, 0.6)))
        if shop.emblem:
            shapes.append(shop.emblem.fitted(-column - 19, top, 38, 38))
        shapes.append(badge(seat, column, top + 21, 14, Paint(None, colour, 2)))
        title = context.style(32, bold=True, colour="accent")._replace(family="heading")
        shapes.append(lettered(shop.title, title, -1, top + 42, _PANEL - 42))
        shapes.append(lettered(shop.text(self.text), context.style(15), 1, top + 42, _PANEL - 42))
        return shapes

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        if name != "assembled":
            return super().drawing(shop, name, width)
        return paint_zone(self._assembled(), shop.context, Frame(width)).drawing

    def _assembled(self) -> Scene:
        end, wide, wall = self.length / 2, self.width, self.wall

        def seen(x: float, y: float, up: float = 0) -> Point:
            return x + 0.3 * y, -0.5 * y - up - _RISE * (1 - abs(x) / end)

        def corners(left: float, right: float) -> tuple[Point, ...]:
            return tuple(seen(*corner) for corner in box(left, 0, right, wide))

        def upright(start: Point, stop: Point) -> Patch:
            return Patch((seen(*start), seen(*stop), seen(*stop, wall), seen(*start, wall)), "board")

        things: list[Thing] = [Patch(box(-5, 0.4 - _RISE, 5, 0), "wall"), Caption(Word("ridge-prop"), 0, 2)]
        for seat, side in enumerate((-1, 1)):
            things += [Patch(corners(0, side * end), "board"), Patch(corners(0, side * self.line), "home", seat)]
            things.append(Track((seen(side * self.line, 0), seen(side * self.line, wide))))
            things += [upright((0, wide), (side * end, wide)), upright((side * end, 0), (side * end, wide))]
            things.append(Prop("marble", *seen(side * (end - 7), wide / 2), 1.7))
            things.append(upright((0, 0), (side * end, 0)))
        things += [
            Dimension(seen(-end, 0), seen(end, 0), (0, 6)),
            Dimension(seen(end, 0), seen(end, wide), (3, 0), f"{wide:g} cm"),
            Dimension(seen(-end, wide), seen(-end, wide, wall), (-13, 0)),
        ]
        return Scene("", (-end - 6, -wide / 2 - wall - _RISE - 1, end + 0.3 * wide + 10, 8.5), tuple(things))


SPEC = RidgeField
