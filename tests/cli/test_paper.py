# SPDX-License-Identifier: GPL-3.0-or-later
"""Squares and worksheets on paper, and in the documents that end up there."""

import os
import re
import subprocess
import unittest
from support import CliTestCase, locale_environment
from xml.etree import ElementTree

TITLE = "<b>幻方</b> & $5_*"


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
        options = ("4", "--puzzles", "12", "--answers", "--seed", "4711")
        pages = self.read_pdf("puzzle", *options, "--title", TITLE)
        self.assertEqual(len(pages), 4)
        for words in (TITLE, "Name:", "Date:", "Easy", "both diagonals", "Puzzle 7", "Page 2 of 2"):
            self.assertIn(words.replace(" ", ""), re.sub(r"\s", "", pages[1]))
        self.assertEqual(["Answers" in page for page in pages], [False, False, True, True])
        self.assertEqual([len(re.findall("Sum +34", page)) for page in pages], [6] * 4)
        self.assertEqual(len({re.search(r"Sheet 4711-\w+", page)[0] for page in pages}), 1)

        last_answer = self.run_cli("puzzle", *options).stdout.split("\n\n")[-1]
        for row in last_answer.splitlines():
            self.assertRegex(pages[3], row.replace(" ", " +") + r"\s*\n")
        key = self.read_pdf("puzzle", *options, "--title", TITLE, "--answers-only")
        self.assertEqual(key, pages[2:])

    def test_a_hidden_sum_is_only_on_the_key(self):
        pages = self.read_pdf("puzzle", "4", "--hide-sum", "--answers", "--seed", "1")
        self.assertEqual(["34" in page for page in pages], [False, True])

    def test_a_strip_has_the_missing_numbers(self):
        """So each number is on the page once: in the square, or under it."""
        options = ("4", "--numbers", "101..116", "--seed", "1", "--level")
        for level, count in (("medium", 16), ("starter", 11)):
            numbers = re.findall(r"\b1[01]\d\b", self.read_pdf("puzzle", *options, level)[0])
            self.assertEqual((len(numbers), len(set(numbers))), (count, count))

    def test_signs_and_fractions(self):
        options = ("puzzle", "3", "--numbers", "-8/3,-7/3,...,0", "--answers-only", "--seed", "1")
        page = self.read_pdf(*options)[0].split("Sheet")[0]
        self.assertIn("8", page)
        self.assertIn("−", page)
        self.assertNotRegex(page, "[-/]")
        self.assertNotIn("8", self.read_pdf(*options, "--fractions", "mixed")[0])

    def list_words(self, *arguments):
        """Those of the first page, each with its box, and that page's size."""
        self.read_pdf(*arguments)
        command = ["pdftotext", "-bbox", "-l", "1", self.folder / "out.pdf", "-"]
        page = ElementTree.fromstring(subprocess.check_output(command)).find(".//{*}page")
        sides = ("xMin", "yMin", "xMax", "yMax")
        words = [(word.text, *(float(word.get(side)) for side in sides)) for word in page]
        return words, float(page.get("width")), float(page.get("height"))

    def test_puzzles_fill_the_page_and_stay_on_it(self):
        for options in (
            ("3", "--puzzles", "6", "--kind", "to-100"),
            ("4", "--puzzles", "6", "--kind", "negatives", "--climb", "--paper", "letter"),
            ("5", "--puzzles", "4", "--kind", "decimals", "--level", "hard", "--landscape"),
            ("9", "--kind", "fractions", "--level", "hard", "--title", "Long " * 40),
        ):
            with self.subTest(options):
                words, width, height = self.list_words("puzzle", *options, "--seed", "1")
                for _, left, top, right, bottom in words:
                    self.assertTrue(30 < left < right < width - 30)
                    self.assertTrue(25 < top < bottom < height - 25)
                above_foot = max(word[4] for word in words if word[4] < height - 45)
                self.assertGreater(above_foot, height * 0.78)

    def test_the_key_lies_over_its_puzzles(self):
        options = ("puzzle", "4", "--puzzles", "5", "--climb", "--hide-sum", "--seed", "1")
        puzzles = {word for word in self.list_words(*options)[0] if word[0].isdigit()}
        self.assertGreater(len(puzzles), 50)
        key = set(self.list_words(*options, "--answers-only")[0])
        self.assertLess(puzzles, key)
        self.assertNotIn("Fill", {word[0] for word in key})

    def test_an_expression_leaves_room_for_its_value(self):
        (self.folder / "own.txt").write_text("80 10 60\n30 50 7y\n40 90 _\n")
        options = ("puzzle", "--from", "own.txt")
        puzzle = {word[0]: word[1:] for word in self.list_words(*options)[0]}
        key = {word[0]: word[1:] for word in self.list_words(*options, "--answers-only")[0]}
        self.assertEqual(key["7y"], puzzle["7y"])
        # A word's box is taller than its ink.
        _, top, _, bottom = key["70"]
        self.assertLess(key["7y"][3], top + (bottom - top) / 5)

    def test_a_small_square_has_digits_of_its_own_size(self):
        (self.folder / "own.txt").write_text(
            "80 10 60\n30 50 70\n40 90 _\n\n" + self.output_of("7")
        )
        words = self.list_words("puzzle", "--from", "own.txt", "--answers-only")[0]
        heights = {word[0]: word[4] - word[2] for word in words}
        self.assertGreater(heights["90"], 2 * heights["49"])

    def test_one_digit_size_on_a_page(self):
        options = ("3", "--puzzles", "6", "--kind", "to-100", "--level", "starter", "--seed", "1")
        cells = re.findall(r"\d+", self.run_cli("puzzle", *options).stdout)
        words, _, _ = self.list_words("puzzle", *options)
        heights = [round(word[4] - word[2]) for word in words if word[0].isdigit()]
        self.assertEqual(heights.count(max(heights)), len(cells))

    def test_a_missing_font_is_noted(self):
        options = ("puzzle", "3", "--title", "A \U0010fffd", "-o", "a.pdf")
        result = self.run_cli(*options, env={**os.environ, "ASAN_OPTIONS": "detect_leaks=0"})
        self.assertEqual(result.returncode, 0)
        self.assertIn("No installed font", result.stderr)

    def test_the_fit_is_judged_on_the_paper_chosen(self):
        self.assert_refused(self.run_cli("39", "-o", "a.pdf", "--paper", "a4"), "legible")
        self.assertEqual(len(self.read_pdf("39", "--paper", "a3")[0].split()), 39**2)
        numbers = f"{10**13}..{10**13 + 80}"
        result = self.run_cli("puzzle", "9", "--numbers", numbers, "--paper", "a5", "-o", "a.pdf")
        self.assert_refused(result, "not be legible on this paper")

    def test_paper_follows_the_locale(self):
        for locale, paper in (("en_US", "letter"), ("zh_CN", "A4")):
            self.read_pdf("3", **locale_environment(locale))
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


