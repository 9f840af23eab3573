"""What is shown: the line-up, then the street of the last report, and at the end the tally."""

from kitgen.engine.view import Band, Label, Table, View, Word
from kitgen.games.common.reports import shown
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Caption, Patch, Person, Pose, Thing, Wear, box
from kitgen.games.runner_detective.state import SEATS, STOCK, State
from kitgen.games.runner_detective.street import street

_ABREAST = 9  # in a row of the line-up


def view_of(state: State, viewer: int | None) -> View:
    if state.over:
        return (Band(tuple(_ranking(state, side) for side in state.sides())),)
    if state.last:
        return (street(state, state.last, viewer),)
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
    rows = -(-count // _ABREAST)
    abreast = -(-count // rows)
    things: list[Thing] = [Patch(box(0, 32 * row + 22, 100, 32 * row + 26.5), "pavement") for row in range(rows)]
    for seat, name in enumerate(SEATS[:count]):
        x, y = 100 * (seat % abreast + 0.5) / abreast, 32 * (seat // abreast) + 25
        pose: Pose = "run" if seat in state.running else "stand"
        wears: Wear = "bib" if seat in state.running else "" if seat < len(state.phrases) else "hat"
        things += [Person(seat, x + 2, y, 22, pose, wears=wears, place=name), Caption(name.upper(), x, y + 4.5)]
    return Scene(Word("line-up"), (0, 0, 100, 32 * rows), tuple(things), "m")
