"""Comparing what a figure expects with what the replay gives."""

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.engine.boards.names import split_rows
from kitgen.problems import Where, suggestion
from kitgen.source.data import Data
from kitgen.source.typed import NOTHING, TRUTHS, folded
from kitgen.source.values import show


def differences(expected: Data, actual: Any, path: str = "") -> Iterator[tuple[Where, str]]:
    """Each way in which the replay differs. A mapping need name only some keys, but a list is compared whole."""
    wanted = expected.value
    if isinstance(wanted, dict) and isinstance(actual, Mapping) and wanted:
        for key, item in wanted.items():
            if key in actual:
                yield from differences(item, actual[key], f"{path}.{key}".lstrip("."))
            else:
                yield item.where, f"the replay has no '{f'{path}.{key}'.lstrip('.')}'{suggestion(key, actual)}"
    elif path == "board" and _is_board(expected.plain()) and _is_board(actual):
        if split_rows(expected.plain()) != split_rows(actual):
            yield expected.where, "the replay ends with another board:\n" + "\n".join(f"    {row}" for row in actual)
    elif isinstance(wanted, list) and isinstance(actual, list | tuple) and path == "legal":
        listed, legal = {folded(show(item.plain())) for item in wanted}, {folded(move): move for move in actual}
        if listed != set(legal):
            yield expected.where, f"the legal moves are [{show(actual)}], not [{show(expected.plain())}]"
    elif isinstance(wanted, list) and isinstance(actual, list | tuple) and len(wanted) == len(actual):
        for index, (item, value) in enumerate(zip(wanted, actual, strict=True)):
            yield from differences(item, value, f"{path}.{index}")
    elif not (_same(wanted, actual) if isinstance(wanted, str) else wanted == actual):
        yield expected.where, f"{path} is {_quoted(actual)} in the replay, not {_quoted(expected.plain())}"


def _is_board(value: Any) -> bool:
    return isinstance(value, str) or are_rows(value)


def are_rows(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(row, str) for row in value)


def _quoted(value: Any) -> str:
    return f"[{show(value)}]" if isinstance(value, list | tuple) else show(value) or "''"


def _same(text: str, actual: Any) -> bool:
    text = folded(text)
    if actual is None:
        return text in NOTHING
    if isinstance(actual, bool):
        return TRUTHS.get(text) is actual
    if isinstance(actual, int | float):
        try:
            return abs(float(text) - actual) < 1e-9
        except ValueError:
            return False
    return isinstance(actual, str) and text == folded(actual)
