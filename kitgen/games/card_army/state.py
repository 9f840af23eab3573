"""Everything on the table, and the small changes that the rules are made of."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from kitgen.engine.cards import JOKERS, PACK, RANK
from kitgen.engine.game import Record, Refused, Result
from kitgen.games.card_army.forces import Pile, Soldier
from kitgen.games.common.card_game import removed
from kitgen.games.common.cards import Cards
from kitgen.games.common.seats import replaced

DECK = PACK + JOKERS
HAND = 5
PLAYERS = ("a", "b")

Phase = Literal["deal", "draw", "main", "defence"]


class Settings(Record, frozen=True, kw_only=True):
    life: Annotated[int, Meta(ge=1, le=200)] = 40


class Side(NamedTuple):
    life: int
    hand: Cards = ()
    army: tuple[Soldier, ...] = ()
    zone: tuple[Pile, ...] = ()  # the trap zone, oldest pile first
    spent: bool = False  # the action of this turn, or of the next if it is the other player's turn

    def soldier(self, card: str, rule: str) -> Soldier:
        """The soldier that holds a court card. Raises `Refused` under `rule`."""
        for soldier in self.army:
            if card in soldier.cards:
                return soldier
        raise Refused(rule, f"{card} is not one of that player's soldiers")

    def changing(self, old: Soldier, new: Soldier) -> "Side":
        return self._replace(army=replaced(self.army, self.army.index(old), new))

    def playing(self, cards: Cards, rule: str) -> "Side":
        """Cards leave the hand, for the action. Raises `Refused`."""
        hand = self.hand
        for card in cards:
            hand = removed(hand, card, rule)
        if self.spent:
            raise Refused("action", "your action for this turn is spent")
        return self._replace(hand=hand, spent=True)

    def runs(self, spell: str) -> bool:
        return any(pile.running == spell for pile in self.zone)

    def cards(self) -> Cards:
        cards = self.hand
        for soldier in self.army:
            cards += soldier.cards + soldier.weapon
        for pile in self.zone:
            cards += pile.cards
        return cards


class Force(NamedTuple):
    """One side of a battle."""

    soldiers: tuple[Soldier, ...] = ()
    boost: Cards = ()  # one card, or none

    @property
    def terms(self) -> list[int]:
        return [*(soldier.power for soldier in self.soldiers), *(RANK[card] for card in self.boost)]


class Clash(NamedTuple):
    """How a battle came out."""

    attack: Force
    defence: Force
    damage: int


class State(NamedTuple):
    sides: tuple[Side, ...]
    stock: Cards
    graveyard: Cards = ()  # newest last
    phase: Phase = "deal"
    turn: int = 0  # whose turn it is, also while the other player defends
    draws: int = 0
    attacked: bool = False
    attack: Force = Force()  # while it waits for the defence
    reshuffled: bool = False
    clash: Clash | None = None  # if the last move settled a battle
    result: Result | None = None

    @property
    def actor(self) -> int:
        return 1 - self.turn if self.phase == "defence" else self.turn

    @property
    def own(self) -> Side:
        return self.sides[self.actor]

    @property
    def enemy(self) -> Side:
        return self.sides[1 - self.actor]

    def with_own(self, side: Side, buried: Cards = (), **changes: Any) -> "State":
        return self._replace(sides=replaced(self.sides, self.actor, side), graveyard=self.graveyard + buried, **changes)

    def with_enemy(self, side: Side, buried: Cards = ()) -> "State":
        return self._replace(sides=replaced(self.sides, 1 - self.actor, side), graveyard=self.graveyard + buried)

    def destroying(self, *victims: Soldier) -> "State":
        """Enemy soldiers go to the graveyard with their weapons, and leave the attack."""
        army = tuple(soldier for soldier in self.enemy.army if soldier not in victims)
        attackers = tuple(soldier for soldier in self.attack.soldiers if soldier not in victims)
        attack = self.attack._replace(soldiers=attackers)
        buried = tuple(card for soldier in victims for card in soldier.cards + soldier.weapon)
        return self.with_enemy(self.enemy._replace(army=army), buried)._replace(attack=attack)
