import math
import unicodedata
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import click
import msgspec

from kitgen.check.engines import Engine, command_settings, engine_for
from kitgen.cli import options
from kitgen.cli.progress import progress_bar
from kitgen.explore.bots import BOT_NAMES, DEFAULT_EFFORT
from kitgen.explore.findings import Report, findings_of
from kitgen.explore.playtest import PlaytestPlan, Setup, playtest
from kitgen.explore.report import report_page, report_text
from kitgen.problems import suggestion
from kitgen.source.content import read_collection
from kitgen.source.typed import folded

_MOST_SETUPS = 24


def _values(text: str) -> list[str]:
    return [value.strip() for value in unicodedata.normalize("NFKC", text).split(",")]


def _bots(context: click.Context, parameter: click.Parameter, text: str) -> tuple[str, ...]:
    names = tuple(_values(text.lower()))
    for name in names:
        if name not in BOT_NAMES:
            raise click.BadParameter(f"there is no bot '{name}'{suggestion(name, BOT_NAMES)}")
    return names


def _choices(context: click.Context, parameter: click.Parameter, pairs: Sequence[str]) -> dict[str, list[str]]:
    choices: dict[str, list[str]] = {}
    for pair in pairs:
        for key, text in options.read_settings(context, parameter, [pair]).items():
            choices[key] = list(dict.fromkeys([*choices.get(key, ()), *_values(text)]))
    return choices


@click.command()
@click.argument("name", metavar="GAME")
@click.option("--games", type=click.IntRange(1, 100_000), default=100, show_default=True, help="Games for each set-up.")
@click.option(
    "--bots",
    default="greedy",
    show_default=True,
    callback=_bots,
    metavar="A[,B]",
    help="random, greedy or mcts. Several play each other, with seats rotating.",
)
@click.option(
    "--effort",
    type=click.IntRange(1, 100_000),
    default=DEFAULT_EFFORT,
    show_default=True,
    help="Simulations for each move of mcts.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@click.option(
    "--edition",
    "editions",
    **options.comma_list(),
    metavar="NAME[,NAME]",
    help="The edition, or several to compare.  [default: the game's own]",
)
@click.option(
    "--set",
    "choices",
    multiple=True,
    callback=_choices,
    metavar="KEY=A[,B]",
    help="Change a setting, or compare several values. May be repeated.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a page with charts.",
)
@options.content
@options.as_json
def command(
    name: str,
    games: int,
    bots: tuple[str, ...],
    effort: int,
    seed: int,
    editions: tuple[str, ...],
    choices: dict[str, list[str]],
    output: Path | None,
    content: Path,
    as_json: bool,
) -> None:
    """Let bots play the game, and report its balance, its length and how often each rule acts."""
    if output and output.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the name must end in .html", param_hint="-o")
    if (count := math.prod(map(len, choices.values())) * max(1, len(editions))) > _MOST_SETUPS:
        raise click.UsageError(f"these values make {count} set-ups, and at most {_MOST_SETUPS} can be compared")
    engine = engine_for(read_collection(content), name)
    setups = _setups(engine, editions, choices)
    set_up = [engine.game(setup.edition, setup.settings) for setup in setups]
    if len(bots) > (seats := min(len(game.seats) for game in set_up)):
        raise click.BadParameter(f"{len(bots)} bots are named for {seats} seats", param_hint="--bots")
    with progress_bar("Playing") as progress:
        played = playtest(engine, setups, PlaytestPlan(bots, games, seed, effort), progress)
    results = [findings_of(setup.label, game, own) for setup, game, own in zip(setups, set_up, played, strict=True)]
    report = Report(folded(name), bots, effort if "mcts" in bots else None, seed, games, results)
    click.echo(msgspec.json.format(msgspec.json.encode(report)).decode() if as_json else report_text(report))
    if output:
        from kitgen.build.writing import write_file

        write_file(output, report_page(report).encode())


def _setups(engine: Engine, editions: Sequence[str], choices: dict[str, list[str]]) -> list[Setup]:
    """Every combination, each labelled by what varies or, if nothing does, by all that was chosen."""
    varied = [key for key, values in choices.items() if len(values) > 1]
    setups = []
    for edition, *values in product(editions or [engine.game().edition], *choices.values()):
        chosen = dict(zip(choices, values, strict=True))
        words = [f"{key}={chosen[key]}" for key in varied or (() if len(editions) > 1 else chosen)]
        label = " ".join([edition, *words] if len(editions) > 1 or not varied else words)
        setups.append(Setup(label, edition, engine.typed(command_settings(chosen))))
    return setups
