# SPDX-License-Identifier: GPL-3.0-or-later
"""The files in tests/data/squares, which are in the shapes that people bring them in."""

import squares
import unittest
from support import SOURCE, CliTestCase

SAMPLES = SOURCE / "tests/data/squares"
CAUSES = {
    "columns-run-together": "Line 1, column 3: columns seem to have run together",
    "empty": "empty",
    "letter-for-digit": "Line 2, column 2: “S”",
    "markup-joins-digits-d": "Line 2, column 1: “9\\sqrt{2}”",
    "numpy-abbreviated": "abbreviated",
    "octave-rounded": "rounded",
    "order-disagrees": "order as 5",
    "run-together-b": "Line 1, column 1: columns seem to have run together",
    "short-row": "Line 2, column 3: row 2 is short",
    "short-row-padded-a": "Line 2, column 4: row 2 is short",
    "too-big-a-number": "too big",
    "two-by-three": "not a square",
}
UNREAD = {
    "brackets-beside": "side by side",
    "cell-list": "has words or signs among its numbers",
    "dash-separated": "3 × 5",
    "flat": "Save it as .xlsx or .ods",
    "order-one-first": "gives the order as 1",
    "search-log-lists": "Line 12",
    "spaced-minus": "3 × 5",
}
# These were rounded before they were saved, and the report says so.
ROUNDED = {"rounded-decimals-a", "rounded-decimals-b"}
# The cause, and the option that settles it.
UNDECIDED = {
    "blanks-lost-e": ("cannot show a blank", None),
    "columns-as-rows-a": ("rows or its columns", "--read-as=columns"),
}


def list_inputs(folder):
    paths = sorted(path for path in (SAMPLES / folder).iterdir() if path.suffix != ".expected")
    assert paths
    return paths


class Samples(CliTestCase):
    def assert_reads_as_expected(self, path, *options):
        self.assertEqual(
            squares.parse_all(self.run_cli("convert", path, *options).stdout),
            squares.parse_all(path.with_suffix(".expected").read_text()),
        )

    def test_one_square_from_many_programs(self):
        for path in list_inputs("good"):
            with self.subTest(path.name):
                expected = SAMPLES / f"expected-{path.name.split('-')[0]}.txt"
                self.assertEqual(self.run_cli("convert", path).stdout, expected.read_text())

    def test_read(self):
        for path in list_inputs("read"):
            with self.subTest(path.name):
                self.assert_reads_as_expected(path)

    def test_refused(self):
        for path in list_inputs("refused"):
            with self.subTest(path.name):
                result = self.run_cli("convert", "-", stdin=path.read_bytes())
                self.assert_refused(result, CAUSES[path.stem])

    def test_ambiguous(self):
        for path in list_inputs("ambiguous"):
            with self.subTest(path.name):
                if path.stem in ROUNDED:
                    self.assertIn("rounding", self.run_cli("check", path).stdout)
                elif path.stem in UNDECIDED:
                    cause, option = UNDECIDED[path.stem]
                    self.assert_refused(self.run_cli("convert", path), cause)
                    if option:
                        self.assert_reads_as_expected(path, option)
                else:
                    self.assert_reads_as_expected(path)

    def test_the_order_chooses_the_other_reading(self):
        text = "8 1 6 15\n3 5 8 16\n4 9 2 14\n15 15 17 40\n"
        self.assert_refused(self.run_cli("convert", "-", stdin=text), "--order")
        marked = text + "# every number is a cell as written\n"
        self.assertEqual(self.run_cli("convert", stdin=marked).stdout, marked)
        for order, square in (("3", "8 1 6\n3 5 8\n4 9 2\n"), ("4", marked)):
            self.assertEqual(self.run_cli("convert", "--order", order, stdin=text).stdout, square)
        self.assertIn("--order", self.run_cli("convert", "-", stdin="8,1\n,5").stderr)
        self.assert_refused(self.run_cli("convert", "-", stdin="8,1,6\n,5,"), "--order")

    def test_the_message_names_what_settles_a_number(self):
        text = "1,234 5\n6 7\n"
        self.assert_refused(self.run_cli("convert", stdin=text), "--read-as thousands, or")
        for reading, first in (("thousands", "1234"), ("decimals", "1.234")):
            result = self.run_cli("convert", "--read-as", reading, stdin=text)
            self.assertEqual((result.stdout.split()[0], result.stderr), (first, ""))

    def test_a_title_needs_no_note(self):
        self.assertEqual(self.run_cli("convert", stdin="Lo Shu\n8 1 6\n3 5 7\n4 9 2\n").stderr, "")

    def test_each_kind_reads_as_meant_or_names_the_cause(self):
        for path in list_inputs("meant"):
            with self.subTest(path.name):
                if path.stem in UNREAD:
                    self.assert_refused(self.run_cli("convert", path), UNREAD[path.stem])
                else:
                    self.assert_reads_as_expected(path)


class OwnLists(CliTestCase):
    def assert_reads_back(self, *command, stdin=""):
        plain = self.run_cli(*command, stdin=stdin).stdout
        self.assertGreater(len(squares.parse_all(plain)), 1)
        for name in ("text", "aligned", "csv", "tsv", "json", "markdown", "latex", "html"):
            for sums in ((), ("--sums",)):
                with self.subTest(name=name, sums=sums):
                    written = self.run_cli(*command, "--format", name, *sums, stdin=stdin).stdout
                    self.assertEqual(self.run_cli("convert", "-", stdin=written).stdout, plain)

    def test_worksheet(self):
        self.assert_reads_back("puzzle", "3", "--puzzles", "8", "--answers", "--seed", "5")

    def test_all_completions(self):
        puzzle = "1 _ _ 16" + "\n_ _ _ _" * 3
        self.assert_reads_back("complete", "-", "--all", "--seed", "5", stdin=puzzle)


class Letters(CliTestCase):
    def test_completing_names_them(self):
        result = self.run_cli("complete", "-", stdin="x 19 96\n1 _ _\n_ _ a\n")
        self.assertIn("a = 10, x = 200.", result.stderr)

    def test_a_repeated_letter_is_no_name(self):
        result = self.run_cli("complete", "-", stdin="8 1 x\nx 5 x\nx x y\n")
        self.assertIn(": y = 2.", result.stderr)


if __name__ == "__main__":
    unittest.main()
