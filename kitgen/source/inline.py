"""Markdown's emphasis and links, as spans."""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.emphasis import tokenize as emphasis

from kitgen.problems import Fault
from kitgen.spans import CODE, EDITORS, WIDE, Span, Spans, inserts

_MARKUP = re.compile(r"[*_\\`&]|\{\+|\]\(|<\w+:|  \n")
_SPACES = re.compile(r"[ \t]++(\n)?")
_WIDE = re.compile(f"[{WIDE}]")
# A line break inside a paragraph is a space, except beside Japanese.
_SILENT_BREAK = re.compile(rf"(?<=[{WIDE}])\n ?|\n ?(?=[{WIDE}])")
_EDITORS_WORDS = re.compile(r"\{\+[^{}]+\+\}")
_UNCLOSED = re.compile(r"\{\+[^{}]{12}")  # anything shorter may be a sign, such as {+1}


def _editors_words(state: StateInline, silent: bool) -> bool:
    """`{+words+}`. Raises `Fault` if they are never closed."""
    start, outer_end = state.pos, state.posMax
    marked = _EDITORS_WORDS.match(state.src, start, outer_end)
    if not marked:
        if _UNCLOSED.match(state.src, start):
            raise Fault("markdown", "the editors' words that open with {+ must close with +} in the same paragraph")
        return False
    if not silent:
        state.push("editors_open", "", 1)
        state.pos, state.posMax = start + 2, marked.end() - 2
        state.md.inline.tokenize(state)
        state.push("editors_close", "", -1)
    state.pos, state.posMax = marked.end(), outer_end
    return True


def _emphasis_beside_japanese(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space outside `**「王手」**`, and Japanese has no spaces."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and (_WIDE.match(before) or _WIDE.match(after)):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


@cache
def markdown() -> MarkdownIt:
    """The parser, which leaves inline text to `parse_inline`. HTML is plain text to it."""
    parser = (
        MarkdownIt("commonmark", {"html": False, "maxNesting": 40}).enable("table").disable(["lheading", "reference"])
    )
    parser.inline.ruler.at("emphasis", _emphasis_beside_japanese)
    parser.inline.ruler.push("editors", _editors_words)
    parser.core.ruler.disable("inline")
    return parser


def parse_inline(text: str) -> Spans:
    """Raises `Fault`."""
    if "  " in text or " \n" in text or "\t" in text:
        text = _SPACES.sub(lambda run: ("  \n" if len(run[0]) > 2 else "\n") if run[1] else " ", text)
    if not _MARKUP.search(text):
        return tuple(inserts(Span(_SILENT_BREAK.sub("", text).replace("\n ", " ").replace("\n", " "))))
    tokens: list[Any] = []
    markdown().inline.parse(text, markdown(), {}, tokens)
    spans: list[Span] = []
    style, words = Span(""), ""
    ends = [token.content for token in tokens]
    for index, token in enumerate(tokens):
        kind = token.type
        if kind in ("text", "text_special", "hardbreak"):
            words += "\n" if kind == "hardbreak" else token.content
            continue
        if kind == "softbreak":
            before = next((end[-1] for end in reversed(ends[max(0, index - 4) : index]) if end), "")
            after = next((end[0] for end in ends[index : index + 4] if end), "")
            words += "" if _WIDE.search(before + after) else " "
            continue
        if kind == "image":
            raise Fault("markdown", "a picture is placed with a line such as `::figure ID`, or inline as [[name]]")
        spans += inserts(style._replace(text=words))
        if kind == "link_close" and tokens[index - 1].type == "link_open":
            spans.append(style)  # a link with no text gets its target's name later
        words = ""
        if kind == "code_inline":
            spans.append(style._replace(text=token.content, colour=style.colour or CODE))
        elif kind.startswith("editors"):
            style = style._replace(colour=EDITORS if token.nesting > 0 else "")
        elif kind.startswith("link"):
            style = style._replace(link=str(token.attrs.get("href", "")))
        else:
            style = style._replace(**{"bold" if kind.startswith("strong") else "italic": token.nesting > 0})
    return (*spans, *inserts(style._replace(text=words)))
