# SPDX-License-Identifier: GPL-3.0-or-later
"""The speed of completing squares, beside Gecode, of counting them and of making puzzles.

Arguments name the parts to run, or "all". With none, it runs all but the count of order 5.
"""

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
MIDDLE_LIMIT = 3
MIDDLE_SAMPLES = 3
PUZZLE_SEEDS = 10


def timed(*command, text=""):
    start = time.perf_counter()
    result = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    return time.perf_counter() - start, result


def complete(text, seed, *options, limit=LIMIT):
    options = ("--seed", str(seed), "--time-limit", str(limit), *options)
    return timed(CLI, "complete", "-", *options, text=text)


def make_random(order, seed):
    return squares.parse(complete(squares.empty(order), seed)[1].stdout)


def construct(order, seed):
    return squares.parse(timed(CLI, str(order), "--method", "any")[1].stdout)


def time_samples(make, order, share, count, limit=LIMIT):
    """The solver gets another seed, or it could retrace the steps that made the square."""
    return [
        time_ours(
            squares.blank_out(make(order, seed), share, random.Random(seed)), count + seed, limit
        )
        for seed in range(count)
    ]


def time_ours(puzzle, seed, limit=LIMIT, *options):
    seconds, result = complete(squares.write(puzzle), seed, *options, limit=limit)
    if result.returncode == 3:
        return max(seconds, limit)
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
    report.at_least("their total speed over Gecode", sum(theirs) / sum(ours), 40, detail=detail)


def sparse(report):
    times = [time for order in (12, 20, 30) for time in time_samples(make_random, order, 0.2, 10)]
    report.at_most("slowest at orders 12, 20 and 30 with 20% given", max(times), 1, unit=" s")


def nearly_full(report):
    for order, share in ((45, 0.95), (101, 0.98), (201, 0.99)):
        times = [
            t for make in (make_random, construct) for t in time_samples(make, order, share, 3)
        ]
        report.at_most(f"slowest at order {order} with {share:.0%} given", max(times), 1, unit=" s")


def middle(report):
    failures = {}
    for order, share in itertools.product((15, 20, 30), (0.5, 0.6, 0.7, 0.8, 0.9)):
        failures[f"order {order} at {share:.0%}"] = sum(
            seconds >= MIDDLE_LIMIT
            for make in (make_random, construct)
            for seconds in time_samples(make, order, share, MIDDLE_SAMPLES, MIDDLE_LIMIT)
        )
    each = 2 * MIDDLE_SAMPLES
    report.at_most(
        f"orders 15, 20 and 30 with 50% to 90% given that give up at {MIDDLE_LIMIT} s",
        100 * sum(failures.values()) / (each * len(failures)),
        15,
        unit="%",
        detail=", ".join(f"{name}: {n} of {each}" for name, n in failures.items() if n),
    )


def order_12(report):
    times = time_samples(make_random, 12, 0.7, 100)
    quick = sum(seconds < 1 for seconds in times)
    detail = f"median {statistics.median(times):.3f} s"
    report.at_least("order 12 with 70% given, within 1 s", quick, 90, unit="%", detail=detail)
    report.at_most("the slowest of them", max(times), 9, unit=" s")


def pandiagonal(report):
    times = []
    for order, is_awkward, seed in itertools.product((7, 11), (False, True), range(50)):
        puzzle = squares.give_two(order, random.Random(seed), is_awkward)
        times.append(time_ours(puzzle, seed, LIMIT, "--require", "pandiagonal"))
    detail = f"median {statistics.median(times):.2f} s of {len(times)}"
    report.at_most("slowest pandiagonal with two givens", max(times), 1, unit=" s", detail=detail)


def time_count(expected, limit, *options):
    seconds, result = complete(
        squares.empty(5), 1, "--count", "--up-to-symmetry", *options, limit=limit
    )
    if result.stdout != f"{expected}\n":
        sys.exit(f"Counted {result.stdout!r}, not {expected}: {result.stderr}")
    return seconds


def counts(report):
    for required, count in (
        ("pandiagonal", 3600),
        ("associative", 48544),
        ("pandiagonal,associative", 16),
        ("concentric", 174240),
    ):
        seconds = time_count(count, LIMIT, "--require", required)
        report.at_most(f"counting order 5, {required}", seconds, 2, unit=" s")


def order_5(report):
    report.at_most("counting all of order 5", time_count(275305224, 600), 120, unit=" s")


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
    kinds += ("algebra", "products")
    times = []
    for order, level, kind in itertools.product(range(3, 10), levels, kinds):
        if (order, level) == (3, "hard") or order > {"to-20": 4, "products": 5}.get(kind, 9):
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


USUAL = (published, sparse, nearly_full, middle, order_12, pandiagonal, counts, puzzles, worksheets)
PARTS = {part.__name__.replace("_", "-"): part for part in (*USUAL, order_5)}


def main():
    names = sys.argv[1:] or [name for name in PARTS if name != "order-5"]
    if not set(names) <= {"all", *PARTS}:
        sys.exit(f"The parts are: all, {', '.join(PARTS)}")
    report = Report()
    for name in PARTS if "all" in names else names:
        PARTS[name](report)
    report.finish()


if __name__ == "__main__":
    main()
