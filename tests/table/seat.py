"""Sitting at a table as its page does, with no browser."""

import json
from functools import cache

from kitgen.check.game import check_game
from kitgen.permission import code_permitted
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from kitgen.table.answer import TableHost
from kitgen.table.boxing import box_of
from kitgen.table.match import match_in

EXAMPLES = CONTENT.parent / "docs" / "examples"
PLAYED = """new-go neo-go pull-go stone-lines cross-pincer launchers spiral-tower worlds-edge dice-shogi card-dungeon
    secret-number target-number horse-race fugitive card-army life-draw merchant kabaam""".split()
OWN = sorted(file.parent.name for file in EXAMPLES.glob("*/engine.py"))


@cache
def checked(slug, content=None):
    with code_permitted(True):
        return check_game(read_collection(content or (EXAMPLES if slug in OWN else CONTENT)), slug, [])


@cache
def table_of(slug, content=None):
    with code_permitted(True):
        return TableHost(box_of(checked(slug, content)))


def words(text):
    return "".join(stretch for stretch, _ in text)


class Page:
    def __init__(self, table, language="en"):
        self.table = table_of(table) if isinstance(table, str) else table
        self.language, self.shown, self.note = language, {}, None

    def ask(self, do, *, kept=None, **tap):
        state = {key: self.shown[key] for key in ("game", "entered", "holder", "editing") if self.shown}
        request = {"language": self.language, **state, **(kept or {}), "tap": {"do": do, **tap}}
        return json.loads(self.table.answer(json.dumps(request)))

    def tap(self, do, value="", **more):
        reply = self.ask(do, value=value, **more)
        assert "fault" not in reply, reply
        self.shown, self.note = reply["shown"], reply.get("note")
        return self

    def begin(self, *seated, edition="", seed=1, **settings):
        fields = {key: str(value) for key, value in settings.items()}
        return self.tap("begin", edition, players=seated, fields=fields, seed=seed)

    def places(self, *places):
        for place in places:
            self.tap("place", place)
        return self

    @property
    def moves(self):
        return list(match_in(self.shown["game"]).moves)

    def targets(self, state="legal"):
        return [target["place"] for target in self.shown["picture"]["targets"] if target.get("state", "") == state]

    def tap_anything(self, random):
        """One of the taps that the page offers."""
        shown = self.shown
        if shown["stage"] != "person":
            return self.tap({"bot": "bot", "handover": "cover", "cover": "reveal"}[shown["stage"]])
        taps = [{"do": "place", "value": place} for place in self.targets()]
        taps += [choice["tap"] for choice in shown["choices"]]
        taps += [{"do": "value", "value": blank["example"] or "1+1"} for blank in shown["blanks"]]
        self.tap(**random.choice(taps))
        return self.tap("look", kept={"entered": []}) if self.note else self
