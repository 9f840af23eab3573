"""Keeping the site built. Each build has a process of its own, so none can take the server down or go stale."""

import multiprocessing
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from kitgen.build.options import Options
from kitgen.build.pieces import COLLECTION_KINDS
from kitgen.build.run import Summary, build
from kitgen.serve.watch import Watch

#: The passes after each change, with what each leaves for later. The pages come first, so that an edit shows at once.
_PASSES = {"pages": ("downloads", *COLLECTION_KINDS), "game downloads": tuple(COLLECTION_KINDS), "all downloads": ()}


class Built(NamedTuple):
    what: str  # one of the passes
    problems: list[str]
    seconds: float


def rebuilds(content: Path, slugs: Sequence[str], options: Options, out: Path) -> Iterator[Built]:
    """Build now and after every change, for ever. A change breaks off the later passes, and they start again."""
    watch = Watch(content, out)
    while True:
        for what, put_off in _PASSES.items():
            started, urgent = time.monotonic(), what == "pages"
            job = partial(build, content, slugs, options, out, _no_progress, put_off=put_off, parallel=urgent)
            problems = _in_own_process(job, None if urgent else watch)
            if problems is not None:
                yield Built(what, problems, time.monotonic() - started)
            if problems != []:
                break
        while problems is not None and not watch.changed():
            time.sleep(watch.pause)


def _no_progress(done: int, total: int) -> None:
    pass


def _work(job: Callable[[], Summary], parent: Connection) -> None:
    from kitgen.serve.worker import report

    report(job, parent)


def _in_own_process(job: Callable[[], Summary], watch: Watch | None) -> list[str] | None:
    """The build's problems, or None if the watch saw a change first."""
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver") if forks else multiprocessing.get_context("spawn")
    context.set_forkserver_preload(["kitgen.cli.commands.serve", "kitgen.serve.worker"])
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(job, sender))
    process.start()
    sender.close()
    try:
        while not receiver.poll(watch.pause if watch else None):
            if watch and watch.changed():
                return None
        problems: list[str] = receiver.recv()
        return problems
    except EOFError:
        return ["the build stopped before it had finished; save a file to try again"]
    finally:
        process.terminate()
        process.join()
        receiver.close()
