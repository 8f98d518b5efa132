# SPDX-License-Identifier: GPL-3.0-or-later
"""The Check page: getting a square in, the verdict, editing and completing."""

import subprocess
import unittest
from desktop import DesktopTestCase, get_box, has_state, write_clipboard
from gates import Gate
from pyatspi import STATE_FOCUSED
from support import CLI, SOURCE

THREE = "8 1 6 / 3 5 7 / 4 9 2"


class CheckTestCase(DesktopTestCase):
    gtk_leaks = True

    def paste(self, text, **options):
        program = self.launch(**options)
        write_clipboard(text)
        program.press("ctrl+v")
        return program


class Checking(CheckTestCase):
    def test_verdict_and_fix(self):
        program = self.paste("8 1 6 # mine\n9 5 7\n4 9 2\n")
        program.find("Not magic: 2 lines do not add up to 15, and numbers repeat.")
        program.find("The title.* line 1 was set aside.")
        program.find("Row 2: sum 21, should be 15")
        program.find("Row 2, column 1: 9, marked")
        program.activate("Compare with the Siamese Square")
        program.find(".*3 was overwritten.*Rule 2.*")

        program.activate("Fix")
        program.wait_for_square(THREE)
        program.find("Magic: Yes")
        program.press("ctrl+z")
        program.wait_for_square("8 1 6 / 9 5 7 / 4 9 2")

    def test_bad_text_keeps_the_square(self):
        program = self.paste(THREE)
        program.find("Magic with the sum 15.*")
        write_clipboard("8 1 6\n3 <b> 7\n4 9 2")
        program.press("ctrl+v")
        program.find("Line 2, column 2: “<b>” is not a number.")
        self.assertEqual(program.square(), THREE)

    def test_the_person_picks_one_of_two_readings(self):
        program = self.launch()
        for order, square in (
            (3, "8 1 6 / 3 5 8 / 4 9 2"),
            (4, "8 1 6 15 / 3 5 8 16 / 4 9 2 14 / 15 15 17 40"),
        ):
            write_clipboard("8 1 6 15\n3 5 8 16\n4 9 2 14\n15 15 17 40\n")
            program.press("ctrl+v")
            program.find("Which Square Is Meant.")
            program.activate(f"Order {order}")
            program.wait_for_square(square)
            program.wait_until_gone("Which Square Is Meant.")

        for name, first in (("Thousands", "1234"), ("Decimals", "1.234")):
            write_clipboard("1,234 5\n6 7\n")
            program.press("ctrl+v")
            program.activate(name)
            program.wait_for_square(f"{first} 5 / 6 7")
            program.wait_until_gone("Which Square Is Meant.")

    def test_a_pasted_number_is_an_order(self):
        self.paste("3").find("Magic sum: 15")

    def test_file_argument_and_its_order(self):
        (self.folder / "sheet:1.csv").write_text("8,1\n,5\n")
        program = self.launch("sheet:1.csv")
        program.find(".*spreadsheet may have dropped.*")
        program.press("Escape")
        program.wait_until_gone(".*spreadsheet may have dropped.*")
        program.click(program.find("New Square"))
        program.activate("Read Again at This Order")
        program.wait_for_square("8 1 _ / _ 5 _ / _ _ _")

    def test_all_squares_of_order_four(self):
        command = [CLI, "complete", "-", "--all", "-o", self.folder / "all.txt"]
        subprocess.run(command, input=b"_ _ _ _\n" * 4, capture_output=True, check=True)
        program = self.launch("all.txt")
        program.find("All 7040 are magic")
        first = program.wait(program.square, "a square")
        program.click(program.find("Square 3: Magic with the sum 34.*"))
        program.wait(lambda: program.square() != first, "another square")

    def test_large_square(self):
        (self.folder / "large.txt").write_text(("7 " * 301 + "\n") * 301)
        program = self.launch("large.txt")
        program.find("All sums are 2107, but numbers repeat.*")
        program.find("Squares above order 201 cannot be edited.")

    def test_typing_undo_and_closing(self):
        program = self.launch()
        program.press("alt+2")
        program.activate("Type One In")
        program.activate("Empty Square")
        program.wait_for_square("_ _ _ / _ _ _ / _ _ _")
        program.type("0.80 7/3 -6 1/x")
        program.press("Return")
        program.find("“1/x” is not linear.*")
        program.press("Escape")
        program.wait_for_square("0.80 7/3 -6 / _ _ _ / _ _ _")
        program.find("Row 1: sum -43/15, correct")

        program.press("Up", "Delete", "ctrl+z", "ctrl+z", "ctrl+shift+z", "ctrl+shift+z")
        program.wait_for_square("_ 7/3 -6 / _ _ _ / _ _ _")
        program.press("ctrl+w")
        program.activate("Discard")
        self.assertEqual(program.stop(), 0)

    def test_a_refused_number_can_be_mended_after_a_detour(self):
        program = self.paste("_ 1\n2 3")
        program.find("Not complete.*")
        program.click(program.find("Row 1, column 1: .*", "table cell"))
        program.type("1/x")
        program.press("Return")
        program.find("“1/x” is not linear.*")
        program.press("ctrl+f", "Escape", "BackSpace", "2", "Return")
        program.wait_for_square("1/2 1 / 2 3")
        program.press("ctrl+z")
        program.wait_for_square("_ 1 / 2 3")

    def test_a_square_to_order_is_refused_where_it_was_typed(self):
        program = self.paste(THREE)
        program.click(program.find("New Square"))
        program.activate("Birthday")
        program.find("Make the Square")
        program.type("1887-13-22")
        program.press("Return")
        program.find(".*1887-13-22.*", "alert")
        program.press(*["BackSpace"] * 4)
        program.type("2-22")
        program.press("Return")
        program.find("Row 1, column 4: 87")


