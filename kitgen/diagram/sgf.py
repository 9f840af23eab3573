"""Reading one line of play from an SGF file."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sgfmill import sgf_grammar, sgf_properties

from kitgen.diagram.record import MAX_EVENTS, GoRecord, Markup, Move, Setup
from kitgen.engine.board import MAX_SIZE, point_name
from kitgen.engine.view import Mark, MarkKind
from kitgen.problems import Problem, SourceError, Where
from kitgen.source.files import MAX_TEXT_BYTES, file_error, read_bytes, read_text

MAX_POINTS = 200_000
_DECLARED = re.compile(rb"\bCA\s*\[([\w .:-]{1,40})\]")
_VALUE_OR_NODE = re.compile(r"\[(?:[^\\\]]|\\.)*+\]?|;", re.DOTALL)
# Files that declare a national standard are written in Windows' larger form of it.
_WIDER = {"shift_jis": "cp932", "gb2312": "gbk", "euc_kr": "cp949"}
_MARKS: dict[str, MarkKind] = {"CR": "ring", "SQ": "square", "TR": "triangle", "MA": "cross"}

Node = tuple[Where, dict[str, list[bytes]]]


def _error(where: Where, message: str) -> SourceError:
    return SourceError(Problem(where, "sgf", message))


def read_sgf(path: Path, index: int = 1, variation: Sequence[int] = ()) -> GoRecord:
    """Game `index` of the file. At each fork, `variation` picks a branch, and then the first. Raises `SourceError`."""
    text = _text(path)
    try:
        games = sgf_grammar.parse_sgf_collection(text.encode())
    except ValueError as error:
        raise file_error(path, "sgf", f"this is not a whole SGF record: {error}") from None
    if index > len(games):
        raise file_error(path, "sgf", f"there is no game {index}; the file has {len(games)}")
    nodes = _line_of_play(games, index, variation, _node_places(text, str(path)))
    where, root = nodes[0]
    if root.get("GM", [b"1"])[0].strip() != b"1":
        raise _error(where, "this record is not of go, which is GM[1]")
    size = re.fullmatch(rb"\s*(\d{1,3})(?::(\d{1,3}))?\s*", root.get("SZ", [b"19"])[0])
    width, height = (int(size[1]), int(size[2] or size[1])) if size else (0, 0)
    if min(width, height) < 1 or not 2 <= max(width, height) <= MAX_SIZE:
        raise _error(where, f"SZ must give a board of 2 to {MAX_SIZE} lines")
    record = GoRecord(where, width, height, others=len(games) - 1)
    reader = _Reader(record)
    for node in nodes:
        reader.add(node)
    players = " – ".join(reader.value(nodes[0], key) for key in ("PB", "PW") if key in root)
    record.title = reader.value(nodes[0], "GN") if "GN" in root else players
    return record


def _text(path: Path) -> str:
    """The file is decoded before it is parsed, as a Shift-JIS character can hold the byte of `\\` or `]`."""
    data = read_bytes(path, MAX_TEXT_BYTES)
    declared = _DECLARED.search(data)
    if not declared or data.startswith(codecs.BOM_UTF8):  # an editor has saved it again
        return read_text(path)
    name = declared[1].decode()
    try:
        encoding = codecs.lookup(name).name
        return read_text(path, _WIDER.get(encoding, encoding))
    except (LookupError, SourceError):
        where = Where(str(path), data[: declared.start()].count(b"\n") + 1)
        raise _error(where, f"the file declares the encoding '{name}', but cannot be read in it") from None


def _node_places(text: str, file: str) -> list[Where]:
    """Where each node starts, in the order of the file. sgfmill keeps no lines."""
    start = re.search(r"\(\s*;", text)
    places, line, done = [], 1, 0
    for token in _VALUE_OR_NODE.finditer(text, start.start() if start else 0):
        if token[0] == ";":
            line, done = line + text.count("\n", done, token.start()), token.start()
            places.append(Where(file, line))
    return places


def _node_count(trees: Sequence[Any]) -> int:
    count, waiting = 0, list(trees)
    while waiting:
        tree = waiting.pop()
        count += len(tree.sequence)
        waiting += tree.children
    return count


def _line_of_play(games: list[Any], index: int, variation: Sequence[int], places: list[Where]) -> list[Node]:
    nodes: list[Node] = []
    branches, choice, passed, choices = games, index, 0, iter(variation)
    while branches:
        if choice > len(branches):
            raise _error(nodes[-1][0], f"there is no variation {choice} after this node; there are {len(branches)}")
        passed += _node_count(branches[: choice - 1])
        tree = branches[choice - 1]
        nodes += [(places[min(passed + n, len(places) - 1)], node) for n, node in enumerate(tree.sequence)]
        if len(nodes) > MAX_EVENTS:
            raise _error(nodes[MAX_EVENTS][0], f"a line of play has at most {MAX_EVENTS:,} nodes")
        passed += len(tree.sequence)
        branches = tree.children
        choice = next(choices, 1) if len(branches) > 1 else 1
    if next(choices, None):
        raise _error(nodes[-1][0], "this line of play ends with fewer forks than --variation names")
    return nodes


class _Reader:
    def __init__(self, record: GoRecord) -> None:
        self.record = record
        self.size = max(record.width, record.height)
        self.presenter = sgf_properties.Presenter(self.size, "UTF-8")
        self.number = self.named = 0

    def value(self, node: Node, key: str) -> Any:
        try:
            return self.presenter.interpret(key, list(dict.fromkeys(node[1][key])))
        except (ValueError, TypeError):
            shown = b"][".join(node[1][key]).decode(errors="replace")[:40]
            raise _error(node[0], f"{key}[{shown}] is not a valid value on this board") from None

    def point(self, node: Node, place: tuple[int, int]) -> str:
        row, column = place[0] - (self.size - self.record.height), place[1]  # an oblong board hangs from the top
        if row < 0 or column >= self.record.width:
            raise _error(node[0], "this node names a point that is off the board")
        return point_name(column, row)

    def points(self, node: Node, key: str) -> list[str]:
        places = sorted(self.value(node, key)) if key in node[1] else []
        self.named += len(places)
        if self.named > MAX_POINTS:
            raise _error(node[0], f"a line of play sets up and marks at most {MAX_POINTS:,} points")
        return [self.point(node, place) for place in places]

    def add(self, node: Node) -> None:
        where, properties = node
        events = self.record.events
        cells: dict[str, str] = {}
        for key, cell in (("AE", "."), ("AB", "X"), ("AW", "O")):
            for point in self.points(node, key):
                if cells.get(point, ".") != ".":
                    raise _error(where, f"{point} is given both a black and a white stone")
                cells[point] = cell
        if cells:
            events.append(Setup(where, cells))
        for seat, key in enumerate("BW"):
            if key in properties:
                self.number += 1
                place = self.value(node, key)
                events.append(Move(where, self.number, seat, self.point(node, place) if place else "pass"))
        if marks := tuple(self.marks(node)):
            events.append(Markup(marks))

    def marks(self, node: Node) -> Iterator[Mark]:
        for key, kind in _MARKS.items():
            yield from (Mark(kind, (point,)) for point in self.points(node, key))
        for seat, key in enumerate(("TB", "TW")):
            yield from (Mark("shade", (point,), seat=seat) for point in self.points(node, key))
        if "LB" in node[1]:
            yield from (
                Mark("text", (self.point(node, place),), text) for place, text in self.value(node, "LB") if text
            )
        if "AR" in node[1]:
            yield from (Mark("arrow", tuple(self.point(node, end) for end in ends)) for ends in self.value(node, "AR"))
