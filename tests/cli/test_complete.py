# SPDX-License-Identifier: GPL-3.0-or-later
"""The command complete."""

import itertools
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

    def test_explain_finds_the_sum(self):
        for puzzle, pattern in (
            (
                "_ 9 20 / 3 _ _ / _ _ _",
                r"1\. Row 1 and Column 1 share.* 26\.\n2\..* 23\.\n3\..* 69\.",
            ),
            ("20 9 _ / 3 _ _ / _ _ _", r"1\..*corner.* 6\.\n2\..* 13\.\n3\..* 39\."),
            ("8 _ _ / _ _ _ / _ _ _", r"1\..* 45\. The 3 rows.* 15\."),
            ("80 _ _ / _ _ _ / _ _ _", r"1\..*leave the sum open"),
            (
                "50 _ _ 7 / _ _ _ _ / _ _ _ _ / 9 _ _ 30",
                r"1\. Take .* leave 192\..* 2 times.* 96\.",
            ),
        ):
            self.assertRegex(self.run_complete(puzzle, "--explain").stdout, "^" + pattern)

    def test_every_determined_order_3_is_explained(self):
        cells = [50, 19, 30, 13, 33, 53, 36, 47, 16]
        explained = 0
        for kept in itertools.combinations(range(9), 3):
            words = [str(cell) if i in kept else "_" for i, cell in enumerate(cells)]
            result = self.run_complete("{} {} {}\n{} {} {}\n{} {} {}".format(*words), "--explain")
            if "only completion" in result.stderr:
                self.assertRegex(result.stdout, r"(?s) 99\..*\n\n50 19 30\n")
                self.assertNotIn("no steps", result.stderr)
                explained += 1
        self.assertEqual(explained, 76)

    def test_a_success_opens_with_it(self):
        for puzzle in (under("9 2 7"), "8 1 0 / 0 0 0 / 0 0 0"):
            self.assertRegex(self.run_complete(puzzle).stderr, r"^(\S+: )?Completed with")

    def test_sums_force_other_numbers_at_any_order(self):
        for order in (31, 201):
            square = squares.parse(self.output_of(str(order), "--start", "500", "--increment", "3"))
            for blanks in (
                [(4, 7)],
                [(1, 2), (1, 5), (8, 2), (8, 5)],
                [(3, c) for c in range(order)],
            ):
                puzzle = [row.copy() for row in square]
                for row, column in blanks:
                    puzzle[row][column] = None
                self.assertEqual(self.solve(squares.write(puzzle)), square)
            puzzle[9][9] += 1
            result = self.run_complete(squares.write(puzzle))
            self.assertEqual(result.returncode, 1)
            self.assertIn("contradict", result.stderr)

    def test_sums_force_other_numbers_under_requirements(self):
        for order, method, required in (
            (131, "pandiagonal", "pandiagonal"),
            (33, "siamese", "associative"),
            (41, "bordered", "concentric"),
        ):
            with self.subTest(required):
                arguments = (str(order), "--method", method, "--start", "2")
                square = squares.parse(self.output_of(*arguments))
                puzzle = [row.copy() for row in square]
                puzzle[4][7] = puzzle[4][9] = puzzle[20][7] = None
                self.assertEqual(self.solve(squares.write(puzzle), "--require", required), square)

        puzzle = squares.parse(self.output_of("41", "--start", "2"))
        puzzle[4][7] = None
        result = self.run_complete(squares.write(puzzle), "--require", "concentric")
        self.assertEqual(result.returncode, 1)
        self.assertIn("contradict", result.stderr)

    def test_a_limit_is_named(self):
        for puzzle, options, limit in (
            (empty(13), ("--count",), "too many blanks"),
            (under("0" + " _" * 40), ("--require", "associative"), "too large a system"),
        ):
            result = self.run_complete(puzzle, *options)
            self.assertEqual((result.returncode, result.stdout), (3, ""))
            self.assertIn(limit, result.stderr)
            self.assertNotIn("seconds", result.stderr)

    def test_requirements(self):
        for order, required in (
            (4, "pandiagonal"),
            (4, "associative,quadrants"),
            (5, "pandiagonal, associative"),
            (5, "concentric"),
            (6, "concentric"),
            (9, "associative"),
            (41, "pandiagonal"),
        ):
            with self.subTest(order=order, required=required):
                answer = self.solve(empty(order), "--require", required, says="Required: ")
                self.assertTrue(squares.is_normal(answer))
                self.assertTrue(squares.meets(answer, required))

    def test_requirements_with_any_numbers(self):
        for top, required in (("22 12 18 87", "quadrants"), ("30 41 52 7 19", "pandiagonal")):
            answer = self.solve(under(top), "--require", required, says="distinct positive")
            self.assertTrue(squares.meets(answer, required))

    def test_order_6_is_ruled_out_by_parity(self):
        for required in ("pandiagonal", "associative"):
            result = self.run_complete(empty(6), "--require", required, "--numbers", "1..36")
            self.assertEqual(result.returncode, 1)
            self.assertIn("166.5", result.stderr)
            answer = self.solve(empty(6), "--require", required, says="distinct positive")
            self.assertTrue(squares.meets(answer, required))

    def test_counts_with_requirements(self):
        for order, required, count in (
            (4, "pandiagonal", 48),
            (4, "associative", 48),
            (4, "pandiagonal,associative", 0),
            (4, "quadrants", 432),
            (5, "pandiagonal,associative", 16),
            (5, "pandiagonal", 3600),
        ):
            options = (empty(order), "--up-to-symmetry", "--require", required)
            self.assertEqual(self.run_complete(*options, "--count").stdout, f"{count}\n")
            listed = json.loads(self.run_complete(*options, "--all", "-f", "json").stdout or "[]")
            self.assertEqual(len({squares.write(square) for square in listed}), count)
            self.assertTrue(all(squares.meets(square, required) for square in listed))
        for required, count in (("associative", 48544), ("concentric", 174240)):
            result = self.run_complete(
                empty(5), "--count", "--up-to-symmetry", "--require", required
            )
            self.assertEqual(result.stdout, f"{count}\n")

    def test_numbers_may_lie_far_apart(self):
        for order in (3, 4, 5):
            steps = itertools.product(range(order), repeat=2)
            numbers = ",".join(str(10**6 + a * 3000007 + b * 1000001) for a, b in steps)
            self.solve(empty(order), "--numbers", numbers)
        numbers = ",".join(str(i * 1000000 + i * i) for i in range(1, 10))
        result = self.run_complete(empty(3), "--numbers", numbers)
        self.assertEqual(result.returncode, 1)
        self.assertIn("full search", result.stderr)
        self.assert_refused(self.run_cli("puzzle", "3", "--numbers", numbers), "no magic square")

    def test_nearly_full_squares(self):
        for order, share in ((45, 0.95), (101, 0.98)):
            square = squares.parse(self.output_of(str(order)))
            puzzle = squares.blank_out(square, share, random.Random(order))
            self.assertTrue(squares.is_normal(self.solve(squares.write(puzzle))))

    def test_order_4_is_listed_as_by_frenicle(self):
        listed = squares.parse_all(self.run_complete(empty(4), "--all", "--up-to-symmetry").stdout)
        self.assertEqual(len(listed), 880)
        self.assertEqual(listed, sorted(listed))
        self.assertEqual(listed[0], squares.parse("1 2 15 16\n12 14 3 5\n13 7 10 4\n8 11 6 9"))
        self.assertEqual(listed[174], squares.parse("1 12 8 13\n14 7 11 2\n15 6 10 3\n4 9 5 16"))

    def test_refusals(self):
        for puzzle, options, cause in (
            (empty(3), ("--numbers", "1..8"), "Order 3 needs 9"),
            (empty(3), ("--numbers", "a"), "--numbers"),
            (empty(3), ("--sum", "x"), "--sum"),
            (empty(3), ("--require", "odd"), "pandiagonal, associative"),
            (empty(5), ("--require", "quadrants"), "even order"),
            (empty(3), ("--count", "--all"), "Choose one"),
            (empty(3), ("--all", "-f", "pdf"), "text format"),
            (under(f"{2**62} _ _"), (), "15 digits"),
            (empty(202), (), "201"),
        ):
            self.assert_refused(self.run_complete(puzzle, *options), cause)
        self.assert_refused(self.run_complete(empty(3), seconds="0"), "--time-limit")


if __name__ == "__main__":
    unittest.main()
