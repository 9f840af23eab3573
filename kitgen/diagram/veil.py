"""Points of a painted go board that are dimmed, or left blank."""

from collections.abc import Collection, Iterator, Mapping
from itertools import compress

from kitgen.draw.shapes import Circle, Paint, Rect, Shape, lines
from kitgen.paint.context import Spot

_FADED_BLACK = "#85878c"
_FADED_STONES = {"dark": Paint(_FADED_BLACK, _FADED_BLACK, 0.3), "light": Paint("plate", "faint", 0.45)}
_OVERRUN = 0.62  # how far the lines run on past a cropped side, in steps between points


def veil(spots: Mapping[str, Spot], blank: Collection[str], dimmed: Collection[str]) -> Iterator[Shape]:
    """A dimmed stone is painted again in a faded colour, and a dimmed point's lines are broken."""
    xs, ys = sorted({spot.x for spot in spots.values()}), sorted({spot.y for spot in spots.values()})
    for place, spot in spots.items():
        step = next((lane[1] - lane[0] for lane in (xs, ys) if len(lane) > 1), spot.width)
        x, y = spot.x, spot.y
        if place in blank:
            outer = (x == xs[0], y == ys[0], x == xs[-1], y == ys[-1])
            left, up, right, down = (step * (_OVERRUN if is_outer else 0.505) for is_outer in outer)
            # Or the tip of a line would show at the picture's edge, where a viewer rounds it up to a whole pixel.
            tips = ((x - left, y), (x, y - up), (x + right, y), (x, y + down))
            yield from (Circle(*tip, 0.5, Paint("white")) for tip in compress(tips, outer))
            yield Rect(x - left, y - up, left + right, up + down, Paint(spot.surface))
        elif place in dimmed and spot.surface in _FADED_STONES:
            yield Circle(x, y, spot.width / 2 - 0.1, _FADED_STONES[spot.surface])
        elif place in dimmed:
            half = step / 2
            gaps = Paint(None, spot.surface, 0.6, (step / 8, step / 8))
            yield lines([(x - half, y, x + half, y), (x, y - half, x, y + half)], gaps)
