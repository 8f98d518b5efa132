# SPDX-License-Identifier: GPL-3.0-or-later
"""Methods, orientations, number sequences and the trace."""

import hashlib
import unittest
from support import CliTestCase, find_shared


class Methods(CliTestCase):
    def test_any_is_octaves_square(self):
        lines = find_shared("oracle/octave-magic.sha256").read_text().splitlines()
        self.assertGreater(len(lines), 200)
        for order, digest in map(str.split, lines):
            text = self.output_of(order, "--method", "any")
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest(), digest, order)

    def test_orientation_and_numbers(self):
        self.assertEqual(
            self.output_of("3", "--orient", "mirror", "--start", "-8", "--increment", "2"),
            "2 -8 6\n4 0 -4\n-6 8 -2\n",
        )

    def test_refusals(self):
        for arguments, message in (
            ("2 --method any", "no magic square of order 2"),
            ("2", "no magic square of order 2"),
            ("6", "Methods for order 6: any, lux, bordered."),
            ("4", "--method: The Siamese method needs an odd N"),
            ("3 --method pandiagonal", "odd N from 5"),
            ("3 --method greek", "--method: “greek” is not one of: siamese, any,"),
            ("3 --orient up", "rotate-90"),
            ("3 --increment 0", "cannot be 0"),
            ("3 --start 1.5", "--start: “1.5” is not a whole number"),
            ("3 --increment 9223372036854775807", "overflows"),
            ("3 --trace --orient flip", "plain Siamese square"),
            ("4 --trace", "odd N"),
            ("3 --trace --explain", "Choose one"),
            ("1003 --explain", "up to order 1001"),
            ("3 --explain -f pdf", "needs a file"),
            ("99 --explain -o a.pdf", "too large"),
        ):
            with self.subTest(arguments):
                self.assert_refused(self.run_cli(*arguments.split()), message)

    def test_explain_ends_in_the_same_square(self):
        for arguments in (
            "5",
            "3 --orient flip --start 0 -f csv --sums",
            "10 --method any",
            "5 --method bachet",
            "5 --method lozenge",
            "6 --method lux",
            "9 --method pandiagonal",
            "8 --method most-perfect",
            "31 --method bordered",
            "9 --method composite",
        ):
            with self.subTest(arguments):
                explained = self.output_of(*arguments.split(), "--explain")
                self.assertRegex(explained, r"\A1\. .*\.\n")
                self.assertTrue(explained.endswith("\n\n" + self.output_of(*arguments.split())))

    def test_explain_draws_each_step_and_keeps_out_of_the_file(self):
        steps = self.output_of("4", "--method", "any", "--explain", "-o", "a.txt")
        self.assertIn("3. Take each marked number away from 17.\n  [16]  2   3 [13]\n", steps)
        self.assertEqual(
            (self.folder / "a.txt").read_text(), self.output_of("4", "--method", "any")
        )

    def test_trace(self):
        self.assertEqual(
            self.output_of("3", "--trace").replace("\n", ","),
            "1 1 2 start,2 3 3 1,3 2 1 2,4 3 1 4,5 2 2 4,6 1 3 4,7 2 3 3,8 1 1 2,9 3 2 1,",
        )

    def test_trace_that_cannot_fit(self):
        self.assert_refused(self.run_cli("999999", "--trace", "-o", "steps"), "TB")


if __name__ == "__main__":
    unittest.main()
