# SPDX-License-Identifier: GPL-3.0-or-later
"""The speed of completing squares, beside Gecode, and of making puzzles."""

import itertools
import os
import random
import squares
import statistics
import subprocess
import sys
import time
import unittest
from measuring import Report
from pathlib import Path
from support import CLI, find_shared

LIMIT = 10
SAMPLES = {(12, 0.2): 20, (20, 0.2): 20, (30, 0.2): 20, (12, 0.7): 100}
PUZZLE_SEEDS = 10


def timed(*command, text=""):
    start = time.perf_counter()
    result = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    return time.perf_counter() - start, result


def complete(text, seed):
    return timed(CLI, "complete", "-", "--seed", str(seed), "--time-limit", str(LIMIT), text=text)


def time_ours(puzzle, seed):
    seconds, result = complete(squares.write(puzzle), seed)
    if result.returncode == 3:
        return seconds
    answer = squares.parse(result.stdout)
    if (
        result.returncode != 0
        or not squares.completes(answer, puzzle)
        or not squares.is_normal(answer)
    ):
        sys.exit(f"A wrong answer to:\n{squares.write(puzzle)}")
    return seconds


def time_gecode(puzzle, seed):
    cells = ", ".join(str(cell or 0) for cell in squares.flatten(puzzle))
    data = f"n = {len(puzzle)}; given = array2d(1..n, 1..n, [{cells}]);"
    model = Path(__file__).with_name("completion.mzn")
    seconds, result = timed(
        "minizinc",
        "--solver",
        "gecode",
        "--random-seed",
        str(seed),
        "--time-limit",
        str(LIMIT * 1000),
        "-D",
        data,
        model,
    )
    result.check_returncode()
    return min(seconds, LIMIT)


def published(report):
    try:
        puzzles = [
            squares.parse(path.read_text())
            for path in sorted(find_shared("completion").glob("*.txt"))
        ]
    except unittest.SkipTest as reason:
        print(f"Skipping the published instances: {reason}")
        return
    ours, theirs = zip(
        *((time_ours(puzzle, 1), time_gecode(puzzle, 1)) for puzzle in puzzles), strict=True
    )
    report.at_most("slowest of the published instances", max(ours), 1, unit=" s")
    detail = f"{sum(ours):.2f} s against {sum(theirs):.1f} s with {theirs.count(LIMIT)} time-outs"
    report.at_least("their total speed over Gecode", sum(theirs) / sum(ours), 20, detail=detail)


def sampled(report):
    for (order, share), count in SAMPLES.items():
        times = []
        for seed in range(count):
            square = squares.parse(complete(squares.empty(order), seed)[1].stdout)
            # Another seed, or the search could retrace the steps that made the square.
            times.append(
                time_ours(squares.blank_out(square, share, random.Random(seed)), count + seed)
            )
        quick, solved = (sum(seconds < limit for seconds in times) for limit in (1, LIMIT))
        detail = f"median {statistics.median(times):.3f} s, {quick} of {count} within 1 s"
        detail += f", {solved} within {LIMIT} s"
        report.at_most(
            f"slowest at order {order} with {share:.0%} given",
            max(times),
            1,
            unit=" s",
            detail=detail,
        )


def puzzles(report):
    slowest = 0
    for order in range(3, 10):
        for level in ("easy", "medium", "hard")[: 2 if order == 3 else 3]:
            for seed in range(PUZZLE_SEEDS):
                seconds, result = timed(
                    CLI, "puzzle", str(order), "--level", level, "--seed", str(seed)
                )
                result.check_returncode()
                slowest = max(slowest, seconds)
    report.at_most("slowest new puzzle", slowest, 1, unit=" s")


def worksheets(report):
    levels = ("starter", "easy", "medium", "hard")
    kinds = ("normal", "to-20", "to-100", "negatives", "decimals", "fractions")
    times = []
    for order, level, kind in itertools.product(range(3, 10), levels, kinds):
        if (order, level) == (3, "hard") or (kind == "to-20" and order > 4):
            continue
        for hiding in ((), ("--hide-sum",)):
            options = (str(order), "--level", level, "--kind", kind, *hiding)
            sheet = ("--puzzles", "12", "--answers", "--seed", str(len(times)))
            seconds, result = timed(CLI, "puzzle", *options, *sheet, "-f", "pdf", "-o", os.devnull)
            result.check_returncode()
            times.append((seconds, " ".join(options)))
    median = statistics.median(seconds for seconds, _ in times)
    detail = f"{max(times)[1]}; median {median:.2f} s of {len(times)}"
    report.at_most("slowest sheet of 12", max(times)[0], 1, unit=" s", detail=detail)


def main():
    report = Report()
    published(report)
    sampled(report)
    puzzles(report)
    worksheets(report)
    report.finish()


if __name__ == "__main__":
    main()
