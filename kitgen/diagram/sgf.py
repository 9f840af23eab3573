"""Reading one line of play from an SGF file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase

from kitgen.diagram.record import MAX_EVENTS, Focus, GoRecord, Markup, Placement, RecordedMove
from kitgen.diagram.sgf_tree import UNREADABLE, GameTree, Node, read_games, sgf_error
from kitgen.engine.boards.names import point_name
from kitgen.engine.view import Mark, MarkKind
from kitgen.games.common.bitboard import MAX_SIZE
from kitgen.source.files import file_error

MAX_POINTS = 200_000
_MARKS: dict[str, MarkKind] = {
    "CR": "ring",
    "SQ": "square",
    "TR": "triangle",
    "MA": "cross",
    "M": "cross",
    "SL": "dot",
}
_STROKES: dict[str, MarkKind] = {"AR": "arrow", "LN": "line"}
_PASSES = ("", "pass", "..", "``")


def read_sgf(path: Path, index: int = 1, variation: Sequence[int] = ()) -> GoRecord:
    """Game `index` of the file. At each fork, `variation` picks a branch, and then the first. Raises `SourceError`."""
    games = read_games(path)
    if index > len(games):
        raise file_error(path, "sgf", f"there is no game {index}; the file has {len(games)}")
    nodes = _line_of_play(games[index - 1], variation)
    root = _game_information(nodes)
    if _text(root, "GM") not in ("", "1"):
        raise sgf_error(root.where, "this record is not of go, which is GM[1]")
    size = re.fullmatch(r"(\d{1,3})(?: *[:x] *(\d{1,3}))?", _text(root, "SZ") or "19")
    width, height = (int(size[1]), int(size[2] or size[1])) if size else (0, 0)
    if min(width, height) < 1 or not 2 <= max(width, height) <= MAX_SIZE:
        raise sgf_error(root.where, f"SZ must give a board of 2 to {MAX_SIZE} lines")
    record = GoRecord(root.where, width, height, others=len(games) - 1)
    reader = _Reader(record)
    handicap = _text(root, "HA")
    for node in _with_handicap(nodes, int(handicap) if re.fullmatch(r"\d{1,3}", handicap) else 0, record):
        reader.add(node)
    titles = _text(root, "GN"), " – ".join(filter(None, (_text(root, "PB"), _text(root, "PW"))))
    record.title = next((title for title in titles if title and UNREADABLE not in title), "")
    return record


def _line_of_play(tree: GameTree, variation: Sequence[int]) -> list[Node]:
    nodes = list(tree.nodes)
    choices = iter(variation)
    while tree.branches:
        choice = next(choices, 1) if len(tree.branches) > 1 else 1
        if choice > len(tree.branches):
            message = f"there is no variation {choice} after this node; there are {len(tree.branches)}"
            raise sgf_error(nodes[-1].where, message)
        tree = tree.branches[choice - 1]
        nodes += tree.nodes
    if len(nodes) > MAX_EVENTS:
        raise sgf_error(nodes[MAX_EVENTS].where, f"a line of play has at most {MAX_EVENTS:,} nodes")
    if next(choices, None):
        raise sgf_error(nodes[-1].where, "this line of play ends with fewer forks than --variation names")
    return nodes


def _game_information(nodes: list[Node]) -> Node:
    """The root, with what some writers put in the node after it."""
    second = nodes[1].properties if len(nodes) > 1 else {}
    return Node(nodes[0].where, second | nodes[0].properties)


def _text(node: Node, key: str) -> str:
    return _unescaped(node.properties.get(key, [""])[0])


def _unescaped(value: str) -> str:
    return " ".join(re.sub(r"\\\n|\\(.)", lambda escape: escape[1] or "", value).split())


def _with_handicap(nodes: list[Node], handicap: int, record: GoRecord) -> list[Node]:
    """With the handicap as set-up stones. Fox and OGS write them as Black's moves, and some leave them out."""
    moves = [index for index, node in enumerate(nodes) if node.properties.keys() & {"B", "W"}]
    if handicap < 2 or not moves or any(node.properties.keys() & {"AB", "AW"} for node in nodes[: moves[0] + 1]):
        return nodes
    stones: list[str] = []
    for index in moves:
        properties = nodes[index].properties
        if "W" in properties and _is_pass(properties["W"][0], record):
            continue
        if "W" in properties:
            break
        stones += properties["B"]
        if len(stones) == handicap:
            return [Node(nodes[moves[0]].where, {"AB": stones}), *nodes[: moves[0]], *nodes[index + 1 :]]
    if stones:
        return nodes  # Black took fewer stones than that, or played them as moves of the game
    return [Node(nodes[0].where, {"AB": _fixed_handicap(handicap, record)}), *nodes]


