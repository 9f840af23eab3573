"""Line breaking for spaced scripts and for Japanese, after the W3C's JLREQ. Lengths are in ems."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

from kitgen.draw.atoms import CLOSING, OPENING, RUBY_SIZE, Atom, measure
from kitgen.draw.fonts import LONGEST_WORD
from kitgen.draw.hyphenation import patterns_of
from kitgen.problems import Fault

NEVER_FIRST = frozenset(
    CLOSING + "・：；？！ーゝゞヽヾ々〜～…‥％ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ" + ")]},.:;?!%”’\u00a0"
)
NEVER_LAST = frozenset(OPENING + "([{“‘＃￥\u00a0")
# A number stays with the word that counts it, and with the label before it.
_COUNTERS = frozenset("個枚点人回目歩手番分秒倍路段階位本つ組巡行列面章")
_LABELS = frozenset("図第ル")  # the last ends ルール
_LETTERS = re.compile(r"[^\W\d_]{6,}")
_VOWELS = "aeiouyáàâäãåéèêëíìîïıóòôöõøúùûü"
#: A consonant before a vowel starts a syllable in Finnish, Turkish and most others that have no dictionary here.
_SYLLABLE = rf"(?<=\w{{3}})[^\W\d_{_VOWELS}](?=[{_VOWELS}]\w)"
_THAI = re.compile("[\u0e01-\u0e4e]{4,}")
_STUB = 5  # letters
_ADDRESS = re.compile(r"[A-Za-z0-9][/?=&#%_][A-Za-z0-9]|[a-z]\.[a-z]{2}")
_RAGGED = 0.1  # a word is hyphenated only to mend a line that falls short by more than this share
_advance, _text = itemgetter(0), itemgetter(4)


def lead_of(first: Atom) -> float:
    """What the start of a line drops: the space before it, and the blank half of an opening bracket."""
    if first.insert and first.insert.ruby:  # whose overhang must stay inside the margin
        ruby = measure(first.insert.ruby, first.font.faces)[1] * RUBY_SIZE
        return first.space - max(0.0, ruby - first.advance + first.space) / 2
    return first.space + first.font.blank if first.wide and first.text in OPENING else first.space


def overhang_of(last: Atom) -> float:
    """A closing mark gives up its blank half at the end of a line."""
    return last.font.blank if last.wide and last.text in CLOSING else 0.0


def width_of(atoms: list[Atom]) -> float:
    return sum(map(_advance, atoms)) - lead_of(atoms[0]) - overhang_of(atoms[-1]) if atoms else 0.0


def _can_break(before: Atom, after: Atom) -> bool:
    if after.space > 0:
        return True
    last, first = before.text[-1], after.text[0]
    if first in NEVER_FIRST or last in NEVER_LAST:
        return False
    if before.wide or after.wide:
        return not ((first in _COUNTERS and last.isdigit()) or (last in _LABELS and first.isdigit()))
    return last in "-/—" and before.text[-2:-1].isalpha() and first.isalpha()


def break_lines(
    atoms: list[Atom], room: float, hyphenation: str = "", sparing: bool = False
) -> list[tuple[list[Atom], bool]]:
    """The atoms of each line, and whether it ends a paragraph. Raises `Fault`.

    `hyphenation` names a language. If it is `sparing`, only a word that is wider than the line is divided.
    """
    lines: list[tuple[list[Atom], bool]] = []
    texts, start = list(map(_text, atoms)), 0
    for _ in range(texts.count("\n")):
        end = texts.index("\n", start)
        _break_paragraph(atoms[start:end], room, hyphenation, sparing, lines)
        start = end + 1
    if start < len(atoms):
        _break_paragraph(atoms[start:], room, hyphenation, sparing, lines)
    return lines


def _break_paragraph(
    atoms: list[Atom], room: float, hyphenation: str, sparing: bool, lines: list[tuple[list[Atom], bool]]
) -> None:
    ends = list(accumulate(map(_advance, atoms)))
    count, start = len(atoms), 0
    latest = count - _least_last_line(atoms)
    while start < count:
        first = atoms[start]
        limit = ends[start] - first.advance + lead_of(first) + room + 1e-6
        end = bisect_right(ends, limit, start)
        if end < count and atoms[end].wide and ends[end] - overhang_of(atoms[end]) <= limit:
            end += 1
        if end == count:
            break
        cut = _last_break(atoms, start, min(end, latest))
        if cut == start and latest < end:
            cut = _last_break(atoms, start, end)
        word = atoms[end]
        slack = limit - ends[end] + word.advance
        halves = None
        if cut == start or slack > _RAGGED * room:
            if not word.text.isascii() and _THAI.search(word.text):
                halves = _divide_thai(word, slack)
            elif hyphenation and cut == start and _ADDRESS.search(word.text):
                halves = _divide_address(word, slack)
            elif hyphenation and (cut == start or (not sparing and end < count - 1 and _is_plain(word))):
                halves = _hyphenate(word, hyphenation, slack, forced=cut == start)
        if halves:
            lines.append(([*atoms[start:end], halves[0]], False))
            atoms[end], start = halves[1], end
        elif cut > start:
            lines.append((atoms[start:cut], False))
            start = cut
        else:
            raise Fault("overflow", f"'{''.join(map(_text, atoms[start : end + 1]))[:60]}' is too wide for its line")
    lines.append((atoms[start:], True))


def _least_last_line(atoms: list[Atom]) -> int:
    """No Japanese paragraph leaves one character and its full stop on a line of their own, and no title one alone."""
    if len(atoms) < 4 or not atoms[-1].wide:
        return 0
    return 3 if len(atoms) > 8 else 2


def _last_break(atoms: list[Atom], start: int, end: int) -> int:
    """The last place up to `end` at which a line may end, or else `start`."""
    while end > start and not _can_break(atoms[end - 1], atoms[end]):
        end -= 1
    return max(start, end)


def _is_plain(word: Atom) -> bool:
    """Names and links stay whole."""
    return word.text.islower() and not word.font.link


def _divide_address(address: Atom, room: float) -> tuple[Atom, Atom] | None:
    """A web address breaks anywhere, and takes no hyphen, which a reader would type."""
    length = len(address.piece)
    return _divided(address, range(2, length), room) if length <= LONGEST_WORD else None


def _divide_thai(phrase: Atom, room: float) -> tuple[Atom, Atom] | None:
    """Thai has spaces only between phrases, and its lines end after a syllable with no hyphen."""
    text = phrase.piece
    stretches, thai = _THAI.finditer(text) if len(text) <= LONGEST_WORD else (), patterns_of("th")
    assert thai
    positions = [found.start() + position for found in stretches for position in thai.positions(found[0])]
    return _divided(phrase, positions, room)


def _divided(word: Atom, positions: Sequence[int], room: float) -> tuple[Atom, Atom] | None:
    """In two with no hyphen, at the last of the positions that fits."""
    text, font = word.piece, word.font
    fitting = bisect_right(positions, room, key=lambda position: font[text[:position]].advance)
    if not fitting:
        return None
    cut = positions[fitting - 1]
    return font[text[:cut]], font[text[cut:]]


def _hyphenate(word: Atom, language: str, room: float, *, forced: bool) -> tuple[Atom, Atom] | None:
    """The word in two, with the longest first part that fits."""
    positions = _positions(word.piece, language)
    if forced and not patterns_of(language):
        positions = [syllable.start() for syllable in re.finditer(_SYLLABLE, word.piece[:100], re.IGNORECASE)][::-1]
    if forced:  # as in a heading, where a stub on the next line looks worse than a short first line
        positions = sorted(positions, key=lambda position: len(word.piece) - position < _STUB)
    for position in positions:
        head = word.font[word.piece[:position] + "-"]
        if head.advance <= room:
            return head, word.font[word.piece[position:]]
    return None


@lru_cache(maxsize=50_000)
def _positions(token: str, language: str) -> list[int]:
    letters = _LETTERS.search(token) if len(token) < 100 else None
    if not letters or not (patterns := patterns_of(language)):
        return []
    return [letters.start() + position for position in reversed(patterns.positions(letters[0]))]
