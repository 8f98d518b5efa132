# SPDX-License-Identifier: GPL-3.0-or-later
"""Homework as it is set: letters, a stated sum, products, and no diagonals."""

import json
import os
import random
import squares
import unittest
from squares import empty
from support import CliTestCase, locale_environment

LUCAS = "a+b a-b-c a+c\na-b+c a a+b-c\na-c a+b+c a-b\n"
EQUATION = "x+10 x+3 x+8\nx+5 12 14\nx+6 16 9\n"
PRODUCTS = "12 1 18\n9 6 4\n2 36 3\n"
OPEN = "_ _ _\n_ _ 58\n44 _ _\n"
WITH_150 = "64 30 56\n42 50 58\n44 70 36\n"
LO_SHU = "8 1 6\n3 5 7\n4 9 2\n"
FORMATS = ("text", "aligned", "csv", "tsv", "json", "markdown", "latex", "html", "xlsx")


class HomeworkTestCase(CliTestCase):
    def complete(self, puzzle, *options):
        return self.run_cli("complete", "-", "--seed", "1", *options, stdin=puzzle)

    def assert_completes(self, puzzle, answer, says, *options):
        result = self.complete(puzzle, *options)
        self.assertEqual((result.returncode, result.stdout), (0, answer), result.stderr)
        self.assertIn(says, result.stderr)

    def assert_has_none(self, puzzle, says, *options):
        result = self.complete(puzzle, *options)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        self.assertIn(says, result.stderr)

    def assert_checks(self, square, code, says, *options):
        result = self.run_cli("check", "-", *options, stdin=square)
        self.assertEqual(result.returncode, code, result.stdout + result.stderr)
        self.assertIn(says, result.stdout)


