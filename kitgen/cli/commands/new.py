import re
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from kitgen.build.starter import KINDS, LANGUAGES, starter_files
from kitgen.cli import options
from kitgen.source.files import file_error


@click.command()
@click.argument("slug")
@click.option(
    "--kind", type=click.Choice(KINDS, case_sensitive=False), default=KINDS[0], show_default=True, help="Of game."
)
@click.option(
    "--lang",
    "languages",
    **options.comma_list(LANGUAGES),
    metavar="en,ja",
    help="The rulebooks to start.  [default: en]",
)
@click.option(
    "--content",
    type=click.Path(file_okay=False, path_type=Path),
    default="content",
    show_default=True,
    help="The games' folder.",
)
def command(slug: str, kind: str, languages: tuple[str, ...], content: Path) -> None:
    """Start a game of your own, which builds at once. Nothing is ever overwritten."""
    if not re.fullmatch(r"[^\W_][\w-]{0,59}", slug) or slug != slug.lower():
        raise click.BadParameter("use small letters, digits and hyphens, as in my-game", param_hint="SLUG")
    folder = content / slug
    if folder.exists() or folder.is_symlink():
        raise file_error(folder, "output", "this already exists, and is left as it is; choose another name")
    content.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=content, prefix=".new-") as scratch:
        for name, data in starter_files(slug, kind, languages or LANGUAGES[:1]).items():
            path = Path(scratch, slug, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        Path(scratch, slug).rename(folder)
    place = "" if content == Path("content") else f' --content "{content}"'
    click.echo(f"Wrote {folder}. Next: kitgen build {slug}{place}")
