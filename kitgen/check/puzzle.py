"""Proving puzzles of the form "win, or capture, in N moves", by a bounded search of every defence.

A move here is a whole turn, which may have several steps. The goal counts until the solver's next turn would begin,
because some games take their captures then. Winning the game also meets the goal of capturing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from kitgen.engine.game import Actor, AnyGame, Malformed, Refused
from kitgen.engine.replay import Step, step_of

Goal = Literal["win", "capture"]
MAX_POSITIONS = 500_000
_CAPTURED = -1  # in place of the turns that are left, once the solver has captured
_MAX_STEPS = 60  # in one line of play


class Unsound(Exception):
    """The puzzle is false or cannot be proved. `step` is the index of the move at fault, where one is."""

    def __init__(self, message: str, step: int | None = None) -> None:
        super().__init__(message, step)
        self.message = message
        self.step = step


class Puzzle(NamedTuple):
    """The player to move at `start` is to reach the goal within that many turns of their own."""

    game: AnyGame
    start: Any
    goal: Goal
    turns: int


class Try(NamedTuple):
    """What becomes of one move that the solver tries.

    `steps` is the move and then the defender's reply: the best defence if it is right, a refutation if it is wrong.
    A wrong move has no reply if it ends the game, or if the solver moves again.
    An illegal one has no steps, but a `refusal`.
    """

    move: str
    verdict: Literal["right", "wrong", "illegal"]
    steps: tuple[Step, ...] = ()
    refusal: Refused | None = None


class Decision(NamedTuple):
    """A moment at which the solver moves, after `played` steps of the solution. A right try leads to the next."""

    state: Any
    played: int
    tries: tuple[Try, ...]


def captures(step: Step, seat: int) -> bool:
    return any(event.kind == "captured" and event.seat == seat for event in step.events())


def require_open_duel(game: AnyGame) -> None:
    """Raises `Unsound` unless search can prove things about this game."""
    if len(game.seats) != 2 or game.hidden or not game.exhaustive:
        raise Unsound("a puzzle needs a game for two players with nothing hidden, whose moves can all be listed")


class Solver:
    """The search for one puzzle. Its methods raise `Unsound`, also once `limit` positions have been tried."""

    def __init__(self, puzzle: Puzzle, limit: int = MAX_POSITIONS) -> None:
        self.game, self.start, self.goal, self.turns = puzzle
        require_open_duel(self.game)
        if self.game.result(self.start):
            raise Unsound("the game is already over")
        self.seat = self._mover(self.start)
        self.limit = limit
        self.tried = 0
        self._known: dict[tuple[Any, int], bool] = {}
        self._decisive: dict[tuple[bool, int], str] = {}  # what settled a like position, and so is tried first

    def solution(self) -> tuple[Step, ...]:
        """The only solution, against the longest defence that leaves the solver one right move each time."""
        self._require_length()
        if not self._forced(self.start, self.turns):
            raise Unsound(f"there is no way to {self._task(self.turns)}")
        line = next(self._clean_lines(self.start, self.turns), None)
        if line is None:
            raise Unsound("there is more than one solution")
        return line

    def prove(self, line: Sequence[Step]) -> None:
        """The line reaches the goal on time, and each of the solver's moves in it is the only one that always does."""
        self._require_length()
        left = self.turns
        for index, step in enumerate(line):
            if self._outcome(step.before, left) is not None:
                raise Unsound(f"the puzzle is over before '{step.move}'", index)
            if self._mover(step.before) == self.seat:
                right = self._right_steps(step.before, left)
                if all(other.after != step.after for other in right):
                    reply = " ".join(later.move for later in self._refutation(step, left, []))
                    cause = f"the defence '{reply}' stops it" if reply else "it falls short"
                    hint = f"; '{right[0].move}' works" if right else ""
                    raise Unsound(f"'{step.move}' does not {self._task(left)}: {cause}{hint}", index)
                if other := next((other for other in right if other.after != step.after), None):
                    raise Unsound(f"'{step.move}' is not the only solution: '{other.move}' works too", index)
            elif self._gives_in(step, left):
                raise Unsound(f"'{step.move}' is not the best defence: another holds out longer", index)
            left = self._left_after(step, left)
        if not line or not self._outcome(line[-1].after, left):
            raise Unsound(f"`moves` must be the whole solution, and these do not yet {self.goal}")

    def choices(self, line: Sequence[Step]) -> Iterator[Decision]:
        left = self.turns
        for index, step in enumerate(line):
            if self._mover(step.before) == self.seat:
                own = (n for n in range(index + 1, len(line)) if self._mover(line[n].before) == self.seat)
                right = tuple(line[index : next(own, len(line))])
                yield Decision(step.before, index, tuple(self._tries(right, left)))
            left = self._left_after(step, left)

    def _tries(self, right: tuple[Step, ...], left: int) -> Iterator[Try]:
        state = right[0].before
        likely = [right[0].move]  # where the defender can, the plainest answer is to play the solution first
        for move in dict.fromkeys([*self.game.moves(state), *self.game.attempts(state)]):
            try:
                step = self._step(state, move)
            except Malformed:
                continue
            except Refused as refusal:
                yield Try(move, "illegal", refusal=refusal)
                continue
            if step.after == right[0].after:
                yield Try(move, "right", (step, *right[1:]))
            else:
                yield Try(move, "wrong", (step, *self._refutation(step, left, likely)))

    def _refutation(self, wrong: Step, left: int, likely: list[str]) -> list[Step]:
        """The defender's turn that defeats a wrong move. It joins the `likely` replies, which are tried early."""
        state, left = wrong.after, self._left_after(wrong, left)
        reply: list[Step] = []
        while self._outcome(state, left) is None and self._mover(state) != self.seat:
            reply.append(next(step for step in self._replies(state, likely) if not self._forced_after(step, left)))
            state = reply[-1].after
        likely += [step.move for step in reply if step.move not in likely]
        return reply

    def _replies(self, state: Any, likely: Sequence[str]) -> Iterator[Step]:
        """The most telling first: those that win, then the likely ones, and only then all by their merit."""
        steps = {}
        for step in self._steps(state, likely[-1] if likely else None):
            steps[step.move] = step
            if (result := self.game.result(step.after)) and result.winners == (1 - self.seat,):
                yield step
        # A reply that throws pieces away may hold, but would not convince anyone.
        yield from (steps[move] for move in likely if move in steps and not captures(steps[move], self.seat))
        yield from sorted(steps.values(), key=self._comfort, reverse=True)

    def _comfort(self, step: Step) -> tuple[int, float]:
        """How good a step is for the defender."""
        if result := self.game.result(step.after):
            return result.winners.count(1 - self.seat) - result.winners.count(self.seat), 0.0
        return 0, self.game.merit(step.after, 1 - self.seat)

    def _clean_lines(self, state: Any, left: int) -> Iterator[tuple[Step, ...]]:
        if self._outcome(state, left):
            yield ()
            return
        if self._mover(state) == self.seat:
            steps = self._right_steps(state, left)
            steps = steps[:1] if len({step.after for step in steps}) == 1 else []
        else:
            steps = [s for s in sorted(self._steps(state), key=self._comfort)[::-1] if not self._gives_in(s, left)]
        for step in steps:
            yield from ((step, *rest) for rest in self._clean_lines(step.after, self._left_after(step, left)))

    def _gives_in(self, defence: Step, left: int) -> bool:
        return left > 0 and self._forced_after(defence, left - 1)

    def _require_length(self) -> None:
        for turns in range(1, self.turns):
            if quicker := self._forced(self.start, turns) and self._right_steps(self.start, turns):
                raise Unsound(f"there is a quicker solution: '{quicker[0].move}' will {self._task(turns)}")

    def _task(self, turns: int) -> str:
        return f"{self.goal} in {turns} move{'' if turns == 1 else 's'}"

    def _right_steps(self, state: Any, left: int) -> list[Step]:
        return [step for step in self._steps(state) if self._forced_after(step, left)]

    def _forced_after(self, step: Step, left: int, depth: int = 0) -> bool:
        return self._forced(step.after, self._left_after(step, left), depth)

    def _forced(self, state: Any, left: int, depth: int = 0) -> bool:
        """Whether the solver reaches the goal against every defence, with `left` turns still to finish."""
        if (outcome := self._outcome(state, left)) is not None:
            return outcome
        if (state, left) not in self._known:
            if depth > _MAX_STEPS:
                raise Unsound("a turn here can go on too long for the puzzle to be proved")
            solving = self._mover(state) == self.seat
            forced = not solving
            for step in self._steps(state, self._decisive.get((solving, left))):
                if self._forced_after(step, left, depth + 1) == solving:
                    self._decisive[solving, left] = step.move
                    forced = solving
                    break
            self._known[state, left] = forced
        return self._known[state, left]

    def _outcome(self, state: Any, left: int) -> bool | None:
        """Whether the goal is reached, or None while that is open."""
        if result := self.game.result(state):
            return result.winners == (self.seat,)
        if left == _CAPTURED:
            return True
        return False if not left and self._mover(state) == self.seat else None

    def _left_after(self, step: Step, left: int) -> int:
        if self.goal == "capture" and captures(step, self.seat):
            return _CAPTURED
        if self._mover(step.before) != self.seat:
            return left
        ends_turn = self.game.result(step.after) or self._mover(step.after) != self.seat
        return left - 1 if ends_turn else left

    def _mover(self, state: Any) -> int:
        seat, actor = self.game.turn(state)
        if actor is not Actor.PLAYER or seat is None:
            raise Unsound("a puzzle cannot depend on chance or on reports from the table")
        return seat

    def _steps(self, state: Any, first: str | None = None) -> Iterator[Step]:
        """`first` often settles the matter, so the other moves are listed only if it does not."""
        if first is not None:
            with suppress(Refused, Malformed):
                yield self._step(state, first)
        yield from (self._step(state, move) for move in self.game.moves(state) if move != first)

    def _step(self, state: Any, move: str) -> Step:
        self.tried += 1
        if self.tried > self.limit:
            raise Unsound(f"the proof needs more than {self.limit:,} positions; use fewer moves or a smaller board")
        return step_of(self.game, state, move)


@lru_cache(maxsize=32)  # the page in each language asks for it
def solution_tree(puzzle: Puzzle, line: tuple[Step, ...]) -> list[Decision]:
    """For a proved puzzle and its solution: every move that can be tried at each of the solver's choices."""
    # Finding the most telling refutations takes more than the proof did, which has already bounded the puzzle.
    return list(Solver(puzzle, 100 * MAX_POSITIONS).choices(line))
