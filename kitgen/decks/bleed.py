"""Carrying what touches a card's edge on past the cut, without changing anything inside it."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from kitgen.draw.page import Box
from kitgen.draw.shapes import Group, Paint, Path, Rect, Shape, outline

_TOUCHING = 0.06  # so that 57.1 reaches the edge of a card that is 57.15 wide
_OVERLAP = 0.1  # of a copy and its original, or viewers would show a seam between them


class Trim(NamedTuple):
    """A card's size, how far its art must run on, and its shape."""

    width: float
    height: float
    bleed: float
    shape: str = "rectangle"

    def is_traced_by(self, shape: str, box: Box) -> bool:
        """Whether a region is the very outline of a round or hexagonal card."""
        same_box = all(abs(own - other) < _TOUCHING for own, other in zip((0, 0, *self[:2]), box, strict=True))
        return same_box and (self.shape, shape) in (("round", "circle"), ("hex", "hex"))

    def reached(self, box: Box) -> Box:
        """The box, grown through the bleed on each side that touches the card's edge."""
        (left, right), (top, bottom) = (self._reach(box[n], box[n] + box[n + 2], self[:2][n]) for n in (0, 1))
        return left, top, right - left, bottom - top

    def _reach(self, start: float, end: float, length: float) -> tuple[float, float]:
        if not self.bleed:
            return start, end
        return (
            min(start, -self.bleed) if start < _TOUCHING else start,
            max(end, length + self.bleed) if end > length - _TOUCHING else end,
        )

    def carried_on(self, shape: Rect | Path) -> list[Shape]:
        """A filled or stroked shape, over a band through the bleed for each of its sides that lies along an edge."""
        fill, stroke, width = shape.paint.fill, shape.paint.stroke, shape.paint.width
        half = _OVERLAP if fill else width / 2
        segments = outline(shape)
        ends = [(verb, (numbers or segments[0][1])[-2:]) for verb, numbers in segments]
        bands: list[Shape] = []
        for (_, (x1, y1)), (verb, (x2, y2)) in pairwise(ends):
            upright, level = abs(x2 - x1) < 1e-6, abs(y2 - y1) < 1e-6
            if verb == "C" or upright == level:
                continue
            side = min(x1, x2) - half, min(y1, y2) - half, abs(x2 - x1) + 2 * half, abs(y2 - y1) + 2 * half
            band = self.reached(side)
            thicker, longer = (band[n] > side[n] + 1e-6 for n in ((2, 3) if upright else (3, 2)))
            if thicker or (longer and not fill):
                bands.append(Rect(*band, Paint(fill or stroke)))
        return [*bands, shape]

    def mirrored(self, shapes: Sequence[Shape], box: Box) -> list[Shape]:
        """A picture that fills `box`, over its reflections past each edge and corner of the card that it touches."""
        reach = self.reached(box)
        across, down = (_stretches(box[n], box[n + 2], reach[n], reach[n + 2]) for n in (0, 1))
        copies = [
            Group(
                (Group(tuple(shapes), (x.scale, 0, 0, y.scale, x.shift, y.shift)),),
                clip=Rect(x.start, y.start, x.length, y.length, Paint()),
            )
            for x, y in product(across, down)
        ]
        return [*copies[:-1], *shapes]


class _Stretch(NamedTuple):
    """Where a copy shows along one axis, and how it gets there."""

    start: float
    length: float
    scale: float
    shift: float


def _stretches(start: float, length: float, reach: float, span: float) -> list[_Stretch]:
    """Before the box, after it, and last the box itself. Each overlaps the next."""
    first, last = start + _OVERLAP, start + length - _OVERLAP
    stretches = []
    if reach + span > start + length + 1e-6:
        stretches.append(_Stretch(last, reach + span - last, -1, 2 * last))
    if reach < start - 1e-6:
        stretches.append(_Stretch(reach, first - reach, -1, 2 * first))
    return [*stretches, _Stretch(start, length, 1, 0)]
