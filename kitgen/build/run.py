"""A whole build, or a whole check."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kitgen.build.fingerprint import Keys
from kitgen.build.options import Options
from kitgen.build.output import Done, OutputFolder
from kitgen.build.pieces import SITE, Piece, is_wanted, possible_pieces
from kitgen.cores import on_all_cores
from kitgen.problems import Problem, Where, suggestion
from kitgen.source.content import Collection, languages_of, read_collection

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
    _, wanted = _plan(collection, slugs, options)
    made, problems = _make(collection, wanted, options, None, progress, parallel=True)
    return _summary(wanted, made, problems, options)


def build(
    content: Path,
    slugs: Sequence[str],
    options: Options,
    out: Path,
    progress: Progress,
    *,
    put_off: Container[str] = (),
    parallel: bool = True,
) -> Summary:
    """Check and build. If there are problems, `out` stays as it was. Raises `SourceError`.

    Pieces that are not asked for stay as earlier builds left them, and so do those whose kinds are in `put_off`.
    """
    collection, folder = read_collection(content), OutputFolder(out)
    possible, asked = _plan(collection, slugs, options)
    wanted, keys = [piece for piece in asked if piece.kind not in put_off], Keys(collection, options, out)
    key = {piece: keys.of(piece) for piece in wanted}
    done = {piece: kept for piece in wanted if (kept := folder.current(piece.name, key[piece]))}
    with TemporaryDirectory(prefix="kitgen-") as scratch:
        stage, stale = Path(scratch), [piece for piece in wanted if piece not in done]
        fresh, problems = _make(collection, stale, options, stage, progress, parallel=parallel)
        done |= fresh
        summary = _summary(wanted, done, problems, options)
        if summary.problems:
            return summary
        keys_now = Keys(collection, options, out)
        for piece, made in fresh.items():
            made.key = key[piece] if keys_now.of(piece) == key[piece] else ""  # a file was saved during the build
        retired = set(folder.job_names()) - {piece.name for piece in (*possible, SITE)}
        if "site" in options.only or (retired and folder.whole(SITE.name)):
            held = {p: kept for p in possible if p.on_site and (kept := done.get(p) or folder.whole(p.name))}
            frame_key = keys.of_frame(held)
            if not (frame := folder.current(SITE.name, frame_key)):
                from kitgen.build.frame import frame_site

                frame = fresh[SITE] = frame_site(collection, held, stage, out)
                frame.key = frame_key
            done[SITE] = frame
        folder.publish(stage, {piece.name: made for piece, made in fresh.items()}, retired)
    return summary._replace(files=sum(not path.startswith(".") for made in done.values() for path in made.files))


def _plan(collection: Collection, slugs: Sequence[str], options: Options) -> tuple[list[Piece], list[Piece]]:
    """All the pieces that the collection can have, and those that are asked for. Raises `SourceError`."""
    possible = list(possible_pieces({slug: list(languages_of(folder)) for slug, folder in collection.games.items()}))
    chosen = set(collection.chosen(slugs))
    owners = chosen | {""} if len(chosen) == len(collection.games) else chosen
    return possible, [piece for piece in possible if is_wanted(piece, owners, options)]


def _make(
    collection: Collection,
    pieces: Iterable[Piece],
    options: Options,
    stage: Path | None,
    progress: Progress,
    *,
    parallel: bool,
) -> tuple[dict[Piece, Done], list[Problem]]:
    """One job makes all the pieces of a game, or of one of the collection's documents in one language."""
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.slug or (piece.document, piece.language), []).append(piece)
    if not groups:
        return {}, []
    from kitgen.build.jobs import collection_job, game_job

    jobs = [
        partial(game_job if group[0].slug else collection_job, collection, group, options, stage)
        for group in groups.values()
    ]
    outcomes = {}
    progress(0, len(jobs))
    for index, outcome in on_all_cores(jobs) if parallel else enumerate(job() for job in jobs):
        outcomes[index] = outcome
        progress(len(outcomes), len(jobs))
    # The anthology meets its games' problems again, so theirs go first and give the order.
    order = sorted(outcomes, key=lambda index: (jobs[index].func is collection_job, index))
    problems = [problem for index in order for problem in sorted(outcomes[index].problems, key=lambda p: p.where)]
    return {p: made for index in order for p, made in outcomes[index].done.items()}, list(dict.fromkeys(problems))


def _summary(wanted: Iterable[Piece], done: Mapping[Piece, Done], problems: list[Problem], options: Options) -> Summary:
    games = {piece.slug: done.get(piece, Done()) for piece in wanted if piece.kind == "check"}
    return Summary(games, problems or _option_problems(games, options))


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
