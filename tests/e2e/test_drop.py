# SPDX-License-Identifier: GPL-3.0-or-later
"""What other programs hand over: a drop on the window, and a file manager's Open With."""

import itertools
import subprocess
import sys
import unittest
from desktop import DesktopTestCase, xdotool
from support import SOURCE

THREE = "8 1 6 / 3 5 7 / 4 9 2"


class HandingOver(DesktopTestCase):
    gtk_leaks = True

    def write_square(self):
        path = self.folder / "幻方 100%.txt"
        path.write_text(THREE)
        return path.as_uri()

    def drop(self, mime_type, text):
        program = self.launch("5")
        command = [sys.executable, SOURCE / "tests/support/drag_source.py", mime_type, text]
        source = self.enterContext(subprocess.Popen(command))
        self.addCleanup(source.terminate)
        program.wait_for_title("Drag source")
        xdotool("getactivewindow", "windowmove", "--sync", 0, 0)
        xdotool("mousemove", 50, 50, "mousedown", 1)
        jitter = itertools.cycle((200, 201))

        def hover():
            xdotool("mousemove", "--window", program.window, next(jitter), 200)
            return xdotool("search", "--name", "^Accepted$")

        program.wait(hover, "the window to accept a drop")
        xdotool("mouseup", 1)
        return program

    def test_dropped_text(self):
        self.drop("text/plain;charset=utf-8", THREE).wait_for_square(THREE)

    def test_dropped_file(self):
        self.drop("text/uri-list", self.write_square() + "\r\n").wait_for_square(THREE)

    def test_open_with(self):
        self.launch(self.write_square()).wait_for_square(THREE)


if __name__ == "__main__":
    unittest.main()
