"""List an engine's moves, pick one and play it, run as `moves.py ENGINE COUNT [KEY=VALUE]`."""

import sys
from random import Random

from kitgen.engine.setup import set_up
from kitgen.games import engine_named


def play_moves(game, count):
    random, state = Random(0), game.start()
    for _ in range(count):
        if game.result(state):
            state = game.start()
        state = game.apply(state, random.choice(game.moves(state)))[0]


if __name__ == "__main__":
    name, count, *settings = sys.argv[1:]
    play_moves(set_up(engine_named(name), settings=dict(pair.split("=") for pair in settings)), int(count))
