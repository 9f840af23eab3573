"""Games whose moves are reports from the table: a verb, then players, measurements or the players' own words."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

from kitgen.engine.game import Actor, C, Game, Impossible, Malformed, P, Refused, S, Turn
from kitgen.engine.view import Label, Word

MAX_NAME = 40
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}(\.[0-9]{0,3})?|\.[0-9]{1,3})")


class ReportGame(Game[S, C, P]):
    exhaustive = False
    #: What follows each verb. `WHO` is a seat, `x|y` a choice, `TEXT` the rest of the move, and any other name a
    #: number. A last slot that ends in `?` may be left out, and one that ends in `*` repeats.
    forms: ClassVar[Mapping[str, str]]
    #: The rule that refuses text which is no report.
    form_rule: ClassVar[str]

    @abstractmethod
    def samples(self, state: S) -> Mapping[str, float]:
        """Moves that might be heard here, legal or not, with how likely each is. At least one is legal."""

    def turn(self, state: S) -> Turn:
        return Turn(None, Actor.REPORT)

    def attempts(self, state: S) -> Iterable[str]:
        return self.samples(state)

    def moves(self, state: S) -> Sequence[str]:
        return [move for move in self.samples(state) if self._allows(state, move)]

    def weights(self, state: S) -> Sequence[float]:
        return [weight for move, weight in self.samples(state).items() if self._allows(state, move)]

    def random_move(self, state: S, random: Random) -> str:
        left = dict(self.samples(state))
        while not self._allows(state, move := random.choices(list(left), list(left.values()))[0]):
            del left[move]
        return move

    def _allows(self, state: S, move: str) -> bool:
        try:
            self.apply(state, move)
        except Refused:
            return False
        return True

    def spell(self, move: str) -> str:
        """Lower case, but for the players' own words."""
        words = tidy(move).split(" ")
        slots = self.forms.get(words[0].lower(), "").split()
        own = slots.index("TEXT") + 1 if "TEXT" in slots else len(words)
        return " ".join([*(word.lower().replace("−", "-") for word in words[:own]), *words[own:]])

    def read(self, move: str) -> list[Any]:
        """The verb, then a value for each slot of its form. Raises `Malformed`."""
        verb, *words = move.split(" ")
        if verb not in self.forms:
            raise Malformed(self.form_rule, f"a report starts with one of: {', '.join(self.forms)}")
        slots = self.forms[verb].split()
        last = slots[-1] if slots else ""
        if last == "TEXT" and len(words) > len(slots):
            words[len(slots) - 1 :] = [" ".join(words[len(slots) - 1 :])]
        elif last.endswith("*") or (last.endswith("?") and len(words) < len(slots)):
            slots[-1:] = [last] * (len(words) - len(slots) + 1)
        values = [self._value(slot.rstrip("?*"), word) for slot, word in zip(slots, words, strict=False)]
        if len(words) != len(slots) or None in values:
            who = f", where WHO is one of {', '.join(self.seats)}" if "WHO" in self.forms[verb] else ""
            raise Malformed(self.form_rule, f"write it as '{f'{verb} {self.forms[verb]}'.strip()}'{who}")
        return [verb, *values]

    def _value(self, slot: str, word: str) -> float | str | None:
        if slot == "WHO":
            return self.seats.index(word) if word in self.seats else None
        if slot == "TEXT":
            return word
        if "|" in slot:
            return word if word in slot.split("|") else None
        return float(word) + 0.0 if _NUMBER.fullmatch(word) else None  # adding makes -0 plain 0

    def who(self, seat: int) -> str:
        """A seat as messages and pictures call it."""
        return self.seats[seat].upper()


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def require(holds: object, rule: str, message: str) -> None:
    """Refuse the move under `rule` unless the condition holds."""
    if not holds:
        raise Refused(rule, message)


def possible(holds: object, rule: str, message: str) -> None:
    """As `require`, but of a position or the settings."""
    if not holds:
        raise Impossible(message, rule)


def checked_name(text: str, rule: str) -> str:
    """A name or phrase of the players' own. Raises `Refused`."""
    name = tidy(text)
    require(len(name) <= MAX_NAME, rule, f"a name or phrase has at most {MAX_NAME} characters")
    require(name.isprintable() and gist(name), rule, "a name or phrase needs a letter or digit, and no control codes")
    return name


@lru_cache(maxsize=4096)
def gist(name: str) -> str:
    """What two spellings of one name share: case, spaces and punctuation make no difference."""
    return "".join(filter(str.isalnum, name.casefold()))


def shown(name: str, stock: Container[str]) -> Label:
    """A sample name is a key of the game's words, and is translated. Any other prints as it was typed."""
    return Word(name) if name in stock else name
