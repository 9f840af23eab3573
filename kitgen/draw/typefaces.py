"""Which font file, at which settings, serves a family's regular, bold and italic."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import uharfbuzz as hb

from kitgen.problems import Fault, suggestion

#: A user's font is its content, so that a changed file is another font. One of a package is its path.
FontFile: TypeAlias = bytes | str
Axes: TypeAlias = tuple[tuple[str, float], ...]

REGULAR, BOLD = 400, 700
_BOLDER = 200  # the least difference in weight that reads as bold
_SLANT = -10.0  # degrees, on a variable font's `slnt` axis


class Cut(NamedTuple):
    """One weight and slant. A family that lacks one has it imitated."""

    file: FontFile
    axes: Axes = ()
    thickened: bool = False
    slanted: bool = False


@dataclass(frozen=True, eq=False)
class Typeface:
    regular: Cut
    bold: Cut
    italic: Cut
    bold_italic: Cut

    def cut(self, bold: bool, italic: bool) -> Cut:
        if italic:
            return self.bold_italic if bold else self.italic
        return self.bold if bold else self.regular


@cache
def package_folder(package: str) -> Path | None:
    """Importing a font's package would cost more than reading the font."""
    spec = find_spec(package)
    return Path(spec.submodule_search_locations[0]) if spec and spec.submodule_search_locations else None


@cache
def installed(package: str, path: str) -> str:
    """A file in one of the packages that kitgen depends on."""
    folder = package_folder(package)
    assert folder, f"{package} is not installed"
    return str(folder / path)


def _source_family(package: str, stem: str) -> Typeface:
    styles = ("Regular", "Bold", "It", "BoldIt")
    return Typeface(*(Cut(installed(package, f"files/{stem}-{style}.ttf")) for style in styles))


SANS = _source_family("font_source_sans_pro", "SourceSansPro")
SERIF = _source_family("font_source_serif_pro", "SourceSerifPro")


class Fonts(NamedTuple):
    """A theme's typefaces: for prose, for titles, and for captions, tables and the words on figures and parts."""

    body: Typeface = SERIF
    heading: Typeface = SERIF
    label: Typeface = SANS

    def named(self, family: str) -> Typeface:
        return self[FAMILIES[family]]


#: The names by which a style asks for one of the `Fonts`.
FAMILIES = {"body": 0, "serif": 0, "heading": 1, "label": 2, "sans": 2}


@lru_cache(maxsize=256)
def opened(file: FontFile) -> Any:
    """The HarfBuzz face of a file."""
    return hb.Face(hb.Blob.from_file_path(file) if isinstance(file, str) else hb.Blob(file))


def family_name(file: FontFile) -> str:
    name = opened(file).get_name
    return str(name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY) or name(hb.OTNameIdPredefined.FONT_FAMILY) or "")


class _Traits(NamedTuple):
    family: str
    group: str  # of up to four styles that belong together
    weight: float
    width: float
    italic: bool
    axes: dict[str, tuple[float, float]]  # each one's least and greatest value


def _traits(file: FontFile) -> _Traits:
    face = opened(file)
    style = hb.Font(face).get_style_value
    return _Traits(
        family_name(file),
        face.get_name(hb.OTNameIdPredefined.FONT_FAMILY),
        style(hb.StyleTag.WEIGHT),
        style(hb.StyleTag.WIDTH),
        bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
        {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos},
    )


def check_font(data: bytes) -> None:
    """Raises `Fault` unless this is a font whose letters can be printed."""
    if data[:4] in (b"wOFF", b"wOF2"):
        raise Fault("font", "this is a web font (WOFF); use the same font's TTF or OTF file")
    face = opened(data)
    try:
        tables = {tag for tag in face.table_tags if len(face.reference_table(tag))}
        _traits(data)
    except UnicodeError:  # in a tag or a name
        tables = set()
    if tables & {"COLR", "CBDT", "sbix", "SVG "}:
        raise Fault("font", "this is a colour font, and type is printed in one colour; use the font's plain version")
    if not face.glyph_count or not {"head", "hhea", "hmtx", "cmap"} <= tables or not tables & {"glyf", "CFF ", "CFF2"}:
        raise Fault("font", "this is not a TTF or OTF font, or it is damaged")


def _setting(file: FontFile, weight: float, italic: bool, axes: Axes) -> tuple[Cut, float, bool]:
    """The nearest that one file comes to a weight and slant, with the weight and slant that this has."""
    traits = _traits(file)
    wanted = dict(axes) | {"wght": weight}
    if italic:
        wanted |= {"ital": 1.0} if "ital" in traits.axes else {"slnt": _SLANT}
    chosen = {tag: min(max(wanted[tag], low), high) for tag, (low, high) in traits.axes.items() if tag in wanted}
    leans = traits.italic or bool(chosen.get("ital") or chosen.get("slnt"))
    return Cut(file, tuple(chosen.items())), chosen.get("wght", traits.weight), leans


def _nearest(files: Sequence[FontFile], weight: float, italic: bool, axes: Axes, least: float = 0) -> Cut:
    """The best cut that the files have. One lighter than `least` is thickened."""
    cut, has_weight, leans = min(
        (_setting(file, weight, italic, axes) for file in files),
        key=lambda found: (found[2] != italic, found[1] < least, abs(found[1] - weight)),
    )
    return cut._replace(thickened=has_weight < min(least, BOLD), slanted=italic and not leans)


@lru_cache(maxsize=256)
def typeface_of(file: FontFile, others: tuple[FontFile, ...] = (), axes: Axes = (), heading: bool = False) -> Typeface:
    """A file as the regular, with the bold and italic that it or others of its family have. Raises `Fault`.

    Headings are asked for in bold, so a typeface for them has the named file, or a variable one's bold, as both.
    """
    traits = _traits(file)
    for tag, value in axes:
        if tag not in traits.axes:
            raise Fault("font", f"this font has no axis '{tag}'{suggestion(tag, traits.axes)}")
        low, high = traits.axes[tag]
        if not low <= value <= high:
            raise Fault("font", f"this font's axis '{tag}' runs from {low:g} to {high:g}, not to {value:g}")
    kin = (traits.family, traits.width)
    family = [file, *(other for other in others if (_traits(other).family, _traits(other).width) == kin)]
    family.sort(key=lambda member: _traits(member).group != traits.group)  # so that the closest kin wins a tie
    regular, weight, leans = _setting(file, dict(axes).get("wght", BOLD if heading else REGULAR), False, axes)
    italic = _nearest(family, weight, True, axes)
    if heading:
        return Typeface(regular, regular, italic, italic)
    least = weight + _BOLDER
    bold, bold_italic = (_nearest(family, max(BOLD, least), slant, axes, least) for slant in (leans, True))
    return Typeface(regular, bold, italic, bold_italic)


@cache
def packaged_typeface(name: str, axes: Axes = (), heading: bool = False) -> Typeface | None:
    """The family in the installed package `fontpkg-NAME`, if there is one. Raises `Fault`."""
    folder = package_folder("fontpkg_" + name.replace("-", "_"))
    files = tuple(sorted(map(str, folder.glob("files/*.[ot]tf")))) if folder else ()
    if not files:
        return None
    first = _nearest(files, BOLD if heading else REGULAR, False, ()).file
    return typeface_of(first, files, axes, heading)
