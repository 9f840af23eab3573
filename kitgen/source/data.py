"""YAML and JSON as text, lists and mappings that remember their lines. `no` and `007` stay text."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kitgen.problems import Problem, SourceError, Where, located
from kitgen.source.files import read_text

MAX_DEPTH = 40
MAX_VALUES = 1_000_000  # with every alias expanded


class Data(NamedTuple):
    value: "str | list[Data] | dict[str, Data]"
    where: Where

    def at(self, *keys: str | int) -> "Data":
        """The value under these keys or, if one is absent, the last that is there: the best place to point at."""
        data = self
        for key in keys:
            if isinstance(data.value, dict) and key in data.value:
                data = data.value[str(key)]
            elif isinstance(data.value, list) and isinstance(key, int) and key < len(data.value):
                data = data.value[key]
            else:
                break
        return data

    def has(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value if isinstance(self.value, str) else [item.plain() for item in self.value]

    def rewritten(self, rewrite: Callable[[str], str]) -> "Data":
        """The same data with each text passed through a function, which may raise `Fault`."""
        if isinstance(self.value, dict):
            return Data({key: item.rewritten(rewrite) for key, item in self.value.items()}, self.where)
        if isinstance(self.value, list):
            return Data([item.rewritten(rewrite) for item in self.value], self.where)
        with located(self.where):
            return Data(rewrite(self.value), self.where)

    def error(self, code: str, message: str, rule: str | None = None) -> SourceError:
        return SourceError(Problem(self.where, code, message, rule))


def read_data(path: Path) -> Data:
    """Raises `SourceError`."""
    return parse_data(read_text(path), str(path))


def parse_data(text: str, file: str) -> Data:
    """Raises `SourceError`."""
    try:
        return _Composer(yaml.parse(text, yaml.CBaseLoader), file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise SourceError(
            Problem(Where(file, line), "yaml", f"{error.problem} {error.context or ''}".strip())
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SourceError(Problem(Where(file, line), "yaml", str(error.reason))) from None


class _Composer:
    """Works from the parser's events, so that depth and aliases are refused before they cost anything."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events = events
        self.file = file
        self.count = 0
        self.anchors: dict[str, tuple[Data, int, int]] = {}  # the value, how many it holds, and its depth

    def document(self) -> Data:
        documents = [
            self.value(next(self.events), 0) for event in self.events if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document.value != ""]
        if len(documents) > 1:
            raise documents[1].error("yaml", "a second document starts here; a file holds one")
        if not documents:
            raise SourceError(Problem(Where(self.file), "empty", "the file is empty"))
        return documents[0]

    def value(self, event: Any, depth: int) -> Data:
        where = Where(self.file, event.start_mark.line + 1)
        first = self.count
        self.count += 1
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise Data("", where).error("yaml", f"the alias *{event.anchor} has no finished anchor before it")
            data, size, height = self.anchors[event.anchor]
            self.count += size
            depth += height
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            limit = (
                f"nests more than {MAX_DEPTH} deep" if depth > MAX_DEPTH else f"holds more than {MAX_VALUES:,} values"
            )
            raise Data("", where).error("limit", f"the file {limit}")
        if type(event) is yaml.AliasEvent:
            return data
        if type(event) is yaml.ScalarEvent:
            data = Data(event.value, where)
        elif type(event) is yaml.SequenceStartEvent:
            items = []
            while type(item := next(self.events)) is not yaml.SequenceEndEvent:
                items.append(self.value(item, depth + 1))
            data = Data(items, where)
        else:
            data = Data(self.mapping(depth + 1), where)
        if event.anchor:
            self.anchors[event.anchor] = data, self.count - first, _height(data)
        return data

    def mapping(self, depth: int) -> dict[str, Data]:
        entries: dict[str, Data] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.value(event, depth)
            if not isinstance(key.value, str):
                raise key.error("yaml", "a key is plain text; put quotes round text that starts with { or [")
            if key.value in entries:
                raise key.error(
                    "yaml", f"'{key.value}' is given twice; the first is on line {entries[key.value].where.line}"
                )
            entries[key.value] = Data(self.value(next(self.events), depth).value, key.where)
        return entries


def _height(data: Data) -> int:
    if isinstance(data.value, str):
        return 0
    return 1 + max(map(_height, data.value.values() if isinstance(data.value, dict) else data.value), default=0)