class Letters(HomeworkTestCase):
    def test_one_answer(self):
        for puzzle, answer, says in (
            (EQUATION, "15 8 13\n10 12 14\n11 16 9\n", "x = 5."),
            ("_ 6 x+4\n_ 11 _\n_ 2x _", "15 6 12\n8 11 14\n10 16 7\n", "x = 8."),
            ("x 5 ?\n? x ?\n? 3 x", "4 5 3\n3 4 5\n5 3 4\n", "x = 4."),
            ("8 1 6\n3 n/2 7\n4 -(1-n) 2", "8 1 6\n3 5 7\n4 9 2\n", "n = 10."),
        ):
            with self.subTest(puzzle):
                self.assert_completes(puzzle, answer, says)

    def test_equal_letters_are_equal(self):
        self.assert_has_none("x 1 ?\n3 5 ?\n? x 2", "No value of x works.")
        self.assert_has_none("x 1 ?\n3 5 ?\n? x 2", "Write “_”")

    def test_one_letter_for_every_blank(self):
        self.assert_completes("8 x x\nx 5 7\nx x x", "8 1 6\n3 5 7\n4 9 2\n", "taken as a blank")
        result = self.complete("x x x\nx 5 x\nx x x")
        self.assertTrue(squares.is_normal(squares.parse(result.stdout)))

    def test_free_letters(self):
        self.assert_completes("a+b _ a+c\n_ a _\n_ _ _", LUCAS, "a, b, c may be any numbers.")
        self.assertIn("and then y = x - 3.", self.complete("x+3 _ x+1\n_ x _\n_ _ y").stderr)

    def test_a_lone_letter_that_the_sums_leave_free(self):
        for puzzle, answer, first, guess in (
            (
                "Find x.\n8 1 _\n_ _ _\n_ _ x",
                "8 1 3x/2+3\n2x-1 x/2+4 9-x\n5-x/2 x+7 x\n",
                "x may be any number.",
                "If the numbers must be 1 to 9, then x = 2.",
            ),
            (
                "求a和b。\n8 a _\n_ 5 _\n_ b _",
                "8 a 7-a\n4-a 5 a+6\na+3 10-a 2\n",
                "a may be any number, and then b = 10 - a.",
                "If the numbers must be 1 to 9, one answer is a = ",
            ),
        ):
            with self.subTest(puzzle):
                self.assert_completes(puzzle, answer, guess)
                self.assertIn(first, self.complete(puzzle).stderr.splitlines()[0])
                self.assertNotIn("only completion", self.complete(puzzle).stderr)
        self.assert_completes("Use 1 to 9.\n8 1 _\n_ _ _\n_ _ x", LO_SHU, "x = 2.")
        result = self.complete("_ 1 _\n_ 6 _\n_ _ x", "--products")
        self.assertIn("x may be any number.", result.stderr.splitlines()[0])

    def test_a_letter_that_the_sums_fix_among_open_blanks(self):
        result = self.complete("x _ _\n_ _ 30\n_ 10 _")
        self.assertIn("other completions", result.stderr)
        self.assertRegex(result.stderr.splitlines()[0], r"(^|: )x = 20\.$")

    def test_uniqueness_names_the_numbers_that_it_rests_on(self):
        self.assert_completes("8 1 _\n_ _ _\n_ _ _", LO_SHU, "only completion with the numbers 1")
        self.assert_completes("8 1 6\n_ 5 _\n_ _ _", LO_SHU, "It is the only completion.")

    def test_steps_as_a_pupil_writes_them(self):
        steps = self.complete("x _ _\n_ _ 8\n_ 10 _", "--explain").stdout
        self.assertRegex(steps, r"^1\. .* 2x = 8 \+ 10, so x = 9\.\n2\. The given cells")
        steps = self.complete("v 24 w\n18 x y\n25 z 21", "--explain").stdout
        self.assertIn("the equation w + y + 21 = y + 40, so w = 19.", steps)
        self.assertIn("Then z = y - 6 = 20.", steps)
        self.assert_has_none("2x 3 2\ny -3 _\n0 _ _", "makes (-6) + (-3) + 0 = -9, not -1.")

    def test_nobody_expects_1_to_9_with_fractions_or_negatives(self):
        for puzzle in ("3/2 _ _\n_ 5/2 _\n2 _ _", "-3 2 1\n_ 0 _\n_ _ _"):
            self.assertNotIn("1 to 9", self.complete(puzzle).stderr)
        self.assertIn("1 to 9 would not do", self.complete("9 2 7\n_ _ _\n_ _ _").stderr)

    def test_negative_numbers_are_not_called_positive(self):
        self.assertIn("not all positive", self.complete("-3 2 1\n4 0 x\n-1 -2 3").stderr)

    def test_named_numbers_settle_free_letters(self):
        puzzle = "x+3 _ x+1\n_ x _\n_ _ _"
        self.assert_completes(puzzle, "8 1 6\n3 5 7\n4 9 2\n", "x = 5.", "--numbers", "1..9")
        self.assertEqual(self.complete(LUCAS, "--count").stdout, "8\n")

    def test_steps_are_equations(self):
        self.assertEqual(
            self.complete(EQUATION, "--explain").stdout.splitlines()[:2],
            [
                "1. Row 1 gives the sum: (x + 10) + (x + 3) + (x + 8) = 3x + 21.",
                (
                    "2. Row 2 gives the equation (x + 5) + 12 + 14 = 3x + 21."
                    " That is x + 31 = 3x + 21, so x = 5."
                ),
            ],
        )

    def test_what_is_not_linear(self):
        for cell in ("x^2", "x²", "1/x", "2xy", "x(x+1)"):
            for puzzle in (
                f"{cell} x+3 x+8\n5 12 14\n6 16 9",
                f"8,1,6\n3,{cell},7\n4,9,2",
            ):
                with self.subTest(puzzle):
                    self.assert_refused(self.complete(puzzle), f"“{cell}” is not linear")

    def test_check(self):
        self.assert_checks(LUCAS, 0, "every value of its letters, with the sum 3a.")
        self.assert_checks(LUCAS.replace("a+b-c", "a+b"), 1, "Row 2 adds up to 3a+c, not 3a.")
        self.assert_checks(EQUATION, 1, "Not magic for every value")
        report = json.loads(self.run_cli("check", "-", "--json", stdin=LUCAS).stdout)
        self.assertEqual((report["magic"], report["constant"]), (True, "3a"))

    def test_every_format_keeps_them(self):
        for square in (LUCAS, "x/2 -(n+1) 1/3\n_ 1+2e 甲\n2α 0.5y-1 -y\n"):
            for name in FORMATS:
                for sums in ((), ("--sums",)):
                    with self.subTest(square=square, name=name, sums=sums):
                        self.run_cli("convert", "-", "-f", name, "-o", name, *sums, stdin=square)
                        result = self.run_cli("convert", name)
                        self.assertEqual(result.stdout, square, result.stderr)

    def test_sums_are_expressions(self):
        written = self.output_of("convert", "-", "--sums", stdin=LUCAS)
        self.assertEqual(written.count("3a"), 8)

    def test_no_formula_in_a_spreadsheet(self):
        written = self.output_of("convert", "-", "-f", "csv", stdin="-x 1\n2 3")
        self.assertEqual(written, "'-x,1\r\n2,3\r\n")

    def test_spaces_around_signs(self):
        for gap in ("  ", " ", "\t", ","):
            rows = [row.replace(" ", gap).replace("+", " + ") for row in EQUATION.splitlines()]
            with self.subTest(gap):
                self.assertEqual(
                    self.run_cli("convert", "-", stdin="\n".join(rows)).stdout, EQUATION
                )


