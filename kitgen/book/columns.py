"""Slabs in one or two columns. Each run between wide slabs is shared evenly between the columns."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from kitgen.book.measure import Measure
from kitgen.book.slabs import Slab, arranged, fused
from kitgen.draw.shapes import Paint, line

TIGHTEST = 0.5  # how far the spaces between slabs may shrink to fit a page
# The depth, in millimetres, that is worth wasting so that the second column does not start with such a slab.
_MID_PARAGRAPH, _MID_RULE, _BOUND = 5.0, 3.0, 7.0
_LEAST_COLUMN = 16.0  # about three lines


def heading_level(slab: Slab) -> int | None:
    """That of the heading at its top, if any: 0 for a section's, and 1 for a topic's."""
    for anchor in slab.anchors:
        if anchor.title and not anchor.y:
            return anchor.level
    return None


def opens_heading(slab: Slab) -> bool:
    return heading_level(slab) is not None


class Columns:
    """Measures and sets any stretch of the slabs, from `start` up to `end`. Depths are at the tightest spacing."""

    def __init__(self, slabs: Sequence[Slab], measure: Measure) -> None:
        self.slabs, self.measure = slabs, measure
        self.ends = [0.0, *accumulate(slab.before * TIGHTEST + slab.height for slab in slabs)]
        self._run_ends = [len(slabs)] * len(slabs)  # where the slabs stop being as wide as this one
        for index in reversed(range(len(slabs) - 1)):
            alike = slabs[index].wide == slabs[index + 1].wide
            self._run_ends[index] = self._run_ends[index + 1] if alike else index + 1
        # Where a column begins that starts with each slab: below the space before it, and above its header.
        self._tops = [
            top + slab.before * TIGHTEST - (slab.header.height if slab.header else 0.0)
            for top, slab in zip(self.ends, slabs, strict=False)
        ]
        self._reluctances = list(map(self._reluctance, range(len(slabs))))
        self._turns: dict[tuple[int, int], int] = {}

    def depth(self, start: int, end: int) -> float:
        total = -self.slabs[start].before * TIGHTEST
        for first, turn, last in self._runs(start, end):
            total += self.slabs[first].before * TIGHTEST + max(self._stack(first, turn), self._stack(turn, last))
        return total

    def set(self, start: int, end: int, air: float = 1) -> Slab:
        """With the spaces scaled by `air`."""
        pitch = self.measure.column + self.measure.gutter
        runs: list[Slab] = []
        for first, turn, last in self._runs(start, end):
            stacks = [fused(self._headed(*stack), air) for stack in ((first, turn), (turn, last))]
            run = arranged((stack, index * pitch, 0) for index, stack in enumerate(stacks))
            opening = self.slabs[first]
            if runs and first > 1 and heading_level(opening) == 1 and not self.slabs[first - 1].keep:
                # Without a line, the eye would run on down the left of the page. A cover needs none.
                y = -opening.before * air / 2
                run = run.backed(line(0, y, self.measure.width, y, Paint(None, "faint", 0.2)))
            runs.append(run._replace(before=opening.before))
        return fused(runs, air)

    def airiest(self, start: int, end: int, most: float) -> float:
        """The scale of the spaces, up to `most`, at which the slabs fill the page."""
        runs = [
            (self.slabs[first].before if first > start else 0, [self._headed(first, turn), self._headed(turn, last)])
            for first, turn, last in self._runs(start, end)
        ]
        parts = [
            (before, [(sum(s.height for s in stack), sum(s.before for s in stack[1:])) for stack in stacks])
            for before, stacks in runs
        ]
        air = most
        while air > TIGHTEST:
            used = sum(before * air + max(solid + give * air for solid, give in stacks) for before, stacks in parts)
            if used <= self.measure.height:
                break
            air -= 0.02
        return max(air, TIGHTEST)

    def unbalance(self, start: int, end: int) -> None:
        """Use room to spare on a page: a run stays in the first column if that would hold very little of it."""
        for first, turn, last in self._runs(start, end):
            if self._stack(first, turn) < max(_LEAST_COLUMN, self._stack(turn, last) / 2):
                self._turns[first, last] = last
                if self.depth(start, end) > 0.9 * self.measure.height:
                    self._turns[first, last] = turn

    def _headed(self, start: int, end: int) -> Sequence[Slab]:
        stack = self.slabs[start:end]
        return [stack[0].header, *stack] if stack and stack[0].header else stack

    def _stack(self, start: int, end: int) -> float:
        return self.ends[end] - self._tops[start] if start < end else 0.0

    def _runs(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """Where each run starts, turns into the second column, and ends."""
        while start < end:
            last = min(end, self._run_ends[start])
            if self.measure.columns == 1 or self.slabs[start].wide:
                yield start, last, last
            else:
                if (start, last) not in self._turns:
                    self._turns[start, last] = self._best_turn(start, last)
                yield start, self._turns[start, last], last
            start = last

    def _best_turn(self, start: int, end: int) -> int:
        ends, tops = self.ends, self._tops
        top, bottom = tops[start], ends[end]
        best, least = end, bottom - top
        middle = bisect_left(ends, (ends[start] + bottom) / 2, start + 1, end)
        for turns in (range(middle, end), range(middle - 1, start, -1)):
            for turn in turns:
                left, right = ends[turn] - top, bottom - tops[turn]
                deeper = right if right > left else left
                if deeper >= least and turn != middle:
                    break
                cost = deeper + 0.1 * (deeper - left) + self._reluctances[turn]
                if cost < least:
                    best, least = turn, cost
        return best

    def _reluctance(self, turn: int) -> float:
        slab = self.slabs[turn]
        if self.slabs[turn - 1].keep:
            return 0.6 * self.measure.height
        if opens_heading(slab):
            return 0.0
        parting = _MID_RULE if slab.before else _MID_PARAGRAPH
        return parting + _BOUND if slab.bound else parting
