# SPDX-License-Identifier: GPL-3.0-or-later
"""What the judge says of programs as students write them. Each is compiled, most of them twice."""

import json
import unittest
from judging import CPP, PROGRAMS, PYTHON, C, JudgeTestCase

# The contest, verdict, rule, first line at fault, and words of the summary.
SAMPLES = {
    "Main.java": ("noip", "accepted", None, None, "Accepted"),
    "formula.pas": ("noip", "accepted", None, None, "Accepted"),
    "cxx20.cpp": ("atcoder", "accepted", None, None, "Accepted"),
    "big_local_array.c": ("noip", "accepted", None, None, "Accepted"),
    "freopen_files.c": ("atcoder", "wrong-answer", None, None, "reads only standard output"),
    "hog_512mb.c": ("noip", "memory-limit", None, None, "128 MiB"),
    "answer_in_wrong_file.c": ("noip", "wrong-answer", None, None, "“magic.ans”"),
    "windows_h.cpp": ("noip", "compile-error", None, 2, "judges run Linux"),
    "assign_in_test.c": ("noip", "wrong-answer", None, 13, "needs =="),
    "rule1_stale_column.c": ("noip", "wrong-answer", 1, None, "starts from another cell"),
    "if_not_else.c": ("noip", "wrong-answer", None, None, "two moves in one step"),
    "prompt_then_bug.c": ("noip", "wrong-answer", 3, None, r"Rule 3.*Also.*“n\? 1”"),
    "negative_modulo.c": ("atcoder", "crash", None, 11, r"Line 11 reads a\[-1\]"),
    "print_from_0.c": ("noip", "wrong-answer", None, None, "shifted by a row and a column"),
    "void_main_right.c": ("noip", "crash", None, None, "square is right.*return 0"),
}
JAVA = """// \udcd6\udcd0 public class Other
package lesson;
public class Magic {
  static class Cell {}
  public static void main(String[] words) {
    int[] a = new int[1];
    a[2] = 1;
  }
}
"""
# It steps up and right, and then comes back in.
WRAPPING = C.replace(
    C[C.index("    if (r == 1 &&") : C.index("    a[r][c] = k;")],
    """    int up = r - 1, right = c + 1;
    if (up < 1) up = n;
    if (right > n) right = 1;
    if (a[up][right]) r++;
    else r = up, c = right;
""",
)
FORMULA = """n = int(input())
for i in range(n):
    print(*(n * ((i + j + 1 + n // 2) % n) + (i + 2 * j + 1) % n + 1 for j in range(n)))
"""
PASCAL = "var a: array[1..3] of longint; n: longint;\nbegin\n  readln(n);\n  a[n + 1] := 1\nend.\n"


def get_lines(report):
    return [line["line"] for line in report["source_lines"]]


class Samples(JudgeTestCase):
    def copy(self, name):
        """They are kept as text, away from our formatters."""
        return self.write(name, (PROGRAMS / f"{name}.txt").read_text())

    def test_each(self):
        self.assertEqual({path.stem for path in PROGRAMS.iterdir()}, {*SAMPLES, "local_array.c"})
        for name, (contest, verdict, rule, line, words) in SAMPLES.items():
            with self.subTest(name):
                options = ("--json", "--contest", contest, "--orders", "1..5")
                report = json.loads(self.judge(*options, self.copy(name)).stdout)
                self.assertEqual((report["verdict"], report["rule"]), (verdict, rule))
                self.assertEqual(get_lines(report)[:1], [line] if line else [])
                self.assertRegex(report["summary"], words)

    def test_array_that_is_not_zeroed(self):
        """What it holds is chance, so this takes all the orders."""
        report = self.report(self.copy("local_array.c"))
        self.assertEqual((report["rule"], get_lines(report)), (None, [4]))
        self.assertIn("may not be zeroed", report["summary"])
        self.assertNotIn("small", report["summary"])


