"""Where to split a part that is larger than the sheet.

Tiles lie in bands, and each band takes the paper upright or on its side, which often saves a sheet over a plain grid.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from kitgen.draw.page import Box
from kitgen.sheets.packing import Footprint, pack
from kitgen.sheets.paper import Area, areas

FLAP = 10.0
_CLEAR = 3.0  # the least distance from a seam to a line of the art
_AMPLE = 10.0
_NARROWEST = 25  # a thinner tile is hard to glue straight
_SHORTLIST = 16
_STRETCH = range(-55, 56)  # how far a seam will move to get clear of close lines

Rulings = tuple[float, ...]


class Window(NamedTuple):
    """What one tile shows of a part, and how far it reaches past that to the right and below."""

    x: float
    y: float
    width: float
    height: float
    right: float
    below: float
    offcut: bool = False  # the last tile needs no flap, and has a strip for its label in place of one

    @property
    def box(self) -> Box:
        return self.x, self.y, self.width, self.height

    @property
    def size(self) -> tuple[float, float]:
        return self.width + self.right, self.height + self.below


@lru_cache(maxsize=64)
def windows(width: float, height: float, grid: tuple[Rulings, Rulings], paper: str, gap: float) -> list[Window]:
    """The tiles, in the order of gluing: those that need the fewest sheets, and then the fewest seams."""
    axes = _Axis(width, grid[0]), _Axis(height, grid[1])
    tilings = [
        _labelled(tiling, area)
        for even, area, upright in product((True, False), areas(paper)[:2], (True, False))
        for tiling in _tilings(axes, area, even=even, in_rows=upright)
    ]
    fewest = min(map(len, tilings))

    def cost(tiling: list[Window]) -> tuple[int, int, int]:
        runs = Counter(Footprint(*window.size) for window in tiling)
        seams = {window.x for window in tiling}, {window.y for window in tiling}
        return len(pack(list(runs.items()), paper, gap)), len(tiling), sum(map(len, seams))

    distinct = dict.fromkeys(tuple(tiling) for tiling in tilings if len(tiling) <= fewest + 1)
    return min(map(list, sorted(distinct, key=len)[: _SHORTLIST if fewest < 16 else 1]), key=cost)


class _Axis:
    """The whole millimetres along one side at which a seam may lie."""

    def __init__(self, length: float, lines: Rulings) -> None:
        self.length = length
        ordered = sorted(lines)
        self.clearance = {}
        for place in range(_NARROWEST, int(length) - _NARROWEST + 1):
            after = bisect_left(ordered, place)
            near = ordered[max(0, after - 1) : after + 1]
            self.clearance[place] = min([_AMPLE, *(abs(line - place) for line in near)])
        # Where lines lie close together, the best of each stretch has to do.
        self.places = [
            place
            for place, clearance in self.clearance.items()
            if clearance >= _CLEAR or all(clearance >= self.clearance.get(place + n, 0) for n in _STRETCH)
        ]

    def cuts(self, rooms: Sequence[float], *, even: bool) -> list[float] | None:
        """The edges of stretches that each fit their room, all but the last with a flap; none if they fall short."""
        reaches = [room - FLAP for room in rooms[:-1]] + [rooms[-1]]
        earliest = [self.length]
        for reach in reaches[:0:-1]:
            index = bisect_left(self.places, earliest[-1] - reach)
            if index == len(self.places):
                return None
            earliest.append(self.places[index])
        edges = [0.0]
        for index, least in enumerate(earliest[:0:-1]):
            start, reach = edges[-1], reaches[index]
            low = bisect_left(self.places, max(least, start + _NARROWEST))
            choices = self.places[low : bisect_right(self.places, start + reach)]
            if not choices:
                return None
            aim = start + (self.length - start) * reach / sum(reaches[index:]) if even else start + reach
            pull = 3 if even else 0  # toward the middle of a cell
            edges.append(min(choices, key=lambda place: abs(place - aim) - pull * self.clearance[place]))
        return [*edges, self.length] if self.length - edges[-1] <= reaches[-1] else None

    def fewest(self, first: Sequence[float], room: float, *, even: bool) -> list[float] | None:
        """Cuts for the rooms `first`, followed by as few of `room` as will do."""
        for more in range(0 if first else 1, int(self.length / (room / 2)) + 2):
            if edges := self.cuts([*first, *[room] * more], even=even):
                return edges
        return None


def _tilings(axes: tuple[_Axis, _Axis], area: Area, *, even: bool, in_rows: bool) -> Iterator[list[Window]]:
    along, across = axes if in_rows else axes[::-1]
    upright, sideways = (along.fewest((), room, even=even) or [] for room in (area.width, area.height))
    for deep in range(int(across.length / (area.height - 3 * FLAP)) + 2):
        bands = across.fewest([area.height] * deep, area.width, even=even) or []
        tiling = []
        for band, (top, bottom) in enumerate(pairwise(bands)):
            for left, right in pairwise(upright if band < deep else sideways):
                beside = FLAP if right < along.length else 0.0
                below = FLAP if bottom < across.length else 0.0
                if in_rows:
                    tiling.append(Window(left, top, right - left, bottom - top, beside, below))
                else:
                    tiling.append(Window(top, left, bottom - top, right - left, below, beside))
        if tiling:
            yield tiling


def _labelled(tiling: list[Window], area: Area) -> list[Window]:
    last = tiling[-1]
    ways = [last._replace(below=FLAP, offcut=True), last._replace(right=FLAP, offcut=True)]
    ways = ways if last.width >= last.height else ways[::-1]
    return [*tiling[:-1], next((way for way in ways if area.slack(*way.size) >= 0), last)]
