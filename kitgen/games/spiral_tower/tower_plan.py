"""The tower as a quiet diagram, on which only the pawns and their moves have strong colour."""

from functools import cache

from kitgen.games.spiral_tower.helix import FLOORS, Helix, column_to_fit
from kitgen.games.spiral_tower.tower import MARK, Tower, loops
from kitgen.plugin import Circle, Drawing, Paint, Rect, Shape, Style, label, lines, polygon, polyline

_TRACK = 2.8  # across
_MARGIN = 4.3  # from the edge of the picture to the middle of the track
_MERLON = 1.6
_BAND = 7.6  # the height of the summit, and of the lawn
_CLOSEST, _FARTHEST = 3.1, 7.0  # from one column to the next
#: With columns this far apart a pawn has room between the marks behind it, so the floors can be flatter.
_ROOMY = 5.6
_HAIRLINE = Paint(None, "faint", 0.25)


@cache
def tower_plan(marks: int, room: float) -> Tower:
    """It is no wider than the room, unless its marks would then touch."""
    column = max(_CLOSEST, min(_FARTHEST, column_to_fit(marks, room - 2 * _MARGIN)))
    pitch, depth = (16.0, 3.5) if column >= _ROOMY else (20.0, 5.2)
    deck = _MERLON + _BAND
    helix = Helix(marks, _MARGIN, deck + depth + 8, column, pitch, depth)
    width = helix.width + 2 * _MARGIN
    ground = helix.top + (FLOORS - 1) * pitch + depth + 5.2
    shapes = (
        Rect(0.6, deck - 1, width - 1.2, ground - deck + 2, _HAIRLINE._replace(fill="white")),
        *_track(helix),
        _battlements(width, deck),
        Rect(0, ground, width, _BAND, Paint("green-tint"), 1.2),
        *_marks(helix),
    )
    summit = Rect(1.5, _MERLON + 1, width / 2 - 9.5, _BAND - 2, Paint())
    lawn = Rect(8, ground + 1, width / 2 - 16, _BAND - 2, Paint())
    signs = (width / 2, deck - _BAND / 2), (width / 2, ground + _BAND / 2)
    return Tower(Drawing(width, ground + _BAND, shapes), helix, summit, lawn, signs, (width - 14.4, _MERLON + 0.9))


def _track(helix: Helix) -> list[Shape]:
    """A white rim on the stairs shows where they pass over the floor above."""
    shapes: list[Shape] = []
    for start, end in loops():
        middle = [helix.point(angle) for angle in helix.angles(start, end, 0.8)]
        stairs = [point for point in middle if point[0] < helix.at(1)[0]]
        shapes.append(polyline(stairs, Paint(None, "white", _TRACK + 1)))
        shapes.append(polyline(middle, Paint(None, "wood", _TRACK, cap="round")))
    return shapes


def _battlements(width: float, bottom: float) -> Shape:
    count = 2 * round(width / 9) + 1
    top = [(width * (n + end) / count, _MERLON * (n % 2)) for n in range(count) for end in (0, 1)]
    return polygon([*top, (width, bottom), (0, bottom)], Paint("grey"))


def _marks(helix: Helix) -> list[Shape]:
    """Each column hangs on one plumb line."""
    plumb = [(*helix.at(top), *helix.at(top + (FLOORS - 1) * helix.marks)) for top in range(1, helix.marks + 1)]
    shapes: list[Shape] = [lines(plumb, _HAIRLINE)]
    for mark in range(1, FLOORS * helix.marks + 1):
        x, y = helix.at(mark)
        shapes += [Circle(x, y, MARK / 2 - 0.15, _HAIRLINE._replace(fill="white"))]
        shapes += [label(str(mark), x, y, Style(8, colour="muted"), "centre")]
    return shapes
