"""Line breaking for spaced scripts and for Japanese, after the W3C's JLREQ."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from kitgen.draw.fonts import face_for, face_named, fallbacks
from kitgen.draw.shapes import PT, Drawing
from kitgen.problems import Fault
from kitgen.spans import WIDE, Span

OPENING = "（「『【〈《〔［｛"
CLOSING = "、。，．）」』】〉》〕］｝"
NEVER_FIRST = frozenset(
    CLOSING + "・：；？！ーゝゞヽヾ々〜～…‥％ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ" + ")]},.:;?!%”’"
)
NEVER_LAST = frozenset(OPENING + "([{“‘＃￥")
# A number stays with the word that counts it, and with the label before it.
_COUNTERS = frozenset("個枚点人回目歩手番分秒倍路段階位本つ組巡行列面")
_LABELS = frozenset("図第")
_TOKEN = re.compile(rf"([ \t]*)(\n|[{WIDE}]|[^ \t\n{WIDE}]+?(?:(?<=[^\W\d][-/—])(?=[^\W\d])|(?![^ \t\n{WIDE}]))|$)")
_WIDE = re.compile(f"[{WIDE}]")
_LETTERS = re.compile(r"[^\W\d_]{6,}")
_RAGGED = 0.1  # a word is hyphenated only to mend a line that falls short by more than this share
SYMBOL_HEIGHT = 1.05  # in ems
SYMBOL_GAP = 0.08
RUBY_SIZE = 0.5


class Style(NamedTuple):
    """How text is set. `leading` is in ems; 0 picks what suits the language."""

    size: float = 10
    language: str = "en"
    family: str = "sans"  # or serif
    bold: bool = False
    italic: bool = False
    colour: str = "ink"
    leading: float = 0
    symbols: Callable[[str], Drawing] | None = None

    @property
    def em(self) -> float:
        return self.size * PT

    @property
    def line_height(self) -> float:
        return self.em * (self.leading or (1.7 if self.language == "ja" else 1.36))

    def faces(self, span: Span) -> tuple[str, ...]:
        return fallbacks(self.language, self.family, self.bold or span.bold, self.italic or span.italic)

    def symbol(self, name: str) -> Drawing:
        if self.symbols is None:
            raise Fault("symbol", f"the symbol [[{name}]] cannot be used here")
        return self.symbols(name)


class Atom(NamedTuple):
    """A word, a wide character, a symbol or a ruby base: the least that a line holds. Lengths are in ems."""

    text: str
    span: Span
    runs: tuple[tuple[str, str, float], ...]  # text, face and width
    width: float
    space: float  # before it, unless it starts a line
    breaks: bool  # whether a line may start with it
    wide: bool = False


@lru_cache(maxsize=200_000)
def measure(text: str, faces: tuple[str, ...]) -> tuple[tuple[tuple[str, str, float], ...], float]:
    """A word's runs of one face, and its width in ems. Raises `Fault` for a character that no face has."""
    runs = []
    for face, characters in groupby(text, lambda character: face_for(character, faces)):
        run = "".join(characters)
        runs.append((run, face, sum(face_named(face).advances(run)) / 1000))
    return tuple(runs), sum(run[2] for run in runs)


