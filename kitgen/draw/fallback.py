"""Which face sets which characters. The bundled faces stand behind a theme's, for all that it lacks."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from kitgen.draw.fonts import Face, face_of
from kitgen.draw.scripts import wide_family
from kitgen.draw.typefaces import BOLD, REGULAR, SANS, SERIF, Cut, Typeface, installed
from kitgen.problems import Fault

_WIDE_FAMILIES = ("JP", "SC", "KR", "TC")
_SCRIPTS = """Thai Devanagari Bengali Tamil Telugu Gujarati Gurmukhi Kannada Malayalam Oriya Sinhala
    Lao Khmer Myanmar Armenian Georgian Ethiopic"""
_EMOJI_WEIGHT = 550  # the regular's lines are too fine at the size of text
_BLACK_PAWN = "♟"  # the one chessman that is an emoji, whose line drawing would pass for White's
_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")


def _wide_file(family: str) -> str:
    return installed("justmytype_intl_cjk", f"fonts/ofl/notosans{family.lower()}/NotoSans{family}[wght].ttf")


def _noto_file(name: str) -> str:
    return installed("manimgx_fonts", f"Noto{name}[wght].ttf")


class Faces:
    """The faces to try for text in one style, best first. Each is opened only when some character needs it."""

    def __init__(self, typeface: Typeface, bold: bool, italic: bool, language: str, wide_language: str) -> None:
        """`wide_language` says whose forms Chinese characters take, in text that is in some other language."""
        axes = (("wght", float(BOLD if bold else REGULAR)),)
        own, home = typeface.cut(bold, italic), wide_family(language)
        preferred = home or wide_family(wide_language) or "JP"
        wide = [Cut(_wide_file(family), axes) for family in (preferred, *_WIDE_FAMILIES)]
        latin = [SANS.cut(bold, italic), Cut(_noto_file("Sans-Italic" if italic else "Sans"), axes)]
        emoji = Cut(_noto_file("Emoji"), (("wght", BOLD if bold else _EMOJI_WEIGHT),))
        rare = [Cut(_noto_file(f"Sans{name}"), axes) for name in ("Symbols", *_SCRIPTS.split())]
        signs = Cut(installed("ziafont", "fonts/DejaVuSans.ttf"))  # chessmen, dice, cards, dominoes and more arrows
        if not home:
            first = [own, *latin]
        elif typeface in (SANS, SERIF):  # the wide face's own Latin letters suit it better than ours
            first = [wide[0], own, *latin]
        else:
            first = [own, wide[0], *latin]
        self.cuts = tuple(dict.fromkeys([*first, *wide, emoji, *rare, signs]))
        self._emoji = emoji
        # The wide faces each serve one language, and so they share their words with bare digits and labels.
        self._language = "en" if home else language
        self.first = face_of(self.cuts[0], self._language)

    def runs(self, word: str) -> list[tuple[str, Face]]:
        """A word's stretches of one face. Raises `Fault` rather than print a box, or letters in the wrong order."""
        if not (word.isascii() and word.isprintable()):
            _check_characters(word)
        if self.first.lacking.isdisjoint(self.first.shaped(word).clusters):
            return [(word, self.first)] if word else []
        return list(self._runs(word, 0))

    def _runs(self, text: str, rank: int) -> Iterator[tuple[str, Face]]:
        if rank == len(self.cuts):
            faces = [face_of(cut, self._language) for cut in self.cuts]
            unknown = (one for one in text if not any(face.font.get_nominal_glyph(ord(one)) for face in faces))
            raise _no_glyph(next(unknown, text[:2][-1]))
        face = face_of(self.cuts[rank], self._language)
        unwanted = _BLACK_PAWN if face.cut == self._emoji else None
        for lacked, clusters in groupby(face.shaped(text).clusters, lambda c: c in face.lacking or c.text == unwanted):
            stretch = "".join(cluster.text for cluster in clusters)
            if lacked:
                yield from self._runs(stretch, rank + 1)
            elif stretch == text:
                yield text, face
            else:  # on its own it may be shaped otherwise
                yield from self._runs(stretch, rank)


def _check_characters(word: str) -> None:
    for character in word:
        if unicodedata.category(character) in ("Cc", "Cs"):
            raise _no_glyph(character)
        if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
            raise Fault("glyph", f"right-to-left text cannot be set, and this has {_described(character)}")


def _no_glyph(character: str) -> Fault:
    return Fault("glyph", f"no font has {_described(character)}")


def _described(character: str) -> str:
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'a character with no name').lower()})"
