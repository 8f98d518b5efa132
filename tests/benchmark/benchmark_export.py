# SPDX-License-Identifier: GPL-3.0-or-later
"""The speed and memory of writing a large square. The argument is the peer program."""

import subprocess
import sys
import tempfile
from measuring import Report, median_seconds, peak_megabytes, run
from pathlib import Path
from support import BUILD, CLI

ORDER = "5001"
LARGER_ORDER = "20001"
METHOD_ORDERS = {
    "any": (5000, 5001, 5002),
    "bachet": (5001,),
    "lozenge": (5001,),
    "lux": (5002,),
    "pandiagonal": (5000, 5001, 5003),
    "most-perfect": (5000,),
}


def formatting(report, peer):
    if subprocess.check_output([peer, "1001"]) != subprocess.check_output([CLI, "1001"]):
        sys.exit("The peer writes a different square.")
    ours, theirs = median_seconds(run(CLI, ORDER), run(peer, ORDER), rounds=5)
    detail = f"{ours:.3f} s against {theirs:.3f} s"
    report.at_least("speed to /dev/null over simulate-and-printf", theirs / ours, 25, detail=detail)


def methods(report):
    """Each method at the orders near 5001 that take different ways through it."""
    for method, orders in METHOD_ORDERS.items():
        for order in orders:
            ours, siamese = median_seconds(
                run(CLI, str(order), "--method", method), run(CLI, ORDER)
            )
            report.at_least(f"speed of {method} at N = {order} over siamese", siamese / ours, 0.5)


def writing(report, path):
    export = run(CLI, ORDER, "-o", path)
    export()
    size = path.stat().st_size
    dd = run(
        "dd",
        "if=/dev/zero",
        f"of={path}",
        "bs=256K",
        f"count={size}",
        "iflag=count_bytes",
        "conv=fsync",
        "status=none",
    )
    ours, theirs = median_seconds(export, dd, rounds=9, prepare=path.unlink)
    detail = f"{ours:.3f} s against {theirs:.3f} s for {size} bytes"
    report.at_most("time into a file over dd", ours / theirs, 1.25, detail=detail)


def memory(report, path):
    small, large = (peak_megabytes(CLI, order, "-o", path) for order in (ORDER, LARGER_ORDER))
    report.at_most(f"peak memory at N = {ORDER}", small, 16, unit=" MB")
    report.at_most(
        f"peak memory at N = {LARGER_ORDER} over that", large / small, 1.1, detail=f"{large:.2f} MB"
    )


def main():
    report = Report()
    formatting(report, Path(sys.argv[1]).resolve())
    methods(report)
    # Not in /tmp, which is often in memory.
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        writing(report, Path(folder, "square.txt"))
        memory(report, Path(folder, "square.txt"))
    report.finish()


if __name__ == "__main__":
    main()
