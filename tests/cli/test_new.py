# SPDX-License-Identifier: GPL-3.0-or-later
"""Squares made to order, and what a check knows of them."""

import json
import subprocess
import unittest
from support import CliTestCase


class New(CliTestCase):
    def report_on(self, *arguments):
        square = self.run_cli(*arguments).stdout
        return json.loads(self.run_cli("check", "-", "--json", stdin=square).stdout)

    def test_a_sum_gets_the_tightest_numbers(self):
        numbers = self.run_cli("new", "--sum", "2026").stdout.split()
        self.assertEqual(sorted(map(int, numbers)), list(range(499, 515)))
        self.assert_refused(self.run_cli("new", "3", "--sum", "2026"), "multiple of 3")
        self.assert_refused(self.run_cli("new"), "one of")

    def test_a_card_has_its_title(self):
        self.run_cli("new", "--birthday", "1887-12-22", "--title", "<b>Ada</b>", "-o", "a.pdf")
        text = subprocess.check_output(["pdftotext", self.folder / "a.pdf", "-"], text=True)
        self.assertIn("<b>Ada</b>", text)
        self.assertIn("87", text)

    def test_lore(self):
        report = self.report_on("new", "--famous", "durer")
        self.assertEqual((report["famous"], report["frenicle"]), ("durer", 175))
        square = self.output_of("8", "--method", "most-perfect", "--start", "0")
        self.assertIn("most-perfect, counting from 0", self.output_of("check", "-", stdin=square))

    def test_frenicle_numbers_follow_the_listing(self):
        everything = ("complete", "-", "--all", "--up-to-symmetry")
        squares = self.run_cli(*everything, stdin="_ _ _ _\n" * 4).stdout.strip().split("\n\n")
        for number in (1, 2, 440, 880):
            report = self.output_of("check", "-", "--json", stdin=squares[number - 1])
            self.assertEqual(json.loads(report)["frenicle"], number)

    def test_methods(self):
        for order in range(5, 15):
            self.assertTrue(self.report_on(str(order), "--method", "bordered")["concentric"])
            self.assertFalse(self.report_on(str(order), "--method", "any")["concentric"])
        first_row = self.output_of("9", "--method", "composite").splitlines()[0]
        self.assertEqual(first_row, "71 64 69 8 1 6 53 46 51")


if __name__ == "__main__":
    unittest.main()
