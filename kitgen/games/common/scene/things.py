"""The things of a scene, at measured places.

A scene has its own unit, such as centimetres, and y runs down. It is drawn to scale, except that type keeps its size.
"""

import math
from typing import Literal, NamedTuple, TypeAlias

from kitgen.engine.view import Label
from kitgen.plugin import Point, seat_colour

Viewport: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom
Surface: TypeAlias = Literal[
    "floor", "home", "barred", "board", "wall", "paper", "plaster", "sky", "lawn", "road", "pavement"
]
Wear: TypeAlias = Literal["", "bib", "hat"]
Pose: TypeAlias = Literal["stand", "ready", "strike", "lunge", "kick", "hold", "run", "note", "rest", "talk"]


class Patch(NamedTuple):
    """A flat shape. A `home` takes its seat's colour, and a `barred` area is hatched."""

    corners: tuple[Point, ...]
    surface: Surface
    seat: int | None = None
    place: str = ""


class Track(NamedTuple):
    """A line through points. A `trail` is the way that something went, and a `foul` a way that it should not have."""

    points: tuple[Point, ...]
    style: Literal["line", "dashed", "faint", "trail", "foul"] = "line"


class Prop(NamedTuple):
    """An object, `size` across, with its centre at the point. A block stands on the point instead."""

    kind: Literal["balloon", "burst", "shadow", "marble", "weight", "block", "stone", "finger", "icon"]
    x: float
    y: float
    size: float
    seat: int | None = None
    face: str = ""  # an icon's symbol
    turn: float = 0  # degrees clockwise
    place: str = ""


class Scenery(NamedTuple):
    """Something in the background, `size` across, that stands on the point."""

    kind: Literal["house", "shop", "flats", "tree", "bed", "cloud", "signal", "window", "bunting"]
    x: float
    y: float
    size: float
    look: int = 0  # buildings with different looks have different walls


class Person(NamedTuple):
    """Someone whose leading toe is at the point."""

    seat: int
    x: float
    y: float
    height: float
    pose: Pose = "stand"
    leftward: bool = False
    holds: str = ""  # a symbol, held by the middle of its lower edge
    wears: Wear = ""
    place: str = ""


class Caption(NamedTuple):
    text: Label
    x: float
    y: float
    align: Literal["left", "centre", "right"] = "centre"
    strong: bool = False


class Bubble(NamedTuple):
    """Words in a frame that hangs from the point, with a tail to whatever bears or says them."""

    text: Label
    x: float
    y: float
    width: float
    tail: Point


class Placard(NamedTuple):
    """A card with its top left corner at the point: a symbol and a heading, a name, and whose it is.

    Its top is the place `<place>/head`.
    """

    x: float
    y: float
    width: float
    height: float
    symbol: str
    heading: Label
    text: Label
    seat: int
    place: str = ""


class Dimension(NamedTuple):
    """A measurement between two points, drawn `shift` away from them. It states its own length unless it has `text`."""

    start: Point
    end: Point
    shift: Point = (0, 0)
    text: Label = ""


Thing: TypeAlias = Patch | Track | Prop | Scenery | Person | Caption | Bubble | Placard | Dimension


def box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def flight(start: Point, end: Point, rise: float, style: Literal["trail", "foul"] = "trail") -> Track:
    """A curve between two points whose middle is `rise` above the straight line."""
    shares = [step / 20 for step in range(21)]
    (x1, y1), (x2, y2) = start, end
    return Track(tuple((x1 + (x2 - x1) * t, y1 + (y2 - y1) * t - 4 * rise * t * (1 - t)) for t in shares), style)


def bend(x: float, y: float, across: float, down: float, start: float, end: float) -> tuple[Point, ...]:
    """Points along an ellipse with those radii, between two angles in degrees clockwise from east."""
    angles = [math.radians(start + (end - start) * step / 24) for step in range(25)]
    return tuple((x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles)


def on_seat_colour(seat: int) -> str:
    """The colour that can be read on a seat's own."""
    return "black" if seat_colour(seat) == "gold" else "white"
