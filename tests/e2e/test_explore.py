# SPDX-License-Identifier: GPL-3.0-or-later
"""Playback, methods, properties, zoom and find."""

import unittest
from desktop import FRAME, DesktopTestCase, descendants, read_clipboard, text_of, xdotool


class Playback(DesktopTestCase):
    def test_keys_step_through_the_rules(self):
        program = self.launch("3")
        program.press("ctrl+t")
        program.wait_for_square("_ 1 _ / _ _ _ / _ _ _")
        for rule in ("Rule 1: 1 .*", "Rule 2: 2 .*", "Rule 4: .* of 3 is taken.*"):
            program.press("Right")
            program.find(rule)
        program.wait_for_square("_ 1 _ / 3 _ _ / 4 _ 2")
        program.find("Row 3: sum 6 so far")

        program.press("End", "Left", "Page_Up", "Page_Up", "Page_Down")
        program.find("Rule 3: 6 .*")
        program.find("Row 2: sum 15, correct")
        program.activate("AtCoder")
        program.find(r"Cell \(2, 0\) is taken, so 7 goes in .* = \(1, 2\).")
        program.find("Row 1, column 2: 7", "table cell")

        program.press("ctrl+t")
        program.wait_for_square("8 1 6 / 3 5 7 / 4 9 2")

    def test_playing_stops_at_the_end(self):
        program = self.launch("3")
        program.press("ctrl+t", "alt+Up", "alt+Up", "space")
        program.find("9 / 9")
        program.find("Play", "push button")

    def test_order_9_shows_whole_on_a_phone(self):
        program = self.launch("9")
        program.resize(360 + 2 * FRAME, 640)
        program.press("ctrl+t", "Right")
        program.find("Rule 1: 1 .*")
        program.wait(lambda: len(program.cells()) == 81, "all the cells")

    def test_why_it_works(self):
        program = self.launch("3")
        program.press("ctrl+t")
        program.activate("Why It Works")
        program.wait_for_title("Why It Works")
        program.find(r".*3 × 3 \+ 3 \+ 3 = 15\.")
        for name, digit in (("A", 2), ("B", 1)):
            cells = [node.name for node in descendants(program.find(name, "table"))]
            self.assertIn(f"Row 1, column 1: {digit}", cells)
            self.assertIn("Diagonal: sum 3, correct", cells)
        program.press("Escape")
        program.wait_for_title("Order 3 – Magic Square")

    def test_view_follows_a_seek_in_the_largest_square(self):
        program = self.launch("999999")
        program.press("ctrl+t", "alt+End")
        program.find("Row 999999, column 500000: 999998000001", "table cell")
        program.find("Step", "slider").queryValue().currentValue = 1000000
        program.find("Row 3, column 499999: 1000000", "table cell")


class Methods(DesktopTestCase):
    def choose(self, program, title, steps):
        program.click(program.find(title, "combo box"))
        program.find(".*", "list item")
        program.press(*["Down"] * steps, "Return")

    def test_only_the_square_in_the_diamond_is_numbered(self):
        program = self.launch("3")
        program.press("F9")
        self.choose(program, "Method", 2)
        program.press("ctrl+t")
        program.find("Outside the square: 1, marked", "table cell")
        program.wait_for_square("_ _ _ / _ _ _ / _ _ 2")
        program.find("Row 3, column 3: 2, marked", "table cell")
        self.assertIsNone(program.search("Row [04].*"))

    def test_spin_button_follows_the_method(self):
        program = self.launch("3")
        program.press("F9")
        self.choose(program, "Method", 4)
        program.find("Magic sum: 111")
        spin = program.find("Order N", "spin button")
        program.press("alt+n", "Up")
        program.wait(lambda: text_of(spin) == "10", "order 10")
        program.enter("2")
        program.find("Showing 6, not 2. There is no magic square of order 2.*")

        program.press("ctrl+t")
        program.find("1 / 11")
        program.find("Divide the square into blocks of 2×2.*")
        program.press("Right", "Right")
        program.find("Row 1, column 3: 4, marked", "table cell")
        self.assertEqual(program.cells()[3, 3], "U")
        self.assertIsNone(program.search("AtCoder"))

    def test_orientation_and_numbers_reach_the_clipboard(self):
        program = self.launch("3")
        program.press("F9")
        self.choose(program, "Orientation", 4)
        program.wait_for_square("6 1 8 / 7 5 3 / 2 9 4")
        program.find("Start", "text").queryEditableText().setTextContents("-4")
        program.wait_for_square("1 -4 3 / 2 0 -2 / -3 4 -1")
        program.press("ctrl+c")
        program.find("Copied the square")
        self.assertEqual(read_clipboard(), "1\t-4\t3\n2\t0\t-2\n-3\t4\t-1\n")

        program.find("Increment", "text").queryEditableText().setTextContents(str(2**62))
        program.find("Showing 1 to N² instead.*overflows.*")

    def test_a_failing_property_shows_why(self):
        program = self.launch("3")
        program.resize(900, 1000)
        program.press("F9")
        program.find("Associative: Yes")
        program.click(program.find(". Do Not Hold"))
        program.click(program.find("Pandiagonal: No"))
        program.find("This broken diagonal has another sum.")
        program.find("Row 1, column 2: 1, marked")

    def test_long_check_waits_and_can_be_cancelled(self):
        program = self.launch("999999")
        program.press("F9")
        program.activate("Check Now")
        program.activate("Cancel")
        program.find("Check Now")
        program.find("Magic: Unknown")


class FindingTheWay(DesktopTestCase):
    def test_find(self):
        program = self.launch("999999")
        program.press("ctrl+f")
        program.enter("0")
        program.find("0 is not in this square.")
        program.enter("12345678901")
        program.find("Row 333445, column 178901: 12345678901.*", "status bar")

    def test_zoom(self):
        program = self.launch("101")
        normal = program.wait(lambda: len(program.cells()), "cells")
        program.press("ctrl+plus", "ctrl+plus")
        program.wait(lambda: len(program.cells()) < normal, "fewer cells")
        program.press("ctrl+9")
        program.find("Colours from 1, dark, to 10201, light")
        self.assertEqual(program.cells(), {})

        program.point_at(program.find("Square"))
        program.find("Row 5[012], column 5[012]: .*", "status bar")
        xdotool("keydown", "ctrl", "click", 4, "keyup", "ctrl")
        program.wait_until_gone("Colours from.*")
        program.press("ctrl+0")
        program.wait(lambda: len(program.cells()) == normal, "the normal size")


if __name__ == "__main__":
    unittest.main()
