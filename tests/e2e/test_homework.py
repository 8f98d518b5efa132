# SPDX-License-Identifier: GPL-3.0-or-later
"""Homework on the Check page: typing letters, the answer first, and other rules."""

import unittest
from desktop import DesktopTestCase, write_clipboard


class Homework(DesktopTestCase):
    gtk_leaks = True

    def paste(self, text):
        program = self.launch()
        program.resize(1000, 900)
        write_clipboard(text)
        program.press("ctrl+v")
        return program

    def test_typing_letters_and_mixed_numbers(self):
        program = self.paste("_ _ _\n_ _ _\n_ _ _")
        program.click(program.find("Row 1, column 1: blank"))
        program.type("x 1 1/2 2x + 1 y - 3 -(n+1) 7 7/3 ")
        program.wait_for_square("x 3/2 2x+1 / y-3 -(n+1) 7 / 7/3 _ _")

    def test_the_answer_comes_first(self):
        program = self.paste("x+10 x+3 x+8\nx+5 12 14\nx+6 16 9")
        program.find(r"Row 1: 3x\+21")
        self.assertIsNone(program.search("Compare with the Siamese Square|Properties"))
        program.press("ctrl+Return")
        program.find("x = 5. The sum is 36. It is the only completion.")
        program.find("2. Row 2 gives the equation .*")
        program.press("ctrl+z")
        program.wait_for_square("x+10 x+3 x+8 / x+5 12 14 / x+6 16 9")

    def test_a_stated_sum(self):
        program = self.paste("Each line adds up to 150.\n_ _ _\n_ _ 58\n44 _ _")
        program.find("The text with the square states the sum 150.")
        program.press("ctrl+Return")
        program.wait_for_square("64 30 56 / 42 50 58 / 44 70 36")

    def test_turning(self):
        program = self.paste("8 1 6\n3 x 7\n4 9 _")
        program.wait_for_square("8 1 6 / 3 x 7 / 4 9 _")
        program.click(program.find("More Commands"))
        program.activate("Rotate 90°")
        program.wait_for_square("4 3 8 / 9 x 1 / _ 7 6")

    def test_other_rules(self):
        program = self.paste("12 1 18\n_ 6 _\n_ _ _")
        program.activate("Products")
        program.find("Row 1: product 216, correct")
        program.press("ctrl+Return")
        program.find("The product is 216. It is the only completion.")
        program.activate("No Diagonals")
        program.find("All rows and columns multiply to 216.")
        program.find("Diagonal: does not count")


if __name__ == "__main__":
    unittest.main()
