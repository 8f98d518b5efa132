# SPDX-License-Identifier: GPL-3.0-or-later
"""The speed and memory of checking a large text file, beside NumPy."""

import sys
import tempfile
from measuring import Report, median_seconds, peak_megabytes, run
from pathlib import Path
from support import BUILD, CLI

ORDER = 2001
LARGEST_ORDER = 10001
NUMPY = """
import sys, numpy
a = numpy.loadtxt(sys.argv[1], dtype=numpy.int64)
sums = {*a.sum(0), *a.sum(1), a.trace(), a[::-1].trace()}
sys.exit(len(sums) != 1)
"""


def write_square(folder, order):
    path = Path(folder, f"{order}.txt")
    run(CLI, str(order), "-o", path)()
    return path


def main():
    report = Report()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        small, large = (write_square(folder, order) for order in (ORDER, LARGEST_ORDER))
        check, peer = (CLI, "check", small), (sys.executable, "-c", NUMPY, small)

        ours, theirs = median_seconds(run(*check), run(*peer), rounds=11)
        report.at_least(
            "speed over NumPy", theirs / ours, 5, detail=f"{ours:.3f} s against {theirs:.3f} s"
        )
        peak, peer_peak = peak_megabytes(*check), peak_megabytes(*peer)
        report.at_most(
            "memory over NumPy",
            peak / peer_peak,
            1,
            detail=f"{peak:.0f} MB against {peer_peak:.0f} MB",
        )

        ours, longest = median_seconds(run(*check), run(CLI, "check", large), rounds=3)
        growth = large.stat().st_size / small.stat().st_size
        report.at_most(
            f"time per byte at N = {LARGEST_ORDER} over {ORDER}",
            longest / ours / growth,
            1.5,
            detail=f"{longest:.2f} s",
        )
        most = peak_megabytes(CLI, "check", large)
        report.at_most(
            f"memory per byte at N = {LARGEST_ORDER} over {ORDER}",
            most / peak / growth,
            1.5,
            detail=f"{most:.0f} MB",
        )
    report.finish()


if __name__ == "__main__":
    main()
