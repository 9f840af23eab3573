import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args

import click
from click.core import ParameterSource
from msgspec import structs

from kitgen.build.components import File, component_files, service_files
from kitgen.cli import options
from kitgen.cli.printing import Millimetres, for_output, printing_options, service_option, write_folder, write_output
from kitgen.decks.layout import CardShape
from kitgen.decks.proof import MARGIN
from kitgen.decks.source import DeckSource
from kitgen.draw.theme import DEFAULT_ACCENT, Theme
from kitgen.paint.plain import plain_context
from kitgen.parts.cards import deck_parts
from kitgen.parts.part import Part, Workshop
from kitgen.parts.printing import Printing
from kitgen.problems import Fault, Where, located
from kitgen.sheets.layout import Guidance
from kitgen.sheets.paper import fits
from kitgen.source.sizes import Size, measure_of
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
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="A .pdf or .png file, or with --service a folder.",
)
@click.option(
    "--layout", type=click.Path(path_type=Path), metavar="FILE", help="A layout.  [default: title, icon and text]"
)
@click.option("--size", callback=_size, metavar="SIZE", help="A name, or millimetres as in 45x68.  [default: poker]")
@click.option("--shape", type=click.Choice(get_args(CardShape), case_sensitive=False), help="[default: rectangle]")
@click.option("--sheet", default="", metavar="NAME", help="Which sheet of a workbook.")
@click.option("--encoding", callback=_encoding, metavar="NAME", help="Of a CSV file that could be in two.")
@click.option("--proof", is_flag=True, help="One of each card, with its cut, safe area and regions marked.")
@click.option("--box", is_flag=True, help="Also write a tuck box that fits the deck, as NAME-box.pdf.")
@click.option("--box-art", metavar="PICTURE", help="For its front and back.  [default: the table's name]")
@click.option("--sleeved", is_flag=True, help="Make the box for cards in sleeves.")
@options.languages
@service_option
@printing_options
def command(
    data: Path,
    output: Path,
    layout: Path | None,
    size: Size | None,
    shape: CardShape | None,
    sheet: str,
    encoding: str | None,
    proof: bool,
    box: bool,
    box_art: str | None,
    sleeved: bool,
    languages: tuple[str, ...],
    printing: Printing,
) -> None:
    """Print a deck from a CSV, TSV or XLSX file.

    Cards have backs if the table or the layout gives them, or if --backs asks for them.
    """
    if layout and (size or shape):
        raise click.UsageError("a layout has its own size and shape")
    box = box or sleeved or bool(box_art)
    if box and proof:
        raise click.UsageError("a proof has one of each card, and so no box")
    if not printing.service:
        stem, printing = for_output(output, printing)
    elif box or proof or printing.one_per_page or click.get_current_context().params["formats"]:
        raise click.UsageError("--service writes only its pictures: not --box, --proof, --one-per-page or --formats")
    elif output.suffix.lower() in (".pdf", ".png") or output.is_file():
        raise click.BadParameter("with --service this names a folder", param_hint="-o")
    if proof:
        printing = structs.replace(printing, bleed=printing.bleed or MARGIN, upright=True)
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
        shop = Workshop(context, (Span(title),), None, printing.ink, folder=data.parent, bleed=printing.reach)
        parts = deck_parts(source, title, shop, backs=backs, proof=proof)
        if printing.service:
            folder = output / language if len(languages) > 1 else output
            files += service_files(parts, Theme(ink=printing.ink), str(folder), printing)
            continue
        name = f"{stem}-{language}" if len(languages) > 1 else stem
        with located(Where(str(data))):
            files += component_files(parts, context, Theme(ink=printing.ink), title, name, printing, guidance)
            if box:
                files += _box_files(source, parts, shop, box_art, sleeved, f"{name}-box", printing)
    if unused := source.rows(languages[0]).unused:
        click.echo(f"Not on the cards: {', '.join(unused)}.", err=True)
    (write_folder if printing.service else write_output)(files, output)


def _box_files(
    source: DeckSource, deck: list[Part], shop: Workshop, art: str | None, sleeved: bool, stem: str, printing: Printing
) -> Iterator[File]:
    """Raises `Fault`."""
    from kitgen.parts.artwork import FaceDesign
    from kitgen.parts.kinds.tuck_box import TuckBox, box_nets

    name, accent = shop.context.word("tuck-box"), source.layout[0].accent or DEFAULT_ACCENT
    spec = TuckBox(kind="tuck-box", name=name, sleeved=sleeved, front=FaceDesign(art=art) if art else None)
    theme = Theme(accent, printing.ink)
    context = replace(shop.context, theme=theme)
    shop = replace(shop, context=context, title=(Span(source.data.stem),), made={"deck": deck})
    whole, _ = box_nets(*spec.inside(shop))
    parts = structs.replace(spec, halves=not fits(*whole.size, printing.paper)).make(shop)
    return component_files(parts, context, theme, name, stem, printing, "spare")
