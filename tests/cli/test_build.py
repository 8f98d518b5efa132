# SPDX-License-Identifier: GPL-3.0-or-later
"""The default command: an order in, a square out."""

import csv
import hashlib
import io
import os
import pty
import subprocess
import unittest
from support import VERSION, CliTestCase, find_shared

TEXT = "8 1 6\n3 5 7\n4 9 2\n"
CSV = "8,1,6\r\n3,5,7\r\n4,9,2\r\n"


def walk(order):
    """The contest's answer, by walking on a torus."""
    cells = [[0] * order for _ in range(order)]
    row, column = 0, order // 2
    for number in range(1, order * order + 1):
        cells[row][column] = number
        up, right = (row - 1) % order, (column + 1) % order
        row, column = (row + 1, column) if cells[up][right] else (up, right)
    return "".join(" ".join(map(str, line)) + "\n" for line in cells)


class Contest(CliTestCase):
    def test_every_order_of_the_contest(self):
        for order in range(1, 40, 2):
            with self.subTest(order):
                self.assertEqual(self.output_of(stdin=f"{order}\n"), walk(order))

    def test_rows_longer_than_a_run(self):
        self.assertTrue(self.output_of("1025") == walk(1025))

    def test_agrees_with_octave(self):
        lines = find_shared("oracle/octave-magic.sha256").read_text().splitlines()
        digests = {order: digest for order, digest in map(str.split, lines) if int(order) % 2}
        self.assertTrue(digests)
        for order, digest in digests.items():
            with self.subTest(order):
                self.assertEqual(hashlib.sha256(self.output_of(order).encode()).hexdigest(), digest)

    def test_forms_of_input(self):
        for stdin in ("3", "3\r\n", "\n \n 3 \n", "３\n", "\ufeff3\n", "3\nmore\n"):
            with self.subTest(stdin):
                self.assertEqual(self.output_of(stdin=stdin), TEXT)
        self.assertEqual(self.output_of("-", stdin="3"), TEXT)

    def test_answers_before_the_input_ends(self):
        process = self.start_cli(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        process.stdin.write(b"3\n")
        self.assertEqual(process.stdout.read().decode(), TEXT)

    def test_needs_no_display_or_locale(self):
        self.assertEqual(self.output_of("３", "-o", "幻方.csv", env={"LC_ALL": "C"}), "")
        self.assertEqual(self.files(), ["幻方.csv"])


class Options(CliTestCase):
    def test_format(self):
        self.assertEqual(self.output_of("--format", "csv", "3"), CSV)
        self.assertEqual(self.output_of("3", "--format=text"), TEXT)

    def test_sums_make_a_rectangular_csv(self):
        rows = list(csv.reader(io.StringIO(self.output_of("601", "--sums", "--format", "csv"))))
        constant = str(601 * (601**2 + 1) // 2)
        self.assertEqual([len(row) for row in rows], [603] * 604)
        self.assertEqual({tuple(row[-2:]) for row in rows[:601]}, {("row sum", constant)})
        self.assertEqual(rows[601], [constant] * 601 + ["column sums", ""])

    def test_output_file(self):
        for name, options, expected in (
            ("a.csv", [], CSV),
            ("b.csv", ["--format", "text"], TEXT),
            ("no-extension", [], TEXT),
            ("square:5.csv", [], CSV),
        ):
            with self.subTest(name):
                self.assertEqual(self.output_of("3", "-o", name, *options), "")
                self.assertEqual((self.folder / name).read_bytes().decode(), expected)
        self.assertEqual(len(self.files()), 4)

    def test_names_of_standard_output(self):
        for name in ("-", "/dev/stdout", "/dev/fd/1"):
            with self.subTest(name):
                self.assertEqual(self.output_of("3", "-o", name), TEXT)

    def test_named_pipe_is_written_in_place(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        process = self.start_cli("3", "-o", "pipe")
        self.assertEqual(pipe.read_text(), TEXT)
        self.assertEqual(process.wait(), 0)
        self.assertTrue(pipe.is_fifo())

    def test_help_and_version(self):
        text = self.output_of("--help")
        for word in ("--format", "--sums", "--output", "--version", "text, csv"):
            self.assertIn(word, text)
        self.assertEqual(self.output_of("--version"), f"magic-square-cli {VERSION}\n")

    def test_bad_usage(self):
        for arguments, message in (
            (["4", "-o", "new"], "needs an odd N"),
            (["0"], "0 is too small"),
            (["-3"], "-3 is too small"),
            (["1000001"], "from 1 to 999,999"),
            (["5.5"], "“5.5” is not a whole number"),
            ([], "No number was given"),
            (["3", "5"], "“5” is one argument too many"),
            (["3", "--colour"], "no option “--colour”"),
            (["3", "--format", "doc"], "is not one of: text, csv"),
            (["3", "-o"], "-o"),
            (["3", "-o", "new/"], "not the name of a file"),
            (["3", "-o", "missing/new"], "Could not write “missing/new”"),
        ):
            with self.subTest(arguments):
                self.assert_refused(self.run_cli(*arguments), message)
        self.assertEqual(self.files(), [])

    def test_bad_input(self):
        for stdin in (b"3\x005\n", b"\xff\xfe", b"9" * 10000, b"0" * 4095 + b"35\n"):
            with self.subTest(stdin[:8]):
                self.assert_refused(self.run_cli(stdin=stdin), "N must be a whole number")


class Remarks(CliTestCase):
    def test_note_on_a_wide_csv(self):
        process = self.start_cli(
            "16385", "-f", "csv", stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        self.assertIn(b"16385 columns", process.stderr.readline())

    def test_progress_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.start_cli("999999", stdout=subprocess.DEVNULL, stderr=theirs)
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 100)
        self.assertRegex(shown.decode(errors="replace"), r"Writing… \d+%")


class Extensions(CliTestCase):
    def test_a_format_that_we_do_not_write_is_refused(self):
        nearest = {"ods": "xlsx", "XLS": "xlsx", "docx": "html", "pptx": "pdf", "jpg": "png"}
        commands = ("3", "convert -", "complete -", "new --famous durer", "puzzle 3")
        for extension, ours in nearest.items():
            for command in commands:
                result = self.run_cli(*command.split(), "-o", f"a.{extension}", stdin="1")
                self.assert_refused(result, f"The nearest that it writes is .{ours}.")
        self.assert_refused(self.run_cli("3", "--trace", "-o", "a.pdf"), "plain text")
        self.assertEqual(self.files(), [])

    def test_other_names_are_plain_text_with_no_note(self):
        (self.folder / "v1.2").mkdir()
        names = ("a.TXT", "v1.2/bare", ".hidden", "magic.out", "1.ans", "a.", "a.ods -f text")
        for name in names:
            self.output_of("1", "-o", *name.split())
            self.assertEqual((self.folder / name.split()[0]).read_text(), "1\n")

    def test_htm_is_html(self):
        self.output_of("1", "-o", "a.htm")
        self.assertEqual((self.folder / "a.htm").read_text(), self.output_of("1", "-f", "html"))

    def test_escape_codes_in_a_name_stay_off_the_terminal(self):
        name = "a\x1b[2J\x9b\r"
        (self.folder / f"{name}.c").write_text("no program")
        for arguments in (
            ["check", name],
            ["check", f"{name}.c"],
            ["3", "-o", f"{name}/a"],
            ["3", "-o", f"{name}.ods"],
            ["test", name],
            ["test", f"{name}.c"],
            ["3", "4", name],
            [f"--{name}"],
        ):
            result = self.run_cli(*arguments)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertNotRegex(result.stdout + result.stderr, "[\x1b\x9b\r]")


if __name__ == "__main__":
    unittest.main()
