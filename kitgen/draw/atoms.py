"""Text as atoms: the words, wide characters and symbols that lines are filled with. Lengths are in ems."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from kitgen.draw.fallback import Faces
from kitgen.draw.fonts import EM, Face, face_of
from kitgen.draw.scripts import TALL, has_wide, is_wide, starts_wide, wide_language
from kitgen.draw.shapes import PT, Drawing
from kitgen.draw.typefaces import SANS, SERIF, Fonts, Typeface
from kitgen.frozen import Frozen
from kitgen.problems import Fault
from kitgen.spans import WIDE, Span

OPENING = "（「『【〈《〔［｛"
CLOSING = "、。，．）」』】〉》〕］｝"
SYMBOL_HEIGHT = 1.05
SYMBOL_GAP = 0.08
RUBY_SIZE = 0.5
_TALL_LEADING = 1.5
# Two marks side by side share their blank halves. A line never holds a carriage return, so one stands for that.
_TIGHT = "\r"
_MARK_PAIR = re.compile(f"(?<=[{CLOSING}])(?=[{CLOSING}{OPENING}])|(?<=[{OPENING}])(?=[{OPENING}])")
_SPACES = re.compile(r"[ \t\r]+")
_FRENCH_SPACE = re.compile(" (?=[:;!?»%])|(?<=«) ")  # no line ends at one
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"  # each picks a form of the character before it
_TOKEN = re.compile(rf"[ \r]?(?:[^- \r\n/—{WIDE}]++[-/—]*+|[-/—]++|[^ \r][{_SELECTORS}]?)")


class Style(Frozen):
    """How text is set. `leading` is in ems; 0 picks what suits the language."""

    size: float = 10
    language: str = "en"
    family: str | Typeface = "label"  # or body or heading, of `fonts`. `sans` is label, and `serif` body.
    bold: bool = False
    italic: bool = False
    colour: str = "ink"
    leading: float = 0
    symbols: Callable[[str], Drawing] | None = None
    fonts: Fonts = Fonts()

    @property
    def em(self) -> float:
        return self.size * PT

    @property
    def line_height(self) -> float:
        leading = self.leading or (1.7 if is_wide(self.language) else 1.36)
        return self.size * PT * (max(leading, _TALL_LEADING) if self.language in TALL else leading)

    @property
    def typeface(self) -> Typeface:
        return self.fonts.named(self.family) if isinstance(self.family, str) else self.family

    @property
    def middle(self) -> float:
        """How far the middle of capitals and digits lies above the baseline, in ems."""
        return _middle(self.typeface)

    def symbol(self, name: str) -> Drawing:
        if self.symbols is None:
            raise Fault("symbol", f"the symbol [[{name}]] cannot be used here")
        return self.symbols(name)


#: The font, face and width class of atoms that can be set as one shape.
Run: TypeAlias = tuple["Font", Face, bool]


class Atom(NamedTuple):
    advance: float  # its width and the space before it
    piece: str  # its text and the space before it
    run: Run | None  # if it can join its neighbours
    wide: bool
    text: str
    space: float
    font: "Font"
    insert: Span | None = None  # a symbol, or a word with ruby


class Font(dict[str, Atom]):
    """Text of one look, with the atom for each token that it has met: a word or character, and any space before it."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, faces: Faces, colour: str, link: str) -> None:
        super().__init__()
        self.faces, self.colour, self.link = faces, colour, link
        self._runs: dict[Run, Run] = {}  # equal ones are one object, which compares at once

    @cached_property
    def blank(self) -> float:
        """The blank half of a wide bracket or stop. Some faces set them narrow, or in the middle of their square."""
        ((_, face, width),), _ = measure("。", self.faces)
        ink = face.font.get_glyph_extents(face.font.get_nominal_glyph(ord("。")))
        return 0.5 if ink and width > 0.95 and ink.x_bearing + ink.width < 0.55 * EM else 0.0

    def __missing__(self, token: str) -> Atom:
        text = token.lstrip(" \r")
        runs, width = ((), 0.0) if text == "\n" else measure(text, self.faces)
        face = runs[0][1] if runs else self.faces.first
        space = face.space / EM if token[0] == " " else -self.blank if token[0] == _TIGHT else 0.0
        wide = starts_wide(text) is not None
        # Tracking follows each cluster of a wide run, and must not widen a space.
        joins = len(runs) == 1 and space >= 0 and not (wide and (space or len(text) > 1))
        run = self._runs.setdefault((self, face, wide), (self, face, wide)) if joins else None
        self[token] = Atom(space + width, token.lstrip(_TIGHT), run, wide, text, space, self)
        return self[token]


_faces = lru_cache(maxsize=500)(Faces)


@lru_cache(maxsize=2000)
def _font(typeface: Typeface, bold: bool, italic: bool, language: str, wide: str, colour: str, link: str) -> Font:
    return Font(_faces(typeface, bold, italic, language, wide), colour, link)


@lru_cache(maxsize=500)
def _middle(typeface: Typeface) -> float:
    return 0.33 if typeface in (SANS, SERIF) else face_of(typeface.regular, "en").cap_height / EM / 2


def measure(text: str, faces: Faces) -> tuple[list[tuple[str, Face, float]], float]:
    """A word's runs of one face, as text, face and width; and its width. Raises `Fault` for a missing glyph."""
    runs, total = [], 0.0
    for run, face in faces.runs(text):
        width = sum(face.shaped(run).advances) / EM
        runs.append((run, face, width))
        total += width
    return runs, total


def atoms_of(spans: Sequence[Span], style: Style) -> list[Atom]:
    """Raises `Fault` for a missing glyph or symbol."""
    atoms: list[Atom] = []
    typeface, language = style.typeface, style.language
    last, is_french = "", language.partition("-")[0] == "fr"
    for span in spans:
        text, bold, italic = span.text, style.bold or span.bold, style.italic or span.italic
        any_wide = not text.isascii() and has_wide(text)
        wide = wide_language(text) if any_wide and language != "ja" else "ja"
        font = _font(typeface, bold, italic, language, wide, span.colour, span.link)
        if span.symbol or span.ruby:
            atoms.append(_insert(span, font, font.faces.first.space / EM if last == " " else 0.0, style))
            last = "*"
        elif text:
            if last == " ":
                text = " " + text
            if "  " in text or "\t" in text or "\r" in text:
                text = _SPACES.sub(" ", text)
            if is_french:
                text = _FRENCH_SPACE.sub("\u00a0", text)
            if any_wide:
                text = _MARK_PAIR.sub(_TIGHT, last + text)[len(last) :]
            atoms += map(font.__getitem__, _TOKEN.findall(text))
            last = text[-1]
    return atoms


def _insert(span: Span, font: Font, space: float, style: Style) -> Atom:
    if span.symbol:
        drawing = style.symbol(span.symbol)
        width = SYMBOL_HEIGHT * drawing.width / drawing.height + 2 * SYMBOL_GAP
        return Atom(space + width, "", None, False, "\ufffc", space, font, span)
    # Ruby may overhang its neighbours by half of one of its own characters.
    width = max(measure(span.text, font.faces)[1], (measure(span.ruby, font.faces)[1] - 1) * RUBY_SIZE)
    return Atom(space + width, "", None, starts_wide(span.text) is not None, span.text, space, font, span)
