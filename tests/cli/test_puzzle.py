# SPDX-License-Identifier: GPL-3.0-or-later
"""The command puzzle, and squares on paper."""

import os
import re
import squares
import subprocess
import unittest
from support import CliTestCase
from xml.etree import ElementTree

TITLE = "<b>幻方</b> & $5_*"


class Puzzles(CliTestCase):
    def make(self, order, count, *options):
        """Pairs of a puzzle and its answer."""
        result = self.run_cli(
            "puzzle", str(order), "--puzzles", str(count), "--answers", "--seed", "3", *options
        )
        self.assertEqual(result.returncode, 0, result.stderr)
        listed = squares.parse_all(result.stdout)
        return list(zip(listed[:count], listed[count:], strict=True))

    def test_exactly_one_answer(self):
        cases = [(3, "easy"), (3, "medium"), (9, "easy"), (6, "medium")]
        cases += [(order, level) for order in (4, 5) for level in ("easy", "medium", "hard")]
        for order, level in cases:
            with self.subTest(order=order, level=level):
                for puzzle, answer in self.make(order, 2, "--level", level):
                    self.assertTrue(squares.completes(answer, puzzle))
                    self.assertEqual(squares.count_completions(puzzle, squares.flatten(answer)), 1)

    def test_order_three_varies(self):
        self.assertEqual(len({sum(answer[0]) for _, answer in self.make(3, 30)}), 30)
        self.assertTrue(squares.is_normal(self.make(3, 1)[0][1]))

    def test_named_numbers(self):
        sheet = self.make(3, 10, "--numbers", "-0.4..0.4")
        self.assertEqual(len({squares.write(puzzle) for puzzle, _ in sheet}), 10)
        self.assertEqual(
            sorted(10 * cell for cell in squares.flatten(sheet[0][1])), list(range(-4, 5))
        )

    def test_hidden_sum_can_be_found(self):
        for puzzle, _ in self.make(4, 5, "--hide-sum", "--vary", "--level", "medium"):
            cells = squares.flatten(puzzle)
            self.assertTrue(
                any(None not in [cells[i] for i in line] for line in squares.list_lines(4))
            )
        self.assertNotIn("34", self.run_cli("puzzle", "4", "--hide-sum").stderr)

    def test_refusals(self):
        for arguments, cause in (
            (("2",), "from 3 to 9"),
            (("10",), "from 3 to 9"),
            (("3", "--level", "hard"), "no hard puzzles"),
            (("3", "--numbers", "1,2,3,4,5,6,7,8,12"), "no magic square"),
            (("3", "--numbers", "1..9", "--vary"), "Choose one"),
            (("4", "--title", "x" * 201), "200 characters"),
            (("4", "--answers", "-o", "sheet.svg"), "Use PDF"),
        ):
            self.assert_refused(self.run_cli("puzzle", *arguments), cause)
        self.assertEqual(self.files(), [])

    def test_a_title_stays_text(self):
        for name, written in (
            ("html", "<p>&lt;b&gt;幻方&lt;/b&gt; &amp; $5_*</p>"),
            ("markdown", r"\<b\>幻方\<\/b\> \& \$5\_\*"),
            ("latex", r"\textless{}b\textgreater{}幻方\textless{}/b\textgreater{} \& \$5\_*"),
        ):
            self.assertIn(written, self.output_of("puzzle", "3", "--title", TITLE, "-f", name))


class Paper(CliTestCase):
    def read_pdf(self, *arguments, **environment):
        """The text of each page. Cairo leaks when it embeds some fonts."""
        environment = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0", **environment}
        self.output_of(*arguments, "-o", "out.pdf", env=environment)
        return subprocess.check_output(
            ["pdftotext", "-layout", self.folder / "out.pdf", "-"], text=True
        ).split("\f")[:-1]

    def test_square(self):
        self.assertEqual(self.read_pdf("3")[0].split(), list("816357492"))
        self.assertEqual(self.read_pdf("3", "--sums", "--colours")[0].count("15"), 8)

    def test_worksheet(self):
        options = ("4", "--puzzles", "12", "--answers", "--seed", "1")
        pages = self.read_pdf("puzzle", *options, "--title", TITLE)
        self.assertEqual(len(pages), 3)
        for words in (TITLE, "Name:", "both diagonals", "Use 1 to 16. The sum is 34.", "Puzzle 7"):
            self.assertIn(words.replace(" ", ""), re.sub(r"\s", "", pages[1]))
        self.assertEqual(["Answers" in page for page in pages], [False, False, True])

        last_answer = self.run_cli("puzzle", *options).stdout.split("\n\n")[-1]
        for row in last_answer.splitlines():
            self.assertRegex(pages[2], row.replace(" ", " +") + r"\s*\n")

    def test_paper_follows_the_locale(self):
        for locale, paper in (("en_US.UTF-8", "letter"), ("zh_CN.UTF-8", "A4")):
            self.read_pdf("3", LC_ALL=locale)
            self.assertIn(
                f"({paper})",
                subprocess.check_output(["pdfinfo", self.folder / "out.pdf"], text=True),
            )

    def test_refusal_names_the_largest_order(self):
        largest = int(re.search(r"fits is (\d+)", self.run_cli("101", "-o", "a.pdf").stderr)[1])
        self.assertEqual(len(self.read_pdf(str(largest), "--method", "any")[0].split()), largest**2)
        self.assert_refused(
            self.run_cli(str(largest + 1), "--method", "any", "-o", "a.svg"), "legible"
        )

    def describe_png(self, *arguments):
        """Its width, its height and the colour of its first pixel."""
        self.output_of(*arguments, "-o", "out.png")
        return subprocess.check_output(
            ["identify", "-format", "%w %h %[hex:p{0,0}]", self.folder / "out.png"], text=True
        ).split()

    def test_images(self):
        self.assertEqual(self.describe_png("5")[2], "FFFFFF")
        self.assertEqual(self.describe_png("200", "--method", "any"), ["1200", "1200", "FDE725"])
        self.assertEqual(
            ElementTree.fromstring(self.output_of("5", "-f", "svg")).tag,
            "{http://www.w3.org/2000/svg}svg",
        )

    def test_failed_write(self):
        for name in ("pdf", "svg", "png"):
            self.assert_refused(self.run_cli("5", "-f", name, "-o", "/dev/full"), "No space")


if __name__ == "__main__":
    unittest.main()
