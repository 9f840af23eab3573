"""Who sits at the table, whose turn it is, and what the one who holds the device may see."""

from dataclasses import dataclass, field
from typing import Any

from kitgen.engine.game import Actor, AnyGame
from kitgen.table.course import Course
from kitgen.table.match import Match
from kitgen.table.messages import TableStage


@dataclass
class Sitting:
    course: Course
    match: Match  # whose moves are the course's
    entered: list[str] = field(default_factory=list)
    holder: int | None = None
    editing: bool = False

    @property
    def game(self) -> AnyGame:
        return self.course.game

    @property
    def state(self) -> Any:
        return self.course.state

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if player == "person"]

    @property
    def is_secret(self) -> bool:
        """Once the game is over, or if only bots play, there is nobody to keep anything from."""
        return self.game.hidden and bool(self.people) and not (self.match.open or self.game.result(self.state))

    @property
    def viewer(self) -> int | None:
        """The seat whose view is shown. With none, all is shown or, if `is_secret`, nothing."""
        if not self.is_secret:
            return None
        if len(self.people) == 1:
            return self.people[0]
        return self.holder if self.holder in self.people else None

    @property
    def stage(self) -> TableStage:
        if self.editing:
            return "editing"
        if self.game.result(self.state):
            return "over"
        if not self.is_for_a_person(self.state):
            return "bot"
        if self.is_secret and self.viewer != self.game.turn(self.state).seat:
            return "cover" if self.viewer is None else "handover"
        return "person"

    def is_for_a_person(self, state: Any) -> bool:
        seat, actor = self.game.turn(state)
        return seat in self.people if actor is Actor.PLAYER else self.match.chosen_chance

    def last_choice(self) -> int | None:
        """How many moves came before the last that a person made."""
        steps = self.course.steps
        return next((n for n in reversed(range(len(steps))) if self.is_for_a_person(steps[n].before)), None)

    def settle(self) -> None:
        if not (self.match.chosen_chance or self.editing):
            self.course.draw_lots(self.match.seed)

    def play(self, move: str) -> None:
        """Raises `Refused`."""
        self.course.play(move)
        self.entered = []
        self.settle()
