"""Finding a claim that the replay bears out, for a fact that was typed without one."""

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.check.captions.mentions import Mention
from kitgen.check.captions.reading import Reader
from kitgen.source.values import show


def claim_for(mention: Mention, typed: str, reader: Reader) -> str:
    """The likeliest claim about the mention, as it would be written, or nothing."""
    if reader.evidence is None:
        return ""
    values = reader.evidence.claimable("")
    for path, value in _candidates(mention, values):
        if mention.value == show(value).lower() or (isinstance(value, list) and mention.value in _lowered(value)):
            return f"${{{typed} is {path}}}"
    return ""


def with_claims(text: str, reader: Reader) -> str:
    """A text that kitgen wrote from the replay, with a claim on each fact that needs one."""
    reading = reader.read(text.replace("${", "$${"))
    written, done = "", 0
    for mention in reading.unchecked:
        typed = reading.text[mention.start : mention.end]
        written += reading.text[done : mention.start].replace("${", "$${") + (
            claim_for(mention, typed, reader) or typed
        )
        done = mention.end
    return written + reading.text[done:].replace("${", "$${")


def _candidates(mention: Mention, values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    if mention.kind == "player":
        yield from ((role, values[role]) for role in ("opponent", "winner", "loser", "player") if role in values)
        yield from _leaves("movers", values["movers"])
    for key in ("moves", "refused", "setup"):
        yield from _leaves(key, values.get(key, []))
    yield from (("captured", values["captured"]), ("captured.count", len(values["captured"])))
    for key in ("after", "before"):
        yield from _leaves(key, values[key], whole_lists=True)
    yield from (("shown", values["shown"]), ("seats", values["seats"]), ("numbers", values["numbers"]))


def _leaves(path: str, value: Any, *, whole_lists: bool = False) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _leaves(f"{path}.{key}", item, whole_lists=whole_lists)
    elif isinstance(value, list | tuple) and whole_lists:
        yield path, list(value)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _leaves(f"{path}.{index}", item)
    else:
        yield path, value


def _lowered(values: list[Any]) -> list[str]:
    return [show(value).lower() for value in values]
