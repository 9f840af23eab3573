"""The words of each step agree with its picture."""

import re

import pytest

from kitgen.engine.view import Tally, flatten, standing
from kitgen.spans import plain
from tests.compose.test_narration import COLLECTION, checked, narrator_of

GONE = re.compile(r"(?:captures|loses) (a|\d+) (?:stone|die|dice)|(is lost|falls|goes back to the summit)")


def words_of(slug, replayed, step, language="en"):
    narrator = narrator_of(slug, language, replayed.game, replayed.viewer)
    return plain(narrator.context.rich(narrator.sentences(narrator.moves([step]), narrator.outcome([step]))))


def steps_of(slug):
    return [(replayed, step) for replayed in checked(slug).replays.values() for step in replayed.steps]


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_as_many_pieces_are_told_gone_as_are_crossed_out(slug):
    for replayed, step in steps_of(slug):
        marks = replayed.game.marks(step.before, step.move, step.after, replayed.viewer)
        words = words_of(slug, replayed, step)
        counts = [int(count) if count.isdigit() else 1 for count, _ in GONE.findall(words)]
        assert sum(counts) == sum(mark.kind in ("taken", "cross") for mark in set(marks)), words
        japanese = re.findall(r"\d+", words_of(slug, replayed, step, "ja"))
        assert all(str(count) in japanese for count in counts if count > 1), words


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_each_place_in_the_words_is_marked_and_so_is_each_change_on_the_board(slug):
    for replayed, step in steps_of(slug):
        game, words = replayed.game, words_of(slug, replayed, step)
        marks = game.marks(step.before, step.move, step.after, replayed.viewer)
        marked = {place for mark in marks for place in mark.places}
        before, after = (set(standing(game.view(state, replayed.viewer))) for state in (step.before, step.after))
        assert {place for place, _ in before ^ after} <= marked, words
        stayed = {place for place, _ in before & after}  # such as the front of a line that slides lengthwise
        assert set(re.findall(r"\b[A-Z]\d+\b", words)) - stayed <= marked, words


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_a_score_that_rings_a_tally_is_the_change_in_that_tally(slug):
    for replayed, step in steps_of(slug):
        before, after = (
            {zone.place: zone.value for zone in flatten(replayed.game.view(state, None)) if isinstance(zone, Tally)}
            for state in (step.before, step.after)
        )
        for event in step.events():
            for place in set(event.places) & set(before) & set(after) if event.kind in ("scored", "lost") else ():
                assert abs(int(after[place]) - int(before[place])) == event.amount


@pytest.mark.parametrize(
    ("slug", "figure", "index", "ending"),
    [
        ("new-go", "capture", 0, "Black captures 2 stones."),
        ("new-go", "send-capture", 1, "White captures 8 stones."),
        ("new-go", "puzzle-send", 3, "Black captures 9 stones. Black wins."),
        ("worlds-edge", "goal", 0, "Black scores a goal. White loses a stone."),
        ("worlds-edge", "push-off", 0, "off the edge. White loses a stone."),
        ("card-dungeon", "take", 1, "Red takes the treasure."),
        ("card-dungeon", "fight", 2, "Blue loses 3 life."),
    ],
)
def test_what_a_step_tells(slug, figure, index, ending):
    replayed = checked(slug).replays[figure]
    assert words_of(slug, replayed, replayed.steps[index]).endswith(ending)
