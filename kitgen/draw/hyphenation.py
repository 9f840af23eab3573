"""Where a word may be divided, by Liang's method with the patterns that Pyphen ships.

Pyphen's own reader parses every pattern before the first word, which takes longer than setting a whole rulebook
in German. Here a pattern is parsed only when a word has its letters.
"""

import re
from functools import cache

from kitgen.draw.scripts import is_wide

_NO_DIGITS = str.maketrans("", "", "0123456789")
_RESPELLING = re.compile("/.*=.*")  # how a word changes where it is divided, which is never done here


class Patterns:
    def __init__(self, file: bytes, least: int) -> None:
        """`least` is the fewest letters on either side of a division."""
        encoding, _, rest = file.partition(b"\n")
        text = _RESPELLING.sub("", rest.decode(encoding.decode().strip().removeprefix("microsoft-")))
        letters, patterns = (map(str.strip, lines.split("\n")) for lines in (text.translate(_NO_DIGITS), text))
        self._patterns = dict(zip(letters, patterns, strict=True))
        self._longest, self._least = max(map(len, self._patterns)), least

    def positions(self, word: str) -> list[int]:
        """The gaps whose highest digit, of all the patterns that fit, is odd."""
        dotted = f".{word.lower()}."
        gaps = ["0"] * (len(dotted) + 1)
        for start in range(len(dotted)):
            for end in range(start + 1, min(start + self._longest, len(dotted)) + 1):
                gap = start
                for character in self._patterns.get(dotted[start:end], ""):
                    if "0" <= character <= "9":
                        gaps[gap] = max(gaps[gap], character)
                    else:
                        gap += 1
        return [index for index in range(self._least, len(word) - self._least + 1) if int(gaps[index + 1]) % 2]


@cache
def patterns_of(language: str) -> Patterns | None:
    import pyphen

    name = pyphen.language_fallback("en_US" if language == "en" or is_wide(language) else language)
    return Patterns(pyphen.LANGUAGES[name].read_bytes(), 2 if language == "th" else 3) if name else None
