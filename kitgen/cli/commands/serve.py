import threading
from contextlib import suppress
from pathlib import Path

import click

from kitgen.build.options import CARD_PAGES, Options
from kitgen.build.output import PRIVATE
from kitgen.build.preview import Preview
from kitgen.build.writing import digest
from kitgen.cli import options
from kitgen.cli.printing import printing_options
from kitgen.parts.printing import Printing
from kitgen.resources import CONTENT
from kitgen.serve.rebuild import Built, rebuilds, warmed_up
from kitgen.serve.server import HOST, SiteServer
from kitgen.serve.tables import Tables
from kitgen.source.files import confine, file_error
from kitgen.workers import stops_put_off


@click.command()
@options.games
@options.content
@options.out
@options.languages
@options.settings
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@printing_options
def command(
    games: tuple[str, ...],
    content: Path,
    out: Path,
    languages: tuple[str, ...],
    settings: dict[str, str],
    port: int,
    printing: Printing,
) -> None:
    """Show the site on localhost, and rebuild it on every save."""
    if not content.is_dir():
        raise file_error(content, "file", "there is no such folder")
    wanted = Options(
        languages=languages, only=("site", CARD_PAGES), settings=settings, printing=printing, play="served"
    )
    # Each way of serving has a folder to itself, apart from what `build` wrote, and finds it again next time.
    name = digest(repr((content.resolve(), games, wanted)).encode())[:8]
    preview = Preview(content, games, wanted, confine(out / PRIVATE / f"serve-{name}", out))
    try:
        server = SiteServer(preview.folder / "site", port, Tables(preview, warmed_up()))
    except OSError as error:
        raise click.ClickException(f"port {port}: {error.strerror}; choose another with --port") from None
    with suppress(KeyboardInterrupt):
        with stops_put_off():  # for good, in the server's threads, so that this one alone hears them
            threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl-C stops)")
        click.echo(f"Watching {content.resolve()}" + (", the bundled games" if content == CONTENT else ""))
        for event in rebuilds(preview, out):
            server.announce(event)
            if isinstance(event, Built) and (event.found or not event.problems):
                done = f"{event.what.capitalize()} up to date in {event.seconds:.2f} s"
                click.echo("\n".join(event.found) or done, err=True)
