"""Styled text as HTML. Every word that a user wrote is escaped here, or by a template."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import groupby

from markupsafe import Markup, escape

from kitgen.spans import CODE, EDITORS, Span, Spans, plain
from kitgen.web.glossary import TERM_LINK

#: The markup for a symbol, from its span.
SymbolWriter = Callable[[Span], Markup]
_CLOSING = re.compile(r"[,.:;!?)、。，）]+")


def spans_html(spans: Spans, symbol: SymbolWriter | None = None) -> Markup:
    """With no way to draw them, symbols are said in words."""
    html = []
    for editors, run in groupby(spans, key=lambda span: span.colour == EDITORS):
        words = _linked_html(tuple(run), symbol)
        html.append(Markup('<ins class="editors">{}</ins>').format(words) if editors else words)
    return Markup().join(html)


def said_once(spans: Spans) -> Spans:
    """The text with no words for a symbol that stands beside its own name."""
    said = list(spans)
    for index, span in enumerate(spans):
        if span.symbol:
            name = span.text.casefold()
            before = plain(other for other in spans[max(0, index - 3) : index] if not other.symbol)
            after = plain(other for other in spans[index + 1 : index + 4] if not other.symbol)
            beside = before.rstrip().casefold().endswith(name) or after.lstrip().casefold().startswith(name)
            if beside and name.isalpha():
                said[index] = span._replace(text="")
    return tuple(said)


def _linked_html(spans: Spans, symbol: SymbolWriter | None) -> Markup:
    html = []
    for link, linked in groupby(spans, key=lambda span: span.link):
        words = Markup().join(_pieces(deque(linked), symbol))
        if link.startswith(TERM_LINK):
            words = Markup('<a class="term" href="{}">{}</a>').format(link, words)
        elif link:
            words = Markup('<a href="{}">{}</a>').format(link, words)
        html.append(words)
    return Markup().join(html)


def _pieces(spans: deque[Span], symbol: SymbolWriter | None) -> Iterator[Markup]:
    """A browser would end a line between a symbol and the comma after it, so the two are bound."""
    while spans:
        span = spans.popleft()
        html = _span_html(span, symbol)
        if span.symbol and symbol and spans and (marks := _CLOSING.match(spans[0].text)):
            after = _span_html(spans[0]._replace(text=marks[0]), symbol)
            html = Markup('<span class="bound">{}{}</span>').format(html, after)
            spans[0] = spans[0]._replace(text=spans[0].text[marks.end() :])
        yield html


def _span_html(span: Span, symbol: SymbolWriter | None) -> Markup:
    html = symbol(span) if span.symbol and symbol else escape(span.text).replace("\n", Markup("<br>"))
    if span.ruby:
        html = Markup("<ruby>{}<rt>{}</rt></ruby>").format(html, span.ruby)
    for tag, used in (("code", span.colour == CODE and not span.link), ("em", span.italic), ("strong", span.bold)):
        if used:
            html = Markup(f"<{tag}>{html}</{tag}>")
    return html