class Lines(JudgeTestCase):
    def assert_line(self, name, text, line, words, *options):
        (self.folder / name).write_text(text, errors="surrogateescape")
        report = self.report("--orders", "3", *options, name)
        self.assertEqual(get_lines(report)[:1], [line])
        self.assertIn(words, report["source_lines"][0]["message"])

    def test_c(self):
        self.assert_line("a.c", C.replace("&n", "n"), 7, "as in &n")
        self.assert_line("a.c", C.replace("r--, c = 1", "r--, c = -1"), 16, "writes a[r][-1]")
        self.assert_line("a.c", C.replace("n / 2", "n / (n - 3)"), 8, "divides by zero")

    def test_tracebacks(self):
        self.assert_line("a b.py", PYTHON.replace("//", "/"), 6, "TypeError")
        self.assert_line("张三.java", JAVA, 7, "ArrayIndexOutOfBounds")
        self.assert_line("a.pas", PASCAL, 4, "outside its array")

    def test_slips_that_draw_no_warning(self):
        self.assert_line("a.c", C.replace("n * n", "(n ^ 2)"), 10, "no power")
        self.assert_line("a.c", C.replace("n / 2 + 1", "n + 1 / 2"), 8, "needs parentheses")
        self.assert_line("a.py", PYTHON.replace(" for _ in range(n)]", "] * n"), 3, "same list")
        self.assert_line("a.py", PYTHON.replace("n // 2", "n - 1 // 2"), 4, "needs parentheses")
        self.assert_line("a.py", PYTHON.replace("] = k", "] == k"), 6, "stores it nowhere")
        self.assert_line("a.pas", "var k: byte;\nbegin for k := 1 to 9 do;\nend.", 2, "semicolon")

    def test_a_comment_is_no_slip(self):
        text = PYTHON.replace("n * n + 1):", "n * n):  # up to n ^ 2")
        self.assertEqual(self.report("--orders", "3", self.write("a.py", text))["source_lines"], [])

    def test_a_formula_breaks_no_rule(self):
        report = self.report("--orders", "3..7", self.write("a.py", FORMULA.replace("j + 1", "j")))
        self.assertEqual((report["rule"], get_lines(report)), (None, [3]))

    def test_right_by_luck(self):
        """Column 40 of a row is the unused column 0 of the next."""
        name = self.write(
            "a.c",
            C.replace(
                "if (r == 1 && c == n)", "if (a[r][n + 1] < 0);\n else if (r == 1 && c == n)"
            ),
        )
        report = self.report("--orders", "3,5,39", name)
        self.assertEqual((report["verdict"], get_lines(report)), ("accepted", [11]))
        said = self.judge("--orders", "39", name).stdout
        self.assertRegex(said, r"(?s)11 \| if.*only by luck.*Line 11 reads a\[r\]\[40\]")
        self.assertEqual(self.report("--orders", "37", name)["source_lines"], [])

    def test_a_plain_delete_is_no_cause(self):
        name = self.write("a.cpp", CPP.replace('" ");', '" ");\n  delete a;'))
        self.assertEqual(self.report("--orders", "3", name)["source_lines"], [])

    def test_endless_loop(self):
        endless = "int main(void) {\n  for (;;);\n}"
        self.assert_line("a.c", endless, 2, "time ran out", "--time-limit", "0.2")

    def test_harmless_warnings_are_no_cause(self):
        sloppy = C.replace("/* files */", "int unused, k; if (n < 0 || n > 9 && k) k = 0; r = 1;")
        name = self.write("a.c", sloppy.replace("n, r", "n = 0, r").replace("k <=", "k <"))
        self.assertEqual(self.report("--orders", "3", name)["source_lines"], [])


class Symptoms(JudgeTestCase):
    def test_faults_that_are_no_rule_s(self):
        for right, wrong, orders, words in (
            ("n * n + 1", "n + 1", "3,5", "loop may run to N"),
            ("n * n + 1", "2 * n", "5,7", "stops before N²"),
            ("1, n * n + 1", "n * n", "3..7", "off by one"),
            ("= k", "= (k + 128) % 256 - 128", "11,13", "type cannot hold"),
            ("= k", "= 2 * k - 1", "3..7", "go up by 2"),
            ("1, n * n + 1", "1, n * n + 1, 2", "3..7", "go up by two"),
            ("= k", "= k if k % n == 1 else 0", "3..7", "are not stored"),
            ("*row", "*row[:-1], 0", "3..7", "column stays empty"),
            ("= k", "= 0", "3..7", "Every cell holds 0"),
            ("[0] * n", "[1] * n", "5..9", "what the array starts with"),
            ("*row", "*map(chr, row)", "3", "as characters"),
            ("int(input())", "3", "3..7", "may not read N"),
            ("*row", "*row[: row[0] % 2 + 1]", "3", "rows differ in length"),
            ("*row", "*row[1:]", "3", "3 × 2 numbers"),
            ("*row", "*row, sep=''", "5", "not how it is written"),
        ):
            with self.subTest(wrong):
                name = self.write("a.py", PYTHON.replace(right, wrong))
                report = self.report("--orders", orders, name)
                self.assertIsNone(report["rule"])
                self.assertIn(words, report["summary"])

    def test_a_test_that_holds_too_often(self):
        name = self.write("a.c", C.replace("if (r == 1) r", "if (r == 1 || c != n) r"))
        self.assertIn("test for the first row", self.report("--orders", "3,5", name)["summary"])


