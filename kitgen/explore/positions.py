"""Changing a written position without knowing its game. The engine then says whether the result can be."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from kitgen.engine.boards.names import split_rows
from kitgen.explore.case import WrittenPosition

KeyPath = tuple[str | int, ...]
_GONE = object()
_EMPTY = "."


def places(position: WrittenPosition) -> list[KeyPath]:
    """The path of every value, wholes before their parts and later items first, so a removal shifts no path to come."""
    return list(_paths(_opened(position), ()))


def simpler(position: WrittenPosition, path: KeyPath) -> Iterator[WrittenPosition]:
    """The position with less at that path, most drastic first. Nothing if the path no longer leads anywhere."""
    data = value = _opened(position)
    try:
        for key in path:
            value = value[key]
    except (KeyError, IndexError):
        return
    for less in _less(value, path):
        if less != value:
            yield _closed(_replaced(data, path, less))


def recoloured(position: WrittenPosition) -> Iterator[WrittenPosition]:
    """The position with one piece of its board changed into another that stands there."""
    data = _opened(position)
    cells = [(path, cell) for path, cell in _values(data, ()) if _on_board(path) and len(path) == 3 and cell != _EMPTY]
    kinds = list(dict.fromkeys(cell for _, cell in cells))[:2]
    return (_closed(_replaced(data, path, kind)) for path, cell in cells for kind in kinds if kind != cell)


def mutated(position: WrittenPosition, numbers: Sequence[int], random: Random) -> WrittenPosition:
    """The position with a few pieces swapped, copied or dropped, or a count set near one of `numbers`."""
    data = _opened(position)
    for _ in range(random.randint(1, 4)):
        leaves = [(path, value) for path, value in _values(data, ()) if not isinstance(value, dict | list)]
        if not leaves:
            break
        # Choosing the key first keeps a board's many cells from crowding out the counters.
        key = random.choice(list(dict.fromkeys(path[0] for path, _ in leaves)))
        path, value = random.choice([leaf for leaf in leaves if leaf[0][0] == key])
        other_path, other = random.choice([leaf for leaf in leaves if _sort(leaf[0]) == _sort(path)])
        if isinstance(value, bool):
            data = _replaced(data, path, not value)
        elif isinstance(value, int):
            data = _replaced(data, path, max(0, random.choice([value, 0, *numbers]) + random.randint(-2, 1)))
        elif _on_board(path):
            data = _replaced(data, path, other)
        elif isinstance(path[-1], int) and random.random() < 0.4:
            data = _replaced(data, path, _GONE)
        else:
            data = _replaced(_replaced(data, path, other), other_path, value)
    return _closed(data)


def _sort(path: KeyPath) -> tuple[bool, bool]:
    """Values of one sort can change places."""
    return _on_board(path), isinstance(path[-1], int)


def _on_board(path: KeyPath) -> bool:
    return path[0] == "board" and len(path) > 1


def _less(value: Any, path: KeyPath) -> list[Any]:
    if _on_board(path):
        return [[_EMPTY] * len(value) if isinstance(value, list) else _EMPTY]
    if isinstance(value, bool):
        return [_GONE, False]
    if isinstance(value, int) and value > 0:
        return [_GONE, 0, value // 2, value - 1]
    if isinstance(value, list) and path != ("board",):
        return [_GONE, [], value[: len(value) // 2], value[(len(value) + 1) // 2 :]]
    return [_GONE]


def _values(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    items = (
        list(enumerate(value))[::-1] if isinstance(value, list) else value.items() if isinstance(value, dict) else ()
    )
    for key, item in items:
        yield (*path, key), item
        yield from _values(item, (*path, key))


def _paths(value: Any, path: KeyPath) -> Iterator[KeyPath]:
    return (found for found, item in _values(value, path) if not (_on_board(found) and item == _EMPTY))


def _replaced(data: Any, path: KeyPath, value: Any) -> Any:
    copy = data.copy()
    if len(path) > 1:
        copy[path[0]] = _replaced(data[path[0]], path[1:], value)
    elif value is _GONE:
        del copy[path[0]]
    else:
        copy[path[0]] = value
    return copy


def has_board(position: WrittenPosition) -> bool:
    """Whether `board` is rows of cells."""
    board = position.get("board")
    return bool(board) and isinstance(board, list | str) and all(isinstance(row, str) for row in board)


def _opened(position: WrittenPosition) -> Any:
    """The position with its board, if it has one, as lists of cells."""
    return {**position, "board": split_rows(position["board"])} if has_board(position) else position


def _closed(data: WrittenPosition) -> WrittenPosition:
    board = data.get("board")
    if board and isinstance(board, list) and all(isinstance(row, list) for row in board):
        return {**data, "board": [" ".join(row) for row in board]}
    return data
