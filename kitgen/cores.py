"""Running independent jobs on all cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_all_cores(jobs: Sequence[Callable[[], T]]) -> Iterator[tuple[int, T]]:
    """Each job's index and result, as it finishes. The jobs and results must be picklable."""
    workers = min(len(jobs), core_count())
    if workers < 2:
        yield from ((index, job()) for index, job in enumerate(jobs))
        return
    from concurrent.futures import ProcessPoolExecutor, as_completed

    pool = ProcessPoolExecutor(workers)
    try:
        futures = {pool.submit(job): index for index, job in enumerate(jobs)}
        yield from ((futures[future], future.result()) for future in as_completed(futures))
    finally:
        pool.shutdown(cancel_futures=True)
