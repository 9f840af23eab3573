"""Small icons, and the patterns that a theme can have as its ornament."""

import math
from functools import cache

from kitgen.draw.shapes import Circle, Drawing, Paint, Rect, Shape, line, path, polygon, polyline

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
    fan = Drawing(2 * radius, 2 * radius, tuple(rings))
    stamps = [
        fan.centred((2 * column + row % 2) * radius, radius + row * radius / 2)
        for row in range(math.ceil(2 * height / radius))
        for column in range(math.ceil(width / radius / 2) + 1)
    ]
    return Drawing(width, height, tuple(stamps))


@cache
def diamonds(width: float, height: float, radius: float = 5.0) -> Drawing:
    """A lattice of lozenges under a double rule."""
    across, down, top = 1.6 * radius, 1.3 * radius, 0.34 * radius

    def lozenge(share: float, paint: Paint) -> Shape:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        return polygon([((1 + x * share) * across / 2, (1 + y * share) * down / 2) for x, y in corners], paint)

    shapes = (
        lozenge(1, Paint(None, "soft", radius * 0.07)),
        lozenge(0.56, Paint("soft")),
        lozenge(0.2, Paint("accent")),
    )
    tile = Drawing(across, down, shapes)
    tiles = [
        tile.centred(width / 2 + column * across, top + (row + 0.5) * down)
        for row in range(math.ceil((height - top) / down))
        for column in range(-math.ceil(width / across / 2), math.ceil(width / across / 2) + 1)
    ]
    rules = [
        line(0, y * radius, width, y * radius, Paint(None, "accent", weight * radius))
        for y, weight in ((0.05, 0.09), (0.24, 0.035))
    ]
    return Drawing(width, height, (Rect(0, 0, width, height, Paint("tint")), *tiles, *rules))


@cache
def dots(width: float, height: float, radius: float = 5.0) -> Drawing:
    """Polka dots in the palette's colours."""
    colours = "accent", "gold", "green", "red", "blue"
    step = 1.5 * radius
    spots = []
    for row in range(math.ceil(height / step / 0.56)):
        y = (row * 0.56 + 0.3) * step
        for column in range(math.ceil(width / step) + 1):
            if row % 2:
                spots.append(Circle((column + 0.5) * step, y, radius * 0.2, Paint("soft")))
            else:
                spots.append(Circle(column * step, y, radius * 0.34, Paint(colours[(column + row) % len(colours)])))
    return Drawing(width, height, tuple(spots))


PATTERNS = {"waves": waves, "diamonds": diamonds, "dots": dots}


def ornament(name: str, width: float, height: float, radius: float = 5.0) -> Drawing:
    """A field of a theme's pattern, which is blank if it has none. It runs past its sides and foot, so clip it."""
    return PATTERNS[name](width, height, radius) if name else Drawing(width, height, ())
