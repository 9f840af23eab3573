"""Finding the places, cards, numbers and players that a text names."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, TypeAlias

from kitgen.engine.notation import CARD
from kitgen.source.values import show

Kind: TypeAlias = Literal["place", "card", "number", "player"]

# "First" and "second" are left out, as they seldom count anything.
_CARDINALS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth"
_NUMBER_WORDS = {
    **{word: number for number, word in enumerate(f"{_CARDINALS} seventeen eighteen nineteen twenty".split(), 1)},
    **{word: number for number, word in enumerate(_ORDINALS.split(), 3)},
}
_KANJI = "\u3400-\u9fff々"
# The x of a capture, as in c2xb3 or 9x18, parts two words.
_START, _END = r"(?:(?<![A-Za-zÀ-ɏ0-9])|(?<=[0-9]x))", r"(?:(?![A-Za-zÀ-ɏ0-9])|(?=x[A-Za-z]?[0-9]))"
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"
# At the head of an English sentence, "A" is a player only if a verb follows it.
_ARTICLE = re.compile(r"A (?!(?:\w+[^\Wsu']s|was|had|can|cannot|may|must|and|or|now|still|then|also|led|drew)\b)\w")
_ONE = re.compile(f"(?i:one)|1(?!点)[{_KANJI}つァ-ヺ]")
_PLAIN_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


class Mention(NamedTuple):
    """A fact in a text. `value` is how the replay spells it, in small letters: `3` for "three", `black` for 黒."""

    kind: Kind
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


def narrowed(text: str) -> str:
    """The text with full-width letters, digits and signs as plain ones, each in its place."""
    return text.translate(_PLAIN_WIDTH)


class Names:
    """What a figure's players and places are called in one language."""

    def __init__(self, language: str, seats: Mapping[str, str], places: Collection[str]) -> None:
        """`seats` gives each seat's printed name, in turn order."""
        self.english = language.partition("-")[0] == "en"
        self.seats, self.places = list(seats), {place.lower() for place in places}
        self.players = {name: seat for seat, name in seats.items() if name}
        # "Player B" and "Bさん" are also plain "B".
        self.players |= {seat.upper(): seat for seat, name in seats.items() if len(seat) == 1 and seat.upper() in name}
        players = "|".join(map(_whole_word, sorted(self.players, key=len, reverse=True))) or "(?!)"
        counted = "|".join(_NUMBER_WORDS) if self.english else "(?!)"
        self._pattern = re.compile(
            rf"\[\[(?:(?P<card>{CARD.pattern})|(?:black-)?die(?P<die>\d)|pawn(?P<pawn>\d)|[\w-]+)\]\]|《[^》]*》"
            rf"|{_START}(?P<typed_card>{CARD.pattern}){_END}"
            rf"|{_START}(?P<place>[A-Za-z][0-9]{{1,2}}){_END}"
            rf"|(?P<player>{players})"
            rf"|{_START}(?P<number>{_NUMBER})"
            rf"|{_START}(?P<word>(?i:{counted})){_END}"
            rf"|(?<![{_KANJI}])(?P<kanji>[二三四五六七八九十])(?=[個子枚点手回人目つ])"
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
            case "pawn" if 0 < int(typed) <= len(self.seats):
                return Mention("player", self.seats[int(typed) - 1], *span)
            case "player" if not (self.english and _opens_sentence_as_article(match.string, match.start())):
                return Mention("player", self.players[typed], *span)
            case "number" | "die":
                return Mention("number", typed if typed in self.places else show(float(typed)), *span)
            case "word":
                return Mention("number", str(_NUMBER_WORDS[typed.lower()]), *span)
            case "kanji":
                return Mention("number", show(unicodedata.numeric(typed)), *span)
        return None


def _whole_word(name: str) -> str:
    """A pattern that finds 白 in 白の番 and 白番, but not in 空白, 白石 or 白い."""
    if re.fullmatch(f"[{_KANJI}]", name):
        return f"(?<![{_KANJI}]){name}(?:(?=番)|(?![{_KANJI}い]))"
    return f"{_START}{re.escape(name)}{_END if name[-1].isascii() else ''}"


def _opens_sentence_as_article(text: str, start: int) -> bool:
    before = text[:start].rstrip(" \n*“(")
    return before[-1:] in ("", ".", "?", "!", ":") and _ARTICLE.match(text, start) is not None
