"""The bots at the table. Each has a limit of time as well as of work, since a reader is waiting on any device."""

from functools import partial
from random import Random

from kitgen.engine.game import Actor, AnyGame
from kitgen.explore.bots import Bot, Imagine, greedy_bot, random_bot, search_bot
from kitgen.table.sitting import Sitting

#: Moves in a row, after which the bots hurry. Where the rules let them bargain for ever, searching ones would.
_LONGEST_RUN = 16


def _easy_bot(game: AnyGame, imagine: Imagine, random: Random) -> str:
    return random.choice((greedy_bot, random_bot))(game, imagine, random)


BOTS: dict[str, Bot] = {
    "easy": _easy_bot,
    "middle": partial(search_bot, effort=100, seconds=1.0),
    "strong": partial(search_bot, effort=3000, seconds=4.0),
}


def bot_move(sitting: Sitting, strength: str) -> str:
    """A move for the seat whose turn it is, from no more than that seat knows."""
    game, state = sitting.game, sitting.state
    if sitting.stage == "bot" and sitting.people and _run_of_bots(sitting) >= _LONGEST_RUN:
        strength = "easy"
    random = Random(f"{sitting.match.seed}/bot/{len(sitting.course.steps)}")
    return BOTS[strength](game, partial(game.resample, state, game.turn(state).seat or 0, random), random)


def _run_of_bots(sitting: Sitting) -> int:
    steps = sitting.course.steps[sitting.last_choice() or 0 :]
    return sum(sitting.game.turn(step.before).actor is Actor.PLAYER for step in steps)
