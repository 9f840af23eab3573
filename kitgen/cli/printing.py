"""The options of every command that prints parts."""

import math
import unicodedata
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click
from click.core import ParameterSource
from msgspec.structs import replace

from kitgen.cli.calibration import described, read_saved
from kitgen.cli.options import comma_list
from kitgen.draw.page import PAPERS
from kitgen.draw.theme import Ink
from kitgen.parts.printing import FORMATS, SERVICES, Backs, Flip, Printing
from kitgen.source.words import bundled_languages

if TYPE_CHECKING:
    from kitgen.build.components import File

_DEFAULT = Printing()
_SHOP_BLEED = 3.175


class Millimetres(click.ParamType[float]):
    """A length within limits, as people type one: `3`, `3mm`, `1,5` or in full-width digits."""

    name = "mm"

    def __init__(self, least: float, most: float, advice: str = "") -> None:
        self.least, self.most, self.advice = least, most, advice

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        text = unicodedata.normalize("NFKC", str(value)).lower().strip().removesuffix("mm")
        try:
            length = float(text.replace("−", "-").replace(",", "."))
        except ValueError:
            length = math.nan
        if not self.least <= length <= self.most:
            self.fail(f"'{value}' is not a length from {self.least:g} to {self.most:g} mm{self.advice}", param, ctx)
        return length


def _choice(name: str, choices: Iterable[str], help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    kind = click.Choice(list(choices), case_sensitive=False)
    return click.option(f"--{name}", type=kind, default=getattr(_DEFAULT, name), show_default=True, help=help)


output_option = click.option(
    "-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="A .pdf or .png file."
)
service_option = click.option(
    "--service",
    type=click.Choice(list(SERVICES), case_sensitive=False),
    callback=lambda context, parameter, service: service or "",
    help="Write a PNG of each card's faces for The Game Crafter or MakePlayingCards.",
)
paper_option = _choice("paper", PAPERS, "B4 and B5 are JIS.")
flip_option = _choice("flip", get_args(Flip), "The edge on which the printer turns a sheet over.")
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(bundled_languages(), case_sensitive=False),
    default="en",
    show_default=True,
    help="The language of labels and instructions.",
)


def printing_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, which reach the command as one argument, `printing`, with any saved calibration."""

    @paper_option
    @_choice("ink", get_args(Ink), "Low drops the fills.")
    @_choice("backs", get_args(Backs), "Print backs behind their fronts, beside them to fold and glue, or not at all.")
    @flip_option
    @click.option("--bleed", type=Millimetres(0, 10), default=0, help="Carry colour this far past each cut.")
    @click.option("--cut-marks-only", is_flag=True, help="Print no lines between cards: cut from mark to mark.")
    @click.option(
        "--formats",
        **comma_list(FORMATS),
        metavar=",".join(FORMATS),
        help="PDF, a PNG of each page, SVG for a cutting machine, Tabletop Simulator pictures.  [default: pdf]",
    )
    @click.option("--dpi", type=click.IntRange(36, 1000), default=_DEFAULT.dpi, show_default=True, help="Of a PNG.")
    @click.option("--max-dpi", type=click.IntRange(36, 2400), help="Shrink a PDF's pictures to this, for a small file.")
    @click.option("--one-per-page", is_flag=True, help="Give each part a PDF page of its own size, for a print shop.")
    @click.option("--no-calibration", is_flag=True, help="Ignore what `kitgen calibrate` saved, as for files to share.")
    @wraps(command)
    def with_printing(no_calibration: bool, **arguments: Any) -> None:
        chosen = {name: arguments.pop(name) for name in Printing.__struct_fields__ if name in arguments}
        printing = Printing(**{**chosen, "formats": chosen["formats"] or _DEFAULT.formats})
        if (
            printing.one_per_page
            and click.get_current_context().get_parameter_source("bleed") is ParameterSource.DEFAULT
        ):
            printing = replace(printing, bleed=_SHOP_BLEED)
        for_a_shop = printing.one_per_page or (printing.service and "output" in arguments)
        if not (no_calibration or for_a_shop):
            calibration = read_saved().calibration(printing.flip if printing.backs == "duplex" else None)
            if calibration.corrects:
                click.echo(
                    f"Correcting for your printer (--no-calibration does not): {described(calibration)}", err=True
                )
                printing = replace(printing, calibration=calibration)
        command(printing=printing, **arguments)

    return with_printing


def for_output(output: Path, printing: Printing) -> tuple[str, Printing]:
    """The stem of the files that `-o` asks for. The name's ending, `.pdf` or `.png`, picks the format by default."""
    ending = output.suffix.lower()[1:]
    if ending not in ("pdf", "png"):
        advice = "the name must end in .pdf or .png; --formats adds other kinds of file beside it"
        raise click.BadParameter(advice, param_hint="-o")
    if output.is_dir():
        raise click.BadParameter(f"{output} is a folder", param_hint="-o")
    asked = click.get_current_context().params["formats"]
    return str(output.with_suffix("")), replace(printing, formats=tuple(dict.fromkeys((ending, *asked))))


def write_output(files: Iterable["File"], output: Path) -> None:
    """Write the files for `-o`, which lie beside it or in folders there, and name each."""
    from kitgen.build.writing import write_files

    folder = output.parent
    makers = {Path(path).relative_to(folder).as_posix(): make for path, make in files}
    as_typed = {output.stem + output.suffix.lower(): output.name}
    contents = ((as_typed.get(name, name), make()) for name, make in makers.items())
    for path in write_files(folder, contents, series=output.stem):
        click.echo(path)


def write_folder(files: Iterable["File"], folder: Path) -> None:
    """Write the files for an `-o` that names their folder."""
    from kitgen.build.writing import write_files

    contents = ((Path(path).relative_to(folder).as_posix(), make()) for path, make in files)
    click.echo(f"{len(write_files(folder, contents, series=''))} files in {folder}")
