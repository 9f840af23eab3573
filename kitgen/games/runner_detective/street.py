"""The paved street in which a report was made, seen from one side."""

from kitgen.engine.view import Word
from kitgen.games.common.reports import shown
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import (
    Bubble,
    Caption,
    Dimension,
    Patch,
    Person,
    Pose,
    Scenery,
    Thing,
    Track,
    Wear,
    bend,
    box,
)
from kitgen.games.runner_detective.state import SEATS, STOCK, Report, State
from kitgen.plugin import Point

_HORIZON, _FRONTS, _NEAR = 13, 21, 41  # the paving runs from the fronts of the buildings to the near side
_FEET, _TALL = 38, 25
_TERRACE = (
    Scenery("flats", 6, _FRONTS, 15, 3),
    Scenery("shop", 21, _FRONTS, 16, 1),
    Scenery("tree", 34.5, _FRONTS, 11),
    Scenery("house", 48, _FRONTS, 16),
    Scenery("shop", 64, _FRONTS, 15, 2),
    Scenery("tree", 77, _FRONTS, 10),
    Scenery("house", 91, _FRONTS, 16, 1),
)
_SKY = Scenery("cloud", 29, -3, 13), Scenery("cloud", 66, -5.5, 9), Scenery("cloud", 78, 5, 10)


def street(state: State, report: Report, viewer: int | None) -> Scene:
    verb, details = report.verb, report.details
    where = str(details[1]) if verb == "go" else {"wait": "crossing", "wind": "square"}.get(verb, "road")
    things = _town(where, report.seat)
    things.append(Patch(box(0, _NEAR, 100, _NEAR + 7), "plaster"))
    if route := _route(report):
        things.append(Track(route, "foul" if report.foul else "trail"))
    if verb == "timed":
        things.append(Dimension((35, 37), (96, 37), text=Word("timed", tuple(f"{value:g}" for value in details))))
    things += _people(state, report, viewer)
    things.append(Caption(_verdict(state, report), 50, _NEAR + 2.8, strong=True))
    bottom = _NEAR + 5.5
    return Scene(Word(f"street-{where}"), (0, -1, 100, bottom), tuple(things), "m", close_up=(20, -12, 80, bottom))


def _town(where: str, look: int) -> list[Thing]:
    terrace = [building._replace(look=building.look + look) for building in _TERRACE]
    things: list[Thing] = [Patch(box(0, -12, 100, _HORIZON), "sky"), *_SKY, Patch(box(0, _HORIZON, 100, _NEAR), "lawn")]
    things.append(Patch(box(0, _FRONTS, 100, _NEAR), "pavement"))
    things += [Track(((x, _FRONTS), (1.4 * x - 20, _NEAR)), "faint") for x in range(2, 100, 8)]
    things += [Track(((0, y), (100, y)), "faint") for y in (24, 28, 33.5)]
    if where == "road":
        return [*things, *terrace]
    if where == "dead-end":
        foot = (83, _FRONTS), (92, _NEAR)
        top = (92, _NEAR - 11), (83, _FRONTS - 7)
        coping = *top, (84.2, _FRONTS - 7), (94, _NEAR - 11), (94, _NEAR), foot[1]
        garden = Patch((*foot, (100, _NEAR), (100, _FRONTS)), "lawn"), Scenery("tree", 94, 25, 15)
        return [*things, *terrace[:6], *garden, Patch((*foot, *top), "board"), Patch(coping, "wall")]
    if where == "square":
        things.append(Patch(((45, 15), (91, 15), (100, _NEAR), (36, _NEAR)), "floor"))
        things += [Scenery("tree", x, 14.5, 8) for x in (42, 55, 68, 81, 94)]
        beds = [Scenery("bed", 68 + n * gap, y, gap * 0.45) for y, gap in ((24, 17), (38, 20)) for n in (-1, 0, 1)]
        return [*things, *terrace[:2], *beds]
    if where == "junction":
        things.append(Patch(((68, _HORIZON), (73, _HORIZON), (81, _FRONTS + 0.1), (60, _FRONTS + 0.1)), "pavement"))
    else:
        things.append(Patch(((68, _HORIZON), (73, _HORIZON), (86, _NEAR), (55, _NEAR)), "road"))
        for middle in range(-4, 5, 2):
            stripe = box(middle - 0.55, 29, middle + 0.55, 38)
            things.append(Patch(tuple((70.5 + x * (y - 8) / 11.5, y) for x, y in stripe), "plaster"))
    things += [Scenery("house", 61, 14.5, 6, 2), Scenery("tree", 79, 14.5, 5), *terrace[:4], terrace[-1]]
    if where == "crossing":
        things.append(Scenery("signal", 87, 34, 4.4))
    return things


def _route(report: Report) -> tuple[Point, ...]:
    start = 35, 31
    if report.verb == "zigzag":
        return (start, *((44 + 9 * step, 39 if step % 2 else 23.5) for step in range(6)))
    if report.verb == "circle":
        return (start, *bend(62, 32.5, 12, 6, 120, -210))
    if report.verb == "wind":
        return _winding(start, 17.5)
    if report.verb == "run":
        return start, (70, start[1])
    if report.verb == "timed":
        return start, (52, start[1])
    if report.verb != "go":
        return ()
    way, where = report.details
    if way == "back":
        return (start, *bend(72, 34, 5, 3, -90, 90), (46, 37))
    if way == "straight":
        return start, (97, start[1])
    side = 17.5 if way == "left" else 40
    if where == "square":
        return _winding(start, side) if report.foul else (start, (59, start[1]), (59.5, side - 1))
    return start, (70.5, start[1]), (70.5, side - 1)


def _winding(start: Point, side: float) -> tuple[Point, ...]:
    return start, (59, start[1]), (59.5, side), (76.5, side), (77, 29), (94, 29)


def _people(state: State, report: Report, viewer: int | None) -> list[Thing]:
    verb, seat = report.verb, report.seat
    poses: dict[str, Pose] = {"rest": "rest", "wait": "stand", "share": "talk", "note": "note"}
    wears: Wear = "hat"
    if seat in state.runners:
        wears = "" if "off" in report.details else "bib"
    x = {"wait": 51, "rest": 52, "share": 43, "note": 36}.get(verb, 31)
    things: list[Thing] = [Person(seat, x, _FEET, _TALL, poses.get(verb, "run"), wears=wears, place=SEATS[seat])]
    if verb == "share":
        things.append(Person(int(report.details[0]), 55, _FEET, _TALL, "note", leftward=True, wears="hat"))
    if verb == "note" and viewer in (None, seat):
        phrase = str(report.details[0])
        runner = state.wearer(phrase)
        if runner is not None:
            things.append(Person(runner, 73, _FEET, _TALL, "run", wears="bib"))
        things.append(Bubble(shown(phrase, STOCK), 52, 0, 34, (38, 20) if runner is None else (64.5, 20)))
    return things


def _verdict(state: State, report: Report) -> Word:
    who = Word("runner-named" if report.seat in state.runners else "detective-named", (SEATS[report.seat].upper(),))
    if report.seat in state.out:
        return Word("both-out") if report.verb == "share" else Word("disqualified", (who,))
    if report.foul:
        return Word("fouled", (who, str(state.fouls[report.seat])))
    return Word("noted" if report.verb == "note" else "fair", (who,))
