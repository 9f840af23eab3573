"""A game's theme: a bundled one, changed by the collection and then by the game."""

import re
from functools import cache
from pathlib import Path

from kitgen.compose.legibility import LEAST_CONTRAST, legible
from kitgen.draw.art import read_art
from kitgen.draw.theme import ROLES, Theme, contrast
from kitgen.draw.typefaces import Fonts
from kitgen.paint.fonts import read_typeface
from kitgen.problems import Fault, Problem, SourceError, collected, suggestion
from kitgen.resources import TEMPLATES
from kitgen.source.content import ART_SUFFIXES, Collection, GameSource, read_art_folder
from kitgen.source.data import Data, read_data
from kitgen.source.files import entry, named_file, read_bytes
from kitgen.source.theme import ThemeFonts, ThemeSpec, page_size
from kitgen.source.typed import convert, folded

THEMES = TEMPLATES / "themes"


def collection_theme(collection: Collection) -> Theme:
    """Raises `SourceError`."""
    data = collection.data.at("theme")
    return legible(_changed(Theme(), collection.info.theme, data, collection.folder), data)


def theme_of(source: GameSource) -> Theme:
    """The accent is the game's own, or else its theme's, its family's or the collection's. Raises `SourceError`."""
    theme, collection = collection_theme(source.collection), source.collection
    places = []
    if (family := collection.family_of(source.slug)) and family[1].accent:
        theme = theme._replace(accent=family[1].accent)
        places.append(collection.data.at("families", family[0], "accent"))
    if source.info.theme:
        theme = _changed(theme, source.info.theme, source.data.at("theme"), source.folder)
        places.append(source.data.at("theme"))
    if source.info.accent:
        theme = theme._replace(accent=source.info.accent)
        if contrast(theme.rgb("accent"), theme.rgb("tint")) < LEAST_CONTRAST or not places:
            places.append(source.data.at("accent"))
    return legible(theme, places[-1]) if places else theme


@cache
def bundled_theme(name: str) -> Theme:
    """Raises `Fault`."""
    files = {path.stem: path for path in sorted(THEMES.glob("*.yaml"))}
    if name not in files:
        raise Fault("reference", f"there is no theme '{name[:60]}'{suggestion(name, files)}")
    data = read_data(files[name])
    return _changed(Theme(), convert(data, ThemeSpec), data, THEMES)


def _changed(theme: Theme, stated: str | ThemeSpec, data: Data, folder: Path) -> Theme:
    spec = ThemeSpec(base=stated) if isinstance(stated, str) else stated
    problems: list[Problem] = []
    if spec.base:
        with collected(problems, data.at("base").where):
            theme = bundled_theme(folded(spec.base))
    if spec.fonts:
        theme = theme._replace(fonts=_fonts(theme.fonts, spec.fonts, data.at("fonts"), folder, problems))
    if spec.background:
        with collected(problems, data.at("background").where):
            theme = _with_background(theme, spec.background.strip(), folder)
    for role, colour in spec.palette.items():
        with collected(problems, data.at("palette", role).where):
            theme = _with_colour(theme, folded(role), colour)
    if spec.page:
        with collected(problems, data.at("page").where):
            theme = theme._replace(page=page_size(spec.page))
    if spec.ornament:
        theme = theme._replace(ornament="" if spec.ornament == "none" else spec.ornament)
    if problems:
        raise SourceError(*problems)
    if spec.columns:
        theme = theme._replace(columns=0 if spec.columns == "auto" else spec.columns)
    return theme


def _fonts(fonts: Fonts, stated: str | ThemeFonts, data: Data, folder: Path, problems: list[Problem]) -> Fonts:
    for role in Fonts._fields:
        if named := stated if isinstance(stated, str) else getattr(stated, role):
            with collected(problems, data.at(role).where):
                fonts = fonts._replace(**{role: read_typeface(named, folder, heading=role == "heading")})
    return fonts


def _with_colour(theme: Theme, role: str, colour: str) -> Theme:
    if role not in ROLES:
        raise Fault("key", f"the palette has no colour '{role[:60]}'{suggestion(role, ROLES)}")
    if role == "accent":
        return theme._replace(accent=colour)
    return theme._replace(palette=frozenset((dict(theme.palette) | {role: colour}).items()))


def _with_background(theme: Theme, background: str, folder: Path) -> Theme:
    if folded(background) == "none":
        background = "#ffffff"
    if re.fullmatch("#[0-9a-f]{6}", folded(background)):
        return _with_colour(theme, "paper", folded(background))._replace(background=None)
    if not background.lower().endswith(ART_SUFFIXES):
        art = read_art_folder(folder, [])
        if background not in art:
            kinds = 'a colour such as "#f6eeda", an SVG, PNG or JPEG file, or none'
            raise Fault("value", f"`background` is '{background[:60]}', but it must be {kinds}")
        background = f"art/{art[background].name}"
    in_art = entry(entry(folder, "art"), background).is_file() and not entry(folder, background).is_file()
    picture = background, read_bytes(named_file(folder, f"art/{background}" if in_art else background))
    read_art(*picture)
    return theme._replace(background=picture)
