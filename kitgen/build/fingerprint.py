"""Digests of all that a product's files depend on, by which a build knows that it need not make them again."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

import msgspec

import kitgen
from kitgen.build.options import Options
from kitgen.build.output import Done
from kitgen.build.products import Product
from kitgen.build.writing import digest
from kitgen.permission import is_code_permitted
from kitgen.resources import SITE, TEMPLATES
from kitgen.source.content import Collection, languages_of
from kitgen.source.files import MAX_ART_BYTES


def source_files(folder: Path, skipped: Iterable[Path] = ()) -> Iterator[str]:
    """Every file and link in a folder, but for hidden ones, compiled Python and those in the skipped folders.

    They are plain strings, as `kitgen serve` asks many times a second, and a `Path` takes longer than the disk.
    """
    avoided = {os.path.realpath(path) for path in skipped}
    waiting = [(str(folder), os.path.realpath(folder))]
    while waiting:
        parent, real = waiting.pop()
        with suppress(OSError), os.scandir(parent) as entries:
            for entry in (entry for entry in entries if entry.name[0] != "." and entry.name != "__pycache__"):
                if not entry.is_dir(follow_symlinks=False):
                    yield entry.path
                elif (place := os.path.join(real, entry.name)) not in avoided:
                    waiting.append((entry.path, place))


def _file_digests(folder: Path, skipped: Iterable[Path] = ()) -> dict[Path, bytes]:
    """Of names and contents. A file that the build will refuse to read counts by its name alone."""
    digests, inside = {}, folder.resolve()
    for name in sorted(source_files(folder, skipped)):
        file = Path(name)
        try:
            confined = not file.is_symlink() or file.resolve().is_relative_to(inside)
            readable = confined and file.is_file() and file.stat().st_size <= MAX_ART_BYTES
            content = file.read_bytes() if readable else b"?"
        except (OSError, RuntimeError):
            content = b"?"
        digests[file] = sha256(os.fsencode(name.removeprefix(str(folder))) + b"\0" + content).digest()
    return digests


@cache
def digest_kitgen() -> str:
    """kitgen's code, templates and theme, and the versions of Python and of every installed package."""
    packages = [
        name for entry in sys.path if os.path.isdir(entry) for name in os.listdir(entry) if name.endswith(".dist-info")
    ]
    code = Path(kitgen.__file__).parent
    folders = [list(_file_digests(folder, [code / "bundled"]).values()) for folder in (code, TEMPLATES, SITE)]
    return digest(repr((sys.version, sorted(packages), folders)).encode())


def frame_key(collection: Collection, shown: Mapping[Product, Done]) -> str:
    """Of the site's frame round these products."""
    products = [(product, done.key, done.files, done.report) for product, done in shown.items()]
    return digest(msgspec.json.encode((digest_kitgen(), collection.info, products), order="sorted"))


class Keys:
    """The key of each product, from the sources as they are when it is first asked for."""

    def __init__(self, collection: Collection, options: Options, out: Path) -> None:
        self._collection, self._out = collection, out
        self._folders: dict[str, dict[Path, bytes]] = {}
        self._keys: dict[tuple[str, str, str], str] = {}
        self._games: dict[tuple[str, str], str] = {}
        # Which products are asked for makes no difference to any one of them.
        shaping = msgspec.structs.replace(options, languages=(), only=(), play="")
        self._play = options.play
        self._shared = digest_kitgen() + digest(msgspec.json.encode(collection.info))
        if collection.info.theme:  # which may take fonts and pictures from the collection's own files
            self._shared += self._own_files
        self._options = digest(msgspec.json.encode((shaping, is_code_permitted())))

    def of(self, product: Product) -> str:
        play = self._play if product.kind == "page" else ""
        language = "" if play == "static" else product.language  # a table's archive holds every language
        owner = product.slug, language, play
        if owner not in self._keys:
            sources = [self._game(product.slug, language)] if product.slug else self._everything(language)
            self._keys[owner] = digest(repr((self._shared, self._options, play, sources)).encode())
        return self._keys[owner]

    def _everything(self, language: str) -> list[str]:
        return [self._own_files, *(slug + self._game(slug, language) for slug in self._collection.games)]

    @cached_property
    def _own_files(self) -> str:
        own = _file_digests(self._collection.folder, [self._out, *self._collection.games.values()])
        return digest(b"".join(own.values()))

    def _game(self, slug: str, language: str) -> str:
        """What is made in one language does not depend on the rules in the others."""
        if (slug, language) not in self._games:
            folder = self._collection.games[slug]
            if slug not in self._folders:
                self._folders[slug] = _file_digests(folder, [self._out])
            others = [file for code, file in languages_of(folder).items() if language and code != language]
            counted = (content for file, content in self._folders[slug].items() if file not in others)
            self._games[slug, language] = digest(b"".join(counted))
        return self._games[slug, language]
