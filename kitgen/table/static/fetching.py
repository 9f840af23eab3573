"""Getting Pyodide and the two wheels that it needs: once, with the user's own npm and pip, and checked by hash."""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from kitgen.problems import Fault

_PATIENCE = 600  # seconds
_PLATFORM = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --implementation cp"


class Pinned(NamedTuple):
    package: str  # as npm or pip is asked for it
    file: str
    sha256: str


PYODIDE = Pinned(
    "pyodide@314.0.8", "pyodide-314.0.8.tgz", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    Pinned(
        "msgspec==0.23.0",
        "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    Pinned(
        "uharfbuzz==0.57.0",
        "uharfbuzz-0.57.0-cp311-abi3-pyemscripten_2026_0_wasm32.whl",
        "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
    ),
)


def cache_folder() -> Path:
    return Path(os.environ.get("KITGEN_CACHE") or user_cache_path("kitgen")).absolute()


def fetched(pinned: Pinned) -> bytes:
    """From the cache, if it is whole there. Raises `Fault`."""
    kept = cache_folder() / pinned.file
    if kept.is_file() and sha256(data := kept.read_bytes()).hexdigest() == pinned.sha256:
        return data
    if pinned is PYODIDE:
        command = [program("npm", f"to fetch {pinned.package}"), "pack", "--ignore-scripts", pinned.package]
    else:
        pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [program("pip", f"to fetch {pinned.package}")]
        command = [*pip, "download", "--no-deps", "--only-binary", ":all:", *_PLATFORM.split(), pinned.package]
    with TemporaryDirectory(prefix="kitgen-") as scratch:
        run(command, Path(scratch), f"{'npm' if pinned is PYODIDE else 'pip'} could not fetch {pinned.package}")
        file = Path(scratch, pinned.file)
        data = file.read_bytes() if file.is_file() else b""
    if sha256(data).hexdigest() != pinned.sha256:
        raise Fault("play", f"the {pinned.file} that was fetched does not have the pinned hash, so it is not used")
    keep(pinned.file, data)
    return data


def keep(name: str, data: bytes) -> None:
    """Two builds may do this at once. Raises `Fault`."""
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            Path(scratch, name).write_bytes(data)
            Path(scratch, name).replace(folder / name)
    except OSError as error:
        raise Fault("play", f"{folder}: {error.strerror}; name another folder in KITGEN_CACHE") from None


def program(name: str, purpose: str) -> str:
    """Raises `Fault`."""
    if found := shutil.which(name):
        return found
    source = "Python's pip" if name == "pip" else "Node.js"
    raise Fault("play", f"--play needs {name} {purpose}, and it is not on PATH; install {source}, or leave out --play")


def run(command: list[str], folder: Path, failure: str) -> None:
    """Raises `Fault`, with the program's last words."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL, timeout=_PATIENCE)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Fault("play", f"{failure}: {error}") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()[-6:]
        raise Fault("play", "\n  ".join([f"{failure}, which --play needs:", *(line[:300] for line in said)]))
