"""`words.LANGUAGE.yaml`: the words of one language in a file of their own, as a translator fills them in."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from kitgen.source.data import parse_data, read_data
from kitgen.source.files import confine, read_text
from kitgen.source.formats import LANGUAGE, Text
from kitgen.source.typed import convert

_FILE = re.compile(rf"words\.({LANGUAGE})\.ya?ml", re.IGNORECASE)
_NOTHING = "(none)"
_HEAD = """\
# Words in '{language}'. Write each between its quotes; the comment above it is the text to translate.
# Keep the slots, such as {{0}} and {{player}}, and both halves of <one|other>. Write {nothing} to print nothing.
# A word that is left empty is still lacking.
"""


def words_files(folder: Path) -> dict[str, Path]:
    """By language."""
    return {match[1].lower(): folder / match[0] for match in map(_FILE.fullmatch, sorted(os.listdir(folder))) if match}


def with_words_files(words: Mapping[str, Text], folder: Path) -> dict[str, Text]:
    """The `words` of a game or collection, and what the files in its folder add. Raises `SourceError`."""
    merged = dict(words)
    for language, path in words_files(folder).items():
        data = read_data(confine(path, folder))
        for key, text in convert(data, dict[str, str]).items():
            if not text:
                continue
            if isinstance(others := merged.get(key, {}), str):
                raise data.at(key).error("word", f"`words` already gives '{key}' one text for every language")
            merged[key] = {**others, language: "" if text == _NOTHING else text}
    return merged


def form_for(language: str, lacking: Mapping[str, str], earlier: Path | None) -> str:
    """A words file with a blank for each lacking word, after all that an earlier one holds. Raises `SourceError`."""
    text, listed = _HEAD.format(language=language, nothing=_NOTHING), {}
    if earlier:
        text, listed = read_text(earlier).rstrip("\n") + "\n", read_data(earlier).plain()
    text += "".join(
        f'\n# {_quoted(model)}\n{key if re.fullmatch(r"[a-z][a-z0-9-]*", key) else _quoted(key)}: ""\n'
        for key, model in lacking.items()
        if key not in listed
    )
    parse_data(text, str(earlier))  # nothing can be added after keys in { }
    return text


def _quoted(text: str) -> str:
    """On one line, with any space that cannot be seen spelt out."""
    return re.sub(r"[^\S ]", lambda space: f"\\u{ord(space[0]):04x}", json.dumps(text, ensure_ascii=False))
