"""What a language's script asks of the type, and which script a text is in."""

import re
from collections.abc import Sequence

from kitgen.languages import lineage
from kitgen.spans import WIDE

_WIDE_FAMILIES = {"ja": "JP", "zh": "SC", "ko": "KR", "yue": "TC"}
#: Marks stack above and below these languages' letters, so their lines need more room.
TALL = frozenset(["th", "lo", "km", "my", "hi", "mr", "ne", "bn", "pa", "gu", "or", "ta", "te", "kn", "ml", "si"])
#: The commonest language of each script that is set otherwise than Latin is.
_LETTERS = {"ko": "[가-힣]", "th": "[\u0e01-\u0e5b]", "hi": "[\u0900-\u097f]"}
_KANA, _HAN = "[ぁ-ゖァ-ヺ]", "[\u3400-\u9fff]"
_CHARACTER_SETS = {"ja": "cp932", "zh": "gb2312", "zh-hant": "big5"}
_WIDE = re.compile(f"[{WIDE}]+")
has_wide, starts_wide, is_all_wide = _WIDE.search, _WIDE.match, _WIDE.fullmatch


def wide_family(language: str) -> str:
    """Which of the Noto faces has this language's forms of Chinese characters, if any has."""
    return "TC" if "zh-hant" in lineage(language) else _WIDE_FAMILIES.get(language.partition("-")[0], "")


def is_wide(language: str) -> bool:
    """Whether a language is set on a square grid, with no spaces: Japanese or Chinese."""
    return language.startswith(("ja", "zh", "yue")) and bool(wide_family(language))


def wide_language(text: str) -> str:
    """Whether a text with wide characters is Japanese or Chinese. A few characters that both use count as Japanese."""
    han = "".join(re.findall(_HAN, text))
    if 20 * len(re.findall(_KANA, text)) >= len(han):
        return "ja"
    known = {language: len(han.encode(codec, "ignore")) for language, codec in _CHARACTER_SETS.items()}
    if "。" in text or "，" in text:  # a Japanese sentence would have had kana
        del known["ja"]
    return max(known, key=known.__getitem__)


def language_of(texts: Sequence[str]) -> str:
    """The language to set some texts in, by the script that most of them have. English stands for any other."""
    for language, letters in _LETTERS.items():
        if 2 * sum(bool(re.search(letters, text)) for text in texts) > len(texts):
            return language
    return wide_language("".join(texts)) if 2 * sum(bool(has_wide(text)) for text in texts) > len(texts) else "en"
