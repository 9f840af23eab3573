"""Typing that looks right and is not: full-width and no-break spaces, and full-width signs, and bare colours."""

import re
import unicodedata

_YAML_SLIP = re.compile("[\u3000\u00a0：]|: +#[0-9A-Fa-f]{3}")
_BARE_COLOUR = re.compile(r"\A(#(?:[0-9A-Fa-f]{3}){1,2})(?=\s*$|\s+#)")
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
    """With plain spaces in each indent, a plain colon after each key, and quotes round a colour such as #27497a.

    YAML would read that as a comment. Other values, and line numbers, stay as they are.
    """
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
        value = body[head.end() :]
        if head[2] and _BARE_COLOUR.match(value) and not _has_children(lines, index, len(margin)):
            value = _BARE_COLOUR.sub(r'"\1"', value)
        lines[index] = margin + (f"{head[2]}: " if head[2] else "") + value
        is_block = _BLOCK_SCALAR.search(lines[index][-200:])
        block_indent = len(margin) - (0 if head[2] else 1) if is_block else None
    return "\n".join(lines)


def _has_children(lines: list[str], index: int, indent: int) -> bool:
    after = (lines[place] for place in range(index + 1, len(lines)))
    following = next((line for line in after if line.strip()[:1] not in ("", "#")), "")
    own = len(following) - len(following.lstrip())
    return own > indent or (own == indent and following[own:].startswith("- "))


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
