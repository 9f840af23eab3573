"""Whole-process CPU time and peak memory."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
KITGEN = [sys.executable, "-m", "kitgen"]
# A child starts with its parent's peak memory, so each command is started by a small process of its own.
_LAUNCHER = """import os, subprocess, sys
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))"""


class Cost(NamedTuple):
    cpu: float  # seconds, worker processes included
    wall: float
    memory: float  # MiB, of the largest process

    def __str__(self):
        return f"{self.cpu:.2f} s, {self.memory:.0f} MiB"


def measure(command, runs=3, before=lambda: None, cwd=None):
    """The run with the least CPU time. `before` is called ahead of each."""
    costs = []
    for _ in range(runs):
        before()
        start = time.perf_counter()
        environment = os.environ | {"KITGEN_CONFIG": str(HERE)}  # which holds no saved calibration
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        done = subprocess.run(launch, capture_output=True, text=True, env=environment, cwd=cwd)
        status, cpu, memory = map(float, done.stdout.split())
        if status:
            raise SystemExit(f"{command} failed:\n{done.stderr}")
        costs.append(Cost(cpu, time.perf_counter() - start, memory))
    return min(costs)


def in_turns(*measures, runs):
    """The best of each. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[take() for take in measures] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def peer(job, argument, runs=3):
    return measure([sys.executable, HERE / "peers.py", job, argument], runs)


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
