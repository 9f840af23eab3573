"""Claims such as `${C3 is empty}`, which print their subject and fail the check unless the replay bears them out."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.check.captions.evidence import Evidence, atoms_of
from kitgen.check.captions.mentions import NameFinder, narrowed
from kitgen.problems import Fault
from kitgen.source.values import show, value_of

_CLAIM = re.compile(
    r"\s*(?P<subject>\S.*?) (?P<verb>is|are) (?P<negated>not )?(?P<target>\S.*?)(?: (?:at|as) (?P<at>\S.*?))?\s*"
)
_CARD = re.compile(r"(10|[2-9AJQK])[SHDC]")
_RANKS = {"A": "1", "J": "11", "Q": "12", "K": "13"}
# Words that count only where a claim says so.
_COUNTING = {"no": "0", "none": "0", "first": "1", "single": "1", "second": "2", "both": "2"}
_LONGEST_QUOTED = 200  # characters of a value in a message


class Claim(NamedTuple):
    subject: str
    verb: str
    negated: str | None
    target: str
    at: str | None  # the places or cards that the subject counts
    text: str


def read_claim(text: str) -> Claim | None:
    """The claim between `${` and `}`, or None if that is a value to quote."""
    match = _CLAIM.fullmatch(" ".join(text.split()))
    return Claim(**match.groupdict(), text=match[0]) if match else None


def require(claim: Claim, values: Mapping[str, Any], names: NameFinder, evidence: Evidence | None) -> None:
    """Raises `Fault` unless the claim holds."""
    holds, truth = _tried(claim, values, names, evidence)
    if holds == bool(claim.negated):
        raise Fault("caption", f"'{claim.text}' is false: {truth[:_LONGEST_QUOTED]}")


def _tried(claim: Claim, values: Mapping[str, Any], names: NameFinder, evidence: Evidence | None) -> tuple[bool, str]:
    """Whether the claim holds, leaving out its `not`, and what the replay has."""
    mentions, subject = names.find(claim.subject), narrowed(claim.subject).lower()
    stated = [mention.value for mention in mentions] or [_COUNTING.get(subject, subject)]
    if claim.negated and len(stated) > 1:
        raise Fault("caption", f"'{claim.subject}' names several things; give each its own claim with `not`")
    if evidence and claim.target.startswith("move "):
        return _numbers_move(stated, claim.target.removeprefix("move "), evidence)
    if evidence and (card := _CARD.fullmatch(claim.target)):
        if card[0] not in evidence.faces:
            raise Fault("caption", f"the figure shows no {card[0]}")
        return stated == [_RANKS.get(card[1], card[1])], f"its rank is {card[1]}"
    value = value_of(claim.target, values)
    listed = isinstance(value, list | tuple)
    truth = f"{claim.target} is {f'[{show(value)}]' if listed else show(value)}"
    held = Counter(atoms_of(value)) | Counter(str(item).lower() for item in (value if listed else [value]))
    if claim.at:
        places = set(claim.at.lower().replace(",", " ").split())
        if stated != [str(len(places))]:
            return False, f"it lists {len(places)}"
        return places <= set(held), truth
    if listed and claim.verb == "are" and len(stated) == 1 and stated[0].isdigit():
        return int(stated[0]) == len(value), f"{truth}, which makes {len(value)}"
    # A player may be named twice over, by a word and by a pawn.
    players_only = bool(mentions) and all(mention.kind == "player" for mention in mentions)
    return Counter(set(stated) if players_only else stated) <= held, truth


def _numbers_move(stated: list[str], typed: str, evidence: Evidence) -> tuple[bool, str]:
    """Whether these are the numbers of moves that are `typed`, or begin with its words."""
    move = evidence.game.spell(typed)
    numbered = zip(evidence.numbers, evidence.steps, strict=True)
    numbers = [str(number) for number, step in numbered if f"{step.move} ".startswith(f"{move} ")]
    truth = f"that is move {' or '.join(numbers)}" if numbers else "the figure has no such move"
    return Counter(stated) <= Counter(numbers), truth
