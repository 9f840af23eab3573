"""The bodies of pieces. Each is drawn at its size in a row of a figure, and scaled wherever else it appears."""

import math
from functools import cache

from kitgen.draw.shapes import (
    Circle,
    Drawing,
    Group,
    Paint,
    Path,
    Rect,
    Shape,
    arc,
    line,
    lines,
    path,
    polar,
    polygon,
)
from kitgen.draw.text import Style, label, text_width

SIZE = 8.0
TILE = 12.0
#: Each seat's colour. Its badge differs too, so colour never acts alone.
_SEAT_COLOURS = ("red", "blue", "gold", "green", "brown", "black", "muted", "accent")
#: After the first seat's circle: the corners, the angle of the first, and how far out each second one lies.
_BADGES = ((4, 45, 1), (3, -90, 1), (4, 0, 1), (10, -90, 0.5), (6, 0, 1), (3, 90, 1), (8, 0, 0.45))
EDGE = Paint("white", "ink", 0.28)
_TILE_BODY = Rect(0.15, 0.15, TILE - 0.3, TILE - 0.3, Paint(None, "ink", 0.25), 0.7)
#: The pips of each face, on a grid from -1 to 1.
PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def stone(seat: int | None) -> Drawing:
    """Black for seat 0, white for seat 1, and grey for nobody."""
    return disc("grey" if seat is None else "white" if seat else "black")


@cache
def disc(colour: str) -> Drawing:
    radius = SIZE / 2
    shapes: list[Shape] = [Circle(radius, radius, radius - 0.14, EDGE._replace(fill=colour))]
    if colour == "black":
        gleam = (("M", polar(radius, radius, 3.05, 200)), *arc(radius, radius, 3.05, 200, 250))
        shapes.append(Path(gleam, Paint(None, "#7c8089", 0.3, cap="round")))
    return Drawing(SIZE, SIZE, tuple(shapes))


def counter(colour: str) -> Drawing:
    return Drawing(SIZE, SIZE, (Rect(0.14, 0.14, SIZE - 0.28, SIZE - 0.28, EDGE._replace(fill=colour), 0.6),))


def tab(text: str, x: float, y: float, style: Style, paint: Paint, radius: float) -> list[Shape]:
    """A few characters on a small plate."""
    height = style.em * 1.25
    width = max(height, text_width(text, style) + 1)
    return [Rect(x - width / 2, y - height / 2, width, height, paint, radius), label(text, x, y, style, "centre")]


def pips(face: int, x: float, y: float, side: float, colour: str) -> list[Shape]:
    """The pips of a die's face that has its centre at a point."""
    radius = side * (0.15 if face == 1 else 0.092)
    return [Circle(x + dx * side * 0.255, y + dy * side * 0.255, radius, Paint(colour)) for dx, dy in PIPS[face]]


@cache
def die(face: int, *, dark: bool = False, colour: str = "") -> Drawing:
    colour = colour or ("black" if dark else "white")
    body = Rect(0.14, 0.14, SIZE - 0.28, SIZE - 0.28, EDGE._replace(fill=colour, width=0.35), 1.4)
    spots = "white" if dark else "red" if face == 1 and colour == "white" else "black"
    return Drawing(SIZE, SIZE, (body, *pips(face, SIZE / 2, SIZE / 2, SIZE, spots)))


def badge(seat: int, x: float, y: float, radius: float, paint: Paint) -> Shape:
    """The shape that tells a seat's pieces apart in grey: circle, square, triangle, diamond, star, and so on."""
    if seat % 8 == 0:
        return Circle(x, y, radius * 0.88, paint)
    corners, start, dent = _BADGES[seat % 8 - 1]
    reach = radius * (1.15 if corners == 3 else 1.08)
    points = [polar(x, y, reach * (dent if n % 2 else 1), start + 360 * n / corners) for n in range(corners)]
    return polygon(points, paint)


def seat_colour(seat: int) -> str:
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


@cache
def pawn(seat: int, colour: str = "", *, badged: bool = True) -> Drawing:
    paint = Paint(colour or seat_colour(seat), "ink", 0.25)
    body = path(
        "M2.3 2.7 L3.9 2.7 C4.1 4 5.9 5 5.95 7.2 C5.95 7.7 5.7 7.85 5.3 7.85 "
        "L0.9 7.85 C0.5 7.85 0.25 7.7 0.25 7.2 C0.3 5 2.1 4 2.3 2.7 Z",
        paint,
    )
    ink = "black" if paint.fill in ("gold", "white", "grey") else "white"
    badges = [badge(seat, 3.1, 6.05, 1.3, Paint(ink))] if badged else []
    return Drawing(6.2, SIZE, (body, Circle(3.1, 1.75, 1.6, paint), *badges))


@cache
def chip(colour: str = "accent") -> Drawing:
    radius = SIZE / 2
    shapes: list[Shape] = [Circle(radius, radius, radius - 0.14, EDGE._replace(fill=colour))]
    for angle in range(0, 360, 45):
        shapes.append(
            line(*polar(radius, radius, 2.9, angle), *polar(radius, radius, 3.72, angle), Paint(None, "white", 0.9))
        )
    shapes.append(Circle(radius, radius, 2.5, Paint("white")))
    return Drawing(SIZE, SIZE, tuple(shapes))


def tile(icon: Drawing | None, *, private: bool = False) -> Drawing:
    """A square tile with its icon, or its back. A private one has a broken edge."""
    if icon is None:
        return _face_down_tile()
    body = _TILE_BODY._replace(paint=_TILE_BODY.paint._replace(fill="white", dash=(0.8, 0.5) if private else ()))
    return Drawing(TILE, TILE, (body, icon.fitted(1.1, 1.1, TILE - 2.2, TILE - 2.2)))


@cache
def _face_down_tile() -> Drawing:
    return Drawing(TILE, TILE, (Group(tile_back(TILE, 3).shapes, clip=_TILE_BODY), _TILE_BODY))


@cache
def tile_back(size: float, repeats: int, overrun: float = 0) -> Drawing:
    """An even lattice that looks the same however a tile is turned, and carries on `overrun` past its box.

    It has no centre and no border, so a back that is printed off centre looks like any other.
    """
    pitch = size / repeats
    start, end = -overrun, size + overrun
    reach = math.ceil((end - start) / pitch) + 1
    crossings = [pitch * n for n in range(-reach, 2 * reach)]
    rising = [(at - start, start, at - end, end) for at in crossings]
    falling = [(size - x1, y1, size - x2, y2) for x1, y1, x2, y2 in rising]
    ground = Rect(start, start, end - start, end - start, Paint("soft"))
    lattice = lines(rising + falling, Paint(None, "white", pitch * 0.07))
    knots = [at for at in crossings if start - pitch <= at <= end + pitch]
    arm = pitch * 0.09
    crosses = [(x - dx, y - dy, x + dx, y + dy) for x in knots for y in knots for dx, dy in ((arm, 0), (0, arm))]
    return Drawing(size, size, (ground, Group((lattice, lines(crosses, Paint(None, "accent", arm))), clip=ground)))