class Completing(CheckTestCase):
    def test_one_undo_removes_the_completion(self):
        program = self.paste("9 2 7\n_ _ _\n_ _ _")
        program.find("Not complete.*")
        program.press("ctrl+Return")
        program.wait_for_square("9 2 7 / 4 6 8 / 5 10 3")
        program.find("The sum is 18. It is the only completion.")
        program.find("Completed with .*2 to 10.*")
        program.find("2. In order 3 the centre.*")
        program.press("ctrl+z")
        program.wait_for_square("9 2 7 / _ _ _ / _ _ _")

    def test_a_narrow_window_shows_the_whole_note(self):
        program = self.paste("9 2 7\n_ _ _\n_ _ _")
        program.find("Not complete.*")
        program.resize(370, 700)
        program.press("ctrl+Return")
        note, square = program.find("Completed with .*"), program.find("Square", "table")
        program.wait(
            lambda: 50 < get_box(note).height <= get_box(square).y - get_box(note).y,
            "several lines above the square",
        )

    def test_a_long_search_can_be_cancelled(self):
        gate = Gate(self, "complete")
        program = self.paste("9 2 7\n_ _ _\n_ _ _", gate=gate)
        program.find("Not complete.*")
        program.press("ctrl+Return")
        gate.wait_until_holding()
        program.find("Completing")
        program.activate("Cancel")
        program.wait(lambda: not gate.is_holding(), "the search to stop")
        program.wait_until_gone("Completing")
        program.find("Not complete.*")
        self.assertEqual(program.square(), "9 2 7 / _ _ _ / _ _ _")

        gate.open()
        program.press("ctrl+Return")
        program.wait_for_square("9 2 7 / 4 6 8 / 5 10 3")

    def test_tab_goes_through_the_blanks_and_leaves(self):
        program = self.launch("3")
        program.press("alt+2")
        program.click(program.find("Type One In", "push button"))
        program.find("Empty Square")
        program.enter("2")
        program.wait_for_square("_ _ / _ _")
        program.press("Tab", "Tab", "7", "shift+Tab", "5", "Tab")
        program.wait_for_square("_ 5 / 7 _")
        grid = program.find("Square", "table")
        program.press("Tab", "Tab")
        self.assertFalse(has_state(grid, STATE_FOCUSED))


class WithDialogs(CheckTestCase):
    def test_a_program_is_tested_mended_and_tested_again(self):
        source = self.folder / "mine.c"
        right = (SOURCE / "tests/data/student.c.txt").read_text()
        source.write_text(right.replace("row == 0 && column == n - 1", "0"))
        program = self.launch()
        program.press("alt+2")
        program.activate("Test a Program…")
        program.choose_file("Test a Program", source)
        program.find("Fails at 19 of 20 orders, first at N = 3.")
        program.click(program.find("N = 5: Breaks rule 3"))
        program.find("Row 5, column 1: 16, the first misplaced number")
        program.activate("Show This Step")
        program.find("16 / 25")

        program.press("alt+2")
        source.write_text(right)
        program.find("The file has changed.")
        program.press("F5")
        program.find("Accepted at all 20 orders.")

    def test_open_edit_export_close(self):
        (self.folder / "in.json").write_text("[[8, 1, 6], [3, 5, 7], [4, 9, null]]")
        program = self.launch()
        program.press("ctrl+o")
        program.choose_file("Open", self.folder / "in.json")
        program.find("Not complete.*")
        program.press("ctrl+End", "2")
        program.export("out.txt")
        program.find("Exported “out.txt”")
        self.assertEqual((self.folder / "out.txt").read_text(), "8 1 6\n3 5 7\n4 9 2\n")
        program.press("ctrl+w")
        self.assertEqual(program.stop(), 0)


if __name__ == "__main__":
    unittest.main()
