"""Playing cards. A card is its name: rank then suit (`AS`, `10H`, `KD`), or `JOKER` and `JOKER2`."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
JOKERS = ("JOKER", "JOKER2")
PACK = tuple(rank + suit for rank in RANKS for suit in SUITS)
#: Ace is 1 and king 13. A joker has rank 0 and no suit.
RANK = {card: index // 4 + 1 for index, card in enumerate(PACK)} | dict.fromkeys(JOKERS, 0)
SUIT = {card: card[-1] for card in PACK} | dict.fromkeys(JOKERS, "")


def is_court(card: str) -> bool:
    return RANK[card] > 10
