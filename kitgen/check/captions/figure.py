"""A figure's caption and puzzle answer, in every language."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from kitgen.check.captions.evidence import Evidence
from kitgen.check.captions.reading import Reader, Reading, Wording
from kitgen.check.captions.suggest import claim_for
from kitgen.check.figure import Replayed
from kitgen.problems import Problem, SourceError, Where, collected
from kitgen.source.content import FigureSource
from kitgen.source.formats import Text, in_language

MAX_CAPTION = 5000  # characters


class Captions(NamedTuple):
    """The texts as they print, by language, and each fact in them that the replay does not confirm."""

    caption: dict[str, str]
    answer: dict[str, str]
    unchecked: list[Problem]


def read_captions(
    figure: FigureSource,
    replayed: Replayed | None,
    wordings: Iterable[Wording],
    settings: Mapping[str, Any],
    *,
    strict: bool = False,
) -> Captions:
    """Raises `SourceError` for a text that is false and, if `strict`, for every fact that is unchecked."""
    spec, data = figure
    evidence = Evidence(replayed) if replayed else None
    readers = {wording.language: Reader(wording, evidence, settings) for wording in wordings}
    problems: list[Problem] = []
    unchecked: list[Problem] = []

    def printed(text: Text, *keys: str) -> dict[str, str]:
        readings = {}
        for language, reader in readers.items():
            where = data.at(*keys, language).where
            with collected(problems, where):
                written = in_language(text, language)
                if len(written) > MAX_CAPTION:
                    raise data.at(*keys, language).error("limit", f"a caption has at most {MAX_CAPTION:,} characters")
                readings[language] = reader.read(written)
                unchecked.extend(_unchecked(readings[language], reader, where, hints=strict))
        if strict:
            problems.extend(_disagreements(readings, data.at(*keys).where))
        return {language: reading.text for language, reading in readings.items()}

    caption = printed(spec.caption, "caption")
    answer = printed(spec.puzzle.answer, "puzzle", "answer") if spec.puzzle else {}
    if problems or (strict and unchecked):
        raise SourceError(*problems, *(unchecked if strict else ()))
    return Captions(caption, answer, unchecked)


def _unchecked(reading: Reading, reader: Reader, where: Where, *, hints: bool) -> Iterator[Problem]:
    for mention in reading.unchecked:
        typed = reading.text[mention.start : mention.end]
        message = f"the replay does not confirm '{typed}'"
        if hints:
            claim = claim_for(mention, reading.text, reader)
            message += f"; if it means this, write {claim}" if claim else "; quote it, or claim it as in ${C3 is empty}"
        yield Problem(where, "caption-unchecked", message)


def _disagreements(readings: Mapping[str, Reading], where: Where) -> Iterator[Problem]:
    """Several places can be empty, so a wrong one shows only beside its translation."""
    named = {
        language: {mention.value for mention in reading.mentions if mention.kind in ("place", "card")}
        for language, reading in readings.items()
    }
    for language, own in named.items():
        for other, theirs in named.items():
            if extra := ", ".join(sorted(own - theirs)).upper():
                yield Problem(where, "caption", f"the '{language}' text names {extra}, and the '{other}' text does not")
