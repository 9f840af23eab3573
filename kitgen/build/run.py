"""A whole build, or a whole check."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from kitgen.build.fingerprint import digest_files, digest_folder, digest_kitgen
from kitgen.build.options import Options
from kitgen.build.output import Done, OutputFolder, digest
from kitgen.cores import on_all_cores
from kitgen.problems import Problem, Where, suggestion
from kitgen.source.content import Collection, read_collection

Progress = Callable[[int, int], None]


class Summary(NamedTuple):
    games: dict[str, Done]
    problems: list[Problem]
    files: int = 0

    def counts(self) -> dict[str, int]:
        totals: Counter[str] = Counter()
        for done in self.games.values():
            totals.update(done.report.get("counts", {}))
        kinds = ("rules", "conduct_rules", "checked_figures", "unchecked_figures", "equipment_drawings")
        return {"games": len(self.games), **{kind: totals[kind] for kind in kinds}}


def check(content: Path, slugs: Sequence[str], options: Options, progress: Progress) -> Summary:
    """Find all that would stop a build, and write nothing. Raises `SourceError` if there is no game to check."""
    collection = read_collection(content)
    games, problems = _run_games(collection, collection.chosen(slugs), options, None, progress)
    return Summary(games, problems or _option_problems(games, options))


def build(content: Path, slugs: Sequence[str], options: Options, out: Path, progress: Progress) -> Summary:
    """Check and build. If there are problems, `out` stays as it was. Raises `SourceError`."""
    collection, folder = read_collection(content), OutputFolder(out)
    shared = (
        digest_kitgen() + digest_files(content.glob("collection.yaml"), content) + msgspec.json.encode(options).decode()
    )
    keys = {
        slug: digest((shared + digest_folder(collection.games[slug], out)).encode())
        for slug in collection.chosen(slugs)
    }
    games = {slug: done for slug, key in keys.items() if (done := folder.current(slug, key))}
    with TemporaryDirectory(prefix="kitgen-") as stage:
        fresh, problems = _run_games(
            collection, [slug for slug in keys if slug not in games], options, Path(stage), progress
        )
        games |= fresh
        problems = problems or _option_problems(games, options)
        if not problems:
            for slug, done in fresh.items():
                done.key = keys[slug]
            folder.publish(Path(stage), fresh)
    return Summary(games, problems, sum(len(done.files) for done in games.values()))


def _run_games(
    collection: Collection, slugs: list[str], options: Options, stage: Path | None, progress: Progress
) -> tuple[dict[str, Done], list[Problem]]:
    if not slugs:
        return {}, []
    from kitgen.build.jobs import game_job

    outcomes = {}
    progress(0, len(slugs))
    for index, outcome in on_all_cores([partial(game_job, collection, slug, options, stage) for slug in slugs]):
        outcomes[slugs[index]] = outcome
        progress(len(outcomes), len(slugs))
    problems = [problem for slug in slugs for problem in sorted(outcomes[slug].problems, key=lambda p: p.where)]
    return {slug: outcomes[slug].done for slug in slugs}, list(dict.fromkeys(problems))


def _option_problems(games: dict[str, Done], options: Options) -> list[Problem]:
    """A language or a setting that none of the games has is a slip, not a wish for nothing."""
    problems = []
    for option, kind, asked in (("--lang", "language", options.languages), ("--set", "setting", options.settings)):
        known = sorted({name for done in games.values() for name in done.report[f"{kind}s"]})
        missing = [name for name in asked if name not in known]
        problems += [
            Problem(Where(option), kind, f"no game here has the {kind} '{name}'{suggestion(name, known)}")
            for name in missing
        ]
    return problems
