"""What the benchmarks share: timing by turns, whole processes, and Markdown tables."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

import numpy as np

# Runs in the measured process. On Linux `ru_maxrss` starts from the parent's peak; this does not.
_REPORT_PEAK = """
import atexit, sys
def report():
    with open("/proc/self/status", encoding="ascii", errors="replace") as status:
        print(*(line.split()[1] for line in status if "VmHWM" in line), file=sys.stderr)
atexit.register(report)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def timed(call):
    start = time.perf_counter()
    result = call()
    return time.perf_counter() - start, result


def best_times(turns, *jobs):
    """The jobs take turns, so that a busy moment of the machine costs them alike."""
    return np.min([[timed(job)[0] for job in jobs] for _ in range(turns)], axis=0)


def python(folder, *arguments):
    """Run a new process, which keeps its bytecode as an installed package does."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, check=True
    )


def cost_of(folder, code):
    """The time and peak resident memory of a new process. Only Linux tells the memory."""
    on_linux = sys.platform == "linux"
    seconds, done = timed(lambda: python(folder, "-c", _REPORT_PEAK * on_linux + code))
    return Cost(seconds, int(done.stderr.split()[-1]) * 1024 / 1e6 if on_linux else np.nan)


def is_chosen(name, words):
    """A benchmark's arguments are words: a case runs if its name has one, or there are none."""
    return not words or any(word in name for word in words)


def goal(figure, *, least=None, most=None, unit="×"):
    """The cell that states a goal, and whether the figure misses it."""
    if most is None:
        return f"≥ {least:,}{unit}" + ", **missed**" * bool(figure < least)
    return f"≤ {most:,}{unit}" + ", **missed**" * bool(figure > most)


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_headings(*headings):
    print()
    print_row(*headings)
    print("|---" * len(headings) + "|")
