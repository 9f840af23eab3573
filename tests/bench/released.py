"""The first release, taken from git's history, to compare with."""

import io
import subprocess
import sys
import tarfile

from tests.bench.measure import HERE

COMMIT = "89fa9d1"
ROOT = HERE.parents[1]


def unpack_release(folder):
    """Returns the folder in which `python -m kitgen` runs that commit. The `bench` extra has its dependencies."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / COMMIT, filter="data")
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / COMMIT / "kitgen"], check=True)
    return folder / COMMIT
