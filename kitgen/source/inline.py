"""Markdown's emphasis, links and pictures, as spans."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it.token import Token

from kitgen.problems import Problem, SourceError, Where, located
from kitgen.source.markdown import LinkTargets, markdown
from kitgen.source.pictures import picture_of
from kitgen.source.tree import Paragraph, Picture
from kitgen.spans import CODE, EDITORS, WIDE, Span, Spans, inserts

_MARKUP = re.compile(r"[*_\\`&<]")
_LONGER_MARKUP = ("{+", "](", "  \n")
_SPACES = re.compile(r"[ \t](?:(?<=\t)|(?=[ \t\n]))[ \t]*+(\n)?")  # any but a lone one between words
_WIDE = re.compile(f"[{WIDE}]")
# A line break inside a paragraph is a space, except beside Japanese.
_SILENT_BREAK = re.compile(rf"\n(?:(?<=[{WIDE}]\n) ?| ?(?=[{WIDE}]))")
_BREAKS = ("softbreak", "hardbreak")
_SENTENCE_ENDS = tuple(".:。：")
_LARGEST_ICON = 12  # millimetres


def parse_inline(text: str, where: Where, references: LinkTargets) -> Spans:
    """A heading or cell, whose pictures stand in the line as symbols. Raises `SourceError`."""
    return _spans(_tokens(text, where, references), where)


def parse_paragraph(text: str, where: Where, references: LinkTargets) -> Iterator[Paragraph | Picture]:
    """The text, parted by the pictures that stand on their own. Raises `SourceError`."""
    tokens, start = _tokens(text, where, references), 0
    for index, token in enumerate(tokens):
        if token.type == "image":
            picture = _picture(token, where)
            if picture.place or picture.width_in(100) > _LARGEST_ICON or _stands_apart(tokens, index):
                yield from _paragraph(tokens[start:index], where)
                yield picture
                start = index + 1
    yield from _paragraph(tokens[start:], where)


def _tokens(text: str, where: Where, references: LinkTargets) -> list[Token]:
    if "  " in text or " \n" in text or "\t" in text:
        text = _SPACES.sub(_collapsed, text)
    has_markup = _MARKUP.search(text) or any(sign in text for sign in _LONGER_MARKUP)
    if not has_markup and not (references and "[" in text):
        return [Token("text", "", 0, content=_SILENT_BREAK.sub("", text).replace("\n ", " ").replace("\n", " "))]
    tokens: list[Token] = []
    markdown().inline.parse(text, markdown(), {"references": references}, tokens)
    line = where.line
    for token in tokens:
        token.meta["line"] = line
        line += token.meta.get("lines", token.type in _BREAKS)
        if token.type == "fault":
            raise SourceError(Problem(Where(where.file, line), "markdown", token.content))
    return tokens


def _collapsed(spaces: re.Match[str]) -> str:
    """Two or more before the end of a line are Markdown's hard break."""
    if not spaces[1]:
        return " "
    return "  \n" if len(spaces[0]) > 2 else "\n"


def _picture(token: Token, where: Where) -> Picture:
    where = Where(where.file, token.meta["line"])
    with located(where):
        return picture_of(token, where)


def _stands_apart(tokens: Sequence[Token], index: int) -> bool:
    """Whether no words follow a picture on its line, and those before it, if any, have ended their sentence."""

    def nearest_words(places: range) -> str:
        for place in places:
            if tokens[place].type in _BREAKS:
                break
            if tokens[place].type != "image" and tokens[place].content.strip():
                return tokens[place].content.strip()
        return ""

    reach = 40  # tokens, so that a line of very many pictures is not read again for each
    before = nearest_words(range(index - 1, max(-1, index - reach), -1))
    after = nearest_words(range(index + 1, min(len(tokens), index + reach)))
    return not after and (not before or before.endswith(_SENTENCE_ENDS))


def _paragraph(tokens: Sequence[Token], where: Where) -> list[Paragraph]:
    """None for what is left blank between pictures, and with no break left at either end."""
    spans = list(_spans(tokens, where))
    if spans and not spans[0].symbol:
        spans[0] = spans[0]._replace(text=spans[0].text.lstrip(" \n"))
    if spans and not spans[-1].symbol:
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" \n"))
    kept = tuple(span for span in spans if span.text or span.link or span.symbol)
    return [Paragraph(where, kept)] if kept else []


def _spans(tokens: Sequence[Token], where: Where) -> Spans:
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
            words += "" if _WIDE.search(before + after) or words.endswith("\n") else " "
            continue
        spans += inserts(style._replace(text=words))
        if kind == "link_close" and index and tokens[index - 1].type == "link_open":
            spans.append(style)  # a link with no text gets its target's name later
        words = ""
        if kind == "image":
            picture = _picture(token, where)
            spans.append(style._replace(text=picture.description, symbol=picture.file))
        elif kind == "code_inline":
            spans.append(style._replace(text=token.content, colour=style.colour or CODE))
        elif kind.startswith("editors"):
            style = style._replace(colour=EDITORS if token.nesting > 0 else "")
        elif kind.startswith("link"):
            target = str(token.attrs.get("href", ""))
            style = style._replace(link=unquote(target) if target.startswith("#") else target)
        elif kind.startswith("strong"):
            style = style._replace(bold=token.nesting > 0)
        else:
            style = style._replace(italic=token.nesting > 0)
    return (*spans, *inserts(style._replace(text=words)))
