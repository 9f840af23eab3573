"""A rulebook's text with each `{{ if }}` settled, and the line of the file that each of its lines came from."""

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.problems import Problem, Where, collected
from kitgen.source.values import choice_pattern, chosen_group

_CHOICE = choice_pattern(r"\{\{", r"\}\}")
_MARGIN = " \t>"  # of a line in a list or callout


def with_choices_made(
    file: str, text: str, values: Mapping[str, Any], problems: list[Problem]
) -> tuple[str, list[int]]:
    """A line that is left with nothing on it goes too, since a blank one would part its paragraph, list or table."""
    lines, numbers = [""], [1]
    cut: set[int] = set()  # the indexes of the lines that have lost something
    done, number = 0, 1
    for start, end in _kept(file, text, values, problems):
        if start > done:
            cut.add(len(lines) - 1)
            number += text.count("\n", done, start)
            if not lines[-1].strip(_MARGIN):
                numbers[-1] = number
        first, *others = text[start:end].split("\n")
        lines[-1] += first
        lines += others
        numbers += range(number + 1, number + 1 + len(others))
        done, number = end, number + len(others)
    left = [index for index, line in enumerate(lines) if index not in cut or line.strip(_MARGIN)]
    return "\n".join(lines[index] for index in left), [numbers[index] for index in left] or [1]


def _kept(file: str, text: str, values: Mapping[str, Any], problems: list[Problem]) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch that is outside the choices, or is chosen."""
    done, counted, number = 0, 0, 1
    for choice in _CHOICE.finditer(text):
        yield done, choice.start()
        number += text.count("\n", counted, choice.start())
        counted, done = choice.span()
        with collected(problems, Where(file, number)):
            group = chosen_group(choice, values)
            if choice[group]:
                yield choice.span(group)
    yield done, len(text)
