"""Text as atoms: the words, wide characters and symbols that lines are filled with. Lengths are in ems."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from kitgen.draw.fonts import face_for, face_named, fallbacks
from kitgen.draw.shapes import PT, Drawing
from kitgen.draw.typefaces import Fonts, Typeface
from kitgen.problems import Fault
from kitgen.spans import WIDE, Span

OPENING = "（「『【〈《〔［｛"
CLOSING = "、。，．）」』】〉》〕］｝"
SYMBOL_HEIGHT = 1.05
SYMBOL_GAP = 0.08
RUBY_SIZE = 0.5
# Two marks side by side share their blank halves. A line never holds a carriage return, so one stands for that.
_TIGHT = "\r"
_MARK_PAIR = re.compile(f"(?<=[{CLOSING}])(?=[{CLOSING}{OPENING}])|(?<=[{OPENING}])(?=[{OPENING}])")
_SPACES = re.compile(r"[ \t\r]+")
_TOKEN = re.compile(rf"[ \r]?(?:[^- \r\n/—{WIDE}]++[-/—]*+|[-/—]++|[^ \r])")
_WIDE = re.compile(f"[{WIDE}]")


class Style(NamedTuple):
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
        return self.size * PT * (self.leading or (1.7 if self.language == "ja" else 1.36))

    def symbol(self, name: str) -> Drawing:
        if self.symbols is None:
            raise Fault("symbol", f"the symbol [[{name}]] cannot be used here")
        return self.symbols(name)


class Atom(NamedTuple):
    advance: float  # its width and the space before it
    piece: str  # its text and the space before it
    #: The font, face and width class that it shares with neighbours that can be set as one shape, if any can.
    run: tuple["Font", str, bool] | None
    wide: bool
    text: str
    space: float
    font: "Font"
    insert: Span | None = None  # a symbol, or a word with ruby


class Font(dict[str, Atom]):
    """Text of one look, with the atom for each token that it has met: a word or character, and any space before it."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, faces: tuple[str, ...], colour: str, link: str) -> None:
        super().__init__()
        self.faces, self.colour, self.link = faces, colour, link
        self.gaps = {" ": measure(" ", faces)[1], _TIGHT: -0.5}

    def __missing__(self, token: str) -> Atom:
        text = token.lstrip(" \r")
        space = self.gaps.get(token[0], 0.0)
        runs, width = ((), 0.0) if text == "\n" else measure(text, self.faces)
        wide = _WIDE.match(text) is not None
        # A space joins a run only in the face that it was measured in, and tracking must not widen it.
        joins = len(runs) == 1 and (not space or (space > 0 and not wide and runs[0][1] == self.faces[0]))
        self[token] = Atom(space + width, token, (self, runs[0][1], wide) if joins else None, wide, text, space, self)
        return self[token]


@lru_cache(maxsize=2000)
def _font(language: str, family: str, bold: bool, italic: bool, colour: str, link: str) -> Font:
    return Font(fallbacks(language, family, bold, italic), colour, link)


@lru_cache(maxsize=200_000)
def measure(text: str, faces: tuple[str, ...]) -> tuple[tuple[tuple[str, str, float], ...], float]:
    """A word's runs of one face, as text, face and width; and its width. Raises `Fault` for a missing glyph."""
    runs = []
    for face, characters in groupby(text, lambda character: face_for(character, faces)):
        run = "".join(characters)
        runs.append((run, face, sum(face_named(face).advances(run)) / 1000))
    return tuple(runs), sum(run[2] for run in runs)


def atoms_of(spans: Sequence[Span], style: Style) -> list[Atom]:
    """Raises `Fault` for a missing glyph or symbol."""
    atoms: list[Atom] = []
    _, language, family, all_bold, all_italic, *_ = style
    family = "serif" if family in ("serif", "body", "heading") else "sans"
    last = ""
    for span in spans:
        text, bold, italic, ruby, symbol, link, _, colour = span
        font = _font(language, family, all_bold or bold, all_italic or italic, colour, link)
        if symbol or ruby:
            atoms.append(_insert(span, font, font.gaps[" "] if last == " " else 0.0, style))
            last = "*"
        elif text:
            if last == " ":
                text = " " + text
            if "  " in text or "\t" in text or "\r" in text:
                text = _SPACES.sub(" ", text)
            if not text.isascii():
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
    return Atom(space + width, "", None, _WIDE.match(span.text) is not None, span.text, space, font, span)
