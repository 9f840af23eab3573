"""Helpers who work as one for the joker's holder, against three kinds of chaser. Bots cannot play this way.

`python -m tests.games.fugitive_team` prints how often the fugitive escapes.
"""

from collections import Counter
from itertools import permutations
from random import Random

from kitgen.engine.cards import SUIT, SUIT_NAMES, SUITS
from tests.play import Table

UNLIMITED = 0


def suits_of(cards):
    return Counter(SUIT[card] for card in cards)


def others(state):
    return [seat for seat in state.active if seat != state.holder]


def best_trade(state):
    """The partner and the two suits that best keep the holder in every suit, and the others in few. Or None."""

    def worth(own, theirs, given, taken):
        least = min(own[suit] - (suit == given) + (suit == taken) for suit in SUITS)
        return min(least, 2), theirs[given] - theirs[taken] + (given != taken)

    own = suits_of(state.hands[state.holder])
    best, bar = None, worth(own, own, "", "")
    for seat in others(state):
        theirs = suits_of(state.hands[seat])
        for given, taken in permutations(SUITS, 2):
            if own[given] and theirs[taken] and (value := worth(own, theirs, given, taken)) > bar:
                best, bar = (seat, given, taken), value
    return best


def guessing(state, seen, random):
    """Calls at random."""
    return random.choice(SUITS)


def watching(state, seen, random):
    """Knows who has the joker, and calls a suit that the trades and discards suggest another helper still holds."""
    unseen = [card for hand in state.hands for card in hand if card not in seen]

    def expected(seat, suit):
        known = [card for card in state.hands[seat] if card in seen]
        return suits_of(known)[suit] + (len(state.hands[seat]) - len(known)) * suits_of(unseen)[suit] / len(unseen)

    return max(SUITS, key=lambda suit: max(expected(seat, suit) for seat in others(state)))


def knowing(state, seen, random):
    """Knows every hand, and calls a suit that the joker's holder lacks, or else one that another helper holds."""
    own, rest = suits_of(state.hands[state.holder]), suits_of(state.hands[others(state)[0]])
    return max(SUITS, key=lambda suit: (not own[suit], rest[suit]))


def escapes(chaser, trades, seed, players=4):
    table, random, seen = Table("fugitive", players=players, trades=trades), Random(seed), set()
    table.play(*(f"deal {card}" for card in random.sample(table.state.rest, len(table.state.rest))))
    while (state := table.state).phase != "over" and not state.arrested:
        may_trade = state.phase == "help" and state.turn == state.holder and (not trades or state.traded < trades)
        if may_trade and (trade := best_trade(state)):
            partner, *suits = trade
            given, taken = (
                next(card for card in state.hands[seat] if SUIT[card] == suit)
                for seat, suit in zip((state.holder, partner), suits, strict=True)
            )
            table.play(f"offer {given} to {table.game.seats[partner]}", f"give {taken}")
            seen |= {given, taken}
        elif state.phase == "call":
            table.play(f"call {SUIT_NAMES[chaser(state, seen, random)]}")
        else:
            table.play(table.game.moves(state)[-1])  # pass, discard or go out, and stay loyal
    return not state.arrested


if __name__ == "__main__":
    for chaser in (guessing, watching, knowing):
        for trades in (1, UNLIMITED):
            count = sum(escapes(chaser, trades, seed) for seed in range(400))
            print(f"{chaser.__name__} chaser, trades={trades}: {count} escapes in 400 games")
