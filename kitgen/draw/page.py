"""Pages as plain data, ready for the PDF writer."""

from typing import NamedTuple, TypeAlias

from kitgen.draw.shapes import Shape
from kitgen.draw.tags import Tag
from kitgen.draw.theme import Theme
from kitgen.frozen import Frozen

Box: TypeAlias = tuple[float, float, float, float]  # x, y, width, height

#: Upright paper sizes. The B sizes are the Japanese (JIS) ones.
PAPERS: dict[str, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "b4": (257, 364),
    "b5": (182, 257),
}


class Link(Frozen):
    box: Box
    target: str  # `#anchor`, or a web address
    tag: Tag | None = None  # that of its words, in a tagged document


class Anchor(Frozen):
    """A place that links can name. With a title it is also a bookmark, nested by level from 0."""

    name: str
    y: float
    title: str = ""
    level: int = 0


class Page(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    theme: Theme = Theme()
    links: tuple[Link, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    trim: Box | None = None
    bleed: Box | None = None
