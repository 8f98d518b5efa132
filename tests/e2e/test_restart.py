# SPDX-License-Identifier: GPL-3.0-or-later
"""What comes back at the next start, however the last one ended."""

import pyatspi
import shutil
import signal
import unittest
from desktop import DesktopTestCase, Program, has_state
from support import SOURCE

THREE = "8 1 6 / 3 5 7 / 4 9 2"


class Restarting(DesktopTestCase):
    def quit(self, program):
        program.press("ctrl+q")
        self.assertEqual(program.stop(), 0)

    def choose(self, program, title, steps):
        program.click(program.find(title, "combo box"))
        program.find(".*", "list item")
        program.press(*["Down"] * steps, "Return")

    def test_the_build_page(self):
        first = self.launch("3")
        first.press("F9")
        self.choose(first, "Method", 1)
        first.press("alt+n")
        first.enter("4")
        first.find("Start", "text").queryEditableText().setTextContents("0")
        first.act("win.colours")
        first.find("Colours from 0, dark, to 15, light")
        first.wait(lambda: len(first.cells()) == 16, "order 4")
        square = first.square()
        first.press("ctrl+t")
        first.find("1 / 4")
        first.press("ctrl+t")
        first.wait_for_square(square)
        self.quit(first)

        second = self.launch()
        second.wait_for_square(square)
        second.find("Colours from 0, dark, to 15, light")
        second.find("Magic: Yes")
        self.quit(second)
        self.launch("3").wait_for_square(THREE)

    def test_the_page_and_compare(self):
        (self.folder / "in.txt").write_text(THREE)
        first = self.launch("in.txt")
        first.activate("Compare with the Siamese Square")
        switch = first.find("Compare with the Siamese Square", "check box|switch")
        first.wait(lambda: has_state(switch, pyatspi.STATE_CHECKED), "the switch")
        self.quit(first)

        second = self.launch()
        second.find("Check a Square")
        self.quit(second)
        self.launch("in.txt").find("This is the .* square, cell for cell.")

    def assert_edits_survive(self, number):
        (self.folder / "in.txt").write_text(THREE)
        first = Program(self.folder, "in.txt")
        with first.log:
            try:
                first.wait_for_square(THREE)
                first.press("ctrl+Home")
                first.type("0.80 7")
                # A crash may lose the last moment's typing, and no other end may.
                drafts = self.folder / ".config/state/magic-square/drafts"
                if number == signal.SIGKILL:
                    first.wait(
                        lambda: drafts.exists() and "'0.80', '7'" in drafts.read_text(), "the draft"
                    )
            finally:
                first.stop(number)

        second = self.launch()
        second.wait_for_square("0.80 7 6 / 3 5 7 / 4 9 2")
        second.find("Your edits from last time are back.*")
        second.press("ctrl+q")
        second.activate("Discard")
        self.assertEqual(second.stop(), 0)
        self.launch().find("Check a Square")

    def test_edits_survive_termination(self):
        self.assert_edits_survive(signal.SIGTERM)

    def test_edits_survive_a_crash(self):
        self.assert_edits_survive(signal.SIGKILL)

    def test_a_digit_that_was_not_entered(self):
        first = self.launch()
        first.press("alt+3")
        first.wait(lambda: len(first.cells()) == 16, "the puzzle")
        first.type("99")
        self.quit(first)
        self.launch().find("Row .*: 99(, not one of the numbers)?", "table cell")

    def test_settings_of_version_1(self):
        settings = self.folder / ".config/glib-2.0/settings"
        settings.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/data/version-1/settings.keyfile", settings / "keyfile")
        program = self.launch()
        program.find("Magic sum: 175")
        self.assertEqual(program.size(), (800, 600))
        program.press("alt+3")
        program.wait_for_square("6 99 12 3 / 9 16 _ 2 / _ 10 _ 8 / _ 5 _ _")


if __name__ == "__main__":
    unittest.main()
