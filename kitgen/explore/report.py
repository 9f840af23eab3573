"""A playtest's findings as a table for the terminal, and as a page with charts."""

from collections.abc import Callable, Iterable, Iterator
from textwrap import fill

from kitgen.explore.findings import Findings, Rate, Report, RuleUse
from kitgen.resources import TEMPLATES

_WIDTH = 110
ReportRow = list[str]


def method_of(report: Report) -> str:
    """How the games were played, in a sentence."""
    names = [f"mcts ({report.effort} simulations a move)" if bot == "mcts" else bot for bot in report.bots]
    players = f"{' against '.join(names)}, seats rotating" if len(set(names)) > 1 else f"{names[0]} in every seat"
    each = " of each set-up" if len(report.results) > 1 else ""
    return f"{report.games:,} game{'s' if report.games > 1 else ''}{each} between bots: {players}; seed {report.seed}."


def rate_text(rate: Rate | None) -> str:
    return f"{rate.rate:.1%} ({100 * rate.low:.1f}-{100 * rate.high:.1f})" if rate else ""


def use_text(use: RuleUse | None, games: int) -> str:
    if use is None:
        return "not in play"
    if not use.times:
        return "only refused" if use.refuses else "never"
    return f"{use.times:,} in {_percent(use.games / games)}"


def _percent(share: float) -> str:
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def keys_of(report: Report, field: str) -> list[str]:
    """Every seat, bot or rule that any of the set-ups has under that field."""
    return list(dict.fromkeys(key for found in report.results for key in getattr(found, field) or ()))


def notes_of(report: Report) -> list[str]:
    """Each note once, with its set-up unless it holds for all."""
    results = report.results
    return list(
        dict.fromkeys(
            note if all(note in other.notes for other in results) else f"{found.label}: {note}"
            for found in results
            for note in found.notes
        )
    )


def report_text(report: Report) -> str:
    sections = [(title, lines) for title, rows in _sections(report) if (lines := list(rows))]
    header = ["", *(found.label for found in report.results)]
    lines = [header, *(line for _, section in sections for line in section)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]

    def ruled(line: ReportRow) -> str:
        cells = (cell.rjust(width) for cell, width in zip(line[1:], widths[1:], strict=True))
        return "   ".join([f"  {line[0]:{widths[0]}}", *cells]).rstrip()

    text = [f"{report.game}: {method_of(report)}", "", ruled(header)]
    for title, section in sections:
        text += [title, *map(ruled, section), ""]
    return "\n".join([*text, *(fill(note, _WIDTH) for note in notes_of(report))]).rstrip()


def _sections(report: Report) -> Iterator[tuple[str, Iterable[ReportRow]]]:
    results = report.results

    def keyed(field: str, cell: Callable[[Findings, str], str]) -> list[ReportRow]:
        return [[key, *(cell(found, key) for found in results)] for key in keys_of(report, field)]

    wins = keyed("wins", lambda found, seat: rate_text((found.wins or {}).get(seat)))
    draws = [["(draws)", *(rate_text(found.draws) for found in results)]] if wins else []
    yield "Wins by seat (95% interval)", [*wins, *draws]
    yield "Wins by bot", keyed("wins_by_bot", lambda found, bot: rate_text((found.wins_by_bot or {}).get(bot)))
    yield (
        "Length in moves",
        [
            ["mean", *(f"{found.length.mean:g}" for found in results)],
            ["median", *(f"{found.length.median:g}" for found in results)],
            ["range", *(f"{found.length.min}-{found.length.max}" for found in results)],
        ],
    )
    yield "Games ended by", keyed("endings", lambda found, rule: _percent(found.endings.get(rule, 0) / found.games))
    yield (
        "Rules: times acted, in what share of games",
        keyed("rules", lambda found, rule: use_text(found.rules.get(rule), found.games)),
    )


def report_page(report: Report) -> str:
    """One HTML file that needs nothing else."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("playtest.html").render(
        report=report,
        method=method_of(report),
        notes=notes_of(report),
        rules=keys_of(report, "rules"),
        rate_text=rate_text,
        use_text=use_text,
    )
