"""The typefaces, which come from pip packages: their widths, outlines and subsets, in thousandths of an em."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from kitgen.draw.shapes import Segment
from kitgen.problems import Fault

_LATIN = {
    "sans": ("font_source_sans_pro", "SourceSansPro"),
    "serif": ("font_source_serif_pro", "SourceSerifPro"),
}
_LATIN_STYLES = {"": "Regular", "bold": "Bold", "italic": "It", "bold-italic": "BoldIt"}
_WIDE_FAMILIES = {"ja": "JP", "zh": "SC", "ko": "KR"}
# Ligatures stay off, so that one character is one glyph and copied text is what was typed.
_KERNING_ONLY = {"liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}


def _package(name: str) -> Path:
    """A font package's folder. Importing the package would cost more than reading the font."""
    spec = find_spec(name)
    assert spec and spec.submodule_search_locations, f"{name} is not installed"
    return Path(spec.submodule_search_locations[0])


class Face:
    """One weight and slant of one family, named like `serif-bold` or `ja`. Get one from `face_named`."""

    def __init__(self, name: str) -> None:
        family, _, style = name.partition("-")
        self.name = name
        self.weight = 700 if "bold" in style else 400
        self.latin = family in _LATIN
        if self.latin:
            package, stem = _LATIN[family]
            self.postscript_name = f"{stem}-{_LATIN_STYLES[style]}"
            file = _package(package) / "files" / f"{self.postscript_name}.ttf"
        else:
            stem = f"NotoSans{_WIDE_FAMILIES[family]}"
            self.postscript_name = f"{stem}-{_LATIN_STYLES[style]}"
            file = _package("justmytype_intl_cjk") / "fonts" / "ofl" / stem.lower() / f"{stem}[wght].ttf"
        self._face = hb.Face(hb.Blob.from_file_path(str(file)))
        self._font = hb.Font(self._face)
        self._font.set_variations({"wght": self.weight})
        self.advance = cache(self._advance)
        self._advances: dict[str, tuple[int, ...]] = {}

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def _advance(self, character: str) -> int:
        """The width of one character, without kerning."""
        return int(self._font.get_glyph_h_advance(self._font.get_nominal_glyph(ord(character))))

    def advances(self, word: str) -> tuple[int, ...]:
        """The width of each character of a word. Latin faces are kerned."""
        if word not in self._advances:
            kerned: list[int] = []
            # Digits are tabular. HarfBuzz gives up on a vast word, which no line could hold anyway.
            if self.latin and 1 < len(word) < 1000 and not word.isdigit():
                buffer = hb.Buffer()
                buffer.add_str(word)
                buffer.guess_segment_properties()
                hb.shape(self._font, buffer, _KERNING_ONLY)
                kerned = [position.x_advance for position in buffer.glyph_positions]
            self._advances[word] = tuple(kerned if len(kerned) == len(word) else map(self.advance, word))
        return self._advances[word]

    def placed(self, text: str, tracking: float) -> Iterator[tuple[str, float]]:
        """Each character but the spaces, with its distance from the start of the text."""
        x = 0.0
        for word in text.split(" "):
            for character, advance in zip(word, self.advances(word), strict=True):
                yield character, x
                x += advance + tracking
            x += self.advance(" ") + tracking

    def outline(self, character: str) -> tuple[Segment, ...]:
        """A glyph as M, L, Q and Z segments, with y running down."""
        segments: list[Segment] = []
        pen = hb.DrawFuncs()
        pen.set_move_to_func(lambda x, y, _: segments.append(("M", (x, -y))))
        pen.set_line_to_func(lambda x, y, _: segments.append(("L", (x, -y))))
        pen.set_quadratic_to_func(lambda a, b, x, y, _: segments.append(("Q", (a, -b, x, -y))))
        pen.set_close_path_func(lambda _: segments.append(("Z", ())))
        self._font.draw_glyph(self._font.get_nominal_glyph(ord(character)), pen, None)
        return tuple(segments)

    def subset(self, characters: Iterable[str], *, kerning: bool = False) -> tuple[bytes, list[int]]:
        """A static TrueType file with only these characters, and the glyph number of each in it."""
        codes = [ord(character) for character in characters]
        plan = hb.SubsetInput()
        plan.unicode_set.update(set(codes))
        plan.flags = hb.SubsetFlags.NO_HINTING
        dropped = ("GSUB", "BASE", "STAT", "vhea", "vmtx", *(() if kerning else ("GPOS", "GDEF")))
        plan.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in dropped})
        if not self.latin:
            plan.pin_axis_location(self._face, "wght", self.weight)
        subset = plan.subset(self._face)
        font = hb.Font(hb.Face(subset.blob))
        return bytes(subset.blob.data), [font.get_nominal_glyph(code) for code in codes]


face_named = cache(Face)


@cache
def fallbacks(language: str, family: str, bold: bool, italic: bool) -> tuple[str, ...]:
    """The faces to try for a character, best first. The wide faces have no italic."""
    weight = "-bold" if bold else ""
    latin = [name + weight + ("-italic" if italic else "") for name in (family, "sans")]
    wide = [name + weight for name in _WIDE_FAMILIES]
    own = language.split("-")[0]
    return tuple(dict.fromkeys(([own + weight] if own in _WIDE_FAMILIES else []) + latin + wide))


@cache
def face_for(character: str, faces: tuple[str, ...]) -> str:
    """The first of the faces that has the character. Raises `Fault` if none has, so that no box is ever printed."""
    if unicodedata.category(character) != "Cc":
        for name in faces:
            if face_named(name).has(character):
                return name
    description = unicodedata.name(character, "a character with no name").lower()
    raise Fault("glyph", f"no font has U+{ord(character):04X} ({description})")
