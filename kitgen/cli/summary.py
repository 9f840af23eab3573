"""Reporting a build or a check."""

import click

from kitgen.build.run import Summary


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
        f"{counted(counts['conduct_rules'], 'conduct rule')}"
    )
    for slug, done in summary.games.items():
        if not done.report["counts"]["rules"]:
            unchecked = counted(done.report["counts"]["unchecked_figures"], "figure")
            click.echo(f"{slug} names no engine: {unchecked} not rule-checked")
