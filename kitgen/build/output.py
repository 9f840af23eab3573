"""The output folder. A file appears there whole or not at all, and only files that a build wrote are ever replaced."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from kitgen.build.writing import digest, write_file
from kitgen.problems import Problem, SourceError, Where
from kitgen.source.files import confine

_PRIVATE = ".kitgen"


class Done(msgspec.Struct):
    """What one job made. `key` stands for all that went into it."""

    key: str = ""
    files: dict[str, str] = {}  # each path, with its content's digest
    report: dict[str, Any] = {}  # what later jobs and the summary need to know

    def stage(self, stage: Path, path: str, data: bytes) -> None:
        """Add a file, and write it in the staging folder."""
        (stage / path).parent.mkdir(parents=True, exist_ok=True)
        (stage / path).write_bytes(data)
        self.files[path] = digest(data)


class _Ledger(msgspec.Struct):
    jobs: dict[str, Done] = {}
    #: The digests of what builds have written to each path. A build that is killed leaves two for some.
    written: dict[str, list[str]] = {}


class OutputFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._ledger_file = confine(root / _PRIVATE / "ledger.json", root)
        try:
            self._ledger = msgspec.json.decode(self._ledger_file.read_bytes(), type=_Ledger)
        except (FileNotFoundError, msgspec.DecodeError):
            self._ledger = _Ledger()

    def _digest_of(self, path: str) -> str | None:
        try:
            return digest((self.root / path).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None

    def current(self, job: str, key: str) -> Done | None:
        """What the job made before, if it had the same inputs and its files are untouched."""
        done = self._ledger.jobs.get(job)
        if done and done.key == key and all(self._digest_of(path) == known for path, known in done.files.items()):
            return done
        return None

    def whole(self, job: str) -> Done | None:
        """What the job made before, from whatever inputs, if none of its files has gone."""
        done = self._ledger.jobs.get(job)
        return done if done and all((self.root / path).is_file() for path in done.files) else None

    def publish(self, stage: Path, finished: Mapping[str, Done], retired: Iterable[str] = ()) -> None:
        """Move the jobs' files in from `stage`, and remove what those jobs, and retired ones, no longer make.

        Raises `SourceError`, with nothing changed, if that would overwrite a file that no build wrote.
        """
        ledger = self._ledger
        wanted = {path: content for done in finished.values() for path, content in done.files.items()}
        present = {path: self._digest_of(path) for path in wanted}
        changed = [path for path in wanted if present[path] != wanted[path]]
        foreign = [path for path in changed if present[path] and path not in ledger.written]
        if foreign:
            message = "no build wrote this file, so it is not replaced; move it, or choose another --out"
            raise SourceError(*(Problem(Where(str(self.root / path)), "output", message) for path in foreign))
        for path in changed:
            confine(self.root / path, self.root)
        dropped = [ledger.jobs.pop(job) for job in (*finished, *retired) if job in ledger.jobs]
        kept = {path for done in ledger.jobs.values() for path in done.files} | set(wanted)
        stale = {path for done in dropped for path in done.files} - kept
        if not (finished or dropped):
            return
        scratch = self.root / _PRIVATE / "scratch"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        for path in wanted:
            ledger.written[path] = [*ledger.written.get(path, [])[-1:], wanted[path]]
        write_file(self._ledger_file, msgspec.json.encode(ledger))
        for path in changed:
            write_file(self.root / path, (stage / path).read_bytes())
        for path in stale:
            self._remove(path, ledger.written.pop(path, []))
        ledger.written.update({path: [content] for path, content in wanted.items()})
        ledger.jobs.update(finished)
        write_file(self._ledger_file, msgspec.json.encode(ledger, order="sorted"))
        scratch.rmdir()

    def _remove(self, path: str, ours: list[str]) -> None:
        """Remove a file unless someone has changed it, and then the folders that this leaves empty."""
        file = confine(self.root / path, self.root)
        if self._digest_of(path) in ours:
            file.unlink()
            for folder in file.parents[: len(Path(path).parts) - 1]:
                if any(folder.iterdir()):
                    break
                folder.rmdir()

    def job_names(self) -> list[str]:
        return list(self._ledger.jobs)
