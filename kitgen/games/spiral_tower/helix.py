"""Where a spiral of three loops, and its marks, lie on the page. Lengths are millimetres in a figure.

Each loop is a 6: a flight of stairs down the left, then a gallery along the front and home round the back. Front and
back marks take alternate columns, so a column holds only marks that are directly above and below each other.
"""

import math
from typing import NamedTuple

from kitgen.plugin import Point

_FLIGHT = 8.6  # the width that the stairs take
_SLOPE = 0.03  # the share of each descent that the gallery makes
_SPARE = 0.4  # of a column, past the last
FLOORS = 3
TURN = 2 * math.pi


def column_to_fit(marks: int, width: float) -> float:
    """The distance between columns that makes a helix that wide."""
    return (width - _FLIGHT) / (marks - 1 + _SPARE)


def eased(share: float) -> float:
    """The share held between 0 and 1, and smoothed so that it starts and stops gently."""
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


class Helix(NamedTuple):
    """Angles start at the left of the top floor, halfway down its stairs."""

    marks: int  # on each floor
    left: float
    top: float  # the middle of the top gallery
    column: float  # from one to the next
    pitch: float  # from floor to floor
    depth: float  # from the middle of a gallery to its front or back

    @property
    def width(self) -> float:
        return _FLIGHT + self.column * (self.marks - 1 + _SPARE)

    def point(self, angle: float) -> Point:
        floor = round(angle / TURN)  # whose stairs are nearest
        stairs = eased(0.5 + (angle - floor * TURN) / (2 * self._angle_at(_FLIGHT)))  # the share of them gone down
        descent = (floor - 1 + stairs) * (1 - _SLOPE) + (angle / TURN - 0.5) * _SLOPE
        sine = math.sin(angle)
        # Squarer than an ellipse on the right, so that marks on the bend keep apart.
        bulge = sine / (sine * sine + 0.3) ** 0.25 * 1.3**0.25
        across = self.width / 2 * (1 - math.cos(angle))
        return self.left + across, self.top + self.pitch * descent + self.depth * bulge

    def _angle_at(self, across: float) -> float:
        return math.acos(1 - 2 * across / self.width)

    def column_of(self, mark: int) -> int:
        step = (mark - 1) % self.marks
        return 2 * step if 2 * step < self.marks else 2 * (self.marks - step) - 1

    def angle(self, mark: int) -> float:
        column = self.column_of(mark)
        angle = self._angle_at(_FLIGHT + self.column * column)
        return (mark - 1) // self.marks * TURN + (TURN - angle if column % 2 else angle)

    def at(self, mark: int) -> Point:
        return self.point(self.angle(mark))

    def beside(self, angle: float, distance: float) -> Point:
        """The point that far from the middle of the track, on the outside of its bend."""
        here = complex(*self.point(angle))
        ahead = complex(*self.point(angle + 1e-4)) - here
        there = here + 1j * ahead / abs(ahead) * distance  # 1j makes a quarter turn
        return there.real, there.imag

    def angles(self, start: float, end: float, spacing: float) -> list[float]:
        """Angles from one to another whose points lie about that far apart."""
        angles = [start]
        while angles[-1] < end:
            speed = math.dist(self.point(angles[-1]), self.point(angles[-1] + 1e-4)) / 1e-4
            angles.append(min(end, angles[-1] + spacing / speed))
        return angles
