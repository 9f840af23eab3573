from functools import partial
from pathlib import Path

import click
from msgspec.structs import replace

from kitgen.build.options import OUTPUTS, Options
from kitgen.build.run import build
from kitgen.cli import options
from kitgen.cli.printing import printing_options, service_option
from kitgen.cli.progress import progress_bar
from kitgen.cli.summary import counted, report, require_edition
from kitgen.draw.page import PAPERS
from kitgen.parts.printing import Printing
from kitgen.problems import Fault


@click.command()
@options.games
@options.content
@options.out
@options.languages
@click.option("--only", **options.comma_list(OUTPUTS), metavar="KINDS", help=f"Some of {','.join(OUTPUTS)}.")
@options.any_edition
@options.settings
@click.option("--booklet", is_flag=True, help="Also write each rulebook as a booklet to fold and staple.")
@click.option(
    "--site-papers",
    **options.comma_list(list(PAPERS)),
    metavar="a4,letter",
    help="The papers that the site offers its PDFs on.  [default: that of --paper]",
)
@click.option("--play", is_flag=True, help="Give the site a table for each game. The first time, this needs npm.")
@service_option
@printing_options
def command(
    games: tuple[str, ...],
    content: Path,
    out: Path,
    languages: tuple[str, ...],
    only: tuple[str, ...],
    edition: str | None,
    settings: dict[str, str],
    booklet: bool,
    site_papers: tuple[str, ...],
    play: bool,
    printing: Printing,
) -> None:
    """Check, then write rules sheets, rulebooks, components, figures and the site."""
    require_edition(content, games, edition)
    if play:
        _prepare_tables(only)
    if printing.service and only and "components" not in only:
        raise click.UsageError("--service adds to the components, which --only leaves out")
    if "tts" in printing.formats:
        printing = replace(printing, root=str(out.resolve()))
    wanted = Options(
        languages=languages,
        only=only or OUTPUTS,
        settings=settings,
        printing=printing,
        edition=(edition or "").lower(),
        booklet=booklet,
        site_papers=site_papers,
        play="static" if play else "",
    )
    with progress_bar("Building") as progress:
        summary = build(content, games, wanted, out, progress, say=partial(click.echo, err=True))
    report(summary)
    if only == ("anthology",) and not summary.files:
        raise Fault("anthology", "an anthology is made when all the games are built, and there are two or more")
    click.echo(f"{counted(summary.files, 'file')} in {out}")


def _prepare_tables(only: tuple[str, ...]) -> None:
    """Before anything is built, so that a runtime that cannot be had costs no wait."""
    from kitgen.table.static.runtime import runtime_files

    if only and "site" not in only:
        raise click.UsageError("--play adds to the site, which --only leaves out")
    runtime_files()
