"""Finding a claim that the replay bears out, for a fact that was typed without one."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from kitgen.check.captions.mentions import Mention, spelt
from kitgen.check.captions.reading import Reader

_MOST_SUMMED = 10


def claim_for(mention: Mention, text: str, reader: Reader) -> str:
    """The likeliest claim about a mention in the text, as it would be written, or nothing."""
    if reader.evidence is None:
        return ""
    typed, values = text[mention.start : mention.end], reader.evidence.values() | reader.evidence.claimed_moves
    numbered = dict(zip(map(str, values["numbers"]), reader.evidence.moves, strict=False))
    if mention.is_bracketed(text) and mention.value in numbered:
        return f"${{{typed} is move {numbered[mention.value]}}}"
    for path, value in _candidates(mention, values):
        if mention.value in map(spelt, value if isinstance(value, list) else [value]):
            return f"${{{typed} is {path}}}"
    return ""


def with_claims(text: str, reader: Reader) -> str:
    """A text that kitgen wrote from the replay, with a claim on each fact that needs one."""
    reading = reader.read(text.replace("${", "$${"))
    written, done = "", 0
    for mention in reading.unchecked:
        typed = reading.text[mention.start : mention.end]
        written += reading.text[done : mention.start].replace("${", "$${") + (
            claim_for(mention, reading.text, reader) or typed
        )
        done = mention.end
    return written + reading.text[done:].replace("${", "$${")


def _candidates(mention: Mention, values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    if mention.kind == "player":
        yield from ((role, values[role]) for role in ("opponent", "winner", "loser", "player") if role in values)
        yield from _leaves("movers", values["movers"])
        yield from _leaves("seats", values["seats"])
    for key in ("puzzle", "moves", "refused", "amounts", "setup"):
        yield from _leaves(key, values.get(key, []))
    yield from (("captured", values["captured"]), ("shown", values["shown"]))
    for key in ("after", "before"):
        yield from _leaves(key, values[key], whole_lists=True)
    yield from _leaves("numbers", values["numbers"])
    amounts = list(_leaves("amounts", values["amounts"]))[:_MOST_SUMMED]
    for count in range(2, len(amounts) + 1):  # like events of several moves are told as one
        for summed in combinations(amounts, count):
            yield " + ".join(path for path, _ in summed), sum(amount for _, amount in summed)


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
