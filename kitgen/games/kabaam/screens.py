"""Painting a row of screens on a table, from the front or from behind."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from kitgen.draw.outlines import as_outlines
from kitgen.engine.view import Label, Zone
from kitgen.games.kabaam.screen_forms import STRIPS, ScreenForm, screen_art
from kitgen.paint.folded import Camera, paint_folded
from kitgen.paint.net import solid_corners
from kitgen.paint.pieces import SIZE, stone
from kitgen.plugin import (
    Context,
    Drawing,
    Frame,
    Group,
    Paint,
    Painted,
    Rect,
    Shape,
    Spot,
    describe_list,
    label,
    moved,
)

STONE = 22.0
#: Where one, two or three pieces lie: how far to the side of their screen's middle, and how far from its foot.
HEAPS = (((0, 12),), ((-11, 12), (11, 12)), ((-11, 12), (11, 12), (0, 31)))
_PITCH = 100.0  # at true size; figures close up the gaps between screens
_LIFT = 46.0
_CAMERAS = {"front": Camera(12, 30), "back": Camera(192, 30)}


@dataclass(frozen=True)
class Screens(Zone):
    """Screens are numbered from 1. Screen N is the place `<side>/N`, and the table before it `<side>/N/table`."""

    label: Label
    form: ScreenForm
    count: int
    side: Literal["front", "back"]  # from which it is seen; the front is printed
    shown: tuple[int, ...] = ()  # for each piece that lies in front of a screen, that screen
    behind: tuple[int, ...] = ()  # likewise for those behind, as far as this viewer knows them
    lifted: tuple[int, ...] = ()

    def places(self) -> list[str]:
        """Those of both sides, since a mark does not know which are shown."""
        screens = [f"{side}/{number + 1}" for side in ("front", "back") for number in range(self.count)]
        return screens + [f"{screen}/table" for screen in screens]

    def paint(self, context: Context, frame: Frame) -> Painted:
        return _paint_screens(self, context, frame)

    def describe(self, context: Context) -> list[str]:
        return _describe_screens(self, context)


@cache
def depth_of(form: ScreenForm) -> float:
    """How far a screen reaches from the middle of its footprint, to the front or the back."""
    return max(y for _, y, _ in solid_corners(STRIPS[form].facets()))


def hiding_line(form: ScreenForm) -> float:
    """The y of a screen's foot where pieces are laid against it. A tablet takes them between its wings."""
    return -depth_of(form) if form == "tablet" else depth_of(form)


@cache
def _standing(form: ScreenForm, number: int, camera: Camera) -> Group:
    return Group(tuple(paint_folded(STRIPS[form], as_outlines(screen_art(form, number)), camera, 1.1)))


def lying_stones(count: int, camera: Camera, foot: float, way: int) -> list[Shape]:
    """Go stones laid against a line across the table: behind it if `way` is 1, and in front if -1."""
    seen = [camera.see((x, foot + way * y, 4)) for x, y in HEAPS[count - 1]] if count else []
    flattened = moved([stone(0).centred(0, 0, STONE / SIZE)])._replace(matrix=(1, 0, 0, 0.72, 0, 0))
    rim = Rect(-STONE / 2 - 1, -9, STONE + 2, 18, Paint("felt"), 9)  # parts a stone from the one behind it
    return [moved([rim, flattened], x, y) for x, y, _ in sorted(seen, key=lambda point: -point[2])]


def _paint_screens(row: Screens, context: Context, frame: Frame) -> Painted:
    width = max(84.0, min(frame.width, 112.0))
    camera = _CAMERAS[row.side]
    scale = (width - 2) / row.count / _PITCH
    depth, front = depth_of(row.form), row.side == "front"
    ground = 5.5 + (94 + _LIFT if row.lifted else 94) * scale
    height = ground + (depth / 2 + 30) * scale + 4.6
    table = ground - 46 * scale
    shapes: list[Shape] = [
        label(context.spans(row.label), 0, 2, context.style(8.5, bold=True, colour="accent")),
        Rect(0.1, table, width - 0.2, height - table - 0.1, Paint("felt", "faint", 0.2), 1.6),
    ]
    spots = {}
    for index in range(row.count):
        number = index + 1 if front else row.count - index
        x = 1 + (index + 0.5) * _PITCH * scale
        lift = _LIFT if number in row.lifted else 0.0
        screen = moved([_standing(row.form, number, camera)], 0, -lift)
        shown = lying_stones(row.shown.count(number), camera, -depth - 10, -1)
        hidden = lying_stones(row.behind.count(number), camera, -depth if lift else hiding_line(row.form) + 8, 1)
        if lift:
            layers = [screen, *hidden]
        elif front:
            layers = [*hidden, screen, *shown]
        else:
            layers = [*shown, screen, *hidden]
        shapes += [moved(layers, x, ground, scale), label(str(number), x, height - 2.4, context.style(), "centre")]
        spots[f"{row.side}/{number}"] = Spot(x, ground - (lift + 36) * scale, 94 * scale, 112 * scale)
        spots[f"{row.side}/{number}/table"] = Spot(x, ground, 8, 8, "felt")
    return Painted(Drawing(width, height, tuple(shapes)), spots)


def _describe_screens(row: Screens, context: Context) -> list[str]:
    lists = (("screens-shown", row.shown), ("screens-behind", row.behind), ("screens-lifted", row.lifted))
    listed = [describe_list(context.word(key), list(map(str, found)), context) for key, found in lists if found]
    return [context.say(row.label), context.word("screens-row", row.count), *listed]
