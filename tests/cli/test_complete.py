# SPDX-License-Identifier: GPL-3.0-or-later
"""The command complete."""

import json
import random
import squares
import unittest
from squares import empty
from support import CliTestCase, find_shared


def under(top):
    return top + "\n" + empty(len(top.split())).split("\n", 1)[1]


class Complete(CliTestCase):
    def run_complete(self, puzzle, *options, seed="1", seconds="1000000"):
        """The time limit is out of reach, so that no answer depends on the machine's speed."""
        return self.run_cli(
            "complete", "-", "--seed", seed, "--time-limit", seconds, *options, stdin=puzzle
        )

    def solve(self, puzzle, *options, says=""):
        result = self.run_complete(puzzle, *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn(says, result.stderr)
        answer = squares.parse(result.stdout)
        self.assertTrue(squares.completes(answer, squares.parse(puzzle)), result.stdout)
        return answer

    def test_empty_grids(self):
        for order in (1, 3, 4, 5, 6, 7, 10, 50):
            self.assertTrue(squares.is_normal(self.solve(empty(order), says="numbers 1")))

    def test_seed_repeats_a_run(self):
        runs = [self.run_complete(empty(6), seed=seed).stdout for seed in "778"]
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])

    def test_partly_given_squares(self):
        generator = random.Random(5)
        for order, share in ((7, 0.5), (9, 0.5), (12, 0.2), (12, 0.75), (30, 0.2), (30, 0.9)):
            with self.subTest(order=order, share=share):
                puzzle = squares.blank_out(self.solve(empty(order)), share, generator)
                self.assertTrue(squares.is_normal(self.solve(squares.write(puzzle))))

    def test_published_instances(self):
        paths = sorted(find_shared("completion").glob("*.txt"))
        self.assertEqual(len(paths), 40)
        for path in paths:
            self.assertTrue(squares.is_normal(self.solve(path.read_text())))

    def test_other_numbers(self):
        for top, rest in (("9 2 7", "4 6 8\n5 10 3"), ("1 2 4", "16/3 7/3 -2/3\n2/3 8/3 11/3")):
            self.assertEqual(
                self.solve(under(top), says="only completion")[1:], squares.parse(rest)
            )
        self.solve(under("0.8 0.1 0.60"), says="0.1 to 0.9")

    def test_distinct_positive_numbers_come_first(self):
        for top in (
            "14 9 20 0",
            "25 12 19 87",
            "1 1 20 26",
            "30 41 52 7 19",
            "90 11 52 33 74 45 26 87 8",
        ):
            with self.subTest(top):
                rest = squares.flatten(self.solve(under(top))[1:])
                self.assertEqual(len(set(rest) - set(map(int, top.split()))), len(rest))
                self.assertTrue(all(cell > 0 and cell.denominator == 1 for cell in rest))

    def test_named_numbers_and_sum(self):
        answer = self.solve(empty(3), "--numbers", "-8,-6,...,8", says="steps of 2")
        self.assertEqual(sorted(squares.flatten(answer)), list(range(-8, 9, 2)))
        self.solve(empty(3), "--numbers", "5,17,29,47,59,71,89,101,113", says="177")
        self.solve(under("9 2 7"), "--numbers", "3 4 5 6 8 10")
        self.assertEqual(sum(self.solve(empty(4), "--sum", "100")[0]), 100)

    def test_zeros(self):
        result = self.run_complete("8 1 0 / 0 0 0 / 0 0 0")
        self.assertEqual(result.stdout, "8 1 6\n3 5 7\n4 9 2\n")
        self.assertIn("zeros were taken as blanks", result.stderr)

    def test_dropped_edges(self):
        self.assertIn("--order", self.run_complete("8,1\n,5").stderr)
        self.assertEqual(
            self.run_complete("8,1\n,5", "--order", "3").stdout, "8 1 6\n3 5 7\n4 9 2\n"
        )

    def test_there_is_none(self):
        for puzzle, options, reason in (
            (under("9 2 7"), ("--numbers", "1..9"), "Row 1 adds up to 18, not 15"),
            (under("1 _ _"), ("--numbers", "1..9"), "full search"),
            (under("1 1 _"), ("--numbers", "1..9"), "1 is given too often"),
            (under("1 2 _"), ("--numbers", "1..9"), "Row 1 needs 12"),
            (empty(3), ("--numbers", "1..9", "--sum", "16"), "15, not 16"),
            (empty(2), ("--numbers", "1,2,3,5"), "cannot share"),
            ("1 2 3\n4 5 7\n_ _ _", (), "any other numbers"),
        ):
            result = self.run_complete(puzzle, *options)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn("no completion with the numbers 1", result.stderr)
            self.assertIn(reason, result.stderr)

    def test_giving_up_claims_nothing(self):
        # No machine counts its 10^20 completions.
        result = self.run_complete(empty(6), "--count", seconds="0.05")
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertIn("Gave up after", result.stderr)

    def test_counts(self):
        for puzzle, options, count in (
            (empty(3), (), 8),
            (empty(4), (), 7040),
            (empty(4), ("--up-to-symmetry",), 880),
            (under("_ 1 _"), ("--up-to-symmetry",), 1),
            (under("_ _ _"), ("--numbers", "1,1,1,2,2,2,3,3,3"), 4),
            (empty(2), (), 0),
        ):
            result = self.run_complete(puzzle, "--count", *options)
            self.assertEqual((result.returncode, result.stdout), (int(count == 0), f"{count}\n"))

    def test_all(self):
        listed = squares.parse_all(self.run_complete(empty(3), "--all").stdout)
        self.assertEqual(len({squares.write(square) for square in listed}), 8)
        self.assertEqual(
            json.loads(self.run_complete(empty(3), "--all", "-f", "json").stdout), listed
        )

    def test_explain(self):
        steps = self.run_complete(under("9 2 7"), "--explain").stdout
        self.assertRegex(
            steps, r"(?s)^1\. Row 1 is full.*2\. .*centre.* 6\..*\n\n9 2 7\n4 6 8\n5 10 3\n$"
        )
        self.assertIn("no steps", self.run_complete(empty(4), "--explain").stderr)

    def test_refusals(self):
        for puzzle, options, cause in (
            (empty(3), ("--numbers", "1..8"), "Order 3 needs 9"),
            (empty(3), ("--numbers", "a"), "--numbers"),
            (empty(3), ("--sum", "x"), "--sum"),
            (empty(3), ("--count", "--all"), "Choose one"),
            (empty(3), ("--all", "-f", "pdf"), "text format"),
            (under(f"{2**62} _ _"), (), "15 digits"),
            (empty(202), (), "201"),
        ):
            self.assert_refused(self.run_complete(puzzle, *options), cause)
        self.assert_refused(self.run_complete(empty(3), seconds="0"), "--time-limit")


if __name__ == "__main__":
    unittest.main()
