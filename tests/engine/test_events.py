"""What is made of an engine that tells no events."""

import pytest

from kitgen.engine.events import event_marks, seen_events
from kitgen.engine.view import Grid, Piece
from tests.play import Table

BLACK, WHITE, KING = Piece("stone", 0), Piece("stone", 1), Piece("icon", 0, "crown")


@pytest.mark.parametrize(
    ("before", "after", "kinds", "marks"),
    [
        (
            {"D6": BLACK, "C7": WHITE, "A7": WHITE},
            {"B8": KING, "A7": WHITE},
            ["moved", "promoted", "captured"],
            [("arrow", "D6", "B8"), ("move", "B8"), ("taken", "C7")],
        ),
        (
            {"A1": BLACK, "B2": WHITE},
            {"B2": BLACK},
            ["moved", "captured"],
            [("arrow", "A1", "B2"), ("move", "B2"), ("taken", "B2")],
        ),
        (
            {"A1": BLACK, "B1": WHITE},
            {"A1": BLACK, "B1": BLACK, "C1": BLACK},
            ["flipped", "placed"],
            [("triangle", "B1"), ("move", "C1")],
        ),
        ({"A1": BLACK}, {"A1": KING}, ["placed"], [("move", "A1")]),
    ],
)
def test_two_views_show_what_happened(before, after, kinds, marks):
    before, after = ((Grid(8, 8, tuple(pieces.items()), "squares"),) for pieces in (before, after))
    events = seen_events(before, after, 0)
    drawn = list(event_marks(events, lambda: before, lambda name: [name]))
    assert [event.kind for event in events] == kinds
    assert [(mark.kind, *mark.places) for mark in drawn] == marks
    assert all(mark.piece == WHITE for mark in drawn if mark.kind == "taken")


def test_a_refused_move_is_drawn_without_forms():
    table = Table("cross-pincer")
    table.game.move_forms = {}
    assert not table.game.move_notation.forms
    marks = table.game.refusal_marks(table.state, "D4-C5", None)
    assert [(mark.kind, *mark.places) for mark in marks] == [("arrow", "D4", "C5"), ("refused", "C5")]
