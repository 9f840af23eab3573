"""Whether the user has said, with `--run-code`, that Python in a content folder may run."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

# The permission lives in the environment so that worker processes inherit it however they are started.
_PERMISSION = "KITGEN_RUNS_CODE"


@contextmanager
def code_permitted(permitted: bool) -> Iterator[None]:
    os.environ[_PERMISSION] = "yes" if permitted else ""
    try:
        yield
    finally:
        os.environ.pop(_PERMISSION, None)


def is_code_permitted() -> bool:
    return bool(os.environ.get(_PERMISSION))