class StatedSums(HomeworkTestCase):
    def test_wordings(self):
        for text in (
            "Each line adds up to 150.",
            "Magic sum = 150",
            "The magic number is 150",
            "**Sum: 150**",
            "Q3. Complete the 3x3 square so that every row, column and diagonal totals 150. "
            "(2 marks)",
            "2) The sum of the numbers in each row, column and diagonal must be 150.",
            "The 3 numbers in each row add up to 150.",
            "The numbers add up to 150 in every direction.",
            "All rows, columns and both main diagonals must have a total of 150 (3 marks)",
            "Make the sum 150 in each row.",
            "每一横行、竖行、斜行上的三个数加起来都是150",
            "构造一个幻和为150的三阶幻方",
            "幻和为150",
            "第3题：使每行、每列及每条对角线上三个数的和都等于１５０。",
        ):
            for puzzle in (f"{text}\n{OPEN}", f"{OPEN}\n{text}\n"):
                with self.subTest(puzzle):
                    self.assert_completes(puzzle, WITH_150, "states the sum 150")

    def test_the_option_overrules_it(self):
        self.assert_completes("Magic sum = 90\n" + OPEN, WITH_150, "sum is 150", "--sum", "150")

    def test_numbers(self):
        answer = "16 2 12\n6 10 14\n8 18 4\n"
        for text in (
            "Use the even numbers from 2 to 18.",
            "Use 4, 6, 8, 10, 12, 14 and 18.",
        ):
            self.assert_completes(f"{text}\n16 2 _\n_ _ _\n_ _ _", answer, "names the numbers")

    def test_a_number_that_is_not_understood(self):
        for text in (
            "The corners add up to 200.",
            "Aim for 150 everywhere.",
            "The sum of all the numbers is 450.",
            "The sum is 150. The sum is 160.",
            "The sum is 3x + 150.",
            "Each line adds up to two and three quarters.",
            "Each line adds up to one thousand and two.",
            "每行每列及对角线的和都是一百五",
            "Use the first ten even numbers.",
            "Each line adds up to 3 more than 147.",
            "Every row must total 150%",
            "Each row has the same sum and the top left is 64.",
            "In each row the sum is equal, and a + b = 10.",
            "The top two rows add up to 300.",
            "Grand total: 450",
            "Do not use the numbers 1 to 9.",
            "Use only square numbers.",
            "Use consecutive numbers.",
            "Give every row and column a different sum.",
            "每行的和是75的2倍。",
            "两条对角线的总和是300。",
        ):
            with self.subTest(text):
                self.assert_refused(self.complete(f"{text}\n{OPEN}"), "not understood")
        text = "Aim for 150 everywhere.\n"
        self.assert_completes(text + OPEN, WITH_150, "was not used", "--sum", "150")
        self.assert_completes(text + WITH_150.replace("58", "_"), WITH_150, "was not used")

    def test_words_that_leave_out_the_diagonals(self):
        for text in ("Rows and columns only.", "Diagonals do not count.", "不考虑对角线"):
            self.assert_completes(
                f"{text}\n1 5 _\n_ 7 _\n8 _ 4\n",
                "1 5 9\n6 7 2\n8 3 4\n",
                "Only the rows and columns",
            )

    def test_words_that_name_only_rows_and_columns(self):
        puzzle = "\n1 5 _\n_ 7 _\n8 _ 4\n"
        for text in ("Make each row and each column add up to 15.", "使每行每列的和都等于15。"):
            self.assert_completes(text + puzzle, "1 5 9\n6 7 2\n8 3 4\n", "only rows and columns")
            self.assert_completes(text + "\n8 1 _\n_ _ _\n_ _ _", LO_SHU, "states the sum")
        self.assert_has_none("Magic square: rows and columns make 15." + puzzle, "no completion")

    def test_a_sum_in_words(self):
        for total, english, chinese in (
            (6, "six", "六"),
            (13, "thirteen", "十三"),
            (18, "eighteen", "十八"),
            (19, "Nineteen", "十九"),
            (21, "twenty-one", "二十一"),
            (60, "sixty", "六十"),
            (105, "a hundred and five", "一百零五"),
            (215, "two hundred fifteen", "两百一十五"),
        ):
            for text in (f"Each line adds up to {english}.", f"每行每列的和都等于{chinese}。"):
                with self.subTest(text):
                    self.assertIn(f"the sum {total}.", self.complete(f"{text}\n{OPEN}").stderr)

    def test_a_sum_with_a_fraction_sign(self):
        answer = "4/5 1/10 3/5\n3/10 1/2 7/10\n2/5 9/10 1/5\n"
        self.assert_completes("Each line adds up to 1½.\n4/5 _ _\n_ _ _\n2/5 _ _", answer, "3/2")

    def test_values_for_letters(self):
        for text in (
            "Let a = 5, b = 3 and c = 1.",
            "Let a=5,b=3,c=1",
            "当a=5，b=3，c=1时，完成幻方。",
        ):
            self.assert_completes(f"{text}\n{LUCAS}", LO_SHU, "states that a = 5, b = 3, c = 1.")
        self.assert_completes(EQUATION + "Answer: x = 4", "15 8 13\n10 12 14\n11 16 9\n", "x = 5.")

    def test_consecutive_numbers(self):
        for text, centre, numbers in (
            ("Fill in 9 consecutive numbers.", "8", range(4, 13)),
            ("Use the first nine odd numbers.", "_", range(1, 18, 2)),
            ("Use the first 9 even numbers.", "_", range(2, 19, 2)),
            ("Use 9 consecutive numbers starting from 5.", "_", range(5, 14)),
            ("用从5开始的九个连续奇数填幻方", "_", range(5, 22, 2)),
            ("Use consecutive even numbers. The sum is 30.", "_", range(2, 19, 2)),
            ("用九个连续自然数构造一个三阶幻方，使幻和为60。", "_", range(16, 25)),
        ):
            with self.subTest(text):
                result = self.complete(f"{text}\n_ _ _\n_ {centre} _\n_ _ _")
                self.assertEqual(sorted(map(int, result.stdout.split())), list(numbers))

    def test_no_answer_with_numbers_that_the_text_rules_out(self):
        for text in (
            "Use different positive integers. The sum is 12.",
            "填入不同的正整数，幻和为12",
        ):
            result = self.complete(f"{text}\n{empty(3)}")
            self.assertEqual((result.returncode, result.stdout), (3, ""), result.stderr)

    def test_words_for_products(self):
        for text in (
            "The product of each row, column and diagonal is the same.",
            "When the numbers in any line are multiplied, the answer is the same.",
            "Each row has a product of 216.",
            "每行、每列、每条对角线上三个数的乘积都相等",
        ):
            with self.subTest(text):
                self.assert_completes(f"{text}\n12 1 18\n_ 6 _\n_ _ _", PRODUCTS, "product is 216")

    def test_a_product_is_never_taken_for_a_sum(self):
        for text in (
            "The numbers in each line multiplied together make 216.",
            "Multiply the three numbers in any line to get 216.",
            "When multiplied, each line equals 216.",
            "Multiplication puzzle. Each line makes 216.",
            "Each line times to 216",
            "用乘法，每行都等于216",
        ):
            with self.subTest(text):
                self.assert_completes(f"{text}\n12 1 _\n_ _ _\n_ _ _", PRODUCTS, "product 216")

    def test_other_operations_are_refused_even_if_sums_would_decide(self):
        for text in (
            "The mean of each row is 216.",
            "Each line has a difference of 216.",
            "The sum of the squares in each row is 216",
            "Subtraction square: each line gives 216",
            "每行的平均数是216",
        ):
            with self.subTest(text):
                self.assert_refused(
                    self.complete(f"{text}\n12 1 _\n_ 6 _\n_ _ _"), "not understood"
                )

    def test_words_that_only_sound_like_rules(self):
        for text in (
            "Multiplication week. Each line adds up to 15.",
            "Use subtraction: each row adds up to 15.",
            "What do you get if you multiply the corners?",
            "Do not forget the diagonals.",
            "There is one answer.",
            "Total: 10 marks",
            "Find the product of the two missing corners.",
            "每行的和是一样的",
            "完成幻方，求x与y的乘积。",
        ):
            self.assert_completes(f"{text}\n8 1 _\n_ 5 _\n_ _ _", "8 1 6\n3 5 7\n4 9 2\n", "15")

    def test_our_own_sheets_give_their_keys(self):
        sheets = [
            ("3", "--kind", kind)
            for kind in ("normal", "negatives", "products", "decimals", "fractions")
        ]
        sheets += [
            ("3", "--level", "medium", "--kind", "to-100"),
            ("4", "--level", "hard"),
        ]
        sheets += [("4", "--level", "hard", "--kind", "own", "--numbers", "3,6,...,48")]
        chinese = {**os.environ, **locale_environment("zh_CN")}
        for options in sheets:
            command = ("puzzle", *options, "--puzzles", "3", "--seed", "7")
            both = self.run_cli(*command, "--answers").stdout
            key = squares.parse_all(self.run_cli("convert", "-", stdin=both).stdout)[3:]
            for name, env in (
                ("markdown", None),
                ("html", None),
                ("xlsx", None),
                ("html", chinese),
            ):
                with self.subTest(options=options, name=name, chinese=bool(env)):
                    self.run_cli(*command, "-f", name, "-o", "sheet", env=env)
                    result = self.run_cli("complete", "sheet")
                    self.assertEqual(result.returncode, 0, result.stderr)
                    self.assertEqual(squares.parse_all(result.stdout), key)


