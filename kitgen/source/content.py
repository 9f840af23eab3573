"""A content folder: one folder for each game, and perhaps a `collection.yaml`."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import structs

from kitgen.engine.game import Record
from kitgen.inputs import note_read
from kitgen.problems import Problem, SourceError, Where, collected, suggestion
from kitgen.source.data import Data, read_data
from kitgen.source.files import confine, entry, file_error, name_of, read_text
from kitgen.source.formats import FORMAT, LANGUAGE, CollectionFile, Family, Figure, FiguresFile, GameFile
from kitgen.source.own_words import with_words_files
from kitgen.source.typed import convert, folded

R = TypeVar("R", bound=Record)

ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
# These have the shape of a language's code, but mark a spare copy, as in `rules.old.md` or `rules.en-v2.md`.
_SPARE = re.compile(r"\b(old|new|bak|bkp|backup|copy|draft|final|orig?|org|tmp|temp|wip|alt|rev|v\d)\d*\b")
_RULES_FILE = re.compile(rf"rules\.({LANGUAGE})\.md", re.IGNORECASE)
_RANGE = re.compile(r"([0-9]{1,4})(?:(\+|[-~〜–—ー‐]|to)([0-9]{1,4})?)?(?:players?|min(?:utes?|s)?|人|分)?")

Art = dict[str, Path]  # by symbol name


class FigureSource(NamedTuple):
    spec: Figure
    data: Data


@dataclass(frozen=True)
class Collection:
    folder: Path
    info: CollectionFile
    data: Data
    games: dict[str, Path]  # by slug, in the order of the families and then by name

    def family_of(self, slug: str) -> tuple[str, Family] | None:
        return next(((key, family) for key, family in self.info.families.items() if slug in family.games), None)

    def chosen(self, slugs: Sequence[str]) -> list[str]:
        """The named games, or all of them. Raises `SourceError`."""
        by_folded = {folded(slug): slug for slug in self.games}
        for slug in slugs:
            if folded(slug) not in by_folded:
                raise file_error(self.folder, "game", f"there is no game '{slug}'{suggestion(slug, self.games)}")
        return list(dict.fromkeys(by_folded[folded(slug)] for slug in slugs)) or list(self.games)


@dataclass(frozen=True)
class GameSource:
    slug: str
    folder: Path
    collection: Collection
    info: GameFile
    data: Data
    prose: dict[str, tuple[str, str]]  # by language: the file and its text
    figures: list[FigureSource]
    unreadable_figures: set[str]  # IDs of figures whose own faults are already reported
    art: Art
    strict_captions: bool = False


def check_format(data: Data) -> None:
    """Raises `SourceError` if a file states a format that this kitgen cannot read."""
    if data.has("format") and (stated := convert(data.at("format"), int)) != FORMAT:
        advice = "; upgrade kitgen to read it" if stated > FORMAT else ""
        raise data.at("format").error("format", f"this kitgen reads format {FORMAT}, not {stated}{advice}")


def read_versioned(path: Path, kind: type[R]) -> tuple[R, Data]:
    """Raises `SourceError`."""
    data = read_data(path)
    check_format(data)
    return convert(data, kind), data


def read_collection(folder: Path) -> Collection:
    """Find the games in a folder, which may itself be a single game. Raises `SourceError`."""
    if not folder.is_dir():
        raise file_error(folder, "file", "there is no such folder")
    if entry(folder, "game.yaml").exists():
        games = {name_of(folder.resolve()): folder}
    else:
        inner = [path for path in sorted(folder.glob("[!.]*")) if os.path.exists(entry(path, "game.yaml"))]
        games = {name_of(path): confine(path, folder) for path in inner}
    if not games:
        raise file_error(folder, "empty", "there is no game here: a game is a folder with a game.yaml")
    file = entry(folder, "collection.yaml")
    info, data = CollectionFile(), Data({}, Where(str(file)))
    if file.exists():
        info, data = read_versioned(confine(file, folder), CollectionFile)
    # A family may name games that this folder lacks, so that some games of a collection can be copied with its file.
    listed = [slug for family in info.families.values() for slug in family.games if slug in games]
    words = dict(info.words)
    if folder in games.values():  # a game on its own also words the site round it
        with suppress(SourceError):  # the game's own check tells of that
            words |= read_versioned(confine(entry(folder, "game.yaml"), folder), GameFile)[0].words
    info = structs.replace(info, words=with_words_files(words, folder))
    return Collection(folder, info, data, {slug: games[slug] for slug in (*listed, *games)})


def read_game_file(collection: Collection, slug: str) -> tuple[GameFile, Data]:
    """Raises `SourceError`."""
    folder = collection.games[slug]
    info, data = read_versioned(confine(entry(folder, "game.yaml"), folder), GameFile)
    for key, text in (("title", info.title), ("goal", info.goal)):
        if not text or not all(map(str.strip, [text] if isinstance(text, str) else text.values())):
            raise data.at(key).error("value", f"`{key}` is empty")
    words = with_words_files(info.words, folder)
    return structs.replace(info, players=_range(data, "players"), minutes=_range(data, "minutes"), words=words), data


def _range(data: Data, key: str) -> str:
    """`2`, `2-4` or `3+`, however it was typed. Raises `SourceError`."""
    text = str(data.at(key).value) if data.has(key) else ""
    if not text:
        return ""
    match = _RANGE.fullmatch("".join(folded(text).split()))
    if not match or int(match[1]) > int(match[3] or match[1]):
        raise data.at(key).error("value", f"`{key}` is '{text[:60]}', but it must be written as 2, 2-4 or 3+")
    least, sign, most = match.groups("")
    if most:
        return f"{least}-{most}"
    return f"{least}+" if sign else least


def languages_of(folder: Path) -> dict[str, Path]:
    """A game's languages, each with its rules file."""
    files = {match[1].lower(): path for path in sorted(folder.iterdir()) if (match := _RULES_FILE.fullmatch(path.name))}
    return {language: path for language, path in files.items() if not _SPARE.search(language)}


