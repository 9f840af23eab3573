"""A scene, painted to scale, with its captions and dimension lines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.engine.view import Label, Zone
from kitgen.games.common.scene.people import person
from kitgen.games.common.scene.props import prop_shapes
from kitgen.games.common.scene.scenery import scenery_shapes
from kitgen.games.common.scene.things import (
    Bubble,
    Caption,
    Dimension,
    Patch,
    Person,
    Placard,
    Prop,
    Scenery,
    Thing,
    Track,
    Viewport,
    on_seat_colour,
)
from kitgen.plugin import (
    Context,
    Drawing,
    Fault,
    Frame,
    Group,
    Paint,
    Painted,
    Point,
    Rect,
    Shape,
    Spot,
    Style,
    arrow,
    describe_list,
    fit_text,
    label,
    line,
    lines,
    moved,
    polar,
    polygon,
    polyline,
    seat_colour,
    text_width,
)
from kitgen.spans import plain

_SURFACES = {
    "floor": Paint("wood"),
    "barred": Paint("white", "ink", 0.3),
    "board": Paint("wood", "brown", 0.25),
    "wall": Paint("brown", "ink", 0.2),
    "road": Paint("muted"),
    "pavement": Paint("grey"),
    "lawn": Paint("felt"),
    "sky": Paint("blue-tint"),
    "plaster": Paint("white"),
    "paper": Paint("plate", "faint", 0.2),
}
_HOMES = ("red-tint", "blue-tint", "gold-tint", "green-tint")
_TRACKS = {
    "line": Paint(None, "ink", 0.45),
    "dashed": Paint(None, "ink", 0.25, (1.2, 0.8)),
    "faint": Paint(None, "faint", 0.25),
}
_THIN = Paint(None, "ink", 0.18)
_HAIRLINE = 0.22  # the outline of a prop or of scenery, on paper


@dataclass(frozen=True)
class Scene(Zone):
    """Things from back to front."""

    summary: Label  # what it shows, for those who cannot see it
    window: Viewport
    things: tuple[Thing, ...]
    unit: str = "cm"
    widths: tuple[float, float] = (84, 104)  # the least and the most on paper, in millimetres
    #: The window for a cover. A scene that has one is a view of somewhere larger, and is cut off at its window.
    close_up: Viewport | None = None

    def paint(self, context: Context, frame: Frame) -> Painted:
        return _paint_scene(self, context, frame)

    def describe(self, context: Context) -> list[str]:
        return _describe_scene(self, context)


def _paint_scene(scene: Scene, context: Context, frame: Frame) -> Painted:
    if frame.cover and scene.close_up:
        scene = replace(scene, window=scene.close_up)
    left, top, right, bottom = scene.window
    least, most = scene.widths
    width = max(least, min(most, frame.width))
    painter = _Painter(scene, context, width / (right - left), width)
    shapes = tuple(shape for thing in scene.things for shape in painter.shapes(thing))
    height = (bottom - top) * painter.scale
    if scene.close_up:
        edge = Rect(0, 0, width, height, Paint(None, "faint", 0.3), 1.6)
        shapes = Group(shapes, clip=edge), edge
    spots = {
        thing.place: painter.spot(thing)
        for thing in scene.things
        if isinstance(thing, Patch | Prop | Person | Placard) and thing.place
    }
    for card in scene.things:
        if isinstance(card, Placard) and card.place:  # a sign at its head leaves the name readable
            whole = spots[card.place]
            spots[f"{card.place}/head"] = whole._replace(y=whole.y - whole.height / 2 + 5, height=10)
    return Painted(Drawing(width, height, shapes), spots)


def _describe_scene(scene: Scene, context: Context) -> list[str]:
    said: list[Label] = []
    for thing in scene.things:
        if isinstance(thing, Placard):
            said.append(f"{context.say(thing.heading)} {context.say(thing.text)} ({_initial(thing.seat, context)})")
        elif isinstance(thing, Caption | Bubble):
            said.append(thing.text)
        elif isinstance(thing, Dimension):
            said.append(_reading(thing, scene))
    summary = context.say(scene.summary)
    if not said:
        return [summary] if summary else []
    return [describe_list(summary, [context.say(text) for text in said], context)]


def _reading(dimension: Dimension, scene: Scene) -> Label:
    return dimension.text or f"{round(math.dist(dimension.start, dimension.end), 3):g} {scene.unit}"


def _initial(seat: int, context: Context) -> str:
    return context.seats[seat][0].upper() if seat < len(context.seats) else str(seat + 1)


class _Painter(NamedTuple):
    scene: Scene
    context: Context
    scale: float
    width: float

    def at(self, x: float, y: float) -> Point:
        left, top, _, _ = self.scene.window
        return (x - left) * self.scale, (y - top) * self.scale

    def bounds(self, points: Sequence[Point]) -> tuple[float, float, float, float]:
        xs, ys = zip(*(self.at(*point) for point in points), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def spot(self, thing: Patch | Prop | Person | Placard) -> Spot:
        if isinstance(thing, Patch):
            left, top, right, bottom = self.bounds(thing.corners)
            return Spot((left + right) / 2, (top + bottom) / 2, max(8, right - left), max(8, bottom - top), "plate")
        x, y = self.at(thing.x, thing.y)
        scale = self.scale
        if isinstance(thing, Prop):
            return Spot(x, y, max(10, thing.size * scale), max(10, thing.size * scale), round=True)
        if isinstance(thing, Person):
            tall = thing.height * scale
            return Spot(x + tall * (0.12 if thing.leftward else -0.12), y - tall / 2, tall / 2, tall)
        width, height = thing.width * scale, thing.height * scale
        return Spot(x + width / 2, y + height / 2, width, height)

    def shapes(self, thing: Thing) -> list[Shape]:
        match thing:
            case Patch():
                return self._patch(thing)
            case Track():
                points = [self.at(*point) for point in thing.points]
                if thing.style in _TRACKS:
                    return [polyline(points, _TRACKS[thing.style])]
                return [arrow(points, "red", 0.5, (1.2, 1.1)) if thing.style == "foul" else arrow(points, "ink", 0.35)]
            case Prop():
                scale = thing.size * self.scale / 100
                shapes = prop_shapes(thing, self.context, _HAIRLINE / scale)
                return [moved(shapes, *self.at(thing.x, thing.y), scale, thing.turn)]
            case Scenery():
                scale = thing.size * self.scale / 100
                return [moved(scenery_shapes(thing, _HAIRLINE / scale), *self.at(thing.x, thing.y), scale)]
            case Person():
                scale = thing.height * self.scale / 100
                held = self.context.symbol(thing.holds) if thing.holds else None
                matrix = (-scale if thing.leftward else scale, 0, 0, scale, *self.at(thing.x, thing.y))
                return [Group(tuple(person(thing.seat, thing.pose, held, thing.wears)), matrix)]
            case Caption():
                style = self.context.style(9, bold=True) if thing.strong else self.context.style()
                return [label(self.context.spans(thing.text), *self.at(thing.x, thing.y), style, thing.align)]
            case Bubble():
                return self._bubble(thing)
            case Placard():
                return self._placard(thing)
        return self._dimension(thing)

    def _patch(self, patch: Patch) -> list[Shape]:
        home = Paint(_HOMES[(patch.seat or 0) % len(_HOMES)], "ink", 0.2)
        shape = polygon([self.at(*corner) for corner in patch.corners], _SURFACES.get(patch.surface, home))
        if patch.surface != "barred":
            return [shape]
        left, top, right, bottom = self.bounds(patch.corners)
        rise = bottom - top
        starts = [left - rise + 2 * step for step in range(math.ceil((right - left + rise) / 2))]
        hatching = lines([(x, top, x + rise, bottom) for x in starts], Paint(None, "faint", 0.3))
        return [shape, Group((hatching,), clip=shape)]

    def _fitted(self, text: Label, style: Style, width: float, height: float) -> Drawing:
        """Words in a box. The players' own words are cut short if they cannot fit."""
        said = self.context.say(text)
        while True:
            try:
                return fit_text(said, style, width, height, "centre")
            except Fault as fault:
                if fault.code != "overflow" or len(said) < 3:
                    raise
                said = said[:-2] + "…"

    def _bubble(self, bubble: Bubble) -> list[Shape]:
        x, y = self.at(bubble.x, bubble.y)
        width = bubble.width * self.scale
        edge = Paint("white", "ink", 0.25)
        words = self._fitted(bubble.text, self.context.style(9.5, bold=True, leading=1.25), width - 3, 9)
        foot, tip = y + words.height + 3, self.at(*bubble.tail)
        root = min(max(tip[0], x - width / 2 + 5), x + width / 2 - 5)
        tail = [(root - 2, foot), tip, (root + 2, foot)]
        return [
            Rect(x - width / 2, y + 0.2, width, foot - y - 0.2, edge, 1.6),
            polygon([(root - 2, foot - 0.3), *tail, (root + 2, foot - 0.3)], Paint("white")),
            polyline(tail, edge._replace(fill=None)),
            words.at(x - width / 2 + 1.5, y + 1.6),
        ]

    def _placard(self, card: Placard) -> list[Shape]:
        context, width, height = self.context, card.width * self.scale, card.height * self.scale
        name = self._fitted(card.text, context.style(9, bold=True, leading=1.15), width - 2, 8)
        owner = context.style(bold=True, colour=on_seat_colour(card.seat))
        shapes: list[Shape] = [
            Rect(0.15, 0.15, width - 0.3, height - 0.3, Paint("white", "ink", 0.25), 1.4),
            context.symbol(card.symbol).fitted(1.6, 1.4, 7.5, 7.5),
            label(context.spans(card.heading), 1.6, height - 2.5, context.style(colour="muted")),
            name.at(1, 9.2 + (height - 13.6 - name.height) / 2),
            Rect(width - 6.6, 1.6, 5, 5, Paint(seat_colour(card.seat)), 2.5),
            label(_initial(card.seat, context), width - 4.1, 4.1, owner, "centre"),
        ]
        return [moved(shapes, *self.at(card.x, card.y))]

    def _is_in_chain(self, dimension: Dimension) -> bool:
        """Whether it runs on from another dimension, along the same line."""
        ends = {dimension.start, dimension.end}
        others = (thing for thing in self.scene.things if isinstance(thing, Dimension) and thing is not dimension)
        return any(other.shift == dimension.shift and ends & {other.start, other.end} for other in others)

    def _dimension(self, dimension: Dimension) -> list[Shape]:
        """The reading goes in the line if there is room, and else beside it."""
        dx, dy = dimension.shift
        ends = sorted(self.at(x + dx, y + dy) for x, y in (dimension.start, dimension.end))
        (x1, y1), (x2, y2) = ends
        angle, length = math.degrees(math.atan2(y2 - y1, x2 - x1)), math.dist(*ends)
        shapes: list[Shape] = [line(x1, y1, x2, y2, _THIN)]
        if dx or dy:
            beyond = 1 + 1 / (math.hypot(dx, dy) * self.scale)
            for x, y in (dimension.start, dimension.end):
                shapes.append(line(*self.at(x, y), *self.at(x + dx * beyond, y + dy * beyond), _THIN))
        for (x, y), inward in zip(ends, (angle, angle + 180), strict=True):
            back = inward if length > 4 else inward + 180
            shapes.append(polygon([(x, y), polar(x, y, 1.5, back - 17), polar(x, y, 1.5, back + 17)], Paint("ink")))
        words, style = self.context.spans(_reading(dimension, self.scene)), self.context.style(bold=True)
        room = text_width(words, style) + 1
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        if abs(angle) > 30:
            x += room / 2 + 1.6
        elif room + 3 > length and self._is_in_chain(dimension):  # beside it lies the next span
            reading = plain(words) if room <= length else plain(words).split()[0]
            return [*shapes, label(reading, x, y - 1.9, style, "centre")]
        elif room + 3 > length:
            x = x2 + 1.8 + room / 2 if x2 + 1.8 + room <= self.width else x1 - 1.8 - room / 2
        x = min(max(x, room / 2), self.width - room / 2)
        return [
            *shapes,
            Rect(x - room / 2, y - 1.6, room, 3.2, Paint("white"), 0.6),
            label(words, x, y, style, "centre"),
        ]
