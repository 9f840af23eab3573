"""Reading one text against its figure: filling in its quotes, trying its claims, and finding what is left unchecked."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from kitgen.check.captions.claims import read_claim, require
from kitgen.check.captions.evidence import ROLES, Evidence
from kitgen.check.captions.mentions import Mention, NameFinder
from kitgen.check.captions.sentences import statements
from kitgen.check.engines import settings_of
from kitgen.engine.notation import CARD
from kitgen.problems import Fault
from kitgen.source.values import INSERT, fill_choices, show, value_of

#: Each opening quotation mark, with a pattern for what it quotes.
_QUOTED = {
    left: re.compile(f"(?=({left}([^{left}{right}]+){right}))") for left, right in ("“”", "„“", "«»", "»«", "「」")
}


class Reading(NamedTuple):
    """`mentions` and `unchecked` lie in `text`, which is ready to print."""

    text: str
    mentions: list[Mention]
    unchecked: list[Mention]


class Wording:
    """A game's words in one language. `titles` are names that state no fact, such as the rule "Two against one"."""

    def __init__(self, language: str, words: Mapping[str, str], titles: Container[str] = ()) -> None:
        self.language, self.words, self.titles = language, words, titles
        self.names = cache(self._names)  # most figures have the same seats and places

    def seat_names(self, seats: Sequence[str]) -> dict[str, str]:
        return {seat: self.words.get(seat, seat) for seat in seats}

    def _names(self, seats: tuple[str, ...], places: tuple[str, ...]) -> NameFinder:
        place_names = {place: self.words.get(f"place-{place}", "") for place in places}
        return NameFinder(self.language, self.seat_names(seats), place_names)


class Reader:
    """Reads the texts of one figure in one language. With no evidence, only the settings can be quoted."""

    def __init__(self, wording: Wording, evidence: Evidence | None, settings: Mapping[str, Any]) -> None:
        self.language, self.titles = wording.language, wording.titles
        self.evidence, self.settings = evidence, settings
        seats, places = (tuple(evidence.game.seats), tuple(evidence.places)) if evidence else ((), ())
        self.seats, self.names = wording.seat_names(seats), wording.names(seats, places)

    def read(self, written: str) -> Reading:
        """Raises `Fault` if the text is false."""
        text, vouched = self._filled(written.strip())
        quoted = (match for mark, pattern in _QUOTED.items() if mark in text for match in pattern.finditer(text))
        vouched += [match.span(1) for match in quoted if match[2] in self.titles]
        mentions = self.names.find(text)
        typed = [m for m in mentions if not any(start < m.end and m.start < end for start, end in vouched)]
        typed = [mention for mention in typed if not mention.is_article(text)]
        if self.evidence is None or not mentions:
            return Reading(text, mentions, typed)
        confirmed: set[Mention] = set()
        doubted: set[Mention] = set()
        stated = list(statements(text, mentions, self.language, self.evidence))
        if false := {words: verdict.contradiction for words, _, verdict in stated if verdict.contradiction}:
            raise Fault("caption", "; ".join(f"'{words}' is false: {truth}" for words, truth in false.items()))
        for statement in stated:
            (confirmed if statement.verdict.confirmed else doubted).update(statement.mentions)
        for candidates in (typed, [mention for mention in typed if mention not in confirmed]):
            confirmed |= set(_evident(text, candidates, self.evidence))
        return Reading(text, mentions, [m for m in typed if m in doubted or m not in confirmed])

    def _filled(self, written: str) -> tuple[str, list[tuple[int, int]]]:
        """The text as it prints, and the stretches of it that are quoted or claimed."""
        if "${" in written:
            own = settings_of(self.evidence.game) if self.evidence else {}
            written = fill_choices(written, {**self.settings, **own})
        inserts = list(INSERT.finditer(written))
        quotable = claimable = dict(self.settings)
        if inserts and self.evidence:
            values = self.evidence.values(" ".join(insert[2] for insert in inserts))
            names = {role: self.seats[values[role]] for role in ROLES if values.get(role) in self.seats}
            claimable = quotable | values | self.evidence.claimed_moves
            quotable = quotable | values | names
        text, done, stretches = "", 0, []
        for insert in inserts:
            text += written[done : insert.start()]
            start, done = len(text), insert.end()
            if insert[1]:
                text += insert[0][1:]
            elif claim := read_claim(insert[2]):
                require(claim, claimable, self.names, self.evidence)
                text += claim.subject
            else:
                text += show(value_of(insert[2], quotable), self.language)
            stretches.append((start, len(text)))
        return text + written[done:], stretches


def _evident(text: str, typed: Sequence[Mention], evidence: Evidence) -> list[Mention]:
    """The mentions that can mean only one thing, and match it: who is to play, and the moves told in order."""
    if not typed:
        return []
    evident = [m for m in typed if m.kind == "player" and m.value == evidence.roles.get("player")]
    bracketed = [mention for mention in typed if mention.is_bracketed(text)]
    if [mention.value for mention in bracketed] == list(map(str, evidence.numbers)):
        evident += bracketed
    played = [evidence.named_by(step.move) for step in evidence.steps]
    refused = [evidence.named_by(evidence.refused)] if evidence.refused else []
    worded = {mention.value for mention in typed if mention.kind == "place"}
    for kind in ("place", "card", "number"):
        mentions = [mention for mention in typed if mention.kind == kind and mention not in bracketed]
        stated = [mention.value for mention in mentions]
        for moves in (played, played + refused):
            named = [[atom for atom in move if _kind_of(atom, worded) == kind] for move in moves]
            whole, ends = [atom for move in named for atom in move], [move[-1] for move in named if move]
            if stated == whole:
                evident += mentions
            elif kind == "place" and (stated == ends or (len(whole) == 1 and set(stated) == set(whole))):
                evident += mentions  # only where each move ends, or the one place again and again
    return evident


def _kind_of(atom: str, places: Container[str]) -> str:
    if atom in places:
        return "place"
    if CARD.fullmatch(atom.upper()):
        return "card"
    if atom[-1].isdigit():
        return "number" if atom.removeprefix("-")[0].isdigit() else "place"
    return "word"
