"""Garbled links and requests get a fault in words, or a table."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random
from typing import get_args

import msgspec
import pytest

from kitgen.table.match import MAX_UNPACKED, match_in
from kitgen.table.messages import Action
from tests.fuzz.mutate import ODD, damaged_data, damaged_text, fuzz
from tests.table.seat import Page

GAMES = ["new-go", "spiral-tower", "card-dungeon", "target-number", "horse-race", "card-army", "kabaam", "draughts"]


def link(data):
    return urlsafe_b64encode(zlib.compress(data)).decode()


def as_texts(value):
    """As the mutator wants it."""
    if isinstance(value, dict | list | tuple):
        return {k: as_texts(v) for k, v in value.items()} if isinstance(value, dict) else list(map(as_texts, value))
    return value if isinstance(value, str) else json.dumps(value)


def as_values(value):
    if isinstance(value, dict | list):
        return {k: as_values(v) for k, v in value.items()} if isinstance(value, dict) else list(map(as_values, value))
    try:
        return json.loads(value)
    except ValueError:
        return value


def midgame(slug):
    page, random = Page(slug).begin("person", "easy", "easy"), Random(0)
    for _ in range(4):
        if page.shown["stage"] != "over":
            page.tap_anything(random)
    return page


@pytest.mark.parametrize("slug", GAMES)
def test_links(slug):
    page = midgame(slug)
    matches = [match_in(page.shown["game"]), match_in(page.tap("arrange").shown["game"])]

    def make(random):
        match = as_texts(msgspec.to_builtins(random.choice(matches)))
        whole = link(json.dumps(as_values(damaged_data(match, random))).encode())
        return damaged_text(whole, random) if random.random() < 0.1 else whole

    replies = []
    fuzz(60, make, lambda game: replies.append(page.ask("look", kept={"game": game, "editing": False})))
    assert {"fault" in reply for reply in replies} == {True, False}


@pytest.mark.parametrize("slug", GAMES)
def test_taps(slug):
    page = midgame(slug)
    states = [page.shown, page.tap("arrange").shown]
    actions = [action for action in get_args(Action) if action != "hint"]  # which only takes time

    def make(random):
        shown = random.choice(states)
        values = [*(target["place"] for target in shown["picture"]["targets"][:20]), *page.moves, "", "move", "0", "AS"]
        names = [field["name"] for field in states[1]["editor"]["fields"]] + ["size", "players"]

        def value():
            return random.choice(
                (random.choice(values), random.choice(ODD), damaged_text(random.choice(values), random))
            )

        tap = {"do": random.choice(actions), "value": value(), "brush": value(), "count": random.randrange(8)}
        tap["fields"] = {random.choice(names): value()}
        kept = {"entered": [value() for _ in range(random.choice((0, 0, 1, 3)))], "holder": random.randrange(-1, 4)}
        return {"language": "en", "game": shown["game"], "editing": shown["editing"], "tap": tap, **kept}

    assert fuzz(80, make, lambda request: page.table.answer(json.dumps(request)))


@pytest.mark.parametrize("data", [b"[" * (MAX_UNPACKED * 100), b'{"settings": ' + b'{"a": ' * 50_000])
def test_a_link_that_swells_or_nests_is_refused(data):
    assert "link" in Page("new-go").ask("look", kept={"game": link(data)})["fault"]
