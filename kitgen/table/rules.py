"""The rules in their own words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kitgen.check.prose import rules_in
from kitgen.compose.references import References
from kitgen.paint.context import Context
from kitgen.source.tree import Block, Bullets, Paragraph, is_picture
from kitgen.spans import Span, Spans, plain
from kitgen.table.box import Booklet, Rule


def rules_of(blocks: Sequence[Block], context: Context) -> dict[str, Rule]:
    """Raises `Fault`."""
    references = References(blocks, context)
    return {
        rule: Rule(
            references.numbers.get(rule, ""),
            plain(topic.name),
            tuple(references.resolved(_unlinked(text, references)) for text in _paragraphs(topic.blocks)),
        )
        for rule, topic in rules_in(blocks).items()
    }


def rules_with(values: Mapping[str, Any], booklet: Booklet) -> dict[str, Rule]:
    """The rules as they read with other settings. Their numbers stay those of the page. Raises `Fault`."""
    from kitgen.source.prose import parse_prose

    again = rules_of(parse_prose("", booklet.prose, values, []), booklet.context)
    return {name: again.get(name, rule)._replace(number=rule.number) for name, rule in booklet.rules.items()}


def _paragraphs(blocks: Sequence[Block]) -> Iterator[Spans]:
    """A rule's own text, without its notes, tables and figures."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block.spans
        elif isinstance(block, Bullets):
            for index, item in enumerate(block.items):
                bullet = "• " if block.start is None else f"{block.start + index}. "
                yield from ((Span(bullet), *text) for text in _paragraphs(item))


def _unlinked(text: Spans, references: References) -> Spans:
    """Without pictures, and without links to figures that the prose does not place itself."""
    return tuple(
        span._replace(link="") if span.link.startswith("fig:") and span.link[4:] not in references.figures else span
        for span in text
        if not is_picture(span)
    )
