"""The suite must fail each way of breaking the protocol."""

import pytest
from msgspec.structs import replace

from kitgen.check import conformance
from kitgen.check.conformance import Nonconforming, conform
from kitgen.engine.events import Event
from kitgen.engine.game import Refused
from kitgen.engine.replay import play
from kitgen.engine.setup import set_up
from kitgen.engine.view import Mark, Tally
from kitgen.games.kabaam import Kabaam
from kitgen.games.new_go import NewGo


class ListsAnIllegalMove(NewGo):
    def moves(self, state):
        return [*super().moves(state), "@E5" if not state.sending else "E5"]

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
        return replace(after, cleared=after.cleared | 1 << 100 + self.calls), rules


class NeverEnds(NewGo):
    def apply(self, state, move):
        return state, ("place",)


class Leaks(NewGo):
    hidden = True

    def resample(self, state, seat, random):
        return replace(state, cleared=state.cleared ^ 1 << 100)

    def view(self, state, seat):
        return (Tally("secret", "", str(state.cleared)),)


class ForgetsAForm(NewGo):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.move_forms = {"place": "{place}"}

    def read_move(self, move, rule, *forms):
        return NewGo(self.edition, self.settings).read_move(move, rule, *forms)


class MisspellsASlot(NewGo):
    move_forms = NewGo.move_forms | {"slide": "{from:plaice}-{to:place}"}


class OffersTooFew(NewGo):
    def moves_begun(self, state, entered):
        return self.moves(state)[:1]


class HidesItsBoard(NewGo):
    def view(self, state, seat):
        return ()


class KeepsQuietAboutCaptures(NewGo):
    def move_events(self, before, move, after):
        return super().move_events(before, move, after)[:1]


class TellsOfNowhere(NewGo):
    def move_events(self, before, move, after):
        return [*super().move_events(before, move, after), Event("noted", ("Z9",))]


class ForgetsTheTuple(NewGo):
    def move_events(self, before, move, after):
        return [Event("placed", move)]


class RingsTheHiddenPieces(Kabaam):
    def marks(self, before, move, after, seat):
        return [Mark("ring", (f"front/{screen}",)) for screen in after.pieces]


class RingsThemAtEachPick(RingsTheHiddenPieces):
    def marks(self, before, move, after, seat):
        return super().marks(before, move, after, seat) if before.phase == "pick" else []


class TellsOfTheHiddenPieces(Kabaam):
    def move_events(self, before, move, after):
        return [Event("noted", amount=sum(after.pieces))]


class TellsOnlyTheHider(Kabaam):
    def move_events(self, before, move, after):
        return [Event("noted", amount=sum(after.pieces), seen_by=(after.hider,))]


class SaysWhereItHides(Kabaam):
    move_forms = Kabaam.move_forms | {"hide": "hide {screens:places}"}


@pytest.mark.parametrize(
    ("kind", "part"),
    [
        (RingsTheHiddenPieces, "marks"),
        (RingsThemAtEachPick, "marks"),
        (TellsOfTheHiddenPieces, "events"),
        (SaysWhereItHides, "words"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_secret_that_is_given_away_is_caught(kind, part, seed):
    with pytest.raises(Nonconforming, match=f"the {part} of .* give hidden information away"):
        conform(set_up(kind), games=2, seed=seed)


def test_a_secret_can_be_told_to_its_owner():
    game = set_up(TellsOnlyTheHider)
    conform(game, games=2)
    step = play(game, play(game, game.start(), "show 1 2 3").after, "hide 2 2 6")
    assert [[event.amount for event in step.events(seat)] for seat in (0, 1)] == [[10], []]
    assert [step.read(seat).text for seat in (0, 1)] == ["hide 2 2 6", "hide … … …"]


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
        (ForgetsAForm, "fits none of `move_forms`"),
        (MisspellsASlot, "did you mean 'place'"),
        (OffersTooFew, "cannot be entered"),
        (HidesItsBoard, "which the view does not show"),
        (KeepsQuietAboutCaptures, "no event says so"),
        (TellsOfNowhere, "in neither view"),
        (ForgetsTheTuple, "a tuple of places"),
    ],
)
def test_a_faulty_engine_is_caught(kind, complaint, monkeypatch):
    monkeypatch.setattr(conformance, "MOVE_CAP", 500)
    with pytest.raises(Nonconforming, match=complaint):
        conform(set_up(kind, settings={"size": 5}))
