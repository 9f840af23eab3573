"""The spiral track as a view shows it. Mark 0 is the summit, and one past the last mark is outside."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from kitgen.engine.view import Piece, Zone
from kitgen.games.spiral_tower.helix import FLOORS, eased
from kitgen.games.spiral_tower.tower import FIRST, LAST, MARK, TYPE_SIZE, Tower, tower
from kitgen.games.spiral_tower.tower_plan import tower_plan
from kitgen.paint.pieces import SIZE, die, pawn
from kitgen.plugin import (
    Context,
    Drawing,
    Frame,
    Paint,
    Painted,
    Rect,
    Shape,
    Spot,
    describe_list,
    describe_piece,
    label,
    text_width,
)

#: How many places the lane beside the track has from one mark to the next.
LANE_STEPS = 12
_PAWN = 5.8  # tall
_PADDING = 1.4  # on both sides together, round the pawns on the summit or the lawn
_NARROWEST = 88.0  # a tower keeps this much room, so that a before and an after go one under the other


@dataclass(frozen=True)
class Spiral(Zone):
    """Mark N is the place `N`. Pawns stand at `N/pawn`, under `N/over`, and an arrow passes them by `N/side`.

    On the summit and outside, one seat's pawns are at `N/<seat's index>`. The dice lie at `dice`.
    """

    marks: int  # on each floor
    pawns: tuple[tuple[int, ...], ...]  # each seat's marks
    dice: tuple[int, ...] = ()

    @property
    def out(self) -> int:
        return FLOORS * self.marks + 1

    def places(self) -> Iterable[str]:
        return map(str, range(self.out + 1))

    def paint(self, context: Context, frame: Frame) -> Painted:
        return _paint_spiral(self, context, frame)

    def describe(self, context: Context) -> list[str]:
        return _describe_spiral(self, context)


def lane(start: int, end: int) -> tuple[str, ...]:
    """The places beside the track from one mark to another, for an arrow that follows it."""
    name, way = ("on", 1) if end > start else ("back", -1)
    return tuple(f"lane/{name}/{step}" for step in range(start * LANE_STEPS, end * LANE_STEPS + way, way))


def signed_tower(built: Tower, context: Context) -> Drawing:
    """The empty tower, with the names of its summit and of the lawn outside."""
    style = context.style(TYPE_SIZE, bold=True, colour="accent")
    signs: list[Shape] = []
    for key, (x, y) in zip(("summit", "outside"), built.signs, strict=True):
        width = text_width(context.word(key), style) + 2.4
        signs.append(Rect(x - width / 2, y - 1.8, width, 3.6, Paint("white", "accent", 0.2), 0.8))
        signs.append(label(context.word(key), x, y, style, "centre"))
    return built.drawing.over(signs)


def _paint_spiral(spiral: Spiral, context: Context, frame: Frame) -> Painted:
    room, out = max(frame.width, _NARROWEST), spiral.out
    built = tower(spiral.marks) if frame.cover else tower_plan(spiral.marks, room)
    crowds: dict[int, list[int]] = {0: [], out: []}  # the seat of each pawn on a mark
    for seat, marks in enumerate(spiral.pawns):
        for mark in marks:
            crowds.setdefault(mark, []).append(seat)
    spots = _lane_spots(built, out) | _mark_spots(built, out)
    spots |= _area_spots(0, built.summit, crowds[0]) | _area_spots(out, built.lawn, crowds[out])
    shapes: list[Shape] = []
    for mark, seats in sorted(crowds.items()):
        if not seats:
            continue
        spot = spots[f"{mark}/pawn"]
        step = min(2.9, 9 / len(seats)) if 0 < mark < out else (spot.width - _PADDING) / len(seats)
        for index, seat in enumerate(seats):
            shapes.append(pawn(seat).centred(spot.x + step * (index - (len(seats) - 1) / 2), spot.y, _PAWN / SIZE))
        spots[f"{mark}/pawn"] = spot._replace(surface="busy")
    x, y = built.dice
    shapes += [die(face).fitted(x + 6.6 * index, y, 5.8, 5.8) for index, face in enumerate(spiral.dice)]
    spots["dice"] = Spot(x + 6.2, y + 2.9, 13.4, 6.8)
    scale = min(1, room / built.drawing.width)
    for place, spot in spots.items():
        spots[place] = spot._replace(
            x=spot.x * scale, y=spot.y * scale, width=spot.width * scale, height=spot.height * scale
        )
    return Painted(signed_tower(built, context).over(shapes).scaled(scale), spots)


def _mark_spots(built: Tower, out: int) -> dict[str, Spot]:
    spots = {}
    for mark in range(1, out):
        x, y = built.helix.at(mark)
        spots[str(mark)] = Spot(x, y, MARK, MARK, round=True)
        spots[f"{mark}/pawn"] = Spot(x, y - 1.8 - _PAWN / 2, 7.6, 7.6, "plate")
        spots[f"{mark}/over"] = Spot(x, y - 4.4 - _PAWN, 6.4, 6.4, "plate")
        spots[f"{mark}/side"] = Spot(x - MARK * 0.7, y - 2, 0.1, 0.1, "wood")
    return spots


def _area_spots(mark: int, area: Rect, seats: list[int]) -> dict[str, Spot]:
    """The summit or the lawn, where pawns stand in a row: the whole row, and each seat's stretch of it."""
    slots = max(1, len(seats))
    width = min(area.width, 5.2 * slots) + _PADDING
    whole = Spot(area.x + width / 2, area.y + area.height / 2, width, _PAWN + 1)
    spots = {str(mark): whole, f"{mark}/pawn": whole._replace(surface="plate")}
    step = (width - _PADDING) / slots
    for seat in set(seats):
        first, count = seats.index(seat), seats.count(seat)
        x = area.x + _PADDING / 2 + step * (first + count / 2)
        spots[f"{mark}/{seat}"] = whole._replace(x=x, width=step * count + 0.8)
    return spots


def _lane_spots(built: Tower, out: int) -> dict[str, Spot]:
    """Places just under the marks, clear of the pawns on them, and down the middle of the stairs.

    At the front, where there is room, the lane back runs below the lane on.
    """
    helix, first = built.helix, built.helix.at(1)[0]
    angles = [FIRST + 0.1, *map(helix.angle, range(1, out)), LAST + 0.04]
    spots = {}
    for step in range(out * LANE_STEPS + 1):
        mark, part = divmod(step, LANE_STEPS)
        angle = angles[mark] + (angles[min(mark + 1, out)] - angles[mark]) * part / LANE_STEPS
        x, y = helix.point(angle)
        front = math.sin(angle) > 0
        stairs, gallery = (helix.left, first) if front else (first, first + helix.column)
        share = eased((x - stairs) / (gallery - stairs))
        drop_on = MARK / 2 + 0.8
        drop_back = drop_on + 1.9 * max(0, math.sin(angle)) ** 0.3
        spots[f"lane/on/{step}"] = Spot(x, y + drop_on * share, 0.1, 0.1, "wood")
        spots[f"lane/back/{step}"] = Spot(x, y + drop_back * share, 0.1, 0.1, "wood")
    return spots


def _describe_spiral(spiral: Spiral, context: Context) -> list[str]:
    names = {0: context.word("summit"), spiral.out: context.word("outside")}
    phrases = [
        describe_list(describe_piece(Piece("pawn", seat), context), [names.get(n, str(n)) for n in marks], context)
        for seat, marks in enumerate(spiral.pawns)
    ]
    return phrases + [describe_piece(Piece("die", face=str(face)), context) for face in spiral.dice]
