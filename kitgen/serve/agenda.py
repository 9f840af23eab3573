"""What is still to be built, and in what order. What was saved last comes first, and pages before PDFs."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from kitgen.build.products import COLLECTION_KINDS

#: The passes, each with the kinds of product that it makes.
PASSES = {
    "other pages": (),  # the frame round those that "pages" left alone; it follows that pass at once
    "pages": ("check", "page"),
    "game downloads": ("downloads",),
    "all downloads": tuple(COLLECTION_KINDS),
}
PATIENCE = 4.0  # seconds for which a game's own code may keep the others waiting, at its first try


class Task(NamedTuple):
    what: str  # one of the passes
    slug: str  # empty for the whole collection


class Chore(NamedTuple):
    what: str
    slugs: list[str]
    patience: float | None  # the seconds after which it gives way


class Agenda:
    def __init__(self) -> None:
        self._tries: dict[Task, int] = {}
        self._problems: dict[Task, list[str]] = {}

    @property
    def problems(self) -> list[str]:
        return list(dict.fromkeys(problem for problems in self._problems.values() for problem in problems))

    def add(self, saved: Iterable[str], games: Container[str]) -> None:
        """Start again on the saved games, and forget any that are no longer among `games`."""
        tasks = [Task(what, slug) for slug in saved for what in ("pages", "game downloads")]
        tries = dict.fromkeys([*tasks, Task("all downloads", "")], 0)
        self._tries = tries | {task: n for task, n in self._tries.items() if task not in tries and task.slug in games}
        # A page's problems stay on show until it has been built again.
        self._problems = {
            task: problems
            for task, problems in self._problems.items()
            if task.slug in games and (task.what == "pages" or task not in tries)
        }

    def next_step(self, with_code: Container[str]) -> Chore | None:
        """Games `with_code` might never finish, so each is built alone, and is given longer each time."""

        def rank(task: Task) -> tuple[int, int]:
            return self._tries[task], list(PASSES).index(task.what)

        if not self._tries:
            return None
        first = min(self._tries, key=rank)
        if first.slug in with_code:
            others_wait = any(task.slug not in (first.slug, "") for task in self._tries)
            return Chore(first.what, [first.slug], PATIENCE * 2 ** self._tries[first] if others_wait else None)
        slugs = [task.slug for task in self._tries if rank(task) == rank(first) and task.slug not in with_code]
        return Chore(first.what, slugs, None)

    def put_off(self, step: Chore, problem: str) -> None:
        """The later passes would meet the same code, so they wait too."""
        self._problems[Task(step.what, step.slugs[0])] = [problem]
        for task in self._tries:
            if task.slug in (*step.slugs, ""):
                self._tries[task] += 1

    def finish(self, step: Chore, problems: dict[str, list[str]]) -> None:
        for slug in step.slugs:
            del self._tries[Task(step.what, slug)]
            self._problems[Task(step.what, slug)] = problems.get(slug, [])
            if problems.get(slug):
                self._tries.pop(Task("game downloads", slug), None)
        if step.what == "pages":
            self._tries[Task("other pages", "")] = 0
