# SPDX-License-Identifier: GPL-3.0-or-later
"""Time and memory are linear in the number of squares, and in the size of a workbook."""

import tempfile
from measuring import Report, median_seconds, peak_megabytes, run
from pathlib import Path
from support import BUILD, CLI

SQUARE = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n\n"
COUNTS = (100_000, 1_000_000)
ORDERS = (317, 1001)


def compare(report, work, commands, growth):
    times = median_seconds(*(run(*command) for command in commands), rounds=3)
    peaks = [peak_megabytes(*command) for command in commands]
    for what, (small, large), unit in (("time", times, "s"), ("memory", peaks, "MB")):
        detail = f"{large:.2f} {unit} against {small:.2f} {unit}"
        report.at_most(f"{what} {work}", large / small / growth, 1.5, detail=detail)
    return peaks[-1]


def main():
    report = Report()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        lists = [Path(folder, f"{count}.txt") for count in COUNTS]
        for path, count in zip(lists, COUNTS, strict=True):
            path.write_text(SQUARE * count)
        checks = [(CLI, "check", path) for path in lists]
        compare(report, "per square, a million over a tenth", checks, COUNTS[1] / COUNTS[0])

        books = {order: Path(folder, f"{order}.xlsx") for order in ORDERS}
        growth = (ORDERS[1] / ORDERS[0]) ** 2
        exports = [(CLI, str(order), "--sums", "-o", path) for order, path in books.items()]
        peak = compare(report, "per cell written to xlsx", exports, growth)
        report.at_most("peak memory of writing xlsx", peak, 16, unit=" MB")
        checks = [(CLI, "check", path) for path in books.values()]
        compare(report, "per cell read from xlsx", checks, growth)
    report.finish()


if __name__ == "__main__":
    main()
