"""The few plain statements that are understood with no claim, such as "Black plays C3" and 「白の勝ち」.

They are found in an outline of the text, in which each player, place, card and number is one sign.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kitgen.check.captions.evidence import Evidence
from kitgen.check.captions.mentions import Mention, narrowed
from kitgen.engine.view import standing

SIGNS = {"player": "Ⓟ", "place": "Ⓛ", "card": "Ⓒ", "number": "Ⓝ"}


class Verdict(NamedTuple):
    """With neither confirmation nor a contradiction, the replay does not say."""

    confirmed: bool
    contradiction: str = ""


class Statement(NamedTuple):
    text: str
    mentions: Sequence[Mention]
    verdict: Verdict


def _played(evidence: Evidence, seat: str, *route: str) -> Verdict:
    place = route[-1]
    moves = list(zip(evidence.movers, evidence.steps, strict=True))
    own = [step for mover, step in moves if mover in (seat, "")]
    routes = [tuple(map(str.lower, evidence.places_of(step.move))) for step in own]
    if seat in evidence.movers and any(route in (whole, whole[-1:], whole[:1] + whole[-1:]) for whole in routes):
        return Verdict(True)
    # It may be a stone that was there already, a move that is refused, or what a move led to.
    related = {atom for step in (*evidence.replayed.setup, *own) for atom in evidence.named_by(step.move)}
    related |= {held.lower() for state in evidence.states for held in evidence.lists(state)[seat]}
    related |= set(evidence.named_by(evidence.refused or ""))
    if place in related or not evidence.steps:
        return Verdict(False)
    played = [f"{mover or 'somebody'} plays {step.move}" for mover, step in moves]
    return Verdict(False, f"in the replay {', '.join(played)}")


def _captured(evidence: Evidence, count: str) -> Verdict:
    total = sum(event.how_many for event in evidence.captures)
    # Where nothing is captured, "takes" may mean something else. A smaller number may count only a part.
    too_many = evidence.told and 0 < total < float(count)
    return Verdict(float(count) == total, f"the replay captures {total}" if too_many else "")


def _captured_in_all(evidence: Evidence, count: str) -> Verdict:
    if evidence.told and len(evidence.steps) == len(evidence.captures) == 1:
        total = evidence.captures[0].how_many
        return Verdict(float(count) == total, f"the replay captures {total}")
    return _captured(evidence, count)


def _captures(evidence: Evidence, seat: str) -> Verdict:
    takers = {evidence.game.seats[event.seat] for event in evidence.captures if event.seat is not None}
    if seat in takers or not (takers and evidence.told) or evidence.refused:
        return Verdict(takers == {seat})
    return Verdict(False, f"in the replay only {' and '.join(sorted(takers))} captures")


def _wins(evidence: Evidence, seat: str) -> Verdict:
    if evidence.result is None:
        return Verdict(False)  # it may be a forecast, or the winner of a trick
    winners = [evidence.game.seats[winner] for winner in evidence.result.winners]
    return Verdict(seat in winners, f"the replay is won by {' and '.join(winners) or 'nobody'}")


def _loses(evidence: Evidence, seat: str) -> Verdict:
    if not (evidence.result and evidence.result.winners):
        return Verdict(False)
    return Verdict(not _wins(evidence, seat).confirmed, f"the replay is won by {seat}")


def _to_play(evidence: Evidence, seat: str) -> Verdict:
    game, player = evidence.game, evidence.roles.get("player")
    if seat == player or (evidence.result is None and game.turn(evidence.states[-1]).seat == game.seats.index(seat)):
        return Verdict(seat == player)
    return Verdict(False, f"{player} is to play" if player and not evidence.steps[1:] else "")


def _solved_in(evidence: Evidence, turns: str) -> Verdict:
    puzzle = evidence.replayed.source.spec.puzzle
    if puzzle is None:
        return Verdict(False)
    return Verdict(turns == str(puzzle.moves), f"the puzzle takes {puzzle.moves}")


def _is_known(evidence: Evidence, name: str, place: str) -> bool:
    """Whether a place's absence from that list proves anything."""
    if name == "legal":
        return evidence.game.exhaustive
    pieces = (
        piece
        for state in evidence.states
        for at, piece in standing(evidence.game.view(state, None))
        if at.lower() == place
    )
    return name == "empty" or all(piece.seat is not None for piece in pieces)  # a piece of no seat may be any colour


def _listed(name: str) -> Callable[[Evidence, str], Verdict]:
    """A test that a place is in one of the evidence's lists, at the start or at the end."""

    def test(evidence: Evidence, place: str) -> Verdict:
        lists = [evidence.lists(state, name == "legal").get(name) for state in evidence.states]
        if place not in map(str.lower, evidence.places) or lists[0] is None:
            return Verdict(False)
        found = [place in map(str.lower, places or ()) for places in lists]
        sure = not any(found) and _is_known(evidence, name, place)
        return Verdict(found[0] or found[-1], f"{place.upper()} is not {name} in this figure" if sure else "")

    return test


