"""Digests of all that a job's files depend on, by which a build knows that it need not run the job again."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

import kitgen
from kitgen.resources import SITE, TEMPLATES
from kitgen.source.files import MAX_ART_BYTES


def digest_files(files: Iterable[Path], root: Path) -> str:
    """Names and contents. A file that the build will refuse to read counts by its name alone."""
    hashed, inside = sha256(), root.resolve()
    for file in sorted(files):
        readable = file.is_file() and file.stat().st_size <= MAX_ART_BYTES and file.resolve().is_relative_to(inside)
        hashed.update(os.fsencode(file.relative_to(root)) + (sha256(file.read_bytes()).digest() if readable else b"?"))
    return hashed.hexdigest()


def digest_folder(folder: Path, skipped: Path | None = None) -> str:
    """Every file in a folder, but for hidden ones, compiled Python and those in `skipped`."""
    files: list[Path] = []
    avoided = skipped and skipped.resolve()
    for parent, folders, names in os.walk(folder):
        here = Path(parent)
        files += [here / name for name in (*names, *(f for f in folders if (here / f).is_symlink())) if name[0] != "."]
        folders[:] = [
            f
            for f in folders
            if f[0] != "." and f not in ("__pycache__", "bundled") and (here / f).resolve() != avoided
        ]
    return digest_files(files, folder)


@cache
def digest_kitgen() -> str:
    """kitgen's code, templates and theme, and the versions of Python and of every installed package."""
    packages = [
        name for entry in sys.path if os.path.isdir(entry) for name in os.listdir(entry) if name.endswith(".dist-info")
    ]
    folders = [digest_folder(folder) for folder in (Path(kitgen.__file__).parent, TEMPLATES, SITE)]
    return sha256(repr((sys.version, sorted(packages), folders)).encode()).hexdigest()
