"""The order of a glossary or an index, and the headings that divide it."""

import re
import unicodedata
from functools import cache
from typing import Any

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
_KANJI = re.compile("[\u3400-\u9fff]")


def sort_key(name: Spans, language: str) -> str:
    """Letters without case or accents. Japanese sorts by its reading, which ruby gives or a dictionary finds."""
    text = "".join(span.ruby or (_reading(span.text) if language == "ja" else span.text) for span in name)
    bare = unicodedata.normalize("NFKD", text.casefold().translate(_HIRAGANA)).translate(_FULL_SIZE)
    return "".join(letter for letter in bare if (letter.isalnum() or letter == " ") and letter != "ー").strip()


def initial(key: str) -> str:
    """The heading under which a sort key falls: its letter, its row of kana, or `0–9`."""
    first = key[:1] or "0"
    row = next((row for row in _KANA_ROWS if first in row), None)
    return row[0] if row else "0–9" if first.isdigit() else first.upper()


def _reading(text: str) -> str:
    if not _KANJI.search(text):
        return text
    return "".join(token.surface if token.reading == "*" else token.reading for token in _tokenizer().tokenize(text))


@cache
def _tokenizer() -> Any:
    from janome.tokenizer import Tokenizer

    return Tokenizer()
