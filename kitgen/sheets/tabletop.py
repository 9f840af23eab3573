"""Parts as pictures for Tabletop Simulator: sheets for its custom decks, and single pictures for boards and tokens."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from kitgen.draw.page import Page
from kitgen.draw.shapes import PT, Drawing, Paint, Rect, Shape
from kitgen.draw.theme import Theme
from kitgen.parts.part import Part
from kitgen.sheets.faces import back_outline, cut_of, face, is_box

DPI = 72  # a picture's page has one point to the pixel
_COLUMNS, _ROWS = 10, 7  # the most that a deck sheet may have; its last place is the face of a hidden card
_WIDEST = 4096  # pixels
_FINEST = 12  # pixels to the millimetre, about 300 dpi
_LARGEST_CARD = 150


class Picture(NamedTuple):
    """A grid of faces. A gap is `None`."""

    file: str
    cells: list[tuple[Part, bool] | None]  # each part, and whether its back is shown
    columns: int = 1
    rows: int = 1
    cut_out: bool = False  # whether all outside the part's outline is transparent

    def page(self, theme: Theme) -> Page:
        width, height = next(filter(None, self.cells))[0].front[:2]
        scale = min(_FINEST, _WIDEST / self.columns / width, _WIDEST / self.rows / height)
        across, down = (math.floor(side * scale + 1e-6) * PT for side in (width, height))
        shapes: list[Shape] = []
        for index, cell in enumerate(self.cells):
            if cell:
                part, back = cell
                row, column = divmod(index, self.columns)
                drawn = face(part, 0, back=back)
                outline = (back_outline if back else cut_of)(part)._replace(paint=Paint("white"))
                corners = [Rect(0, 0, width, height, Paint(part.back_bleed if back else part.bleed))]
                under = [*(corners if is_box(part) and part.outline else []), outline]
                art = () if back and not part.back else drawn.shapes
                matrix = across / width, 0, 0, down / height, column * across, row * down
                shapes.append(drawn._replace(shapes=(*under, *art), matrix=matrix))
        return Page(self.columns * across, self.rows * down, tuple(shapes), theme)


def tabletop(parts: Iterable[Part]) -> tuple[list[Picture], dict[str, Any]]:
    """The pictures, and what to enter in the simulator's dialogs for each."""
    decks: dict[tuple[float, float], list[Part]] = {}
    singles = []
    for part in parts:
        if is_box(part) and not part.folds and max(part.front[:2]) <= _LARGEST_CARD:
            decks.setdefault(part.front[:2], []).extend([part] * part.count)
        elif part.count > 0:
            singles.append(part)
    singles += [cards[0] for cards in decks.values() if len(cards) == 1]
    pictures: list[Picture] = []
    index: dict[str, Any] = {"decks": [], "pieces": []}
    sheets = [sheet for deck in decks.values() if len(deck) > 1 for sheet in _sheets(deck)]
    for number, cards in enumerate(sheets, 1):
        columns, rows = _grid(len(cards) + 1, cards[0].front)
        faces: list[tuple[Part, bool] | None] = [(card, False) for card in cards]
        faces += [*[None] * (columns * rows - len(cards) - 1), (cards[0], True)]
        unique = any(card.back != cards[0].back for card in cards)
        front = Picture(f"deck-{number}-faces.png", faces, columns, rows)
        back = Picture(f"deck-{number}-back.png", [(cards[0], True)])
        if unique:
            back = Picture(back.file, [(card, True) for card in cards], columns, rows)
        pictures += [front, back]
        dialog = {"face": front.file, "back": back.file, "unique_backs": unique, "width": columns, "height": rows}
        index["decks"].append({**dialog, "number": len(cards), "cards": [card.name for card in cards]})
    for number, part in enumerate(singles, 1):
        files = {"face": f"piece-{number}.png", **({"back": f"piece-{number}-back.png"} if part.back else {})}
        pictures += [Picture(file, [(part, side == "back")], cut_out=not is_box(part)) for side, file in files.items()]
        size = [round(side, 2) for side in part.front[:2]]
        index["pieces"].append({"name": part.name, **files, "number": part.count, "size_mm": size})
    return pictures, index


def _sheets(cards: list[Part]) -> Iterator[list[Part]]:
    most = _COLUMNS * _ROWS - 1
    return (cards[first : first + most] for first in range(0, len(cards), most))


def _grid(places: int, card: Drawing) -> tuple[int, int]:
    """The grid, of at least 2 by 2, that gives each card the most pixels."""
    grids = [(columns, max(2, math.ceil(places / columns))) for columns in range(2, _COLUMNS + 1)]
    return min(
        (grid for grid in grids if grid[1] <= _ROWS), key=lambda grid: max(grid[0] * card.width, grid[1] * card.height)
    )
