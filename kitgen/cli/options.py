"""The options that several commands share."""

import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from kitgen.permission import code_permitted
from kitgen.problems import suggestion
from kitgen.resources import CONTENT

F = TypeVar("F", bound=Callable[..., Any])


def _content(context: click.Context, parameter: click.Parameter, folder: Path | None) -> Path:
    if folder or Path("content").is_dir():
        return folder or Path("content")
    from kitgen.source.files import entry

    for levels in range(3):  # a game's folder, or its art
        if entry(above := Path(*[".."] * levels), "game.yaml").is_file():
            return above
    return Path() if Path.cwd().name == "content" and any(Path().glob("*/game.yaml")) else CONTENT


def _run_code(context: click.Context, parameter: click.Parameter, permitted: bool) -> None:
    context.with_resource(code_permitted(permitted))


def read_settings(context: click.Context, parameter: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = unicodedata.normalize("NFKC", pair).partition("=")
        if not equals or not key.strip():
            raise click.BadParameter(f"'{pair}' is not KEY=VALUE")
        settings[key.strip().lower()] = value.strip()
    return settings


def comma_list(choices: Sequence[str] = ()) -> dict[str, Any]:
    """The keywords of an option that takes several words, parted by commas or by repeating it."""

    def split(context: click.Context, parameter: click.Parameter, texts: Sequence[str]) -> tuple[str, ...]:
        words = unicodedata.normalize("NFKC", ",".join(texts)).lower().replace(",", " ").split()
        for word in words:
            if choices and word not in choices:
                raise click.BadParameter(f"there is no '{word}'{suggestion(word, choices)}")
        return tuple(dict.fromkeys(words))

    return {"multiple": True, "callback": split}


_content_option = click.option(
    "--content",
    type=click.Path(path_type=Path),
    callback=_content,
    metavar="DIR",
    help="The games' folder.  [default: ./content, else the game that you are in, else the bundled games]",
)
_run_code_option = click.option(
    "--run-code",
    is_flag=True,
    expose_value=False,
    callback=_run_code,
    help="Let a game's folder run its own Python engine.",
)


def content(command: F) -> F:
    """The options that say where the games are, and whether their code may run."""
    return _content_option(_run_code_option(command))


games = click.argument("games", nargs=-1, metavar="[GAME]...")
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    help="Where to write.",
)
languages = click.option("--lang", "languages", **comma_list(), metavar="en,ja", help="The languages.  [default: all]")
any_edition = click.option("--edition", metavar="NAME", help="That of the rules sheet. All else covers every edition.")
edition = click.option("--edition", metavar="NAME", help="The edition.  [default: the game's own]")
settings = click.option(
    "--set",
    "settings",
    multiple=True,
    callback=read_settings,
    metavar="KEY=VALUE",
    help="Change a setting. May be repeated.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
