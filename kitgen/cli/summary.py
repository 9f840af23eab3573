"""Reporting a build or a check."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from kitgen.build.run import Summary
from kitgen.problems import Fault, suggestion
from kitgen.source.content import read_collection, read_game_file


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def report(summary: Summary) -> None:
    """Print the problems and exit with status 1, or else print the counts."""
    if summary.problems:
        click.echo("\n".join([*map(str, summary.problems), counted(len(summary.problems), "problem")]), err=True)
        raise click.exceptions.Exit(1)
    counts = summary.counts()
    click.echo(
        f"{counted(counts['games'], 'game')}: {counted(counts['checked_figures'], 'checked figure')} for "
        f"{counted(counts['rules'], 'engine rule')}, {counted(counts['equipment_drawings'], 'equipment drawing')}, "
        f"{counted(counts['conduct_rules'], 'conduct rule')}, "
        f"{counted(counts['unchecked_facts'], 'unchecked fact')} in captions"
    )
    for slug, done in summary.games.items():
        if not done.report["counts"]["rules"]:
            unchecked = counted(done.report["counts"]["unchecked_figures"], "figure")
            click.echo(f"{slug} names no engine: {unchecked} not rule-checked")
        if facts := done.report["counts"]["unchecked_facts"]:
            advice = "`captions: strict` in figures.yaml lists them"
            click.echo(f"{slug} has {counted(facts, 'unchecked fact')} in its captions; {advice}")
    for language in dict(summary.borrowed):
        keys = [key for lacking, key in summary.borrowed if lacking == language]
        advice = f"`kitgen words {language}` writes all that it lacks, ready to fill in"
        click.echo(f"'{language}' takes {counted(len(keys), 'word')} from English; {advice}:", err=True)
        click.echo(textwrap.indent(textwrap.fill(", ".join(keys), 116, break_on_hyphens=False), "  "), err=True)


def require_edition(content: Path, slugs: Sequence[str], edition: str | None) -> None:
    """Raises `Fault` unless one of the games has the edition."""
    if edition is None:
        return
    from kitgen.check.engines import engine_of

    collection = read_collection(content)
    engines = [engine_of(*read_game_file(collection, slug)) for slug in collection.chosen(slugs)]
    known = sorted({name for engine in engines if engine for name in engine.kind.editions})
    if edition.lower() not in known:
        raise Fault("edition", f"no game here has the edition '{edition}'{suggestion(edition, known)}")
    click.echo(f"The rules sheet is for '{edition}'. The rest of a kit covers all of a game's editions.", err=True)
