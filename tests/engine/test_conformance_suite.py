"""The suite must fail each way of breaking the protocol."""

import pytest

from kitgen.engine import conformance
from kitgen.engine.conformance import Nonconforming, conform
from kitgen.engine.game import Refused
from kitgen.engine.setup import set_up
from kitgen.engine.view import Tally
from kitgen.games.new_go import NewGo


class ListsAnIllegalMove(NewGo):
    def moves(self, state):
        return [*super().moves(state), "@Z1"]

    def random_move(self, state, random):
        return random.choice(super().moves(state))


class HidesALegalMove(NewGo):
    def moves(self, state):
        return super().moves(state)[:3]


class RefusesByNoRule(NewGo):
    def apply(self, state, move):
        if move not in self.attempts(state):
            raise Refused("whim", "no")
        return super().apply(state, move)


class LosesPieces(NewGo):
    def census(self, state):
        return state.stones


class DoesNotReplay(NewGo):
    calls = 0

    def apply(self, state, move):
        self.calls += 1
        after, rules = super().apply(state, move)
        return after._replace(cleared=after.cleared | 1 << 100 + self.calls), rules


class NeverEnds(NewGo):
    def apply(self, state, move):
        return state, ("place",)


class Leaks(NewGo):
    hidden = True

    def resample(self, state, seat, random):
        return state._replace(cleared=state.cleared ^ 1 << 100)

    def view(self, state, seat):
        return (Tally("secret", "", str(state.cleared)),)


@pytest.mark.parametrize(
    ("kind", "complaint"),
    [
        (ListsAnIllegalMove, "listed, but refused"),
        (HidesALegalMove, "accepted, but not listed"),
        (RefusesByNoRule, "does not list"),
        (LosesPieces, "conserve"),
        (DoesNotReplay, "does not replay"),
        (NeverEnds, "did not end"),
        (Leaks, "gives away"),
    ],
)
def test_a_faulty_engine_is_caught(kind, complaint, monkeypatch):
    monkeypatch.setattr(conformance, "MOVE_CAP", 500)
    with pytest.raises(Nonconforming, match=complaint):
        conform(set_up(kind, settings={"size": 5}))
