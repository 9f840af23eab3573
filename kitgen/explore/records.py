"""Finding a whole game that is short enough to print."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from kitgen.check.engines import Engine
from kitgen.engine.game import AnyGame
from kitgen.engine.replay import Step
from kitgen.explore.bots import bot_game, bot_named
from kitgen.explore.case import Case, Trial
from kitgen.explore.setups import on_smaller_boards
from kitgen.problems import Fault

_MOVES = 150  # in all the games to choose from
_EFFORT = 16  # enough to avoid blunders
_SHORTEST = 10  # moves; a game with fewer shows little
_LONGEST = 1000


def find_record(engine: Engine, game: AnyGame, fixed: Mapping[str, Any], seed: int) -> Trial:
    """The shortest of a few won games between search bots, on a small board with few players. Raises `Fault`."""
    fewest, most = engine.kind.player_range
    if fewest < most:
        game = engine.game(game.edition, {"players": max(2, fewest), **fixed})
    game = next(iter(on_smaller_boards(engine, game, fixed)), game)
    bots = [bot_named("mcts", _EFFORT)] * len(game.seats)
    games: list[tuple[Step, ...]] = []
    while len(games) < 3 or sum(len(steps) + 1 for steps in games) < _MOVES:
        games.append(tuple(islice(bot_game(game, bots, f"{seed}/{len(games)}"), _LONGEST)))
    ended = [(steps, result) for steps in games if steps and (result := game.result(steps[-1].after))]
    if not ended:
        raise Fault(
            "not-found", f"none of {len(games)} games ended within {_LONGEST} moves; use --set to shorten the game"
        )
    steps, _ = min(ended, key=lambda end: (not end[1].winners, max(0, _SHORTEST - len(end[0])), len(end[0])))
    return Trial(Case(game, None, tuple(step.move for step in steps)), game.start(), steps)
