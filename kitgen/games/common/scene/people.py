"""People in a few poses. Each is 100 tall and faces right, with the leading toe at the origin."""

import math
from typing import NamedTuple

from kitgen.games.common.scene.things import Pose, Wear, on_seat_colour
from kitgen.plugin import (
    Circle,
    Drawing,
    Group,
    Paint,
    Point,
    Rect,
    Shape,
    badge,
    moved,
    path,
    polar,
    polyline,
    seat_colour,
)

SKINS = ("#f0c8a0", "#d9a273", "#f6d7b8", "#b07a4e")
_HAIR = (
    "M-10.4 3 C-14 -13 8 -16 10.4 -4 C6 -3 1 -5 -1 -6.5 C-2 -2 -4 0 -5.5 0.5 C-5.5 4 -7 6.5 -10.4 3 Z",
    "M-11.5 9 C-16 -15 9 -16 10.4 -3 C5 -3 1 -5 -1 -6.5 C-2 -2 -3 3 -3 9 C-6 11 -9 11 -11.5 9 Z",
)
_HAT = "M-14 -4 L15 -4 L15 -6.5 L9 -7 L7 -16 C2 -14.5 -3 -14.5 -7.5 -16 L-9.5 -7 L-14 -6.5 Z"


class _Body(NamedTuple):
    """Joints. A limb is its middle joint, then its end."""

    head: Point
    shoulder: Point
    hip: Point
    arms: tuple[tuple[Point, Point], tuple[Point, Point]]  # far, then near
    legs: tuple[tuple[Point, Point], tuple[Point, Point]]
    grip: float = 20  # how far what is held leans forward, in degrees


_STILL = (((-15, -23), (-17, -3)), ((-8, -23), (-8, -3)))
_STRIDE = (((-29, -23), (-40, -4)), ((-10, -25), (-8, -3)))
_BODIES: dict[Pose, _Body] = {
    "stand": _Body((-11, -89), (-12, -71), (-12, -45), (((-19, -58), (-20, -46)), ((-6, -57), (3, -50))), _STILL, 30),
    "talk": _Body((-11, -89), (-12, -71), (-12, -45), (((-23, -60), (-17, -50)), ((0, -61), (13, -70))), _STILL),
    "note": _Body((-10, -89), (-12, -71), (-12, -45), (((-2, -60), (8, -67)), ((-10, -56), (3, -60))), _STILL),
    "hold": _Body((-11, -89), (-12, -71), (-12, -45), (((1, -70), (12, -79)), ((-3, -58), (12, -59))), _STILL),
    "ready": _Body((-14, -85), (-17, -68), (-22, -43), (((-30, -58), (-27, -47)), ((-8, -56), (4, -63))), _STRIDE),
    "strike": _Body((-19, -88), (-18, -70), (-22, -44), (((-31, -62), (-39, -52)), ((-3, -76), (7, -87))), _STRIDE, 42),
    "lunge": _Body(
        (6, -79),
        (-2, -63),
        (-19, -40),
        (((-17, -63), (-30, -58)), ((14, -64), (29, -70))),
        (((-33, -21), (-50, -5)), ((-4, -25), (-8, -3))),
        58,
    ),
    "kick": _Body(
        (-19, -88),
        (-16, -70),
        (-8, -45),
        (((-3, -72), (8, -79)), ((-29, -63), (-40, -68))),
        (((-7, -23), (-8, -3)), ((11, -48), (29, -45))),
        -35,
    ),
    "run": _Body(
        (-10, -88),
        (-15, -71),
        (-22, -46),
        (((-31, -68), (-38, -57)), ((-5, -60), (6, -70))),
        (((-31, -26), (-50, -31)), ((-4, -32), (-8, -8))),
    ),
    "rest": _Body(
        (10, -70),
        (-4, -60),
        (-24, -44),
        (((-9, -45), (-14, -31)), ((-1, -44), (-6, -30))),
        (((-16, -25), (-19, -3)), ((-8, -25), (-8, -3))),
    ),
}


def _stroke(points: list[Point], colour: str, width: float) -> list[Shape]:
    """A limb with an outline."""
    outline = polyline(points, Paint(None, "ink", width + 1.5, cap="round"))
    return [outline, polyline(points, Paint(None, colour, width, cap="round"))]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def person(seat: int, pose: Pose, held: Drawing | None = None, wears: Wear = "") -> list[Shape]:
    """Shapes in the seat's colour, with its badge on the shirt."""
    body, shirt, skin = _BODIES[pose], seat_colour(seat), SKINS[seat % 4]

    def arm(elbow: Point, hand: Point) -> list[Shape]:
        sleeve = [_between(body.shoulder, elbow, share) for share in (0.15, 0.6)]
        return [*_stroke([body.shoulder, elbow, hand], skin, 5.2), *_stroke(sleeve, shirt, 7)]

    shapes = arm(*body.arms[0])
    for knee, (x, y) in body.legs:
        shapes += _stroke([body.hip, knee, (x, y - 2)], "muted", 7.6)
        shapes.append(moved(_stroke([(-1.5, 0), (5, 0.4)], "white", 4.6), x, y, turn=_shoe_turn(y)))
    shapes += _stroke([body.shoulder, body.head], skin, 6)
    shapes += _stroke([_between(body.shoulder, body.hip, 0.08), _between(body.shoulder, body.hip, 0.88)], shirt, 17)
    x, y = _between(body.shoulder, body.hip, 0.62)
    shapes += [badge(seat, x - 1, y, 4, Paint(on_seat_colour(seat))), _head(seat, body.head, hat=wears == "hat")]
    elbow, hand = body.arms[1]
    if held:
        shapes.append(moved([held.fitted(-17, -30, 34, 34)], *hand, turn=body.grip))
    if pose == "note":
        shapes.append(moved([Rect(-1, -13, 11, 14, Paint("white", "ink", 0.8), 1)], *hand, turn=18))
    shapes += arm(elbow, hand)
    if wears == "bib":
        writing = [polyline([(-4.5, row), (4.5, row)], Paint(None, "ink", 1.1)) for row in (-5, 0, 5)]
        sheet: list[Shape] = [Rect(-8, -10.5, 16, 21, Paint("white", "ink", 0.8), 1), *writing]
        x, y = _between(body.shoulder, body.hip, 0.45)
        lean = math.degrees(math.atan2(body.shoulder[0] - body.hip[0], body.hip[1] - body.shoulder[1]))
        shapes.append(moved(sheet, *polar(x, y, 8, 180 + lean), turn=lean))
    return shapes


def _shoe_turn(y: float) -> float:
    """A foot that kicks high points up, one that trails in the air points down, and any other is flat."""
    if y < -40:
        return -75
    return 75 if y < -20 else 0


def _head(seat: int, centre: Point, *, hat: bool) -> Group:
    shapes: list[Shape] = [
        Circle(0, 0, 10, Paint(SKINS[seat % 4], "ink", 0.75)),
        path(_HAIR[seat % 2], Paint("brown" if seat % 3 == 1 else "black")),
        Circle(5, 0, 1.15, Paint("ink")),
        path("M3 4.6 C4.5 6 6.3 5.8 7.4 4.8", Paint(None, "ink", 0.8, cap="round")),
    ]
    if hat:
        shapes.append(path(_HAT, Paint("brown", "ink", 0.75)))
    return moved(shapes, *centre)