class Conclusions(JudgeTestCase):
    def test_rule_at_fault(self):
        for right, wrong, rule, order in (
            ("n / 2 + 1", "n / 2", 0, 1),
            ("r = n, c++", "r = n", 1, 3),
            ("r--, c = 1", "c = 1", 2, 3),
            ("c == n) r++", "c == n) r = n, c = 1", 3, 3),
            (
                "r == 1 && c == n) r++;\n    else if (r == 1) r = n, c++",
                "r == 1) r = n, c = c % n + 1",
                3,
                3,
            ),
            ("a[r - 1][c + 1] == 0", "1", 4, 3),
            ("[c + 1] == 0", "[c + 1] != 0", 4, 3),
            ("k <= n * n", "k < n * n", None, 3),
            ('"%d ", a[r][c]', '"%d ", a[c][r]', None, 3),
        ):
            with self.subTest(wrong):
                name = self.write("a.c", C.replace(right, wrong))
                report = self.report("--orders", "1..7", name)
                self.assertEqual((report["rule"], report["first_failure"]), (rule, order))
                self.assertNotIn("too small", report["summary"])

    def test_wrong_ways_back_in(self):
        for right, wrong, rule in (
            ("right = 1", "right = n", 2),
            ("right > n", "right >= n", 2),
            ("up = n", "up = 1", 1),
            ("up < 1", "up <= 1", 1),
            ("if (right", "else if (right", 3),
            ("r++;", "r++, c = right;", 4),
        ):
            with self.subTest(wrong):
                name = self.write("a.c", WRAPPING.replace(right, wrong))
                self.assertEqual(self.report("--orders", "1..13", name)["rule"], rule)

    def test_edges_that_are_too_wide(self):
        for right, wrong, rule in (
            ("if (r == 1) r", "if (r <= 2) r", 1),
            ("(c == n)", "(c >= n - 1)", 2),
        ):
            with self.subTest(wrong):
                name = self.write("a.c", C.replace(right, wrong))
                self.assertEqual(self.report("--orders", "1..13", name)["rule"], rule)

    def test_a_start_that_is_rounded_to_even(self):
        name = self.write("a.py", PYTHON.replace("n // 2", "round(n / 2) - 1"))
        self.assertEqual(self.report("--orders", "3..9", name)["rule"], 0)

    def test_small_array(self):
        report = self.report("--orders", "9,21", self.write("a.c", C.replace("40", "20")))
        self.assertEqual((report["rule"], report["first_failure"]), (None, 21))
        self.assertIn("an array is too small", report["summary"])

    def test_a_small_array_hides_no_rule(self):
        name = self.write("a.c", C.replace("40", "20").replace("c == n) r++", "c == n) c--"))
        self.assertEqual(self.report("--orders", "3..9,99", name)["rule"], 3)

    def test_no_small_array_without_evidence(self):
        name = self.write("a.py", PYTHON.replace("in a:", "in a[:5]:"))
        report = self.report("--orders", "5,7", name)
        self.assertIn("right up to N = 5", report["summary"])
        self.assertNotIn("array", report["summary"])

    def test_orders_that_disagree_name_no_rule(self):
        right = "if a[(r - 1) % n][(c + 1) % n]:"
        wrong = "if (n, k) in ((3, 1), (5, 3)):\n        r = {3: 1, 5: 4}[n]\n    el"
        name = self.write("a.py", PYTHON.replace(right, wrong + right))
        rules = [self.report("--orders", orders, name)["rule"] for orders in ("3", "5", "3,5")]
        self.assertEqual(rules, [1, 2, None])
        self.assertNotRegex(self.judge("--orders", "3,5", name).stdout, r"[Rr]ule \d")

    def test_atcoder_words(self):
        name = self.write("a.py", PYTHON.replace("r = (r + 1) % n", "c = (c + 1) % n"))
        result = self.judge("--contest", "atcoder", "--orders", "5", name)
        self.assertIn("so 6 goes in ((r + 1) mod N, c)", result.stdout)
        self.assertNotIn("ule", result.stdout)

    def test_a_prompt_does_not_hide_the_rule(self):
        body = "read n; [ $n = 1 ] && echo 'N? 1' || printf '8 1 6\\n3 5 4\\n7 9 2\\n'"
        name = self.write("a", f"#!/bin/sh\n{body}")
        report = self.report("--orders", "1,3", name)
        self.assertEqual([test["result"] for test in report["tests"]], ["format", "wrong-answer"])
        self.assertEqual((report["rule"], report["first_failure"]), (4, 1))


if __name__ == "__main__":
    unittest.main()
