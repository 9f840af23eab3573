"""The fonts for an SVG picture's text: those in its folder, and ours for the rest. The machine's own are never used."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from kitgen.draw.art_files import ArtFolder
from kitgen.draw.fallback import Faces
from kitgen.draw.fonts import face_of
from kitgen.draw.svg_art.gaps import notice_once
from kitgen.draw.typefaces import SANS, SERIF, Cut, FontFile, Typeface, check_font, opened, typeface_of
from kitgen.problems import Fault

_FAMILY = re.compile(r"(font-family\s*:|\bfont\s*:[^;}]*?\d(?:p[xt]|r?em|mm|%)(?:\s*/\s*\S+)?\s)([^;}]*)")
_WITH_SERIFS = re.compile(r"(?<!sans)serif|times|georgia|garamond|roman|palatino|baskerville|minion|cambria|mincho")
_GENERIC = {"sans", "sansserif", "serif", "systemui", "sourcesanspro", "sourceserifpro"}
_Name = hb.OTNameIdPredefined


def choose_fonts(name: str, root: Element, texts: list[Element], folder: ArtFolder | None) -> tuple[bytes, ...]:
    """Make each `font-family` name one that is at hand, and return those fonts. Raises `Fault`."""
    own = _by_name(folder.fonts() if folder else [])
    used: dict[Typeface, None] = {}

    def chosen(families: str, *, shown: bool) -> str:
        names = [_bare(family) for family in families.split(",")]
        if names == ["inherit"]:
            return families
        typeface = next((own[family] for family in names if family in own), None)
        if typeface is None:
            typeface = SERIF if _WITH_SERIFS.search(" ".join(names)) else SANS
            if shown and names[0] not in _GENERIC:
                wanted = families.split(",")[0].strip(" '\"")[:60]
                notice_once(f"{name}: its font {wanted} is not in the folder, so {_family(typeface)} stands in.")
        used[typeface] = None
        return f"'{_family(typeface)}'"

    def rewritten(style: str, *, shown: bool) -> str:
        return _FAMILY.sub(lambda found: found[1] + chosen(found[2], shown=shown), style)

    root.attrib = {"font-family": "serif", "font-size": "16", **root.attrib}  # as in a browser
    lettered = {element for text in texts for element in text.iter()}
    for element in root.iter():
        shown = element in lettered or not lettered.isdisjoint(element.iter("text"))
        if "font-family" in element.attrib:
            element.set("font-family", chosen(element.attrib["font-family"], shown=shown))
        if "font" in element.get("style", ""):
            element.set("style", rewritten(element.attrib["style"], shown=shown))
        if element.tag == "style":
            element.text = rewritten(element.text or "", shown=True)

    words = " ".join("".join(text.itertext()) for text in texts)
    cuts = [typeface.cut(bold, italic) for typeface in used for bold in (False, True) for italic in (False, True)]
    cuts += _fallbacks(words, [typeface.regular for typeface in used if typeface not in (SANS, SERIF)])
    return tuple(dict.fromkeys(_static(Cut(cut.file, cut.axes), frozenset(words)) for cut in cuts))


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _family(typeface: Typeface) -> str:
    return _family_of(opened(typeface.regular.file))


def _family_of(face: Any) -> str:
    return str(face.get_name(_Name.TYPOGRAPHIC_FAMILY) or face.get_name(_Name.FONT_FAMILY))


def _by_name(files: list[bytes]) -> dict[str, Typeface]:
    """Illustrator names a font by its PostScript name, and Inkscape by its family."""
    fonts: list[FontFile] = []
    for file in files:
        with suppress(Fault):
            check_font(file)
            fonts.append(file)
    fonts.sort(key=_distance_from_regular, reverse=True)  # of the fonts that share a name, the last one keeps it
    kinds = (_Name.POSTSCRIPT_NAME, _Name.FULL_NAME, _Name.FONT_FAMILY, _Name.TYPOGRAPHIC_FAMILY)
    return {
        _bare(name): typeface_of(font, tuple(fonts))
        for font in fonts
        for name in filter(None, map(opened(font).get_name, kinds))
    }


def _distance_from_regular(font: FontFile) -> tuple[float, float]:
    style = hb.Font(opened(font)).get_style_value
    return style(hb.StyleTag.ITALIC), abs(style(hb.StyleTag.WEIGHT) - 400)


def _fallbacks(words: str, own: list[Cut]) -> list[Cut]:
    """Our faces for the words that the designer's cannot set. Raises `Fault`."""
    fonts = [face_of(cut, "en").font for cut in own]
    faces = Faces(SANS, False, False, "en", "ja")
    cuts = []
    for word in dict.fromkeys(words.split()):
        if not any(_can_set(font, word) for font in fonts):
            cuts += [face.cut for _, face in faces.runs(word)]
    return cuts


def _can_set(font: Any, word: str) -> bool:
    return all(font.get_nominal_glyph(ord(letter)) for letter in word)


@lru_cache(maxsize=64)
def _static(cut: Cut, characters: frozenset[str]) -> bytes:
    """The library would draw a variable font at its default, which is often its thinnest."""
    face = face_of(cut, "en")
    request = face.subset_input()
    request.unicode_set.update(set(map(ord, characters)))
    request.name_id_set.update({_Name.TYPOGRAPHIC_FAMILY, _Name.TYPOGRAPHIC_SUBFAMILY})
    return bytes(request.subset(face.file).blob.data)
