"""The files with which a browser runs kitgen: Pyodide, the wheels, and our code with its pure Python libraries."""

import tarfile
import zlib
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import kitgen
from kitgen.resources import SITE
from kitgen.table.static.archives import zipped
from kitgen.table.static.fetching import PYODIDE, WHEELS, cache_folder, fetched, keep, program, run

#: Each library's module, with its distribution. They are copied from this installation.
LIBRARIES = {
    "yaml": "pyyaml",
    "svgwrite": "svgwrite",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
}
_LEFT_OUT = ("book", "build", "bundled", "cli", "diagram", "serve", "sheets", "web")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_COMPILER = SITE / "table" / "compile.mjs"
_KEPT = 4  # runtimes in the cache, as there is one for each version of kitgen
_NOTICE = (
    "pyodide.* and python_stdlib.zip are Pyodide ({0}; Mozilla Public License 2.0; source at\n"
    "https://github.com/pyodide/pyodide), which includes CPython (Python Software Foundation License).\n"
    "Each library's licence is inside code.zip or wheels.zip. A .z file is compressed with zlib.\n"
)


@cache
def runtime_files() -> dict[str, bytes]:
    """By name. The first call for a version of kitgen needs Node.js. Raises `Fault`."""
    code = dict(_code())
    key = sha256(repr((PYODIDE, WHEELS, sorted(code.items()), _COMPILER.read_bytes())).encode()).hexdigest()
    kept = cache_folder() / f"runtime-{key[:16]}.zip"
    try:
        with ZipFile(kept) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, BadZipFile, zlib.error):
        files = _compiled(code)
    keep(kept.name, zipped(files, ZIP_STORED))
    for old in sorted(kept.parent.glob("runtime-*.zip"), key=lambda file: -file.stat().st_mtime)[_KEPT:]:
        old.unlink(missing_ok=True)
    return dict(sorted(files.items()))


def _code() -> Iterator[tuple[str, bytes]]:
    package = Path(kitgen.__file__).parent
    for file in package.rglob("*.py"):
        if file.relative_to(package).parts[0] not in _LEFT_OUT:
            yield f"kitgen/{file.relative_to(package).as_posix()}", file.read_bytes()
    for module, name in LIBRARIES.items():
        spec = find_spec(module)
        assert spec and spec.origin, f"{name} is not installed"
        folder = Path(spec.origin).parent
        yield from ((file.relative_to(folder.parent).as_posix(), file.read_bytes()) for file in folder.rglob("*.py"))
        for listed in distribution(name).files or ():
            if listed.name.upper().startswith("LICENSE"):
                yield f"licences/{name}/{listed.name}", listed.read_binary()


def _compiled(code: dict[str, bytes]) -> dict[str, bytes]:
    """Only Pyodide can write its own bytecode, without which a table takes twice as long to open."""
    with tarfile.open(fileobj=BytesIO(fetched(PYODIDE))) as package:
        files = {name: member.read() for name in _PYODIDE_FILES if (member := package.extractfile(f"package/{name}"))}
    wheels = [ZipFile(BytesIO(fetched(wheel))) for wheel in WHEELS]
    libraries = {name: wheel.read(name) for wheel in wheels for name in wheel.namelist()}
    files |= {"wheels.zip": zipped(libraries, ZIP_STORED), "code.zip": zipped(code, ZIP_STORED)}
    node = program("node", "to prepare Pyodide")
    with TemporaryDirectory(prefix="kitgen-") as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        run([node, str(_COMPILER)], Path(scratch), "node could not run Pyodide")
        files |= {name: Path(scratch, name).read_bytes() for name in ("code.zip", "python_stdlib.zip")}
    for name in ("pyodide.asm.wasm", "python_stdlib.zip", "wheels.zip", "code.zip"):
        files[f"{name}.z"] = zlib.compress(files.pop(name), 9)  # whether or not the host compresses such a file
    return files | {"licences.txt": _NOTICE.format(PYODIDE.package).encode()}
