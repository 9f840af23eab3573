"""Styled text as HTML. Every word that a user wrote is escaped here, or by a template."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from kitgen.compose.document import Definition
from kitgen.spans import CODE, EDITORS, Span, Spans, plain

#: The markup for a symbol, from its span.
SymbolWriter = Callable[[Span], Markup]

_TERM = "#term_"
# Japanese has no spaces, so a term there ends where its script does: 連 is not found in 連続.
_SCRIPTS = ("\u3400-\u9fff々", "ァ-ヺー")
_LETTERS = "0-9A-Za-zÀ-ɏͰ-ԯ"


def term_anchor(index: int) -> str:
    return f"{_TERM[1:]}{index + 1}"


def spans_html(spans: Spans, symbol: SymbolWriter | None = None) -> Markup:
    """With no way to draw them, symbols are said in words."""
    html = []
    for editors, run in groupby(spans, key=lambda span: span.colour == EDITORS):
        words = _linked_html(tuple(run), symbol)
        html.append(Markup('<ins class="editors">{}</ins>').format(words) if editors else words)
    return Markup().join(html)


def _linked_html(spans: Spans, symbol: SymbolWriter | None) -> Markup:
    html = []
    for link, linked in groupby(spans, key=lambda span: span.link):
        words = Markup().join(_span_html(span, symbol) for span in linked)
        if link.startswith(_TERM):
            words = Markup('<a class="term" href="{}">{}</a>').format(link, words)
        elif link:
            words = Markup('<a href="{}">{}</a>').format(link, words)
        html.append(words)
    return Markup().join(html)


def _span_html(span: Span, symbol: SymbolWriter | None) -> Markup:
    html = symbol(span) if span.symbol and symbol else escape(span.text).replace("\n", Markup("<br>"))
    if span.ruby:
        html = Markup("<ruby>{}<rt>{}</rt></ruby>").format(html, span.ruby)
    for tag, used in (("code", span.colour == CODE and not span.link), ("em", span.italic), ("strong", span.bold)):
        if used:
            html = Markup(f"<{tag}>{html}</{tag}>")
    return html


class Glossary:
    """Finds a game's terms in its prose."""

    def __init__(self, terms: Sequence[Definition]) -> None:
        self._terms = terms
        names = sorted(enumerate(plain(term.name).strip() for term in terms), key=lambda named: -len(named[1]))
        choices = [f"(?P<t{index}>{_term_pattern(name)})" for index, name in names if name]
        self._pattern = re.compile("|".join(choices) or "(?!)", re.IGNORECASE)

    def defined_by(self, rule: str) -> set[int]:
        return {index for index, term in enumerate(self._terms) if rule and term.rule == rule}

    def linked(self, spans: Spans, explained: set[int]) -> Spans:
        """The text with a link on each term that is not yet in `explained`, to which it is then added."""
        return tuple(part for span in spans for part in self._split(span, explained) if part.text)

    def _split(self, span: Span, explained: set[int]) -> Iterator[Span]:
        done = 0
        for match in () if span.link or span.symbol or span.colour == CODE else self._pattern.finditer(span.text):
            index = int(str(match.lastgroup)[1:])
            if index not in explained and (not span.ruby or match[0] == span.text):
                explained.add(index)
                yield span._replace(text=span.text[done : match.start()])
                yield span._replace(text=match[0], link=f"#{term_anchor(index)}")
                done = match.end()
        yield span._replace(text=span.text[done:])


def _term_pattern(name: str) -> str:
    def apart_from(character: str, look: str) -> str:
        script = next((s for s in (_LETTERS, *_SCRIPTS) if re.match(f"[{s}]", character)), None)
        return f"(?{look}![{script}])" if script else ""

    word = re.escape(name)
    if name[-1].isascii() and name[-1].isalpha():
        word = f"{word[:-1]}(?:ys?|ies)" if name[-1] == "y" else f"{word}(?:e?s)?"
    return apart_from(name[0], "<") + word + apart_from(name[-1], "")
