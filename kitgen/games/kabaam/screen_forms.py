"""The four forms of screen, each about as large as an upright fist: how it folds, and what is printed on it."""

import math
from collections.abc import Callable
from functools import cache
from typing import Literal, TypeAlias

from kitgen.draw.ornament import waves
from kitgen.draw.theme import SOLIDS
from kitgen.paint.net import Leaf, Net, strip
from kitgen.plugin import (
    Circle,
    Drawing,
    Group,
    Paint,
    Point,
    Rect,
    Shape,
    Style,
    label,
    line,
    moved,
    path,
    polygon,
    polyline,
)

ScreenForm: TypeAlias = Literal["tablet", "tent", "l", "folding"]

FIST = 80.0  # the gap between screens
_LINE = Paint(None, "accent", 0.6)


def _mirrored(half: list[Point], width: float) -> tuple[Point, ...]:
    return tuple(dict.fromkeys([*half, *((width - x, y) for x, y in reversed(half))]))


# A tablet has a cusped roof. Its stepped wings fold back as buttresses, deep enough to keep it from tipping forward.
_ROOF = [
    (0.0, 24.0),
    (0.0, 15.0),
    *((3.0 * n, 13 - 1.05 * n + 1.4 * math.sin(n * math.pi / 5)) for n in range(10)),
    (30, 0),
]
_WING = [(0.0, 46.0), (13.0, 46.0), (13.0, 35.0), (26.0, 35.0), (26.0, 24.0), (38.0, 24.0)]
STRIPS: dict[ScreenForm, Net] = {
    "tablet": strip(
        90,
        (
            Leaf(38, -75, tuple(_WING)),
            Leaf(60, 0, _mirrored(_ROOF, 60)),
            Leaf(38, 75, tuple((38 - x, y) for x, y in reversed(_WING))),
        ),
        upright=True,
    ),
    "tent": strip(64, (Leaf(82, -163), Leaf(82, -17))),
    # The foot points at the guesser, so that pieces lie on the bare table. The wall leans a little over it.
    "l": strip(64, (Leaf(78, 5), Leaf(46, -90))),
    "folding": strip(78, (Leaf(24, -40), Leaf(24, 40), Leaf(24, -40), Leaf(24, 40)), upright=True),
}


@cache
def screen_art(form: ScreenForm, number: int) -> Drawing:
    """The print on the flat screen."""
    style = Style(58, bold=True, colour="accent")._replace(family="serif")
    rings = Circle(0, 0, 13, Paint("white", "accent", 0.9)), Circle(0, 0, 11.5, _LINE._replace(width=0.3))
    roundel = moved([*rings, label(str(number), 0, 0, style, "centre")])
    return Drawing(*STRIPS[form].size, tuple(_DESIGNS[form](roundel)))


def _tablet(number: Shape) -> list[Shape]:
    """A name plate between a roof and a lotus, on a plinth."""
    eaves = [(38 + x, y) for x, y in _mirrored(_ROOF[1:], 60)]
    petal = path("M0 0 C-5 -3 -4 -9 0 -12 C4 -9 5 -3 0 0 Z", Paint("white", "accent", 0.5))
    cloud = path("M0 0 C-3 0 -3 -4.5 0.5 -4 C1 -8 7 -8 7.5 -4 C11 -5 12 0 8.5 0 Z", Paint("white", "accent", 0.4))
    shapes: list[Shape] = [
        Rect(0, 0, 136, 90, Paint("tint")),
        polygon([*eaves, (98, 19), (38, 19)], Paint("soft")),
        polyline([(68 + (x - 68) * 0.86, y + 3) for x, y in eaves[1:-1]], _LINE),
        line(38, 19, 98, 19, _LINE._replace(width=1.2)),
        Rect(46, 23, 44, 52, Paint("gold-tint", "accent", 0.9), 1.5),
        Rect(48, 25, 40, 48, _LINE._replace(width=0.3), 1),
        *(moved([petal], 68 + turn / 9, 76, 1.15, turn) for turn in (-75, 75, -50, 50, -25, 25, 0)),
        *(moved([cloud], x, y) for x, y in ((8, 68), (21, 53), (119, 68), (106, 53))),
        Rect(0, 76, 136, 14, Paint("soft")),
        *(line(0, y, 136, y, _LINE._replace(width=width)) for y, width in ((76, 1.2), (80.5, 0.4), (85, 0.4))),
    ]
    return [*shapes, moved([number], 68, 43)]


