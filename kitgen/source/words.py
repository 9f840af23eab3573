"""The interface words, and those that a collection or a game adds."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from kitgen.languages import WithEnglish, lineage
from kitgen.resources import TEMPLATES
from kitgen.source.formats import Text

_TRANSLATED = TEMPLATES / "words" / "translated"


def _load(file: Path) -> Any:
    return yaml.load(file.read_bytes(), yaml.CBaseLoader)


@cache
def _interface_words() -> dict[str, dict[str, str]]:
    return {key: texts for file in sorted((TEMPLATES / "words").glob("*.yaml")) for key, texts in _load(file).items()}


def bundled_languages() -> list[str]:
    return ["en", "ja", *sorted(file.stem for file in _TRANSLATED.glob("*.yaml"))]


@cache
def _bundled(language: str) -> dict[str, str]:
    """A word that Japanese leaves as it is in English, such as "A4" or a language's own name, serves every language."""
    interface, base = _interface_words(), lineage(language)[-1]
    if base in ("en", "ja"):
        return {key: texts.get(base, texts["en"]) for key, texts in interface.items()}
    words = {key: texts["en"] for key, texts in interface.items() if texts.get("ja", texts["en"]) == texts["en"]}
    for tag in reversed(lineage(language)):
        if tag in bundled_languages():
            words |= _load(_TRANSLATED / f"{tag}.yaml")
    return words


def words_in(language: str, *added: Mapping[str, Text]) -> dict[str, str]:
    """Every word in one language. The interface speaks English where it has no other words."""
    own, english = _own_words(language, *added), _bundled("en")
    return own if english.keys() <= own.keys() else WithEnglish(language, own, english)


def lacking_in(language: str, *added: Mapping[str, Text]) -> dict[str, str]:
    """The words that a language lacks, each in English or else in the first language that has it."""
    own, known = _own_words(language, *added), dict(_bundled("en"))
    for source in added:
        known |= {
            key: text.get("en", next(iter(text.values())))
            for key, text in source.items()
            if text and not isinstance(text, str)
        }
    return {key: text for key, text in known.items() if key not in own}


def _own_words(language: str, *added: Mapping[str, Text]) -> dict[str, str]:
    words = dict(_bundled(language))
    for source in added:
        words |= texts_in(language, source)
    return words


def texts_in(language: str, texts: Mapping[str, Text]) -> dict[str, str]:
    """Those of the texts that the language has."""
    found = {key: text for key, text in texts.items() if isinstance(text, str)}
    for tag in reversed(lineage(language)):
        found |= {key: text[tag] for key, text in texts.items() if not isinstance(text, str) and tag in text}
    return {key: found[key] for key in texts if key in found}
