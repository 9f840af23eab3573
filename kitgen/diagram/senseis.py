"""Reading the `$$` diagrams of Sensei's Library."""

import re
import unicodedata
from itertools import takewhile

from kitgen.diagram.record import Focus, GoRecord, Markup, Placement, RecordedMove
from kitgen.engine.boards.names import point_name
from kitgen.engine.view import Mark
from kitgen.games.common.bitboard import MAX_SIZE
from kitgen.problems import Problem, SourceError, Where

MAX_ARROWS = 100
_HEADER = re.compile(r"([BW]?)(c?)(\d{0,2})(?:m(\d{1,4}))?(?:\s+(.*)|$)", re.IGNORECASE)
_EDGE = re.compile(r"[-+|][-+| ]*+")
_ARROW = re.compile(r"\{ *(AR|LN) +(\S+) +(\S+?) *\}")
_SIDE = re.compile(r"[-+|]++")
_REPLAY = re.compile(r"[,;]? *\(?\b[BW]?(\d{1,4}) (?:[a-z]+ ){0,2}at (?:the )?([\w#@]+)(?: stone| point)?\)?")
_FORUM_TAG = re.compile(r"\[/?go\]", re.IGNORECASE)
_MARK_NAMES = {"circle": "BWC", "circled": "BWC", "square": "#@S", "triangle": "YQT", "cross": "ZPM"}
#: The marks on a black stone, a white stone and an empty point.
_MARKED = {"BWC": Mark("ring", ()), "#@S": Mark("square", ()), "YQT": Mark("triangle", ()), "ZPM": Mark("cross", ())}
_CELLS: dict[str, tuple[str, Mark | None]] = {
    **dict.fromkeys(".,_", (".", None)),
    **{cell: (cell, None) for cell in "XO"},
    **{cell: (stone, mark) for cells, mark in _MARKED.items() for cell, stone in zip(cells, "XO.", strict=True)},
    **{letter: (".", Mark("text", (), letter)) for letter in "abcdefghijklmnopqrstuvwxyz"},
    "?": (".", Mark("shade", ())),
    "*": (".", Mark("dot", ())),
}

SourceLine = tuple[Where, str]


def _error(where: Where, message: str) -> SourceError:
    return SourceError(Problem(where, "diagram", message))


def read_senseis(text: str, file: str, index: int = 1) -> GoRecord:
    """One of the diagrams in a text. Raises `SourceError`."""
    blocks = _blocks(text, file)
    if len(blocks) < index:
        raise _error(
            Where(file), f"the file has {len(blocks)} diagrams, whose lines start with $$; there is no diagram {index}"
        )
    record = _read_block(blocks[index - 1])
    record.others = len(blocks) - 1
    return record


def _blocks(text: str, file: str) -> list[list[SourceLine]]:
    """Other text ends a diagram. So does a blank line, unless what follows can only be more of the same board."""
    lines = [(Where(file, number), line.strip()) for number, line in enumerate(_FORUM_TAG.sub("", text).split("\n"), 1)]
    blocks: list[list[SourceLine]] = []
    last = 0  # the line on which the open diagram was last seen
    for index, (where, line) in enumerate(filled := [line for line in lines if line[1]]):
        if line[:2] not in ("$$", "＄＄"):
            last = 0
            continue
        after = filled[index + 1][1] if index + 1 < len(filled) else ""
        if not last or (where.line > last + 1 and not _carries_on(blocks[-1], line[2:], after[2:])):
            blocks.append([])
        blocks[-1].append((where, line[2:]))
        last = where.line
    return blocks


def _carries_on(block: list[SourceLine], line: str, after: str) -> bool:
    before, line, after = (unicodedata.normalize("NFKC", text).strip() for text in (block[-1][1], line, after))
    has_rows = any(_looks_like_row(text) for _, text in block[-2:])
    if _EDGE.fullmatch(line):
        return not has_rows or not (_EDGE.fullmatch(before) or _looks_like_row(after))
    return line.startswith("{") or (_looks_like_row(line) and not (has_rows and _EDGE.fullmatch(before)))


def _read_block(lines: list[SourceLine]) -> GoRecord:
    where, first = lines[0]
    code = "".join(takewhile(lambda sign: not sign.isspace(), first))
    header = _HEADER.fullmatch(unicodedata.normalize("NFKC", code) + first[len(code) :])
    if not header:
        raise _error(where, "the first line is $$, then B or W, c, a size and mN if wanted, then a space and the title")
    colour, coordinates, size, first_number, title = header.groups("")
    body = [(place, unicodedata.normalize("NFKC", line).strip()) for place, line in lines]
    # With no header, the first line is already part of the board.
    if first[:1].isspace() and (_EDGE.fullmatch(body[0][1]) or _looks_like_row(title)):
        title = ""
    else:
        body = body[1:]
    arrows = [(place, line) for place, line in body if line.startswith("{")]
    rows, edges = _rows([(place, line) for place, line in body if line and line[0] not in "[{"], where)
    if len(arrows) > MAX_ARROWS:
        raise _error(where, f"a diagram has at most {MAX_ARROWS} arrows")
    record, left, top = _board(rows, edges, int(size or 0), where)
    record.title = record.caption = title.strip()
    record.coordinates = bool(coordinates)
    cells = [
        (place, point_name(left + x, top - y), cell)
        for y, (place, row) in enumerate(rows)
        for x, cell in enumerate(row)
    ]
    stones: dict[str, str] = {}
    marks: list[Mark] = []
    numbered: dict[int, tuple[Where, str]] = {}
    start = int(first_number or 1)
    for place, point, cell in cells:
        if cell in "0123456789":
            if numbered.setdefault(start - 1 + (int(cell) or 10), (place, point)) != (place, point):
                raise _error(place, f"the move {cell} appears twice")
        elif cell in _CELLS:
            stones[point], mark = _CELLS[cell]
            marks += [mark._replace(places=(point,))] if mark else []
        elif cell in "|+-":
            raise _error(place, f"'{cell}' is an edge, and cannot be inside a row; a star point is a comma")
        else:
            raise _error(place, f"'{cell}' is not a sign of a $$ diagram")
    named = {cell: point for _, point, cell in cells} | {str(number): point for number, (_, point) in numbered.items()}
    for match in _REPLAY.finditer(title):
        number = int(match[1])
        # A title such as "Problem 3 at last" is no move: one follows the moves drawn, or fills a gap among them.
        if number not in numbered and start <= number <= max(numbered, default=start - 1) + 2 and numbered:
            numbered[number] = where, _replayed_point(match[2], cells, numbered, where)
            record.caption = record.caption.replace(match[0], "").strip(" ,;:.")  # the picture lists these itself
    marks += [_arrow(line, named, left, top, record) for line in arrows]
    seat = int(colour.upper() == "W")
    moves = [RecordedMove(place, n, (seat + n - start) % 2, point) for n, (place, point) in sorted(numbered.items())]
    record.events = [Placement(where, stones), *moves, Markup(tuple(marks))]
    if any(cell == "_" for _, _, cell in cells):
        record.events.insert(0, Focus(frozenset(point for _, point, cell in cells if cell != "_")))
    return record


