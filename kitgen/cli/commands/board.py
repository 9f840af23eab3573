from pathlib import Path

import click

from kitgen.build.components import component_files
from kitgen.cli.printing import for_output, language_option, output_option, printing_options, write_output
from kitgen.draw.theme import Theme
from kitgen.paint.plain import plain_context
from kitgen.parts.kinds.board import BoardPart
from kitgen.parts.part import Workshop
from kitgen.parts.printing import Printing


@click.command()
@click.option("--size", type=click.IntRange(2, 19), default=19, show_default=True, help="The lines each way.")
@output_option
@language_option
@printing_options
def command(size: int, output: Path, language: str, printing: Printing) -> None:
    """Print a go board at true size, tiled if it is larger than the sheet."""
    stem, printing = for_output(output, printing)
    context = plain_context(language)
    title = context.word("print-board", size)
    parts = BoardPart(kind="board", name=title, size=size).make(
        Workshop(context, context.rich(title), None, printing.ink)
    )
    write_output(component_files(parts, context, Theme(ink=printing.ink), title, stem, printing, "spare"), output)
