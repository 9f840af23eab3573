"""Finding a puzzle with one solution."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, islice
from random import Random
from typing import Any

from kitgen.check.engines import Engine, settings_of
from kitgen.check.puzzle import Goal, Puzzle, Solver, Unsound, captures, require_open_duel
from kitgen.engine.game import Actor, AnyGame
from kitgen.engine.replay import Step, random_game
from kitgen.engine.view import boards_in
from kitgen.explore.case import Case, Trial, WrittenPosition, loaded, plain_data, written
from kitgen.explore.setups import SMALL_SIZES, on_smaller_boards
from kitgen.explore.shrink import shrink_position
from kitgen.problems import Fault, SourceError

MAX_WORK = 1_500_000  # positions searched
_PROOFS = {1: 5_000, 2: 20_000, 3: 100_000}  # the most positions, by the puzzle's length, so that its check is quick
_PATIENCE = 60_000  # further positions, for a puzzle that reads better
_FEWEST_CHOICES = 4  # at the first move; with fewer there is nothing to find
_PLAYED = 150  # random moves, in which to look for the goal being reached


class _Hunt:
    def __init__(self, turns: int) -> None:
        self.turns = turns
        self.work = 0

    def solved(self, game: AnyGame, position: WrittenPosition, goal: Goal) -> Trial | None:
        self.work += 30
        start = loaded(game, position)
        if start is None or game.result(start):
            return None
        choices = len(game.moves(start))
        if choices < _FEWEST_CHOICES or 3 * choices**self.turns > _PROOFS[self.turns]:  # too few, or too many to prove
            return None
        self.work += choices
        if 2 ** _free_steps(game, start) * choices**self.turns > _PROOFS[self.turns]:  # any set of them may be played
            return None
        try:
            solver = Solver(Puzzle(game, start, goal, self.turns), _PROOFS[self.turns])
        except Unsound:
            return None
        try:
            line = solver.solution()
        except Unsound:
            return None
        finally:
            self.work += solver.tried
        if goal == "capture" and not any(captures(step, solver.seat) for step in line):
            return None  # it wins, which meets the goal but is not what the caption promises
        if len(line) > 2 * self.turns + 1:
            return None  # with so many steps in its turns, nobody would call it a puzzle of that many moves
        return Trial(Case(game, position, tuple(step.move for step in line)), start, line)

    def shrunk(self, trial: Trial, goal: Goal, limit: int) -> Trial:
        def adopt(position: WrittenPosition) -> bool:
            nonlocal trial
            new = self.solved(trial.case.game, position, goal) if self.work < limit else None
            if new is None or len(new.steps) > len(trial.steps):
                return False
            trial = new
            return True

        shrink_position(trial.case.position or {}, adopt)
        return trial

    def leads(self, game: AnyGame, goals: Sequence[Goal], random: Random) -> Iterator[tuple[WrittenPosition, Goal]]:
        """Positions from one random game, each the right number of turns before somebody captured or won."""
        start = loaded(game, plain_data(game.invent(random)) if random.random() < 0.8 else None)
        steps = list(islice(random_game(game, random, start), _PLAYED)) if start is not None else []
        self.work += 30 + 3 * len(steps)
        found = []
        for index, step in enumerate(steps):
            for seat in range(2):
                result = game.result(step.after)
                reached = {"win": result and result.winners == (seat,), "capture": captures(step, seat)}
                if goal := next((goal for goal in goals if reached[goal]), None):
                    found += [
                        (state, goal) for state in _turn_starts(game, steps[: index + 1], seat)[-self.turns :][:1]
                    ]
        return ((_as_pictured(game, state), goal) for state, goal in random.sample(found, min(len(found), 3)))


def _as_pictured(game: AnyGame, state: Any) -> WrittenPosition:
    """The position without what its picture would not tell the solver, such as a pass just made."""
    position, view = written(game, state), game.view(state, None)
    for unseen in [key for key in position if key != "turn"]:
        less = {key: value for key, value in position.items() if key != unseen}
        with suppress(SourceError):
            if (other := loaded(game, less)) is not None and game.view(other, None) == view:
                position = less
    return position


def _free_steps(game: AnyGame, state: Any) -> int:
    """How many moves leave the turn with the same player."""
    after = (game.apply(state, move)[0] for move in game.moves(state))
    return sum(game.result(then) is None and game.turn(then) == game.turn(state) for then in after)


def _turn_starts(game: AnyGame, steps: Sequence[Step], seat: int) -> list[Any]:
    turns = groupby(steps, lambda step: game.turn(step.before))
    return [next(its_steps).before for turn, its_steps in turns if turn == (seat, Actor.PLAYER)]


def usual_length(game: AnyGame) -> int:
    """Two moves, or one where a turn may hold so many steps that two could not be proved."""
    start = game.start()
    return 1 if game.turn(start).actor is Actor.PLAYER and 2 ** _free_steps(game, start) > _PROOFS[2] else 2


def find_puzzle(
    engine: Engine, game: AnyGame, fixed: Mapping[str, Any], goal: Goal | None, turns: int, seed: int, limit: int
) -> tuple[Trial, Goal]:
    """A puzzle with its solution, rid of as many idle pieces as a short search finds. Raises `Fault`."""
    try:
        require_open_duel(game)
    except Unsound as fault:
        raise Fault("puzzle", fault.message) from None
    if not any(boards_in(game.view(game.start(), None))):
        raise Fault("puzzle", "a puzzle needs a game that is played on a board")
    goals: Sequence[Goal] = [goal] if goal else ["win", "capture"]
    games = on_smaller_boards(engine, game, fixed)
    if not games or settings_of(game)["size"] in SMALL_SIZES:  # the game's own board is small enough
        games = [game]
    hunt, random = _Hunt(turns), Random(seed)
    found: tuple[Trial, Goal] | None = None
    deadline = limit
    while hunt.work < deadline:
        small = random.choice(games)
        for position, aim in hunt.leads(small, goals, random):
            trial = hunt.solved(small, position, aim)
            # It reads best if the solver has the last move, which some games do not allow.
            crisp = trial and small.turn(trial.steps[-1].before) == small.turn(trial.start)
            if trial and (crisp or not found):
                found, deadline = (trial, aim), min(deadline, hunt.work + (0 if crisp else _PATIENCE))
            if crisp:
                break
    if found:
        return hunt.shrunk(*found, hunt.work + 5 * _PROOFS[turns]), found[1]
    raise Fault(
        "not-found",
        f"no puzzle to {' or '.join(goals)} in {turns} with only one solution was found in {limit:,} positions. "
        "Try another --seed, --goal or --moves, or a greater --effort",
    )
