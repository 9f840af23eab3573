"""The options that several commands share."""

import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from kitgen.problems import suggestion
from kitgen.resources import CONTENT


def _content(context: click.Context, parameter: click.Parameter, folder: Path | None) -> Path:
    return folder or (Path("content") if Path("content").is_dir() else CONTENT)


def _settings(context: click.Context, parameter: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = unicodedata.normalize("NFKC", pair).partition("=")
        if not equals or not key.strip():
            raise click.BadParameter(f"'{pair}' is not KEY=VALUE")
        settings[key.strip().lower()] = value.strip()
    return settings


def comma_list(choices: Sequence[str] = ()) -> Callable[[click.Context, click.Parameter, str | None], tuple[str, ...]]:
    """A callback for an option that takes several words parted by commas."""

    def split(context: click.Context, parameter: click.Parameter, text: str | None) -> tuple[str, ...]:
        words = unicodedata.normalize("NFKC", text or "").lower().replace(",", " ").split()
        for word in words:
            if choices and word not in choices:
                raise click.BadParameter(f"there is no '{word}'{suggestion(word, choices)}")
        return tuple(dict.fromkeys(words))

    return split


content = click.option(
    "--content",
    type=click.Path(path_type=Path),
    callback=_content,
    metavar="DIR",
    help="The games' folder.  [default: ./content if it exists, else the bundled games]",
)
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    help="Where to write.",
)
languages = click.option(
    "--lang", "languages", callback=comma_list(), metavar="en,ja", help="The languages.  [default: all]"
)
edition = click.option("--edition", metavar="NAME", help="The edition.  [default: the game's own]")
settings = click.option(
    "--set",
    "settings",
    multiple=True,
    callback=_settings,
    metavar="KEY=VALUE",
    help="Change a setting. May be repeated.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
