# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing a puzzle, and printing."""

import pyatspi
import re
import subprocess
import unittest
from desktop import DesktopTestCase, has_state
from gates import Gate

HINT = r".* row (\d), column (\d) is (\d+)\."


class PuzzleTestCase(DesktopTestCase):
    def start_game(self, **options):
        program = self.launch(**options)
        program.press("alt+3")
        program.find(".*Use 1 to 16. The sum is 34.")
        program.wait(lambda: len(program.cells()) == 16, "the puzzle")
        return program


class Playing(PuzzleTestCase):
    def take_hint(self, program, by_pointer):
        program.press("ctrl+h")
        row, column, value = re.fullmatch(HINT, program.find(HINT, "status bar").name).groups()
        if by_pointer:
            program.click(program.find(value, "push button"))
        else:
            program.type(value + " ")
        program.find(f"Row {row}, column {column}: {value}", "table cell")

    def test_to_the_end(self):
        program = self.start_game()
        for move in range(program.square().count("_")):
            self.take_hint(program, by_pointer=move % 2 == 0)
        program.find("Solved! Every line adds up to 34.")

    def test_a_hidden_sum_is_not_given_away(self):
        program = self.start_game()
        program.press("F9")
        program.activate("Hide the Sum")
        switch = program.find("Hide the Sum", "check box|switch")
        program.wait(lambda: has_state(switch, pyatspi.STATE_CHECKED), "the switch")
        program.press("ctrl+r")
        program.find(".*: full, with its sum hidden")
        self.assertIsNone(program.search(".*: sum 34(, correct)?"))
        program.press("ctrl+h")
        program.find(".*: sum 34, correct")

    def test_mistake_undo_and_restart(self):
        program = self.start_game()
        start = program.square()
        program.type("99 ")
        program.press("ctrl+h")
        program.find("The 99 in .* cannot be right.")
        program.press("ctrl+z")
        program.wait_for_square(start)

        self.take_hint(program, by_pointer=False)
        played = program.square()
        program.press("ctrl+q")
        self.assertEqual(program.stop(), 0)
        self.assertEqual(self.start_game().square(), played)


class Paper(PuzzleTestCase):
    gtk_leaks = True

    def read_pdf(self, program, name):
        command = ["pdftotext", "-layout", self.folder / name, "-"]
        return program.wait(
            lambda: subprocess.run(command, capture_output=True, text=True, check=False).stdout,
            name,
        )

    def test_printing_to_a_file(self):
        program = self.launch(
            "3", environment={"GTK_PRINT_BACKENDS": "file", "HOME": str(self.folder)}
        )
        program.press("ctrl+p")
        program.wait_for_title("Print")
        program.click(program.find("Print to File"))
        program.find_sensitive("(_Print )?Print", "(push )?button")
        # Only keys from here on: GTK fails if its dialog is read while it closes.
        program.press("alt+p")
        self.assertEqual(self.read_pdf(program, "output.pdf").split(), list("816357492"))

    def test_too_large_to_print(self):
        program = self.launch("101")
        program.press("ctrl+p")
        program.find(".*largest order that fits is 3\\d.*")

    def test_worksheet(self):
        program = self.start_game()
        program.press("F9")
        program.find("Title", "text").queryEditableText().setTextContents("Class <4> & co")
        program.activate("Export Sheet…")
        program.choose_file("Export", self.folder / "sheet.pdf")
        text = self.read_pdf(program, "sheet.pdf")
        self.assertRegex(text, "(?s)Class <4> & co.*Puzzle 6.*\f.*Answers")

    def test_making_a_worksheet_can_be_cancelled(self):
        gate = Gate(self, "puzzles")
        program = self.start_game(gate=gate)
        game = program.square()
        program.press("F9")
        program.activate("Export Sheet…")
        gate.wait_until_holding()
        program.activate("Cancel")
        program.wait(lambda: not gate.is_holding(), "the work to stop")
        program.wait_until_gone("Cancel")
        self.assertEqual(program.root.childCount, 1)
        self.assertEqual(program.square(), game)


if __name__ == "__main__":
    unittest.main()
