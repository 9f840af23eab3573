"""The patterns by which a game says its moves in words, such as `take {card}`."""

import re
from collections.abc import Mapping
from functools import cache

from kitgen.problems import Fault, located, suggestion
from kitgen.source.data import Data
from kitgen.source.formats import Text

_CARD = r"(?:(?:10|[2-9AJQK])[SHDC]|JOKER2?)"
_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)"
_ONE = {"card": _CARD, "die": "[1-6]", "number": _NUMBER, "seat": r"[\w-]+"}
#: Each kind of slot that takes a list, with the kind of its items.
LISTS = {"cards": "card", "dice": "die", "numbers": "number", "seats": "seat"}
_OPEN = {
    **{kind: f"{_ONE[item]}(?: {_ONE[item]})*" for kind, item in LISTS.items()},
    **dict.fromkeys(("sum", "text", "texts", "rest"), ".+"),
}
KINDS = {"point": r"[A-Z]\d+", "direction": "[NS][EW]?|[EW]", **_ONE, **_OPEN}
SLOT = re.compile(r"\{(([a-z]+)\d?)\}")
_MOST_SLOTS, _MOST_OPEN = 6, 2  # more could make a match slow


def kind_of(slot: str) -> str:
    return slot.rstrip("0123456789")


@cache
def matcher(pattern: str) -> re.Pattern[str]:
    """Raises `Fault`."""
    slots = [slot for slot, _ in SLOT.findall(pattern)]
    if len(slots) > _MOST_SLOTS or sum(kind_of(slot) in _OPEN for slot in slots) > _MOST_OPEN:
        raise Fault("limit", f"a move has at most {_MOST_SLOTS} slots, and {_MOST_OPEN} that take several words")
    for slot in slots:
        if kind_of(slot) not in KINDS:
            raise Fault("value", f"a move has no slot '{slot}'{suggestion(slot, KINDS)}")
        if slots.count(slot) > 1:
            raise Fault("value", f"{{{slot}}} is here twice; call the second {{{kind_of(slot)}2}}")
        if kind_of(slot) == "rest" and not pattern.endswith(f" {{{slot}}}"):
            raise Fault("value", "{rest} comes last, after a space")
    literals = map(re.escape, SLOT.split(pattern)[::3])
    groups = [f"(?P<{slot}>{KINDS[kind_of(slot)]})" for slot in slots]
    return re.compile("".join(literal + group for literal, group in zip(literals, [*groups, ""], strict=True)))


def check_moves(moves: Mapping[str, Text], data: Data) -> None:
    """Raises `SourceError`."""
    for pattern, text in moves.items():
        with located(data.at(pattern).where):
            known = ["player", *matcher(pattern).groupindex]
            for slot, _ in SLOT.findall(text if isinstance(text, str) else " ".join(text.values())):
                if slot not in known:
                    raise Fault("reference", f"the move '{pattern}' has no slot '{slot}'{suggestion(slot, known)}")
