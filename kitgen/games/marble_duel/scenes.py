"""The field from above, and its middle from the side. A's end is on the left."""

import math
from itertools import pairwise

from kitgen.engine.view import Word
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Caption, Dimension, Patch, Point, Prop, Thing, Track, box, flight
from kitgen.games.marble_duel.state import Report, Settings, State, overhangs

_SIDE = -1, 1
_MARBLE = 1.7
_SLOPE = 0.075


def _lane(settings: Settings, seat: int) -> float:
    """Reports do not say where a weight stands across the field, so each has a lane of its own."""
    return -_SIDE[seat] * settings.width / 5


def plan(settings: Settings, state: State) -> Scene:
    end, half, line = settings.length / 2, settings.width / 2, settings.out_line
    row = settings.length / 24  # the height of a line of type
    things: list[Thing] = [
        Patch(box(-end - 0.7, -half - 0.7, end + 0.7, half + 0.7), "wall"),
        Patch(box(-end, -half, end, half), "board"),
        Caption(Word("ridge"), 0, -half - 0.8 * row),
    ]
    for seat, side in enumerate(_SIDE):
        name = "ab"[seat]
        held = Word("marbles-of", (name.upper(), str(state.marbles[seat])))
        things += [
            Patch(box(0, -half, side * line, half), "home", seat, f"strip-{name}"),
            Track(((side * line, -half), (side * line, half))),
            Caption(Word("out-line"), side * (line - 3), -half - 0.8 * row, "left" if seat else "right"),
            Caption(held, side * end, -half - 0.8 * row, "right" if seat else "left", strong=True),
        ]
        for index in range(state.marbles[seat]):
            x, y = side * (end - 1.3 - 2 * (index // 8)), side * (half - 1.3 - 2 * (index % 8))
            things.append(Prop("marble", x, y, _MARBLE))
    things.append(Track(((0, -half), (0, half)), "dashed"))
    for seat, centre in enumerate(state.weights):  # over both strips, as one may have crossed the ridge
        if centre is not None:
            x, y = _SIDE[seat] * centre, _lane(settings, seat)
            things.append(Prop("weight", x, y, settings.weight, seat, place=f"weight-{'ab'[seat]}"))
    if state.last and state.last.verb == "share":
        side = _SIDE[state.last.seat]
        things.append(Track(((-side * (end - 5), -side * 1.2), (side * (end - 3), side * 1.2)), "trail"))
    action = _action(settings, state)
    measures = _measures(settings, state, half + 1.6 * row)
    reach = end + (4 if state.last and state.last.verb == "fly" else 1)
    window = -reach, -half - 1.4 * row, reach, half + (2.2 * row if measures else 1)
    return Scene(Word("field"), window, (*things, *action, *measures))


def _action(settings: Settings, state: State) -> list[Thing]:
    """Each player's finger, the marble of the last report, and any others that are rolling."""
    last, end = state.last, settings.length / 2
    things: list[Thing] = []
    for seat, side in enumerate(_SIDE):
        acts = last is not None and (last.verb == "both" or (last.seat == seat and last.verb != "share"))
        target = last.other if last and acts and last.verb == "hit" else 1 - seat
        lane = _lane(settings, target)
        start = last.number if last and acts and last.verb == "shoot" else settings.out_line + 9
        if None not in state.weights:
            beside = -0.1 * lane if last and not acts and last.verb == "hit" and last.other == last.seat else lane
            x = side * min(start + 6.2, end - 5)
            things.append(Prop("finger", x, beside, 11, seat, turn=180 * seat, place=f"hand-{'ab'[seat]}"))
        followed = last is not None and acts and last.verb in ("shoot", "hit", "both")
        for index in range(state.rolling[seat] - followed):
            things.append(Prop("marble", side * (1.5 + 2 * (index // 2)), side * (2 * (index % 2) - 1), _MARBLE))
        if last and acts:
            things += _marble(settings, state, last._replace(seat=seat), target, (side * start, lane))
    return things


def _marble(settings: Settings, state: State, event: Report, target: int, start: Point) -> list[Thing]:
    ahead, (x, y) = -_SIDE[event.seat], start
    if event.verb == "shoot":
        return [Track(((x + ahead * 1.4, y), (ahead * 1.5, y)), "trail"), Prop("marble", x, y, _MARBLE)]
    if event.verb == "fly":
        beyond = ahead * (settings.length / 2 + 2.6)
        return [flight(start, (beyond - ahead, y), -math.copysign(5, y), "foul"), Prop("marble", beyond, y, _MARBLE)]
    if event.verb == "rest":
        side = _SIDE[event.other]
        home = side * (settings.length / 2 - 4.5), side * (settings.width / 2 - 2)
        if event.other == event.seat:
            return [Track((start, (-ahead * 2, y * 1.7), home), "trail")]
        return [Track((start, (home[0], side)), "trail")]
    touch = _SIDE[target] * (state.weights[target] or 0) - ahead * (settings.weight + _MARBLE) / 2
    return [Track((start, (touch - ahead * 1.1, y)), "trail"), Prop("marble", touch, y, _MARBLE)]


def _measures(settings: Settings, state: State, level: float) -> list[Thing]:
    last, half, line, end = state.last, settings.width / 2, settings.out_line, settings.length / 2
    if last and last.verb == "shoot":
        side, lane = _SIDE[last.seat], _lane(settings, 1 - last.seat)
        return [Dimension((0, lane), (side * last.number, lane), (0, level - lane))]
    if last or any(state.rolling):
        return []
    marks = (-end, -line, 0, line, end)
    return [Dimension((a, half), (b, half), (0, level - half)) for a, b in pairwise(marks)]


def section(settings: Settings, state: State) -> Scene:
    """The weights that the last report moved are measured against the nearer of their lines."""
    reach, line = settings.out_line + settings.nudge + 2, settings.out_line
    drop, row = _SLOPE * reach, reach / 12
    board = (-reach, drop), (0, 0), (reach, drop), (reach, drop + 0.35), (0, 0.35), (-reach, drop + 0.35)
    things: list[Thing] = [Patch(board, "board"), Track(((0, -3.6), (0, 0)), "dashed")]
    for seat, side in enumerate(_SIDE):
        centre = state.weights[seat] or 0
        tilt = side * math.degrees(math.atan(_SLOPE))
        things.append(Prop("block", side * centre, _SLOPE * abs(centre), settings.weight, seat, turn=tilt))
        things.append(Track(((side * line, -2.2), (side * line, _SLOPE * line))))
        in_plan = side * line * reach / (settings.length / 2 + 1)  # leading up to the same line in the picture above
        things.append(Track(((side * line, -2.2), (in_plan, -3.6)), "dashed"))
        if state.last and (was := state.last.before[seat] or 0) != centre:
            things.append(
                Track(tuple((side * x, _SLOPE * abs(x) - 0.4 * settings.weight - 0.6) for x in (was, centre)), "trail")
            )
            out, across = overhangs(settings, centre)
            mark, edge = (line, line + out) if out >= across else (0, -across)
            things.append(Dimension((side * mark, drop), (side * edge, drop), (0, 1.3 * row)))
    return Scene(Word("side-view"), (-reach, -3.2, reach, drop + 2.1 * row), tuple(things))
