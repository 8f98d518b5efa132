# SPDX-License-Identifier: GPL-3.0-or-later
"""Whatever would replace or close a person's work asks first, and then carries on."""

import os
import subprocess
import sys
import unittest
from desktop import DesktopTestCase, write_clipboard, xdotool
from gates import Gate
from support import SOURCE, wait_until

THREE = "8 1 6 / 3 5 7 / 4 9 2"
EDITED = "8 1 6 / 3 5 7 / 4 9 7"
EDITS = r"Discard the Edits\?"


class Edits(DesktopTestCase):
    gtk_leaks = True

    def edit(self):
        (self.folder / "in.txt").write_text(THREE)
        program = self.launch("in.txt")
        program.wait_for_square(THREE)
        program.press("ctrl+End", "7", "Return")
        program.wait_for_square(EDITED)
        return program

    def paste_over_edits(self):
        program = self.edit()
        write_clipboard("1 2 3\n4 5 6\n7 8 9")
        program.press("ctrl+v")
        program.find(EDITS)
        return program

    def export_from_question(self, program):
        program.activate("Export…")
        program.choose_file("Export", self.folder / "out.txt")

    def assert_exported(self):
        self.assertEqual((self.folder / "out.txt").read_text(), "8 1 6\n3 5 7\n4 9 7\n")

    def test_export_then_paste(self):
        program = self.paste_over_edits()
        self.export_from_question(program)
        program.wait_for_square("1 2 3 / 4 5 6 / 7 8 9")
        self.assert_exported()

    def test_export_then_close(self):
        program = self.edit()
        program.press("ctrl+w")
        self.export_from_question(program)
        self.assertEqual(program.stop(), 0)
        self.assert_exported()

    def test_a_cancelled_export_ends_what_waited(self):
        program = self.edit()
        program.press("ctrl+w")
        program.activate("Export…")
        program.wait_for_title("Export")
        program.activate("_Cancel Cancel")
        program.wait_for_title(".* – Magic Square")
        program.export("out.txt")
        program.find("Exported “out.txt”")
        self.assertEqual(program.square(), EDITED)
        self.assert_exported()

    def test_replacing_the_opened_file_says_what_would_go(self):
        (self.folder / "in.txt").write_text("8 1 6 # mine\n3 5 7\n4 9 2\n")
        program = self.launch("in.txt")
        program.wait_for_square(THREE)
        program.press("ctrl+s")
        program.wait_for_title("Export")
        program.enter(str(self.folder / "in.txt"))
        program.activate("_Replace Replace")
        program.find("Its comments and other text would be lost.")
        self.assertIn("mine", (self.folder / "in.txt").read_text())
        program.activate("Replace")
        program.find("Exported “in.txt”")
        self.assertEqual((self.folder / "in.txt").read_text(), "8 1 6\n3 5 7\n4 9 2\n")

    def test_a_declined_paste_is_forgotten(self):
        program = self.paste_over_edits()
        program.activate("Cancel")
        program.wait_until_gone(EDITS)
        program.wait_for_title(".* – Magic Square")
        program.click(program.find("New Square"))
        program.activate("Read Again at This Order")
        program.activate("Discard")
        program.wait_for_square(THREE)

    def test_cancelled_quitting_closes_no_window(self):
        program = self.edit()
        program.press("ctrl+n")
        program.wait(lambda: xdotool("getactivewindow") not in ("", program.window), "a new window")
        program.press("ctrl+q")
        program.activate("Cancel")
        program.wait_until_gone(EDITS)
        program.find("Check a Square")
        self.assertEqual(program.square(), EDITED)

        program.act("app.quit")
        program.activate("Discard")
        self.assertEqual(program.stop(), 0)


class Games(DesktopTestCase):
    gtk_leaks = True

    def start_game(self, **options):
        program = self.launch(**options)
        program.press("alt+3")
        program.wait(lambda: len(program.cells()) == 16, "the puzzle")
        return program

    def test_new_asks_in_mid_game(self):
        program = self.start_game()
        program.type("99")
        program.press("ctrl+r")
        program.find(r"Discard This Game\?")
        program.activate("Cancel")
        program.wait_until_gone("Discard.*")
        self.assertIn("99", program.square())

        program.activate("New")
        program.activate("Discard")
        program.wait_until_gone("Row .*: 99")


class Pipes(DesktopTestCase):
    def open_pipe(self):
        os.mkfifo(self.folder / "pipe")
        program = self.launch("pipe")
        program.find("Reading")
        return program

    def test_reading_can_be_cancelled(self):
        program = self.open_pipe()
        program.activate("Cancel")
        program.wait_until_gone("Reading")

    def test_the_process_ends_with_its_window(self):
        program = self.open_pipe()
        program.press("ctrl+w")
        self.assertEqual(program.stop(), 0)


class LoggingOut(DesktopTestCase):
    gtk_leaks = True

    def test_an_export_inhibits_it(self):
        log = self.folder / "portal.log"
        command = [sys.executable, SOURCE / "tests/support/portal.py", self.folder / "a.txt"]
        with log.open("w") as output:
            portal = self.enterContext(subprocess.Popen(command, stdout=output))
        self.addCleanup(portal.terminate)
        wait_until(lambda: log.read_text() == "ready\n")

        gate = Gate(self, "write")
        program = self.launch("3", gate=gate, environment={"GDK_DEBUG": "portals"})
        program.press("ctrl+s")
        gate.wait_until_holding()
        inhibited = "ready\ninhibit 1 A square is being exported\n"
        program.wait(lambda: log.read_text() == inhibited, "the inhibitor")
        gate.open()
        program.wait(lambda: log.read_text() == inhibited + "uninhibit\n", "its end")


if __name__ == "__main__":
    unittest.main()
