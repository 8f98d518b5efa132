# SPDX-License-Identifier: GPL-3.0-or-later
"""The speed and memory of the window. The argument is the program that times frames."""

import re
import signal
import statistics
import subprocess
import sys
from desktop import Program
from measuring import Report
from pathlib import Path

FRAMES = Path(sys.argv[1]).resolve()


def median(output):
    return statistics.median(map(float, output.split()))


def changing_order(report):
    plain = median(subprocess.check_output([FRAMES, "plain", "order", "101"]))
    for order in ("101", "1001", "999999"):
        ours = median(subprocess.check_output([FRAMES, "ours", "order", order]))
        detail = f"{ours:.1f} ms against {plain:.1f} ms"
        report.at_least(
            f"speed from N = 5 to {order} over a plain grid", plain / ours, 10, detail=detail
        )


def whole_square(report):
    ours, plain = (
        subprocess.check_output([FRAMES, kind, "full", "39"]) for kind in ("ours", "plain")
    )
    first = float(ours.split()[0])
    detail = f"{median(ours):.1f} ms, and {first:.1f} ms the first time; "
    detail += f"a plain grid with no sums takes {median(plain):.1f} ms"
    name = "time from N = 5 to all of 39 at 1920×1080, over 100 ms"
    report.at_most(name, median(ours) / 100, 1, detail=detail)


def screenful(report):
    ours = median(subprocess.check_output([FRAMES, "ours", "full", "101"]))
    name = "time from N = 5 to a screenful of 101 at 1920×1080, over 100 ms"
    report.at_most(name, ours / 100, 1, detail=f"{ours:.1f} ms")


def time_scrolling(*arguments):
    """Returns the time of a step, and the rows and columns in view."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    program = Program(Path.home(), *arguments, program=FRAMES, **pipes)
    program.find("Row 1, column 1: .*")
    # Reading every node is what makes GTK report each later change to the client.
    program.names()
    shape = max(program.cells(), default=())
    return median(program.process.communicate()[0]), shape


def scrolling(report):
    ours, shape = time_scrolling("ours", "scroll", "99")
    plain, _ = time_scrolling("plain", "scroll", "99", *map(str, shape))
    detail = f"{ours:.1f} ms against {plain:.1f} ms for {shape[0] * shape[1]} cells"
    report.at_least("speed of a scroll step over relabelling all", plain / ours, 2, detail=detail)


def reloading(report):
    path = Path.home() / "many.txt"
    path.write_text("8 1 6\n3 5 7\n4 9 2\n\n" * 1_000_000)
    stall = float(subprocess.check_output([FRAMES, "ours", "reload", path]))
    name = "longest stall in reloading a million squares, over 100 ms"
    report.at_most(name, stall / 100, 1, detail=f"{stall:.0f} ms")


def peak_megabytes(order):
    program = Program(Path.home(), order)
    program.find("Diagonal: sum .*, correct")
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    program.stop(signal.SIGTERM)
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def memory(report):
    small, large = peak_megabytes("39"), peak_megabytes("999999")
    detail = f"{large:.1f} MB against {small:.1f} MB"
    report.at_most("window memory at N = 999,999 over N = 39", large / small, 1.25, detail=detail)


def main():
    report = Report()
    changing_order(report)
    whole_square(report)
    screenful(report)
    scrolling(report)
    reloading(report)
    memory(report)
    report.finish()


if __name__ == "__main__":
    main()
