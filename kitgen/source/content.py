"""A content folder: one folder for each game, and perhaps a `collection.yaml`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from kitgen.engine.game import Record
from kitgen.problems import Problem, Where, collected, suggestion
from kitgen.source.data import Data, read_data
from kitgen.source.files import confine, file_error, read_bytes, read_text
from kitgen.source.formats import FORMAT, CollectionFile, Family, Figure, FiguresFile, GameFile
from kitgen.source.typed import convert, folded

R = TypeVar("R", bound=Record)

ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
_RULES_FILE = re.compile(r"rules\.([a-z]{2,3}(?:-[a-z0-9]{2,8})?)\.md", re.IGNORECASE)

Art = dict[str, tuple[str, bytes]]  # by symbol name: the file's name and its content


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
    if (folder / "game.yaml").exists():
        games = {folder.resolve().name: folder}
    else:
        games = {file.parent.name: confine(file.parent, folder) for file in sorted(folder.glob("[!.]*/game.yaml"))}
    if not games:
        raise file_error(folder, "empty", "there is no game here: a game is a folder with a game.yaml")
    file = folder / "collection.yaml"
    info, data = CollectionFile(), Data({}, Where(str(file)))
    if file.exists():
        info, data = read_versioned(confine(file, folder), CollectionFile)
    # A family may name games that this folder lacks, so that some games of a collection can be copied with its file.
    listed = [slug for family in info.families.values() for slug in family.games if slug in games]
    return Collection(folder, info, data, {slug: games[slug] for slug in (*listed, *games)})


def read_game_file(collection: Collection, slug: str) -> tuple[GameFile, Data]:
    """Raises `SourceError`."""
    folder = collection.games[slug]
    return read_versioned(confine(folder / "game.yaml", folder), GameFile)


def languages_of(folder: Path) -> dict[str, Path]:
    """A game's languages, each with its rules file."""
    return {match[1].lower(): path for path in sorted(folder.iterdir()) if (match := _RULES_FILE.fullmatch(path.name))}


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
    if (folder / "figures.yaml").exists():
        _, data = read_versioned(confine(folder / "figures.yaml", folder), FiguresFile)
        items = data.at("figures").value
        for item in items if isinstance(items, list) else []:
            unreadable.add(str(item.at("id").value))
            with collected(problems):
                figures.append(FigureSource(convert(item, Figure), item))
    unreadable -= {figure.spec.id for figure in figures}
    art = read_art_folder(folder, problems)
    return GameSource(slug, folder, collection, *read_game_file(collection, slug), prose, figures, unreadable, art)


def read_art_folder(folder: Path, problems: list[Problem]) -> Art:
    """The pictures in a folder's `art`."""
    art: Art = {}
    for path in sorted((folder / "art").glob("[!.]*")):
        if path.suffix.lower() in ART_SUFFIXES:
            with collected(problems):
                if path.stem in art:
                    raise file_error(path, "art", f"{art[path.stem][0]} has the same name; rename one of them")
                art[path.stem] = f"art/{path.name}", read_bytes(confine(path, folder))
    return art
