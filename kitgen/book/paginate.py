"""Filling pages with slabs. All of a book's breaks are chosen together, as TeX chooses a paragraph's."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from kitgen.book.slabs import Slab, depth, fused

_SHRINK, _STRETCH = 0.65, 2.0  # how far the spaces between slabs may change to fill a page
_HOLE = 0.14  # the share of a page that may stay empty before figures are moved to fill it
# Costs, on a scale where a page that is a third empty costs about 1.
_PAGE, _SPLIT_TEXT, _PARTED, _MOVED, _LEFT_OVER = 0.2, 0.03, 0.05, 0.12, 0.08

Group = list[Slab]


def paginate(slabs: Sequence[Slab], height: float, apart: Sequence[tuple[str, str]] = ()) -> list[Slab]:
    """One slab for each page. Each pair of anchors in `apart`, such as a puzzle and its answer, shares no page."""
    groups = list(_groups(slabs, height))
    cost, pages = _best_pages(groups, height, apart)
    if any(height - depth(_filled(page, height)) > _HOLE * height for page in pages[:-1]):
        overtaken, moved = _overtaken(groups, height)
        other_cost, other_pages = _best_pages(overtaken, height, apart)
        pages = other_pages if other_cost + _MOVED * moved < cost else pages
    *full, last = pages
    return [
        *(fused(_filled(page, height)) for page in full),
        fused(last if depth(last) <= height else _filled(last, height)),
    ]


def columns_of(slabs: Sequence[Slab], height: float) -> list[Slab]:
    """The slabs in as few columns of that height as hold them, with their spacing unchanged."""
    columns: list[Group] = []
    for group in _groups(slabs, height):
        if not columns or depth(columns[-1] + group) > height:
            columns.append([])
        columns[-1] += group
    return [fused(column) for column in columns]


def _groups(slabs: Sequence[Slab], height: float) -> Iterator[Group]:
    """The runs of slabs that stay together, as far as a page can hold them."""
    group: Group = []
    used = 0.0
    for slab in slabs:
        if group and used + slab.before + slab.height > height - (group[0].header.height if group[0].header else 0):
            yield group
            group = []
        used = used + slab.before + slab.height if group else slab.height
        group.append(slab)
        if not slab.keep:
            yield group
            group = []
    if group:
        yield group


def _opens(group: Group, level: int) -> bool:
    """Whether the group starts with a section's heading (level 0), or with a rule's as well (level 1)."""
    return any(anchor.title and anchor.level <= level for anchor in group[0].anchors)


def _turning_cost(group: Group, following: Group) -> float:
    """The cost of starting a page with this group."""
    if _opens(group, 1):
        return 0.0
    if _opens(following, 0) and not group[0].floats:  # a section's last lines, alone above the next heading
        return _PARTED + _LEFT_OVER
    return _PARTED * (1 + group[0].floats) if group[0].before else _PARTED + _SPLIT_TEXT


def _best_pages(groups: list[Group], height: float, apart: Sequence[tuple[str, str]]) -> tuple[float, list[Group]]:
    count = len(groups)
    solid = [0.0, *accumulate(sum(slab.height for slab in group) for group in groups)]
    spaces = [0.0, *accumulate(sum(slab.before for slab in group) for group in groups)]
    turning = list(map(_turning_cost, groups, groups[1:] + groups[-1:]))
    places = {anchor.name: n for n, group in enumerate(groups) for slab in group for anchor in slab.anchors}
    pairs = [(places[first], places[second]) for first, second in apart if places[first] < places[second]]
    costs, starts = [0.0] + [float("inf")] * count, [0] * (count + 1)
    for start in range(count):
        furthest = min((second for first, second in pairs if first >= start), default=count)
        header = groups[start][0].header
        room = height - header.height if header else height
        for end in range(start + 1, furthest + 1):
            give = spaces[end] - spaces[start] - groups[start][0].before
            spare = room - (solid[end] - solid[start]) - give
            if spare < give * (_SHRINK - 1) and end > start + 1:
                break
            if end == count:
                cost = 8 * max(0.0, spare / height - 0.42) ** 2
            else:
                hole = max(0.0, spare - give * (_STRETCH - 1))
                cost = turning[end] + 3 * (spare / height) ** 2 + 14 * (hole / height) ** 2
            cost += costs[start] + _PAGE + (0.5 * (spare / give) ** 2 if spare < 0 < give else 0)
            if cost < costs[end]:
                costs[end], starts[end] = cost, start
    pages, end = [], count
    while end:
        page = [slab for group in groups[starts[end] : end] for slab in group]
        pages.append([page[0].header, *page] if page[0].header else page)
        end = starts[end]
    return costs[count], pages[::-1]


def _overtaken(groups: list[Group], height: float) -> tuple[list[Group], int]:
    """An order in which a figure that would leave a large hole waits for the next page, and how many do."""
    order: list[Group] = []
    waiting: Group | None = None
    used, moved = 0.0, 0

    def need(run: Sequence[Group]) -> float:
        return sum(slab.before + slab.height for group in run for slab in group)

    def place(group: Group) -> None:
        nonlocal used
        used = used + need([group]) if used + need([group]) <= height else depth(group)
        order.append(group)

    for index, group in enumerate(groups):
        if waiting and group[0].before:
            # Text overtakes a figure by whole paragraphs, and never into the next section.
            end = next((n for n in range(index + 1, len(groups)) if groups[n][0].before), len(groups))
            if group[0].floats or _opens(group, 0) or used + need(groups[index:end]) > height:
                moved += groups[index - 1] is not waiting
                place(waiting)
                waiting = None
        if group[0].floats and len(group) == 1 and need([group]) > height - used > 2 * _HOLE * height:
            waiting = group
        else:
            place(group)
    return [*order, *filter(None, [waiting])], moved


def _filled(page: Group, height: float) -> Group:
    give = sum(slab.before for slab in page[1:])
    change = min(_STRETCH, 1 + (height - depth(page)) / give) if give else 1
    return [slab._replace(before=slab.before * change) if slab.before else slab for slab in page]
