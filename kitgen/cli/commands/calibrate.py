from pathlib import Path

import click
from msgspec.structs import replace

from kitgen.build.writing import write_file
from kitgen.cli.calibration import MOST_OFFSET, MOST_STRETCH, described, read_saved, saved_file, write_saved
from kitgen.cli.printing import Millimetres, flip_option, language_option, paper_option
from kitgen.paint.plain import plain_context
from kitgen.parts.printing import Flip
from kitgen.sheets.calibration import HEIGHT, WIDTH, calibration_pages

_OFFSET = Millimetres(-MOST_OFFSET, MOST_OFFSET)


def _length(true: float) -> Millimetres:
    advice = "; if the line is further off than that, print the sheet again at 100%"
    return Millimetres(true - true * MOST_STRETCH, true + true * MOST_STRETCH, advice)


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the sheet.  [default: calibration.pdf]",
)
@paper_option
@flip_option
@language_option
@click.option("--right", type=_OFFSET, help="Save the reading of the scale RIGHT.")
@click.option("--down", type=_OFFSET, help="Save the reading of the scale DOWN.")
@click.option("--width", type=_length(WIDTH), help="Save the measured length of the line WIDTH.")
@click.option("--height", type=_length(HEIGHT), help="Save the measured length of the line HEIGHT.")
@click.option("--show", is_flag=True, help="Show what is saved.")
@click.option("--reset", is_flag=True, help="Forget what is saved.")
def command(
    output: Path | None,
    paper: str,
    flip: Flip,
    language: str,
    right: float | None,
    down: float | None,
    width: float | None,
    height: float | None,
    show: bool,
    reset: bool,
) -> None:
    """Write a sheet that measures your printer, or save its readings to correct later jobs."""
    offsets = {name: value for name, value in (("right", right), ("down", down)) if value is not None}
    lengths = ("scale_across", width, WIDTH), ("scale_down", height, HEIGHT)
    scales = {name: round(measured / true, 6) for name, measured, true in lengths if measured}
    readings = bool(offsets or scales)
    if [readings, show, reset, bool(output)].count(True) > 1:
        raise click.UsageError("give only one of -o, the readings, --show and --reset")
    if reset:
        saved_file().unlink(missing_ok=True)
        click.echo("No calibration is saved now.")
    elif readings or show:
        saved = read_saved()
        if readings:
            saved = replace(saved, **scales, **{flip: replace(saved.offset(flip), **offsets)})
            write_saved(saved)
        click.echo(f"{saved_file()}, flipping on the {flip} edge: {described(saved.calibration(flip))}")
    else:
        _write_sheet(output or Path("calibration.pdf"), paper, flip, language)


def _write_sheet(output: Path, paper: str, flip: Flip, language: str) -> None:
    from kitgen.draw.pdf import write_pdf

    if output.suffix.lower() != ".pdf":
        raise click.BadParameter("the name must end in .pdf", param_hint="-o")
    context = plain_context(language)
    write_file(
        output, write_pdf(calibration_pages(context, paper, flip), context.word("calibrate-title"), language, flip)
    )
    click.echo(f"Print {output} on both sides of one sheet, and follow the steps on it.")
