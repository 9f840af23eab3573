"""The order of a glossary or an index, and the headings that divide it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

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


def readings_in(texts: Iterable[Spans]) -> dict[str, str]:
    """The ruby that these texts give each word. The last wins."""
    return {span.text: span.ruby for text in texts for span in text if span.ruby}


def sort_key(name: Spans, readings: Mapping[str, str]) -> str:
    """Letters without case or accents. Kanji sort by their ruby, or else by `readings`, or else after all kana."""
    text = "".join(span.ruby or _KANJI.sub(lambda run: readings.get(run[0], run[0]), span.text) for span in name)
    bare = unicodedata.normalize("NFKD", text.casefold().translate(_HIRAGANA)).translate(_FULL_SIZE)
    return "".join(letter for letter in bare if (letter.isalnum() or letter == " ") and letter != "ー").strip()


def initial(key: str) -> str:
    """The heading under which a sort key falls: its letter, its row of kana, `0–9`, or one for all unread kanji."""
    first = key[:1] or "0"
    if _KANJI.match(first):
        return "漢字"
    row = next((row for row in _KANA_ROWS if first in row), None)
    return row[0] if row else "0–9" if first.isdigit() else first.upper()
