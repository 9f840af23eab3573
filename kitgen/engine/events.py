"""What a move did, as plain data. A figure's marks and a step's words are both made from it, so they agree."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import Literal, NamedTuple, TypeAlias

from kitgen.engine.boards import Board
from kitgen.engine.notation import Move
from kitgen.engine.view import Mark, MarkKind, OnBoard, Piece, View, rows_in, standing

EventKind: TypeAlias = Literal[
    "placed", "moved", "pushed", "captured", "flipped", "promoted", "scored", "lost", "noted"
]


class Event(NamedTuple):
    """One thing that happened. `places` are named as a move names them, so a card is named by its face.

    - `placed`: a piece arrived on each place
    - `moved`, `pushed`: a piece went through the places in order; if `pushed`, as a side effect of the move
    - `captured`: `seat` took the piece on each place; with no seat, the pieces just left the board
    - `flipped`: the piece on each place turned over, to become `seat`'s
    - `promoted`: the piece on each place became another
    - `scored`, `lost`: `seat` gained or lost `amount`, which the places show
    - `noted`: anything else that is worth a ring, or words
    """

    kind: EventKind
    places: tuple[str, ...] = ()
    seat: int | None = None
    amount: float = 1
    piece: Piece | None = None  # what was captured, if the view before the move does not show it there
    name: str = ""  # the key of its own words, under the game's `events`
    seen_by: tuple[int, ...] | None = None  # the seats that know of it, if not all do

    @property
    def how_many(self) -> float:
        """The `amount` if one is given, or else the number of pieces where there is one on each place."""
        one_each = self.kind in ("placed", "captured", "flipped", "promoted")
        return len(self.places) if one_each and self.places and self.amount == 1 else self.amount


_MARKS: dict[str, MarkKind] = {
    "placed": "move",
    "flipped": "triangle",
    "scored": "ring",
    "lost": "ring",
    "noted": "ring",
}


def event_marks(
    events: Iterable[Event], before: Callable[[], View], locate: Callable[[str], Iterable[str]]
) -> Iterator[Mark]:
    """`locate` gives the places in the picture that show something which an event names.

    The view `before` the move is asked for only to see what a capture took.
    """
    for event in events:
        places = tuple(place for name in event.places for place in locate(name))
        if event.kind in ("moved", "pushed") and len(set(places)) > 1:
            yield Mark("arrow", places)
        if event.kind == "moved":
            yield from (Mark("move", (place,)) for place in places[-1:])
        elif event.kind == "captured":
            stood = {} if event.piece else dict(standing(before()))
            for place in places:
                ghost = event.piece or stood.get(place)
                yield Mark("taken" if ghost else "cross", (place,), piece=ghost)
        elif event.kind in _MARKS:
            yield from (Mark(_MARKS[event.kind], (place,)) for place in places)


def implied_events(move: Move) -> list[Event]:
    """What the slots say by themselves: a piece moved along several places, or was put on one; cards were played."""
    places, cards = move.named("place"), move.named("card", "piece")
    events = [Event("moved" if len(places) > 1 else "placed", places), Event("placed", cards)]
    return [event for event in events if event.places]


def seen_events(before: View, after: View, mover: int | None) -> list[Event]:
    """What the difference between two views suggests, for an engine that declares no forms and tells nothing."""
    old, new = standing(before), standing(after)
    gone = [entry for entry in old if entry not in new]
    arrived = [entry for entry in new if entry not in old]
    events = []
    for place, piece in arrived:
        friends = [(start, other) for start, other in gone if other.seat == piece.seat and start != place]
        origins = [(start, other) for start, other in friends if other == piece] or friends
        replaced = next((other for start, other in gone if start == place), None)
        seats_arrivals = [other for _, other in arrived if other.seat == piece.seat]
        if len(origins) == 1 and len(seats_arrivals) == 1:
            start, was = origins[0]
            gone.remove((start, was))
            events.append(Event("moved", (start, place)))
            if piece.seat is not None and was.kind != piece.kind:
                events.append(Event("promoted", (place,), piece.seat))
        elif replaced and len(arrived) > 1 and replaced.seat != piece.seat:
            gone.remove((place, replaced))
            events.append(Event("flipped", (place,), piece.seat))
        else:
            if replaced and replaced.seat == piece.seat:
                gone.remove((place, replaced))
            events.append(Event("placed", (place,)))
    for place, piece in gone:
        events.append(Event("captured", (place,), None if piece.seat in (mover, None) else mover, piece=piece))
    shown = _faces_in_rows(before)
    return events + [Event("placed", (place,)) for place in _faces_in_rows(after) if place not in shown]


def _faces_in_rows(view: View) -> list[str]:
    places = []
    for row in rows_in(view):
        visible = row.pieces[-1:] if row.layout == "stack" else row.pieces
        places += [f"{row.place}/{piece.face}" for piece in visible if piece.face]
    return places


def faces_in(part: object) -> Iterator[str]:
    """The faces that show anywhere in a view, whatever its kinds of zone."""
    if isinstance(part, Piece):
        yield part.face
    elif isinstance(part, OnBoard):  # whose board has hundreds of spaces, and no faces
        yield from (piece.face for _, piece in part.pieces)
    elif isinstance(part, tuple):
        for inner in part:
            yield from faces_in(inner)
    elif is_dataclass(part) and not isinstance(part, Board):  # which is large, and holds no piece
        yield from faces_in(tuple(getattr(part, field.name) for field in fields(part)))
