"""Fugitive: the helpers hide the joker among them, while the chaser calls suits to put them out one by one."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kitgen.engine.cards import SUIT, SUIT_NAMES
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.common.card_game import added, card_moves, redealt, removed, require_card
from kitgen.games.common.cards import SEATS, Cards, ordered, without
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import by_name, replaced
from kitgen.games.fugitive import pictures, positions
from kitgen.games.fugitive.state import CHASER, DECK, FUGITIVE, NOBODY, FugitiveGame, Position, Settings, State, places

_DECIDED = 9.0  # the merit of an arrest
FORMS = {
    "deal": "deal {card}",
    "offer": "offer {card} to {seat}",
    "round": "round",
    "round-by": "round {seat}",
    "pass": "pass",
    "take": "take {card}",
    "give": "give {card}",
    "decline": "decline",
    "call": f"call {{suit:{'|'.join(SUIT_NAMES.values())}}}",
    "discard": "discard {card}",
    "out": "out",
    "defect": "defect",
    "stay": "stay",
}


class Fugitive(FugitiveGame):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    player_range = (3, 8)
    hidden = True
    options: ClassVar[Sequence[Mapping[str, object]]] = ({"trades": 0}, {"trades": 1})

    @property
    def seats(self) -> tuple[str, ...]:
        return ("chaser", *SEATS[: self.settings.players - 1])

    @property
    def rules(self) -> Rules:
        return (
            *("deal", "help", "round", "trade", *only_if(self.settings.trades, "trade-limit")),
            *("call", "discard", "no-suit", "out", "together"),
            *("arrest", "all-out", "escape", "escape-ranks", "arrest-ranks"),
            *only_if(self.settings.players > 3, "sidelined", "defect", "calls-go-on"),
        )

    def start(self) -> State:
        return State(((),) * self.settings.players, DECK)

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.CHANCE if state.phase in ("deal", "round") else Actor.PLAYER)

    def moves(self, state: State) -> Sequence[str]:
        hand = state.hands[state.turn]
        match state.phase:
            case "deal":
                return card_moves("deal", state.rest)
            case "help":
                partners = [seat for seat in state.active if seat != state.turn and state.hands[seat]]
                offers = self._offers(hand, partners) if self._may_trade(state) else []
                if state.round_by:
                    return [*offers, "pass"]
                out_of_turn = [f"round {self.seats[seat]}" for seat in state.active if seat != state.turn]
                return [*offers, "round", *out_of_turn, "pass"]
            case "round":
                return card_moves("take", state.hands[state.following(state.turn)])
            case "trade":
                return [*card_moves("give", hand), "decline"]
            case "call":
                return card_moves("call", SUIT_NAMES.values())
            case "discard":
                return card_moves("discard", self._following_suit(state)) or ["out"]
        return ["defect", "stay"]

    def _may_trade(self, state: State) -> bool:
        return not self.settings.trades or state.traded < self.settings.trades

    def _offers(self, hand: Cards, partners: Sequence[int]) -> list[str]:
        seats = self.seats
        return [f"offer {card} to {seats[seat]}" for seat in partners for card in hand]

    def _following_suit(self, state: State) -> list[str]:
        return [card for card in state.hands[state.turn] if SUIT_NAMES.get(SUIT[card]) == state.call]

    def random_move(self, state: State, random: Random) -> str:
        if state.phase == "help" and random.random() < 0.7:
            return "round" if not state.round_by and random.random() < 0.2 else "pass"
        return random.choice(self.moves(state))

    def attempts(self, state: State) -> Iterable[str]:
        hand = state.hands[state.turn]
        offers = self._offers(hand[:1], range(1, self.settings.players))
        return [*self.moves(state), *offers, *card_moves("discard", hand), "round", "out"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        match state.phase:
            case "deal":
                return self._deal(state, move)
            case "help":
                return self._help(state, move)
            case "round":
                return self._take(state, move)
            case "trade":
                return self._trade(state, move)
            case "call":
                return self._call(state, move)
            case "discard":
                return self._discard(state, move)
        return self._defect(state, move)

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result((CHASER,), "arrest-ranks") if state.arrested else Result((state.holder,), "escape")

    def _deal(self, state: State, move: str) -> tuple[State, Rules]:
        card, rest = self.read_deal(move, state.rest, "deal")
        state = state._replace(hands=replaced(state.hands, state.turn, added(state.hands[state.turn], card)), rest=rest)
        if not rest:
            return self._helpers_turn(state), ("deal",)
        return state._replace(turn=state.following(state.turn)), ("deal",)

    # The helpers' turn

    def _helpers_turn(self, state: State) -> State:
        return state._replace(phase="help", turn=state.active[0], traded=0, round_by=NOBODY)

    def _give_turn(self, state: State, seat: int) -> State:
        """Let this helper act, or the next who is in. The chaser calls once nobody is left, or nothing to do."""
        turn = next((other for other in state.active if other >= seat), CHASER)
        state = state._replace(offer_by=NOBODY, interrupted=NOBODY)
        if turn == CHASER or (state.round_by and not self._may_trade(state)):
            return state._replace(phase="call", turn=CHASER)
        return state._replace(phase="help", turn=turn)

    def _help(self, state: State, move: str) -> tuple[State, Rules]:
        seat = state.turn
        state = state._replace(call="", discarded=())
        verb, *named = self.read_move(move, "help", "offer", "round", "round-by", "pass")
        if verb == "pass":
            return self._give_turn(state, seat + 1), ("help",)
        if verb != "offer":
            return self._round(state, named[0] if named else seat)
        return self._offer(state, *named)

    def _offer(self, state: State, card: str, partner: int) -> tuple[State, Rules]:
        seat = state.turn
        require_card(state.hands[seat], card, "trade")
        if partner != CHASER and partner not in state.active:
            raise Refused("sidelined", f"{self.seats[partner]} is out, and cannot trade")
        if partner == seat or not state.hands[partner]:
            raise Refused("trade", "a trade needs another helper, who has a card to give")
        if not self._may_trade(state):
            raise Refused("trade-limit", "the helpers have no trade left on this turn")
        shown = (*without(state.shown, [card]), card)
        return state._replace(phase="trade", turn=partner, offer_by=seat, shown=shown), ("trade",)

    def _trade(self, state: State, move: str) -> tuple[State, Rules]:
        verb, *given = self.read_move(move, "trade", "give", "decline")
        if verb == "decline":
            return self._give_turn(state, state.offer_by + 1), ("trade",)
        card, offered = given[0], state.shown[-1]
        seat, offerer = state.turn, state.offer_by
        state = state.moved(card, seat, offerer, "trade").moved(offered, offerer, seat, "trade")
        state = state._replace(traded=state.traded + 1, shown=(*without(state.shown, [card]), card))
        return self._give_turn(state, offerer), ("trade",)

    def _round(self, state: State, caller: int) -> tuple[State, Rules]:
        """Any helper may call it, in turn or out of it."""
        if state.round_by:
            raise Refused("round", "there is only one round a turn")
        if caller not in state.active:
            rule = "round" if caller == CHASER else "sidelined"
            raise Refused(rule, "only a helper who is still in can start a round")
        state = state._replace(round_by=caller, shown=(), interrupted=NOBODY if caller == state.turn else state.turn)
        return self._next_taker(state, caller), ("round", "sidelined") if state.out else ("round",)

    def _next_taker(self, state: State, seat: int) -> State:
        """The round goes on from this helper. One whose neighbour has no cards takes nothing."""
        while not state.hands[state.following(seat)]:
            seat = state.following(seat)
            if seat == state.round_by:
                return self._give_turn(state, state.interrupted or seat)
        return state._replace(phase="round", turn=seat)

    def _take(self, state: State, move: str) -> tuple[State, Rules]:
        _, card = self.read_move(move, "round", "take")
        giver = state.following(state.turn)
        state = state.moved(card, giver, state.turn, "round")
        if giver == state.round_by:
            return self._give_turn(state, state.interrupted or giver), ("round",)
        return self._next_taker(state, giver), ("round",)

    # The chaser's turn

    def _call(self, state: State, move: str) -> tuple[State, Rules]:
        _, call = self.read_move(move, "call", "call")
        rules = ("call", "calls-go-on") if state.arrested else ("call",)
        return state._replace(phase="discard", turn=state.active[0], call=call, discarded=(), shown=()), rules

    def _discard(self, state: State, move: str) -> tuple[State, Rules]:
        seat = state.turn
        verb, *named = self.read_move(move, "discard", "discard", "out")
        if verb == "out":
            if self._following_suit(state):
                raise Refused("discard", f"a helper who holds {state.call} must discard one")
            rules: Rules = ("out", *only_if(state.failing, "together"), *only_if(state.holder == seat, "arrest"))
            state = state._replace(failing=(*state.failing, seat))
        else:
            card = named[0]
            rules = ("discard",)
            hands = replaced(state.hands, seat, removed(state.hands[seat], card, "discard"))
            if card == FUGITIVE:
                raise Refused("no-suit", "the joker has no suit, and is never discarded")
            if card not in self._following_suit(state):
                raise Refused("discard", f"the call is {state.call}")
            state = state._replace(hands=hands, rest=added(state.rest, card), discarded=(*state.discarded, card))
        if later := [other for other in state.active if other > seat]:
            return state._replace(turn=later[0]), rules
        return self._settle(state, rules)

    def _settle(self, state: State, rules: Rules) -> tuple[State, Rules]:
        """Everyone has answered the call."""
        if not (failing := state.failing):
            return self._helpers_turn(state), rules
        state = state._replace(out=(*state.out, failing), failing=())
        if len(state.active) < 2:
            ending = ("arrest-ranks",) if state.arrested else ("escape", "escape-ranks")
            return state._replace(phase="over", turn=CHASER), (*rules, *only_if(not state.active, "all-out"), *ending)
        if len(state.out) == 1 and not state.arrested:
            return state._replace(phase="defect", turn=failing[0]), rules
        return self._helpers_turn(state), rules

    def _defect(self, state: State, move: str) -> tuple[State, Rules]:
        if self.read_move(move, "defect", "defect", "stay") == ("defect",):
            state = state._replace(defectors=(*state.defectors, state.turn))
        later = [seat for seat in state.out[0] if seat > state.turn]
        if not later:
            return self._helpers_turn(state), ("defect",)
        return state._replace(turn=later[0]), ("defect",)

    # Positions and pictures

    def load(self, position: Position) -> State:
        return positions.load(self, position)

    def position(self, state: State) -> Position:
        return positions.written(self, state)

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "cards": by_name(self.seats[1:], map(len, state.hands[1:])),
            "arrested": self.seats[state.arrested] if state.arrested else None,
            "places": by_name(self.seats, places(state)) if state.phase == "over" else {},
        }

    def census(self, state: State) -> Hashable:
        return ordered(sum(state.hands, state.rest))

    def resample(self, state: State, seat: int, random: Random) -> State:
        known = state.public | set(state.hands[seat])
        unseen = [without(hand, known) for hand in state.hands]
        unseen.append(state.rest if state.phase == "deal" else ())
        while True:  # an unseen joker is not with a helper who is out, or there would have been an arrest
            *fresh, stock = redealt(unseen, random)
            if FUGITIVE in known or FUGITIVE in stock or any(FUGITIVE in fresh[helper] for helper in state.active):
                break
        hands = tuple(added(without(hand, unseen[who]), *fresh[who]) for who, hand in enumerate(state.hands))
        return state._replace(hands=hands, rest=stock or state.rest)

    def invent(self, random: Random) -> Position:
        return positions.invent(self, random)

    def merit(self, state: State, seat: int) -> float:
        def cover(helper: int) -> float:
            """How many calls the helper is sure to survive, and a little for the other cards."""
            suits = [SUIT[card] for card in state.hands[helper]]
            return min(map(suits.count, SUIT_NAMES)) + len(set(suits) - {""}) / 5

        active = state.active
        if not state.holder:
            return 0.0
        if state.arrested and seat == CHASER:
            return _DECIDED
        if state.arrested:
            return cover(seat) - _DECIDED if seat in active else -_DECIDED
        others_cover = max((cover(helper) for helper in active if helper != state.holder), default=0)
        safety = cover(state.holder) - others_cover / 2 - len(active)
        if seat == CHASER or seat in state.defectors:
            return -safety
        return safety + (cover(seat) / 2 if seat in active else -1)

    def view(self, state: State, seat: int | None) -> View:
        return pictures.view(self, state, seat)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        verb, *named = self.read_move(move, "help")
        if verb in ("call", "round-by"):
            return []
        if verb in ("out", "defect"):
            return [Event("placed", (self.seats[before.turn],))]
        if verb == "give":
            return [Event("placed", (named[0], before.shown[-1]))]
        return [Event("placed", (named[0],))] if named else []

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        partners = self.move_notation.parse(move).named("seat")
        named = [Mark("refused", partners)] if partners else super().refusal_marks(state, move, seat)
        return named or [Mark("refused", (self.seats[state.turn],))]


GAME = Fugitive