# One "takes" turns and coins too.
_CAPTURES = r"(?:captures Ⓝ [a-z]+|takes Ⓝ (?:black |white )?(?:stones?|pieces?|m[ae]n))\b"
_ROUTE = "Ⓛ(?:[-x]Ⓛ)*"
_PATTERNS: dict[str, list[tuple[str, Callable[..., Verdict]]]] = {
    "en": [
        (rf"Ⓟ (?:plays|(?:plays|places|moves|steps|slides|jumps)(?: a stone| a man)? (?:at|on|to)) {_ROUTE}", _played),
        (_CAPTURES, _captured),
        (rf"{_CAPTURES}(?=\.?$)", _captured_in_all),
        (r"Ⓟ captures\b", _captures),
        (r"Ⓟ wins(?=[.,!]|$| by| with| the game)", _wins),
        (r"Ⓟ loses(?=[.,!]|$| the game)", _loses),
        (r"Ⓟ to (?:play|move)\b", _to_play),
        (r"(?<=to play and )(?:win|capture) in Ⓝ (?:moves?|turns?)", _solved_in),
        (r"Ⓛ is empty", _listed("empty")),
        (r"Ⓛ is legal(?! for)", _listed("legal")),
        (r"[Tt]he black (?:stone|man) (?:on|at) Ⓛ", _listed("black")),
        (r"[Tt]he white (?:stone|man) (?:on|at) Ⓛ", _listed("white")),
    ],
    "ja": [
        (r"Ⓟ[がは]、?Ⓛ[にへ](?:打ち|置き|進み|動き)(?!ません)", _played),
        (r"Ⓝ[個子](?:の[黒白]?石)?を?取(?:ります|りました|って|り、)", _captured),
        (r"Ⓝ[個子]を?取ります(?=。?$)", _captured_in_all),
        (r"Ⓟ(?:の勝ちです|が勝ちま[すし])", _wins),
        (r"Ⓟの負けです", _loses),
        (r"^Ⓟの?手?番です", _to_play),
        (r"Ⓝ手で(?=勝ってください|[^Ⓝ]{0,4}取ってください)", _solved_in),
        (r"Ⓛ[はが]空(?:いています|きです|点です)", _listed("empty")),
        (r"Ⓛの黒石", _listed("black")),
        (r"Ⓛの白石", _listed("white")),
    ],
}
# A sentence with one of these may tell what could happen, or did before, and is never called false.
_HEDGES = {
    "en": r"(?i)\b(?:if|unless|when(?:ever)?|after|before|once|suppose|would|could|might|will|next|later|then|instead"
    r"|otherwise|also|either|or|not|never|usually|always|earlier|threat\w*)\b|\?",
    "ja": r"もし|もう|さらに|なら|たら|れば|けば|てば|場合|とき|次|あと|後|前|代わり|ても|でも|か。|ません|ない"
    r"|ねら|狙|脅",
}
_SENTENCE = re.compile(r"[^.。!?]+[.。!?]*")


def outline(text: str, mentions: Sequence[Mention]) -> tuple[str, dict[int, Mention]]:
    """The text with a sign for each mention, and the mention at each sign's index."""
    signs = str.maketrans(dict.fromkeys(SIGNS.values(), " "))
    text, drawn, done, found = narrowed(text).translate(signs), "", 0, {}
    for mention in mentions:
        drawn += text[done : mention.start]
        found[len(drawn)] = mention
        drawn += SIGNS[mention.kind]
        done = mention.end
    return drawn + text[done:], found


def statements(text: str, mentions: Sequence[Mention], language: str, evidence: Evidence) -> Iterator[Statement]:
    language = language.partition("-")[0]
    drawn, found = outline(text, mentions)
    for sentence in _SENTENCE.finditer(drawn) if language in _PATTERNS else ():
        for pattern, test in _compiled(language):
            for match in pattern.finditer(drawn, *sentence.span()):
                named = [found[index] for index in range(*match.span()) if index in found]
                verdict = test(evidence, *(mention.value for mention in named))
                several = sentence[0].count(SIGNS["number"]) > 1 and test is _captured_in_all
                if verdict.confirmed or several or re.search(_HEDGES[language], sentence[0]):
                    verdict = Verdict(verdict.confirmed)
                typed = [text[found[i].start : found[i].end] if i in found else drawn[i] for i in range(*match.span())]
                yield Statement("".join(typed), named, verdict)


@cache
def _compiled(language: str) -> list[tuple[re.Pattern[str], Callable[..., Verdict]]]:
    return [(re.compile(pattern), test) for pattern, test in _PATTERNS[language]]
