"""The files of a new game."""

import json
from collections.abc import Sequence

from jinja2 import Environment, StrictUndefined

from kitgen.build.schema import schema_files
from kitgen.resources import TEMPLATES

KINDS = ("board", "card", "dice")
LANGUAGES = ("en", "ja")


def starter_files(slug: str, kind: str, languages: Sequence[str]) -> dict[str, bytes]:
    """Each file's path in the game's folder, and its content."""

    def text(*texts: str) -> str:
        """A YAML text in the chosen languages, from its English and its Japanese."""
        quoted = {code: json.dumps(words, ensure_ascii=False) for code, words in zip(LANGUAGES, texts, strict=True)}
        if len(languages) == 1:
            return quoted[languages[0]]
        return "{" + ", ".join(f"{code}: {quoted[code]}" for code in languages) + "}"

    environment = Environment(undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True)
    title = slug.replace("-", " ").title()
    folder = TEMPLATES / "starter" / kind
    files = {f".schemas/{name}": content for name, content in schema_files().items()}
    for path in sorted(folder.rglob("*.*")):
        name, content = path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")
        if name.endswith(".jinja"):
            content = environment.from_string(content).render(title=title, text=text, languages=languages)
        if not name.startswith("rules.") or name.split(".")[1] in languages:
            # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
            files[name.removesuffix(".jinja")] = content.encode("utf-8-sig" if ".csv" in name else "utf-8")
    return files
