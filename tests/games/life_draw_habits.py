"""A bot that chooses when to stop, against players who always draw on and players who always stop.

`python -m tests.games.life_draw_habits` prints its share of the wins.
"""

from kitgen.explore.bots import bot_game, greedy_bot, shares
from kitgen.explore.findings import wilson
from tests.play import Table

GAMES = 2000


def always(choice):
    """In all else, such as declaring a joker, it plays as the greedy bot does."""

    def choose(game, imagine, random):
        return choice if imagine().phase == "more" else greedy_bot(game, imagine, random)

    return choose


def share_of(bot, others, games, **settings):
    """The bot takes each seat in turn."""
    game, share = Table("life-draw", **settings).game, 0
    count = len(game.seats)
    for seed in range(games):
        own = seed % count
        *_, last = bot_game(game, [bot if seat == own else others for seat in range(count)], str(seed))
        share += shares(last.after.result, count)[own]
    return share / games


if __name__ == "__main__":
    for forfeit in (False, True):
        for players in (2, 3, 4):
            for habit in ("draw", "stop"):
                share = share_of(greedy_bot, always(habit), GAMES, forfeit=forfeit, players=players)
                won = wilson(share * GAMES, GAMES)
                print(f"{forfeit=}, {players=}, always {habit}: {won.rate:.1%} ({won.low:.0%}-{won.high:.0%})")
