import json
from pathlib import Path
from typing import Any

import click

from kitgen.check.engines import engine_of, settings_of
from kitgen.cli import options
from kitgen.engine.setup import default_edition, rule_editions
from kitgen.problems import SourceError, located
from kitgen.source.content import Collection, languages_of, read_collection, read_game_file
from kitgen.spans import parse, plain


@click.command()
@options.content
@options.as_json
def command(content: Path, as_json: bool) -> None:
    """List the games."""
    collection = read_collection(content)
    games = [_entry(collection, slug) for slug in collection.games]
    if as_json:
        click.echo(json.dumps(games, ensure_ascii=False, indent=2))
        return
    rows = [
        (game["slug"], game["players"], ", ".join(game["editions"]), " / ".join(game["title"].values()))
        for game in games
    ]
    rows.insert(0, ("game", "players", "editions", "title"))
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for *cells, title in rows:
        click.echo("  ".join([*(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)), title]))


def _entry(collection: Collection, slug: str) -> dict[str, Any]:
    info, data = read_game_file(collection, slug)
    try:
        engine = engine_of(info, data)
    except SourceError as error:
        if error.problems[0].code != "run-code":
            raise
        click.echo(f"{slug} has its own engine; its editions and rules are listed only with --run-code", err=True)
        engine = None
    titles = (
        dict.fromkeys(languages_of(collection.games[slug]), info.title) if isinstance(info.title, str) else info.title
    )
    with located(data.at("settings").where):
        return {
            "slug": slug,
            "title": {language: plain(parse(title)) for language, title in titles.items()},
            "editions": list(engine.kind.editions) if engine else [],
            "default_edition": default_edition(engine.kind) if engine else None,
            "players": info.players or (engine.players() if engine else ""),
            "settings": settings_of(engine.game()) if engine else info.settings,
            "rules": list(rule_editions(engine.kind, engine.settings)) if engine else [],
        }
