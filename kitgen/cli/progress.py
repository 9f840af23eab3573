"""A progress bar, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

_WIDTH = 30  # characters


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and out of how much. The bar is wiped out at the end."""
    line = ""

    def show(done: int, total: int) -> None:
        nonlocal line
        if sys.stderr.isatty():
            bar = "#" * (_WIDTH * done // max(1, total))
            line = f"{title} [{bar:-<{_WIDTH}}] {done}/{total}"
            click.echo(f"\r{line}", nl=False, err=True)

    try:
        yield show
    finally:
        if line:
            click.echo(f"\r{' ' * len(line)}\r", nl=False, err=True)
