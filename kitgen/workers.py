"""A process that runs jobs and can be stopped at any moment, which the standard library's pools cannot."""

import atexit
import multiprocessing
import os
import signal
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Self

from kitgen.inputs import files_read
from kitgen.permission import code_permitted, is_code_permitted
from kitgen.problems import Fault

Job = Callable[[], object]

_STOPS = (signal.SIGINT, signal.SIGTERM)
_DIED = "a worker process was stopped before it had finished; the machine may be short of memory"


class Worker:
    """Leaving its `with` block kills it, so a job must leave nothing half done that matters."""

    def __init__(self, start_method: str | None = None, jobs: Sequence[Job] = ()) -> None:
        """The process gets `jobs` all together, so that what they share here they share there."""
        context: Any = multiprocessing.get_context(start_method)
        self.connection, self._far_end = context.Pipe()
        # A process that is killed cannot remove its own temporary files.
        self._scratch = tempfile.TemporaryDirectory(prefix="kitgen-", ignore_cleanup_errors=True)
        arguments = (self._far_end, jobs, is_code_permitted(), self._scratch.name)
        self._process = context.Process(target=_work, args=arguments)

    def __enter__(self) -> Self:
        with stops_put_off():
            self._process.start()
            atexit.register(self._process.kill)  # a stop that was put off arrives before the `with` block begins
        self._far_end.close()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        atexit.unregister(self._process.kill)
        self._process.join()
        self.connection.close()
        self._scratch.cleanup()

    def begin(self, job: Job | int) -> None:
        """A number is the index of one of its `jobs`."""
        with suppress(ConnectionError):  # `result` reports the death
            self.connection.send(job)

    def result(self) -> Any:
        """What the job returned. Raises what it raised, or `Fault` if the process has died."""
        try:
            returned, raised, read = self.connection.recv()
        except (EOFError, OSError):
            raise Fault("worker", _DIED) from None
        files_read.update(read)
        if raised:
            raise raised
        return returned


def are_forked() -> bool:
    """Whether a worker starts with all that its parent has in memory."""
    return multiprocessing.get_start_method() == "fork"


def finished_among(workers: Iterable[Worker], timeout: float | None = None) -> list[Worker]:
    """Wait until some of them have a result, or for so many seconds."""
    by_connection = {worker.connection: worker for worker in workers}
    return [by_connection[connection] for connection in wait(list(by_connection), timeout)]


@contextmanager
def stops_put_off() -> Iterator[None]:
    """Ctrl-C and `kill` wait until the block ends, here and in any process that is starting meanwhile."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(parent: Connection, jobs: Sequence[Job], may_run_code: bool, scratch: str) -> None:
    tempfile.tempdir = scratch
    for stop in _STOPS:
        signal.signal(stop, signal.SIG_IGN)  # the parent hears it too, and kills this process
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with code_permitted(may_run_code), suppress(EOFError, ConnectionError):
        while True:
            job = parent.recv()
            returned, raised = None, None
            try:
                returned = jobs[job]() if isinstance(job, int) else job()
            except Exception as error:
                error.add_note(traceback.format_exc())
                raised = error
            parent.send((returned, raised, files_read))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
