"""Numbering a rulebook, and giving its links their words."""

import re
from collections.abc import Sequence
from itertools import groupby

from kitgen.check.prose import placed_figures, rule_numbers, rules_in
from kitgen.compose.document import figure_anchor
from kitgen.paint.context import Context
from kitgen.source.tree import Block, Heading, Section, Topic, is_picture, texts_of, walk
from kitgen.spans import EDITORS, Span, Spans, plain

_NUMBERED = re.compile(r"第?\d+[.．)）:章]|\d+ [-–—]|[IVX]+\. |(?i:chapter|part|section) \d")


def bracketed(spans: Sequence[Span], context: Context) -> Spans:
    """With brackets round the editors' words, which colour alone would not show in grey or read aloud."""
    marked: list[Span] = []
    for colour, run in groupby(spans, lambda span: span.colour):
        if colour == EDITORS:
            opening, closing = context.word("editors-open"), context.word("editors-close")
            marked += [Span(opening, bold=True, colour=EDITORS), *run, Span(closing, bold=True, colour=EDITORS)]
        else:
            marked += run
    return tuple(marked)


def editors_key(blocks: Sequence[Block], context: Context) -> Spans:
    """The sentence that explains the brackets, if the prose has any."""
    if not any(span.colour == EDITORS for block in walk(blocks) for text in texts_of(block) for span in text):
        return ()
    sample = Span(context.word("editors-sample"), colour=EDITORS)
    return bracketed([sample, Span(context.word("editors-key"))], context)


class References:
    def __init__(self, blocks: Sequence[Block], context: Context) -> None:
        self.context = context
        self.rules = rules_in(blocks)
        self.numbers = rule_numbers(blocks)
        self.figures = {name: context.word("figure", n) for n, (name, _) in enumerate(placed_figures(blocks), 1)}
        self._names = {rule: context.word("rule", number) for rule, number in self.numbers.items()}
        sections = [block for block in blocks if isinstance(block, Section)]
        own_numbers = not self.rules and any(_NUMBERED.match(plain(section.title)) for section in sections)
        self.sections = {section.id: "" if own_numbers else str(n) for n, section in enumerate(sections, 1)}
        for block in walk(blocks):
            if isinstance(block, Section) and not own_numbers:
                self._names[block.id] = context.word("section", self.sections[block.id], plain(block.title))
            elif isinstance(block, Section | Topic | Heading):
                self._names.setdefault(block.anchor, plain(texts_of(block)[0]))

    def resolved(self, spans: Spans) -> Spans:
        """The text with its symbols voiced, its links worded and the editors' words bracketed. Raises `Fault`."""
        if not any(span.link or span.symbol or span.colour for span in spans):
            return spans
        done: list[Span] = []
        for span in spans:
            span = span if is_picture(span) else self.context.voiced(span)
            scheme, _, name = span.link.replace("#", "#:", 1).partition(":")
            if scheme in ("#", "page", "fig"):
                words = self.figures[name] if scheme == "fig" else self._names[name]
                before = next((text for earlier in reversed(done) if (text := earlier.text.rstrip())), "")
                if not before or before[-1] in ".!?":
                    words = words[:1].upper() + words[1:]
                anchor = figure_anchor(name) if scheme == "fig" else name
                span = span._replace(text=span.text or words, link=f"#{anchor}", page=scheme == "page")
            if span.link:
                span = span._replace(text=span.text or span.link, colour=span.colour or "accent")
            done.append(span)
        return bracketed(done, self.context)

    def number_of(self, rule: str) -> Span:
        """A rule's bare number, as a link."""
        return Span(self.numbers.get(rule, "→"), link=f"#{rule}", colour="accent")
