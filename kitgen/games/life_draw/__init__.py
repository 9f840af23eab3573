"""Life Draw: turn up as many cards as you dare. Each one that is not of your kind costs a life."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kitgen.engine.cards import JOKERS, PACK, RANK, SUIT, SUIT_NAMES
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Impossible, Malformed, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.common.card_game import CardGame, added, card_moves
from kitgen.games.common.cards import SEATS, Cards, ordered, read_cards, require_from, rest_of, without
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import by_name, in_turn_order, lead_of, leaders, replaced
from kitgen.games.life_draw import pictures
from kitgen.games.life_draw.state import FLUSH, KEPT, Draw, Position, Settings, State

_COLOURS = (("red", "HD"), ("black", "SC"))
_SUITS = tuple((SUIT_NAMES[suit], suit) for suit in "SDCH")
_DECLARATIONS = tuple(f"declare {card}" for card in PACK)

FORMS = {
    "deal": "deal {card}",
    "draw": "draw",
    "stop": "stop",
    "force": "force {seat}",
    "spare": "spare",
    "declare": "declare {card}",
}


class LifeDraw(CardGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    player_range = (2, 4)
    options: ClassVar[Sequence[Mapping[str, object]]] = ({"dealt_lives": True}, {"forfeit": True})

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.deck = PACK + JOKERS[: settings.jokers]
        #: Each seat's kind: its name and its suits.
        self.kinds = _COLOURS if settings.players == 2 else _SUITS[: settings.players]
        # Nobody sees the cards dealt as lives, so they are as good as the bottom of the stock.
        self.withheld = settings.lives * settings.players if settings.dealt_lives else 0

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.settings.players]

    @property
    def rules(self) -> Rules:
        return (
            *("draw", "stop", "own-kind", "damage", "pair", "step", "sequence", "flush", "forced", "joker"),
            *("drop-out", "all-out", "deck-out", *only_if(self.settings.dealt_lives, "dealt-lives")),
        )

    def start(self) -> State:
        return State(self.deck, (self.settings.lives,) * len(self.seats), ((),) * len(self.seats))

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.CHANCE if state.phase in ("drawing", "forcing") else Actor.PLAYER)

    def result(self, state: State) -> Result | None:
        return state.result

    def moves(self, state: State) -> Sequence[str]:
        if state.phase in ("drawing", "forcing"):
            return card_moves("deal", state.stock)
        if state.phase == "force":
            return [*(f"force {SEATS[seat]}" for seat in state.victims()), "spare"]
        return {"first": ("draw",), "more": ("draw", "stop"), "declare": _DECLARATIONS}[state.phase]

    def attempts(self, state: State) -> Iterable[str]:
        return dict.fromkeys([*self.moves(state), "draw", "stop", *(f"force {name}" for name in self.seats)])

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.phase in ("drawing", "forcing"):
            return self._turn_up(state, *self.read_deal(move, state.stock, "draw"))
        if state.phase == "declare":
            _, card = self.read_move(move, "joker", "declare")
            if card in JOKERS:
                raise Malformed("joker", "the joker's rank and suit are to be declared, as in 'declare 7H'")
            joker = state.sequence[-1].card
            return self._resolve(state._replace(sequence=state.sequence[:-1]), joker, card)
        if move not in ("draw", "stop"):
            _, *victim = self.read_move(move, "draw", "force", "spare", "draw", "stop")
            return self._force(state, *victim)
        if state.phase == "force":
            raise Refused("flush", "first choose who must draw, as in 'force b', or 'spare' them all")
        if move == "draw":
            return state._replace(phase="drawing", forced=None), ("draw",)
        if state.phase == "first":
            raise Refused("stop", "a player must draw at least one card in a turn")
        return self._next_turn(state), ("stop",)

    def _turn_up(self, state: State, card: str, stock: Cards) -> tuple[State, Rules]:
        seat = state.turn if state.victim is None else state.victim
        state = state._replace(stock=stock, drawn=replaced(state.drawn, seat, added(state.drawn[seat], card)))
        if state.victim is not None:
            effect = "own-kind" if card in JOKERS else self._kind_effect(seat, card)
            state = state._replace(phase="more", victim=None, forced=Draw(card, card, effect))
            after, rules = _pay(state, seat, effect)
            return self._go_on(after, ("forced", *rules))
        if self.settings.forfeit:
            state = state._replace(at_risk=added(state.at_risk, card))
        if card in JOKERS:
            return state._replace(phase="declare", sequence=(*state.sequence, Draw(card, card))), ("draw", "joker")
        return self._resolve(state, card, card)

    def _kind_effect(self, seat: int, card: str) -> str:
        _, suits = self.kinds[seat]
        return "own-kind" if SUIT[card] in suits else "damage"

    def _resolve(self, state: State, card: str, counts_as: str) -> tuple[State, Rules]:
        seat = state.turn
        gap = abs(RANK[counts_as] - RANK[state.sequence[-1].counts_as]) if state.sequence else None
        if gap == 0:
            effect = "pair"
        elif gap == 1:
            effect = "step"
        else:
            effect = self._kind_effect(seat, counts_as)
        sequence = (*state.sequence, Draw(card, counts_as, effect))[-KEPT:]
        after, rules = _pay(state._replace(sequence=sequence, phase="more"), seat, effect)
        rules = ("joker" if card in JOKERS else "draw", *rules)
        counted = sequence[-2:] if effect in ("pair", "step") else sequence[-1:]
        if after.flush() >= FLUSH and after.lives[seat] and after.victims() and len(after.stock) > self.withheld:
            after = after._replace(phase="force")
            rules += ("flush",)
            counted = sequence[-FLUSH:]
        if any(draw.card not in state.drawn[seat] for draw in counted):  # another player's card played a part
            rules += ("sequence",)
        return self._go_on(after, rules)

    def _force(self, state: State, victim: int | None = None) -> tuple[State, Rules]:
        if state.phase != "force":
            raise Refused("flush", f"a draw can be forced only after {FLUSH} cards of one suit in a row")
        if victim is None:
            return state._replace(phase="more"), ("flush",)
        if victim not in state.victims():
            raise Refused("forced", "the victim must be another player who is still in")
        return state._replace(phase="forcing", victim=victim), ("flush",)

    def _go_on(self, state: State, rules: Rules) -> tuple[State, Rules]:
        """End the game if it is over, or the turn if its player is out."""
        forfeit = self.settings.forfeit
        if not state.lives[state.turn]:
            state = _forfeit(state)
        still_in = len(state.lives) - state.lives.count(0)
        enough = still_in >= (2 if forfeit else 1)
        if enough and len(state.stock) > self.withheld:
            if not state.lives[state.turn]:
                state = self._next_turn(state)
            return state, rules
        rule = "deck-out" if enough else "all-out"
        rules += ("dealt-lives", rule) if self.withheld and enough else (rule,)
        # Without the tie-break, the first of two players could force a tie at no cards each.
        scores = [(len(cards), forfeit and lives > 0) for cards, lives in zip(state.drawn, state.lives, strict=True)]
        return state._replace(at_risk=(), result=Result(leaders(scores), rule)), rules

    def _next_turn(self, state: State) -> State:
        order = [*range(state.turn + 1, len(state.lives)), *range(state.turn + 1)]
        return state._replace(turn=next(seat for seat in order if state.lives[seat]), phase="first", at_risk=())

    # Positions and pictures

    def load(self, position: Position) -> State:
        lives = in_turn_order(self, position.lives, self.start().lives)
        drawn = self.read_piles(position.drawn)
        forfeited = ordered(read_cards(position.forfeited))
        written = [read_cards(entry.split("=", 1)) for entry in position.sequence]
        state = State(
            stock=rest_of(self.deck, *drawn, forfeited),
            lives=lives,
            drawn=drawn,
            sequence=tuple(Draw(cards[0], cards[-1]) for cards in written),
            turn=self.seat_named(position.turn),
            phase=position.phase,
            victim=None if position.victim is None else self.seat_named(position.victim),
            at_risk=ordered(read_cards(position.at_risk)),
            forfeited=forfeited,
        )
        self._verify(state)
        if state.phase == "declare":
            return state
        after = self._go_on(state, ())[0]
        if not after.result and not state.lives[state.turn]:
            raise Impossible(f"{position.turn} has dropped out, and has no more turns", "drop-out")
        return after

    def _verify(self, state: State) -> None:
        # These refuse a card that is in the sequence twice, and one at risk that the player has not drawn.
        require_from(self.deck, (draw.card for draw in state.sequence))
        require_from(state.drawn[state.turn], state.at_risk)
        if (state.at_risk or state.forfeited) and not self.settings.forfeit:
            raise Impossible("cards are at risk or forfeited only with the setting `forfeit`", "drop-out")
        declaring = state.phase == "declare"
        if declaring and not (state.sequence and state.sequence[-1].counts_as in JOKERS and state.lives[state.turn]):
            raise Impossible("to be declared, a joker must end the sequence of a player who is still in", "joker")
        for draw in state.sequence:
            if draw.card in state.stock or draw.card not in self.deck:
                raise Impossible(f"{draw.card} is in the sequence, so it must be under `drawn` too", "sequence")
        declared = state.sequence[:-1] if declaring else state.sequence
        for draw in declared:
            if draw.counts_as in JOKERS or draw.card not in (*JOKERS, draw.counts_as):
                raise Impossible("a joker in the sequence, and no other card, is written as in JOKER=7H", "joker")
        if state.phase in ("force", "forcing") and state.flush() < FLUSH:
            raise Impossible(f"a draw is forced only after {FLUSH} cards of one suit in a row", "flush")
        allowed = state.victims() if state.phase == "forcing" else [None]
        if state.victim not in allowed:
            raise Impossible("`victim` names another player who is still in, in the phase 'forcing' alone", "forced")

    def position(self, state: State) -> Position:
        return Position(
            turn=SEATS[state.turn],
            phase=state.phase,
            lives=by_name(self.seats, state.lives),
            drawn=by_name(self.seats, map(list, state.drawn)),
            sequence=[_written(draw) for draw in state.sequence],
            victim=None if state.victim is None else SEATS[state.victim],
            at_risk=list(state.at_risk),
            forfeited=list(state.forfeited),
        )

    def facts(self, state: State) -> dict[str, Any]:
        cards = by_name(self.seats, map(len, state.drawn))
        return {"cards": cards, "stock": max(0, len(state.stock) - self.withheld)}

    def census(self, state: State) -> Hashable:
        return ordered(card for pile in (state.stock, state.forfeited, *state.drawn) for card in pile)

    def invent(self, random: Random) -> Position:
        cards = random.sample(PACK, len(PACK))
        if random.random() < 0.4:  # open with one suit
            suit = SUIT[cards[0]]
            cards[:20] = sorted(cards[:20], key=lambda card: SUIT[card] != suit)
        cards += JOKERS[: self.settings.jokers]
        taken = cards[: random.choice((3, 3, 4, 8, len(cards) - self.withheld - 1))]
        turn = random.choice(self.seats)
        return Position(
            turn=turn,
            phase=random.choice(("first", "more", "drawing", "drawing")),
            lives={name: random.randint(1 if name == turn else 0, 2) for name in self.seats},
            drawn={name: taken[seat :: len(self.seats)] for seat, name in enumerate(self.seats)},
            sequence=taken[: random.choice((3, 3, FLUSH))],
        )

    def merit(self, state: State, seat: int) -> float:
        """A life is worth the cards that it can be expected to buy."""
        worth = 3.0 if len(self.seats) == 2 else 1.9
        scores = [len(cards) + worth * lives for cards, lives in zip(state.drawn, state.lives, strict=True)]
        if self.settings.forfeit and state.phase == "drawing":
            scores[state.turn] += 1 if _worth_drawing(state) else -1
        return lead_of(scores, seat)

    def view(self, state: State, seat: int | None) -> View:
        return pictures.view(state, [kind for kind, _ in self.kinds], self.withheld)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        if before.phase not in ("drawing", "forcing", "declare"):
            return []
        card = before.sequence[-1].card if before.phase == "declare" else self.read_move(move, "draw")[1]
        events = [Event("placed", (card,))]
        for seat, (old, new) in enumerate(zip(before.lives, after.lives, strict=True)):
            if new > old:
                events.append(Event("scored", (), seat, name="life-won"))
            elif new < old:
                events.append(Event("lost", (), seat, name="life-lost"))
        if count := len(after.forfeited) - len(before.forfeited):
            events.append(Event("lost", (), before.turn, count, name="forfeit"))
        return events

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        if move == "stop":
            return [Mark("ring", (f"lives-{SEATS[state.turn]}",))]
        return [Mark("refused", ("stock",))]


def _written(draw: Draw) -> str:
    return draw.card if draw.counts_as == draw.card else f"{draw.card}={draw.counts_as}"


def _pay(state: State, seat: int, effect: str) -> tuple[State, Rules]:
    change = {"pair": 1, "damage": -1}.get(effect, 0)
    lives = replaced(state.lives, seat, state.lives[seat] + change)
    return state._replace(lives=lives), (effect,) if lives[seat] else (effect, "drop-out")


def _forfeit(state: State) -> State:
    kept = without(state.drawn[state.turn], state.at_risk)
    forfeited = added(state.forfeited, *state.at_risk)
    return state._replace(drawn=replaced(state.drawn, state.turn, kept), at_risk=(), forfeited=forfeited)


def _worth_drawing(state: State) -> bool:
    """A spare life makes a draw safe. On the last life it is a risk that only a player who is behind need take."""
    return state.lives[state.turn] > 1 or lead_of([len(cards) for cards in state.drawn], state.turn) < 0


GAME = LifeDraw
