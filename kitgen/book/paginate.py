"""Filling pages with slabs."""

from collections.abc import Iterator, Sequence

from kitgen.book.slabs import Slab, depth, fused

_HOLE = 24.0  # a figure that would leave more than this empty waits, and lets text fill the page
_MOST_STRETCH = 2.2  # of the spaces between slabs, to reach the foot of a page
_TRIALS = [(spacing, share) for spacing in (1.0, 0.85, 0.7) for share in (1.0, 0.96, 0.92, 0.88, 0.84)]
_LONG = 40  # pages; in a longer book one short page is not worth trying every spacing for


def paginate(slabs: Sequence[Slab], height: float) -> list[Slab]:
    """One slab for each page, at whichever spacing leaves the pages most evenly full."""
    groups = list(_groups(slabs, height))
    best: tuple[float, list[list[Slab]]] | None = None
    for spacing, share in _TRIALS:
        pages = _fill(groups, height, share, spacing)
        holes = [1 - depth(page) / height for page in pages]
        cost = sum(4 * hole**2 for hole in holes[:-1]) + 6 * max(0.0, holes[-1] - 0.35) ** 2
        cost += 0.3 * (1 - spacing) + 0.15 * len(pages)
        if best is None or cost < best[0]:
            best = cost, pages
        if len(pages) > _LONG:
            break
    assert best
    *full, last = best[1]
    return [*(fused(_stretched(page, height)) for page in full), fused(last)]


def columns_of(slabs: Sequence[Slab], height: float) -> list[Slab]:
    """The slabs in as few columns of that height as hold them, with their spacing unchanged."""
    return [fused(column) for column in _fill(list(_groups(slabs, height)), height, 1, 1)]


def _groups(slabs: Sequence[Slab], height: float) -> Iterator[list[Slab]]:
    """The runs of slabs that stay together, as far as a page can hold them."""
    group: list[Slab] = []
    used = 0.0
    for slab in slabs:
        if group and used + slab.before + slab.height > height:
            yield group
            group = []
        used = used + slab.before + slab.height if group else slab.height
        group.append(slab)
        if not slab.keep:
            yield group
            group = []
    if group:
        yield group


def _fill(groups: list[list[Slab]], height: float, share: float, spacing: float) -> list[list[Slab]]:
    pages: list[list[Slab]] = [[]]
    waiting: list[list[Slab]] = []
    used = 0.0

    def need(group: list[Slab]) -> float:
        return sum(slab.before * spacing + slab.height for slab in group) - (0 if used else group[0].before * spacing)

    def place(group: list[Slab]) -> None:
        nonlocal used
        if used and used + need(group) > height * share:
            pages.append([])
            used = 0.0
        used += need(group)
        pages[-1] += group if spacing == 1 else [slab._replace(before=slab.before * spacing) for slab in group]

    def release() -> None:
        while waiting:
            place(waiting.pop(0))

    for index, group in enumerate(groups):
        fits = used + need(group) <= height * share
        if group[0].floats and len(group) == 1:
            if len(waiting) == 1 or (not waiting and not fits and height * share - used > _HOLE):
                waiting.append(group)
                continue
            release()
        elif waiting and group[0].before:
            # Text overtakes a figure by whole paragraphs, and never into the next section.
            end = next((n for n in range(index + 1, len(groups)) if groups[n][0].before), len(groups))
            opens_section = any(anchor.title and anchor.level == 0 for anchor in group[0].anchors)
            if opens_section or used + sum(map(need, groups[index:end])) > height * share:
                release()
        place(group)
    release()
    return pages


def _stretched(page: list[Slab], height: float) -> list[Slab]:
    spaces = sum(slab.before for slab in page[1:])
    stretch = min(_MOST_STRETCH, 1 + (height - depth(page)) / spaces) if spaces else 1
    return [slab._replace(before=slab.before * stretch) for slab in page]
