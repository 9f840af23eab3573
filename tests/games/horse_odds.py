"""What a bet really returns. `python -m tests.games.horse_odds` prints it for the plain race and for a handicap."""

from random import Random
from statistics import mean, stdev

from tests.play import Table

STAKE = 3  # its return divides among any number of horses in a dead heat


def paid(deck, horse, **settings):
    """What one stake on the horse brings back, when the cards are turned in this order."""
    table = Table("horse-race", position={"bets": {"a": [f"{STAKE} {horse}"]}}, players=2, **settings)
    game, state = table.game, table.state
    for card in deck:
        state, _ = game.apply(state, f"deal {card}")
    return game.paid(state, 1)


def shuffled(seed, **settings):
    deck = Table("horse-race", **settings).game.deck
    return Random(seed).sample(deck, len(deck))


if __name__ == "__main__":
    races = 8000
    for settings in ({}, {"handicap_spades": 4}):
        returns = [paid(shuffled(seed, **settings), "spades", **settings) / STAKE for seed in range(races)]
        print(f"{settings}: a chip on spades returns {mean(returns):.3f} ± {1.96 * stdev(returns) / races**0.5:.3f}")
