"""The interface words, and those that a collection or a game adds."""

from collections.abc import Mapping
from functools import cache

import yaml

from kitgen.resources import TEMPLATES
from kitgen.source.formats import Text


@cache
def _interface_words() -> dict[str, dict[str, str]]:
    files = sorted((TEMPLATES / "words").glob("*.yaml"))
    return {key: texts for file in files for key, texts in yaml.load(file.read_bytes(), yaml.CBaseLoader).items()}


def words_in(language: str, *added: Mapping[str, Text]) -> dict[str, str]:
    """Every word in one language. The interface speaks English where it has no other words."""
    words = {key: texts.get(language, texts["en"]) for key, texts in _interface_words().items()}
    for source in added:
        words |= texts_in(language, source)
    return words


def texts_in(language: str, texts: Mapping[str, Text]) -> dict[str, str]:
    """Those of the texts that the language has."""
    return {
        key: text if isinstance(text, str) else text[language]
        for key, text in texts.items()
        if isinstance(text, str) or language in text
    }
