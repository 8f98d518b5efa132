# SPDX-License-Identifier: GPL-3.0-or-later
"""The real Orca speaks one message of each kind."""

import os
import re
import subprocess
import threading
import tty
import unittest
from desktop import DesktopTestCase, write_clipboard
from support import wait_until


class Orca:
    """Its log goes to a terminal, because it would hold lines back from a file."""

    def __init__(self, test):
        self.lines = []
        reader, self.terminal = os.openpty()
        tty.setraw(self.terminal)
        command = ["orca", "--disable", "braille", "--debug-file", os.ttyname(self.terminal)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)
        threading.Thread(target=self.listen, args=[reader], daemon=True).start()
        wait_until(lambda: self.has_said("Screen reader on"))

    def listen(self, reader):
        with open(reader, errors="replace") as log:
            is_speech = False
            for line in log:
                # What is spoken may take several lines, and its voice follows in braces.
                is_speech = is_speech or "SPEECH OUTPUT" in line
                if is_speech:
                    self.lines.append(line)
                is_speech = is_speech and "{" not in line

    def has_said(self, pattern):
        return any(re.search(pattern, line) for line in self.lines)


class Speech(DesktopTestCase):
    gtk_leaks = True
    # Orca asks GTK for them.
    tolerated_warning = "Screen coordinates not supported"

    def hear(self, pattern, *keys):
        self.orca.lines.clear()
        self.program.press(*keys)
        try:
            self.program.wait(lambda: self.orca.has_said(pattern), f"Orca to say “{pattern}”")
        except AssertionError as error:
            error.add_note("".join(self.orca.lines))
            raise

    def test_every_kind_of_message(self):
        self.orca = Orca(self)
        program = self.program = self.launch("3")
        # It is silent until it has seen a key.
        self.hear("Methods and Properties", "Tab")
        self.hear("Order N", "shift+Tab")

        self.hear("All 12 lines add up to 65", "Up")
        self.hear("needs an odd N", "ctrl+a", "4", "Return")
        self.hear("Copied", "ctrl+c")
        self.hear("Copied", "ctrl+c")
        self.hear("1 goes in the middle of the first row", "ctrl+t")
        self.hear("Rule 1: 1 is in the first row", "alt+Right")

        write_clipboard("8 1 6\n3 5 7\n4 9 3\n")
        self.hear("Not magic", "ctrl+v")
        self.hear("Row 3, column 3: 3", "ctrl+End")
        self.hear("is not a number", "2", "minus", "Return")
        self.hear("Magic with the sum 15", "BackSpace", "Return")
        self.hear("Discard", "ctrl+v")
        program.activate("Discard")
        program.find("Not magic.*")

        write_clipboard("8 1 6\n3 5\n4 9 2\n")
        self.hear("Line 2", "ctrl+v")
        program.press("Escape")
        program.wait_for_title(".* – Magic Square")

        self.hear("Make every row, column and diagonal add up", "alt+3")
        self.hear("What is missing there", "ctrl+h")


if __name__ == "__main__":
    unittest.main()
