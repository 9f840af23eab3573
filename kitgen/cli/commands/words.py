import re
from collections.abc import Iterator
from pathlib import Path

import click

from kitgen.build.writing import write_files
from kitgen.cli import options
from kitgen.cli.summary import counted
from kitgen.inputs import files_read
from kitgen.resources import CONTENT
from kitgen.source.content import Collection, languages_of, read_collection, read_game_file
from kitgen.source.formats import LANGUAGE
from kitgen.source.own_words import form_for, words_files
from kitgen.source.typed import folded
from kitgen.source.words import lacking_in


@click.command()
@click.argument("language")
@options.content
def command(language: str, content: Path) -> None:
    """Write the words that a language still lacks into words.LANGUAGE.yaml, ready to fill in."""
    language = folded(language).replace("_", "-")
    if not re.fullmatch(LANGUAGE, language):
        raise click.BadParameter(f"'{language}' is no language's code, such as it or pt-BR", param_hint="LANGUAGE")
    wanted = {folder: lacking for folder, lacking in _lacking(read_collection(content), language) if lacking}
    if not wanted:
        click.echo(f"'{language}' lacks no word")
        return
    if content is CONTENT:
        raise click.UsageError("there is no game here; run this in your game's folder, or name it with --content")
    forms = {}
    for folder, lacking in wanted.items():
        earlier = words_files(folder).get(language)
        path = earlier or folder / f"words.{language}.yaml"
        forms[path.relative_to(content).as_posix()] = form_for(language, lacking, earlier).encode()
    files_read.clear()  # a form keeps all that its file held
    for path, lacking in zip(write_files(content, forms.items()), wanted.values(), strict=True):
        click.echo(f"{path}: {counted(len(lacking), 'word')} to fill in")


def _lacking(collection: Collection, language: str) -> Iterator[tuple[Path, dict[str, str]]]:
    """Each folder's words. A collection has the interface's, and a game that is written in the language has its own."""
    common = lacking_in(language, collection.info.words)
    yield collection.folder, common
    for slug, folder in collection.games.items():
        if language in languages_of(folder):
            own = lacking_in(language, collection.info.words, read_game_file(collection, slug)[0].words)
            yield folder, {key: text for key, text in own.items() if key not in common}
