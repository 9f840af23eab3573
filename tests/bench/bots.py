"""The search bot, run as `bots.py time GAMES` or `bots.py match FIRST_SEED GAMES OTHER_BOTS.py`."""

import runpy
import sys

from kitgen.engine.setup import set_up
from kitgen.explore.bots import bot_game, bot_named, shares
from kitgen.games import engine_named


def play_itself(games):
    game, bot = set_up(engine_named("new-go")), bot_named("mcts")
    for seed in range(int(games)):
        list(bot_game(game, [bot, bot], str(seed)))


def play_another(first_seed, games, file):
    """Print our share of each game's win. Both bots play on today's engine, and ours takes each seat in turn."""
    game = set_up(engine_named("new-go"))
    ours, theirs = bot_named("mcts"), runpy.run_path(file)["bot_named"]("mcts")
    seats = len(game.seats)
    for seed in range(int(first_seed), int(first_seed) + int(games)):
        bots = [ours if seat == seed % seats else theirs for seat in range(seats)]
        *_, last = bot_game(game, bots, str(seed))
        print(shares(game.result(last.after), seats)[seed % seats], flush=True)


if __name__ == "__main__":
    {"time": play_itself, "match": play_another}[sys.argv[1]](*sys.argv[2:])
