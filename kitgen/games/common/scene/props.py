"""The objects of a scene. Each is 100 across, about the point by which it is placed."""

from kitgen.games.common.scene.people import SKINS
from kitgen.games.common.scene.things import Prop, bend, on_seat_colour
from kitgen.paint.pieces import stone
from kitgen.plugin import Circle, Context, Paint, Rect, Shape, badge, lines, path, polar, polygon, seat_colour

_BALLOON = "M0 58 C-22 54 -50 26 -50 -8 C-50 -40 -28 -58 0 -58 C28 -58 50 -40 50 -8 C50 26 22 54 0 58 Z"
_FINGER = (
    "M-30 -18 L16 -14 L45 -5 C52 -4 52 5 45 5 L14 4 C23 6 22 14 13 14 C19 17 17 24 8 23 C12 27 8 32 0 31 "
    "C-14 30 -24 22 -30 18 Z"
)
_THUMB = "M-18 -17 C-8 -27 4 -27 14 -23 C20 -20 17 -13 11 -13 L-2 -12"


def prop_shapes(prop: Prop, context: Context, hairline: float) -> list[Shape]:
    """`hairline` is the width of an outline, in the same units."""
    seat = prop.seat or 0
    colour, edge = seat_colour(seat), Paint(None, "ink", hairline)

    def filled(fill: str) -> Paint:
        return edge._replace(fill=fill)

    match prop.kind:
        case "balloon":
            gleam = path("M-34 -14 C-33 -30 -24 -40 -12 -43", Paint(None, "white", 8, cap="round"))
            return [polygon([(0, 54), (-10, 69), (10, 69)], filled("gold")), path(_BALLOON, filled("gold")), gleam]
        case "burst":
            return [polygon([polar(0, 0, 22 if n % 2 else 50, n * 18) for n in range(20)], filled("gold"))]
        case "shadow":
            return [polygon(bend(0, 0, 45, 12, 0, 360), Paint("muted"))]
        case "marble":
            swirl = path("M-36 22 C-16 -34 8 18 36 -22 C18 38 -8 -6 -36 22 Z", Paint("green"))
            return [Circle(0, 0, 50, filled("green-tint")), swirl, Circle(-16, -24, 10, Paint("white"))]
        case "weight":
            rim = Circle(0, 0, 38, Paint(None, on_seat_colour(seat), hairline))
            return [Circle(0, 0, 50, filled(colour)), rim, badge(seat, 0, 0, 20, Paint(on_seat_colour(seat)))]
        case "block":
            return [Rect(-50, -40, 100, 40, filled(colour), 3), badge(seat, 0, -20, 11, Paint(on_seat_colour(seat)))]
        case "stone":
            return [stone(prop.seat).fitted(-50, -50, 100, 100)]
        case "finger":
            skin = filled(SKINS[seat % 4])
            cuff = [Rect(-50, -22, 22, 44, filled(colour), 3), badge(seat, -39, 0, 7, Paint(on_seat_colour(seat)))]
            return [path(_FINGER, skin), path(_THUMB, skin), lines([(14, 4, 3, 4), (13, 14, 2, 13)], edge), *cuff]
    return [context.symbol(prop.face).fitted(-50, -50, 100, 100)]
