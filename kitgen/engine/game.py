"""The protocol that every game follows.

States are frozen and hashable, and moves are text. A roll or a drawn card is a move too, so a game holds no
random generator and any list of moves replays.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from kitgen.engine.errors import Impossible as Impossible
from kitgen.engine.errors import Malformed as Malformed
from kitgen.engine.errors import Refused as Refused
from kitgen.engine.events import Event, event_marks, faces_in, implied_events, seen_events
from kitgen.engine.notation import CARD, VEIL, Move, Notation, Pick
from kitgen.engine.view import Mark, View, boards_in, places_in, rows_in, standing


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
    #: Each form of move by name, as a pattern with typed slots. The first that fits a move is its form.
    move_forms: Mapping[str, str] = {}
    #: Names that `overlay` accepts.
    overlays: ClassVar[tuple[str, ...]] = ()

    _move_notation: Notation | None = None
    _moves_read: Mapping[str, tuple[Any, ...]] = {}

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
    def apply(self, state: S, move: str) -> tuple[S, Rules] | tuple[S, Rules, Iterable[Event]]:
        """The next state, the rules that acted and, if the slots do not say it all, what happened.

        Raises `Refused`, whatever the text, if the move is not legal.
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

    def move_events(self, before: S, move: str, after: S) -> Iterable[Event] | None:
        """What `apply` says happened. Override it instead where working that out in `apply` would slow the bots."""
        played = self.apply(before, move)
        return played[2] if len(played) == 3 else None

    def marks(self, before: S, move: str, after: S, seat: int | None) -> list[Mark]:
        """How to show a move on that seat's view of the state after it."""
        events = known_events(self, before, move, after, seat)
        locate = partial(self.places_showing, after, seat=seat)
        return list(event_marks(events, partial(self.view, before, seat), locate))

    def refusal_marks(self, state: S, move: str, seat: int | None) -> list[Mark]:
        """How to show a refused move on that seat's view."""
        read = self.move_notation.parse(move)
        path = tuple(place for name in read.named("place") for place in self.places_showing(state, name, seat))
        cards = [place for name in read.named("card", "piece") for place in self.places_showing(state, name, seat)]
        arrows = [Mark("arrow", path)] if len(path) > 1 else []
        refused = [path[-1]] if path else cards
        return arrows + [Mark("refused", (place,)) for place in refused]

    def places_showing(self, state: S, name: str, seat: int | None) -> list[str]:
        """Where that seat's view shows a place, card or piece that a move or an event names."""
        if name.casefold() in self.move_notation.places or "/" in name:
            return [name]
        view = self.view(state, seat)
        in_rows = [(f"{row.place}/{piece.face}", piece) for row in rows_in(view) for piece in row.pieces]
        showing = [place for place, piece in in_rows + standing(view) if piece.face.casefold() == name.casefold()]
        if showing:
            return list(dict.fromkeys(showing))
        return [place for place in places_in(view) if place == name]

    def moves_begun(self, state: S, entered: Sequence[str]) -> Iterable[str]:
        """Legal moves, at least one for each value that can follow those entered. Override it if `moves` is long."""
        return self.moves(state)

    def overlay(self, state: S, name: str) -> list[Mark]:
        """Marks that explain a position, such as zones or territory. `name` is one of `overlays`."""
        return []

    def supports(self, state: S) -> Iterable[tuple[str, Sequence[str], Sequence[str]]]:
        """A rule, pieces that it spares only for the sake of some places, and those places. A crop must show one."""
        return ()

    def place_names(self) -> Iterable[str]:
        """What a `place` slot takes: the spaces of the boards in the first view."""
        return [place for zone in boards_in(self.view(self.start(), None)) for place in zone.board.names]

    @property
    def move_notation(self) -> Notation:
        # Not a `cached_property`: by touching `__dict__`, that slows every attribute of the engine.
        if self._move_notation is None:
            self._move_notation = Notation(self.move_forms, tuple(self.place_names()), self.seats)
            self._moves_read = self._move_notation.known
        return self._move_notation

    def spell(self, move: str) -> str:
        """A move as typed, in the spelling that `moves` uses."""
        return self.move_notation.spell(move)

    def read_move(self, move: str, rule: str, *forms: str) -> tuple[Any, ...]:
        """The name of the move's form, then each slot's value.

        Raises `Malformed` under `rule` if it has no form, or none of those that are named.
        """
        read = self._moves_read.get(move)
        if read and (not forms or read[0] in forms):
            return read
        try:
            return self.move_notation.values(move, forms)
        except ValueError as error:
            raise Malformed(rule, str(error)) from None

    def seat_named(self, name: str) -> int:
        """The index of a seat that a position names. Raises `Impossible`."""
        if name.lower() not in self.seats:
            raise Impossible(f"'{name}' is no player here; the players are {', '.join(self.seats)}")
        return self.seats.index(name.lower())


AnyGame: TypeAlias = Game[Any, Any, Any]


def known_move(game: AnyGame, before: Any, move: str, after: Any, seat: int | None) -> Move:
    """The move as a seat knows it. Cards that neither view shows are veiled, as are others' secrets until the end."""
    read = game.move_notation.parse(move)
    turn = game.turn(before)
    if seat is None or not game.hidden or turn == Turn(seat):
        return read
    faces = {face.casefold() for face in faces_in((game.view(before, seat), game.view(after, seat)))}

    def is_unknown(pick: Pick) -> bool:
        if pick.slot.kind in ("card", "piece") and pick.text.casefold() not in faces:
            return True
        return pick.slot.secret and turn.seat != seat and game.result(after) is None

    parts = (Pick(part.slot, VEIL) if isinstance(part, Pick) and is_unknown(part) else part for part in read.parts)
    return Move(read.form, tuple(parts))


def known_events(game: AnyGame, before: Any, move: str, after: Any, seat: int | None) -> list[Event]:
    """What happened, as far as a seat knows it."""
    told = game.move_events(before, move, after)
    if told is None and game.move_forms:
        return implied_events(known_move(game, before, move, after, seat))
    if told is None:
        return seen_events(game.view(before, seat), game.view(after, seat), game.turn(before).seat)
    if seat is None or not game.hidden:
        return list(told)
    faces = set(faces_in((game.view(before, seat), game.view(after, seat))))

    def veiled(name: str) -> str:
        return VEIL if CARD.fullmatch(name) and name not in faces else name

    known = [event for event in told if event.seen_by is None or seat in event.seen_by]
    return [event._replace(places=tuple(map(veiled, event.places))) for event in known]
