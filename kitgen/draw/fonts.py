"""A face turns words into clusters of glyphs, and draws them. Lengths are thousandths of an em."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import uharfbuzz as hb

from kitgen.draw.scripts import is_all_wide
from kitgen.draw.segments import Segment
from kitgen.draw.typefaces import BOLD, REGULAR, Cut, family_name, opened

EM = 1000
LONGEST_WORD = 2000  # characters. No line holds a longer one, so it is not worth shaping.
_THICKENING = 0.028  # in ems
_SLANT = 0.2
_SPACE = 230
_ACCENT = re.compile("[\u0300-\u036f]")
_CLEARANCE = 45  # between a letter and an accent above it

#: Each glyph's number in the font, and how far right and up it is moved.
_Glyphs: TypeAlias = tuple[tuple[int, int, int], ...]


@dataclass(frozen=True, eq=False, slots=True)  # a face makes each once, so identity is equality
class Cluster:
    """The least piece of text that has a picture of its own: a letter, a ligature, or a syllable with its marks."""

    text: str
    glyphs: _Glyphs
    width: int  # without kerning


class Shaped(NamedTuple):
    clusters: tuple[Cluster, ...]
    advances: tuple[int, ...]  # from each cluster to the next


class Face:
    """One cut of a typeface, with the forms that it has for a language. Get one from `face_of`."""

    def __init__(self, cut: Cut, language: str) -> None:
        self.cut, self.language = cut, language
        self.file: Any = opened(cut.file)
        self.font: Any = hb.Font(self.file)
        self.font.scale = (EM, EM)
        self.font.set_variations(dict(cut.axes))
        if cut.thickened:
            self.font.synthetic_bold = (_THICKENING, _THICKENING / 2, False)
        if cut.slanted:
            self.font.synthetic_slant = _SLANT
        self._words: dict[str, Shaped] = {}
        self._single, self._composed = cache(self._single_glyph), cache(self._several_glyphs)
        self._outlines: dict[int, tuple[Segment, ...]] = {}
        #: The clusters met so far for which this face has no glyph.
        self.lacking: set[Cluster] = set()
        space = self._shape(" ")
        if self.lacking or not 0 < space.advances[0] < EM:  # a font of icons has none, or one as wide as an icon
            space = Shaped((Cluster(" ", (), _SPACE),), (_SPACE,))
        self._words[" "], self.space = space, space.advances[0]

    def __repr__(self) -> str:
        return self.name

    @property
    def weight(self) -> int:
        return BOLD if self.cut.thickened else round(self.font.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def slant(self) -> float:
        """In degrees, less than zero for a face that leans forward."""
        return float(self.font.get_style_value(hb.StyleTag.SLANT_ANGLE))

    @cached_property
    def name(self) -> str:
        """As PostScript names go. A variable font's own is that of its default weight."""
        name = self.file.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME)
        if not name or self.cut != Cut(self.cut.file):
            weight = {REGULAR: "" if self.slant else "Regular", BOLD: "Bold"}.get(self.weight, self.weight)
            name = f"{family_name(self.cut.file)}-{weight}{'Italic' if self.slant else ''}"
        return re.sub("[^A-Za-z0-9-]", "", name)[:60].strip("-") or "Font"

    @cached_property
    def cap_height(self) -> int:
        capital = self.font.get_nominal_glyph(ord("H"))
        extents = capital and self.font.get_glyph_extents(capital)
        return int(extents.y_bearing) if extents and extents.height else 660

    @cached_property
    def _digits(self) -> dict[str, Cluster]:
        """Empty unless they are all of one width, and so need no kerning."""
        digits = {digit: self._shape(digit).clusters[0] for digit in "0123456789"}
        return digits if len({cluster.width for cluster in digits.values()}) == 1 else {}

    def shaped(self, word: str) -> Shaped:
        """A word's clusters, with the font's ligatures, kerning and placing of marks."""
        if (shaped := self._words.get(word)) is None:
            if word.isdigit() and word.isascii() and self._digits:
                shaped = Shaped(tuple(map(self._digits.__getitem__, word)), (self._digits["0"].width,) * len(word))
            elif len(word) > LONGEST_WORD or (len(word) > 1 and is_all_wide(word)):  # which keeps to its square grid
                clusters, advances = zip(*map(self.shaped, word), strict=True)
                shaped = Shaped(tuple([one for (one,) in clusters]), tuple([one for (one,) in advances]))
            else:
                shaped = self._shape(word) if word else Shaped((), ())
            self._words[word] = shaped
        return shaped

    def has(self, text: str) -> bool:
        return self.lacking.isdisjoint(self.shaped(text).clusters)

    def _shape(self, word: str) -> Shaped:
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.direction, buffer.language = "ltr", self.language
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer)
        glyphs, positions = buffer.glyph_infos, buffer.glyph_positions
        starts = [glyph.cluster for glyph in glyphs]
        moved = [position for position in positions if position.x_offset or position.y_offset]
        if starts == list(range(len(word))) and not moved:  # most words: a glyph for each letter
            clusters = map(self._single, word, [glyph.codepoint for glyph in glyphs])
            return Shaped(tuple(clusters), tuple([position.x_advance for position in positions]))
        return self._clustered(word, glyphs, positions)

    def _clustered(self, word: str, glyphs: list[Any], positions: list[Any]) -> Shaped:
        placed: dict[int, list[tuple[int, int, int]]] = {0: []}  # by the index in the word at which a cluster starts
        loose = set()  # the clusters with a mark that the font does not place
        pen = 0
        for glyph, position in zip(glyphs, positions, strict=True):
            if placed.get(glyph.cluster) and not (position.x_advance or position.x_offset or position.y_offset):
                loose.add(glyph.cluster)
            placed.setdefault(glyph.cluster, []).append((glyph.codepoint, pen + position.x_offset, position.y_offset))
            pen += position.x_advance
        origins = [members[0][1] if start else 0 for start, members in placed.items()]
        advances = [after - before for before, after in pairwise([*origins, pen])]
        clusters = []
        for (start, end), origin, advance in zip(pairwise([*placed, len(word)]), origins, advances, strict=True):
            members = tuple((glyph, x - origin, y) for glyph, x, y in placed[start])
            if start in loose and _ACCENT.match(word, start + 1):
                members = self._stacked(members)
            if len(members) == 1 and members[0][1:] == (0, 0):
                clusters.append(self._single(word[start:end], members[0][0]))
            else:
                clusters.append(self._composed(word[start:end], members, max(0, advance)))
        return Shaped(tuple(clusters), tuple(advances))

    def _stacked(self, members: _Glyphs) -> _Glyphs:
        """A letter with its accents centred on it, and those above clear of it and of each other."""
        (letter, x, y), *accents = members
        body, lean = self.font.get_glyph_extents(letter), math.tan(math.radians(-self.slant))
        if not body:
            return members
        centre, middle, top = x + body.x_bearing + body.width / 2, body.y_bearing + body.height / 2, body.y_bearing
        stacked = [(letter, x, y)]
        for accent, _, _ in accents:
            left, head, width, height = self.font.get_glyph_extents(accent) or (0, 0, 0, 0)
            rise = max(0, top + _CLEARANCE - head - height) if head + height > middle else 0
            shift = centre + lean * (head + height / 2 + rise - middle) - left - width / 2
            stacked.append((accent, round(shift), rise))
            top = max(top, head + rise)
        return tuple(stacked)

    def _several_glyphs(self, text: str, glyphs: _Glyphs, width: int) -> Cluster:
        cluster = Cluster(text, glyphs, width)
        if not all(glyph for glyph, _, _ in glyphs):
            self.lacking.add(cluster)
        return cluster

    def _single_glyph(self, text: str, glyph: int) -> Cluster:
        cluster = Cluster(text, ((glyph, 0, 0),), self.font.get_glyph_h_advance(glyph))
        if not glyph or (isinstance(self.cut.file, bytes) and self._is_left_blank(text, glyph)):
            self.lacking.add(cluster)
        return cluster

    def _is_left_blank(self, text: str, glyph: int) -> bool:
        """Many display fonts list letters that their designer never drew."""
        visible = text[0].isprintable() and not text.isspace()
        return visible and glyph == self.font.get_nominal_glyph(ord(text[0])) and not self._glyph_outline(glyph)

    def placed(self, text: str, tracking: float) -> Iterator[tuple[Cluster, float]]:
        """Each cluster but the spaces, with its distance from the start of the text."""
        x = 0.0
        for word in text.split(" "):
            for cluster, advance in zip(*self.shaped(word), strict=True):
                yield cluster, x
                x += advance + tracking
            x += self.space + tracking

    def outline(self, cluster: Cluster) -> tuple[Segment, ...]:
        """A cluster as M, L, Q, C and Z segments, with y running down."""
        segments: list[Segment] = []
        for glyph, right, up in cluster.glyphs:
            for verb, numbers in self._glyph_outline(glyph):
                if right or up:
                    numbers = tuple(number + (right, -up)[index % 2] for index, number in enumerate(numbers))
                segments.append((verb, numbers))
        return tuple(segments)

    def _glyph_outline(self, glyph: int) -> tuple[Segment, ...]:
        if glyph not in self._outlines:
            segments: list[Segment] = []
            self.font.draw_glyph(glyph, _PEN, segments.append)
            self._outlines[glyph] = tuple(segments)
        return self._outlines[glyph]

    def subset_input(self) -> Any:
        """The start of a request for a static, unhinted subset of this face."""
        request = hb.SubsetInput()
        request.flags = hb.SubsetFlags.NO_HINTING
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"BASE", b"STAT", b"vhea", b"vmtx")})
        for axis in self.file.axis_infos:
            request.pin_axis_location(self.file, axis.tag, dict(self.cut.axes).get(axis.tag, axis.default_value))
        return request


_PEN = hb.DrawFuncs()
_PEN.set_move_to_func(lambda x, y, add: add(("M", (x, -y))))
_PEN.set_line_to_func(lambda x, y, add: add(("L", (x, -y))))
_PEN.set_quadratic_to_func(lambda a, b, x, y, add: add(("Q", (a, -b, x, -y))))
_PEN.set_cubic_to_func(lambda a, b, c, d, x, y, add: add(("C", (a, -b, c, -d, x, -y))))
_PEN.set_close_path_func(lambda add: add(("Z", ())))

face_of = lru_cache(maxsize=512)(Face)
