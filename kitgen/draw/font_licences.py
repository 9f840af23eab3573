"""The notices that must go with copies of fonts."""

from collections.abc import Iterable
from pathlib import Path

from kitgen.draw.typefaces import SANS, FontFile, family_name, opened

NOTICES = (0, 13, 14)  # in a font's `name` table: the copyright, the licence and its address
_OPEN_FONT_LICENSE = "SIL OPEN FONT LICENSE Version 1.1"  # the line at which that licence's own text starts


def font_licences(files: Iterable[FontFile]) -> str:
    """Each family's name and terms, once."""
    entries = (f"{family_name(file)}\n{'=' * 72}\n\n{_terms(file).strip()}\n" for file in dict.fromkeys(files))
    return "\n\n".join(dict.fromkeys(entries))


def _terms(file: FontFile) -> str:
    """The licence that a package ships. A user's font states its own, and often only names the Open Font License."""
    if isinstance(file, str):
        for folder in Path(file).parents[:2]:
            for licence in sorted(folder.glob("LICENSE*")):
                return licence.read_text(encoding="utf-8", errors="replace")
    stated = "\n\n".join(filter(None, map(opened(file).get_name, NOTICES)))
    if "Open Font License" in stated and _OPEN_FONT_LICENSE not in stated:
        _, title, text = _terms(SANS.regular.file).partition(_OPEN_FONT_LICENSE)
        return f"{stated}\n\n{title}{text}"
    return stated or "This font states no terms."
