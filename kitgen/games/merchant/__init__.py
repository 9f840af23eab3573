"""Merchant: trade up a hand of five cards, by sealed bids at the market and by open barter."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any

from kitgen.engine.cards import PACK
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.common.card_game import card_moves, redealt, require_card
from kitgen.games.common.cards import SEATS, is_flush, ordered, without
from kitgen.games.common.seats import by_name, leaders, replaced
from kitgen.games.merchant import pictures, positions
from kitgen.games.merchant.state import BONUS_RULES, HAND, Bid, MerchantGame, Position, Settings, State, bonuses

FORMS = {
    "deal": "deal {card}",
    "bid": "bid {card} on {wanted:card}",
    "offer": "offer {card}",
    "propose": "propose {card}",
    "accept": "accept {card}",
    "pass": "pass",
}


class Merchant(MerchantGame):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    player_range = (2, 5)
    hidden = True

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.settings.players]

    @property
    def rules(self) -> Rules:
        return (
            *("deal", "market", "reversal", "bid", "one-bid", "swap", "low-bid", "tie", "tied-bid", "again"),
            *("take-back", "clear", "offer", "propose", "accept", "next-round", "end", "score"),
            *("sets", "runs", "family"),
        )

    def start(self) -> State:
        return State(((),) * self.settings.players, PACK)

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.CHANCE if state.phase in ("deal", "market") else Actor.PLAYER)

    def moves(self, state: State) -> Sequence[str]:
        seat, hand = state.turn, state.hands[state.turn]
        if state.phase in ("deal", "market"):
            return card_moves("deal", state.stock)
        if state.phase == "bid":
            targets = [on for on in state.market if not self._bar(state, on)]
            bids = [f"bid {card} on {on}" for on in targets for card in hand if (seat, card, on) not in state.tied_bids]
            return [*bids, "pass"]
        cards = [card for _, card in state.barter[1:]] if state.phase == "accept" else hand
        return [*card_moves(state.phase, cards), "pass"]

    def random_move(self, state: State, random: Random) -> str:
        if state.phase == "bid" and random.random() < _chance_of_passing(state):
            return "pass"
        return random.choice(self.moves(state))

    def attempts(self, state: State) -> Iterable[str]:
        return [*self.moves(state), *(f"bid {card} on {on}" for on in state.market for card in state.hands[state.turn])]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.phase in ("deal", "market"):
            return self._deal(state, move)
        _, *cards = self.read_move(move, state.phase, state.phase, "pass")
        if state.phase == "bid":
            return self._bid(state, Bid(state.turn, *cards)) if cards else self._next_bidder(state)
        return self._barter(state, *cards)

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result(leaders([state.score(seat) for seat in range(self.settings.players)]), "score")

    # The market

    def _deal(self, state: State, move: str) -> tuple[State, Rules]:
        card, stock = self.read_deal(move, state.stock, state.phase)
        state = state._replace(stock=stock)
        if state.phase == "deal":
            state = state.taking(state.turn, card)._replace(turn=(state.turn + 1) % self.settings.players)
            return state._replace(phase="deal" if len(state.hands[state.turn]) < HAND else "market"), ("deal",)
        state = state._replace(market=(*state.market, card))
        if len(state.market) < self.settings.players:
            return state, ("market",)
        state = state._replace(phase="bid", turn=state.leader)
        if is_flush(state.market):
            return state._replace(reversed=not state.reversed), ("market", "reversal")
        return state, ("market",)

    def _bar(self, state: State, on: str) -> tuple[str, str] | None:
        """The rule that stops the player from bidding on a market card, if any, and why."""
        seat = state.turn
        if state.ties and (seat, on) not in state.ties:
            return "tie", f"ties are settled first, and you are not tied for {on}"
        if (seat, on) in state.given_up:
            return "take-back", f"you gave up {on} in this round"
        if any(bid.seat == seat and bid.on == on for bid in state.bids):
            return "one-bid", f"you have already bid on {on}"
        return None

    def _bid(self, state: State, bid: Bid) -> tuple[State, Rules]:
        require_card(state.market, bid.on, "bid", "the market")
        after = state.laying(bid.card, "bid")._replace(bids=tuple(sorted((*state.bids, bid))))
        if bar := self._bar(state, bid.on):
            raise Refused(*bar)
        if bid in state.tied_bids:
            raise Refused("tied-bid", f"your {bid.card} has already tied for {bid.on}")
        if state.ties:
            return after, ("bid", "tie")
        swapped_in = any(card == bid.on for _, card in state.given_up)
        return after, ("bid", "again") if swapped_in else ("bid",)

    def _next_bidder(self, state: State) -> tuple[State, Rules]:
        rules: Rules = ("tie",) if state.ties else ("bid",)
        if later := state.bidders(state.later(state.turn, state.leader)):
            return state._replace(turn=later[0]), rules
        if not (state.bids or state.ties):
            cleared = state._replace(market=(), discards=state.discards + state.market, tied_bids=(), given_up=())
            return cleared._replace(phase="offer", turn=state.leader), ("clear",)
        bids = state.bids
        state = state._replace(bids=(), ties=())
        for on in state.market:
            if rivals := [bid for bid in bids if bid.on == on]:
                state, acted = self._settle(state, rivals)
                rules += acted
        turn = state.bidders([state.leader, *state.later(state.leader, state.leader)])[0]
        return state._replace(turn=turn), tuple(dict.fromkeys(rules))

    def _settle(self, state: State, bids: list[Bid]) -> tuple[State, Rules]:
        """Turn up the bids on one market card."""
        best = [bids[index] for index in leaders([state.strength(bid.card) for bid in bids])]
        for bid in bids:
            state = state.taking(bid.seat, bid.on if best == [bid] else bid.card)
        if len(best) > 1:
            ties = tuple(sorted((*state.ties, *((bid.seat, bid.on) for bid in best))))
            return state._replace(ties=ties, tied_bids=tuple(sorted((*state.tied_bids, *best)))), ("tie",)
        seat, card, on = best[0]
        market = replaced(state.market, state.market.index(on), card)
        state = state._replace(market=market, given_up=tuple(sorted((*state.given_up, (seat, card)))))
        return state, ("swap", "low-bid") if state.strength(card) < state.strength(on) else ("swap",)

    # Barter

    def _barter(self, state: State, card: str = "") -> tuple[State, Rules]:
        """Offer, propose or accept the card. With no card, pass."""
        rule = state.phase
        if rule == "accept":
            if card:  # it must be one of those proposed
                require_card([proposed for _, proposed in state.barter[1:]], card, rule, "the proposals")
            return self._close_sale(state, card, (rule,))
        if card:
            state = state.laying(card, rule)._replace(barter=(*state.barter, (state.turn, card)))
        if not state.barter:
            return self._next_seller(state, (rule,))
        seller = state.barter[0][0]
        if later := state.later(state.turn, seller):
            return state._replace(phase="propose", turn=later[0]), (rule,)
        if len(state.barter) > 1:
            return state._replace(phase="accept", turn=seller), (rule,)
        return self._close_sale(state, "", (rule,))

    def _close_sale(self, state: State, accepted: str, rules: Rules) -> tuple[State, Rules]:
        seller, offered = state.barter[0]
        swap = {offered: accepted, accepted: offered} if accepted else {}
        for seat, card in state.barter:
            state = state.taking(seat, swap.get(card, card))
        return self._next_seller(state._replace(barter=(), turn=seller), rules)

    def _next_seller(self, state: State, rules: Rules) -> tuple[State, Rules]:
        if later := state.later(state.turn, state.leader):
            return state._replace(phase="offer", turn=later[0]), rules
        if len(state.stock) >= self.settings.players:
            leader = (state.leader + 1) % self.settings.players
            return state._replace(phase="market", turn=leader, leader=leader), (*rules, "next-round")
        earned = dict.fromkeys(BONUS_RULES[name] for hand in state.hands for name in bonuses(hand))
        return state._replace(phase="over"), (*rules, "end", "score", *earned)

    # Positions and pictures

    def load(self, position: Position) -> State:
        return positions.load(self, position)

    def position(self, state: State) -> Position:
        return positions.written(self, state)

    def facts(self, state: State) -> dict[str, Any]:
        seats = range(self.settings.players)
        points = [sum(map(state.strength, state.owned(seat))) for seat in seats]
        scores = [state.score(seat) if state.phase != "deal" else points[seat] for seat in seats]
        return {
            "points": by_name(self.seats, points),
            "bonus": by_name(self.seats, (scores[seat] - points[seat] for seat in seats)),
            "score": by_name(self.seats, scores),
        }

    def census(self, state: State) -> Hashable:
        owned = [card for seat in range(len(state.hands)) for card in state.owned(seat)]
        return ordered((*state.stock, *state.market, *state.discards, *owned))

    def resample(self, state: State, seat: int, random: Random) -> State:
        sealed = [bid for bid in state.bids if bid.seat != seat]
        piles = [state.stock, *replaced(state.hands, seat, ()), *((bid.card,) for bid in sealed)]
        stock, *fresh = redealt(piles, random)
        count = self.settings.players
        bids = [bid._replace(card=card) for bid, (card,) in zip(sealed, fresh[count:], strict=True)]
        bids += [bid for bid in state.bids if bid.seat == seat]
        hands = replaced(tuple(fresh[:count]), seat, state.hands[seat])
        return state._replace(stock=stock, hands=hands, bids=tuple(sorted(bids)))

    def invent(self, random: Random) -> Position:
        return positions.invent(self, random)

    def merit(self, state: State, seat: int) -> float:
        if state.phase == "deal":
            return 0.0
        # A bid counts as half won, so that a bot that looks one move ahead sees a point in making it.
        won = {bid.card: bid.on for bid in state.bids if bid.seat == seat}
        hoped = state._replace(bids=tuple(bid._replace(card=won.get(bid.card, bid.card)) for bid in state.bids))
        rival = max(state.score(other) for other in range(self.settings.players) if other != seat)
        return (state.score(seat) + hoped.score(seat)) / 2 - rival

    def view(self, state: State, seat: int | None) -> View:
        return pictures.view(self, state, seat)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        """The card that the move names, or those that change hands or tie when bids or a sale are settled."""
        _, *cards = self.read_move(move, "bid")
        swapped = [card for card in after.market if card not in before.market]
        for seat in range(self.settings.players):
            swapped += without(after.owned(seat), before.owned(seat))
        swapped += [bid.card for bid in after.tied_bids if bid not in before.tied_bids]
        return [Event("placed", (card,)) for card in ordered(swapped) or cards[:1]]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        return super().refusal_marks(state, move, seat)[:1]


def _chance_of_passing(state: State) -> float:
    """Random bidders must pass often, and most of all once cards have been swapped, or a market would not end."""
    if state.ties:
        return 0.4
    return 0.85 if state.given_up else 0.55


GAME = Merchant
