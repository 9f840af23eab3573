"""Every bundled game can be laid out at the ends of each setting's range, and its parts follow its settings."""

from dataclasses import replace
from itertools import cycle, islice

import pytest
from msgspec import inspect

from kitgen.check.engines import settings_of
from kitgen.compose.document import Illustration
from kitgen.compose.kit import make_kit
from kitgen.compose.rulebook import FIGURE_ROOM, compose_rulebook
from kitgen.problems import Fault
from kitgen.source.tree import Callout, walk
from kitgen.spans import plain
from tests.layouts import COLLECTION, checked, lay_out_kit, texts_in

#: Values for settings that are free text, or that only some editions accept.
LISTED = {
    ("card-dungeon", "size"): [5, 8],  # the Duel's tiles need 5
    ("target-number", "also"): ["", "0,1,10,100,1000,9997,9998,9999"],
    ("target-number", "operators"): ["+", "+-*/"],
}


def extremes(slug):
    """Each setting's least and greatest value, or all of its choices."""
    found = {}
    for field in inspect.type_info(checked(slug).engine.kind.settings_type).fields:
        match field.type:
            case _ if (slug, field.name) in LISTED:
                found[field.name] = LISTED[slug, field.name]
            case inspect.BoolType():
                found[field.name] = ["false", "true"]
            case inspect.LiteralType(values=values):
                found[field.name] = list(values)
            case inspect.IntType() | inspect.FloatType() as number:
                found[field.name] = [number.ge, number.lt - 1 if number.le is None else number.le]
            case _:
                pytest.fail(f"list some values for {field.name}")
    return found


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_the_least_and_greatest_values_and_every_choice_can_be_laid_out(slug):
    values = extremes(slug)
    count = max(map(len, values.values()))
    for row in zip(*(islice(cycle(each), count) for each in values.values()), strict=True):
        lay_out_kit(checked(slug, **dict(zip(values, row, strict=True))))


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_parts_fit_with_one_setting_at_its_greatest_and_the_others_at_their_least(slug):
    values = extremes(slug)
    game = checked(slug)
    for key in values:
        settings = {name: each[-1 if name == key else 0] for name, each in values.items()}
        try:
            engine = game.engine.game(None, settings)
        except Fault:
            continue  # such as more rounds than stones
        make_kit(replace(game, values=game.values | settings_of(engine)), "ja")


@pytest.mark.parametrize(
    ("slug", "settings", "name", "counts"),
    [
        ("kabaam", {"chips": 50}, "100 chips", [100]),
        ("pull-go", {"size": 19}, "Black and white stones", [188, 188]),
        ("stone-lines", {"size": 5, "target": 100}, "Black and white stones", [115, 115]),
        ("life-draw", {"lives": 10}, "48 life cards", [48]),
        ("runner-detective", {"players": 20, "runners": 12}, "12 bibs", [1] * 12),
        ("runner-detective", {"players": 20, "runners": 12}, "8 notebooks", [8]),
        ("runner-detective", {"players": 21}, "11 notebooks", [11]),
        ("horse-race", {"chips": 100, "odds": 20}, "Chips", [50, 14, 61, 196]),
    ],
)
def test_parts_are_named_and_counted_by_the_settings(slug, settings, name, counts):
    kit = make_kit(checked(slug, **settings), "en")
    assert [part.count for made in kit.made for part in made.parts if part.name == name] == counts


def test_the_tally_sheet_has_a_row_for_each_runner_and_a_column_for_each_detective():
    kit = make_kit(checked("runner-detective", players=22, runners=10), "en")
    (sheet,) = next(made.parts for made in kit.made if made.spec.kind == "form")
    cells = {text for text, _ in texts_in(sheet.front.shapes)}
    assert cells & {"J", "K", "12", "13"} == {"J", "12"}


def opening_notes(slug, **settings):
    game = checked(slug, **settings)
    book = compose_rulebook(game, make_kit(game, "en"), FIGURE_ROOM)
    return [plain(line.spans) for block in book.blocks if isinstance(block, Callout) for line in block.blocks]


def test_a_rulebook_says_which_rules_its_settings_switch():
    settings, on, off = opening_notes("horse-race", late_bets="true", chips=20, players=5)
    assert settings == "This kit is made with late_bets = true."
    assert on.startswith("Play with:") and "Late bets" in on
    assert off.startswith("Leave out:") and "Late bets" not in off
    assert opening_notes("horse-race", chips=20) == []


def test_settings_that_switch_the_same_rule_are_all_named():
    settings, on = opening_notes("horse-race", handicap_spades=2, handicap_clubs=1)
    assert settings == "This kit is made with handicap_spades = 2, handicap_clubs = 1."
    assert "Handicaps" in on


def test_a_figure_that_a_setting_makes_too_large_is_drawn_as_written_and_says_so():
    def tags(size):
        game = checked("worlds-edge", size=size)
        book = compose_rulebook(game, make_kit(game, "en"), FIGURE_ROOM)
        return next(
            block.tags for block in walk(book.blocks) if isinstance(block, Illustration) and block.id == "board"
        )

    assert tags(11) == ()
    assert tags(19) == ("9 × 9 board",)


def test_a_figure_that_fixes_the_usual_value_says_so_when_the_kit_has_another():
    assert checked("target-number", target=10).replays["gap"].departures == {"target": 24}
    assert checked("target-number", players=3).replays["gap"].departures == {}
