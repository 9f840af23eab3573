"""Short ways for a test to set a game up and play it."""

import msgspec
import pytest

from kitgen.engine.boards.names import split_rows
from kitgen.engine.game import Refused
from kitgen.engine.replay import play, state_line
from kitgen.engine.setup import set_up
from kitgen.games import engine_named


class Table:
    """A game in progress. `table["key"]` reads the state line, and `rules` is what the last move used."""

    def __init__(self, engine, edition=None, position=None, **settings):
        kind = engine_named(engine)
        if position and "board" in position and "size" in kind.settings_type.__struct_fields__:
            settings.setdefault("size", len(split_rows(position["board"])))
        self.game = set_up(kind, edition, settings)
        self.rules = ()
        if position is None:
            self.state = self.game.start()
        else:
            self.state = self.game.load(msgspec.convert(position, kind.position_type, strict=False))

    def play(self, *moves):
        for move in moves:
            self.step = play(self.game, self.state, move)
            self.state, self.rules = self.step.after, self.step.rules
        return self

    def refusal(self, move):
        """The rule that refuses the move."""
        with pytest.raises(Refused) as caught:
            play(self.game, self.state, move)
        return caught.value.rule

    def __getitem__(self, key):
        return state_line(self.game, self.state)[key]
