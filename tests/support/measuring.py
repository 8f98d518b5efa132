# SPDX-License-Identifier: GPL-3.0-or-later
"""What the benchmarks share: timing against a peer in the same run, and judging targets."""

import statistics
import subprocess
import sys
import time


def run(*command):
    """Return a function that runs the command with its output going to /dev/null."""
    return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def median_seconds(*works, rounds=7, prepare=lambda: None):
    """Time the functions in turns, so that a busy spell of the machine slows them all."""
    samples = [[] for _ in works]
    for _ in range(rounds):
        for work, times in zip(works, samples, strict=True):
            prepare()
            start = time.perf_counter()
            work()
            times.append(time.perf_counter() - start)
    return [statistics.median(times) for times in samples]


def peak_megabytes(*command):
    """Through GNU time: a direct child's peak would include the Python that it was forked from."""
    timed = ["/usr/bin/time", "--format=%M", *command]
    result = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(result.stderr.split()[-1]) * 1024 / 1e6


class Report:
    """Prints each figure beside its target. finish() fails the benchmark if one was missed."""

    def __init__(self):
        self.missed = 0

    def at_least(self, work, figure, target, unit="x", detail=""):
        self._add(work, f"{figure:.2f}{unit}", f"at least {target}{unit}", figure >= target, detail)

    def at_most(self, work, figure, target, unit="x", detail=""):
        self._add(work, f"{figure:.2f}{unit}", f"at most {target}{unit}", figure <= target, detail)

    def finish(self):
        sys.exit(1 if self.missed else 0)

    def _add(self, work, figure, target, met, detail):
        self.missed += not met
        detail = f" ({detail})" if detail else ""
        print(
            f"{work}: {figure}{detail}; target {target}: {'met' if met else 'MISSED'}", flush=True
        )
