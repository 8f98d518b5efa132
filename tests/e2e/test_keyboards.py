# SPDX-License-Identifier: GPL-3.0-or-later
"""Keyboards other than the American one. Keys are given by their place, as X numbers them."""

import subprocess
import unittest
from desktop import DesktopTestCase

THREE = "8 1 6 / 3 5 7 / 4 9 2"
ALT, SHIFT, CONTROL, NUM_LOCK = 64, 50, 37, 77
DIGIT = {digit: 9 + (digit or 10) for digit in range(10)}
KEYPAD_2, KEYPAD_5, KEYPAD_POINT, KEYPAD_ENTER = 88, 84, 91, 104


class Keyboards(DesktopTestCase):
    def use_layout(self, name):
        subprocess.run(["setxkbmap", name], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)

    def edit_three(self):
        (self.folder / "in.txt").write_text(THREE)
        program = self.launch("in.txt")
        program.wait_for_square(THREE)
        program.press("ctrl+Home")
        return program

    def test_digits_in_shortcuts_on_azerty(self):
        self.use_layout("fr")
        program = self.launch("99")
        program.press(f"{CONTROL}+{DIGIT[9]}")
        program.wait(lambda: not program.cells(), "the picture")
        program.press(f"{CONTROL}+{DIGIT[0]}")
        program.wait(program.cells, "the cells")
        program.press(f"{ALT}+{DIGIT[3]}")
        program.wait_for_title("4×4 Puzzle.*")
        program.press(f"{ALT}+{DIGIT[2]}")
        program.find("Check a Square")
        program.press(f"{ALT}+{DIGIT[1]}")
        program.wait_for_title("Order 99.*")

    def test_digits_in_cells_on_azerty(self):
        self.use_layout("fr")
        program = self.edit_three()
        program.press(f"{SHIFT}+{DIGIT[1]}", f"{SHIFT}+{DIGIT[2]}", "Return")
        program.wait_for_square("12 1 6 / 3 5 7 / 4 9 2")

    def test_the_german_keypad(self):
        self.use_layout("de")
        program = self.edit_three()
        program.press(NUM_LOCK)
        self.addCleanup(program.press, NUM_LOCK)
        program.press(KEYPAD_2, KEYPAD_POINT, KEYPAD_5, KEYPAD_ENTER)
        program.press(KEYPAD_POINT, KEYPAD_5, KEYPAD_ENTER)
        program.wait_for_square("2.5 0.5 6 / 3 5 7 / 4 9 2")

    def test_space_and_arrows_move_on_unless_the_text_is_being_edited(self):
        program = self.edit_three()
        program.press("7", "Right", "0", "space", "F2")
        program.type("1 /2")
        program.press("Left", "Left", "1", "Down", "2", "Left", "3", "Escape")
        program.wait_for_square("7 0 3/2 / 3 5 2 / 4 9 2")


if __name__ == "__main__":
    unittest.main()
