"""What a job hands back."""

from typing import NamedTuple

from kitgen.build.output import Done
from kitgen.build.products import Product
from kitgen.problems import Problem


class Outcome(NamedTuple):
    slug: str  # empty for the whole collection
    done: dict[Product, Done]
    problems: list[Problem]
