"""The court, seen from the side and a little above."""

from itertools import pairwise

from kitgen.engine.view import Word
from kitgen.games.balloon_duel.state import SAFE, SIDE, UNSAFE, Report, Settings, State
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import (
    Caption,
    Dimension,
    Patch,
    Person,
    Pose,
    Prop,
    Scenery,
    Thing,
    Track,
    box,
    flight,
)
from kitgen.plugin import Point

_TALL = 135  # a player
_BALLOON = 27
_POSES: dict[str, Pose] = {"serve": "strike", "hit": "strike", "kick": "kick", "hold": "hold", "fan": "lunge"}


def _seen(x: float, y: float = 0) -> Point:
    """Where a place on the floor lies in the picture."""
    return x + 0.22 * y, -0.3 * y


def gear_rack() -> Scene:
    things: list[Thing] = []
    red, green = 0, 3  # the seats that have those colours
    for top, heading, colour, items in ((0, "allowed", green, SAFE), (28, "not-allowed", red, tuple(UNSAFE))):
        things += [
            Patch(box(0, top, 100, top + 26), "home", colour),
            Caption(Word(heading), 2, top + 3, "left", strong=True),
        ]
        for index, item in enumerate(items):
            x = 14 + 24 * index
            things += [Prop("icon", x, top + 12.5, 14, face=item, place=item), Caption(Word(item), x, top + 22.7)]
    return Scene(Word("gear"), (0, 0, 100, 54), tuple(things))


def court(settings: Settings, state: State) -> Scene:
    last = state.last
    half_width = settings.zone_width / 2
    feet = last.feet if last else state.feet
    landing_x, landing_y = _seen(last.x, last.y) if last and last.verb == "land" else (0, 0)
    reach = max(settings.back + 85, abs(landing_x) + 35, *(abs(x) + 60 for x in feet))
    near = max(0.3 * half_width, landing_y)
    grow = reach / 220  # type keeps its size, so its room grows with the scene
    top = -_TALL - 48 - 14 * grow
    measures = _measures(settings, last, near + 15 * grow)
    names_y = near + (33 if measures else 14) * grow
    bottom = names_y + 10 * grow
    beside = settings.back + 24
    close_up_top = bottom - 1.95 * beside
    things = _room(settings, reach, min(top, close_up_top), max(near, -landing_y), bottom)
    if settings.zone_depth / grow > 72:  # else the names would run together
        for zone, name in ((-1, Word("home-of", ("A",))), (0, Word("free-zone")), (1, Word("home-of", ("B",)))):
            x, _ = _seen(zone * settings.zone_depth, -half_width)
            things.append(Caption(name, x, names_y))
    for seat, side in enumerate(SIDE):
        if any(state.score):
            tally = Word("points", (Word("ab"[seat]), str(state.score[seat])))
            x, y = side * (beside - 8), top + 12 * grow
            things.append(Caption(tally, x, y, "right" if seat else "left", strong=True))
        things.append(_player(state, seat, feet[seat]))
    things += _balloon(state, feet)
    summary = Word("court", tuple(str(points) for points in state.score))
    close_up = -beside, close_up_top, beside, bottom
    return Scene(summary, (-reach, top, reach, bottom), (*things, *measures), close_up=close_up)


def _player(state: State, seat: int, x: float) -> Person:
    gear = state.gear[seat] or "hands"
    pose = _pose(state, seat)
    holds = "" if gear == "hands" or pose == "hold" else gear
    return Person(seat, x, 0, _TALL, pose, leftward=seat == 1, holds=holds, place="ab"[seat])


def _room(settings: Settings, reach: float, top: float, depth: float, bottom: float) -> list[Thing]:
    front, back, half = settings.front, settings.back, settings.zone_width / 2

    def zone(left: float, right: float) -> tuple[Point, ...]:
        return tuple(_seen(*corner) for corner in box(left, -half, right, half))

    wall = -depth - 18
    things: list[Thing] = [
        Patch(box(-reach, top, reach, wall), "plaster"),
        Patch(box(-reach, wall, reach, bottom), "floor"),
        Patch(box(-reach, wall - 6, reach, wall), "paper"),
        *(Scenery("window", side * (back + 54), -104, 48) for side in SIDE),
        *(Scenery("bunting", side * back * 0.6, -_TALL - 102, 1.2 * back) for side in SIDE),
    ]
    things.append(Patch(zone(-front, front), "barred"))
    for seat, side in enumerate(SIDE):
        things.append(Patch(zone(side * front, side * back), "home", seat))
        things.append(Track((_seen(side * back, -half - 10), _seen(side * back, half + 40))))
    return things


def _pose(state: State, seat: int) -> Pose:
    last = state.last
    if last is None:
        return "ready" if state.rally else "stand"
    if last.verb == "parry":
        return "lunge"
    if last.seat != seat or last.verb == "burst":
        return "ready"
    far = last.verb == "hit" and SIDE[seat] * (last.feet[seat] - last.x) > 60
    return "lunge" if far or last.verb == "step" else _POSES.get(last.verb, "strike")


def _balloon(state: State, feet: tuple[float, ...]) -> list[Thing]:
    last = state.last
    if last is None or last.verb in ("step", "parry"):
        return [Prop("balloon", 0, -_TALL - 18, _BALLOON, turn=12)] if state.rally or last else []
    ahead = -SIDE[last.seat]
    if last.verb == "burst":
        return [Prop("burst", 0, -_TALL, 2 * _BALLOON)]
    if last.verb == "hold":
        return [Prop("balloon", last.x + ahead * 18, -0.7 * _TALL, _BALLOON)]
    if last.verb == "land":
        x, y = _seen(last.x, last.y)
        trail = flight((feet[last.seat] + ahead * 30, -_TALL - 12), (x, y - 1.5 * _BALLOON), 62)
        return [Prop("shadow", x, y, _BALLOON), trail, Prop("balloon", x, y - 0.68 * _BALLOON, _BALLOON)]
    x = last.x + ahead * 58 if last.verb == "serve" else last.x
    y = -_TALL * {"kick": 0.66, "lunge": 0.9}.get(_pose(state, last.seat), 1.16)
    trail = flight((x + ahead * 17, y - 8), (x + ahead * 70, y - 26), 6)
    plumb: list[Thing] = [] if last.verb == "serve" else [Track(((x, y), (x, 0)), "dashed")]
    return [Prop("shadow", x, 0, _BALLOON), *plumb, trail, Prop("balloon", x, y, _BALLOON, turn=ahead * 14)]


def _measures(settings: Settings, last: Report | None, level: float) -> list[Thing]:
    """The size of the court before play, and afterwards the distance that decided the last report."""
    half = settings.zone_width / 2
    if last is None:
        lines = [_seen(x, -half) for x in (-settings.back, -settings.front, settings.front, settings.back)]
        along = [Dimension(a, b, (0, level - a[1])) for a, b in pairwise(lines)]
        return [*along, Dimension(lines[-1], _seen(settings.back, half), (42, 0), f"{settings.zone_width} cm")]
    if last.verb not in ("land", "step", "hit", "kick") or last.x == last.line(settings):
        return []
    start, end = _seen(last.line(settings), last.y), _seen(last.x, last.y)
    return [Dimension(start, end, (0, level - start[1]))]
