import signal
import threading
from contextlib import suppress
from pathlib import Path

import click

from kitgen.build.options import Options
from kitgen.cli import options
from kitgen.cli.printing import printing_options
from kitgen.parts.printing import Printing
from kitgen.serve.rebuild import rebuilds
from kitgen.serve.server import HOST, SiteServer
from kitgen.source.files import file_error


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
    try:
        server = SiteServer(out / "site", port)
    except OSError as error:
        raise click.ClickException(f"port {port}: {error.strerror}; choose another with --port") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.echo(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl-C stops)")
    wanted = Options(languages=languages, only=("site",), settings=settings, printing=printing)
    with suppress(KeyboardInterrupt):
        for what, problems, seconds in rebuilds(content, games, wanted, out):
            server.announce(problems, edited=what == "pages")
            click.echo("\n".join(problems) or f"{what.capitalize()} up to date in {seconds:.2f} s", err=True)
