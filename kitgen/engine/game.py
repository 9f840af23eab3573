"""The protocol that every game follows.

States are frozen and hashable, and moves are text. A roll or a drawn card is a move too, so a game holds no
random generator and any list of moves replays.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import Enum
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from kitgen.engine.view import Mark, View, changes


class Refused(Exception):
    """The move breaks `rule`."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return self.message


class Malformed(Refused):
    """The text is no move of this game. `rule` is the one that says what a turn may be."""


class Impossible(Exception):
    """No game can stand in this position. `rule` is the one that it contradicts, where one does."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message, rule)
        self.message = message
        self.rule = rule

    def __str__(self) -> str:
        return self.message


class Actor(Enum):
    PLAYER = "player"  # a seat chooses
    CHANCE = "chance"  # dice or a shuffled deck decide
    REPORT = "report"  # the table says what happened


class Turn(NamedTuple):
    """Who acts next. For chance and reports, `seat` is the player concerned, if there is one."""

    seat: int | None
    actor: Actor = Actor.PLAYER


class Result(NamedTuple):
    """How a game ended. Several winners share the win; none is a draw. `rule` is the one that ended it."""

    winners: tuple[int, ...]
    rule: str


class Record(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The base of settings and positions: typed data that users write in YAML."""


S = TypeVar("S", bound=Hashable)
C = TypeVar("C", bound=Record)
P = TypeVar("P", bound=Record)

Rules: TypeAlias = tuple[str, ...]

# Points, cards and compass directions are written in capitals; every other word in lower case.
_CAPITALS = re.compile(r"\b([a-z]\d+|(?:10|[2-9ajqk])[shdc]|joker\d?|[ns][ew]?|[ew])\b")


class Game(ABC, Generic[S, C, P]):
    """The rules of one game, for one edition and one choice of settings.

    `S` is the state, `C` the settings and `P` the position: the state as a figure writes it down.
    """

    settings_type: type[C]
    position_type: type[P]
    #: Each edition, oldest first, with the settings whose defaults it changes.
    editions: ClassVar[Mapping[str, Mapping[str, object]]] = {"original": {}}
    #: The edition played when none is named. Empty means the last.
    default_edition: ClassVar[str] = ""
    #: Fewest and most players. Where they differ, the settings have a field `players`.
    player_range: ClassVar[tuple[int, int]] = (2, 2)
    #: Settings that switch on optional rules. Each is tested, and its rules belong in the rulebook.
    options: ClassVar[Sequence[Mapping[str, object]]] = ()
    #: Whether a player can know something that another does not. Such a game defines `resample`.
    hidden = False
    #: Whether `moves` lists every legal move. If not (measurements, free text), it lists a fair sample.
    exhaustive: ClassVar[bool] = True
    #: Names that `overlay` accepts.
    overlays: ClassVar[tuple[str, ...]] = ()

    def __init__(self, edition: str, settings: C) -> None:
        """Raises `Impossible` if the settings do not go together."""
        self.edition = edition
        self.settings = settings

    @property
    @abstractmethod
    def seats(self) -> tuple[str, ...]:
        """The players' names in turn order. Each is also a key in the game's words or the interface words."""

    @property
    @abstractmethod
    def rules(self) -> Rules:
        """The ID of every rule that can act, or refuse a move, in this edition with these settings."""

    @abstractmethod
    def start(self) -> S:
        """The state before anything has happened, set-up rolls and deals included."""

    @abstractmethod
    def turn(self, state: S) -> Turn:
        """Who acts next. Only asked of a game that is not over."""

    @abstractmethod
    def moves(self, state: S) -> Sequence[str]:
        """The legal moves, each once and in a repeatable order. Only asked of a game that is not over."""

    @abstractmethod
    def apply(self, state: S, move: str) -> tuple[S, Rules]:
        """The next state and the rules that acted. Raises `Refused`, whatever the text, if the move is not legal.

        Only asked of a game that is not over, with a move that has been through `spell`.
        """

    @abstractmethod
    def result(self, state: S) -> Result | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def load(self, position: P) -> S:
        """The state for a position, taken as it stands with no history. Raises `Impossible`."""

    @abstractmethod
    def position(self, state: S) -> P:
        """The state written down, so that `load` gives it back less its history."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> View:
        """What that seat sees. With no seat, everything is shown."""

    @abstractmethod
    def census(self, state: S) -> Hashable:
        """Something that no move changes, such as all the cards wherever they are, sorted."""

    def facts(self, state: S) -> dict[str, Any]:
        """Values that follow from the position, such as scores, for figures to expect and captions to quote."""
        return {}

    def weights(self, state: S) -> Sequence[float] | None:
        """How likely each of `moves` is, on a chance or report turn. None means equally."""
        return None

    def random_move(self, state: S, random: Random) -> str:
        """A legal move at random. Override it where listing every move is slow, or uniform play would not end."""
        moves = self.moves(state)
        weights = None if self.turn(state).actor is Actor.PLAYER else self.weights(state)
        return random.choices(moves, weights)[0] if weights else random.choice(moves)

    def attempts(self, state: S) -> Iterable[str]:
        """Well-formed moves that a player might try here, legal or not. They reach every rule that refuses."""
        return self.moves(state)

    def resample(self, state: S, seat: int, random: Random) -> S:
        """A state that the seat cannot tell from this one, with all that is hidden from them dealt again."""
        return state

    def invent(self, random: Random) -> P | None:
        """A made-up position in which rare rules are likely to act. `load` may still find it impossible."""
        return None

    def merit(self, state: S, seat: int) -> float:
        """How well the seat stands in a game that is not over, as a lead over the others. Guides the bots."""
        return 0.0

    def marks(self, before: S, move: str, after: S, seat: int | None) -> list[Mark]:
        """How to show a move on that seat's view of the state after it."""
        return changes(self.view(before, seat), self.view(after, seat))

    def refusal_marks(self, state: S, move: str, seat: int | None) -> list[Mark]:
        """How to show a refused move on that seat's view."""
        return []

    def overlay(self, state: S, name: str) -> list[Mark]:
        """Marks that explain a position, such as zones or territory. `name` is one of `overlays`."""
        return []

    def spell(self, move: str) -> str:
        """A move as typed, in the spelling that `moves` uses. Games whose moves hold free text override this."""
        text = " ".join(unicodedata.normalize("NFKC", move).lower().split())
        return _CAPITALS.sub(lambda word: word[0].upper(), text)

    def seat_named(self, name: str) -> int:
        """The index of a seat that a position names. Raises `Impossible`."""
        if name.lower() not in self.seats:
            raise Impossible(f"'{name}' is no player here; the players are {', '.join(self.seats)}")
        return self.seats.index(name.lower())


AnyGame: TypeAlias = Game[Any, Any, Any]


def leaders(scores: Sequence[Any]) -> tuple[int, ...]:
    """The seats that share the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def sole_leader(scores: Sequence[Any]) -> tuple[int, ...]:
    """The seat with the highest score, or none if that is tied: for games in which a tie is a draw."""
    seats = leaders(scores)
    return seats if len(seats) == 1 else ()
