"""What is shown: the line-up, then the street of the last report, and at the end the tally."""

import math

from kitgen.engine.view import Band, Label, Table, View, Word
from kitgen.games.common.reports import shown
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Caption, Patch, Person, Pose, Thing, Wear, box
from kitgen.games.runner_detective.state import SEATS, STOCK, State
from kitgen.games.runner_detective.street import street

_ABREAST = 9  # in a row of the line-up


def view_of(state: State, viewer: int | None) -> View:
    if state.over:
        return (Band((_ranking(state, state.runners), _ranking(state, state.detectives))),)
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
    scores, ranks = state.scores(), state.ranks()
    runs = side == state.runners
    rows: list[tuple[Label, ...]] = []
    for seat in sorted(side, key=lambda seat: ranks[seat] or math.inf):
        if runs:
            found = [other for other in state.detectives if other not in state.out and seat in state.sighted(other)]
        else:
            found = sorted(state.sighted(seat))
        names = " ".join(SEATS[other].upper() for other in found)
        rank = Word("place", (str(ranks[seat]),)) if ranks[seat] else Word("out")
        rows.append((SEATS[seat].upper(), names or "–", str(scores[seat]), rank))
    header = ("runner", "seen-by-whom") if runs else ("detective", "phrases-of")
    return Table(header[0], tuple(map(Word, (*header, "score", "rank"))), tuple(rows))


def _line_up(state: State) -> Scene:
    count = len(state.fouls)
    rows = math.ceil(count / _ABREAST)
    abreast = math.ceil(count / rows)
    things: list[Thing] = [Patch(box(0, 32 * row + 22, 100, 32 * row + 26.5), "pavement") for row in range(rows)]
    for seat, name in enumerate(SEATS[:count]):
        row, place = divmod(seat, abreast)
        x, y = 100 * (place + 0.5) / abreast, 32 * row + 25
        pose: Pose = "stand"
        wears: Wear = "" if seat in state.runners else "hat"
        if seat in state.running:
            pose, wears = "run", "bib"
        things += [Person(seat, x + 2, y, 22, pose, wears=wears, place=name), Caption(name.upper(), x, y + 4.5)]
    return Scene(Word("line-up"), (0, 0, 100, 32 * rows), tuple(things), "m")
