"""Running kitgen as a real process, and waiting for what it does."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

# A test run in the background ignores Ctrl-C, and its children would inherit that.
_HEAR_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"


@contextmanager
def started(*arguments, before="", **options):
    """The process, in a group of its own that is killed afterwards. `before` is Python for it to run first."""
    program = f"{_HEAR_CTRL_C}\n{before}\nfrom kitgen.__main__ import run\nrun()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def errors_of(process):
    """What it wrote on standard error. This returns only when its workers, which share the pipe, have gone too."""
    return process.communicate(timeout=120)[1]


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def give_endless_engine(folder):
    """Make a game loop for ever. Returns a file that appears when it has begun to."""
    begun = folder.parent.parent / f"{folder.name}-loops"
    (folder / "engine.py").write_text(f"import time\nopen({str(begun)!r}, 'w').close()\nwhile True: time.sleep(0.01)")
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("engine: engine.py\n")
    return begun
