"""YAML and JSON as text, lists and mappings that remember their lines. `no` and `007` stay text."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from kitgen.frozen import Frozen
from kitgen.problems import Problem, SourceError, Where, located
from kitgen.source.files import read_text
from kitgen.source.slips import mended_yaml

MAX_DEPTH = 40
MAX_VALUES = 1_000_000  # with every alias expanded
TEXT_PER_VALUE = 10  # characters, so that a long text cannot be multiplied by aliases
_LOST_TO_COMMENT = re.compile(r"[ \t]*(?:(#[0-9a-fA-F]{6}\b)|(#[0-9]))")


class Data(Frozen):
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
    text = mended_yaml(text)
    lines = re.split("[\n\x85\u2028\u2029]", text)  # as YAML counts them
    try:
        return _DataReader(yaml.parse(text, yaml.CBaseLoader), file, lines).document()
    except yaml.MarkedYAMLError as error:
        raise SourceError(_syntax_problem(error, file, lines)) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SourceError(Problem(Where(file, line), "yaml", str(error.reason))) from None


def _syntax_problem(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Problem:
    """The parser's complaint, with its likely cause in a writer's words."""
    problem, context = error.problem or "", error.context or ""
    unfinished = "simple key" in context or "end of stream" in problem
    mark = (error.context_mark if unfinished else None) or error.problem_mark
    number = min(mark.line + 1, len(lines)) if mark else 1
    line = lines[number - 1]
    if "nesting depth" in problem:
        return Problem(Where(file, number), "limit", f"the file nests more than {MAX_DEPTH} deep")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "indent with spaces, not tabs"
    elif unfinished:
        advice = "a key ends with a colon and a space, and each quote or bracket must be closed"
    else:
        advice = "check the indent, and put quotes round a text that holds ': ' or starts with a sign such as * or ["
        if "flow" in context:
            advice = "inside { } or [ ], put quotes round a text that holds a comma, a bracket or ${...}"
    return Problem(Where(file, number), "yaml", f"{problem} {context}".strip() + f"; {advice}")


class _DataReader:
    """Works from the parser's events, so that depth and aliases are refused before they cost anything."""

    def __init__(self, events: Iterator[Any], file: str, lines: list[str]) -> None:
        self.lines = lines
        self.deepest = 0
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
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth, where)
        if not event.anchor:
            return self.written(event, depth, where)
        first, outer, self.deepest = self.count, self.deepest, depth
        data = self.written(event, depth, where)
        self.anchors[event.anchor] = data, self.count - first, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return data

    def alias(self, event: Any, depth: int, where: Where) -> Data:
        if event.anchor not in self.anchors:
            raise Data("", where).error("yaml", f"the alias *{event.anchor} has no finished anchor before it")
        data, size, height = self.anchors[event.anchor]
        self.admit(1 + size, depth + height, where)
        return data

    def written(self, event: Any, depth: int, where: Where) -> Data:
        if type(event) is yaml.ScalarEvent:
            self.admit(1 + len(event.value) // TEXT_PER_VALUE, depth, where)
            return Data(event.value if event.style else self.unquoted(event, where), where)
        self.admit(1, depth, where)
        if type(event) is yaml.MappingStartEvent:
            return Data(self.mapping(depth + 1), where)
        items = []
        while type(item := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.value(item, depth + 1))
        return Data(items, where)

    def admit(self, count: int, depth: int, where: Where) -> None:
        """Count so many more values, which reach that depth. Raises `SourceError` past a limit."""
        self.count += count
        if depth > self.deepest:
            self.deepest = depth
        if depth > MAX_DEPTH:
            raise Data("", where).error("limit", f"the file nests more than {MAX_DEPTH} deep")
        if self.count > MAX_VALUES:
            raise Data("", where).error("limit", f"the file holds more than {MAX_VALUES:,} values")

    def unquoted(self, event: Any, where: Where) -> str:
        """To YAML, `accent: #27497a` is empty and `Move #3 wins` is `Move`."""
        text: str = event.value
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if "#" not in line or not (lost := _LOST_TO_COMMENT.match(line, end.column)):
            return text
        colour, digit = lost.groups()
        if text and digit:
            raise Data("", where).error("yaml", "' #' starts a comment, so put quotes round this text")
        return text or colour or ""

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
        if merged := entries.pop("<<", None):
            for base in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(base.value, dict):
                    raise merged.error("yaml", "<< takes the keys of an alias, as in `<<: *name`")
                entries |= {key: item for key, item in base.value.items() if key not in entries}
        return entries