def _tent(number: Shape) -> list[Shape]:
    """A snowy mountain with the number as its sun, on each slope."""
    slopes = "M-4 82 C10 74 20 60 25 46 L39 46 C44 60 54 74 68 82 Z"
    snow = "M25 46 L39 46 L43.6 57 L39 54.5 L36 59 L32 54.5 L28 59 L25 54.5 L20.4 57 Z"
    side: list[Shape] = [
        Rect(0, 0, 64, 82, Paint("blue-tint")),
        *(Rect(x, y, 22, 3.6, Paint("white"), 1.8) for x, y in ((-5, 40), (1, 43.4), (46, 50), (41, 9))),
        path(slopes, Paint("soft", "accent", 0.6)),
        path(snow, Paint("white", "accent", 0.6)),
        moved([number], 32, 25),
    ]
    return [moved(side, 0, 82), moved(side, 64, 82, turn=180)]


def _wall(number: Shape) -> list[Shape]:
    """The number hangs like the moon, among gulls, over a sea that runs out over the foot."""
    gull = path("M-4 0 C-3 -2 -1 -2 0 0.6 C1 -2 3 -2 4 0", Paint(None, "accent", 0.6, cap="round"))
    sky: list[Shape] = [
        *(Rect(x, y, 24, 3.6, Paint("white"), 1.8) for x, y in ((-6, 38), (0, 41.4), (46, 20), (42, 44))),
        *(moved([gull], x, y, size, -12) for x, y, size in ((11, 13, 1.1), (20, 8, 0.8), (54, 11, 0.9))),
    ]
    sea = Group((waves(80, 74, 8).at(-16, 52),), accent=SOLIDS["blue"])
    return [Rect(0, 0, 64, 124, Paint("red-tint")), *sky, sea, moved([number], 32, 30)]


def _folding(number: Shape) -> list[Shape]:
    """A pine among clouds on a gold ground, in a lacquer frame."""
    crown = path("M-11 0 C-12 -4 -7 -6 -5 -5 C-3 -9 3 -9 5 -5 C7 -6 12 -4 11 0 Z", Paint("green-tint", "green", 0.6))
    trunk = "M14 74 C20 64 11 58 17 48 C20 42 19 34 15 26 M17 56 C26 56 30 60 38 61 M18 42 C13 42 10 41 8 38"
    shapes: list[Shape] = [
        Rect(0, 0, 96, 78, Paint("gold-tint")),
        *(Rect(x, y, 36, 5, Paint("white"), 2.5) for x, y in ((62, 12), (54, 16.8), (66, 46), (-6, 9))),
        path("M30 78 C50 58 62 66 72 58 C82 50 90 56 96 60 L96 78 Z", Paint("soft", "accent", 0.5)),
        path(trunk, Paint(None, "brown", 2.2, cap="round")),
        *(moved([crown], x, y, size) for x, y, size in ((15, 30, 0.95), (11, 41, 0.65), (38, 62, 0.9))),
        Rect(3.5, 3.5, 89, 71, Paint(None, "accent", 1.4, join="miter")),
    ]
    return [*shapes, moved([number], 36, 20, 0.8)]


_DESIGNS: dict[ScreenForm, Callable[[Shape], list[Shape]]] = {
    "tablet": _tablet,
    "tent": _tent,
    "l": _wall,
    "folding": _folding,
}
