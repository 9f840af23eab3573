"""Numbering a rulebook, and giving its links their words."""

from collections.abc import Sequence

from kitgen.check.prose import placed_figures, rule_numbers, rules_in
from kitgen.compose.document import figure_anchor
from kitgen.paint.context import Context
from kitgen.source.tree import Block, Section
from kitgen.spans import Span, Spans, plain


class References:
    def __init__(self, blocks: Sequence[Block], context: Context) -> None:
        self.context = context
        self.rules = rules_in(blocks)
        self.numbers = rule_numbers(blocks)
        self.figures = {name: context.word("figure", n) for n, (name, _) in enumerate(placed_figures(blocks), 1)}
        self._names = {rule: context.word("rule", number) for rule, number in self.numbers.items()}
        for number, section in enumerate((block for block in blocks if isinstance(block, Section)), 1):
            self._names[section.id] = context.word("section", number, plain(section.title))

    def resolved(self, spans: Spans) -> Spans:
        """The text with its symbols voiced, and each link an anchor with words. Raises `Fault`."""
        if not any(span.link or span.symbol for span in spans):
            return spans
        done: list[Span] = []
        for span in map(self.context.voiced, spans):
            scheme, _, name = span.link.replace("#", "#:", 1).partition(":")
            if scheme in ("#", "page", "fig"):
                words = self.figures[name] if scheme == "fig" else self._names[name]
                before = next((text for earlier in reversed(done) if (text := earlier.text.rstrip())), "")
                if not before or before[-1] in ".!?":
                    words = words[0].upper() + words[1:]
                anchor = figure_anchor(name) if scheme == "fig" else name
                span = span._replace(text=span.text or words, link=f"#{anchor}", page=scheme == "page")
            done.append(span._replace(text=span.text or span.link, colour="accent") if span.link else span)
        return tuple(done)

    def number_of(self, rule: str) -> Span:
        """A rule's bare number, as a link."""
        return Span(self.numbers.get(rule, "→"), link=f"#{rule}", colour="accent")
