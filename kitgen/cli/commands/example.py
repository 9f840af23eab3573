from pathlib import Path

import click

from kitgen.check.engines import command_settings
from kitgen.check.puzzle import Goal
from kitgen.cli import options
from kitgen.diagram.figure_file import draw_figure_file
from kitgen.diagram.output import SUFFIXES, diagram_bytes
from kitgen.engine.setup import rule_editions
from kitgen.explore import examples, puzzles
from kitgen.explore.figure_file import Subject
from kitgen.explore.records import find_record
from kitgen.problems import Fault
from kitgen.source.content import Collection, read_collection
from kitgen.source.data import parse_data
from kitgen.source.typed import folded

_FIGURE_FILES = (".yaml", ".yml")


@click.command()
@click.argument("name", metavar="GAME")
@click.option(
    "--rule",
    "rules",
    **options.comma_list(),
    metavar="ID[,ID]",
    help="Find a small position in which this rule acts, or refuses a move. Of several, the last ends the example.",
)
@click.option("--puzzle", is_flag=True, help="Find a puzzle with only one solution.")
@click.option("--game-record", "record", is_flag=True, help="Give a whole short game as a strip of figures.")
@click.option("--list", "listing", is_flag=True, help="Name the rules that --rule takes.")
@click.option(
    "--goal", type=click.Choice(["win", "capture"], case_sensitive=False), help="A puzzle's goal.  [default: either]"
)
@click.option(
    "--moves",
    "turns",
    type=click.IntRange(1, 3),
    help="A puzzle's length, in the solver's moves.  [default: 2, or 1 where turns are long]",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same figures.")
@click.option(
    "--effort", type=click.IntRange(1, 100), default=1, help="Search this many times as far before giving up."
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw it, as .svg, .pdf or .png; or save it, as .yaml.",
)
@click.option("--lang", "language", metavar="CODE", help="The language of the picture.  [default: the game's first]")
@options.content
@options.edition
@options.settings
def command(
    name: str,
    rules: tuple[str, ...],
    puzzle: bool,
    record: bool,
    listing: bool,
    goal: Goal | None,
    turns: int | None,
    seed: int,
    effort: int,
    output: Path | None,
    language: str | None,
    content: Path,
    edition: str | None,
    settings: dict[str, str],
) -> None:
    """Find a worked example, a puzzle or a short game, and print it as a figure file."""
    if [bool(rules), puzzle, record, listing].count(True) != 1:
        raise click.UsageError("give one of --rule ID, --puzzle, --game-record and --list")
    if (goal or turns) and not puzzle:
        raise click.UsageError("--goal and --moves are for --puzzle")
    if output and output.suffix.lower() not in (*SUFFIXES, *_FIGURE_FILES):
        raise click.BadParameter(f"the name must end in {', '.join(SUFFIXES)} or .yaml", param_hint="-o")
    collection = read_collection(content)
    subject = Subject(collection, name)
    engine, languages = subject.engine, [context.language for context in subject.contexts]
    if language and folded(language) not in languages:
        raise click.BadParameter(f"this game's languages are {', '.join(languages)}", param_hint="--lang")
    language = folded(language or languages[0])
    fixed = engine.typed(command_settings(settings))
    game = engine.game(edition, fixed)
    suffix = f"-{abs(seed)}" if seed else ""
    if listing:
        for known, editions in rule_editions(engine.kind, engine.settings).items():
            if not edition or game.edition in editions:
                click.echo(f"{known:24} {subject.rule_name(known, language)}")
        return
    if rules:
        for rule in filter(subject.is_conduct, rules):
            raise Fault("rule", f"'{rule}' is a rule of conduct, which no engine can judge, so it has no example")
        trial = examples.find_example(engine, rules, edition, fixed, seed, effort * examples.MAX_WORK)
        figure = subject.free_id(f"{rules[-1][:36]}-example{suffix[:10]}")
        entries = [subject.entries.example(figure, trial, rules, subject.rule_name)]
        advice = (
            f"Paste the entry into figures.yaml. It goes under its rule, or wherever you write `::figure {figure}`."
        )
    elif puzzle:
        turns = turns or puzzles.usual_length(game)
        trial, goal = puzzles.find_puzzle(engine, game, fixed, goal, turns, seed, effort * puzzles.MAX_WORK)
        figure = subject.free_id(f"puzzle{suffix[:10]}")
        entries = [subject.entries.puzzle(figure, trial, goal, turns)]
        advice = f"Paste the entry into figures.yaml. Write `::figure {figure}` and `::answers` in each rules file."
    else:
        trial = find_record(engine, game, fixed, seed)
        entries = list(subject.entries.record(subject.free_id(f"record{suffix[:10]}"), trial))
        placing = " ".join(entry["id"] for entry in entries)
        advice = f"Paste the entries into figures.yaml, and this line into each rules file:\n# ::figure {placing}"
    text = subject.figure_file(entries, advice)
    if output:
        _write(output, text, collection, language)
    click.echo(text, nl=False)


def _write(output: Path, text: str, collection: Collection, language: str) -> None:
    from kitgen.build.writing import write_file

    if output.suffix.lower() not in _FIGURE_FILES:
        diagram = draw_figure_file(parse_data(text, "the figure found"), collection, language)
        write_file(output, diagram_bytes(diagram, output.suffix))
    elif output.exists():
        raise Fault("file", f"{output} exists, and may hold your own figures; name a new file")
    else:
        write_file(output, text.encode())
