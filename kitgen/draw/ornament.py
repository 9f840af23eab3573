"""The few ornaments of the house style."""

import math
from functools import cache

from kitgen.draw.shapes import Circle, Drawing, Paint, path, polyline

PERSON = Drawing(
    10, 10, (Circle(5, 2.7, 2.3, Paint("accent")), path("M0.8 9.8 C0.8 4.6 9.2 4.6 9.2 9.8 Z", Paint("accent")))
)
_HAND = Paint(None, "accent", 1.1, cap="round")
CLOCK = Drawing(10, 10, (Circle(5, 5, 4.3, _HAND), polyline([(5, 2.5), (5, 5.2), (6.9, 6.3)], _HAND)))


@cache
def waves(width: float, height: float, radius: float = 5.0) -> Drawing:
    """The seigaiha pattern, with a scalloped top. It runs past the other three sides, so clip it."""
    rings = [
        Circle(radius, radius, radius * share, Paint("tint", "soft", radius * 0.09))
        for share in (0.96, 0.7, 0.44, 0.18)
    ]
    scale = Drawing(2 * radius, 2 * radius, tuple(rings))
    stamps = [
        scale.centred((2 * column + row % 2) * radius, radius + row * radius / 2)
        for row in range(math.ceil(2 * height / radius))
        for column in range(math.ceil(width / radius / 2) + 1)
    ]
    return Drawing(width, height, tuple(stamps))
