"""The typeface that a theme or a layout names."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from kitgen.draw.typefaces import SANS, SERIF, Typeface, check_font, packaged_typeface, typeface_of
from kitgen.problems import Fault, SourceError, suggestion
from kitgen.source.files import entry, folder_name, named_file, read_bytes
from kitgen.source.theme import FontFiles
from kitgen.source.typed import folded

_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_OURS = {"source-sans": SANS, "source-serif": SERIF}
_BUNDLED = (*_OURS, "cinzel", "fredoka", "lora", "nunito")
MAX_RELATIVES = 24
_ALIKE = 3  # letters


def read_typeface(named: str | FontFiles, folder: Path, *, heading: bool = False) -> Typeface:
    """A font file in a folder or its `fonts`, or an installed family. Raises `Fault` or `SourceError`."""
    files = FontFiles(regular=named) if isinstance(named, str) else named
    axes = tuple(files.axes.items())
    if files.regular.strip().lower().endswith(_SUFFIXES):
        path = _font_path(files.regular, folder)
        typeface = typeface_of(_read_font(path), _relatives(path, folder), axes, heading)
    else:
        name = "-".join(folded(files.regular).split())
        packaged = packaged_typeface(name, axes, heading) if re.fullmatch("[a-z0-9-]{1,60}", name) else None
        if not (found := _OURS.get(name) or packaged):
            hint = suggestion(files.regular, [*_fonts_in(folder), *_BUNDLED])
            raise Fault("font", f"'{files.regular[:60]}' is neither a .ttf or .otf file nor an installed family{hint}")
        typeface = found
    stated = {"bold": files.bold, "italic": files.italic, "bold_italic": files.bold_italic}
    cuts = {style: read_typeface(name, folder).regular for style, name in stated.items() if name}
    if files.italic and not files.bold_italic:
        cuts["bold_italic"] = read_typeface(files.italic, folder, heading=heading).bold
    return replace(typeface, **cuts) if cuts else typeface


def _fonts_in(folder: Path) -> list[str]:
    near = [*folder.glob("*"), *entry(folder, "fonts").glob("*")]
    return sorted(path.name for path in near if path.suffix.lower() in _SUFFIXES)


def _font_path(name: str, folder: Path) -> Path:
    with suppress(Fault):
        return named_file(folder, name.strip())
    with suppress(Fault):
        return named_file(folder, f"fonts/{name.strip()}")
    hint = suggestion(name, _fonts_in(folder))
    raise Fault("file", f"there is no font '{name[:100]}' in {folder_name(folder)}{hint}")


def _read_font(path: Path) -> bytes:
    try:
        return _checked(read_bytes(path))
    except Fault as fault:
        raise Fault(fault.code, f"{path.name}: {fault.message}") from None


@lru_cache(maxsize=256)
def _checked(data: bytes) -> bytes:
    """One copy of a font, however many typefaces have it as a relative."""
    check_font(data)
    return data


def _relatives(path: Path, folder: Path) -> tuple[bytes, ...]:
    """The fonts beside one whose names begin alike, among which its bold and italic may be."""

    def likeness(other: Path) -> int:
        pairs = zip(path.name.lower(), other.name.lower(), strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    others = [other for other in sorted(path.parent.iterdir()) if other != path and other.suffix.lower() in _SUFFIXES]
    alike = sorted((other for other in others if likeness(other) >= _ALIKE), key=likeness, reverse=True)
    fonts = []
    for other in alike[:MAX_RELATIVES]:
        with suppress(Fault, SourceError):  # nobody asked for this file
            fonts.append(_read_font(named_file(folder, other.relative_to(folder).as_posix())))
    return tuple(fonts)
