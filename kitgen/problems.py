"""Faults in a user's sources, each with the place to mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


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


@contextmanager
def located(where: Where) -> Iterator[None]:
    """Turn a `Fault` raised inside into a `SourceError` at `where`."""
    try:
        yield
    except Fault as fault:
        raise SourceError(Problem(where, fault.code, fault.message)) from None


@contextmanager
def collected(problems: list[Problem], where: Where | None = None) -> Iterator[None]:
    """Add what fails inside to `problems` and carry on, so that one run reports everything."""
    try:
        yield
    except SourceError as error:
        problems.extend(error.problems)
    except Fault as fault:
        if where is None:
            raise
        problems.append(Problem(where, fault.code, fault.message))


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, or the choices if they are few."""
    from difflib import get_close_matches

    choices = list(dict.fromkeys(known))
    if near := get_close_matches(name[:100], choices, n=1) or [c for c in choices if c.lower() == name.lower()]:
        return f"; did you mean '{near[0]}'?"
    return f"; choose from {', '.join(choices)}" if 0 < len(choices) <= 20 else ""
