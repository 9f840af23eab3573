import re
import unicodedata
from pathlib import Path
from typing import get_args

import click

from kitgen.build.writing import write_file
from kitgen.check.engines import Engine, command_settings, engine_for
from kitgen.check.figure import is_crop
from kitgen.cli import options
from kitgen.diagram.output import SUFFIXES, Framing, diagram_bytes
from kitgen.diagram.record import GoRecord
from kitgen.draw.theme import Ink
from kitgen.games import engine_named
from kitgen.paint.plain import plain_context
from kitgen.problems import located
from kitgen.source.content import read_collection
from kitgen.source.data import read_data
from kitgen.source.files import read_text

_FIGURE_FILES = (".yaml", ".yml", ".json")


def _crop(context: click.Context, parameter: click.Parameter, text: str | None) -> str:
    if text and not is_crop(text):
        raise click.BadParameter("give two opposite corners, as in A1-J10")
    return text or ""


def _range(context: click.Context, parameter: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"([0-9]{1,5})(?:(-)([0-9]{1,5})?)?", unicodedata.normalize("NFKC", text).replace(" ", ""))
    span = match and (int(match[1]), int(match[3] or (99_999 if match[2] else match[1])))
    if not span or span[0] > span[1]:
        raise click.BadParameter("give a first and a last move, as in 51-100")
    return span


def _branches(context: click.Context, parameter: click.Parameter, text: str | None) -> list[int]:
    if text and not re.fullmatch(r"[1-9][0-9]{0,3}([.,][1-9][0-9]{0,3})*", text):
        raise click.BadParameter("give the branch to take at each fork, counted from 1, as in 2.1")
    return [int(branch) for branch in re.findall(r"\d+", text or "")]


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="A .svg, .pdf or .png file."
)
@click.option(
    "--game", default="", metavar="GAME", help="Whose rules to check by.  [default: the file's game, or ordinary go]"
)
@click.option("--crop", callback=_crop, metavar="A1-J10", help="Show only this part of the board.")
@click.option("--moves", "span", callback=_range, metavar="51-100", help="Number only these moves; 0 shows the start.")
@click.option(
    "--coordinates/--no-coordinates", default=None, help="Label the columns and rows.  [default: as the file says]"
)
@click.option("--caption/--no-caption", default=True, help="Print the file's caption under the picture.")
@click.option("--index", type=click.IntRange(1), help="Which game, diagram or figure of the file, from 1.")
@click.option("--figure", default="", metavar="ID", help="Which figure of a figure file.")
@click.option(
    "--variation", callback=_branches, metavar="2.1", help="The branch to take at each fork of an SGF record."
)
@click.option("--lang", "language", default="en", show_default=True, help="The language of captions and labels.")
@click.option("--ink", type=click.Choice(get_args(Ink), case_sensitive=False), default="colour", show_default=True)
@click.option("--dpi", type=click.IntRange(36, 2400), default=300, show_default=True, help="The resolution of a PNG.")
@options.content
@options.edition
@options.settings
def command(
    file: Path,
    output: Path,
    game: str,
    crop: str,
    span: tuple[int, int] | None,
    coordinates: bool | None,
    caption: bool,
    index: int | None,
    figure: str,
    variation: list[int],
    language: str,
    ink: Ink,
    dpi: int,
    content: Path,
    edition: str | None,
    settings: dict[str, str],
) -> None:
    """Draw one checked diagram from a figure file, a $$ diagram or an SGF record."""
    if output.suffix.lower() not in SUFFIXES:
        raise click.BadParameter(f"the name must end in {', '.join(SUFFIXES)}", param_hint="-o")
    framing, suffix = Framing(crop, coordinates, caption), file.suffix.lower()
    if variation and suffix != ".sgf":
        raise click.UsageError("--variation is for SGF records")
    if suffix in _FIGURE_FILES:
        from kitgen.diagram.figure_file import Selection, draw_figure_file

        choice = Selection(game, figure, index, edition, settings, span)
        diagram = draw_figure_file(read_data(file), read_collection(content), language.lower(), framing, choice)
    else:
        from kitgen.diagram.kifu import ORDINARY_GO, Referee, draw_record, excerpt_of

        if figure:
            raise click.UsageError("--figure is for figure files; use --index")
        record = _read_record(file, index, variation)
        lenient = game.lower() in ("", ORDINARY_GO)
        engine = Engine(engine_named(ORDINARY_GO), {}) if lenient else engine_for(read_collection(content), game)
        with located(record.where):
            referee = Referee(record, engine, edition, engine.typed(command_settings(settings)), lenient)
        context = plain_context(language.lower())
        diagram = draw_record(record, excerpt_of(record, referee, span), framing, context)
    write_file(output, diagram_bytes(diagram._replace(theme=diagram.theme._replace(ink=ink)), output.suffix, dpi))


def _read_record(file: Path, index: int | None, variation: list[int]) -> GoRecord:
    if file.suffix.lower() == ".sgf":
        from kitgen.diagram.sgf import read_sgf

        record = read_sgf(file, index or 1, variation)
    else:
        from kitgen.diagram.senseis import read_senseis

        record = read_senseis(read_text(file), str(file), index or 1)
    if record.others and not index:
        click.echo(f"{file} holds {record.others + 1} records; this is the first, and --index picks another", err=True)
    return record
