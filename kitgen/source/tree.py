"""The document tree. Prose is parsed into it once, and both the PDF and the site are made from it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from kitgen.frozen import Frozen
from kitgen.problems import Where
from kitgen.spans import Span, Spans

CALLOUTS = ("ruling", "repair", "why", "tip", "example", "safety", "note", "important", "warning", "caution")
#: A rule that no engine can judge; one that fills a gap in the author's rules; one that mends them.
RULE_FLAGS = ("conduct", "ruling", "repair")
#: Whether the rules sheet has what is marked so.
SHEET_MARKS = {"sheet": True, "no-sheet": False}


class _Marked(Frozen, kw_only=True):
    """Apart from `Block`, since a struct can make only all of its own fields keywords."""

    sheet: bool | None = None  # if its author said whether the rules sheet has it


class Block(_Marked):
    where: Where


class Paragraph(Block):
    spans: Spans


class Bullets(Block):
    items: tuple[tuple[Block, ...], ...]
    start: int | None = None  # the first number of a numbered list


class ProseTable(Block):
    rows: tuple[tuple[Spans, ...], ...]  # the first is the header
    align: tuple[Literal["left", "centre", "right"], ...]


class Callout(Block):
    kind: str  # one of `CALLOUTS`, or `quote`
    blocks: tuple[Block, ...]


class Picture(Block):
    """An art file. Among words it is a symbol instead, whose name is the file's."""

    file: str
    description: str
    caption: Spans = ()
    width: float = 0
    share: float = 0  # of the text's width
    height: float = 0
    place: str = ""  # `left` or `right` of the text that follows, or `across` all the columns

    def width_in(self, room: float) -> float:
        """The width that it asks for, if any."""
        return self.width or self.share * room


def is_picture(span: Span) -> bool:
    """No other symbol's name has a dot."""
    return "." in span.symbol


class Code(Block):
    """Lines whose characters keep their columns."""

    text: str


class Divider(Block):
    """A ruled line."""


class Heading(Block):
    """A heading below a topic's."""

    title: Spans
    level: int
    anchor: str = ""


class Directive(Block):
    """A line such as `::figure capture`, which composing replaces with what it asks for."""

    name: str
    arguments: tuple[str, ...]


class Topic(Block):
    """A third-level heading and what follows it. With an ID it is a rule."""

    id: str
    name: Spans
    blocks: tuple[Block, ...]
    flags: tuple[str, ...] = ()
    editions: tuple[str, ...] = ()  # empty if the rule holds in all of them
    number: str = ""
    anchor: str = ""  # its ID, if it has one


class Section(Block):
    id: str
    title: Spans
    blocks: tuple[Block, ...]
    aid: bool = False  # the player aid, which is framed and kept in one piece
    number: str = ""

    @property
    def anchor(self) -> str:
        return self.id


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, each before those inside it."""
    waiting = list(blocks)[::-1]
    while waiting:
        block = waiting.pop()
        yield block
        if type(block) is Bullets:
            waiting += [inner for item in block.items for inner in item][::-1]
        elif type(block) is Topic or type(block) is Section or type(block) is Callout:
            waiting += block.blocks[::-1]


def texts_of(block: Block) -> list[Spans]:
    """The block's own texts, without those of the blocks inside it."""
    match block:
        case Paragraph(spans=spans) | Topic(name=spans) | Section(title=spans) | Heading(title=spans):
            return [spans]
        case Picture(caption=spans):
            return [spans]
        case ProseTable(rows=rows):
            return [cell for row in rows for cell in row]
    return []


def is_contents(section: Section) -> bool:
    """Whether it is the author's own list of contents: nothing but links to headings."""
    spans = [span for block in walk(section.blocks) for text in texts_of(block) for span in text if span.text.strip()]
    return len(spans) > 2 and all(span.link.startswith("#") for span in spans)


def with_texts(block: Block, change: Callable[[Spans], Spans]) -> Block:
    """The block with each of its texts changed, and those of the blocks inside it."""

    def inner(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        return tuple(with_texts(part, change) for part in blocks)

    match block:
        case Paragraph():
            return block._replace(spans=change(block.spans))
        case Bullets():
            return block._replace(items=tuple(map(inner, block.items)))
        case ProseTable():
            return block._replace(rows=tuple(tuple(map(change, row)) for row in block.rows))
        case Callout():
            return block._replace(blocks=inner(block.blocks))
        case Topic():
            return block._replace(name=change(block.name), blocks=inner(block.blocks))
        case Heading():
            return block._replace(title=change(block.title))
        case Picture():
            return block._replace(caption=change(block.caption))
        case Section():
            return block._replace(title=change(block.title), blocks=inner(block.blocks))
    return block
