"""Whether the user has said, with `--run-code`, that Python in a content folder may run."""

from collections.abc import Iterator
from contextlib import contextmanager

_permitted = False


@contextmanager
def code_permitted(permitted: bool) -> Iterator[None]:
    global _permitted
    before, _permitted = _permitted, permitted
    try:
        yield
    finally:
        _permitted = before


def is_code_permitted() -> bool:
    return _permitted
