"""A spiral track inside a tower, as a view shows it. Mark 0 is the summit, and one past the last mark is outside."""

from dataclasses import dataclass

from kitgen.engine.view import Zone

FLOORS = 3
#: How many places the lane beside the track has from one mark to the next.
LANE_STEPS = 12


@dataclass(frozen=True)
class Spiral(Zone):
    """Mark N is the place `N`. Pawns stand at `N/pawn`, under `N/over`, and an arrow passes them by `N/side`.

    On the summit and outside, one seat's pawns are at `N/<seat's index>`. The dice lie at `dice`.
    """

    marks: int  # on each floor
    pawns: tuple[tuple[int, ...], ...]  # each seat's marks
    dice: tuple[int, ...] = ()


def lane(start: int, end: int) -> tuple[str, ...]:
    """The places beside the track from one mark to another, for an arrow that follows it."""
    name, way = ("on", 1) if end > start else ("back", -1)
    return tuple(f"lane/{name}/{step}" for step in range(start * LANE_STEPS, end * LANE_STEPS + way, way))
