"""A rulebook's Markdown as the document tree."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from markdown_it.token import Token

from kitgen.problems import Problem, Where, collected, suggestion
from kitgen.source.inline import markdown, parse_inline
from kitgen.source.slips import mended_markdown
from kitgen.source.tree import (
    CALLOUTS,
    RULE_FLAGS,
    Block,
    Bullets,
    Callout,
    Directive,
    Paragraph,
    Section,
    Table,
    Topic,
)
from kitgen.source.typed import folded
from kitgen.source.values import evaluate
from kitgen.spans import Spans

MAX_NESTING = 8  # lists and callouts inside one another
_COMMENT = re.compile(r"<!--.*?(?:(-->)|\Z)", re.DOTALL)
_FRONT_MATTER = re.compile(r"\A\s*+(---|\+\+\+) *\n.*?^\1 *$", re.DOTALL | re.MULTILINE)
_TITLE = re.compile(r"\A\s*+([#＃](?![#＃]).*|.+\n===+ *$)", re.MULTILINE)
_EXPRESSION = re.compile(r"\{\{([^{}]*)\}\}")
_PUNCTUATION = re.compile(r"[*_`\[\]\\|<&]")
_ATTRIBUTES = re.compile(r"\{([^{}]*)\}\Z")
_ID = re.compile(r"#([a-z0-9][a-z0-9-]{0,59})")
_CALLOUT = re.compile(r"[\[［][!！](\w+)[\]］]\s*")
_ALIGN: dict[object, Literal["left", "centre", "right"]] = {"text-align:center": "centre", "text-align:right": "right"}


def parse_prose(file: str, text: str, values: Mapping[str, Any], problems: list[Problem]) -> tuple[Block, ...]:
    """The opening paragraphs, then the sections with their topics. Faults are added to `problems`."""
    lines = mended_markdown(_without_notes(text)).split("\n")
    for index, line in enumerate(lines):
        if "{{" in line:
            with collected(problems, Where(file, index + 1)):
                lines[index] = _EXPRESSION.sub(lambda m: _PUNCTUATION.sub(r"\\\g<0>", evaluate(m[1], values)), line)
    parser = _Parser(file, iter(markdown().parse("\n".join(lines))), problems)
    return _nest(_nest(parser.blocks(0), Topic), Section)


def _without_notes(text: str) -> str:
    """With blank lines for the front matter and the title that editors put first, and without comments."""
    for note in (_COMMENT, _FRONT_MATTER, _TITLE):
        text = note.sub(lambda match: "\n" * match[0].count("\n") if match[1] else match[0], text)
    return text


def _nest(blocks: tuple[Block, ...], heading: type[Topic | Section]) -> tuple[Block, ...]:
    """Move what follows each heading of one level into it."""
    groups: list[tuple[Block, list[Block]]] = []
    for block in blocks:
        if groups and isinstance(groups[-1][0], heading) and not isinstance(block, heading | Section):
            groups[-1][1].append(block)
        else:
            groups.append((block, []))
    return tuple(replace(head, blocks=tuple(body)) if isinstance(head, heading) else head for head, body in groups)


class _Parser:
    def __init__(self, file: str, tokens: Iterator[Token], problems: list[Problem]) -> None:
        self.file = file
        self.tokens = tokens
        self.problems = problems

    def where(self, token: Token) -> Where:
        return Where(self.file, token.map[0] + 1 if token.map else 0)

    def report(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, "markdown", message))

    def spans(self, text: str, where: Where) -> Spans:
        with collected(self.problems, where):
            return parse_inline(text)
        return ()

    def content(self) -> str:
        """The text of the paragraph, heading or cell that was just opened."""
        text = next(self.tokens).content
        next(self.tokens)
        return text

    def blocks(self, depth: int, kinds: list[str] | None = None) -> tuple[Block, ...]:
        """Blocks up to the token that closes their parent. In a callout, its kind is added to `kinds`."""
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
                    kinds.append(folded(marker[1]))
                    text = text[marker.end() :]
                blocks += self.paragraph(text, where, depth)
            elif token.type == "heading_open":
                blocks += self.heading(token.tag, self.content(), where, depth)
            elif token.type.endswith("list_open"):
                items = [self.blocks(depth + 1) for _ in iter(lambda: next(self.tokens).nesting, -1)]
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                blocks.append(Bullets(where, tuple(items), start))
            elif token.type == "blockquote_open":
                blocks.append(self.callout(where, depth))
            elif token.type == "table_open":
                blocks.append(self.table(where))
            else:
                self.report(where, "a rulebook has no code blocks or ruled lines; check this line's indent")
        return tuple(blocks)

    def paragraph(self, text: str, where: Where, depth: int) -> Iterator[Block]:
        """Paragraphs, parted by any directive lines among them."""
        line = where.line
        for part in re.split(r"^(::.*)$", text, flags=re.MULTILINE):
            if part.startswith("::"):
                name, *arguments = part[2:].split() or [""]
                if depth:
                    self.report(
                        Where(self.file, line), f"::{name} cannot stand in a list or callout; leave a blank line"
                    )
                yield Directive(Where(self.file, line), name.lower(), tuple(arguments))
            elif part.strip():
                yield Paragraph(Where(self.file, line), self.spans(part.strip(), where))
            line += part.count("\n")

    def heading(self, tag: str, text: str, where: Where, depth: int) -> Iterator[Block]:
        if tag not in ("h2", "h3") or depth:
            self.report(where, "use ## for a section and ### for a rule, outside lists; the title is in game.yaml")
            return
        attributes = _ATTRIBUTES.search(text)
        words = attributes[1].split() if attributes else []
        name = self.spans(text[: attributes.start()].strip() if attributes else text, where)
        identifier = _ID.fullmatch(words.pop(0)) if words else None
        if attributes and not identifier:
            self.report(where, "braces after a heading start with its ID, in small letters, as in {#set-up}")
        editions = [edition for word in words if word.startswith("editions=") for edition in word[9:].split(",")]
        flags = [word for word in words if not word.startswith("editions=")]
        allowed = ("aid",) if tag == "h2" else RULE_FLAGS
        for flag in flags:
            if flag not in allowed:
                self.report(where, f"a heading cannot be marked '{flag}'{suggestion(flag, allowed)}")
        key = identifier[1] if identifier else ""
        if tag == "h2":
            yield Section(where, key, name, (), "aid" in flags)
        else:
            yield Topic(where, key, name, (), tuple(flag for flag in RULE_FLAGS if flag in flags), tuple(editions))

    def callout(self, where: Where, depth: int) -> Callout:
        kinds: list[str] = []
        blocks = self.blocks(depth + 1, kinds)
        if kinds and kinds[0] not in CALLOUTS:
            self.report(where, f"there is no callout [!{kinds[0]}]{suggestion(kinds[0], CALLOUTS)}")
        return Callout(where, kinds[0] if kinds else "note", blocks)

    def table(self, where: Where) -> Table:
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
        return Table(where, tuple(map(tuple, rows)), tuple(align))
