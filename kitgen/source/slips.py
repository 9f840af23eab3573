"""Typing that looks right and is not: full-width and no-break spaces, and full-width signs, where syntax is meant."""

import re
import unicodedata

_YAML_SLIP = re.compile("[\u3000\u00a0：]")
_YAML_HEAD = re.compile(r"(\s*(?:-\s+)*)(?:([A-Za-z][\w-]*)\s*(?:：\s*|:\s+))?", re.ASCII)
_BLOCK_SCALAR = re.compile(r"(?:^|\s)[|>][-+0-9]{0,2}\s*(?:#.*)?$")
_ODD_SPACES = str.maketrans("\u3000\u00a0", "  ")
_MARKER = re.compile(
    r"^[ \u3000\u00a0]{0,3}(?:([#＃]{2,6})(?![#＃])|([:：]{2})(?=\w)|([>＞])|([-*+]|\d{1,3}\.)(?=[\u3000\u00a0]))(.*)",
    re.MULTILINE,
)
_TITLE = re.compile(r"\A(\s*+)[#＃](?![#＃])[ \u3000\u00a0]*")
_BRACES = re.compile(r"[{｛][^{}｛｝]*[}｝]\s*$")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def mended_yaml(text: str) -> str:
    """With plain spaces in each indent and a plain colon after each key. Values and line numbers stay as they are."""
    if not _YAML_SLIP.search(text):
        return text
    lines = text.split("\n")
    block_indent = None  # of the key whose `|` or `>` text is being passed
    for index, line in enumerate(lines):
        body = line.lstrip()
        margin = line[: len(line) - len(body)].replace("\u3000", "  ").replace("\u00a0", " ")
        if not body or (block_indent is not None and len(margin) > block_indent):
            lines[index] = margin + body
            continue
        head = _YAML_HEAD.match(body.translate(_ODD_SPACES))
        assert head
        margin += head[1]
        lines[index] = margin + (f"{head[2]}: " if head[2] else "") + body[head.end() :]
        is_block = _BLOCK_SCALAR.search(lines[index][-200:])
        block_indent = len(margin) - (0 if head[2] else 1) if is_block else None
    return "\n".join(lines)


def mended_markdown(text: str) -> str:
    """With plain signs, and the space that Markdown needs, to open each heading, directive, callout and list item."""

    def mend(line: re.Match[str]) -> str:
        heading, directive, callout, item, rest = line.groups()
        indent = line[0][: len(line[0]) - len(line[0].lstrip(" "))]
        if directive:
            return f"{indent}::{_plain(rest).replace('、', ' ').replace(',', ' ')}"
        if heading:
            rest = _BRACES.sub(lambda braces: _plain(braces[0]), rest)
        gap = "" if rest.startswith(" ") else " "
        return indent + _plain(heading or callout or item) + gap + rest.lstrip("\u3000\u00a0")

    return _MARKER.sub(mend, _TITLE.sub(r"\1# ", text))
