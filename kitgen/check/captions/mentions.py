"""Finding the places, cards, numbers and players that a text names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from kitgen.draw.scripts import has_wide
from kitgen.engine.notation import CARD
from kitgen.languages import has_decimal_comma

MentionKind: TypeAlias = Literal["place", "card", "number", "player"]

# "First" and "second" are left out, as they seldom count anything. So is a "one" that is also the article.
_CARDINALS = {
    "en": "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
    "de": "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "fr": "- deux trois quatre cinq six sept huit neuf dix onze douze",
    "es": "- dos tres cuatro cinco seis siete ocho nueve diez once doce",
}
_NUMBER_WORDS = {
    language: {word: number for number, word in enumerate(words.split(), 1) if word != "-"}
    for language, words in _CARDINALS.items()
}
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth"
_NUMBER_WORDS["en"] |= {word: number for number, word in enumerate(_ORDINALS.split(), 3)}
_KANJI = "\u3400-\u9fff々"
# The x of a capture, as in c2xb3 or 9x18, parts two words.
_START, _END = r"(?:(?<![A-Za-zÀ-ɏ0-9])|(?<=[0-9]x))", r"(?:(?![A-Za-zÀ-ɏ0-9])|(?=x[A-Za-z]?[0-9]))"
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"
_COUNTER = "[個子枚点手回人目つ]"
#: A minus sign, but not the dash of 5-3, C2-4, (4+2)-1 or 3点-5点.
MINUS = rf"(?<![A-Za-zÀ-ԯ0-9)\]」』%-])(?<![0-9]{_COUNTER})[-−]"
_JAPANESE_COUNT = f"(?<![{_KANJI}])(?P<kanji>[二三四五六七八九十])(?={_COUNTER})"
_CHINESE_COUNT = "(?<![第一二三四五六七八九十百])(?P<kanji>[两二三四五六七八九十])(?=[个個子枚颗张張点分步格次人目])"
# At the head of an English sentence, "A" is a player only if a verb follows it.
_ARTICLE = re.compile(r"A (?!(?:\w+[^\Wsu']s|was|had|can|cannot|may|must|and|or|now|still|then|also|led|drew)\b)\w")
_ONE = re.compile(f"(?i:one)|1(?!点)[{_KANJI}つァ-ヺ]")
_PLAIN_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


class Mention(NamedTuple):
    """A fact in a text. `value` is how the replay spells it, in small letters: `3` for "three", `black` for 黒."""

    kind: MentionKind
    value: str
    start: int
    end: int

    def is_article(self, text: str) -> bool:
        """Whether it is "one" or 1個, which mostly stand for "a", as in "the one behind it"."""
        return _ONE.match(narrowed(text[self.start : self.end + 1])) is not None

    def is_bracketed(self, text: str) -> bool:
        """Whether it is written as a move's number is: "(3)"."""
        return (
            self.kind == "number"
            and narrowed(text[self.start - 1 : self.start] + text[self.end : self.end + 1]) == "()"
        )


def spelt(value: object) -> str:
    """A value as a mention of it is spelt."""
    return f"{value:.10g}" if type(value) in (int, float) else str(value).lower()


def narrowed(text: str) -> str:
    """The text with full-width letters, digits and signs as plain ones, each in its place."""
    return text.translate(_PLAIN_WIDTH)


class NameFinder:
    """What a figure's players and places are called in one language."""

    def __init__(self, language: str, seats: Mapping[str, str], places: Mapping[str, str]) -> None:
        """`seats` gives each seat's printed name, in turn order, and `places` each place's, if it has one in words."""
        base = language.partition("-")[0]
        self.english, self._number_words = base == "en", _NUMBER_WORDS.get(base, {})
        self._named = {narrowed(name): place.lower() for place, name in places.items() if name}
        self.seats, self.places = list(seats), {place.lower() for place in places}
        self.players = {name: seat for seat, name in seats.items() if name}
        # "Player B" and "Bさん" are also plain "B".
        self.players |= {seat.upper(): seat for seat, name in seats.items() if len(seat) == 1 and seat.upper() in name}
        counted = "|".join(self._number_words) or "(?!)"
        number = _NUMBER.replace(r"\.", "[.,]") if has_decimal_comma(language) else _NUMBER
        self._pattern = re.compile(
            rf"\[\[(?:(?P<card>{CARD.pattern})|(?:black-)?die(?P<die>\d)|pawn(?P<pawn>\d)|[\w-]+)\]\]|《[^》]*》"
            rf"|(?P<named>{_any_of(self._named)})"
            rf"|{_START}(?P<typed_card>{CARD.pattern}){_END}"
            rf"|{_START}(?P<place>[A-Za-z][0-9]{{1,2}}){_END}"
            rf"|(?P<player>{_any_of(self.players)})"
            rf"|(?P<number>(?:{MINUS}|{_START}){number})"
            rf"|{_START}(?P<word>(?i:{counted})){_END}"
            rf"|{_CHINESE_COUNT if base == 'zh' else _JAPANESE_COUNT}"
        )

    def find(self, text: str) -> list[Mention]:
        text = narrowed(text)
        return [mention for match in self._pattern.finditer(text) if (mention := self._mention(match))]

    def _mention(self, match: re.Match[str]) -> Mention | None:
        if match.lastgroup is None:
            return None  # ruby, or a symbol that names nothing
        typed, span = match[match.lastgroup], match.span()
        match match.lastgroup:
            case "card" | "typed_card":
                return Mention("card", typed.lower(), *span)
            case "place" if typed[0].isupper() or typed in self.places:
                return Mention("place", typed.lower(), *span)
            case "named":
                return Mention("place", self._named[typed], *span)
            case "pawn" if 0 < int(typed) <= len(self.seats):
                return Mention("player", self.seats[int(typed) - 1], *span)
            case "player" if not (self.english and _opens_sentence_as_article(match.string, match.start())):
                return Mention("player", self.players[typed], *span)
            case "number" | "die":
                number = float(typed.replace(",", ".").replace("−", "-"))
                return Mention("number", typed if typed in self.places else spelt(number), *span)
            case "word":
                return Mention("number", str(self._number_words[typed.lower()]), *span)
            case "kanji":
                return Mention("number", spelt(unicodedata.numeric(typed.replace("两", "二"))), *span)
        return None


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(_whole_word, sorted(names, key=len, reverse=True))) or "(?!)"


def _whole_word(name: str) -> str:
    """A pattern that finds 白 in 白の番 and 白番, but not in 空白, 白石 or 白い."""
    if re.fullmatch(f"[{_KANJI}]", name):
        return f"(?<![{_KANJI}]){name}(?:(?=番)|(?![{_KANJI}い]))"
    return f"{_START}{re.escape(name)}{'' if has_wide(name[-1]) else _END}"


def _opens_sentence_as_article(text: str, start: int) -> bool:
    before = text[:start].rstrip(" \n*“(")
    return before[-1:] in ("", ".", "?", "!", ":") and _ARTICLE.match(text, start) is not None
