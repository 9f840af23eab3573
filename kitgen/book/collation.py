"""The order of a glossary or an index, and the headings that divide it."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable, Mapping

from kitgen.languages import lineage
from kitgen.spans import Spans

_KANA_ROWS = (
    "あいうえお",
    "かきくけこ",
    "さしすせそ",
    "たちつてと",
    "なにぬねの",
    "はひふへほ",
    "まみむめも",
    "やゆよ",
    "らりるれろ",
    "わをん",
)
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_KANJI = re.compile("[\u3400-\u9fff々]+")
_UNLIGATURED = str.maketrans({"œ": "oe", "æ": "ae"})
_ARTICLES = {
    "en": "The |An? ",
    "de": "D(?:er|ie|as) |Eine? ",
    "fr": "L(?:es?|a) |L['’]|Une? ",
    "es": "El |L(?:as?|os) |Una? ",
}
#: GB 2312 lists its 3,755 common characters in the order of their pinyin. These are the first under each letter.
_PINYIN_STARTS = [letter.encode("gb2312") for letter in "啊芭擦搭蛾发噶哈击喀垃妈拿哦啪期然撒塌挖昔压匝亍"]
_PINYIN_LETTERS = " abcdefghjklmnopqrstwxyz "
_LAST = "\U0010ffff"


def without_article(text: str, language: str) -> str:
    """A name as an index files it."""
    articles = _ARTICLES.get(language.partition("-")[0], _ARTICLES["en"])
    return re.sub(rf"^(?:{articles})(\w)", lambda match: match[1].upper(), text)


def readings_in(texts: Iterable[Spans]) -> dict[str, str]:
    """The ruby that these texts give each word. The last wins."""
    return {span.text: span.ruby for text in texts for span in text if span.ruby}


def sort_key(name: Spans, readings: Mapping[str, str], language: str = "en") -> str:
    """Letters without case or accents. Kanji sort by their ruby, or else by `readings`, or else after all kana."""
    text = "".join(span.ruby or _KANJI.sub(lambda run: readings.get(run[0], run[0]), span.text) for span in name)
    text, base = unicodedata.normalize("NFC", text).casefold(), language.partition("-")[0]
    if base == "es":
        text = text.replace("ñ", f"n{_LAST}")  # a letter of its own, after n
    bare = unicodedata.normalize("NFKD", text.translate(_HIRAGANA | _UNLIGATURED)).translate(_FULL_SIZE)
    key = "".join(letter for letter in bare if (letter.isalnum() or letter in f" {_LAST}") and letter != "ー").strip()
    return "".join(map(_by_pinyin, key)) if "zh" in lineage(language) else key


def _by_pinyin(character: str) -> str:
    """A common Chinese character as its pinyin's first letter, and then its rank under that."""
    code = character.encode("gb2312", "ignore")
    letter = _PINYIN_LETTERS[bisect(_PINYIN_STARTS, code)].strip()
    return letter + chr(0x10000 + int.from_bytes(code)) if letter else character


def initial(key: str, language: str = "en") -> str:
    """The heading under which a sort key falls: its letter, its row of kana, `0–9`, or one for all unread kanji."""
    first = key[:1] or "0"
    if key.startswith(f"n{_LAST}"):
        return "Ñ"
    if _KANJI.match(first):
        return "其他" if "zh" in lineage(language) else "漢字"
    row = next((row for row in _KANA_ROWS if first in row), None)
    return row[0] if row else "0–9" if first.isdigit() else first.upper()
