"""Slabs: the strips, never split, that are stacked to make pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitgen.draw.page import Anchor, Link
from kitgen.draw.shapes import Shape, moved
from kitgen.draw.text import Align, Style, baseline, set_lines
from kitgen.spans import Span


class Slab(NamedTuple):
    height: float
    shapes: tuple[Shape, ...]
    before: float = 0  # space above, which a page's top drops and its filling stretches
    keep: bool = False  # stays on the same page as the next
    floats: bool = False  # may wait for the next page while text goes ahead of it
    links: tuple[Link, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    header: "Slab | None" = None  # repeated above it if it starts a page

    def shifted(self, x: float, y: float) -> "Slab":
        """The slab with its content moved, and as much taller as it moved down."""
        return self._replace(
            height=self.height + y,
            shapes=(moved(self.shapes, x, y),),
            links=tuple(Link((lx + x, ly + y, w, h), target) for (lx, ly, w, h), target in self.links),
            anchors=tuple(anchor._replace(y=anchor.y + y) for anchor in self.anchors),
        )

    def beside(self, other: "Slab") -> "Slab":
        """The slab with another's content laid over it."""
        return self._replace(
            height=max(self.height, other.height),
            shapes=self.shapes + other.shapes,
            links=self.links + other.links,
            anchors=self.anchors + other.anchors,
        )

    def backed(self, *shapes: Shape) -> "Slab":
        return self._replace(shapes=(*shapes, *self.shapes))


def text_slabs(spans: Sequence[Span] | str, style: Style, x: float, width: float, align: Align = "left") -> list[Slab]:
    """A slab for each line. Neither the first line nor the last can be left alone on a page. Raises `Fault`."""
    lines = set_lines(spans, style, width, align)
    height, top = style.line_height, baseline(style)
    return [
        Slab(
            height,
            (moved(line.shapes, x, top),),
            keep=index in (0, len(lines) - 2) and index < len(lines) - 1,
            links=tuple(Link((x + left, 0, right - left, height), target) for left, right, target in line.links),
        )
        for index, line in enumerate(lines)
    ]


def fused(slabs: Iterable[Slab]) -> Slab:
    """Slabs as one, with the space above the first dropped."""
    parts: list[Slab] = []
    y = 0.0
    for slab in slabs:
        parts.append(slab.shifted(0, y + slab.before if parts else 0))
        y = parts[-1].height
    return Slab(
        y,
        tuple(shape for part in parts for shape in part.shapes),
        links=tuple(link for part in parts for link in part.links),
        anchors=tuple(anchor for part in parts for anchor in part.anchors),
    )


def text_slab(spans: Sequence[Span] | str, style: Style, x: float, width: float, align: Align = "left") -> Slab:
    """A whole paragraph as one slab. Raises `Fault`."""
    return fused(text_slabs(spans, style, x, width, align))


def spaced(slabs: list[Slab], before: float) -> list[Slab]:
    return [slabs[0]._replace(before=before), *slabs[1:]] if slabs else []


def depth(slabs: Sequence[Slab]) -> float:
    return sum(slab.before + slab.height for slab in slabs) - (slabs[0].before if slabs else 0)


def clearing(slabs: Sequence[Slab], height: float) -> int:
    """How many of the first slabs it takes to clear something that stands beside them. A float ends the count."""
    count = 0
    while count < len(slabs) and not slabs[count].floats and depth(slabs[:count]) < height:
        count += 1
    return count
