"""Slabs: the strips, never split, that are stacked to make pages. Their shapes are in reading order."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from kitgen.draw.page import Anchor, Link
from kitgen.draw.shapes import Group, Shape, Text
from kitgen.draw.tags import Tag, element
from kitgen.draw.text import Align, Style, TextLine, baseline, set_lines
from kitgen.frozen import Frozen
from kitgen.spans import Span

_SPACE = 1.4  # at least as wide as the one that a run of words may start with


class Slab(Frozen):
    height: float
    shapes: tuple[Shape, ...]
    before: float = 0  # space above, which a column's top drops and a page's filling stretches
    keep: bool = False  # stays in the same column as the next
    links: tuple[Link, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    wide: bool = False  # runs across all the columns
    bound: bool = False  # belongs on the same page as the one before, as a figure does with its rule
    header: "Slab | None" = None  # repeated above it if it starts a column

    def shifted(self, x: float, y: float) -> "Slab":
        """The slab with its content moved, and as much taller as it moved down."""
        content = arranged([(self, x, y)])
        return self._replace(height=content.height, shapes=content.shapes, links=content.links, anchors=content.anchors)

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

    def within(self, tag: Tag) -> "Slab":
        return self._replace(shapes=(Group(self.shapes, tag=tag),))


def arranged(placed: Iterable[tuple[Slab, float, float]]) -> Slab:
    """One slab of several, each moved by its x and y."""
    shapes: list[Shape] = []
    links: list[Link] = []
    anchors: list[Anchor] = []
    height = 0.0
    for slab, x, y in placed:
        shapes.append(Group(slab.shapes, (1, 0, 0, 1, x, y)))
        for link in slab.links:
            left, top, *size = link.box
            links.append(link._replace(box=(left + x, top + y, size[0], size[1])))
        for anchor in slab.anchors:
            anchors.append(anchor._replace(y=anchor.y + y))
        height = max(height, y + slab.height)
    return Slab(height, tuple(shapes), links=tuple(links), anchors=tuple(anchors))


def fused(slabs: Iterable[Slab], air: float = 1) -> Slab:
    """Slabs as one, with the space above the first dropped and the others scaled by `air`."""
    placed: list[tuple[Slab, float, float]] = []
    y = 0.0
    for slab in slabs:
        y += slab.before * air if placed else 0
        placed.append((slab, 0, y))
        y += slab.height
    return arranged(placed)


def text_slabs(
    spans: Sequence[Span] | str, style: Style, x: float, width: float, align: Align = "left", role: str = "P"
) -> list[Slab]:
    """A slab for each line. Neither the first line nor the last can be left alone in a column. Raises `Fault`.

    With no `role`, the text belongs to whatever element it is put within.
    """
    lines = set_lines(spans, style, width, align)
    height, place = style.line_height, (1, 0, 0, 1, x, baseline(style))
    tag, last = element(role) if role else None, len(lines) - 1
    words = {} if isinstance(spans, str) else {span.link: span.text for span in spans}
    slabs = []
    for index, line in enumerate(lines):
        shapes, links = _linked(line, words, x, height) if line.links else (line.shapes, ())
        slabs.append(Slab(height, (Group(shapes, place, tag=tag),), 0, index in (0, last - 1) and index < last, links))
    return slabs


def _linked(
    line: TextLine, words: Mapping[str, str], x: float, height: float
) -> tuple[tuple[Shape, ...], tuple[Link, ...]]:
    """A line's shapes with each link's in an element of their own, and the links."""
    links = [
        Link((x + left, 0, right - left, height), target, element("Link", words[target]))
        for left, right, target in line.links
    ]

    def link_over(shape: Shape) -> Tag | None:
        assert isinstance(shape, Text | Group)
        start = shape.x + _SPACE * shape.text.startswith(" ") if isinstance(shape, Text) else shape.matrix[4]
        start += x + 0.01
        return next((link.tag for link in links if 0 <= start - link.box[0] < link.box[2]), None)

    return tuple(Group(tuple(run), tag=tag) for tag, run in groupby(line.shapes, link_over)), tuple(links)


def text_slab(
    spans: Sequence[Span] | str, style: Style, x: float, width: float, align: Align = "left", role: str = "P"
) -> Slab:
    """A whole paragraph as one slab. Raises `Fault`."""
    return fused(text_slabs(spans, style, x, width, align, role))


def linked(slab: Slab, width: float, anchor: str, words: str) -> Slab:
    """The whole slab as a link to an anchor."""
    tag = element("Link", words)
    return slab.within(tag)._replace(links=(Link((0, 0, width, slab.height), f"#{anchor}", tag),))


def within(slabs: Iterable[Slab], role: str) -> list[Slab]:
    """The slabs as the parts of one element."""
    tag = element(role)
    return [slab.within(tag) for slab in slabs]


def spaced(slabs: list[Slab], before: float) -> list[Slab]:
    return [slabs[0]._replace(before=before), *slabs[1:]] if slabs else []


def across(slabs: Iterable[Slab]) -> list[Slab]:
    return [slab._replace(wide=True) for slab in slabs]


def bound(slabs: Iterable[Slab]) -> list[Slab]:
    return [slab._replace(bound=True) for slab in slabs]


def depth(slabs: Sequence[Slab]) -> float:
    return sum(slab.before + slab.height for slab in slabs) - (slabs[0].before if slabs else 0)


def alongside(slabs: Sequence[Slab], other: Slab) -> list[Slab]:
    """The slabs with something standing beside the first of them, which are fused until they clear it."""
    count, used = 0, -slabs[0].before if slabs else 0.0
    while count < len(slabs) and used < other.height:
        used += slabs[count].before + slabs[count].height
        count += 1
    keep = count < len(slabs) and slabs[count - 1].keep
    return [fused(slabs[:count]).beside(other)._replace(keep=keep), *slabs[count:]]
