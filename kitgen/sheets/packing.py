"""Packing sizes onto sheets. Pieces of one size go down in blocks, and straight cuts part every block from the rest.

The work is done once a block, not once a piece.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple

from kitgen.draw.page import Box
from kitgen.draw.shapes import Point
from kitgen.sheets.paper import EPSILON, Area, areas

_REMEMBERED = 60  # free spaces; forgetting older ones keeps packing linear
_WORTH_RETRYING = 100  # blocks


class Footprint(NamedTuple):
    """All that packing needs to know of a piece."""

    width: float
    height: float
    gap: float = 0  # between neighbours; with none, they share a cut
    pad: float = 0  # kept free round a block
    round: bool = False
    two_sided: bool = False
    one_way: bool = False  # whether all must lie the same way round
    upright: bool = False  # whether that way is unturned


class Pattern(NamedTuple):
    """Where pieces of one size lie in a space, row by row: the top left corner of each."""

    spots: tuple[Point, ...]
    width: float  # of one piece, as it lies
    height: float
    turned: bool
    pad: float

    def extent(self, count: int) -> Point:
        spots = self.spots[:count]
        return max(spots)[0] + self.width + self.pad, spots[-1][1] + self.height + self.pad


class PackedBlock(NamedTuple):
    """`number` pieces of the run numbered `run`, from its piece `first`."""

    run: int
    first: int
    number: int
    pattern: Pattern
    x: float
    y: float

    def boxes(self) -> list[Box]:
        spots, width, height, _, _ = self.pattern
        return [(self.x + x, self.y + y, width, height) for x, y in spots[: self.number]]


@dataclass
class Packed:
    """One sheet. Its blocks are placed from the corner of its area."""

    area: Area
    blocks: list[PackedBlock] = field(default_factory=list)


class _Space(NamedTuple):
    sheet: Packed
    x: float
    y: float
    width: float
    height: float


class _Tactic(NamedTuple):
    scatter: bool  # spread a run over the scraps that others leave, which is less tidy to cut
    by_length: bool  # take long pieces first, not large ones
    keep: int | None  # the axis along which to keep a block short; with none, pieces stay upright
    full_rows: bool  # always cut across the whole space below a block


_TACTICS = [_Tactic(*choice) for choice in product((False, True), (False, True), (None, 1, 0), (True, False))]


def pack(runs: Sequence[tuple[Footprint, int]], paper: str, gap: float, head: float = 0) -> list[Packed]:
    """Sheets that hold so many of each footprint, with `gap` between blocks and `head` kept free atop the first."""
    slim = areas(paper).slim
    covered = sum(piece.width * piece.height * count * (math.pi / 4 if piece.round else 1) for piece, count in runs)
    fewest = math.ceil((covered + head * slim.width) / (slim.width * slim.height))
    best = _Packer(paper, gap, head, _TACTICS[0]).pack(runs)
    for tactic in _TACTICS[1:] if sum(len(sheet.blocks) for sheet in best) <= _WORTH_RETRYING else ():
        if len(best) > fewest:
            best = min(best, _Packer(paper, gap, head, tactic).pack(runs), key=len)
    return best


def capacity(footprint: Footprint, paper: str) -> int:
    """How many fit one sheet."""
    return max(_most(footprint, area.width, area.height) for area in areas(paper)[:2])


def _steps(room: float, size: float, pitch: float) -> range:
    return range(math.floor((room - size + EPSILON) / pitch) + 1)


@lru_cache(maxsize=1024)
def _patterns(footprint: Footprint, width: float, height: float) -> list[Pattern]:
    """The ways to fill a space, upright first."""
    across, down, gap, pad = footprint[:4]
    width, height = width - 2 * pad, height - 2 * pad

    def rows(w: float, h: float) -> list[Point]:
        return [(x * (w + gap), y * (h + gap)) for y in _steps(height, h, h + gap) for x in _steps(width, w, w + gap)]

    def honeycomb(length: float, depth: float) -> list[Point]:
        pitch = across + gap
        rise = pitch * math.sqrt(3) / 2
        shifts = [(row % 2 * pitch / 2, row * rise) for row in _steps(depth, across, rise)]
        return [(shift + n * pitch, y) for shift, y in shifts for n in _steps(length - shift, across, pitch)]

    ways = [(rows(across, down), across, down, False)]
    if footprint.round:
        upended = [(x, y) for y, x in sorted(honeycomb(height, width))]
        ways += [(spots, across, down, False) for spots in (honeycomb(width, height), upended)]
    elif across != down and not footprint.upright:
        ways.append((rows(down, across), down, across, True))
    return [
        Pattern(tuple((x + pad, y + pad) for x, y in spots), w, h, turned, pad) for spots, w, h, turned in ways if spots
    ]


@lru_cache(maxsize=4096)
def _most(footprint: Footprint, width: float, height: float) -> int:
    return max((len(pattern.spots) for pattern in _patterns(footprint, width, height)), default=0)


class _Packer:
    def __init__(self, paper: str, gap: float, head: float, tactic: _Tactic) -> None:
        self.areas, self.gap, self.tactic = areas(paper), gap, tactic
        self.sheets: list[Packed] = []
        self.spaces: list[_Space] = []
        if head:
            self.spaces.append(self.open(self.areas.foot, head + gap))

    def open(self, area: Area, top: float = 0) -> _Space:
        self.sheets.append(Packed(area))
        return _Space(self.sheets[-1], 0, top, area.width, area.height - top)

    def pack(self, runs: Sequence[tuple[Footprint, int]]) -> list[Packed]:
        def rank(run: int) -> tuple[bool, float]:
            footprint = runs[run][0]
            size = max(footprint[:2]) if self.tactic.by_length else footprint.width * footprint.height
            return not footprint.two_sided, -size

        for run in sorted(range(len(runs)), key=rank):
            self.place(run, *runs[run])
        return self.sheets

    def place(self, run: int, footprint: Footprint, count: int) -> None:
        """Fill the free spaces in order, and then new sheets."""
        waiting, passed = self.spaces[::-1], []
        placed, turned = 0, None
        area = cache(partial(self.area_for, footprint, count))
        while placed < count:
            space = waiting.pop() if waiting else self.open(area())
            choice = self.choose(footprint, space, count - placed, turned)
            is_scrap = space.sheet.blocks and not placed
            if choice is None or (is_scrap and choice[0] < count and not self.tactic.scatter):
                passed.append(space)
                continue
            _, pattern, rest = choice
            number, turned = min(count - placed, len(pattern.spots)), pattern.turned
            space.sheet.blocks.append(PackedBlock(run, placed, number, pattern, space.x, space.y))
            placed += number
            waiting += [left for left in reversed(rest) if min(left.width, left.height) > 1]
        self.spaces = (passed + waiting[::-1])[-_REMEMBERED:]

    def area_for(self, footprint: Footprint, count: int) -> Area:
        def held(area: Area) -> int:
            choice = self.choose(footprint, _Space(Packed(area), 0, 0, area.width, area.height), count, None)
            return choice[0] if choice else 0

        best = max(self.areas[:2], key=held)
        return best if held(best) else self.areas.slim

    def choose(
        self, footprint: Footprint, space: _Space, count: int, turned: bool | None
    ) -> tuple[int, Pattern, list[_Space]] | None:
        """How many pieces a space takes, the pattern to start with, and the spaces that this leaves."""
        if min(footprint[:2]) > min(space.width, space.height) + EPSILON:
            return None
        patterns = _patterns(footprint, space.width, space.height)
        if footprint.one_way and turned is not None:
            patterns = [pattern for pattern in patterns if pattern.turned == turned]
        choices = []
        for pattern in patterns:
            number = min(count, len(pattern.spots))
            extent = pattern.extent(number)
            short = 0 if self.tactic.keep is None else extent[self.tactic.keep]
            for order, rest in enumerate(self.splits(space, pattern, number, extent, honeycomb=footprint.round)):
                more = 0 if footprint.one_way else sum(_most(footprint, left.width, left.height) for left in rest)
                held = min(count, number + more)
                # A run keeps its way round, so that its sheets can be stacked and cut together.
                rank = -held, -number, turned not in (None, pattern.turned), short, pattern.turned
                choices.append(((*rank, extent[1] if footprint.round else 0, order), (held, pattern, rest)))
        return min(choices, key=lambda choice: choice[0])[1] if choices else None

    def splits(
        self, space: _Space, pattern: Pattern, number: int, extent: Point, *, honeycomb: bool
    ) -> list[list[_Space]]:
        """The two ways to divide what a block leaves of a space, the likelier first."""
        sheet, x, y, width, height = space
        across, down = extent[0] + self.gap, extent[1] + self.gap
        last_x, last_y = pattern.spots[number - 1]
        end, top = last_x + pattern.width + pattern.pad + self.gap, last_y + pattern.pad + self.gap
        notch = [] if honeycomb else [_Space(sheet, x + end, y + top, extent[0] - end, extent[1] - top)]
        splits = [
            [
                _Space(sheet, x + across, y, width - across, beside),
                *notch,
                _Space(sheet, x, y + down, below, height - down),
            ]
            for beside, below in ((extent[1], width), (height, extent[0]))
        ]
        if not self.tactic.full_rows:
            splits.sort(key=lambda rest: -max(max(0, left.width) * left.height for left in rest))
        return splits
