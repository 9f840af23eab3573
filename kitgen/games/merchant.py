"""Merchant: trade up a hand of five cards, by sealed bids at the market and by open barter."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, field

from kitgen.engine.card_game import (
    CardGame,
    added,
    card_moves,
    dealt,
    read_deal,
    redealt,
    removed,
    replaced,
    stock_and_rest,
)
from kitgen.engine.cards import (
    PACK,
    RANK,
    SEATS,
    SUIT,
    Cards,
    combinations_in,
    is_court,
    is_flush,
    ordered,
    pieces,
    read_card,
    read_cards,
    without,
)
from kitgen.engine.game import Actor, Impossible, Malformed, Record, Refused, Result, Rules, Turn, leaders
from kitgen.engine.view import Band, Label, Piece, Row, Table, Tally, View, Word, Zone

HAND = 5
BONUSES = {"pair": 10, "three": 30, "four": 100, "straight": 40, "flush": 50, "family": 30}
_BONUS_RULES = {
    "pair": "sets",
    "three": "sets",
    "four": "sets",
    "straight": "runs",
    "flush": "runs",
    "family": "family",
}
_BID = re.compile(r"bid (\w+) on (\w+)")

Phase = Literal["deal", "market", "bid", "offer", "propose", "accept", "over"]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=5)] = 4


class Position(Record, frozen=True, kw_only=True):
    phase: Phase = "bid"
    turn: str = "a"
    leader: str = "a"
    hands: dict[str, list[str]]  # without the cards that are bid, offered or proposed
    market: list[str] = field(default_factory=list)
    reversed: bool = False
    bids: dict[str, list[str]] = field(default_factory=dict)  # as in `9H on KS`
    ties: dict[str, list[str]] = field(default_factory=dict)  # the market cards for which each player is tied
    tied_bids: dict[str, list[str]] = field(default_factory=dict)  # in this round
    given_up: dict[str, list[str]] = field(default_factory=dict)  # in this round
    offer: dict[str, str] = field(default_factory=dict)
    proposals: dict[str, str] = field(default_factory=dict)
    discards: list[str] = field(default_factory=list)
    stock: list[str] | None = None


class Bid(NamedTuple):
    seat: int
    card: str
    on: str


Held = tuple[tuple[int, str], ...]  # seats, each with a card


class State(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    phase: Phase = "deal"
    turn: int = 0
    leader: int = 0
    market: Cards = ()
    reversed: bool = False
    bids: tuple[Bid, ...] = ()
    ties: Held = ()
    tied_bids: tuple[Bid, ...] = ()
    given_up: Held = ()
    barter: Held = ()  # the card on offer, then those proposed for it
    discards: Cards = ()

    def strength(self, card: str) -> int:
        return 14 - RANK[card] if self.reversed else RANK[card]

    def taking(self, seat: int, card: str) -> "State":
        return self._replace(hands=replaced(self.hands, seat, added(self.hands[seat], card)))

    def laying(self, card: str, rule: str) -> "State":
        return self._replace(hands=replaced(self.hands, self.turn, removed(self.hands[self.turn], card, rule)))

    def owned(self, seat: int) -> Cards:
        """The hand, with its cards that lie on the table."""
        laid = (*(bid[:2] for bid in self.bids), *self.barter)
        return self.hands[seat] + tuple(card for owner, card in laid if owner == seat)

    def score(self, seat: int) -> int:
        hand = self.owned(seat)
        return sum(map(self.strength, hand)) + sum(BONUSES[name] for name in bonuses(hand))


def bonuses(hand: Cards) -> list[str]:
    return [found.value for found in combinations_in(hand)] + ["family"] * all(map(is_court, hand))


class Merchant(CardGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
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
        if state.phase == "bid" and random.random() < (0.4 if state.ties else 0.85 if state.given_up else 0.55):
            return "pass"
        return random.choice(self.moves(state))

    def attempts(self, state: State) -> Iterable[str]:
        return [*self.moves(state), *(f"bid {card} on {on}" for on in state.market for card in state.hands[state.turn])]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.phase in ("deal", "market"):
            return self._deal(state, move)
        if state.phase == "bid":
            return self._next_bidder(state) if move == "pass" else self._bid(state, move)
        verb, _, name = move.partition(" ")
        if move != "pass" and verb != state.phase:
            raise Malformed(state.phase, f"now name a card, as in '{self.moves(state)[0]}', or 'pass'")
        return self._barter(state, read_card(name, verb) if verb != "pass" else "")

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result(leaders([state.score(seat) for seat in range(self.settings.players)]), "score")

    def _later(self, seat: int, first: int) -> list[int]:
        """The seats still to come after this one, when play goes once round the table from `first`."""
        count = self.settings.players
        return [(first + step) % count for step in range((seat - first) % count + 1, count)]

    # The market

    def _deal(self, state: State, move: str) -> tuple[State, Rules]:
        card, stock = read_deal(move, state.stock, state.phase)
        state = state._replace(stock=stock)
        if state.phase == "deal":
            state = state.taking(state.turn, card)._replace(turn=(state.turn + 1) % self.settings.players)
            return state._replace(phase="deal" if len(state.hands[state.turn]) < HAND else "market"), ("deal",)
        state = state._replace(market=(*state.market, card))
        if len(state.market) < self.settings.players:
            return state, ("market",)
        flush = is_flush(state.market)
        state = state._replace(phase="bid", turn=state.leader, reversed=state.reversed != flush)
        return state, ("market", "reversal") if flush else ("market",)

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

    def _bid(self, state: State, move: str) -> tuple[State, Rules]:
        if not (match := _BID.fullmatch(move)):
            raise Malformed("bid", f"bid as in 'bid 9H on {state.market[0]}', or 'pass'")
        bid = Bid(state.turn, read_card(match[1], "bid"), read_card(match[2], "bid"))
        removed(state.market, bid.on, "bid", "the market")
        after = state.laying(bid.card, "bid")._replace(bids=tuple(sorted((*state.bids, bid))))
        if bar := self._bar(state, bid.on):
            raise Refused(*bar)
        if bid in state.tied_bids:
            raise Refused("tied-bid", f"your {bid.card} has already tied for {bid.on}")
        swapped_in = any(card == bid.on for _, card in state.given_up)
        return after, ("bid", "tie") if state.ties else ("bid", "again") if swapped_in else ("bid",)

    def _bidders(self, state: State, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if not state.ties or any(tied == seat for tied, _ in state.ties)]

    def _next_bidder(self, state: State) -> tuple[State, Rules]:
        rules: Rules = ("tie",) if state.ties else ("bid",)
        if later := self._bidders(state, self._later(state.turn, state.leader)):
            return state._replace(turn=later[0]), rules
        if not (state.bids or state.ties):
            cleared = state._replace(market=(), discards=state.discards + state.market, tied_bids=(), given_up=())
            return cleared._replace(phase="offer", turn=state.leader), ("clear",)
        bids, state = state.bids, state._replace(bids=(), ties=())
        for on in state.market:
            if rivals := [bid for bid in bids if bid.on == on]:
                state, acted = self._settle(state, rivals)
                rules += acted
        turn = self._bidders(state, [state.leader, *self._later(state.leader, state.leader)])[0]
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

    def _barter(self, state: State, card: str) -> tuple[State, Rules]:
        """Offer, propose or accept the card. With no card, pass."""
        rule = state.phase
        if rule == "accept":
            removed(("", *(proposed for _, proposed in state.barter[1:])), card, rule, "the proposals")
            return self._close_sale(state, card, (rule,))
        if card:
            state = state.laying(card, rule)._replace(barter=(*state.barter, (state.turn, card)))
        if not state.barter:
            return self._next_seller(state, (rule,))
        seller = state.barter[0][0]
        if later := self._later(state.turn, seller):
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
        if later := self._later(state.turn, state.leader):
            return state._replace(phase="offer", turn=later[0]), rules
        if len(state.stock) >= self.settings.players:
            leader = (state.leader + 1) % self.settings.players
            return state._replace(phase="market", turn=leader, leader=leader), (*rules, "next-round")
        earned = {_BONUS_RULES[name]: None for hand in state.hands for name in bonuses(hand)}
        return state._replace(phase="over"), (*rules, "end", "score", *earned)

    # Positions

    def load(self, position: Position) -> State:
        hands, market = self.read_by_seat(position.hands), read_cards(position.market)
        offer, proposals = (
            self._read_held({name: [card] for name, card in cards.items()})
            for cards in (position.offer, position.proposals)
        )
        bids, barter = self._read_bids(position.bids), offer + proposals
        laid = [bid.card for bid in bids] + [card for _, card in barter]
        stock, discards = stock_and_rest(PACK, position.stock, position.discards, market, laid, *hands)
        state = State(
            hands,
            stock,
            position.phase,
            self.seat_named(position.turn),
            self.seat_named(position.leader),
            market,
            position.reversed,
            bids,
            self._read_held(position.ties),
            self._read_bids(position.tied_bids),
            self._read_held(position.given_up),
            barter,
            discards,
        )
        if len(offer) != (state.phase in ("propose", "accept")):
            raise Impossible("one card is on offer in the phases 'propose' and 'accept', and none in others", "offer")
        self._vet(state)
        return state

    def _read_held(self, cards: Mapping[str, list[str]]) -> Held:
        return tuple(sorted((seat, card) for seat, held in enumerate(self.read_by_seat(cards)) for card in held))

    def _read_bids(self, bids: Mapping[str, list[str]]) -> tuple[Bid, ...]:
        found = []
        for name, texts in bids.items():
            for text in texts:
                if not (match := _BID.fullmatch(self.spell(f"bid {text}"))):
                    raise Impossible(f"'{text}' is no bid; write it as in '9H on KS'")
                found.append(Bid(self.seat_named(name), *read_cards(match.groups())))
        return tuple(sorted(found))

    def _vet(self, state: State) -> None:
        count, phase, traders = self.settings.players, state.phase, [seat for seat, _ in state.barter]
        sizes = [len(state.owned(seat)) for seat in range(count)]
        if phase == "deal":
            evenly = [sizes[-1] + (seat < state.turn) for seat in range(count)]
            if sizes != evenly or sizes[-1] >= HAND or state.discards:
                raise Impossible("the first cards are dealt from a full deck, one at a time round the table", "deal")
        elif set(sizes) != {HAND}:
            raise Impossible(f"each player has {HAND} cards, counting those that they bid, offer or propose", "deal")
        if len(state.market) not in {"bid": [count], "market": range(count - len(state.stock), count)}.get(phase, [0]):
            raise Impossible(f"a market has {count} cards, and is there only for the bidding", "market")
        targets = [(bid.seat, bid.on) for bid in state.bids]
        if len(set(targets)) < len(targets):
            raise Impossible("a player has two bids on one card", "one-bid")
        if any(on not in state.market or phase != "bid" for _, on in (*targets, *state.ties)):
            raise Impossible("bids and ties are on market cards, during the bidding", "bid")
        fits = {
            "bid": self._bidders(state, [state.turn]),
            "propose": state.turn not in traders
            and not set(traders) & set(self._later(state.turn, traders[0] if traders else 0)),
            "accept": traders[1:] and state.turn == traders[0],
        }
        if not fits.get(phase, not traders) or len(set(traders)) < len(traders) or (traders and phase == "bid"):
            raise Impossible(f"the turn and the cards on the table do not fit the phase '{phase}'")

    def position(self, state: State) -> Position:
        def listed(items: Iterable[tuple[Any, ...]]) -> dict[str, list[str]]:
            texts: dict[str, list[str]] = {}
            for seat, *cards in items:
                texts.setdefault(self.seats[seat], []).append(" on ".join(cards))
            return texts

        return Position(
            phase=state.phase,
            turn=self.seats[state.turn],
            leader=self.seats[state.leader],
            hands=self.by_seat(map(list, state.hands)),
            market=list(state.market),
            reversed=state.reversed,
            bids=listed(state.bids),
            ties=listed(state.ties),
            tied_bids=listed(state.tied_bids),
            given_up=listed(state.given_up),
            offer={self.seats[seat]: card for seat, card in state.barter[:1]},
            proposals={self.seats[seat]: card for seat, card in state.barter[1:]},
            discards=list(state.discards),
            stock=list(state.stock),
        )

    def facts(self, state: State) -> dict[str, Any]:
        seats = range(self.settings.players)
        points = [sum(map(state.strength, state.owned(seat))) for seat in seats]
        scores = [state.score(seat) if state.phase != "deal" else points[seat] for seat in seats]
        return {
            "points": self.by_seat(points),
            "bonus": self.by_seat(scores[seat] - points[seat] for seat in seats),
            "score": self.by_seat(scores),
        }

    def census(self, state: State) -> Hashable:
        return ordered(sum(map(state.owned, range(len(state.hands))), state.stock + state.market + state.discards))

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
        count, last = self.settings.players, self.seats[-1]
        hearts = [card for card in PACK if SUIT[card] == "H"]
        (mine,) = dealt(random.choice((PACK, PACK[40:], hearts)), [HAND], random)
        *others, market = dealt(without(PACK, mine), [HAND] * (count - 1) + [count], random)
        hands = self.by_seat(list(hand) for hand in (*others, mine))
        match random.randrange(5):
            case 0:
                return Position(phase="offer", turn=last, hands=hands, stock=list(market[random.randrange(2) :]))
            case 1:
                suited = [card for card in hearts if not any(card in hand for hand in hands.values())]
                return Position(phase="market", hands=hands, market=suited[: count - 1], stock=suited[count - 1 :])
            case 2:
                same = [card for card in others[0] if RANK[card] in map(RANK.get, mine)]
                rival = (same or others[0])[0]
                own = min(mine, key=lambda card: RANK[card] != RANK[rival])
                hands |= {"a": list(without(others[0], [rival])), last: list(without(mine, [own]))}
                bids = {"a": [f"{rival} on {market[0]}"], last: [f"{own} on {market[0]}"]}
                return Position(turn=last, hands=hands, market=list(market), bids=bids)
            case 3:
                hands |= {"a": list(others[0][1:]), last: list(mine[1:])}
                return Position(phase="accept", hands=hands, offer={"a": others[0][0]}, proposals={last: mine[0]})
        given_up = {random.choice(self.seats): [market[0]]}
        return Position(
            hands=hands, market=list(market), given_up=given_up, tied_bids={"a": [f"{others[0][0]} on {market[1]}"]}
        )

    def merit(self, state: State, seat: int) -> float:
        if state.phase == "deal":
            return 0.0
        # A bid counts as half won, so that a bot that looks one move ahead sees a point in making it.
        won = {bid.card: bid.on for bid in state.bids if bid.seat == seat}
        hoped = state._replace(bids=tuple(bid._replace(card=won.get(bid.card, bid.card)) for bid in state.bids))
        rival = max(state.score(other) for other in range(self.settings.players) if other != seat)
        return (state.score(seat) + hoped.score(seat)) / 2 - rival

    # Pictures

    def view(self, state: State, seat: int | None) -> View:
        over = state.phase == "over"
        hands = tuple(
            Row(name, Word(name), pieces(hand, seen=over or seat in (None, index)), "fan")
            for index, (name, hand) in enumerate(zip(self.seats, state.hands, strict=True))
        )
        order = (Tally("order", Word("strongest"), "A"),) * state.reversed
        zones: list[Zone] = [Band((*order, *hands), Word("hands"))]
        if state.market:
            zones.insert(0, Band(tuple(self._stall(state, on, seat) for on in state.market), Word("market")))
        if state.barter:
            cards = [Piece("card", face=card, note=self.seats[owner].upper()) for owner, card in state.barter]
            rows = [Row("offer", "", tuple(cards[:1])), *[Row("proposals", "", tuple(cards[1:]))] * bool(cards[1:])]
            zones.insert(0, Band(tuple(rows), Word("barter")))
        return (*zones, self._score_sheet(state)) if over else tuple(zones)

    def _stall(self, state: State, on: str, seat: int | None) -> Row:
        """A market card, and beside it each bid with its owner's letter."""
        tied = "".join(self.seats[owner].upper() for owner, card in state.ties if card == on)
        cards = [Piece("card", face=on, note=Word("tied", (tied,)) if tied else "")]
        for bid in state.bids:
            if bid.on == on:
                face = bid.card if seat in (None, bid.seat) else ""
                cards.append(Piece("card", face=face, private=bool(face), note=self.seats[bid.seat].upper()))
        return Row(f"market-{state.market.index(on) + 1}", "", tuple(cards), "fan")

    def _score_sheet(self, state: State) -> Table:
        rows = []
        for seat, hand in enumerate(state.hands):
            earned: Label = ""
            for name in bonuses(hand):
                item = Word(f"bonus-{name}", (str(BONUSES[name]),))
                earned = Word("bonus-and", (earned, item)) if earned else item
            rows.append((Word(self.seats[seat]), str(sum(map(state.strength, hand))), earned, str(state.score(seat))))
        return Table("scores", ("", Word("card-points"), Word("bonuses"), Word("score")), tuple(rows))


GAME = Merchant
