"""What cards can become: soldiers, traps and spells."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from kitgen.engine.cards import JOKERS, RANK
from kitgen.games.common.cards import Cards, is_flush, is_straight, ordered

TIMED = ("shield", "supply", "doom")
SPECIAL_POWER = 10  # of a soldier of three cards
_JOKER, _ACE, _KING = 0, 1, 13  # as ranks
_NUMBERS = slice(2, 11)
_SHORTEST_RUN = 3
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
        count = len(self.cards)
        if count == 1:
            return "archer" if self.sideways else "fighter"
        if count == 2:
            return "gunner" if self.sideways else "knight"
        if count != 3:
            return ""
        different_ranks = len({RANK[card] for card in self.cards})
        return {3: "royal", 1: "triple"}.get(different_ranks, "")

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
    return ranks == [_ACE] or (len(ranks) == 2 and ranks[0] == ranks[1] and is_number(cards[0]))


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
    ranks: list[Cards] = [()] * (_KING + 1)
    for card in cards:
        ranks[RANK[card]] += (card,)
    return ranks


def _runs(ranks: list[Cards]) -> Iterator[list[Cards]]:
    """Each stretch of ranks that is long enough for a straight, and has no gap."""
    for first in range(_ACE, _KING - 1):
        for last in range(first, _KING + 1):
            if not ranks[last]:
                break
            if last - first + 1 >= _SHORTEST_RUN:
                yield ranks[first : last + 1]


def traps_in(hand: Cards) -> list[Cards]:
    ranks = _by_rank(hand)
    pairs = [pair for same in ranks[_NUMBERS] for pair in combinations(same, 2)]
    return [*combinations(ranks[_ACE], 1), *pairs]


def spells_in(hand: Cards) -> list[Cards]:
    ranks = _by_rank(hand)
    threes = [three for same in ranks for three in combinations(same, 3)]
    straights = [straight for run in _runs(ranks) for straight in product(*run)]
    return [*combinations(ranks[_JOKER], 1), *threes, *straights]


def any_pile(cards: Cards, size: int, random: Random) -> Cards:
    """A trap or spell of that size at random. The cards must hold one."""
    ranks = _by_rank(cards)
    if size == 1:
        return (random.choice(ranks[_JOKER] + ranks[_ACE]),)
    set_ranks = {2: ranks[_NUMBERS], 3: ranks}.get(size, [])
    sets = [tuple(random.sample(same, size)) for same in set_ranks if len(same) >= size]
    straights = [tuple(map(random.choice, run)) for run in _runs(ranks) if len(run) == size]
    return ordered(random.choice(sets + straights))
