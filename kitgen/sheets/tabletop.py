"""Parts as pictures for Tabletop Simulator: sheets for its custom decks, and single pictures for boards and tokens."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from kitgen.draw.shapes import Drawing, Group, Paint, Rect
from kitgen.parts.part import Part
from kitgen.sheets.faces import back_outline, cut_of, is_box

_COLUMNS, _ROWS = 10, 7  # the most that a deck sheet may have; its last place is the face of a hidden card
_WIDEST = 4096  # pixels
_PIXELS = 300 / 25.4  # to the millimetre
_LARGEST_CARD = 150


class FaceGrid(NamedTuple):
    """A grid of faces. A gap is `None`."""

    file: str
    cells: list[Drawing | None]
    columns: int = 1
    rows: int = 1
    cut_out: bool = False  # whether all outside the part's outline is transparent

    @property
    def cell_pixels(self) -> tuple[int, int]:
        return _pixels(next(filter(None, self.cells)))


class DeckSheet(NamedTuple):
    cards: list[Part]
    faces: FaceGrid
    back: FaceGrid

    @property
    def unique_backs(self) -> bool:
        return len(self.back.cells) > 1


class LoosePiece(NamedTuple):
    part: Part
    face: FaceGrid
    back: FaceGrid | None


class Tabletop(NamedTuple):
    decks: list[list[DeckSheet]]
    pieces: list[LoosePiece]

    def pictures(self) -> Iterator[FaceGrid]:
        yield from (picture for deck in self.decks for sheet in deck for picture in (sheet.faces, sheet.back))
        yield from (picture for piece in self.pieces for picture in (piece.face, piece.back) if picture)

    def dialogs(self) -> dict[str, Any]:
        """What to enter in the simulator's dialogs for each picture."""
        decks = [
            {
                "face": sheet.faces.file,
                "back": sheet.back.file,
                "unique_backs": sheet.unique_backs,
                "width": sheet.faces.columns,
                "height": sheet.faces.rows,
                "number": len(sheet.cards),
                "cards": [card.name for card in sheet.cards],
            }
            for deck in self.decks
            for sheet in deck
        ]
        pieces = [
            {
                "name": part.name,
                "face": face.file,
                **({"back": back.file} if back else {}),
                "number": part.count,
                "size_mm": [round(side, 2) for side in part.front.size],
            }
            for part, face, back in self.pieces
        ]
        return {"decks": decks, "pieces": pieces}


def tabletop(parts: Iterable[Part]) -> Tabletop:
    """A table's rows are one deck, and so are the other rectangles of one size."""
    piles: dict[object, list[Part]] = {}
    singles = []
    for part in (part for part in parts if part.count > 0):
        if (part.row or (is_box(part) and not part.folds)) and max(part.front.size) <= _LARGEST_CARD:
            piles.setdefault((part.front.size, part.row and part.set_name), []).extend([part] * part.count)
        else:
            singles.append(part)
    decks: list[list[DeckSheet]] = []
    for cards in piles.values():
        if len(cards) > 1 or cards[0].row:
            decks.append(list(_sheets(cards, 1 + sum(map(len, decks)))))
        else:
            singles += cards
    return Tabletop(decks, [_piece(part, number) for number, part in enumerate(singles, 1)])


def _side(part: Part, *, back: bool = False) -> Drawing:
    """The simulator rounds a card's corners itself, so they are filled."""
    width, height = part.front.size
    outline = back_outline(part) if back else cut_of(part)
    corners = [Rect(0, 0, width, height, Paint(part.back_bleed if back else part.bleed))]
    under = [*(corners if is_box(part) and part.outline else []), outline._replace(paint=Paint("white"))]
    art = part.back if back else part.front
    clip = None if is_box(part) or part.row else outline
    return Drawing(width, height, (Group((*under, *(art.shapes if art else ())), clip=clip),))


def _pixels(side: Drawing) -> tuple[int, int]:
    scale = min(_PIXELS, _WIDEST / max(side.size))
    return max(1, round(side.width * scale)), max(1, round(side.height * scale))


def _piece(part: Part, number: int) -> LoosePiece:
    face = FaceGrid(f"piece-{number}.png", [_side(part)], cut_out=not is_box(part))
    back = face._replace(file=f"piece-{number}-back.png", cells=[_side(part, back=True)])
    return LoosePiece(part, face, back if part.back else None)


def _sheets(deck: list[Part], first_number: int) -> Iterator[DeckSheet]:
    """As many as it takes to keep each card at 300 dpi."""
    width, height = _pixels(deck[0].front)
    most_columns, most_rows = min(_COLUMNS, _WIDEST // width), min(_ROWS, _WIDEST // height)
    room = most_columns * most_rows - 1
    for number, start in enumerate(range(0, len(deck), room), first_number):
        cards = deck[start : start + room]
        grids = [(columns, max(2, math.ceil((len(cards) + 1) / columns))) for columns in range(2, most_columns + 1)]
        columns, rows = min((grid for grid in grids if grid[1] <= most_rows), key=math.prod)
        hidden, gaps = _side(cards[0], back=True), [None] * (columns * rows - len(cards) - 1)
        faces = FaceGrid(f"deck-{number}-faces.png", [*map(_side, cards), *gaps, hidden], columns, rows)
        back = FaceGrid(f"deck-{number}-back.png", [hidden])
        if any(card.back != cards[0].back for card in cards):
            back = FaceGrid(back.file, [_side(card, back=True) for card in cards], columns, rows)
        yield DeckSheet(cards, faces, back)
