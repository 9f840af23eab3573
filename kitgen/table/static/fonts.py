"""The fonts of a table's pictures, cut down to the characters that its game has."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from kitgen.draw.fallback import Faces
from kitgen.draw.font_licences import NOTICES, font_licences
from kitgen.draw.typefaces import SANS, SERIF, Cut, FontFile, Fonts, opened
from kitgen.problems import Fault

_STYLES = ((False, False), (True, False), (False, True), (True, True))


class Subsets:
    """Every font that could be tried keeps its place, so the browser chooses among them as the build does."""

    def __init__(self, fonts: Fonts, languages: Iterable[str], text: str) -> None:
        self._characters = "".join(sorted(filter(str.isprintable, set(text))))
        self._tried: dict[FontFile, None] = {}
        self._used: dict[FontFile, None] = {}
        for typeface in dict.fromkeys(fonts):
            for language in languages:
                for bold, italic in _STYLES if typeface is fonts.label else _STYLES[:2]:
                    self._note(Faces(typeface, bold, italic, language, "ja"))
        self._shared = {cut.file for typeface in (SANS, SERIF) for cut in vars(typeface).values()}

    def _note(self, faces: Faces) -> None:
        self._tried |= dict.fromkeys(cut.file for cut in faces.cuts)
        for character in self._characters:
            with suppress(Fault):  # no picture can have it
                self._used |= dict.fromkeys(face.cut.file for _, face in faces.runs(character))

    def of(self, cut: Cut) -> Cut:
        """A theme's own font, which travels as its content."""
        return cut._replace(file=self._subset(cut.file))

    def files(self) -> dict[str, bytes]:
        """Those that kitgen finds in their packages, by their paths there, and the licences."""
        installed = [file for file in (*self._tried, *self._shared) if isinstance(file, str)]
        files = {_in_package(Path(file)): self._subset(file) for file in installed}
        return files | {"font-licences.txt": font_licences(self._used).encode()}

    def _subset(self, file: FontFile) -> bytes:
        return _subset(file, self._characters) if file in self._used else _subset(SANS.regular.file, "")


@lru_cache(maxsize=64)
def _subset(file: FontFile, characters: str) -> bytes:
    request = hb.SubsetInput()
    request.flags = hb.SubsetFlags.NO_HINTING
    request.unicode_set.update(set(map(ord, characters)))
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"BASE", b"vhea", b"vmtx")})
    if "kern" in opened(file).table_tags and "GPOS" not in opened(file).table_tags:
        # An old font's kerning cannot be cut down, so the glyphs that it names must keep their numbers.
        request.flags |= hb.SubsetFlags.RETAIN_GIDS
        request.drop_table_tag_set.discard(int.from_bytes(b"kern"))
        request.no_subset_table_tag_set.add(int.from_bytes(b"kern"))
    # Many licences keep a font's name for unchanged copies.
    request.name_id_set.clear()
    request.name_id_set.update(set(NOTICES))
    try:
        return bytes(request.subset(opened(file)).blob.data)
    except RuntimeError:
        raise Fault("font", "a font of the theme is damaged, so the table cannot have a subset of it") from None


def _in_package(file: Path) -> str:
    root = max((entry for entry in sys.path if entry and file.is_relative_to(entry)), key=len)
    return file.relative_to(root).as_posix()