class OtherRules(HomeworkTestCase):
    def test_products(self):
        self.assert_completes("12 1 18\n_ 6 _\n_ _ _", PRODUCTS, "product is 216", "--products")
        self.assert_completes("2x 1 3x\n_ x _\n_ _ _", PRODUCTS, "x = 6.", "--products")
        self.assert_completes("The product is 216.\n12 1 _\n_ _ _\n_ _ _", PRODUCTS, "product 216")
        self.assert_has_none(empty(3), "2^(1/3)", "--products", "--sum", "2")
        self.assert_refused(self.complete("x+1 _\n_ _", "--products"), "“x+1”")

    def test_products_with_a_choice(self):
        numbers = ("--products", "--numbers", "1,2,3,4,6,9,12,18,36")
        self.assertEqual(self.complete(empty(3), *numbers, "--count").stdout, "8\n")
        for options in (numbers, ("--products",), ("--products", "--sum", "1000")):
            result = self.complete(empty(3), *options)
            self.assertIn("distinct positive whole", result.stderr)
            self.assert_checks(result.stdout, 0, "Magic with the product", "--products")

    def test_checking_products(self):
        self.assert_checks(PRODUCTS, 1, "every line multiplies to 216")
        self.assert_checks(PRODUCTS, 0, "product 216", "--products")
        spoilt = PRODUCTS.replace("36", "35")
        self.assert_checks(spoilt, 1, "Row 3 multiplies to 210, not 216.", "--products")
        self.assert_checks(spoilt, 1, "Row 3 multiplies to 210, not 216.")
        self.assert_checks(PRODUCTS.replace(" 6 ", " 7 "), 1, "4 lines do not multiply to 216")
        large = "\n".join(
            " ".join(n + "0" * 12 for n in row.split()) for row in PRODUCTS.split("\n")
        )
        self.assert_checks(large, 0, "product 216" + "0" * 36 + ".", "--products")

    def test_sums_have_no_say_beside_products(self):
        def check(square, *options):
            return self.run_cli("check", "-", "--products", *options, stdin=square)

        self.assertNotRegex(check(LO_SHU).stdout, "(agic|Associative|Concentric): yes")
        right, wrong = (
            json.loads(check(square, "--json").stdout)
            for square in (PRODUCTS, PRODUCTS.replace("36", "35"))
        )
        members = ("magic", "constant", "lines_off", "missing")
        self.assertEqual([right[name] for name in members], [True, None, [], []])
        self.assertFalse(wrong["magic"])
        self.assertEqual(wrong["lines_off"][0], {"kind": "row", "index": 3, "product": "210"})
        self.assert_refused(check(PRODUCTS, "--against", "siamese"), "--against")

    def test_check_heeds_the_rules_in_the_text(self):
        text = "Each line has a product of 216.\n"
        self.assert_checks(text + PRODUCTS, 0, "Magic with the product 216")
        self.assert_checks(text + PRODUCTS.replace("36", "35"), 1, "multiplies to 210, not 216")
        self.assert_checks(f"{LO_SHU}\n{text}{PRODUCTS}\n{LO_SHU}", 0, "3 of 3 squares pass")
        semi_magic = "1 5 9\n6 7 2\n8 3 4\n"
        self.assert_checks("Diagonals do not count.\n" + semi_magic, 0, "All rows and columns")
        self.assert_checks("The diagonals don't match.\n" + semi_magic, 1, "only semi-magic")

    def test_no_diagonals(self):
        answer = "7 12 5\n8 3 13\n9 9 6\n"
        self.assert_completes("7 12 5\n_ 3 _\n9 _ _", answer, "sum is 24", "--no-diagonals")
        self.assert_checks(answer, 0, "All rows and columns add up to 24", "--no-diagonals")
        self.assert_checks(answer, 1, "only semi-magic")
        for order, count in ((3, "72\n"), (4, "549504\n")):
            options = ("--no-diagonals", "--count", "--time-limit", "1000")
            self.assertEqual(self.complete(empty(order), *options).stdout, count)
        self.assert_checks(
            self.complete(empty(12), "--no-diagonals").stdout, 0, "", "--no-diagonals"
        )


