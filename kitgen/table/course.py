"""The course of one game on its engine."""

from collections.abc import Sequence
from random import Random
from typing import Any

from kitgen.check.engines import Engine
from kitgen.engine.game import Actor, Refused
from kitgen.engine.replay import Step, play, step_of
from kitgen.explore.case import loaded
from kitgen.problems import Fault
from kitgen.table.match import MAX_MOVES, Match


class Course:
    """It outlasts a request, so that the next replays only the moves that are new. Raises `Fault`."""

    def __init__(self, engine: Engine, match: Match) -> None:
        self.opening = opening_of(match)
        self.game = engine.game(match.edition, match.settings)
        self.start = loaded(self.game, match.position)
        if self.start is None:
            raise Fault("impossible", "no game can stand in this position")
        self.steps: list[Step] = []
        #: What has been worked out about the moves up to some count. Taking one back forgets it.
        self.memory: dict[tuple[int, object], Any] = {}

    @property
    def state(self) -> Any:
        return self.steps[-1].after if self.steps else self.start

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(step.move for step in self.steps)

    def follow(self, moves: Sequence[str]) -> None:
        same = 0
        while same < min(len(moves), len(self.steps)) and self.steps[same].move == moves[same]:
            same += 1
        self.go_back(same)
        for number, move in enumerate(moves[same:], same + 1):
            try:
                self.play(move)
            except Refused as refusal:
                raise Fault("illegal-move", f"move {number} is refused by the rule '{refusal.rule}'") from None

    def go_back(self, count: int) -> None:
        """To just after that many moves."""
        if count < len(self.steps):
            del self.steps[count:]
            self.memory = {key: value for key, value in self.memory.items() if key[0] <= count}

    def play(self, move: str) -> None:
        """Raises `Refused` too."""
        self._add(play(self.game, self.state, move))

    def draw_lots(self, seed: int) -> None:
        """Roll and deal until a player is to choose."""
        game = self.game
        while game.result(self.state) is None and game.turn(self.state).actor is not Actor.PLAYER:
            self._add(step_of(game, self.state, game.random_move(self.state, Random(f"{seed}/{len(self.steps)}"))))

    def _add(self, step: Step) -> None:
        if len(self.steps) >= MAX_MOVES:
            raise Fault("limit", f"a game at the table has at most {MAX_MOVES} moves")
        self.steps.append(step)


def opening_of(match: Match) -> str:
    return repr((match.edition, match.settings, match.position))
