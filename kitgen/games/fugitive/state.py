"""Who holds what, who is out, and the final places."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, field

from kitgen.engine.cards import PACK
from kitgen.engine.game import Record
from kitgen.games.common.card_game import CardGame, added, removed
from kitgen.games.common.cards import Cards
from kitgen.games.common.seats import replaced

CHASER, NOBODY = 0, 0  # the chaser holds no cards, so seat 0 also stands for "no helper"
FUGITIVE = "JOKER"
DECK = (*PACK, FUGITIVE)

Phase = Literal["deal", "help", "round", "trade", "call", "discard", "defect", "over"]
Call = Literal["", "spades", "hearts", "diamonds", "clubs"]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=3, le=8)] = 4
    trades: Annotated[int, Meta(ge=0, le=53)] = 1  # in one turn; 0 means no limit


class Position(Record, frozen=True, kw_only=True):
    """Cards in no hand have been discarded, or during the deal are still to come."""

    phase: Phase = "help"
    turn: str = ""  # the chaser to call, else the first helper who is in
    hands: dict[str, list[str]]
    out: list[list[str]] = field(default_factory=list)  # the helpers who failed on each call, earliest first
    defectors: list[str] = field(default_factory=list)
    call: Call = ""
    failing: list[str] = field(default_factory=list)  # on this call
    discarded: list[str] = field(default_factory=list)  # on this call
    traded: Annotated[int, Meta(ge=0)] = 0
    round_by: str = ""  # who called this turn's round
    interrupted: str = ""  # whose turn it was, while a round that another helper called goes on
    offer_by: str = ""
    shown: list[str] = field(default_factory=list)  # cards shown for trades; an open offer is the last


class State(NamedTuple):
    hands: tuple[Cards, ...]
    rest: Cards  # the stock during the deal, and the discards after it
    phase: Phase = "deal"
    turn: int = 1
    out: tuple[tuple[int, ...], ...] = ()
    defectors: tuple[int, ...] = ()
    call: Call = ""
    failing: tuple[int, ...] = ()
    discarded: Cards = ()
    traded: int = 0
    round_by: int = NOBODY
    offer_by: int = NOBODY
    shown: Cards = ()
    interrupted: int = NOBODY

    @property
    def active(self) -> list[int]:
        gone = sum(self.out, self.failing)
        return [seat for seat in range(1, len(self.hands)) if seat not in gone]

    @property
    def holder(self) -> int:
        return next((seat for seat, hand in enumerate(self.hands) if FUGITIVE in hand), NOBODY)

    @property
    def arrested(self) -> int:
        return NOBODY if self.holder in self.active else self.holder

    @property
    def public(self) -> set[str]:
        """The cards in hands that everyone can see."""
        cards = set(self.shown)
        if self.arrested or self.phase == "over":
            cards.add(FUGITIVE)
        for seat in self.defectors:
            cards.update(self.hands[seat])
        return cards

    def following(self, seat: int) -> int:
        """The next helper round the table who is still in."""
        active = self.active
        return next((other for other in active if other > seat), active[0])

    def moved(self, card: str, giver: int, taker: int, rule: str) -> "State":
        hands = replaced(self.hands, giver, removed(self.hands[giver], card, rule, "that hand"))
        return self._replace(hands=replaced(hands, taker, added(hands[taker], card)))


def places(state: State) -> list[int]:
    """Each seat's place in a finished game. Those who share a place leave the next ones empty."""
    arrested = state.arrested
    survivor = tuple(state.active)
    if arrested:
        when = next(index for index, group in enumerate(state.out) if arrested in group)
        order = [(CHASER,), *state.out[: when + 1], survivor, *reversed(state.out[when + 1 :]), (arrested,)]
    else:
        order = [survivor, *reversed(state.out), (CHASER,), state.defectors]
    level = {seat: index for index, group in enumerate(order) for seat in group}  # a later mention overrides
    best_first = sorted(level.values())
    return [1 + best_first.index(level[seat]) for seat in sorted(level)]


FugitiveGame: TypeAlias = CardGame[State, Settings, Position]