class Checking(HomeworkTestCase):
    def test_the_sum_leaves_the_fewest_cells_wrong(self):
        self.assert_checks("8 1 6\n3 7/3 7\n4 9 _", 1, "3 lines do not add up to 15")

    def test_a_list_says_how_many_pass_with_repeats(self):
        self.assert_checks(LO_SHU + "\n" + "5 5 5\n" * 3, 0, "In 1 of those, numbers repeat.")

    def test_sums_of_fractions_are_fractions(self):
        self.assert_checks("2/3 1/12 1/2\n1/4 5/12 7/12\n1/3 3/4 1/6", 0, "the sum 5/4")

    def test_a_puzzle_of_other_numbers_misses_none_of_1_to_9(self):
        report = self.run_cli("check", "-", stdin="_ _ 6\n_ _ _\n12 _ 8").stdout
        self.assertNotIn("Missing", report)
        self.assert_checks("_ _ 6\n_ _ _\n4 _ 2", 1, "Missing from 1 to N²: 1, 3, 5, 7, 8, 9.")

    def test_only_properties_that_hold_are_listed(self):
        report = self.run_cli("check", "-", stdin="8 1 6\n3 5 7\n4 9 2").stdout
        self.assertIn("Associative: yes", report)
        self.assertNotIn("Pandiagonal", report)