def atoms_of(spans: Sequence[Span], style: Style) -> list[Atom]:
    atoms: list[Atom] = []
    last, last_wide, space = "", False, 0.0
    for span in spans:
        faces = style.faces(span)
        space_width = measure(" ", faces)[1]
        whole = bool(span.symbol or span.ruby)
        for gap, text in [("", span.text)] if whole else _TOKEN.findall(span.text):
            space = space_width if gap else space
            if not text:
                continue
            first = "\ufffc" if span.symbol else text[0]
            wide = first >= "\u2e80" and _WIDE.match(first) is not None
            runs, width = ((), 0.0) if span.symbol or text == "\n" else measure(text, faces)
            if span.symbol:
                drawing = style.symbol(span.symbol)
                width = SYMBOL_HEIGHT * drawing.width / drawing.height + 2 * SYMBOL_GAP
            elif span.ruby:
                # Ruby may overhang its neighbours by half of one of its own characters.
                width = max(width, (measure(span.ruby, faces)[1] - 1) * RUBY_SIZE)
            if space:
                breaks = True
            else:
                breaks = (wide or last_wide or last in "-/—") and first not in NEVER_FIRST and last not in NEVER_LAST
                if (first in _COUNTERS and last.isdigit()) or (last in _LABELS and first.isdigit()):
                    breaks = False
                if last_wide and (
                    (last in CLOSING and first in CLOSING) or (last in CLOSING + OPENING and first in OPENING)
                ):
                    space = -0.5  # two marks side by side share their blank halves
            atoms.append(Atom(text, span, runs, width, space, breaks, wide))
            last, last_wide, space = "\ufffc" if span.symbol else text[-1], wide, 0.0
    if len(atoms) > 8 and atoms[-1].wide:
        # No paragraph ends with one character and its full stop on a line of their own.
        atoms[-2:] = [atom._replace(breaks=False) for atom in atoms[-2:]]
    return atoms


def indent_of(first: Atom) -> float:
    """An opening bracket gives up its blank half at the start of a line."""
    return -0.5 if first.wide and first.text in OPENING else 0.0


def overhang_of(last: Atom) -> float:
    """A closing mark gives up its blank half at the end of a line."""
    return 0.5 if last.wide and last.text in CLOSING else 0.0


def break_lines(
    spans: Sequence[Span], style: Style, width: float, *, hyphens: bool = True
) -> Iterator[tuple[list[Atom], bool]]:
    """The atoms of each line, and whether it ends its paragraph. Raises `Fault` if something cannot fit."""
    atoms = atoms_of(spans, style)
    room = width / style.em + 1e-6
    start = 0
    while start < len(atoms):
        used = indent_of(atoms[start]) - atoms[start].space
        end = cut = start
        while end < len(atoms):
            atom = atoms[end]
            if atom.text == "\n":
                break
            if atom.breaks:
                cut = end
            if used + atom.space + atom.width > room and used + atom.space + atom.width - overhang_of(atom) > room:
                break
            used += atom.space + atom.width
            end += 1
        if end == len(atoms) or atoms[end].text == "\n":
            yield atoms[start:end], True
            start = end + 1
            continue
        slack = room - used - atoms[end].space
        needed = cut == start or (hyphens and slack > _RAGGED * room and end < len(atoms) - 1)
        if needed and (halves := _hyphenate(atoms[end], style, slack)):
            yield [*atoms[start:end], halves[0]], False
            atoms[end], start = halves[1], end
        elif cut > start:
            yield atoms[start:cut], False
            start = cut
        else:
            text = "".join(atom.text for atom in atoms[start : end + 1])
            raise Fault("overflow", f"'{text[:60]}' is too wide for its {width:.0f} mm of room")


def _hyphenate(atom: Atom, style: Style, room: float) -> tuple[Atom, Atom] | None:
    """The word in two, with the longest first part that fits."""
    word = _LETTERS.search(atom.text) if len(atom.text) < 100 else None
    dictionary = word and not (atom.span.symbol or atom.span.ruby) and _dictionary(style.language)
    if not word or not dictionary:
        return None
    faces = style.faces(atom.span)
    for position in reversed(dictionary.positions(word[0])):
        head, tail = atom.text[: word.start() + position] + "-", atom.text[word.start() + position :]
        if measure(head, faces)[1] <= room:
            return (
                Atom(head, atom.span, *measure(head, faces), atom.space, atom.breaks),
                Atom(tail, atom.span, *measure(tail, faces), 0.0, True),
            )
    return None


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    name = pyphen.language_fallback("en_US" if language == "en" else language)
    return name and pyphen.Pyphen(lang=name, left=3, right=3)
