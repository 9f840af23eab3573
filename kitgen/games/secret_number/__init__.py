"""Secret Number: collect three of your secret rank before your discards give it away."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kitgen.engine.cards import PACK, RANK, RANKS
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Impossible, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.common.card_game import CardGame, added, card_moves, redealt, removed
from kitgen.games.common.cards import Cards, ordered, read_cards, rest_of, without
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import replaced
from kitgen.games.secret_number import pictures
from kitgen.games.secret_number.state import FULL_SET, JOKER, SECRETS, Position, Seat, Settings, State, verify

_SEATS: tuple[Seat, Seat] = ("a", "b")
_NAMES = tuple(f"name {rank}" for rank in RANKS)

FORMS = {
    "deal": "deal {card}",
    "draw": "draw",
    "take": "take {card}",
    "discard": "discard {card}",
    "name": f"name {{rank:secret {'|'.join(RANKS)}}}",
    "pass": "pass",
}


class SecretNumber(CardGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    options: ClassVar[Sequence[Mapping[str, object]]] = ({"joker": True},)
    hidden = True

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.deck = without(PACK, SECRETS) + ((JOKER,) if settings.joker else ())

    @property
    def seats(self) -> tuple[str, ...]:
        return _SEATS

    @property
    def rules(self) -> Rules:
        return (
            *("secret", "deal", "draw", "take", "discard", "stock-draw"),
            *("set", "name", "misname", "name-first", "last-turn", "showdown"),
            *only_if(self.settings.joker, "joker"),
        )

    def start(self) -> State:
        return State(self.deck)

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.CHANCE if state.phase in ("set-up", "drawing") else Actor.PLAYER)

    def result(self, state: State) -> Result | None:
        return state.result

    def moves(self, state: State) -> Sequence[str]:
        if state.phase in ("set-up", "drawing"):
            return card_moves("deal", self._dealable(state))
        if state.phase == "discard":
            return card_moves("discard", state.hands[state.turn])
        if state.phase == "showdown":
            return _NAMES
        if not state.stock:
            return ["pass", *_NAMES]
        takes = () if self._must_draw(state) else state.discards[1 - state.turn]
        return ["draw", *card_moves("take", takes), *_NAMES]

    def random_move(self, state: State, random: Random) -> str:
        """Naming ends the game, so it is one choice among the others rather than thirteen."""
        moves = self.moves(state)
        if state.phase == "choose":
            moves = _NAMES if random.random() < 0.03 else moves[: -len(_NAMES)]
        return random.choice(moves)

    def attempts(self, state: State) -> Iterable[str]:
        takes = (f"take {card}" for pile in state.discards for card in pile)
        return dict.fromkeys([*self.moves(state), "draw", "pass", *takes, *_NAMES])

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.phase in ("set-up", "drawing"):
            return self._deal(state, move)
        verb, *named = self.read_move(move, "draw", "draw", "take", "discard", "name", "pass")
        if verb == "name":
            return self._name(state, *named)
        if state.phase == "showdown":
            raise Refused("showdown", "both players must now name a rank")
        discards, must_discard = verb == "discard", state.phase == "discard"
        if discards != must_discard:
            raise Refused("discard", "a turn is one card taken, then one discarded")
        if discards:
            return self._discard(state, *named)
        passes, must_pass = move == "pass", not state.stock
        if passes != must_pass:
            raise Refused("last-turn", "a player must take a card while the stock lasts, and cannot once it is gone")
        if move == "pass":
            return self._arrive(state._replace(turn=1 - state.turn, phase="showdown"), ("last-turn",))
        if move == "draw":
            rules = ("draw", "stock-draw") if self._must_draw(state) else ("draw",)
            return state._replace(phase="drawing", takes=0), rules
        return self._take(state, *named)

    def _dealable(self, state: State) -> Cards:
        return state.stock if len(state.secrets) == 2 else without(SECRETS, state.secrets)

    def _deal(self, state: State, move: str) -> tuple[State, Rules]:
        seat = state.turn
        if len(state.secrets) < 2:
            card, _ = self.read_deal(move, self._dealable(state), "secret")
            return state._replace(secrets=(*state.secrets, card), turn=1 - seat), ("secret",)
        rule = "deal" if state.phase == "set-up" else "draw"
        card, rest = self.read_deal(move, state.stock, rule)
        hands = replaced(state.hands, seat, added(state.hands[seat], card))
        after = state._replace(hands=hands, stock=rest)
        if rule == "draw":
            return after._replace(phase="discard"), (rule,)
        if len(hands[1]) < self.settings.hand:
            return after._replace(turn=1 - seat), (rule,)
        return self._arrive(after._replace(turn=0, phase="choose"), (rule,))

    def _must_draw(self, state: State) -> bool:
        return state.takes >= 2 * self.settings.patience

    def _take(self, state: State, card: str) -> tuple[State, Rules]:
        seat = state.turn
        pile = removed(state.discards[1 - seat], card, "take", "your opponent's discards")
        if self._must_draw(state):
            raise Refused("stock-draw", f"after {self.settings.patience} turns each of discards, draw from the stock")
        hands = replaced(state.hands, seat, added(state.hands[seat], card))
        after = state._replace(hands=hands, discards=replaced(state.discards, 1 - seat, pile))
        return after._replace(phase="discard", known=state.known | {card}, takes=state.takes + 1), ("take",)

    def _discard(self, state: State, card: str) -> tuple[State, Rules]:
        seat = state.turn
        known = state.known.union(state.hands[1 - seat]) if card == JOKER else state.known
        after = state._replace(
            hands=replaced(state.hands, seat, removed(state.hands[seat], card, "discard")),
            discards=replaced(state.discards, seat, (*state.discards[seat], card)),
            known=known - {card},
            turn=1 - seat,
            phase="choose",
        )
        return self._arrive(after, ("discard", "joker") if card == JOKER else ("discard",))

    def _arrive(self, state: State, rules: Rules) -> tuple[State, Rules]:
        """A player's turn comes, and a complete set wins."""
        if state.matches(state.turn) == FULL_SET:
            return state._replace(result=Result((state.turn,), "set")), (*rules, "set")
        return state, rules

    def _name(self, state: State, rank: str) -> tuple[State, Rules]:
        if state.phase == "discard":
            raise Refused("name-first", "a rank can be named only before a card is taken")
        after = self._judge(state._replace(named=replaced(state.named, state.turn, rank)))
        if after.result is None:
            return after._replace(turn=1 - state.turn), ("showdown",)
        return after, ("showdown",) if state.phase == "showdown" else ("name-first", after.result.rule)

    def _judge(self, state: State) -> State:
        right = tuple(seat for seat in (0, 1) if state.is_right(seat))
        if state.phase != "showdown":
            return state._replace(result=Result(right, "name") if right else Result((1 - state.turn,), "misname"))
        if not all(state.named):
            return state
        return state._replace(result=Result(right if len(right) == 1 else (), "showdown"))

    # Positions and pictures

    def load(self, position: Position) -> State:
        hands = [read_cards(position.hands.get(seat, ())) for seat in _SEATS]
        discards = tuple(read_cards(position.discards.get(seat, ())) for seat in _SEATS)
        secrets = read_cards(card for _, card in sorted(position.secrets.items()))
        if set(secrets) - set(SECRETS) or len(set(secrets)) < len(secrets) or list(position.secrets) == ["b"]:
            raise Impossible("each player's secret is a different spade", "secret")
        state = State(
            stock=rest_of(self.deck, *hands, *discards),
            secrets=secrets,
            hands=tuple(map(ordered, hands)),
            discards=discards,
            known=frozenset(read_cards(position.known)),
            turn=self.seat_named(position.turn),
            phase=position.phase,
            takes=position.takes,
            named=tuple(position.named.get(seat, "").upper() for seat in _SEATS),
        )
        verify(state, self.settings.hand)
        if any(state.named):
            return self._judge(state)
        return self._arrive(state, ())[0] if state.phase in ("choose", "showdown") else state

    def position(self, state: State) -> Position:
        return Position(
            turn=_SEATS[state.turn],
            phase=state.phase,
            secrets=dict(zip(_SEATS, state.secrets, strict=False)),
            hands=dict(zip(_SEATS, map(list, state.hands), strict=True)),
            discards=dict(zip(_SEATS, map(list, state.discards), strict=True)),
            known=list(ordered(state.known)),
            takes=state.takes,
            named={seat: rank for seat, rank in zip(_SEATS, state.named, strict=True) if rank},
        )

    def facts(self, state: State) -> dict[str, Any]:
        return {"stock": len(state.stock)}

    def census(self, state: State) -> Hashable:
        return ordered(card for pile in (state.stock, *state.hands, *state.discards) for card in pile)

    def resample(self, state: State, seat: int, random: Random) -> State:
        other = 1 - seat
        unseen = without(state.hands[other], state.known)
        named = random.choice(RANKS) if state.named[other] else ""
        while True:
            stock, hand = redealt((state.stock, unseen), random)
            secret = random.choice(without(SECRETS, state.secrets[seat : seat + 1]))
            guess = state._replace(
                secrets=tuple(secret if who == other else card for who, card in enumerate(state.secrets)),
                hands=replaced(state.hands, other, added(without(state.hands[other], unseen), *hand)),
                stock=stock,
                named=replaced(state.named, other, named),
            )
            # An opponent whose turn came with a complete set would have won.
            arrived = state.phase == "showdown" or (state.turn == other and state.phase in ("choose", "drawing"))
            if not arrived or guess.matches(other) < FULL_SET or state.matches(other) == FULL_SET:
                return guess

    def invent(self, random: Random) -> Position:
        size = self.settings.hand
        secrets = random.sample(SECRETS, 2)
        cards = random.sample(self.deck, len(self.deck))
        if random.random() < 0.4:  # a set for the first hand
            cards.sort(key=lambda card: RANK[card] != RANK[secrets[0]])
        hands = cards[:size], cards[size : 2 * size]
        rest = cards[2 * size :]
        thrown = rest[: random.choice((2, 4, 6, len(rest)))]
        turn = random.choice(_SEATS)
        showdown = thrown == rest and random.random() < 0.5
        return Position(
            turn=turn,
            phase="showdown" if showdown else "choose",
            secrets={"a": secrets[0], "b": secrets[1]},
            hands={"a": hands[0], "b": hands[1]},
            discards={"a": thrown[::2], "b": thrown[1::2]},
            takes=random.choice((0, 0, 2 * self.settings.patience)),
        )

    def merit(self, state: State, seat: int) -> float:
        return (state.matches(seat) - state.matches(1 - seat)) / 2 if len(state.secrets) == 2 else 0.0

    def view(self, state: State, seat: int | None) -> View:
        return pictures.view(state, seat)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        verb, *named = self.read_move(move, "draw")
        if verb == "name":
            return [Event("placed", (f"named-{_SEATS[before.turn]}",))]
        return [Event("placed", tuple(named))] if named and before.phase != "set-up" else []

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        if move in _NAMES:
            return [Mark("refused", (f"secret-{_SEATS[1 - state.turn]}/0",))]
        return super().refusal_marks(state, move, seat)


GAME = SecretNumber