class LargeAndPandiagonal(HomeworkTestCase):
    def test_what_the_sums_decide_at_any_order(self):
        full = self.output_of("499")
        self.assert_completes(full.replace(" 4711 ", " 0 "), full, "only completion")
        rows = [row.split() for row in full.splitlines()]
        for index, row in enumerate(rows):
            row[index] = "_"
        self.assert_completes("\n".join(map(" ".join, rows)), full, "only completion")

    def assert_pandiagonal(self, result):
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assert_checks(result.stdout, 0, "Pandiagonal: yes")

    def test_two_givens(self):
        for order in (7, 11, 25):
            puzzle = [["_"] * order for _ in range(order)]
            puzzle[1][2], puzzle[4][3] = "5", "38"
            result = self.complete("\n".join(map(" ".join, puzzle)), "--require", "pandiagonal")
            self.assert_pandiagonal(result)
            self.assertTrue(squares.is_normal(squares.parse(result.stdout)))

    def test_two_givens_that_share_a_line_and_a_digit(self):
        for order in (7, 11, 25):
            for seed in range(4):
                puzzle = squares.give_two(order, random.Random(seed), is_awkward=True)
                options = ("--require", "pandiagonal", "--time-limit", "100")
                result = self.complete(squares.write(puzzle), *options)
                self.assert_pandiagonal(result)
                answer = squares.parse(result.stdout)
                self.assertTrue(squares.is_normal(answer) and squares.completes(answer, puzzle))

    def test_singly_even_orders(self):
        for order in (10, 14):
            result = self.complete(empty(order), "--require", "pandiagonal", "--time-limit", "1000")
            self.assert_pandiagonal(result)
            self.assertIn("distinct positive whole", result.stderr)


class Birthdays(CliTestCase):
    def assert_top_row(self, date, row, locale=None):
        env = locale and {**os.environ, **locale_environment(locale)}
        result = self.run_cli("new", "--birthday", date, env=env)
        self.assertEqual(result.stdout.split("\n")[0], row, result.stderr)

    def test_the_year_last(self):
        for date in ("22.12.1887", "22/12/1887", "12/22/1887"):
            self.assert_top_row(date, "22 12 18 87")

    def test_the_locale_says_which_is_the_day(self):
        self.assert_top_row("3/4/1987", "3 4 19 87")
        self.assert_top_row("3/4/1987", "4 3 19 87", "en_US")
        self.assert_top_row("3.4.1987", "3 4 19 87", "en_US")
        self.assertIn("3 April 1987", self.run_cli("new", "--birthday", "3/4/1987").stderr)


if __name__ == "__main__":
    unittest.main()
