"""A worker that is kept from one job to the next, with all that it has loaded and worked out."""

from contextlib import ExitStack

from kitgen.workers import Job, Worker


class KeptWorker:
    def __init__(self, start_method: str) -> None:
        self._start_method, self._running = start_method, ExitStack()
        self._worker: Worker | None = None

    def begin(self, job: Job) -> Worker:
        self._worker = self._worker or self._running.enter_context(Worker(self._start_method))
        self._worker.begin(job)
        return self._worker

    def close(self) -> None:
        """Kill it, whatever it is doing. The next job gets a new one."""
        self._running.close()
        self._worker = None
