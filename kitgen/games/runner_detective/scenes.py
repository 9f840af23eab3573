"""The line-up, the street in which the last report was made, and the final tally."""

from kitgen.engine.reports import shown
from kitgen.engine.scene import (
    Area,
    Bubble,
    Caption,
    Dimension,
    Person,
    Point,
    Pose,
    Prop,
    Scene,
    Thing,
    Track,
    Wear,
    bend,
    box,
)
from kitgen.engine.view import Label, Table, View, Word
from kitgen.games.runner_detective.state import SEATS, STOCK, Event, State

_KERBS = 22, 40
_LANE = 35  # where people's feet are
_TALL = 27
_PLOTS = {"junction": (8, 22, 36, 52, 89), "crossing": (8, 22, 36, 91), "square": (8, 24)}


def view_of(state: State, viewer: int | None) -> View:
    if state.over:
        return tuple(_ranking(state, side) for side in state.sides())
    if state.last:
        return (_street(state, state.last, viewer),)
    rows = [
        (SEATS[seat].upper(), shown(phrase, STOCK) if viewer in (None, seat) else "?")
        for seat, phrase in enumerate(state.phrases)
        if phrase
    ]
    register = Table("register", (Word("runner"), Word("phrase")), tuple(rows))
    return (_line_up(state), register) if rows else (_line_up(state),)


def _ranking(state: State, side: range) -> Table:
    scores, ranks, runs = state.scores(), state.ranks(), side.start == 0
    rows: list[tuple[Label, ...]] = []
    for seat in sorted(side, key=lambda seat: ranks[seat] or len(ranks) + 1):
        if runs:
            found = [other for other in state.sides()[1] if seat in map(state.wearer, state.notebooks[other])]
        else:
            found = sorted(runner for runner in map(state.wearer, state.notebooks[seat]) if runner is not None)
        names = " ".join(SEATS[other].upper() for other in found if not (runs and other in state.out))
        rank = Word("place", (str(ranks[seat]),)) if ranks[seat] else Word("out")
        rows.append((SEATS[seat].upper(), names or "–", str(scores[seat]), rank))
    header = ("runner", "seen-by-whom") if runs else ("detective", "phrases-of")
    return Table(header[0], tuple(map(Word, (*header, "score", "rank"))), tuple(rows))


def _line_up(state: State) -> Scene:
    count = len(state.fouls)
    things: list[Thing] = [Area(box(0, 21, 100, 27), "road")]
    for seat, name in enumerate(SEATS[:count]):
        x, runs = 100 * (seat + 0.5) / count, seat < len(state.phrases)
        pose: Pose = "run" if seat in state.running else "stand"
        wears: Wear = "bib" if seat in state.running else "" if runs else "hat"
        things += [Person(seat, x + 2, 25, 22, pose, wears=wears, place=name), Caption(name.upper(), x, 30)]
    return Scene(Word("line-up"), (0, 0, 100, 32), tuple(things), "m")


def _town(where: str) -> list[Thing]:
    top, bottom = _KERBS
    end = 84 if where == "dead-end" else 100
    things: list[Thing] = [Area(box(0, 4, 100, 46), "lawn"), Area(box(0, top, end, bottom), "road")]
    if where == "junction":
        things.append(Area(box(62, 4, 78, 46), "road"))
    elif where == "square":
        things += [Area(box(38, 8, 92, 44), "road"), *(Area(box(x, 4, x + 6, 46), "road") for x in (50, 74))]
        things += [Area(box(x, y, x + 12, y + 7), "lawn") for x in (42, 59, 76) for y in (14, 35)]
    elif where == "crossing":
        things += [Area(box(60, 4, 82, 46), "road"), *(Track(((71, y), (71, y + 16)), "lane") for y in (4, 30))]
        things += [Area(box(x, top + 1, x + 2.2, bottom - 1), "paper") for x in range(62, 82, 4)]
    elif where == "dead-end":
        things.append(Area(box(end, top, end + 1.5, bottom), "wall"))
    plots = _PLOTS.get(where, (8, 22, 36, 52, 66, 80, 93))
    return things + [Prop("tree" if index % 3 == 1 else "house", x, top - 1, 12) for index, x in enumerate(plots)]


def _route(event: Event) -> tuple[Point, ...]:
    start = 36, 31
    if event.verb == "zigzag":
        return (start, *((44 + 9 * step, 38 if step % 2 else 24) for step in range(6)))
    if event.verb == "circle":
        return (start, *bend(62, 31, 10, 6.5, 120, -210))
    if event.verb != "go":
        return (start, (60, start[1])) if event.verb in ("run", "timed") else ()
    way, where = event.details
    if way == "back":
        return (start, *bend(72, 34, 5, 3, -90, 90), (46, 37))
    if way == "straight":
        return start, (97, start[1])
    side = 11 if way == "left" else 44
    if where == "square":
        return start, (56.5, start[1]), (56.5, side), (73.5, side), (73.5, 27)
    return start, (70, start[1]), (70, 6 if way == "left" else 45)


def _street(state: State, event: Event, viewer: int | None) -> Scene:
    verb, details = event.verb, event.details
    where = str(details[1]) if verb == "go" else "crossing" if verb == "wait" else "road"
    things = _town(where)
    if route := _route(event):
        things.append(Track(route, "foul" if event.foul else "trail"))
    if verb == "timed":
        things.append(Dimension((4, 43), (96, 43), text=Word("timed", tuple(f"{value:g}" for value in details))))
    if verb == "stray":
        things += [Track(((50, 4), (50, 46))), Caption(Word("boundary"), 48, 43, "right")]
        things.append(Dimension((50, _LANE), (82, _LANE), (0, 8), f"{details[0]:g} m"))
    things += _people(state, event, viewer)
    things.append(Caption(_verdict(state, event), 50, 49.5, strong=True))
    return Scene(Word(f"street-{where}"), (0, 0, 100, 52), tuple(things), "m")


def _people(state: State, event: Event, viewer: int | None) -> list[Thing]:
    verb, seat = event.verb, event.seat
    x = {"stray": 82, "wait": 56, "rest": 50, "share": 42}.get(verb, 32)
    if seat < len(state.phrases):
        pose: Pose = "rest" if verb == "rest" else "stand" if verb == "wait" else "run"
        return [Person(seat, x, _LANE, _TALL, pose, wears="" if "off" in event.details else "bib", place=SEATS[seat])]
    poses: dict[str, Pose] = {"run": "run", "share": "talk", "note": "note"}
    things: list[Thing] = [Person(seat, x, _LANE + 3, _TALL, poses.get(verb, "walk"), wears="hat", place=SEATS[seat])]
    if verb == "share":
        things.append(Person(int(event.details[0]), 54, _LANE + 3, _TALL, "note", leftward=True, wears="hat"))
    if verb == "note" and viewer in (None, seat):
        phrase = str(event.details[0])
        runner = state.wearer(phrase)
        if runner is not None:
            things.append(Person(runner, 88, _LANE + 2, _TALL, "run", wears="bib"))
        things.append(Bubble(shown(phrase, STOCK), 54, 0, 44, (36, 19) if runner is None else (76, 16)))
    return things


def _verdict(state: State, event: Event) -> Word:
    who = Word("runner-named" if event.seat < len(state.phrases) else "detective-named", (SEATS[event.seat].upper(),))
    if event.seat in state.out:
        return Word("both-out") if event.verb == "share" else Word("disqualified", (who,))
    if event.foul:
        return Word("fouled", (who, str(state.fouls[event.seat])))
    return Word("noted" if event.verb == "note" else "fair", (who,))
