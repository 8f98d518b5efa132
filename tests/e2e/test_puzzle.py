# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing a puzzle."""

import pyatspi
import re
import unittest
from desktop import DesktopTestCase, has_state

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
        program.press("ctrl+h", "ctrl+h")
        row, column, value = re.fullmatch(HINT, program.find(HINT, "status bar").name).groups()
        if by_pointer:
            program.click(program.find(value, "push button"))
        else:
            program.type(value + " ")
        program.find(f"Row {row}, column {column}: {value}", "table cell")

    def test_to_the_end(self):
        program = self.start_game()
        blanks = program.square().count("_")
        for move in range(blanks):
            self.take_hint(program, by_pointer=move % 2 == 0)
        program.find("Solved! Every line adds up to 34.")
        program.find(f"{blanks} hints used")
        program.activate("Next Puzzle")
        program.wait(lambda: "_" in program.square(), "the next puzzle")

    def test_the_totals_stay_hidden(self):
        program = self.start_game()
        program.find(".*: sum .* so far")
        program.press("F9")
        program.activate("Running Totals", "check box|switch")
        program.wait_until_gone(".*: sum .*")
        program.press("ctrl+q")
        self.assertEqual(program.stop(), 0)

        program = self.start_game()
        program.find(".*: not full yet")
        self.assertIsNone(program.search(".*: sum .*"))

    def test_the_largest_puzzle_fits_a_small_screen(self):
        program = self.start_game()
        # GTK 4.22 names a drop-down after its choice.
        for name, choice in (("Order", "4×4"), ("Level", "Easy")):
            button = program.find(f"{name}|{choice}", ".*button")
            self.assertIn(name, (button.name, button.description))
            program.click(button)
            program.find(".*", "list item")
            program.press("End", "Return")
        program.find("Row 9, column 9: .*")
        program.wait(lambda: program.square().count("_") > 26, "the hard puzzle")
        program.type("99 ")
        program.find(".*: 99, not one of the numbers", "table cell")
        program.resize(1366, 700)
        self.assertEqual((program.size(), len(program.cells())), ((1366, 700), 81))

    def test_the_zoom_buttons_do_not_widen_a_narrow_window(self):
        program = self.start_game()
        program.resize(360, 640)
        program.press("ctrl+plus")
        program.click(program.find("Fit to Window"))
        program.wait_until_gone("Fit to Window")
        self.assertEqual(program.size(), (360, 640))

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

    def test_wrong_numbers_are_marked_where_they_are_typed(self):
        program = self.start_game()
        program.press("F9")
        program.click(program.find("Kind", "combo box"))
        program.press("End", "Return")
        program.find("Name 16 numbers, such as 2..17.")
        field = program.find("Numbers, as 2..10 or a list", "text").queryEditableText()
        field.setTextContents("2..16")
        program.find("Numbers named: 15. A 4×4 square needs 16.")
        field.setTextContents("2..17")
        program.find(".*Use 2 to 17. The sum is 38.")

    def test_mistake_undo_and_restart(self):
        program = self.start_game()
        start = program.square()
        program.type("99 ")
        program.find(".*: 99, not one of the numbers", "table cell")
        program.press("ctrl+h", "ctrl+h")
        program.find("The 99 in .* cannot be right.")
        program.press("ctrl+z")
        program.wait_for_square(start)

        self.take_hint(program, by_pointer=False)
        played = program.square()
        program.press("ctrl+q")
        self.assertEqual(program.stop(), 0)
        self.assertEqual(self.start_game().square(), played)


if __name__ == "__main__":
    unittest.main()
