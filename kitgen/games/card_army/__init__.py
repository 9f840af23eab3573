"""Card Army: court cards are soldiers, number cards are weapons, and poker hands are spells."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any

from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.card_army import pictures, positions
from kitgen.games.card_army.choices import doubtful_moves, kinds_of_move
from kitgen.games.card_army.forces import Pile, any_pile, is_number
from kitgen.games.card_army.play import FORMS, deal, play
from kitgen.games.card_army.positions import Position
from kitgen.games.card_army.state import DECK, PLAYERS, Settings, Side, State
from kitgen.games.common.card_game import CardGame, any_of_a_kind, redealt
from kitgen.games.common.cards import ordered, without
from kitgen.games.common.seats import by_name, replaced


class CardArmy(CardGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    hidden = True

    @property
    def seats(self) -> tuple[str, ...]:
        return PLAYERS

    @property
    def rules(self) -> Rules:
        return (
            *("deal", "draw", "action", "deploy", "upgrade", "third-card", "equip", "weapon-limit", "rearm"),
            *("attack", "one-attack", "boost", "defend", "borrow", "damage", "shot", "set-trap", "fire", "trap-proof"),
            *("cast", "set-spell", "bolt", "magic-proof", "disarm", "timer", "shield", "supply", "doom"),
            *("victory", "reshuffle", "exhausted"),
        )

    def start(self) -> State:
        return State((Side(self.settings.life),) * 2, DECK)

    def turn(self, state: State) -> Turn:
        return Turn(state.actor, Actor.CHANCE if state.phase in ("deal", "draw") else Actor.PLAYER)

    def moves(self, state: State) -> Sequence[str]:
        return [move for kind in kinds_of_move(state) for move in kind()]

    def random_move(self, state: State, random: Random) -> str:
        return any_of_a_kind(kinds_of_move(state), random)

    def attempts(self, state: State) -> Iterable[str]:
        return [*self.moves(state), *doubtful_moves(state)]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.clash:
            state = state._replace(clash=None)
        if state.phase in ("deal", "draw"):
            return deal(state, *self.read_deal(move, state.stock, state.phase))
        rule = "defend" if state.phase == "defence" else "action"
        return play(state, self.read_move(move, rule), rule)

    def result(self, state: State) -> Result | None:
        return state.result

    def load(self, position: Position) -> State:
        return positions.load(position, self.settings.life)

    def position(self, state: State) -> Position:
        return positions.written(state)

    def invent(self, random: Random) -> Position:
        return positions.invent(random, self.settings.life)

    def facts(self, state: State) -> dict[str, Any]:
        clash = state.clash
        totals = clash and {"attack": sum(clash.attack.terms), "defence": sum(clash.defence.terms)}
        return {
            "power": by_name(self.seats, (sum(soldier.power for soldier in side.army) for side in state.sides)),
            "totals": totals,
            "damage": clash and clash.damage,
            "cards_left": len(state.stock),
        }

    def census(self, state: State) -> Hashable:
        cards = [*state.stock, *state.graveyard, *state.attack.boost]
        for side in state.sides:
            cards += side.cards()
        return ordered(cards)

    def resample(self, state: State, seat: int, random: Random) -> State:
        side, attack = state.sides[1 - seat], state.attack
        pool = side.hand + state.stock
        zone = []
        for pile in side.zone:  # what lies face down must still be a trap or a spell
            if pile.running:
                zone.append(pile)
            else:
                zone.append(Pile(any_pile(pool + pile.cards, len(pile.cards), random)))
                pool = without(pool + pile.cards, zone[-1].cards)
        if attack.boost and seat != state.turn:
            pool += attack.boost
            attack = attack._replace(boost=(random.choice(tuple(filter(is_number, pool))),))
            pool = without(pool, attack.boost)
        hand, stock = redealt((pool[: len(side.hand)], pool[len(side.hand) :]), random)
        sides = replaced(state.sides, 1 - seat, side._replace(hand=hand, zone=tuple(zone)))
        return state._replace(sides=sides, stock=stock, attack=attack)

    def merit(self, state: State, seat: int) -> float:
        def worth(side: Side) -> float:
            army = sum(1.5 * soldier.power + 2 * len(soldier.cards) for soldier in side.army)
            return side.life + army + sum(1 + len(pile.cards) for pile in side.zone) + len(side.hand) / 2

        lead = worth(state.sides[seat]) - worth(state.sides[1 - seat])
        if state.phase != "defence":
            return lead
        # An attack that waits for its defence counts as met by every defender.
        threat = sum(state.attack.terms) - sum(soldier.power for soldier in state.own.army)
        return lead + threat if seat == state.turn else lead - threat

    def view(self, state: State, seat: int | None) -> View:
        return pictures.view(state, seat, self.settings.life)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        """The cards that the move played, and the life that it cost."""
        picks = self.move_notation.parse(move).picks
        played = tuple(pick.text for pick in picks if pick.slot.name in ("card", "cards"))
        if move == "end":
            played = after.graveyard[len(before.graveyard) :]
        elif after.attack.boost:
            played = played[::-1]  # the move's number goes on a card that both players see
        events = [Event("noted", played[:-1]), Event("placed", played[-1:])]
        events = [event for event in events if event.places]
        for seat, (old, new) in enumerate(zip(before.sides, after.sides, strict=True)):
            if new.life < old.life:
                events.append(Event("lost", (f"life-{PLAYERS[seat]}",), seat, old.life - new.life, name="life"))
        return events

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        return super().refusal_marks(state, move, seat)[-1:]


GAME = CardArmy