def read_game(collection: Collection, slug: str, problems: list[Problem]) -> GameSource:
    """Read all that can be read, adding the rest to `problems`. Raises `SourceError` if `game.yaml` is at fault."""
    folder = collection.games[slug]
    prose: dict[str, tuple[str, str]] = {}
    files = languages_of(folder)
    if not files:
        problems.append(Problem(Where(str(folder)), "file", "there is no rulebook here; write one as rules.en.md"))
    for language, path in files.items():
        with collected(problems):
            prose[language] = str(path), read_text(confine(path, folder))
    figures: list[FigureSource] = []
    unreadable: set[str] = set()
    strict = False
    if (file := entry(folder, "figures.yaml")).exists():
        listed, data = read_versioned(confine(file, folder), FiguresFile)
        items, strict = data.at("figures").value, listed.captions == "strict"
        for item in items if isinstance(items, list) else []:
            unreadable.add(str(item.at("id").value))
            with collected(problems):
                figures.append(FigureSource(convert(item, Figure), item))
    unreadable -= {figure.spec.id for figure in figures}
    art = read_art_folder(folder, problems)
    return GameSource(
        slug, folder, collection, *read_game_file(collection, slug), prose, figures, unreadable, art, strict
    )


def read_art_folder(folder: Path, problems: list[Problem]) -> Art:
    """The pictures in a folder's `art`."""
    art: Art = {}
    for path in sorted(entry(folder, "art").glob("[!.]*")):
        if path.suffix.lower() in ART_SUFFIXES:
            with collected(problems):
                if (name := Path(name_of(path)).stem) in art:
                    raise file_error(path, "art", f"art/{art[name].name} has the same name; rename one of them")
                art[name] = confine(path, folder)
                note_read(art[name])  # it is read only if it is drawn, but is a source all the same
    return art
