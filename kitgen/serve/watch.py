"""Noticing that a source was saved. Looking at the files works on every system and every kind of disk."""

import os
import time
from contextlib import suppress
from pathlib import Path

from kitgen.build.fingerprint import source_files

_LEAST_PAUSE = 0.02  # seconds
_DELETION = 0.5  # seconds that whoever is deleting the output gets, before anything is written there again


class Watch:
    """Watches the content, but for the output folder; and that the site is still there."""

    def __init__(self, content: Path, out: Path, site: Path) -> None:
        self._content, self._out, self._marker = content, out, site / ".served"
        #: Long enough that watching takes little of a core, however many files there are.
        self.pause = _LEAST_PAUSE
        self._seen = self._look()
        self._mark()

    def has_changes(self) -> bool:
        return self._look() != self._seen or not self._marker.exists()

    def next_changes(self) -> set[Path]:
        """Wait for a change, and for an editor to finish writing. The content folder itself stands for everything."""
        while not self.has_changes():
            time.sleep(self.pause)
        before, now = self._seen, self._look()
        while now != self._seen:
            time.sleep(_LEAST_PAUSE / 2)
            self._seen, now = now, self._look()
        changes = {Path(file) for file, _ in before.items() ^ now.items()}
        if not self._marker.exists():
            time.sleep(_DELETION)
            self._mark()
            changes.add(self._content)
        return changes

    def _mark(self) -> None:
        self._marker.parent.mkdir(parents=True, exist_ok=True)
        self._marker.touch()

    def _look(self) -> dict[str, tuple[int, int, int]]:
        started, stamps = time.thread_time(), {}
        for file in source_files(self._content, [self._out]):
            with suppress(OSError):
                status = os.stat(file)
                stamps[file] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        self.pause = max(_LEAST_PAUSE, 20 * (time.thread_time() - started))
        return stamps
