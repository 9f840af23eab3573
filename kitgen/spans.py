"""Styled text, and the little markup that captions, labels and cells share with prose."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from kitgen.frozen import Frozen


class Span(Frozen):
    """A stretch of text in one style, or one inline symbol whose `text` says it in words."""

    text: str
    bold: bool = False
    italic: bool = False
    ruby: str = ""
    symbol: str = ""
    link: str = ""  # `#anchor` in the same rulebook, or a web address
    page: bool = False  # in print, the page of `link` follows the text
    colour: str = ""


Spans: TypeAlias = tuple[Span, ...]

#: The colours of the two kinds of marked text: `code`, and the editors' words inside a rule.
CODE, EDITORS = "accent", "blue"

#: Characters that are set on a square body, with no spaces between words.
WIDE = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff60\uffe0-\uffe6\U00020000-\U0003ffff"
_KANJI = "\u3400-\u9fff\uf900-\ufaff々〆ヶ\U00020000-\U0003ffff"
_INSERT = re.compile(
    rf"\[\[([\w-]{{1,60}})\]\]|(?:｜([^｜《》\n]{{1,30}})|([{_KANJI}]{{1,30}}))《([^《》\n]{{1,60}})》"
)
_BOLD = re.compile(r"\*\*(?=\S)([^*]+?)(?<=\S)\*\*")


def inserts(span: Span) -> list[Span]:
    """Split a span at its `[[symbol]]`s and its ruby, written `碁石《ごいし》` or `｜ネオ碁《ねおご》`."""
    text = span.text
    if "[[" not in text and "《" not in text:
        return [span] if text else []
    spans, done = [], 0
    for match in _INSERT.finditer(text):
        symbol, marked, kanji, ruby = match.groups()
        spans.append(span._replace(text=text[done : match.start()]))
        spans.append(span._replace(text=symbol or marked or kanji, symbol=symbol or "", ruby=ruby or ""))
        done = match.end()
    return [part for part in (*spans, span._replace(text=text[done:])) if part.text]


def parse(text: str) -> Spans:
    """A caption or cell: `**bold**`, symbols and ruby. Everything else prints as typed."""
    if "**" not in text:
        return tuple(inserts(Span(text)))
    parts = _BOLD.split(text)
    return tuple(span for index, part in enumerate(parts) for span in inserts(Span(part, bold=index % 2 == 1)))


def plain(spans: Iterable[Span]) -> str:
    """The words alone, without ruby."""
    return "".join(span.text for span in spans)


def without_ruby(spans: Iterable[Span]) -> Spans:
    return tuple(span._replace(ruby="") for span in spans)
