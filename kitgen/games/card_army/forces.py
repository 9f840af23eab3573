"""What cards can become: soldiers, traps and spells."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from kitgen.engine.cards import JOKERS, RANK
from kitgen.games.common.cards import Cards, is_flush, is_straight, ordered

TIMED = ("shield", "supply", "doom")
SPECIAL_POWER = 10
#: The highest weapon that each kind of soldier can carry.
WEAPON_LIMITS = {"fighter": 5, "knight": 10, "archer": 5, "gunner": 10, "royal": 0, "triple": 0}


def is_number(card: str) -> bool:
    return 2 <= RANK[card] <= 10


class Soldier(NamedTuple):
    cards: Cards  # court cards, in the order laid; the first names the soldier
    sideways: bool = False
    weapon: Cards = ()  # one card, or none

    @property
    def kind(self) -> str:
        """Empty if the cards make no soldier."""
        if len(self.cards) in (1, 2):
            return (("fighter", "knight"), ("archer", "gunner"))[self.sideways][len(self.cards) - 1]
        ranks = len({RANK[card] for card in self.cards})
        return {3: "royal", 1: "triple"}.get(ranks, "") if len(self.cards) == 3 else ""

    @property
    def power(self) -> int:
        return SPECIAL_POWER if len(self.cards) == 3 else sum(RANK[card] for card in self.weapon)

    @property
    def trap_proof(self) -> bool:
        return self.sideways or self.kind == "triple"

    @property
    def magic_proof(self) -> bool:
        return self.kind == "royal"

    def can_carry(self, card: str) -> bool:
        return 2 <= RANK[card] <= WEAPON_LIMITS[self.kind]

    def upgraded(self, card: str) -> "Soldier":
        """A third card stands the soldier upright, with no weapon."""
        cards = (*self.cards, card)
        return self._replace(cards=cards) if len(cards) == 2 else Soldier(cards)


class Pile(NamedTuple):
    """Cards in a trap zone: a trap or spell set face down, or a timed spell that is running."""

    cards: Cards
    running: str = ""


def is_trap(cards: Cards) -> bool:
    ranks = [RANK[card] for card in cards]
    return ranks == [1] or (len(ranks) == 2 and ranks[0] == ranks[1] and is_number(cards[0]))


def spell_of(cards: Cards) -> str:
    """The one spell that the cards make, or nothing."""
    if len(cards) < 3:
        return "bolt" if len(cards) == 1 and cards[0] in JOKERS else ""
    if not is_straight(cards):
        return "disarm" if len(cards) == 3 and len({RANK[card] for card in cards}) == 1 else ""
    if not is_flush(cards):
        return "supply"
    return "doom" if max(RANK[card] for card in cards) == 3 else "shield"


def _by_rank(cards: Cards) -> list[Cards]:
    """The cards of each rank, from the jokers at 0 to the kings at 13."""
    ranks: list[Cards] = [()] * 14
    for card in cards:
        ranks[RANK[card]] += (card,)
    return ranks


def _runs(ranks: list[Cards]) -> Iterator[list[Cards]]:
    for first in range(1, 12):
        for last in range(first, 14):
            if not ranks[last]:
                break
            if last >= first + 2:
                yield ranks[first : last + 1]


def traps_in(hand: Cards) -> list[Cards]:
    ranks = _by_rank(hand)
    return [*combinations(ranks[1], 1), *(pair for same in ranks[2:11] for pair in combinations(same, 2))]


def spells_in(hand: Cards) -> list[Cards]:
    ranks = _by_rank(hand)
    threes = (three for same in ranks for three in combinations(same, 3))
    return [*combinations(ranks[0], 1), *threes, *(straight for run in _runs(ranks) for straight in product(*run))]


def any_pile(cards: Cards, size: int, random: Random) -> Cards:
    """A trap or spell of that size at random. The cards must hold one."""
    ranks = _by_rank(cards)
    if size == 1:
        return (random.choice(ranks[0] + ranks[1]),)
    sets = [
        tuple(random.sample(same, size)) for same in (ranks[2:11] if size == 2 else ranks) if size <= min(3, len(same))
    ]
    straights = [tuple(map(random.choice, run)) for run in _runs(ranks) if len(run) == size]
    return ordered(random.choice(sets + straights))
