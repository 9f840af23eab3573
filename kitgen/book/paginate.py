"""Filling pages with slabs. A book's breaks are chosen together, as TeX chooses a paragraph's."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct

from kitgen.book.columns import TIGHTEST, Columns, opens_heading
from kitgen.book.measure import Measure
from kitgen.book.slabs import Slab

_LOOSEST = 1.7  # how far the spaces between slabs may stretch to fill a page
# Costs, where a page costs 1.
_MID_RULE, _MID_PARAGRAPH, _UNBOUND, _UNKEPT, _TIGHT = 0.04, 0.07, 4.0, 9.0, 0.12
_BEAM = 5  # the ways of filling the pages so far that are followed further
_ENDS = 4  # the ways of ending one page that are tried


class _Way(Struct, frozen=True):
    cost: float
    end: int
    earlier: "_Way | None"


def paginate(slabs: Sequence[Slab], measure: Measure, apart: Sequence[tuple[str, str]] = ()) -> list[Slab]:
    """One slab for each page. Each pair of anchors in `apart`, such as a puzzle and its answer, shares no page."""
    columns = Columns(slabs, measure)
    breaker, pages = _Breaker(columns, apart), []
    for start, end in pairwise(breaker.breaks()):
        may_fall_short = breaker.is_forced(start, end)
        if may_fall_short:
            columns.unbalance(start, end)
        pages.append(columns.set(start, end, columns.airiest(start, end, 1 if may_fall_short else _LOOSEST)))
    return pages


def page_count(slabs: Sequence[Slab], measure: Measure) -> int:
    return len(_Breaker(Columns(slabs, measure), ()).breaks()) - 1


class _Breaker:
    def __init__(self, columns: Columns, apart: Sequence[tuple[str, str]]) -> None:
        self.columns, self.slabs, self.height = columns, columns.slabs, columns.measure.height
        count = columns.measure.columns
        #: The least depth of page that the slabs up to each could take.
        self.least = [0.0, *accumulate((s.before * TIGHTEST + s.height) / (1 if s.wide else count) for s in self.slabs)]
        places = {anchor.name: index for index, slab in enumerate(self.slabs) for anchor in slab.anchors}
        self.pairs = [(places[first], places[second]) for first, second in apart if places[first] < places[second]]

    def breaks(self) -> list[int]:
        """The first slab of each page, and then the number of slabs."""
        ways, finished = [_Way(0, 0, None)], []
        while ways and self.slabs:
            cheapest: dict[int, _Way] = {}
            for way in ways:
                for end, cost in self._endings(way.end):
                    if end not in cheapest or way.cost + cost < cheapest[end].cost:
                        cheapest[end] = _Way(way.cost + cost, end, way)
            if len(self.slabs) in cheapest:
                finished.append(cheapest.pop(len(self.slabs)))
            ways = sorted(cheapest.values(), key=lambda way: way.cost - self.least[way.end] / self.height)[:_BEAM]
        breaks, last = [], min(finished, key=lambda way: way.cost, default=None)
        while last:
            breaks.append(last.end)
            last = last.earlier
        return breaks[::-1]

    def is_forced(self, start: int, end: int) -> bool:
        """Whether the page can hold no more, as the book ends there or the answer to one of its puzzles comes next."""
        for puzzle, answer in self.pairs:
            if start <= puzzle < end <= answer and self._lead_up_to(end, answer):
                return True
        return end == len(self.slabs)

    def _lead_up_to(self, start: int, end: int) -> bool:
        return all(self.slabs[index].keep or self.slabs[index + 1].bound for index in range(start, end))

    def _endings(self, start: int) -> Iterator[tuple[int, float]]:
        """Where a page that starts here might end, fullest first, each with its cost."""
        furthest = bisect_right(self.least, self.least[start] + self.height + 2 * self.slabs[start].before) - 1
        furthest = min([furthest, *(second for first, second in self.pairs if first >= start)])
        found, forced = 0, start + 1
        for end in range(furthest, start, -1):
            kept = end < len(self.slabs) and self.slabs[end - 1].keep
            if kept and forced > start + 1:
                continue
            if found and self.slabs[end].bound:  # a fuller page that parts nothing is better in both ways
                continue
            spare = 1 - self.columns.depth(start, end) / self.height
            if spare < -1e-9:
                continue
            if kept:
                forced = end
                continue
            yield end, 1 + self._cost(start, end, spare)
            if end == len(self.slabs) or not self.slabs[end].bound:
                found += 1
            if found == _ENDS or (found and spare > 0.5):
                return
        if not found:
            yield forced, 1 + _UNKEPT

    def _cost(self, start: int, end: int, spare: float) -> float:
        """`spare` is the share of the page left empty at the tightest spacing."""
        tight = _TIGHT * max(0.0, 1 - spare / 0.06)
        if end == len(self.slabs) or (not self.slabs[end].bound and self.is_forced(start, end)):
            return tight + 2 * max(0.0, spare - 0.6) ** 2
        following = self.slabs[end]
        parting = 0.0 if opens_heading(following) else _MID_RULE if following.before else _MID_PARAGRAPH
        unbound = _UNBOUND if following.bound else 0.0
        return tight + parting + unbound + 4 * max(0.0, spare - 0.1) ** 2
