"""What stands behind the people of a scene. Each is 100 across, on the middle of its foot, and pale beside them."""

from itertools import cycle

from kitgen.games.common.scene.things import Scenery, bend
from kitgen.plugin import Circle, Paint, Rect, Shape, lines, path, polygon

_WALLS = ("white", "gold-tint", "red-tint", "plate")
_CROWN = "M-20 -52 C-58 -50 -58 -96 -34 -102 C-38 -148 36 -152 34 -104 C58 -98 58 -50 20 -52 Z"
_CLOUD = "M-36 0 C-56 0 -52 -22 -32 -21 C-30 -44 6 -48 12 -26 C24 -36 40 -28 37 -17 C54 -16 52 0 38 0 Z"
_BUSH = "M-46 0 C-58 -18 -40 -36 -26 -28 C-18 -48 14 -48 20 -30 C40 -40 58 -18 46 0 Z"


def scenery_shapes(thing: Scenery, hairline: float) -> list[Shape]:
    """`hairline` is the width of an outline, in the same units."""
    edge = Paint(None, "muted", 0.5 * hairline)

    def filled(fill: str) -> Paint:
        return edge._replace(fill=fill)

    def windows(xs: tuple[float, ...], ys: tuple[float, ...], width: float, height: float) -> list[Shape]:
        corners = [(x - width / 2, y) for x in xs for y in ys]
        bars = lines([(x + width / 2, y, x + width / 2, y + height) for x, y in corners], edge)
        return [*(Rect(x, y, width, height, filled("blue-tint")) for x, y in corners), bars]

    wall, leaves = filled(_WALLS[thing.look % 4]), Paint("green-tint", "green", 0.7 * hairline)
    match thing.kind:
        case "house":
            return [
                Rect(18, -122, 11, 24, filled("grey")),
                Rect(-44, -86, 88, 86, wall),
                polygon([(-52, -84), (-30, -114), (30, -114), (52, -84)], filled("soft")),
                *windows((-20, 20), (-76,), 24, 19),
                polygon([(-50, -42), (-44, -51), (44, -51), (50, -42)], filled("soft")),
                Rect(-32, -35, 19, 35, filled("wood")),
                *windows((16,), (-34,), 34, 21),
            ]
        case "shop":
            stripes = [Rect(-48 + 12 * n, -56, 12, 15, filled("white" if n % 2 else "soft"), 2) for n in range(8)]
            return [
                Rect(-46, -100, 92, 100, wall),
                Rect(-49, -105, 98, 6, filled("grey")),
                *windows((-28, 0, 28), (-90,), 19, 22),
                *windows((-13,), (-42,), 52, 31),
                Rect(20, -42, 19, 42, filled("wood")),
                *stripes,
            ]
        case "flats":
            return [
                Rect(-46, -128, 92, 128, wall),
                Rect(-49, -133, 98, 6, filled("grey")),
                *windows((-27, 0, 27), (-116, -88, -60), 17, 17),
                Rect(-14, -30, 28, 30, filled("wood")),
                lines([(0, -30, 0, 0), (-46, -36, 46, -36)], edge),
            ]
        case "tree":
            boughs = lines([(0, -50, 0, -92), (0, -62, -15, -78), (0, -70, 14, -86)], Paint(None, "brown", 3))
            return [path(_CROWN, leaves), Rect(-4, -56, 8, 56, Paint("brown")), boughs]
        case "bed":
            flowers = [Circle(-28 + 14 * n, -15 - 9 * (n % 2), 3, Paint("gold" if n % 2 else "red")) for n in range(5)]
            return [polygon(bend(0, 0, 56, 12, 0, 360), filled("wood")), path(_BUSH, leaves), *flowers]
        case "cloud":
            return [path(_CLOUD, Paint("white"))]
        case "signal":
            lamps = [Circle(0, y, 27, Paint(colour)) for y, colour in ((-505, "red"), (-435, "grey"))]
            return [Rect(-9, -400, 18, 400, Paint("muted")), Rect(-46, -550, 92, 160, Paint("ink"), 18), *lamps]
        case "window":
            curtain = "M{0} -84 L{1} -84 C{1} -50 {2} -36 {3} -28 L{2} 6 L{0} 6 Z"
            return [
                *windows((0,), (-78, -39), 84, 39),
                *(path(curtain.format(*(side * x for x in (52, 24, 38, 42))), filled("soft")) for side in (-1, 1)),
                Rect(-56, -87, 112, 4, filled("wood"), 2),
            ]
    return _bunting(edge)


def _bunting(edge: Paint) -> list[Shape]:
    flags = [(x, -0.004 * x * x) for x in range(-45, 46, 10)]
    colours = ("red", "gold", "blue", "white", "green")
    shapes: list[Shape] = [path("M-50 -10 C-17 3.3 17 3.3 50 -10", edge)]
    for (x, y), colour in zip(flags, cycle(colours)):
        corners = [(x - 3.5, y + x / 36), (x + 3.5, y - x / 36), (x * 1.04, y + 7.5)]
        shapes.append(polygon(corners, edge._replace(fill=colour)))
    return shapes