def _replayed_point(
    target: str, cells: list[tuple[Where, str, str]], numbered: dict[int, tuple[Where, str]], where: Where
) -> str:
    """The point that "4 at ..." names by a move, a label, a mark or its coordinates."""
    if (move := re.fullmatch("[BW]?([0-9]{1,4})", target)) and int(move[1]) in numbered:
        return numbered[int(move[1])][1]
    marked = "".join(_MARKED) if target == "marked" else _MARK_NAMES.get(target, "")
    found = [point for _, point, cell in cells if target in (point, cell) or cell in marked]
    if len(found) != 1:
        raise _error(where, f"the title puts a move at '{target}', which is {len(found)} points of the diagram")
    return found[0]


def _looks_like_row(text: str) -> bool:
    cells = unicodedata.normalize("NFKC", text).split()
    return len(cells) > 1 and all(len(cell) == 1 for cell in cells) and any(cell in "|.,XO" for cell in cells)


def _rows(lines: list[SourceLine], where: Where) -> tuple[list[SourceLine], dict[str, bool]]:
    """The rows of cells, and which sides are edges of the board."""
    ruled = [bool(_EDGE.fullmatch(line)) for _, line in lines]
    rows = [(place, *_parted(line)) for (place, line), edge in zip(lines, ruled, strict=True) if not edge]
    if not rows:
        raise _error(where, "the diagram has no rows")
    for (place, _), edge in list(zip(lines, ruled, strict=True))[1:-1]:
        if edge:
            raise _error(place, "an edge runs through the diagram; leave a blank line between two diagrams")
    _, left, model, right = rows[0]
    for place, has_left, row, has_right in rows:
        if (has_left, len(row), has_right) != (left, len(model), right):
            raise _error(place, f"this row does not match the first, which has {len(model)} points")
    edges = {"top": ruled[0], "bottom": ruled[-1], "left": left, "right": right}
    return [(place, row) for place, _, row, _ in rows], edges


def _parted(line: str) -> tuple[bool, str, bool]:
    """Whether a row starts at an edge, its cells, and whether it ends at one."""
    row = "".join(line.split())
    left, right = (_SIDE.match(end) for end in (row, row[::-1]))
    return bool(left), row[left.end() if left else 0 : -right.end() if right else None], bool(right)


def _board(rows: list[SourceLine], edges: dict[str, bool], size: int, where: Where) -> tuple[GoRecord, int, int]:
    """The whole board that the diagram is a part of, with the column and row of the diagram's top left point."""
    spans = ((len(rows[0][1]), edges["left"], edges["right"]), (len(rows), edges["bottom"], edges["top"]))
    whole = size or next((shown for shown, low, high in spans if low and high), 19)
    lengths, starts = [], []
    for shown, low, high in spans:
        if size and (shown > size or (low and high and shown != size)):
            raise _error(where, f"the first line says the board has {size} lines, but the diagram has {shown}")
        # Beyond an open side lies at least one more line, where stones can have liberties.
        open_sides = len([edge for edge in (low, high) if not edge])
        length = max(whole, shown + open_sides) if open_sides else shown
        lengths.append(length)
        starts.append(0 if low else length - shown if high else (length - shown) // 2)
    if not 2 <= max(lengths) <= MAX_SIZE:
        raise _error(where, f"a board has 2 to {MAX_SIZE} lines")
    right, top = starts[0] + spans[0][0] - 1, starts[1] + spans[1][0] - 1
    return GoRecord(where, lengths[0], lengths[1], crop=(starts[0], starts[1], right, top)), starts[0], top


def _arrow(line: SourceLine, named: dict[str, str], left: int, top: int, record: GoRecord) -> Mark:
    """`{AR from to}` or `{LN from to}`. An end is a point such as C3, a sign, or column:row from the top left."""
    where, text = line
    match = _ARROW.fullmatch(text)
    points = {point_name(c, r): (c - left + 1, top - r + 1) for c in range(record.width) for r in range(record.height)}
    known = {**{point: point for point in points}, **{f"{x}:{y}": point for point, (x, y) in points.items()}, **named}
    if not match or not all(end in known for end in match.groups()[1:]):
        raise _error(where, "an arrow is {AR from to} and a line {LN from to}, with two points of the diagram")
    return Mark("arrow" if match[1] == "AR" else "line", (known[match[2]], known[match[3]]))
