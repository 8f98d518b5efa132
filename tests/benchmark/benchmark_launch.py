# SPDX-License-Identifier: GPL-3.0-or-later
"""The time from starting the program to its first painted window. The argument is the peer,
or --bundle to time the bundle with this build as its peer."""

import contextlib
import os
import screen
import statistics
import subprocess
import sys
import tempfile
import time
from measuring import Report
from pathlib import Path
from support import BUILD, SOURCE, wait_until
from Xlib import X, error

OURS = BUILD / "src/magic-square"
ROUNDS = 41
# It crosses the header bar's text, whose edges have many shades. An unpainted window has few.
TITLE_ROW = 28
FEWEST_SHADES = 10


def list_windows():
    server = screen.connect()
    clients = server.screen().root.get_full_property(
        server.get_atom("_NET_CLIENT_LIST"), X.AnyPropertyType
    )
    return [server.create_resource_object("window", number) for number in clients.value]


def is_painted(window):
    # The server refuses to read a window that is not mapped.
    with contextlib.suppress(error.BadMatch):
        row = window.get_image(0, TITLE_ROW, window.get_geometry().width, 1, X.ZPixmap, 0xFFFFFF)
        return len(set(row.data)) >= FEWEST_SHADES
    return False


def time_launch(program):
    wait_until(lambda: not list_windows())
    with tempfile.TemporaryDirectory() as folder:
        fresh = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), folder)
        environment = {**os.environ, **fresh, "GSETTINGS_BACKEND": "keyfile"}
        # These help to find leaks, and cost time.
        for name in ("G_DEBUG", "G_SLICE", "MALLOC_PERTURB_"):
            environment.pop(name, None)
        start = time.perf_counter()
        with subprocess.Popen([program], env=environment) as process:
            try:
                wait_until(lambda: any(map(is_painted, list_windows())))
                return 1000 * (time.perf_counter() - start)
            finally:
                process.kill()


def compare(name, program, peer, target):
    # In turns, so that a busy spell of the machine slows both. The first round fills the caches.
    rounds = [(time_launch(program), time_launch(peer)) for _ in range(1 + ROUNDS)][1:]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    report = Report()
    report.at_most(name, ours / theirs, target, detail=f"{ours:.0f} ms against {theirs:.0f} ms")
    report.finish()


def main():
    if sys.argv[1] == "--bundle":
        bundled = next(SOURCE.glob("_build-bundle/magic-square-*/magic-square"))
        compare("the bundle's launch over the system build's", bundled, OURS, 1.5)
    else:
        compare("time to the first window over a bare one", OURS, Path(sys.argv[1]).resolve(), 1.3)


if __name__ == "__main__":
    main()
