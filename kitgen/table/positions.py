"""Where a written position keeps its pieces and cards, found with no knowledge of its game."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from kitgen.engine.boards import Board
from kitgen.engine.boards.names import point_name
from kitgen.engine.game import AnyGame
from kitgen.engine.notation import CARD
from kitgen.explore.case import WrittenPosition
from kitgen.explore.positions import KeyPath, has_board

_EMPTY = "."
_A_CARD = re.compile(rf"\b(?:{CARD.pattern})\b")


class Token(NamedTuple):
    """How a position says that some piece is on a place.

    With a `cell`, the place has that in the rows or the mapping at `path`. With none, the place is named at `path`,
    alone or in a list.
    """

    path: KeyPath
    cell: str = ""


def values_in(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value with its path, each before those inside it."""
    items = enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()
    for key, item in items:
        yield (*path, key), item
        yield from values_in(item, (*path, key))


def at(position: WrittenPosition, path: KeyPath) -> Any:
    """Raises `LookupError` or `TypeError`."""
    value: Any = position
    for key in path:
        value = value[key]
    return value


class PieceFinder:
    """Reads and changes the pieces of one game's positions. The engine then says whether the result can be."""

    def __init__(self, game: AnyGame, board: Board | None) -> None:
        self._places, self._board = game.move_notation.places, board

    def tokens(self, position: WrittenPosition) -> Iterator[tuple[str, Token]]:
        """Each place that has a piece, with how that is written."""
        yield from ((place, Token(("board",), cell)) for place, cell in self._cells(position) if cell != _EMPTY)
        for path, value in values_in(position):
            if path[0] == "board" and has_board(position):
                continue
            listed = isinstance(path[-1], int)
            if isinstance(value, str | int) and (listed or isinstance(value, str)) and (place := self._place(value)):
                yield place, Token(path[:-1] if listed else path)
            elif isinstance(value, str) and not listed and (place := self._place(path[-1])):
                yield place, Token(path[:-1], value)

    def without(self, position: WrittenPosition, place: str, token: Token) -> WrittenPosition:
        position = deepcopy(position)
        holder = at(position, token.path)
        if token.cell and isinstance(holder, dict):
            del holder[next(key for key in holder if self._place(key) == place)]
        elif token.cell:
            self._write(position, place, _EMPTY)
        elif isinstance(holder, list):
            holder.remove(next(item for item in holder if self._place(item) == place))
        else:
            del at(position, token.path[:-1])[token.path[-1]]
        return position

    def cleared(self, position: WrittenPosition, place: str | None = None) -> WrittenPosition:
        """With nothing on a place, or on any."""
        for found, token in list(self.tokens(position)):
            if place in (None, found):
                position = self.without(position, found, token)
        return position

    def with_piece(self, position: WrittenPosition, place: str, token: Token) -> WrittenPosition:
        """Raises `LookupError` or `TypeError` if the position has nowhere for such a token."""
        position = deepcopy(position)
        parent, key = at(position, token.path[:-1]), token.path[-1]
        holder = parent.get(key) if isinstance(parent, dict) else parent[key]
        if token.cell and isinstance(holder, dict):
            holder[place] = token.cell
        elif token.cell:
            self._write(position, place, token.cell)
        elif isinstance(holder, list):
            holder.append(place)
        else:
            parent[key] = place
        return position

    def _place(self, name: object) -> str | None:
        return self._places.get(str(name).casefold())

    def _grid(self, position: WrittenPosition) -> list[list[tuple[str, str]]]:
        """The rows, each cell with its place. Unlike `Board.read`, this keeps a cell's letter case."""
        text = position["board"]
        lines = [line.split() for line in (text.splitlines() if isinstance(text, str) else text) if line.strip()]
        rows = [list(words[0]) if len(words) == 1 and not self._is_whole(words[0]) else words for words in lines]
        if not (self._board and len(self._board.rows) == len(rows)):
            return [[(point_name(x, len(rows) - 1 - y), c) for x, c in enumerate(row)] for y, row in enumerate(rows)]
        grid = []
        for spaces, row in zip(self._board.rows, rows, strict=True):
            names = [space.name for space in spaces if space.name or len(spaces) == len(row)]
            grid.append(list(zip(names + [""] * len(row), row, strict=False)))
        return grid

    def _is_whole(self, word: str) -> bool:
        """Whether a row of one word is one cell, as at the tip of a diamond."""
        return bool(self._board and any(len(row) == 1 for row in self._board.rows)) and _EMPTY not in word[1:]

    def _cells(self, position: WrittenPosition) -> list[tuple[str, str]]:
        rows = self._grid(position) if has_board(position) else []
        return [(place, cell) for row in rows for place, cell in row if place]

    def _write(self, position: WrittenPosition, place: str, cell: str) -> None:
        rows = [" ".join(cell if name == place else old for name, old in row) for row in self._grid(position)]
        position["board"] = "\n".join(rows) if isinstance(position["board"], str) else rows


def balanced(position: WrittenPosition) -> Iterator[WrittenPosition]:
    """With one more or less of something off the board, for a game in which a piece must come from somewhere."""
    values = [(path, value) for path, value in values_in(position) if path[0] != "board"]
    counts = [(path, value + step) for step in (-1, 1) for path, value in values if type(value) is int]
    lists = [(path, value[1:]) for path, value in values if isinstance(value, list) and value]
    for path, other in (*counts, *lists):
        if not isinstance(path[-1], int):
            changed = deepcopy(position)
            at(changed, path[:-1])[path[-1]] = other
            yield changed


def cards_in(position: WrittenPosition) -> set[str]:
    return {card for _, value in values_in(position) if isinstance(value, str) for card in _A_CARD.findall(value)}


def swapped(value: Any, first: str, second: str) -> Any:
    """With two cards in each other's places."""
    if isinstance(value, dict):
        return {key: swapped(item, first, second) for key, item in value.items()}
    if isinstance(value, list):
        return [swapped(item, first, second) for item in value]
    if isinstance(value, str):
        return _A_CARD.sub(lambda card: {first: second, second: first}.get(card[0], card[0]), value)
    return value


def with_card_moved(position: WrittenPosition, card: str) -> Iterator[WrittenPosition]:
    """With the card in no list, then in each of the lists in turn."""
    position = deepcopy(position)
    lists = [path for path, value in values_in(position) if isinstance(value, list) and path != ("board",)]
    for path in reversed(lists):
        at(position, path)[:] = [item for item in at(position, path) if item != card]
    yield position
    for path in lists:
        moved = deepcopy(position)
        at(moved, path).append(card)
        yield moved
