"""One move in words, by the patterns of its game."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from kitgen.paint.context import Context
from kitgen.source.moves import LISTS, SLOT, kind_of, matcher

#: Moves that many games share, each with the key of its interface word.
_COMMON = {
    "{point}": "told-point",
    "pass": "told-pass",
    "roll {die}": "told-die",
    "roll {dice}": "told-roll",
    "deal {card}": "told-card",
    "deal {cards}": "told-cards",
}
_FORMS = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_MARKUP = re.compile(r"(?<=\[)(?=\[)|(?<=\*)(?=\*)|(?=《)")
_SIGNS = str.maketrans("*/-", "×÷−")
_LONGEST = 200  # characters of a move


class Phrase(NamedTuple):
    """With `own`, the player to move is the subject, and is left out of both forms."""

    told: str  # as a sentence tells it: "loads a round"
    named: str  # as a button or a prohibition names it: "load a round"
    own: bool


def joined(words: Iterable[str], context: Context) -> str:
    *others, last = list(words) or [""]
    key = "told-list" if len(others) > 1 else "told-and"
    return context.word(key, context.word("comma").join(others), last) if others else last


def as_typed(text: str) -> str:
    """Players' own words, parted wherever they would be read as markup."""
    return _MARKUP.sub(" ", text)


class Phrases:
    """Given the cards that an onlooker sees, it says no more of a move than they know. Raises `Fault`."""

    def __init__(self, context: Context, seen: Container[str] | None = None) -> None:
        self._context, self._seen = context, seen
        secret = () if seen is None else context.secret_moves.items()
        keys = _COMMON if seen is None else _COMMON | {"deal {card}": "told-dealt"}
        common = ((pattern, context.word(key)) for pattern, key in keys.items())
        self._patterns = [*secret, *context.moves.items(), *common]

    def of(self, move: str, player: str) -> Phrase | None:
        """By the first pattern that fits, if any does."""
        for pattern, text in self._patterns if len(move) <= _LONGEST else ():
            if match := matcher(pattern).fullmatch(move):
                values = {slot: self._forms(kind_of(slot), part, player) for slot, part in match.groupdict().items()}
                values["player"] = (player, player)
                predicate = text.removeprefix(self._context.word("told-does", "{player}", ""))
                return Phrase(_filled(predicate, values, 0), _filled(predicate, values, 1), predicate != text)
        return None

    def _forms(self, kind: str, part: str, player: str) -> Sequence[str]:
        if kind == "rest" and (phrase := self.of(part, player)):
            return phrase.told, phrase.named
        return [self._value(kind, part)] * 2

    def _value(self, kind: str, part: str) -> str:
        context, items = self._context, part.split()
        if kind in ("card", "cards") and self._seen is not None:
            shown = [_card(card) for card in items if card in self._seen]
            hidden = len(items) - len(shown)
            unseen = [context.word("told-unseen-cards" if hidden > 1 else "told-unseen-card", hidden)] if hidden else []
            return joined([*shown, *unseen], context)
        if kind in LISTS:
            return joined((self._value(LISTS[kind], item) for item in items), context)
        match kind:
            case "card":
                return _card(part)
            case "die":
                return f"[[die{part}]]"
            case "direction":
                return context.word(f"direction-{part.lower()}")
            case "number" | "sum":
                return as_typed(part.translate(_SIGNS))
            case "texts":
                return joined((self._value("text", item.strip()) for item in re.split("[,、]", part)), context)
        return context.word(part) if part in context.words else as_typed(part)


def _card(name: str) -> str:
    return f"[[{name.replace('JOKER2', 'JOKER')}]]"


def _filled(text: str, values: dict[str, Sequence[str]], form: int) -> str:
    chosen = _FORMS.sub(lambda forms: forms[form + 1], text)
    return SLOT.sub(lambda slot: values[slot[1]][form] if slot[1] in values else slot[0], chosen)
