import json
from pathlib import Path

import click

from kitgen.build.options import Options
from kitgen.build.run import Summary, check
from kitgen.cli import options
from kitgen.cli.progress import progress_bar
from kitgen.cli.summary import report, require_edition
from kitgen.problems import SourceError


@click.command()
@options.games
@options.content
@options.languages
@options.any_edition
@options.settings
@options.as_json
def command(
    games: tuple[str, ...],
    content: Path,
    languages: tuple[str, ...],
    edition: str | None,
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Check the sources and replay every figure. Writes nothing."""
    try:
        require_edition(content, games, edition)
        with progress_bar("Checking") as progress:
            summary = check(
                content,
                games,
                Options(languages=languages, settings=settings, edition=(edition or "").lower()),
                progress,
            )
    except SourceError as error:
        summary = Summary({}, error.problems)
    if not as_json:
        report(summary)
        return
    problems = [
        {**where._asdict(), "code": code, "rule": rule, "message": message}
        for where, code, message, rule in summary.problems
    ]
    by_game = {slug: done.report.get("counts") for slug, done in summary.games.items()}
    click.echo(
        json.dumps({"counts": summary.counts(), "games": by_game, "problems": problems}, ensure_ascii=False, indent=2)
    )
    raise click.exceptions.Exit(1 if problems else 0)
