"""A rulebook's Markdown as the document tree."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Literal

from markdown_it.token import Token

from kitgen.problems import Problem, Where, collected, suggestion
from kitgen.source.choices import with_choices_made
from kitgen.source.headings import TypedHeading, outlined
from kitgen.source.inline import parse_inline, parse_paragraph
from kitgen.source.markdown import LinkTargets, markdown
from kitgen.source.slips import mended_markdown
from kitgen.source.tree import (
    CALLOUTS,
    SHEET_MARKS,
    Block,
    Bullets,
    Callout,
    Code,
    Directive,
    Divider,
    Heading,
    ProseTable,
)
from kitgen.source.typed import folded
from kitgen.source.values import evaluate
from kitgen.spans import Spans

MAX_NESTING = 8  # lists and callouts inside one another
_COMMENT = re.compile(r"<!--.*?(?:(-->)|\Z)", re.DOTALL)
_FRONT_MATTER = re.compile(r"\A\s*+(---|\+\+\+) *\n.*?^\1 *$", re.DOTALL | re.MULTILINE)
_EXPRESSION = re.compile(r"\{\{([^{}]*)\}\}")
_PUNCTUATION = re.compile(r"[*_`\[\]\\|<&]")
_MARKS = re.compile(r"\{(?![\dA-Z/]{1,3}\})([^{}+]*)\}\Z")  # but {2} or {W} is a cost
_CONTENTS_MARK = re.compile(r"\[{1,2}_?toc_?\]{1,2}|\{:toc\}", re.IGNORECASE)  # where other tools list the headings
_DIRECTIVE = re.compile(r"^(::.*)$", re.MULTILINE)
_TICK_BOX = re.compile(r"\A\[([ xX])\] ")
_CALLOUT = re.compile(r"[\[［][!！](\w[\w -]*)[\]］]\s*")
_CALLOUTS_ELSEWHERE = {"info": "note", "hint": "tip", "danger": "caution"}
_ALIGN: dict[object, Literal["left", "centre", "right"]] = {"text-align:center": "centre", "text-align:right": "right"}


def parse_prose(
    file: str,
    text: str,
    values: Mapping[str, Any],
    problems: list[Problem],
    titles: Collection[str] = (),
    language: str = "en",
) -> tuple[Block, ...]:
    """The opening paragraphs, then the sections with their topics. Faults are added to `problems`.

    A first heading that has one of the game's `titles` in it is left out.
    """
    text, numbers = with_choices_made(file, without_notes(text), values, problems)
    lines = mended_markdown(text).split("\n")
    for index, line in enumerate(lines):
        if "{{" in line:
            with collected(problems, Where(file, numbers[index])):
                lines[index] = _EXPRESSION.sub(
                    lambda m: _PUNCTUATION.sub(r"\\\g<0>", evaluate(m[1], values, language)), line
                )
    references: LinkTargets = {}
    tokens = markdown().parse("\n".join(lines), {"references": references})
    return outlined(_Parser(file, numbers, iter(tokens), references, problems).blocks(0), titles, problems)


def without_notes(text: str) -> str:
    """With blank lines for the front matter that editors put first, and without comments."""
    for note in (_COMMENT, _FRONT_MATTER):
        text = note.sub(lambda match: "\n" * match[0].count("\n") if match[1] else match[0], text)
    return text


class _Parser:
    def __init__(
        self, file: str, numbers: list[int], tokens: Iterator[Token], references: LinkTargets, problems: list[Problem]
    ) -> None:
        """`numbers` has the line in the file of each line that was parsed."""
        self.file, self.numbers = file, numbers
        self.tokens = tokens
        self.references = references
        self.problems = problems

    def where(self, token: Token) -> Where:
        return Where(self.file, self.numbers[token.map[0]] if token.map else 0)

    def report(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, "markdown", message))

    def spans(self, text: str, where: Where) -> Spans:
        with collected(self.problems, where):
            return parse_inline(text, where, self.references)
        return ()

    def content(self) -> str:
        """The text of the paragraph, heading or cell that was just opened."""
        text = next(self.tokens).content
        next(self.tokens)
        return text

    def blocks(self, depth: int, kinds: list[str] | None = None) -> tuple[Block, ...]:
        """Blocks up to the token that closes their parent. In a callout, its kind and marks are added to `kinds`."""
        blocks: list[Block] = []
        for token in self.tokens:
            where = self.where(token)
            if token.nesting < 0:
                break
            if depth == MAX_NESTING + 1:
                self.report(where, f"lists and callouts nest at most {MAX_NESTING} deep")
            if token.type == "paragraph_open":
                text = self.content()
                if kinds == [] and not blocks and (marker := _CALLOUT.match(text)):
                    kinds += folded(marker[1]).split()
                    text = text[marker.end() :]
                if depth:
                    text = _TICK_BOX.sub(lambda box: "☐ " if box[1] == " " else "☒ ", text)
                if not _CONTENTS_MARK.fullmatch(text):
                    blocks += self.paragraph(text, token, depth)
            elif token.type == "heading_open":
                blocks += self.heading(token, depth)
            elif token.type.endswith("list_open"):
                items = [self.blocks(depth + 1) for _ in iter(lambda: next(self.tokens).nesting, -1)]
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                blocks.append(Bullets(where, tuple(items), start))
            elif token.type == "blockquote_open":
                blocks.append(self.callout(where, depth))
            elif token.type == "table_open":
                blocks.append(self.table(where))
            elif token.type == "hr":
                blocks.append(Divider(where))
            else:
                blocks.append(Code(where, token.content.expandtabs(4).rstrip()))
        return tuple(blocks)

    def paragraph(self, text: str, token: Token, depth: int) -> Iterator[Block]:
        """Paragraphs, parted by any directive lines and pictures among them."""
        index = token.map[0] if token.map else 0
        for part in _DIRECTIVE.split(text) if "::" in text else [text]:
            if part.startswith("::"):
                where = Where(self.file, self.numbers[index])
                name, *arguments = part[2:].split() or [""]
                if depth:
                    self.report(where, f"::{name} cannot stand in a list or callout; leave a blank line")
                yield Directive(where, name.lower(), tuple(arguments))
            elif part.strip():
                where = Where(self.file, self.numbers[index + 1 if part.startswith("\n") else index])
                with collected(self.problems):
                    yield from list(parse_paragraph(part.strip(), where, self.references))
            index += part.count("\n")

    def heading(self, token: Token, depth: int) -> Iterator[Block]:
        text, where = self.content(), self.where(token)
        if token.markup == "-" and re.search("^::", text, re.MULTILINE):  # not underlined, but followed by a rule
            yield from self.paragraph(text, token, depth)
        elif depth:
            yield Heading(where, self.spans(text, where), 4)
        else:
            marks = _MARKS.search(text)
            title = self.spans(text[: marks.start()].strip() if marks else text, where)
            if title or marks:
                yield TypedHeading(where, title, int(token.tag[1]), marks=tuple(marks[1].split()) if marks else ())

    def callout(self, where: Where, depth: int) -> Callout:
        words: list[str] = []
        blocks = self.blocks(depth + 1, words)
        kind, *marks = words or ["quote"]
        kind = _CALLOUTS_ELSEWHERE.get(kind, kind)
        if words and kind not in CALLOUTS:
            self.report(where, f"there is no callout [!{kind}]{suggestion(kind, CALLOUTS)}")
        for mark in marks:
            if mark not in SHEET_MARKS:
                self.report(where, f"a callout cannot be marked '{mark}'{suggestion(mark, SHEET_MARKS)}")
        return Callout(where, kind, blocks, sheet=SHEET_MARKS.get(marks[0]) if marks else None)

    def table(self, where: Where) -> ProseTable:
        rows: list[list[Spans]] = []
        align = []
        for token in self.tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
                row_place = self.where(token)
            elif token.type in ("th_open", "td_open"):
                rows[-1].append(self.spans(self.content(), row_place))
                if token.type == "th_open":
                    align.append(_ALIGN.get(token.attrs.get("style"), "left"))
        return ProseTable(where, tuple(map(tuple, rows)), tuple(align))
