"""What a replay can vouch for: the values that a caption quotes, and against which its claims are tried."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from kitgen.check.captions.mentions import MINUS, spelt
from kitgen.check.engines import settings_of
from kitgen.check.figure import Replayed
from kitgen.engine.events import Event, faces_in
from kitgen.engine.notation import CARD
from kitgen.engine.replay import state_line
from kitgen.engine.view import boards_in, standing

_ATOM = re.compile(
    rf"(?:10|[2-9ajqk])[shdc]\b|(?<![a-z0-9])[a-z][0-9]+|(?:{MINUS})?[0-9]+(?:\.[0-9]+)?|[^\W\d_][\w-]*(?<=[^\W\d])"
)
ROLES = ("player", "opponent", "winner", "loser")


def atoms_of(value: Any) -> Iterator[str]:
    """The places, cards, numbers and words anywhere in a value, in small letters."""
    if isinstance(value, str):
        yield from _ATOM.findall(value.lower().replace("−", "-"))
    elif isinstance(value, int | float):
        yield spelt(float(value))
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from atoms_of(item)


class Evidence:
    """`legal` and `times` can be slow, so they are worked out only for a text that names them."""

    def __init__(self, replayed: Replayed) -> None:
        self.replayed, self.game, self.steps = replayed, replayed.game, replayed.steps
        refused = replayed.source.spec.refused
        self.refused = self.game.spell(refused.move) if refused else None
        self.moves = [*(step.move for step in self.steps), *([self.refused] if self.refused else [])]
        self.states = [replayed.start, *(step.after for step in self.steps)]
        self.numbers = [replayed.source.spec.first_number + index for index in range(len(self.steps))]
        self._lists: dict[tuple[Any, bool], dict[str, Any]] = {}
        self.result = self.game.result(replayed.end)
        whole = replayed.start_view if replayed.viewer is None else self.game.view(replayed.start, None)
        self.places = [place for zone in boards_in(whole) for place in zone.board.names]

    @cached_property
    def claimed_moves(self) -> dict[str, Any]:
        """What replaces the moves of `values` in a claim, where each is the list of its places, cards and numbers."""
        played = {"moves": self.steps, "setup": self.replayed.setup}
        moves = {key: [self.named_by(step.move) for step in steps] for key, steps in played.items()}
        return moves | ({"refused": self.named_by(self.refused)} if self.refused else {})

    def values(self, text: str = "") -> dict[str, Any]:
        """What the text may quote or claim."""
        replayed, puzzle = self.replayed, self.replayed.source.spec.puzzle
        legal = "legal" in text
        return {
            **self.lists(replayed.end, legal),
            **self.roles,
            "movers": self.movers,
            "captured": [place for event in self.captures for place in event.places],
            "amounts": [event.how_many for event in self.events if event.kind not in ("placed", "moved")],
            "shown": self.faces,
            "viewer": self._seat(replayed.viewer),
            "seats": list(self.game.seats),
            "numbers": self.numbers,
            "times": self._times() if "times" in text else 0,
            **settings_of(self.game),
            "before": self.lists(replayed.start, legal) | state_line(self.game, replayed.start, legal=legal),
            "after": self.lists(replayed.end, legal) | state_line(self.game, replayed.end, legal=legal),
            "moves": [step.move for step in self.steps],
            **({"puzzle": {"moves": puzzle.moves}} if puzzle else {}),
            **({"refused": self.refused} if self.refused else {}),
        }

    def lists(self, state: Any, legal: bool = False) -> dict[str, Any]:
        """The places that are empty, filled, each seat's, or where a legal move ends; and the top face on each."""
        if (state, legal) not in self._lists:
            self._lists[state, legal] = self._listed(state, legal)
        return self._lists[state, legal]

    def _listed(self, state: Any, legal: bool) -> dict[str, Any]:
        stood = standing(self.game.view(state, None))
        faces = {place: piece.face for place, piece in stood}
        empty = [place for place in self.places if place not in faces]
        lists: dict[str, Any] = {"empty": empty, "filled": list(faces), "faces": faces}
        for index, seat in enumerate(self.game.seats):
            lists[seat] = [place for place, piece in stood if piece.seat == index]
        if legal:
            moves = () if self.game.result(state) else self.game.moves(state)
            lists["legal"] = list(dict.fromkeys(end for move in moves for end in self.places_of(move)[-1:]))
        return lists

    @cached_property
    def movers(self) -> list[str]:
        """Who made each move. Where the table reports what happened, the move itself names its player."""
        return [self._seat(step.seat) or self._first_named(step.move) for step in self.steps]

    @cached_property
    def roles(self) -> dict[str, str]:
        seats = self.game.seats
        next_seat = None if self.result else self.game.turn(self.replayed.end).seat
        players = [*self.movers, self._seat(next_seat), self._first_named(self.refused or "")]
        roles = {"player": next(filter(None, players))} if any(players) else {}
        if self.result and len(self.result.winners) == 1:
            roles["winner"] = seats[self.result.winners[0]]
        for role, other in (("player", "opponent"), ("winner", "loser")):
            if role in roles and len(seats) == 2:
                roles[other] = seats[1 - seats.index(roles[role])]
        return roles

    @cached_property
    def told(self) -> bool:
        """Whether the engine tells what its moves do. If not, `captures` is only what the pictures suggest."""
        return any(self.game.move_events(step.before, step.move, step.after) is not None for step in self.steps)

    @cached_property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events()]

    @property
    def captures(self) -> list[Event]:
        return [event for event in self.events if event.kind == "captured"]

    @cached_property
    def faces(self) -> list[str]:
        """Every face that shows at some moment, with the cards that lie on a board of the game's own painting."""
        views = tuple(self.game.view(state, None) for state in self.states)
        boards = [getattr(self.game.position(state), "board", "") for state in self.states]
        laid = filter(CARD.fullmatch, map(str.upper, atoms_of(boards)))
        return [face for face in dict.fromkeys((*faces_in(views), *laid)) if face]

    def named_by(self, move: str) -> list[str]:
        """The places, cards, numbers and players of a move, in order."""
        named = []
        for text in [pick.text for pick in self.game.move_notation.parse(move).picks] or move.split():
            if text.lower() in self._folded_places or text in self.game.seats:
                named.append(text.lower())
            else:
                named += filter(_is_value, atoms_of(text))
        return named

    def places_of(self, move: str) -> list[str]:
        return [self._folded_places[atom] for atom in self.named_by(move) if atom in self._folded_places]

    @cached_property
    def _folded_places(self) -> dict[str, str]:
        return {place.lower(): place for place in self.places}

    def _first_named(self, move: str) -> str:
        return next((atom for atom in self.named_by(move) if atom in self.game.seats), "")

    def _seat(self, index: int | None) -> str:
        return "" if index is None else self.game.seats[index]

    def _times(self) -> int:
        """How often the last board has stood after a move by the same player, or at the start."""
        steps = (*self.replayed.setup, *self.steps)
        if not steps:
            return 1
        earlier = [step.after for step in steps if step.seat == steps[-1].seat]
        if steps[0].seat != steps[-1].seat:
            earlier.append(steps[0].before)
        boards = [set(standing(self.game.view(state, None))) for state in (self.replayed.end, *earlier)]
        return boards[1:].count(boards[0])


def _is_value(atom: str) -> bool:
    return any(map(str.isdigit, atom)) or CARD.fullmatch(atom.upper()) is not None
