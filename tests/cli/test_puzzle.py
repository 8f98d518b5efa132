# SPDX-License-Identifier: GPL-3.0-or-later
"""The command puzzle."""

import itertools
import math
import os
import re
import squares
import unittest
from fractions import Fraction
from support import SOURCE, CliTestCase, locale_environment

TITLE = "<b>幻方</b> & $5_*"
BIRTHDAY = "22 12 18 87\n88 17 9 25\n10 24 89 16\n19 86 23 11\n"
PRIMES = [n for n in range(2, 200) if all(n % factor for factor in range(2, n))]
KINDS = {
    "to-20": lambda cells: all(cell in range(1, 21) for cell in cells),
    "to-100": lambda cells: all(cell in range(1, 101) for cell in cells),
    "negatives": lambda cells: min(cells) < 0 < max(cells),
    "decimals": lambda cells: max(cell.denominator for cell in cells) in (5, 10),
    "fractions": lambda cells: 1 < max(cell.denominator for cell in cells) <= 12,
}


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

    def test_numbers_are_listed_only_where_needed(self):
        for order, kind in ((3, "to-20"), (4, "negatives"), (5, "fractions")):
            options = ("--climb", "--kind", kind)
            sheet = self.make(order, 8, *options)
            words = self.run_cli("puzzle", str(order), "--puzzles", "8", "--seed", "3", *options)
            captions = re.findall(r"Puzzle \d+ \((\w+)\): (Use )?.*sum is (.*)\.", words.stderr)
            for (puzzle, answer), (_, use, total) in zip(sheet, captions, strict=True):
                self.assertEqual(bool(use), squares.count_free_blanks(puzzle) > 0)
                self.assertEqual(squares.parse(total), [[sum(answer[0])]])
                self.assertEqual(squares.count_completions(puzzle, squares.flatten(answer)), 1)
            levels = list(dict.fromkeys(level for level, _, _ in captions))
            self.assertEqual(levels, ["Starter", "Easy", "Medium", "Hard"][:order])

    def test_kinds(self):
        for kind, holds in KINDS.items():
            for order in (3, 4) if kind == "to-20" else (3, 4, 6, 9):
                with self.subTest(kind=kind, order=order):
                    sheet = self.make(order, 12, "--kind", kind)
                    sets = {tuple(sorted(set(squares.flatten(answer)))) for _, answer in sheet}
                    self.assertEqual([len(cells) for cells in sets], [order**2] * 12)
                    self.assertTrue(all(map(holds, sets)))
                    self.assertTrue(all(squares.completes(a, p) for p, a in sheet))
                    steps = [{b - a for a, b in itertools.pairwise(cells)} for cells in sets]
                    self.assertGreaterEqual(sum(len(step) > 1 for step in steps), 6)

    def test_a_starter_has_a_third_blank(self):
        for order in (3, 4, 5):
            puzzle, _ = self.make(order, 1, "--level", "starter")[0]
            self.assertEqual(squares.flatten(puzzle).count(None), order**2 // 3)

    def test_no_answer_repeats_while_others_exist(self):
        for order, count, options, different in (
            (3, 8, ("--kind", "normal"), 8),
            (3, 12, ("--numbers", "-4..4"), 8),
            (3, 200, ("--kind", "to-20"), 200),
            (4, 200, (), 200),
        ):
            answers = {squares.write(answer) for _, answer in self.make(order, count, *options)}
            self.assertEqual(len(answers), different)

    def test_default_sums_of_order_three_are_small(self):
        self.assertLessEqual(max(sum(answer[0]) for _, answer in self.make(3, 20)), 100)

    def test_the_sheet_number_brings_back_the_key(self):
        options = ("puzzle", "4", "--puzzles", "3", "--kind", "decimals")
        first = self.run_cli(*options)
        number = re.search(r"Sheet (\d{1,6}-[A-Z]{5})\n", first.stderr)[1]
        key = self.run_cli(*options, "--seed", number, "--answers-only").stdout
        both = self.run_cli(*options, "--seed", number, "--answers").stdout
        self.assertEqual(both, first.stdout + "\n" + key)

    def test_a_code_names_one_sheet(self):
        changes = [(), ("--level", "medium"), ("--kind", "to-100"), ("--hide-sum",), ("--vary",)]
        changes += [("--puzzles", "2")]
        codes = [self.find_code("4", "--seed", "7", *change) for change in changes]
        self.assertEqual(len(set(codes)), len(changes))
        for same in (("--answers",), ("--title", "4B")):
            self.assertEqual(self.find_code("4", "--seed", codes[0].lower(), *same), codes[0])
        for change in changes[1:]:
            result = self.run_cli("puzzle", "4", "--seed", codes[0], "--answers-only", *change)
            self.assert_refused(result, f"do not make sheet {codes[0]}")

    def find_code(self, *arguments):
        return re.search(r"Sheet (\S+)\n", self.run_cli("puzzle", *arguments).stderr)[1]

    def test_the_seeds_of_the_release(self):
        """Each line that starts with $ has options, and after it is what they gave."""
        recorded = (SOURCE / "tests/data/version-2/puzzles.txt").read_text().split("$ ")[1:]
        self.assertGreater(len(recorded), 20)
        for options, written in (entry.split("\n", 1) for entry in recorded):
            with self.subTest(options):
                result = self.run_cli("puzzle", *options.split(), stdin=BIRTHDAY)
                self.assertEqual(result.stdout, written)

    def test_pools(self):
        for orders, numbers, pool in (
            ((3, 4, 6), "100..999", range(100, 1000)),
            ((3, 5), "0.05..4.95", [Fraction(i, 100) for i in range(5, 496)]),
            ((3, 4), "1/20..19/20", [Fraction(i, 20) for i in range(1, 20)]),
            ((3, 4), ",".join(map(str, PRIMES)), PRIMES),
        ):
            for order in orders:
                with self.subTest(numbers=numbers[:20], order=order):
                    sheet = self.make(order, 4, "--numbers", numbers, "--level", "medium")
                    sets = {frozenset(squares.flatten(answer)) for _, answer in sheet}
                    self.assertEqual([len(cells) for cells in sets], [order**2] * 4)
                    self.assertLessEqual(set().union(*sets), set(pool))
                    self.assertTrue(all(squares.completes(a, p) for p, a in sheet))
        self.assertEqual(len(self.make(3, 200, "--numbers", "1..10")), 200)

    def test_fractions_over_one_denominator(self):
        options = ("puzzle", "3", "--numbers", "1/4..9/4", "--seed", "1", "--answers")
        lowest, common = self.run_cli(*options), self.run_cli(*options, "--fractions", "common")
        self.assertEqual(squares.parse_all(common.stdout), squares.parse_all(lowest.stdout))
        self.assertEqual(set(common.stdout.split()), {"_", *(f"{i}/4" for i in range(1, 10))})
        self.assertIn("The sum is 3 3/4.", self.run_cli(*options, "--fractions", "mixed").stderr)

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
        self.assertNotIn("34", self.run_cli("puzzle", "4", "--hide-sum", "--seed", "1").stderr)

    def test_refusals(self):
        for arguments, cause in (
            (("2",), "from 3 to 9"),
            (("10",), "from 3 to 9"),
            (("3", "--level", "hard"), "no hard puzzles"),
            (("3", "--numbers", "1,2,3,4,5,6,7,8,12"), "no magic square"),
            (("3", "--numbers", "1..9", "--vary"), "Choose one"),
            (("5", "--kind", "to-20"), "too few for order 5"),
            (("3", "--numbers", "1..8"), "A 3×3 square needs 9."),
            (("3", "--numbers", "1..9", "--kind", "decimals"), "Choose one"),
            (("3", "--numbers", "1,2,3,4,5,6,7,8,8,8"), "Different numbers in the pool: 8."),
            (("3", "--numbers", ",".join(str(2**i) for i in range(12))), "No nine of these"),
            (("4", "--numbers", ",".join(str(2**i) for i in range(20))), "too far apart"),
            (("6", "--kind", "products"), "from 3 to 5"),
            (("3", "--answers-only"), "give --seed"),
            (("3", "--seed", "4711-KM"), "not the code of a sheet"),
            (("3", "--kind", "own"), "needs --numbers"),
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


class RecentSheets(CliTestCase):
    OPTIONS = ("puzzle", "3", "--puzzles", "3", "--kind", "fractions", "--title", "4B")

    def list_kept(self):
        return [path.name.split(".")[0] for path in self.data_home.glob("magic-square/sheets/*")]

    def test_a_sheet_in_a_file_comes_back_by_its_code(self):
        options = (*self.OPTIONS, "--fractions", "mixed", "--paper", "a5", "--landscape")
        self.output_of(*options, "-o", "sheet.html")
        [code] = self.list_kept()
        fetch = ("puzzle", "--seed", code.lower())
        self.assertEqual(
            self.output_of(*fetch, "-f", "html"), (self.folder / "sheet.html").read_text()
        )
        self.assertEqual(
            self.output_of(*fetch, "--answers-only", "-f", "markdown"),
            self.output_of(*options, "--seed", code, "--answers-only", "-f", "markdown"),
        )
        # On another paper it would be kept a second time.
        self.output_of(*fetch, "--answers-only", "-o", "key.html")
        self.assertEqual(self.list_kept(), [code])
        self.assertEqual(
            self.output_of(*fetch, "3", "-f", "html"), (self.folder / "sheet.html").read_text()
        )
        for other in (("--level", "easy"), ("4",), ("3", "--hide-sum")):
            self.assert_refused(self.run_cli(*fetch, *other), "It is among the recent sheets")
        self.assert_refused(self.run_cli("puzzle", "--seed", "7-BBBBB"), "not among your recent")

    def test_only_what_reaches_a_file_is_kept(self):
        for output in ((), ("-o", "-"), ("-o", "/dev/stdout"), ("-o", os.devnull)):
            self.output_of(*self.OPTIONS, "-f", "html", *output)
        self.assert_refused(self.run_cli(*self.OPTIONS, "-o", "no/sheet.html"), "Could not write")
        self.assertEqual(list(self.data_home.iterdir()), [])

    def test_a_data_folder_that_cannot_be_written(self):
        (self.data_home / "magic-square").touch()
        result = self.run_cli(*self.OPTIONS, "-o", "sheet.html")
        self.assertEqual((result.returncode, self.files()), (0, ["sheet.html"]))
        self.assertRegex(result.stderr, "could not be kept.*magic-square/sheets: Not a directory")

    def test_a_bare_number_names_the_sheet_that_it_missed(self):
        self.output_of(*self.OPTIONS, "--seed", "47", "-o", "sheet.html")
        key = (*self.OPTIONS, "--answers-only", "-f", "html", "--seed")
        self.output_of(*key, "47")
        self.output_of(*key, "4", "--hide-sum")
        result = self.run_cli(*key, "47", "--hide-sum")
        self.assertIn(f"recent sheet {self.list_kept()[0]} has other puzzles", result.stderr)


def read_cells(text):
    return [[row.split() for row in square.splitlines()] for square in text.split("\n\n")]


def list_cases(orders):
    levels = ("starter", "easy", "medium", "hard")
    return [(n, level, hides) for n in orders for level in levels[:n] for hides in (False, True)]


class OtherRules(CliTestCase):
    def make(self, kind, order, level, hides):
        """Each puzzle, its answer and the words of that, with cells as texts."""
        options = ["puzzle", str(order), "--kind", kind, "--level", level, "--puzzles", "4"]
        options += ["--answers", "--seed", "2", *(["--hide-sum"] if hides else [])]
        listed = read_cells(self.run_cli(*options).stdout)
        words = re.findall(r"Puzzle \d: (.*)", self.run_cli(*options, "-f", "markdown").stdout)
        return zip(listed[:4], listed[4:], words[4:], strict=True)

    def assert_fills_in_turn(self, cells, lines):
        blanks = {i for i, cell in enumerate(cells) if cell == "_"}
        self.assertGreaterEqual(len(blanks), 2)
        while blanks:
            blanks -= next(lone for line in lines if len(lone := blanks & set(line)) == 1)

    def test_algebra(self):
        def evaluate(cell, x):
            terms = re.findall(r"([-+]?)(?=[\dx])(\d*)(x?)", cell)
            return sum(
                int(sign + (size or "1")) * (x if has_x else 1) for sign, size, has_x in terms
            )

        for order, level, hides in list_cases((3, 4, 6)):
            lines = squares.list_lines(order)
            for puzzle, answer, words in self.make("algebra", order, level, hides):
                total, x = map(int, re.findall(r"-?\d+", words))
                cells, key = squares.flatten(puzzle), [*map(int, squares.flatten(answer))]
                self.assertEqual({sum(key[i] for i in line) for line in lines}, {total})
                for cell, value in zip(cells, key, strict=True):
                    self.assertTrue(cell == "_" or evaluate(cell, x) == value)
                self.assert_fills_in_turn(cells, lines)

                # The equations are linear, so if one other x breaks them, all others do.
                full = [line for line in lines if all(cells[i] != "_" for i in line)]
                totals = {sum(evaluate(cells[i], x + 1) for i in line) for line in full}
                self.assertGreater(len(totals if hides else totals | {total}), 1)

    def test_products(self):
        for order, level, hides in list_cases((3, 4, 5)):
            lines = squares.list_lines(order)
            for puzzle, answer, words in self.make("products", order, level, hides):
                product = int(re.fullmatch(r"The product is (\d+)\\?\.", words)[1])
                cells, key = squares.flatten(puzzle), [*map(int, squares.flatten(answer))]
                self.assertEqual({math.prod(key[i] for i in line) for line in lines}, {product})
                self.assertEqual(len(set(key)), order**2)
                for cell, value in zip(cells, key, strict=True):
                    self.assertIn(cell, ("_", str(value)))
                self.assert_fills_in_turn(cells, lines)
                if hides:
                    self.assertTrue(any(all(cells[i] != "_" for i in line) for line in lines))


class Completing(CliTestCase):
    def test_a_sheet_gives_its_key(self):
        for options in (
            "3 --kind algebra",
            "4 --kind algebra --hide-sum",
            "3 --kind products",
            "5 --kind products --hide-sum",
            "4 --numbers 100..999",
            "5 --kind negatives --hide-sum",
            "4 --kind fractions --fractions mixed",
            "4 --numbers 1/20..19/20 --fractions common",
        ):
            sheet = ("puzzle", *options.split(), "--climb", "--puzzles", "4", "--seed", "4711")
            key = squares.parse_all(self.run_cli(*sheet, "--answers-only").stdout)
            for name, locale in (("a.md", "en_US"), ("a.html", "zh_CN"), ("a.xlsx", "en_US")):
                with self.subTest(options=options, name=name, locale=locale):
                    self.run_cli(
                        *sheet, "-o", name, env={**os.environ, **locale_environment(locale)}
                    )
                    result = self.run_cli("complete", name, "-f", "text")
                    self.assertEqual(result.returncode, 0, result.stderr)
                    self.assertEqual(squares.parse_all(result.stdout), key)


class OwnSquares(CliTestCase):
    def run_on(self, text, *options):
        return self.run_cli("puzzle", "--from", "-", "--answers", *options, stdin=text)

    def test_a_full_square_loses_cells(self):
        for level, blanks in (("starter", 5), ("medium", 10)):
            puzzle, answer = squares.parse_all(self.run_on(BIRTHDAY, "--level", level).stdout)
            self.assertEqual(answer, squares.parse(BIRTHDAY))
            self.assertTrue(squares.completes(answer, puzzle))
            self.assertEqual(squares.flatten(puzzle).count(None), blanks)

    def test_letters_stay(self):
        for text, letters in (
            ("x+10 x+3 x+8\nx+5 12 14\nx+6 16 9\n", "x = 5"),
            ("8 a 6\n_ 5 b\n4 _ _\n", "a = 1, b = 7"),
        ):
            self.assertTrue(self.run_on(text).stdout.startswith(text))
            puzzles, key = self.run_on(text, "-f", "html").stdout.split("Answers")
            self.assertEqual((letters in puzzles, letters in key), (False, True))
            self.assertNotIn("Use ", puzzles)

    def test_an_expression_is_not_graded_as_a_blank(self):
        made = self.run_cli("puzzle", "4", "--kind", "algebra", "--seed", "3", "-f", "markdown")
        self.assertIn("\nEasy\n", made.stdout)
        self.assertIn("\nEasy\n", self.run_on(made.stdout, "-f", "markdown").stdout)

    def test_the_key_of_a_file_needs_no_seed(self):
        first, second = self.run_on(BIRTHDAY), self.run_on(BIRTHDAY)
        self.assertEqual((first.stdout, first.stderr), (second.stdout, second.stderr))

    def test_a_level_that_the_square_lacks(self):
        result = self.run_on("8 1 6 / 3 5 7 / 4 9 2", "--level", "hard")
        self.assertIn("Puzzle 1 is of the level “Medium”", result.stderr)

    def test_a_puzzle_stays_as_it_is(self):
        result = self.run_on("9 2 7\n_ _ _\n_ _ _\n")
        self.assertEqual(result.stdout, "9 2 7\n_ _ _\n_ _ _\n\n9 2 7\n4 6 8\n5 10 3\n")
        self.assertNotIn("answer", result.stderr)
        result = self.run_on("9 2 _\n_ _ _\n_ _ _\n", "--sum", "18")
        self.assertTrue(result.stdout.endswith("5 10 3\n"))

    def test_the_words_around_a_puzzle_count(self):
        for text, answer in (
            ("The sum is 30.\n_ _ _\n_ _ 14\n_ 18 _\n", "16 2 12\n6 10 14\n8 18 4\n"),
            ("Use the numbers 2 to 10\n9 _ _\n_ _ 8\n_ _ _\n", "9 2 7\n4 6 8\n5 10 3\n"),
        ):
            result = self.run_on(text)
            self.assertEqual(result.stdout.split("\n\n")[1], answer)
            self.assertNotIn("several answers", result.stderr)

    def test_several_answers_are_owned_up_to(self):
        result = self.run_on("_ 1 _\n_ 5 _\n_ _ _\n", "-f", "markdown")
        self.assertIn("Puzzle 1 has several answers.", result.stderr)
        self.assertIn("There is more than one answer.", result.stdout)
        self.assertIn("as it stands", self.run_on("30 41 _\n_ _ _\n_ _ _\n").stderr)

    def test_refusals(self):
        for text, options, cause in (
            ("1 2 3\n4 5 6\n7 8 9\n", (), "Square 1: It is not magic"),
            ("1 2 3\n4 5 7\n_ _ _\n", (), "Square 1: There is no completion"),
            ("1 1\n1 1\n", (), "from 3 to 9"),
            ("2 36 24\n144 12 1\n6 4 72\n", (), "Square 1: It has products"),
            ("a+b a-b-c a+c\na-b+c a a+b-c\na-c a+b+c a-b\n", (), "no one answer"),
            ("The product is 216\n12 1 _\n_ 6 _\n_ _ _\n", (), "Square 1: It has products"),
            ("Diagonals do not count\n3 5 _\n_ 9 2\n_ _ _\n", (), "or no diagonals"),
            (BIRTHDAY, ("4",), "Choose one of --from and N"),
            (BIRTHDAY, ("--kind", "to-20"), "Choose one of --from and --kind"),
        ):
            self.assert_refused(self.run_on(text, *options), cause)


if __name__ == "__main__":
    unittest.main()