class Documents(CliTestCase):
    def test_puzzles_have_no_partial_sums(self):
        for name in ("markdown", "latex", "html"):
            text = self.output_of("puzzle", "3", "--sums", "--answers", "--seed", "9", "-f", name)
            puzzles, key = text.split("Answers")
            self.assertEqual((puzzles.count("row sum"), key.count("row sum")), (0, 3))
            self.assertEqual((puzzles.count("Sheet 9"), key.count("Sheet 9")), (1, 1))

    def test_a_sheet_reads_back(self):
        options = ("puzzle", "4", "--kind", "fractions", "--climb", "--puzzles", "3", "--answers")
        options += ("--seed", "1")
        plain = self.run_cli(*options).stdout
        for name in ("markdown", "latex", "html"):
            written = self.run_cli(*options, "--title", "幻方", "-f", name).stdout
            self.assertEqual(self.run_cli("convert", "-", stdin=written).stdout, plain, name)

    def test_mixed_numbers_read_back(self):
        options = ("puzzle", "3", "--numbers", "-7/4,-5/4,...,9/4", "--answers", "--seed", "1")
        plain = self.run_cli(*options).stdout
        for name, mixed in (
            ("markdown", "-1 3/4"),
            ("html", "-1 3/4"),
            ("latex", r"-1\frac{3}{4}"),
        ):
            written = self.run_cli(*options, "--fractions", "mixed", "-f", name).stdout
            self.assertIn(mixed, written)
            self.assertEqual(self.run_cli("convert", "-", stdin=written).stdout, plain, name)

    def test_html_has_its_grid_without_the_style_sheet(self):
        """Word processors read no rule for cells from there."""
        page = self.output_of("puzzle", "3", "-f", "html")
        self.assertIn('<table border="1"', page)
        self.assertEqual(len(re.findall(r'<td width="\d+" height="\d+"', page)), 9)

    def compile(self, *arguments):
        """Returns LaTeX's log."""
        return self.compile_part(self.run_cli(*arguments, "-f", "latex").stdout)

    def compile_part(self, part):
        (self.folder / "part.tex").write_text(part)
        document = (
            r"\tracingonline=1\documentclass{article}\begin{document}\input{part}\end{document}"
        )
        command = ["pdflatex", "-halt-on-error", "-no-shell-escape", document]
        environment = {**os.environ, "TEXMFVAR": str(self.folder)}
        result = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False
        )
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def test_latex_compiles(self):
        options = ("--kind", "fractions", "--climb", "--puzzles", "4", "--answers", "--sums")
        log = self.compile("puzzle", "4", *options, "--title", "Zoë’s #1 {50%} & ~^_\\ <é>")
        self.assertNotIn("Overfull", log)

    def test_latex_says_what_it_needs(self):
        for order in (11, 13, 15):
            overflows = "Overfull" in self.compile(str(order))
            self.assertEqual("resizebox" in (self.folder / "part.tex").read_text(), overflows)
        self.assertTrue(overflows)

    def test_latex_names_what_its_words_need(self):
        for words, package in (("幻方", "ctex"), ("« »", "fontspec"), ("ą", "fontspec")):
            sheet = self.output_of("puzzle", "3", "--title", words, "-f", "latex")
            self.assertRegex(sheet, rf"\A% .*XeLaTeX.*{package}")
            squares = f"Latin\n\nFirst\n1 2\n3 4\n\nNo. {words}\n1 2\n3 4\n"
            part = self.run_cli("convert", "-", "-f", "latex", stdin=squares).stdout
            self.assertRegex(part, rf"\A% .*XeLaTeX.*{package}")

    def test_latex_compiles_wherever_it_names_nothing(self):
        plain = []
        for code in (*range(1, 0x180), *range(0x2010, 0x2030)):
            result = self.run_cli("puzzle", "3", "--title", f"a{chr(code)}b", "-f", "latex")
            if result.returncode == 0 and not result.stdout.startswith("%"):
                plain.append(result.stdout.split(r"\section*{")[1].split("\n")[0])
        self.assertGreater(len(plain), 200)
        self.assertNotIn("Missing character", self.compile_part("\n\n".join(plain)))


if __name__ == "__main__":
    unittest.main()
