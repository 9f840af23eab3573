"""An SGF file as trees of nodes. Servers bend the grammar, and libraries that hold to it refuse their records."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kitgen.problems import Fault, Problem, SourceError, Where
from kitgen.source.encoding import decoded
from kitgen.source.files import MAX_TEXT_BYTES, file_error, read_bytes, tidied

UNREADABLE = "\ufffd"
_DECLARED = re.compile(rb"\bCA\s*\[([\w .:-]{1,40})\]")
_GAME_START = re.compile(r"\(\s*+(?:;|[A-Z]{1,2}\s*+\[)")
_GAP = r"(?:\s|\\[rn])*+"  # Fox's web service leaves its line ends escaped
_FOLLOWS_VALUE = rf"\n?\[|{_GAP}(?:[;()]|[A-Za-z]\w*+\s*+\[|\Z)"
# A value may hold a pair of brackets that nobody escaped, as in `C[Ann [3k]: hello]`.
_VALUE = rf"\[(?P<value>(?:[^\\\[\]]++|\\.|\[[^\\\[\]]*+\](?!{_FOLLOWS_VALUE})|\[)*+)\]"
_TOKEN = re.compile(rf"{_GAP}(?P<token>(?P<sign>[;()])|(?P<name>[A-Za-z]\w*+)(?=\s*+\[)|{_VALUE})", re.DOTALL)


class Node(NamedTuple):
    where: Where
    properties: dict[str, list[str]]  # the values still have their escapes


@dataclass
class GameTree:
    nodes: list[Node] = field(default_factory=list)
    branches: list["GameTree"] = field(default_factory=list)


def sgf_error(where: Where, message: str) -> SourceError:
    return SourceError(Problem(where, "sgf", message))


def read_games(path: Path) -> list[GameTree]:
    """Text in no known encoding is `UNREADABLE`. Raises `SourceError`."""
    # The file is decoded before it is parsed, as a Shift-JIS character can hold the byte of `\` or `]`.
    text = tidied(_text(read_bytes(path, MAX_TEXT_BYTES)))
    games: list[GameTree] = []
    position, line = 0, 1
    while start := _GAME_START.search(text, position):
        line += text.count("\n", position, start.start())
        game, position = _game(text, start.start(), Where(str(path), line))
        line += text.count("\n", start.start(), position)
        games.append(game)
    if not games:
        raise file_error(path, "sgf", "this is not an SGF record, which starts with '(;'")
    return games


def _text(data: bytes) -> str:
    """A record that is saved again, or put together from a server's fields, often keeps a declaration that is false."""
    as_utf8 = data.decode(errors="replace")
    # Three-byte characters tell UTF-8, even where a server has cut a long name short in the middle of one.
    if len(re.findall("[\u0800-\ufffc]", as_utf8)) > 2 * as_utf8.count(UNREADABLE):
        return as_utf8
    if declared := _DECLARED.search(data):
        with suppress(Fault):
            return decoded(data, declared[1].decode())
    with suppress(Fault):
        return decoded(data)
    return data.decode("ascii", "replace")


def _game(text: str, position: int, where: Where) -> tuple[GameTree, int]:
    """The game that opens at the position, and the position after it."""
    top = GameTree()
    open_trees = [top]
    values: list[str] | None = None
    counted = position
    while token := _TOKEN.match(text, position):
        position, tree = token.end(), open_trees[-1]
        if token["value"] is not None:
            if values is None:
                position = token.start()
                break
            values.append(token["value"])
        elif token["sign"] == "(":
            open_trees.append(GameTree())
            values = None
        elif token["sign"] == ")":
            open_trees.pop()
            if tree.nodes or tree.branches:
                open_trees[-1].branches.append(tree)
            if open_trees[-1] is top:
                return tree, position
            values = None
        elif tree.branches:
            position = token.start()
            break
        else:
            values = None
            if token["sign"] or not tree.nodes:  # Nihon Ki-in and Sina leave out the first semicolon
                where = Where(where.file, where.line + text.count("\n", counted, position))
                counted = position
                tree.nodes.append(Node(where, {}))
            if name := token["name"]:
                # The third version of the format spells names out, as in `AddBlack`.
                values = tree.nodes[-1].properties.setdefault(re.sub("[a-z]", "", name) or name.upper(), [])
    rest = text[position:].lstrip()
    where = Where(where.file, where.line + text.count("\n", counted, len(text) - len(rest) if rest else position))
    cause = f"'{rest[:20].splitlines()[0]}' cannot stand here" if rest else "it ends before its last ')'"
    raise sgf_error(where, f"this is not a whole SGF record: {cause}")
