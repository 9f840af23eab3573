"""What the sides of cards are painted with, and finding the picture that a cell names."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.draw.shapes import Drawing
from kitgen.draw.theme import Ink
from kitgen.paint.art import as_fault_of, load_art
from kitgen.paint.context import Context
from kitgen.problems import Fault, suggestion
from kitgen.source.content import ART_SUFFIXES
from kitgen.source.files import confine, folder_name
from kitgen.source.typed import folded

_FOLDERS = ("", "art/", "icons/", "images/")


class Materials(NamedTuple):
    context: Context
    folder: Path  # that pictures and fonts are named from
    ink: Ink

    def with_folder_art(self) -> "Materials":
        """With each picture in the folder as a symbol."""
        return self._replace(context=replace(self.context, symbol=FolderArt(self.folder, self.context.symbol)))


class FolderArt:
    """Pictures in a folder by their path, whatever its letter case and slashes; and failing that, symbols."""

    def __init__(self, folder: Path, symbols: Callable[[str], Drawing]) -> None:
        self._folder, self._symbols = folder, symbols
        self._found: dict[str, Drawing] = {}
        self._listings: dict[Path, dict[str, Path]] = {}

    def __call__(self, name: str) -> Drawing:
        """Raises `Fault`."""
        if name not in self._found:
            with as_fault_of(name):
                self._found[name] = self._read(name)
        return self._found[name]

    def _read(self, name: str) -> Drawing:
        written = name.replace("\\", "/")
        if written.startswith("/") or written[1:3] == ":/" or ".." in written.split("/"):
            raise Fault(
                "outside", f"'{name}' is outside {folder_name(self._folder)}; copy the picture into that folder"
            )
        has_suffix = written.lower().endswith(ART_SUFFIXES)
        for folder in _FOLDERS:
            for suffix in ("",) if has_suffix else ART_SUFFIXES:
                if path := self._find(folder + written + suffix):
                    return load_art(path, self._folder)
        try:
            return self._symbols(name)
        except Fault as fault:
            if fault.code != "symbol":
                raise
        near = [
            path.relative_to(self._folder).as_posix()
            for listing in self._listings.values()
            for path in listing.values()
        ]
        hint = suggestion(written, [path for path in near if path.lower().endswith(ART_SUFFIXES)][:2000])
        raise Fault("art", f"there is no SVG, PNG or JPEG picture '{name[:80]}' in {folder_name(self._folder)}{hint}")

    def _find(self, written: str) -> Path | None:
        path = self._folder
        for part in written.split("/"):
            if part in ("", "."):
                continue
            if path not in self._listings:
                entries = sorted(path.glob("[!.]*"))
                exact = {entry.name: entry for entry in entries}
                self._listings[path] = {folded(name): entry for name, entry in exact.items()} | exact
            entry = self._listings[path].get(part) or self._listings[path].get(folded(part))
            if entry is None:
                return None
            path = confine(entry, self._folder)
        return path
