"""Change each fact in each bundled caption, one at a time. The check must catch every change."""

from random import Random

import msgspec
import pytest

from kitgen.check.captions.claims import read_claim
from kitgen.check.captions.evidence import Evidence
from kitgen.check.captions.figure import read_captions
from kitgen.check.captions.reading import Reader, Wording
from kitgen.check.game import check_game
from kitgen.problems import SourceError
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from kitgen.source.values import INSERT
from kitgen.source.words import words_in

COLLECTION = read_collection(CONTENT)
OTHERS = 3  # tried in place of each fact


def typed_facts(text, reader):
    """The facts that are typed, bare or as the subject of a claim."""

    def subject_only(insert):
        claim = read_claim(insert[2])
        return f"  {claim.subject if claim else ''}".ljust(len(insert[0]))

    mentions = reader.names.find(INSERT.sub(subject_only, text))
    return [mention for mention in mentions if not mention.is_article(text)]


def other_facts(mention, typed, reader, random):
    """Near misses first: the other facts of the same figure are the likeliest to slip through."""
    evidence = reader.evidence
    named = [atom for move in evidence.moves for atom in evidence.named_by(move)]
    if typed.startswith("[[pawn"):
        pool = [f"[[pawn{n}]]" for n in range(1, len(reader.seats) + 1)]
    elif mention.kind == "player":
        pool = list(reader.seats.values())
    elif mention.kind == "place":
        pool = [place for place in evidence.places if place.lower() in named] + random.choices(
            evidence.places or ["A1"], k=OTHERS
        )
    elif mention.kind == "card":
        pool = [f"[[{face}]]" for face in random.choices(evidence.faces, k=OTHERS)]
    else:
        numbers = [int(float(mention.value)) + step for step in (1, -1, 2)]
        pool = [f"[[die{n}]]" for n in numbers if 0 < n < 7] if "die" in typed else [str(n) for n in numbers if n > 1]
    others = [text for text in pool if [m.value for m in reader.names.find(f"x {text}")] not in ([], [mention.value])]
    return list(dict.fromkeys(others))[:OTHERS]


def with_text(figure, key, texts):
    spec = figure.spec
    changes = {"caption": texts} if key == "caption" else {"puzzle": msgspec.structs.replace(spec.puzzle, answer=texts)}
    return figure._replace(spec=msgspec.structs.replace(spec, **changes))


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_a_changed_fact_is_caught(slug):
    problems = []
    game = check_game(COLLECTION, slug, problems)
    assert (problems, game.source.strict_captions, game.counts()["unchecked_facts"]) == ([], True, 0)
    wordings = {
        code: Wording(code, words_in(code, COLLECTION.info.words, game.source.info.words)) for code in game.prose
    }
    random, missed, tried = Random(0), [], 0
    for replayed in game.replays.values():
        spec = replayed.source.spec
        for key, texts in (("caption", spec.caption), ("answer", spec.puzzle.answer if spec.puzzle else {})):
            for language, text in dict(texts).items():
                reader = Reader(wordings[language], Evidence(replayed), {})
                for mention in typed_facts(text, reader):
                    for other in other_facts(mention, text[mention.start : mention.end], reader, random):
                        mutant = text[: mention.start] + other + text[mention.end :]
                        figure = with_text(replayed.source, key, texts | {language: mutant})
                        tried += 1
                        try:
                            read_captions(figure, replayed, wordings.values(), game.values, strict=True)
                        except SourceError:
                            continue
                        missed.append(f"{spec.id}: {text[mention.start : mention.end]} to {other} in {mutant}")
    assert tried > 10
    assert not missed, "\n".join(missed)
