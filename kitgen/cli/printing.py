"""The options of every command that prints parts."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from kitgen.draw.page import PAPERS
from kitgen.parts.printing import Printing


def printing_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, which reach the command as one argument, `printing`."""

    @click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        default="a4",
        show_default=True,
        help="B4 and B5 are JIS.",
    )
    @click.option(
        "--ink",
        type=click.Choice(["colour", "grey", "low"], case_sensitive=False),
        default="colour",
        show_default=True,
        help="Low drops the fills.",
    )
    @wraps(command)
    def with_printing(**arguments: Any) -> None:
        printing = Printing(**{name: arguments.pop(name) for name in Printing.__struct_fields__})
        command(printing=printing, **arguments)

    return with_printing
