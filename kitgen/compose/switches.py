"""The note that opens a rulebook whose settings turn rules on or off."""

from collections.abc import Sequence

from kitgen.check.prose import rules_in
from kitgen.check.switches import Switches
from kitgen.paint.context import Context
from kitgen.problems import Where
from kitgen.source.tree import Block, Callout, Paragraph, Section
from kitgen.source.values import show
from kitgen.spans import Span, Spans


def with_switches(prose: Sequence[Block], switches: Switches | None, context: Context, where: Where) -> Sequence[Block]:
    """The prose, with the note just before its first section."""
    if switches is None:
        return prose
    comma = context.word("comma")
    settings = comma.join(f"{key} = {show(value)}" for key, value in switches.settings.items())
    lines: list[Spans] = [(Span(context.word("kit-settings", settings)),)]
    for word, switched in (("kit-rules-on", switches.on), ("kit-rules-off", switches.off)):
        spans = [Span(context.word(word), bold=True)]
        for rule, topic in rules_in(prose).items():
            if rule in switched:
                gap = comma if spans[1:] else context.word("run-in")
                spans += [Span(gap), Span("", link=f"#{rule}"), Span(" "), *topic.name]
        lines += [tuple(spans)] if spans[1:] else []
    note = Callout(where, "note", tuple(Paragraph(where, spans) for spans in lines))
    first = next((index for index, block in enumerate(prose) if isinstance(block, Section)), len(prose))
    return [*prose[:first], note, *prose[first:]]
