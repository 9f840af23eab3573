"""The field from above, and its middle from the side. A's end is on the left."""

import math
from itertools import pairwise

from kitgen.engine.view import Word
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Caption, Dimension, Patch, Prop, Thing, Track, box, flight
from kitgen.games.marble_duel.state import Report, Settings, State, overhangs
from kitgen.plugin import Point

_SIDE = -1, 1  # the sign of X at each seat's end
_MARBLE = 1.7  # across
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
            column, place = divmod(index, 8)
            x, y = side * (end - 1.3 - 2 * column), side * (half - 1.3 - 2 * place)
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
    last = state.last
    things: list[Thing] = []
    for seat, side in enumerate(_SIDE):
        own = _report_by(seat, last)
        target = own.other if own and own.verb == "hit" else 1 - seat
        lane = _lane(settings, target)
        start = own.number if own and own.verb == "shoot" else settings.out_line + 9
        if None not in state.weights:
            # The other player, to hit their own weight, has taken this lane.
            gives_way = last is not None and not own and last.verb == "hit" and last.other == last.seat
            x = side * min(start + 6.2, settings.length / 2 - 5)
            y = -0.1 * lane if gives_way else lane
            things.append(Prop("finger", x, y, 11, seat, turn=180 * seat, place=f"hand-{'ab'[seat]}"))
        others = state.rolling[seat]
        if own and own.verb in ("shoot", "hit", "both"):  # the reported marble is still rolling
            others -= 1
        for index in range(others):
            column, place = divmod(index, 2)
            things.append(Prop("marble", side * (1.5 + 2 * column), side * (2 * place - 1), _MARBLE))
        if own:
            things += _marble(settings, state, own, target, (side * start, lane))
    return things


def _report_by(seat: int, last: Report | None) -> Report | None:
    """The last report, if it tells of a marble that this seat shot."""
    if last is None or last.verb == "share":
        return None
    if last.verb == "both":
        return last._replace(seat=seat)
    return last if last.seat == seat else None


def _marble(settings: Settings, state: State, report: Report, target: int, start: Point) -> list[Thing]:
    ahead = -_SIDE[report.seat]
    x, y = start
    if report.verb == "shoot":
        return [Track(((x + ahead * 1.4, y), (ahead * 1.5, y)), "trail"), Prop("marble", x, y, _MARBLE)]
    if report.verb == "fly":
        beyond = ahead * (settings.length / 2 + 2.6)
        return [flight(start, (beyond - ahead, y), -math.copysign(5, y), "foul"), Prop("marble", beyond, y, _MARBLE)]
    if report.verb == "rest":
        side = _SIDE[report.other]
        home = side * (settings.length / 2 - 4.5), side * (settings.width / 2 - 2)
        if report.other == report.seat:
            return [Track((start, (-ahead * 2, y * 1.7), home), "trail")]
        return [Track((start, (home[0], side)), "trail")]
    touch = _SIDE[target] * (state.weights[target] or 0) - ahead * (settings.weight + _MARBLE) / 2
    return [Track((start, (touch - ahead * 1.1, y)), "trail"), Prop("marble", touch, y, _MARBLE)]


def _measures(settings: Settings, state: State, level: float) -> list[Thing]:
    last = state.last
    end, half, line = settings.length / 2, settings.width / 2, settings.out_line
    if last and last.verb == "shoot":
        side, lane = _SIDE[last.seat], _lane(settings, 1 - last.seat)
        return [Dimension((0, lane), (side * last.number, lane), (0, level - lane))]
    if last or any(state.rolling):
        return []
    marks = (-end, -line, 0, line, end)
    return [Dimension((a, half), (b, half), (0, level - half)) for a, b in pairwise(marks)]


def section(settings: Settings, state: State) -> Scene:
    """The weights that the last report moved are measured against the nearer of their lines."""
    line = settings.out_line
    reach = line + settings.nudge + 2
    drop = _SLOPE * reach
    row = reach / 12  # the height of a line of type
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
            trail = tuple((side * x, _SLOPE * abs(x) - 0.4 * settings.weight - 0.6) for x in (was, centre))
            things.append(Track(trail, "trail"))
            out, across = overhangs(settings, centre)
            mark, edge = (line, line + out) if out >= across else (0, -across)
            things.append(Dimension((side * mark, drop), (side * edge, drop), (0, 1.3 * row)))
    return Scene(Word("side-view"), (-reach, -3.2, reach, drop + 2.1 * row), tuple(things))
