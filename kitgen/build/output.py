"""The output folder. Builds take turns in it, and replace or remove only the very bytes that a build wrote."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from fasteners import InterProcessLock

from kitgen.build.writing import (
    Change,
    FileContent,
    apply_changes,
    digest,
    digest_of,
    make_folder,
    naming,
    remove_if_empty,
    write_content,
)
from kitgen.inputs import inputs_among, refuse_inputs
from kitgen.problems import Problem, SourceError, Where
from kitgen.source.files import confine

PRIVATE = ".kitgen"
_LEDGER = f"{PRIVATE}/ledger.json"


class Stage(NamedTuple):
    """Where files wait until the whole build has succeeded."""

    folder: Path
    root: Path  # the output folder

    def file(self, path: str) -> Path:
        return self.folder / digest(os.fsencode(path))

    def write(self, path: str, data: FileContent) -> Path:
        with naming(self.root / path):
            self.folder.mkdir(exist_ok=True)
            write_content(self.file(path), data)
        return self.file(path)

    def read(self, path: str) -> bytes:
        """What this build has made for the path, or else what an earlier one did."""
        return (self.file(path) if self.file(path).exists() else self.root / path).read_bytes()


class Done(msgspec.Struct):
    """What one job made. `key` stands for all that went into it."""

    key: str = ""
    files: dict[str, str] = {}  # each path, with its content's digest
    report: dict[str, Any] = {}  # what later jobs and the summary need to know
    home: str = ""  # the content folder that it came from, as `Holdings` names it

    def stage(self, stage: Stage, path: str, data: FileContent) -> None:
        """Add a file, and write it in the staging folder."""
        self.files[path] = digest_of(stage.write(path, data)) or ""


class _Ledger(msgspec.Struct):
    jobs: dict[str, Done] = {}
    #: The digests of what builds have written to each path. A build that is killed leaves two for some.
    written: dict[str, list[str]] = {}


@contextmanager
def opened(root: Path, on_wait: Callable[[], None]) -> Iterator["OutputFolder"]:
    """The folder, for this process alone. If nothing is ever published in it, it is left as it was found."""
    private = confine(root / PRIVATE, root)
    with ExitStack() as leaving:
        lock = _locked(confine(private / "lock", root), on_wait, leaving)
        leaving.callback(lock.release)
        leaving.callback(_remove_lock_if_unused, root)
        for abandoned in private.glob("stage-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        folder = OutputFolder(root)
        leaving.callback(shutil.rmtree, folder.stage.folder, ignore_errors=True)
        yield folder


def _locked(file: Path, on_wait: Callable[[], None], leaving: ExitStack) -> Any:
    while True:
        with naming(file.parent.parent):
            make_folder(file.parent, leaving)
            lock = InterProcessLock(file)
            if not lock.acquire(blocking=False):
                on_wait()
                lock.acquire()
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(lock.lockfile.fileno()), file.stat()):
                return lock
        lock.release()  # its last holder removed the file, and another build may have locked a new one


def _remove_lock_if_unused(root: Path) -> None:
    if not (root / _LEDGER).exists():
        with suppress(OSError):  # Windows cannot remove a file that is open
            (root / PRIVATE / "lock").unlink()


class OutputFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        # The workers of a killed build may write a moment longer, so each build has its own stage.
        self.stage = Stage(root / PRIVATE / f"stage-{os.getpid()}", root)
        try:
            ledger = msgspec.json.decode(confine(root / _LEDGER, root).read_bytes(), type=_Ledger)
        except (FileNotFoundError, msgspec.DecodeError):
            ledger = _Ledger()
        self.jobs, self._written = ledger.jobs, ledger.written

    def is_untouched(self, done: Done) -> bool:
        """Whether a job's files are just as it made them."""
        return self.is_whole(done) and all(digest_of(self.root / path) == known for path, known in done.files.items())

    def is_whole(self, done: Done) -> bool:
        """Whether none of a job's files has gone, and no killed build was about to replace one."""
        return all(
            self._written.get(path) == [known] and (self.root / path).is_file() for path, known in done.files.items()
        )

    def publish(self, jobs: Mapping[str, Done], fresh: Iterable[Done]) -> None:
        """Make the folder hold the files of these jobs and no others. Those of the fresh ones are on the stage.

        Raises `SourceError` or `OSError`, with nothing changed.
        """
        wanted = {path: content for done in fresh for path, content in done.files.items()}
        written = {path: self._written.get(path, []) for done in jobs.values() for path in done.files}
        written |= {path: [content] for path, content in wanted.items()}
        if (jobs, written) == (self.jobs, self._written) and not wanted:
            return
        present = {path: digest_of(self.root / path) for path in wanted}
        changed = [path for path in wanted if present[path] != wanted[path]]
        self._refuse_others_files({path: found for path in changed if (found := present[path])})
        stale = sorted(self._written.keys() - written.keys())

        # Should this build be killed, the next must know both the old files and the new for its own.
        meanwhile = self._written | {path: [*filter(None, [present[path]]), wanted[path]] for path in changed}
        changes: list[Change] = [
            self._ledger_change("meanwhile", _Ledger(self.jobs, meanwhile)),
            *((file, None) for file in self._removable(stale)),
            *((confine(self.root / path, self.root), self.stage.file(path)) for path in changed),
            self._ledger_change("afterwards", _Ledger(dict(jobs), written)),
        ]
        apply_changes(changes, self.stage.folder)
        for folder in sorted({folder for path in stale for folder in Path(path).parents[:-1]}, reverse=True):
            remove_if_empty(self.root / folder)

    def _ledger_change(self, name: str, ledger: _Ledger) -> Change:
        file = self.root / _LEDGER
        with naming(file):
            return file, self.stage.write(name, msgspec.json.encode(ledger))

    def _refuse_others_files(self, found: Mapping[str, str]) -> None:
        """`found` has the digest of each file that is in the way."""
        problems = []
        for path, content in found.items():
            if content not in self._written.get(path, []) and not path.startswith(PRIVATE):
                cause = "this was changed after it was built" if path in self._written else "no build wrote this file"
                message = f"{cause}, so it is not replaced; move or delete it, or choose another --out"
                problems.append(Problem(Where(str(self.root / path)), "output", message))
        if problems:
            raise SourceError(*problems)
        refuse_inputs(self.root / path for path in found)

    def _removable(self, paths: Iterable[str]) -> list[Path]:
        """Those that nobody has changed, and that this build did not read."""
        files = [
            file
            for path in paths
            if (file := confine(self.root / path, self.root)).is_file() and digest_of(file) in self._written[path]
        ]
        return sorted(set(files) - set(inputs_among(files)))