def _fixed_handicap(count: int, record: GoRecord) -> list[str]:
    size = record.width
    # Servers differ over which corner three stones leave empty.
    if count == 3 or count > (9 if size % 2 else 4) or size != record.height or size < 9:
        raise sgf_error(record.where, f"HA[{count}] does not say where the stones go; add them with AB")
    edge = 3 if size >= 13 else 2
    low, middle, high = (ascii_lowercase[line] for line in (edge, size // 2, size - 1 - edge))
    outer = [high + low, low + high, high + high, low + low, low + middle, high + middle, middle + low, middle + high]
    return outer[: count // 2 * 2] + [middle + middle] * (count % 2)


def _is_pass(value: str, record: GoRecord) -> bool:
    value = value.strip().lower()
    return value in _PASSES or (value == "tt" and max(record.width, record.height) <= 19)


class _Reader:
    def __init__(self, record: GoRecord) -> None:
        self.record = record
        self.number = self.named = 0
        self.focus = Focus()

    def add(self, node: Node) -> None:
        where, properties = node
        events = self.record.events
        cells: dict[str, str] = {}
        for key, cell in (("AE", "."), ("AB", "X"), ("AW", "O")):
            for point in self.points(node, key):
                if cells.get(point, ".") != ".":
                    raise sgf_error(where, f"{point} is given both a black and a white stone")
                cells[point] = cell
        if cells:
            events.append(Placement(where, cells))
        if number := _text(node, "MN"):
            if not re.fullmatch(r"\d{1,4}", number):
                raise sgf_error(where, f"MN[{number[:40]}] is not a move's number")
            self.number = int(number) - 1
        for key in properties:
            if key in ("B", "W"):
                self.add_move(node, key)
        if marks := tuple(self.marks(node)):
            events.append(Markup(marks))
        if "VW" in properties:
            corners = properties["VW"]  # before the fourth version, a view is two corners
            is_old = len(corners) == 2 and ":" not in "".join(corners)
            view = Node(where, {"VW": [":".join(corners)]}) if is_old else node
            self.focus = self.focus._replace(shown=frozenset(self.points(view, "VW")))
        if "DD" in properties:
            self.focus = self.focus._replace(dimmed=frozenset(self.points(node, "DD")))
        if "VW" in properties or "DD" in properties:
            events.append(self.focus)

    def add_move(self, node: Node, key: str) -> None:
        value, *others = dict.fromkeys(node.properties[key])
        if others:
            raise sgf_error(node.where, f"this node has more than one {key} move; put a semicolon before each")
        self.number += 1
        point = "pass" if _is_pass(value, self.record) else self.point(node, key, value)
        self.record.events.append(RecordedMove(node.where, self.number, "BW".index(key), point))

    def marks(self, node: Node) -> Iterator[Mark]:
        for key, kind in _MARKS.items():
            yield from (Mark(kind, (point,)) for point in self.points(node, key))
        for seat, key in enumerate(("TB", "TW")):
            yield from (Mark("shade", (point,), seat=seat) for point in self.points(node, key))
        for key, kind in _STROKES.items():
            for start, _, end in (value.partition(":") for value in self.values(node, key)):
                yield Mark(kind, (self.point(node, key, start), self.point(node, key, end)))
        for letter, point in zip(ascii_lowercase, self.points(node, "L"), strict=False):
            yield Mark("text", (point,), letter)
        for place, _, label in (value.partition(":") for value in self.values(node, "LB")):
            if UNREADABLE in label:
                raise sgf_error(node.where, "a label's encoding is not known; name it with CA, or save as UTF-8")
            if text := _unescaped(label):
                yield Mark("text", (self.point(node, "LB", place),), text)

    def values(self, node: Node, key: str) -> list[str]:
        values = [value for value in dict.fromkeys(node.properties.get(key, ())) if value.strip()]
        self.count(node, len(values))
        return values

    def count(self, node: Node, points: int) -> None:
        self.named += points
        if self.named > MAX_POINTS:
            raise sgf_error(node.where, f"a line of play sets up and marks at most {MAX_POINTS:,} points")

    def points(self, node: Node, key: str) -> list[str]:
        """Each value is a point, or two corners of a rectangle of them."""
        points: list[str] = []
        for value in self.values(node, key):
            first, _, last = value.partition(":")
            corners = self.place(node, key, first), self.place(node, key, last or first)
            (left, right), (bottom, top) = map(sorted, zip(*corners, strict=True))
            self.count(node, (right - left + 1) * (top - bottom + 1) - 1)
            points += [point_name(c, r) for r in range(bottom, top + 1) for c in range(left, right + 1)]
        return list(dict.fromkeys(points))

    def point(self, node: Node, key: str, value: str) -> str:
        return point_name(*self.place(node, key, value))

    def place(self, node: Node, key: str, value: str) -> tuple[int, int]:
        """The column, and the row from the bottom."""
        letters = [ascii_lowercase.find(letter) for letter in "".join(value.split()).lower()[:3]]
        if len(letters) != 2 or not (0 <= letters[0] < self.record.width and 0 <= letters[1] < self.record.height):
            raise sgf_error(node.where, f"{key}[{value[:40]}] is not a point on this board")
        return letters[0], self.record.height - 1 - letters[1]
