"""Running jobs in other processes, which share this command's permission and never outlive it."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import TypeVar

T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # it can wait on no more at once


def collect_seldom() -> None:
    """Pages are millions of small values with no cycles, which the collector would walk again and again."""
    gc.set_threshold(1_000_000, 20, 100)


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_ON_WINDOWS) if os.name == "nt" else cores


def on_all_cores(
    jobs: Sequence[Callable[[], T]], prepare: Callable[[], None] = lambda: None
) -> Iterator[tuple[int, T]]:
    """Each job's index and result, as it finishes. The jobs and results must be picklable.

    `prepare` does work that each process would otherwise do again. It is called only if they can inherit that.
    """
    count = min(len(jobs), core_count())
    if count < 2:
        yield from ((index, job()) for index, job in enumerate(jobs))
        return
    from kitgen.workers import Worker, are_forked, finished_among

    if are_forked():
        prepare()
    with ExitStack() as stack:
        gc.freeze()  # a worker's collector would copy every page of memory that it looked at
        stack.callback(gc.unfreeze)
        idle = [stack.enter_context(Worker(jobs=jobs)) for _ in range(count)]
        waiting = list(reversed(range(len(jobs))))
        running: dict[Worker, int] = {}
        while waiting or running:
            while waiting and idle:
                worker, index = idle.pop(), waiting.pop()
                worker.begin(index)
                running[worker] = index
            for worker in finished_among(running):
                idle.append(worker)
                yield running.pop(worker), worker.result()
