"""Language tags, which are always in small letters; each language's numbers; and words taken from English."""

import re
from functools import cache
from typing import Any

_TRADITIONAL = re.compile(r"zh-(hant|tw|hk|mo)\b")
_DECIMAL_COMMA = re.compile(
    r"(?!de-(ch|li)|es-(mx|us|419))(bg|ca|cs|da|de|el|es|et|fi|fr|hr|hu|id|it|lt|lv|nb|nl|nn|no|pl|pt|ro|ru|sk|sl|sr|sv|tr|uk|vi)\b"
)
_POINT = re.compile(r"(?<=\d)\.(?=\d)")

#: The language and key of each word that this process has had to say in English.
borrowed: set[tuple[str, str]] = set()


class WithEnglish(dict[str, str]):
    """The words of a language that lacks some. Each of those is noted in `borrowed` when it is asked for."""

    def __init__(self, language: str, own: dict[str, str], english: dict[str, str]) -> None:
        super().__init__(english | own)
        self._language, self._lacking = language, english.keys() - own.keys()

    def __getitem__(self, key: str) -> str:
        if key in self._lacking:
            borrowed.add((self._language, key))
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


@cache
def lineage(language: str) -> tuple[str, ...]:
    """A tag and those whose texts serve for it, nearest first: `de-at`, `de`. Plain `zh` is Simplified Chinese."""
    parts = language.split("-")
    tags = ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]
    if parts[0] == "zh":
        tags[-1:] = ["zh-hant"] if _TRADITIONAL.match(language) else ["zh", "zh-hans"]
    return tuple(dict.fromkeys(tags))


def has_decimal_comma(language: str) -> bool:
    return _DECIMAL_COMMA.match(language) is not None


def decimal(number: str, language: str) -> str:
    """A number such as `6.5`, with the language's own decimal mark."""
    return _POINT.sub(",", number) if has_decimal_comma(language) else number


def grouped(count: int, language: str) -> str:
    """A whole number with its thousands set apart, by a thin space where a comma would mean a fraction."""
    return f"{count:,}".replace(",", "\u202f" if has_decimal_comma(language) else ",")
