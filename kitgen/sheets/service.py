"""Cards as the pictures that a print service takes: one for each face, upright, with its bleed."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from pathlib import PurePath
from typing import NamedTuple

from kitgen.draw.shapes import Drawing, moved
from kitgen.parts.part import Part
from kitgen.parts.printing import SERVICE_DPI
from kitgen.problems import Problem, Where
from kitgen.sheets.faces import is_box
from kitgen.sheets.preflight import preflight
from kitgen.sheets.single import with_bleed
from kitgen.source.sizes import SIZES

STOCK_SIZES = ("poker", "bridge", "tarot", "mini")
_LONGEST_NAME = 40


class Order(NamedTuple):
    faces: dict[str, Drawing]  # by file name
    counts: bytes  # a CSV file
    problems: list[Problem]


def is_stock_size(part: Part) -> bool:
    return is_box(part) and any(sorted(part.front.size) == sorted(SIZES[name]) for name in STOCK_SIZES)


def is_card(part: Part) -> bool:
    return part.count > 0 and (bool(part.row) or (is_stock_size(part) and not part.folds and not part.slits))


def order(cards: Sequence[Part], margin: float, origin: str) -> Order:
    """`margin` is both the bleed and how far inside the cut text must stay. `origin` places a card that has no row."""
    backs = {(card.back, card.back_bleed): card for card in cards if card.back}
    back_files = {back: f"back-{n}.png" if len(backs) > 1 else "back.png" for n, back in enumerate(backs, 1)}
    faces: dict[str, Drawing] = {}
    problems: list[Problem] = []
    table = StringIO()
    writer = csv.writer(table)
    writer.writerow(["front", "back", "count", "name", "row", "problems"])
    for number, card in enumerate(cards, 1):
        front = "-".join(filter(None, [f"{number:0{len(str(len(cards)))}}", _slug(card.name)])) + ".png"
        faces[front] = _upright(with_bleed(card, margin), 90)
        found = list(preflight(card, margin))
        back = back_files[card.back, card.back_bleed] if card.back else ""
        if back and back not in faces:
            faces[back] = _upright(with_bleed(card, margin, back=True), -90)
            found += preflight(card, margin, back=True)
        where = card.row or Where(f"{origin}/{front}")
        problems += [Problem(where, code, message) for code, message in found]
        row = f"{PurePath(where.file).name}:{where.line}" if card.row else ""
        writer.writerow([front, back, card.count, _as_text(card.name), row, "; ".join(text for _, text in found)])
    return Order(faces, table.getvalue().encode("utf-8-sig"), problems)


def pixels(face: Drawing) -> tuple[int, int]:
    return round(face.width / 25.4 * SERVICE_DPI), round(face.height / 25.4 * SERVICE_DPI)


def _upright(side: Drawing, turn: float) -> Drawing:
    """A back turns the other way, so that its top lies behind its front's."""
    if side.width <= side.height:
        return side
    x, y = (side.height, 0) if turn > 0 else (0, side.width)
    return Drawing(side.height, side.width, (moved(side.shapes, x, y, turn=turn),))


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:_LONGEST_NAME].strip("-")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name such as `+2 Sword` as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
