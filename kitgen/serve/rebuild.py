"""Keeping the site built. Builds run in other processes, so none can take the server down, and a save can stop any."""

import gc
import multiprocessing
import os
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import partial
from multiprocessing import resource_tracker
from pathlib import Path
from typing import NamedTuple

from kitgen.build.preview import Preview, Previewed, build_part
from kitgen.permission import is_code_permitted
from kitgen.problems import Fault, SourceError
from kitgen.serve.agenda import PASSES, Agenda, Chore
from kitgen.serve.kept import KeptWorker
from kitgen.serve.watch import Watch
from kitgen.source.content import read_collection
from kitgen.workers import finished_among


class Started(NamedTuple):
    """A source has changed, so all that was built is in doubt."""


class Built(NamedTuple):
    what: str  # one of the passes
    seconds: float
    problems: list[str]  # all that stand, of whatever game
    found: list[str]  # those that this build met
    published: bool = False
    new_pages: bool = False


def rebuilds(preview: Preview, out: Path) -> Iterator[Started | Built]:
    """Build now and after every change, for ever. A change breaks off whatever is running."""
    watch, agenda = Watch(preview.content, out, preview.folder / "site"), Agenda()
    saved = {preview.content}
    with closing(KeptWorker(warmed_up())) as for_pages:
        while True:
            yield Started()
            if is_code_permitted() and not all(map(_is_rules_or_figures, saved)):
                for_pages.close()  # a game's own code may have read the file, and kept what it said
            try:
                collection = read_collection(preview.content)
                games = {slug: collection.games[slug] for slug in collection.chosen(preview.slugs)}
            except (SourceError, OSError) as error:
                yield Built("pages", 0, _lines(error), _lines(error))
                saved = {preview.content, *watch.next_changes()}
                continue
            agenda.add(_owners(saved, games), games)
            yield from _work_through(agenda, games, preview, watch, for_pages)
            saved = watch.next_changes()


def _work_through(
    agenda: Agenda, games: Mapping[str, Path], preview: Preview, watch: Watch, for_pages: KeptWorker
) -> Iterator[Built]:
    """Until all is done, or something changes."""
    with_code = {slug for slug, folder in games.items() if is_code_permitted() and any(folder.rglob("*.py"))}
    while step := agenda.next_step(with_code):
        started = time.monotonic()
        try:
            if step.what in ("pages", "other pages"):
                previewed = _run(step, preview, watch, for_pages)
            else:  # a save often breaks these off, which must not cost the worker that its page needs
                with closing(KeptWorker(warmed_up())) as for_downloads:
                    previewed = _run(step, preview, watch, for_downloads)
        except Exception as error:
            for_pages.close()  # it may have died
            lines = _lines(error)
            agenda.finish(step, dict.fromkeys(step.slugs, lines))
            yield Built(step.what, 0, agenda.problems, lines)
            continue
        if previewed:
            problems = {slug: list(map(str, found)) for slug, found in previewed.problems.items()}
            known = agenda.problems if step.what != "pages" else []
            agenda.finish(step, problems)
            found = [line for lines in problems.values() for line in lines if line not in known]
            yield Built(step.what, time.monotonic() - started, agenda.problems, found, True, previewed.new_pages)
        elif watch.has_changes():
            return
        else:
            slow = f"{games[step.slugs[0]]}: engine: this game is taking long to build; does its code loop for ever?"
            agenda.put_off(step, slow)
            yield Built(step.what, 0, agenda.problems, [slow])


def _run(step: Chore, preview: Preview, watch: Watch, kept: KeptWorker) -> Previewed | None:
    """None if it gave way, to a change or to the other games."""
    worker = kept.begin(partial(_build, preview, step))
    started = time.monotonic()
    while not finished_among([worker], watch.pause):
        if watch.has_changes() or (step.patience and time.monotonic() - started > step.patience):
            kept.close()
            return None
    previewed: Previewed = worker.result()
    return previewed


def _build(preview: Preview, step: Chore) -> Previewed:
    if step.what == "other pages":
        gc.collect()  # while nobody waits, or it would one day hold up a page
    return build_part(preview, PASSES[step.what], step.slugs, frame_all=step.what != "pages")


def _owners(saved: set[Path], games: Mapping[str, Path]) -> list[str]:
    """The games that these files belong to. Any other file may matter to them all."""
    owners = {next((slug for slug, folder in games.items() if folder in file.parents), None) for file in saved}
    return [slug for slug in games if slug in owners or None in owners]


def _is_rules_or_figures(file: Path) -> bool:
    return file.match("rules.*.md") or file.name == "figures.yaml"


def _lines(error: Exception) -> list[str]:
    if isinstance(error, SourceError):
        return list(map(str, error.problems))
    if isinstance(error, OSError):
        return [f"{error.filename}: file: {error.strerror}"]
    return [str(error) if isinstance(error, Fault) else "".join(traceback.format_exception(error))]


def warmed_up() -> str:
    """How to start the builds' processes: where it can be done, from one that has kitgen loaded."""
    if os.name == "nt":
        return "spawn"
    multiprocessing.set_forkserver_preload(["kitgen.serve.warm"])
    resource_tracker.ensure_running()  # starting it later would undo `stops_put_off`
    return "forkserver"
