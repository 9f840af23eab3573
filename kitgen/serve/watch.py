"""Noticing that a source was saved. Looking at the files works on every system and every kind of disk."""

import time
from contextlib import suppress
from pathlib import Path

from kitgen.build.fingerprint import source_files

_LEAST_PAUSE = 0.03  # seconds


class Watch:
    def __init__(self, content: Path, out: Path) -> None:
        self._content, self._out = content, out
        #: Long enough that watching takes little of a core, however many files there are.
        self.pause = _LEAST_PAUSE
        self._seen = self._look()

    def changed(self) -> bool:
        """Whether anything has changed since last asked. It waits for an editor to finish writing."""
        now = self._look()
        if now == self._seen:
            return False
        while now != self._seen:
            time.sleep(_LEAST_PAUSE / 2)
            self._seen, now = now, self._look()
        return True

    def _look(self) -> dict[Path, tuple[int, int, int]]:
        started, stamps = time.thread_time(), {}
        for file in source_files(self._content, [self._out]):
            with suppress(OSError):
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        self.pause = max(_LEAST_PAUSE, 20 * (time.thread_time() - started))
        return stamps
