"""Faults in a user's sources, each with the place to mend it."""

import re
import sys
import unicodedata
from collections.abc import Container, Iterable
from typing import NamedTuple

_MOST_CHOICES = 40
#: Words that people use for one another.
_ALIKE = (
    {"art", "icon", "image", "picture"},
    {"title", "name"},
    {"count", "copies", "quantity", "qty"},
    {"turn", "rotate", "rotation", "angle"},
    {"stroke", "border", "outline"},
    {"minutes", "duration", "time"},
    {"credit", "author", "designer"},
    {"lang", "language", "languages"},
    {"out", "output"},
    {"centre", "middle"},
)


class Where(NamedTuple):
    """A file and a line in it, counted from 1. Line 0 stands for the whole file."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Problem(NamedTuple):
    """One fault. `code` names its kind; `rule` is the game rule involved, if any."""

    where: Where
    code: str
    message: str
    rule: str | None = None

    def __str__(self) -> str:
        rule = f" (rule {self.rule})" if self.rule else ""
        return f"{self.where}: {self.code}: {self.message}{rule}"


class SourceError(Exception):
    """The sources are at fault. Commands print the problems and exit with status 1."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Fault(Exception):
    """A fault found by code that does not know which line it is working on. `located` supplies that."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


# These two are entered for every block of a book, and `contextmanager` takes several times as long.
class located:
    """Turn a `Fault` raised inside into a `SourceError` at `where`."""

    def __init__(self, where: Where) -> None:
        self._where = where

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Fault):
            raise SourceError(Problem(self._where, error.code, error.message)) from None


class collected:
    """Add what fails inside to `problems` and carry on, so that one run reports everything."""

    def __init__(self, problems: list[Problem], where: Where | None = None) -> None:
        self._problems, self._where = problems, where

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, SourceError):
            self._problems.extend(error.problems)
            return True
        if isinstance(error, Fault) and self._where is not None:
            self._problems.append(Problem(self._where, error.code, error.message))
            return True
        return False


def notice(message: object) -> None:
    """Tell the user of something that spoils no output, but that they may want to mend."""
    print(message, file=sys.stderr, flush=True)


def suggestion(name: str, known: Iterable[str], given: Container[str] = ()) -> str:
    """The end of a message about an unknown name: the one that was likely meant, or the choices if they are few.

    A name that is `given` already cannot be the one that was meant.
    """
    choices = list(dict.fromkeys(known))
    if near := nearest(name, [choice for choice in choices if choice not in given]):
        return f"; did you mean '{near}'?"
    return f"; choose from {', '.join(choices)}" if 0 < len(choices) <= _MOST_CHOICES else ""


def nearest(name: str, known: Iterable[str], *, slips_only: bool = False) -> str | None:
    """The known name that this is a slip for; or, unless `slips_only`, one that means the same.

    A name that merely shares some letters would send the reader the wrong way.
    """
    typed = _words(name[:100])
    choices = {choice: _words(choice) for choice in known if choice != name}
    spelling = "".join(typed)
    allowed = 0 if len(spelling) < 3 else 1 if len(spelling) < 8 else 2
    slips = {choice: _slips(spelling, "".join(words), allowed) for choice, words in choices.items()}
    if slips and min(slips.values()) <= allowed:
        return min(slips, key=slips.__getitem__)
    if slips_only:
        return None
    alike = next((group for group in _ALIKE if spelling in group), set())
    synonyms = [choice for choice, words in choices.items() if "".join(words) in alike]
    forms = [choice for choice, words in choices.items() if _is_within(typed, words) or _is_within(words, typed)]
    # The last word says what a thing is: `font_size` is a size.
    heads = [choice for choice in forms if choices[choice][-1:] == typed[-1:]]
    return next((found[0] for found in (synonyms, forms, heads) if len(found) == 1), None)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())


def _is_within(short: list[str], long: list[str]) -> bool:
    """Whether each word of the one starts a word of the other, as with `desc` and `card-description`."""
    return len("".join(short)) > 2 and all(
        any(other == word or (len(word) > 3 and other.startswith(word)) for other in long) for word in short
    )


def _slips(typed: str, meant: str, most: int) -> int:
    """How many letters are missing, added, wrong or swapped, or more than `most` if they are more."""
    if typed == meant:
        return 0
    if not most or abs(len(typed) - len(meant)) > most:
        return most + 1
    while typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    mended = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        mended.append((typed[2:], meant[2:]))
    return 1 + min(_slips(*rest, most - 1) for rest in mended)
