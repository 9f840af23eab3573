import codecs
import re
import unicodedata
from pathlib import Path
from typing import get_args

import click
from click.core import ParameterSource
from msgspec import structs

from kitgen.build.components import File, component_files
from kitgen.cli import options
from kitgen.cli.printing import Millimetres, for_output, output_option, printing_options, write_output
from kitgen.draw.theme import Theme
from kitgen.paint.plain import plain_context
from kitgen.parts.deck.deck import DeckSource, deck_parts
from kitgen.parts.deck.layout import Outline
from kitgen.parts.deck.proof import MARGIN
from kitgen.parts.part import Workshop
from kitgen.parts.printing import Printing
from kitgen.parts.sizes import Size, measure_of
from kitgen.problems import Fault, Where, located
from kitgen.sheets.layout import Guidance
from kitgen.spans import Span


def _size(context: click.Context, parameter: click.Parameter, text: str | None) -> Size | None:
    if text is None:
        return None
    text = unicodedata.normalize("NFKC", text).lower()
    if text[:1].isdigit():
        lengths = [
            Millimetres(5, 2000).convert(side, parameter, context) for side in re.split("[x×]", text, maxsplit=1)
        ]
        return lengths[0], lengths[-1]
    try:
        return measure_of(text)
    except Fault as fault:
        raise click.BadParameter(fault.message.replace("[width, height]", "WIDTHxHEIGHT")) from None


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"there is no encoding '{name}'; try utf-8, cp932 or cp1252") from None


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@output_option
@click.option(
    "--layout", type=click.Path(path_type=Path), metavar="FILE", help="A layout.  [default: title, icon and text]"
)
@click.option("--size", callback=_size, metavar="SIZE", help="A name, or millimetres as in 45x68.  [default: poker]")
@click.option("--shape", type=click.Choice(get_args(Outline), case_sensitive=False), help="[default: rectangle]")
@click.option("--sheet", default="", metavar="NAME", help="Which sheet of a workbook.")
@click.option("--encoding", callback=_encoding, metavar="NAME", help="Of a CSV file that could be in two.")
@click.option("--proof", is_flag=True, help="One of each card, with its cut, safe area and regions marked.")
@options.languages
@printing_options
def command(
    data: Path,
    output: Path,
    layout: Path | None,
    size: Size | None,
    shape: Outline | None,
    sheet: str,
    encoding: str | None,
    proof: bool,
    languages: tuple[str, ...],
    printing: Printing,
) -> None:
    """Print a deck from a CSV, TSV or XLSX file.

    Cards have backs if the table or the layout gives them, or if --backs asks for them.
    """
    if layout and (size or shape):
        raise click.UsageError("a layout has its own size and shape")
    stem, printing = for_output(output, printing)
    if proof and not printing.bleed:
        printing = structs.replace(printing, bleed=MARGIN)
    source = DeckSource(data, layout, size or "poker", shape or "rectangle", sheet, encoding)
    asked = click.get_current_context().get_parameter_source("backs") is not ParameterSource.DEFAULT
    backs = printing.backs != "none" and (asked or source.has_backs())
    if not languages:
        languages = (source.default_language(),)
        if others := [language for language in source.languages() if language not in languages]:
            click.echo(f"Printing '{languages[0]}'; --lang can also print {', '.join(others)}.", err=True)
    files: list[File] = []
    # A guide would make the first sheet unlike the rest, and a stack could not be cut at once. Folds need one.
    guidance: Guidance = "spare" if backs and printing.backs == "gutter" else "never"
    for language in languages:
        context = plain_context(language)
        title = context.word("deck")
        shop = Workshop(context, (Span(title),), None, printing.ink, folder=data.parent, bleed=printing.bleed)
        parts = deck_parts(source, title, shop, backs=backs, proof=proof)
        name = f"{stem}-{language}" if len(languages) > 1 else stem
        with located(Where(str(data))):
            files += component_files(parts, context, Theme(ink=printing.ink), title, name, printing, guidance)
    if unused := source.rows(languages[0]).unused:
        click.echo(f"Not on the cards: {', '.join(unused)}.", err=True)
    write_output(files, output)
