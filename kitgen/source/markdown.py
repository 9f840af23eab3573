"""Where a rulebook's Markdown differs from CommonMark."""

import re
from functools import cache
from html import unescape
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.emphasis import tokenize as emphasis

from kitgen.spans import WIDE

LinkTargets: TypeAlias = dict[str, dict[str, str]]  # the definitions of `[words][label]` links

_WIDE = re.compile(f"[{WIDE}]")
_FACTOR = r"(?=[\d(]|[A-Za-z](?![A-Za-z]))"
_TIMES = re.compile(rf"(?:(?<=[\d)])|(?<=[A-Za-z])(?<![A-Za-z*]{{2}}))\*{_FACTOR}")
_EDITORS_WORDS = re.compile(r"\{\+[^{}]+\+\}")
_UNCLOSED = re.compile(r"\{\+[^{}]{12}")  # anything shorter may be a sign, such as {+1}
_BRACES = re.compile(r"\{([^{}]{0,200})\}")
_DEFINITION = re.compile(r"\[[^^\]][^\]]{0,999}\]:\s*(?:$|\S*[#/]|\S*[.:]\w)")
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+?)(?=\s|/?>|$))""")
_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9]*)(\s[^<>=]*=[^<>]*|\s*/?)>")
#: What to write in place of each HTML element. Any other word in angle brackets, such as <name>, is text.
_HTML = {
    "write **bold**": "b strong",
    "write *italic*": "i em cite",
    "write [words](address), and link to a heading by its words": "a",
    "write # signs before a heading": "h1 h2 h3 h4 h5 h6",
    "write a list with - or 1.": "ul ol li dl dt dd",
    "write a table with | signs": "table thead tbody tr th td",
    "write ---": "hr",
    "write `code`": "code kbd pre tt",
    "write > before a quotation": "blockquote",
    "write 碁石《ごいし》": "ruby rb rt rp",
    "take it out": "article aside audio big body button center del details div embed figcaption figure font footer form"
    " head header html iframe input ins label link main mark meta nav object p picture s script section small source"
    " span strike style sub summary sup svg u video",
}
_ADVICE = {name: advice for advice, names in _HTML.items() for name in names.split()}


@cache
def markdown() -> MarkdownIt:
    """The parser, which leaves inline text to be parsed apart. What is at fault there becomes a `fault` token."""
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 40}).enable("table")
    parser.block.ruler.at("reference", _link_definition)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.at("html_inline", _html)
    parser.inline.ruler.push("editors", _editors_words)
    parser.inline.ruler.push("picture_braces", _picture_braces)
    parser.core.ruler.disable("inline")
    return parser


def attributes_in(text: str) -> dict[str, str]:
    """Each `key=value`, quoted or not."""
    return {key.lower(): unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(text)}


def _link_definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Only one that gives an address, so that a footnote or a line such as `[Red]: wins` stays in the text."""
    start = state.bMarks[line] + state.tShift[line]
    return bool(_DEFINITION.match(state.src, start, state.eMarks[line])) and reference(state, line, end, silent)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """`2*3*4` is a product. And CommonMark wants a space outside `**「王手」**`, but Japanese has no spaces."""
    start, known = state.pos, len(state.delimiters)
    if _TIMES.match(state.src, start) or not emphasis(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and (_WIDE.match(before) or _WIDE.match(after)):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _html(state: StateInline, silent: bool) -> bool:
    """`<br>` and `<img>`."""
    tag = _TAG.match(state.src, state.pos, min(state.posMax, state.pos + 2000))
    name = tag[1].lower() if tag else ""
    if not tag or (name not in ("br", "img") and name not in _ADVICE):
        return False
    state.pos = tag.end()
    if silent:
        return True
    if name == "br":
        state.push("hardbreak", name, 0).meta["lines"] = 0
    elif name == "img":
        token = state.push("image", "html", 0)
        token.attrs = dict(attributes_in(tag[2]))
        token.meta["lines"] = tag[0].count("\n")
    else:
        message = f"a rulebook takes no HTML but <br> and <img>; for <{name}>, {_ADVICE[name]}, or print it with \\<"
        state.push("fault", "", 0).content = message
    return True


def _editors_words(state: StateInline, silent: bool) -> bool:
    """`{+words+}`."""
    start, outer_end = state.pos, state.posMax
    marked = _EDITORS_WORDS.match(state.src, start, outer_end)
    if not marked:
        if not silent and _UNCLOSED.match(state.src, start):
            message = "the editors' words that open with {+ must close with +} in the same paragraph"
            state.push("fault", "", 0).content = message
        return False
    if not silent:
        state.push("editors_open", "", 1)
        state.pos, state.posMax = start + 2, marked.end() - 2
        state.md.inline.tokenize(state)
        state.push("editors_close", "", -1)
    state.pos, state.posMax = marked.end(), outer_end
    return True


def _picture_braces(state: StateInline, silent: bool) -> bool:
    """`{width=40% right}` just after a picture."""
    after_picture = not silent and state.tokens and state.tokens[-1].type == "image" and not state.pending.strip()
    if not after_picture or not (braces := _BRACES.match(state.src, state.pos, state.posMax)):
        return False
    state.tokens[-1].meta["braces"] = braces[1]
    state.pos = braces.end()
    return True
