"""What a playtest found. These records are also its JSON."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean, median
from typing import Any

from msgspec import Struct

from kitgen.check.engines import settings_of
from kitgen.engine.game import AnyGame
from kitgen.explore.playtest import MOVE_CAP, Played

_Z = NormalDist().inv_cdf(0.975)
_BINS = 16


class Rate(Struct):
    """A share of the finished games, with its 95% Wilson interval. A win shared by two counts as a half."""

    count: float
    rate: float
    low: float
    high: float


class Bin(Struct):
    first: int
    last: int
    games: int


class GameLength(Struct):
    mean: float
    median: float
    min: int
    max: int
    histogram: list[Bin]


class RuleUse(Struct):
    """The moves and the games in which a rule acted, and whether it was seen to refuse a move."""

    times: int
    games: int
    refuses: bool


class Findings(Struct):
    """For one set-up. Wins and draws are left out where they would mean nothing, and `notes` says why."""

    label: str
    edition: str
    settings: dict[str, Any]
    games: int
    distinct_games: int
    unfinished: int
    balance_measurable: bool
    wins: dict[str, Rate] | None
    wins_by_bot: dict[str, Rate] | None
    draws: Rate | None
    length: GameLength
    endings: dict[str, int]
    rules: dict[str, RuleUse]
    never_acted: list[str]
    notes: list[str]


class Report(Struct):
    game: str
    bots: tuple[str, ...]
    effort: int | None
    seed: int
    games: int
    results: list[Findings]


def wilson(count: float, total: int) -> Rate:
    share, pull = count / total, _Z**2 / total
    centre = (share + pull / 2) / (1 + pull)
    spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Rate(*(round(max(0.0, value), 4) for value in (count, share, centre - spread, centre + spread)))


def findings_of(label: str, game: AnyGame, games: Sequence[Played]) -> Findings:
    finished = [(played.seating, played.result) for played in games if played.result]
    reported = any(played.reported for played in games)
    measurable = bool(finished) and not reported
    by_seat = dict.fromkeys(game.seats, 0.0)
    by_bot = dict.fromkeys(games[0].seating, 0.0)
    for seating, result in finished:
        for seat in result.winners:
            by_seat[game.seats[seat]] += 1 / len(result.winners)
            by_bot[seating[seat]] += 1 / len(result.winners)
    rules = {
        rule: RuleUse(
            sum(played.acted[rule] for played in games),
            sum(rule in played.acted for played in games),
            any(rule in played.refusing for played in games),
        )
        for rule in game.rules
    }
    distinct, unfinished = len({played.digest for played in games}), len(games) - len(finished)
    notes = []
    if reported:
        notes.append(
            "Balance cannot be measured: this game is played on results that the players report, and the reports "
            "here are made up. Length and rule use describe those reports, not real play."
        )
    elif distinct < 0.8 * len(games):
        notes.append(f"Only {distinct} of the games differ, so the rates describe a few lines of play by these bots.")
    if unfinished:
        notes.append(
            f"{unfinished} of the games had not ended after {MOVE_CAP:,} moves, "
            "so this game may be able to go on for ever. They count in no rate or length."
        )

    def rates(counts: dict[str, float]) -> dict[str, Rate] | None:
        return {name: wilson(count, len(finished)) for name, count in counts.items()} if measurable else None

    return Findings(
        label=label,
        edition=game.edition,
        settings=settings_of(game),
        games=len(games),
        distinct_games=distinct,
        unfinished=unfinished,
        balance_measurable=not reported,
        wins=rates(by_seat),
        wins_by_bot=rates(by_bot) if len(by_bot) > 1 else None,
        draws=wilson(sum(not result.winners for _, result in finished), len(finished)) if measurable else None,
        length=_length([played.length for played in games if played.result or not finished]),
        endings=dict(Counter(result.rule for _, result in finished).most_common()),
        rules=rules,
        never_acted=[rule for rule, use in rules.items() if not use.times],
        notes=notes,
    )


def _length(lengths: Sequence[int]) -> GameLength:
    least, most = min(lengths), max(lengths)
    width = (most - least) // _BINS + 1
    width += width > 1 and width % 2  # games often end on one player's move, and odd bins would then alternate
    counts = Counter((length - least) // width for length in lengths)
    bins = [Bin(least + n * width, least + (n + 1) * width - 1, counts[n]) for n in range(max(counts) + 1)]
    return GameLength(round(fmean(lengths), 1), median(lengths), least, most, bins)
