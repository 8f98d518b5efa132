# SPDX-License-Identifier: GPL-3.0-or-later
"""Writing over the file that was read keeps all of it, or leaves it alone."""

import shutil
import subprocess
import unittest
from support import CLI, SOURCE, CliTestCase

OPEN = "8 1 6\n_ _ _\n_ _ _\n"
DONE = "8 1 6\n3 5 7\n4 9 2\n"


class InPlace(CliTestCase):
    def rewrite(self, name, text, command="complete"):
        (self.folder / name).write_bytes(text.encode())
        result = self.run_cli(*command.split(), name, "-o", name)
        return result, (self.folder / name).read_bytes().decode()

    def test_titles_and_captions_stay(self):
        for name, form in (
            ("a.txt", "{0}"),
            ("a.txt", "Table A\n{0}"),
            ("a.txt", "Class 3B\n\nTable A\n{0}\n第二题\n{0}\n{0}"),
            ("a.csv", 'Table A\n{0}\n"Ann, ""the first"""\n{0}'),
        ):
            with self.subTest(form):
                before, after = (
                    form.format(square.replace(" ", ",") if name == "a.csv" else square)
                    for square in (OPEN, DONE)
                )
                result, text = self.rewrite(name, before)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertEqual(text.replace("\r", ""), after)

    def test_a_spreadsheet_keeps_its_punctuation(self):
        for name, before, after in (
            ("a.csv", "8;1;6\r\n3;5;7\r\n4;9;\r\n", "2"),
            ("a.csv", "0,8;0,1;0,6\r\n0,3;0,5;0,7\r\n0,4;0,9;\r\n", "0,2"),
            ("a.csv", "0.8;0.1;0.6\r\n0.3;0.5;0.7\r\n0.4;0.9;\r\n", "0.2"),
            ("a.csv", "\ufeffFür Ann\r\n8;1;6\r\n3;5;7\r\n4;9;\r\n", "2"),
            ("a.csv", "8\t1\t6\n3\t5\t7\n4\t9\t\n", "2"),
            ("a.tsv", "0,8\t0,1\t0,6\n0,3\t0,5\t0,7\n0,4\t0,9\t\n", "0,2"),
        ):
            with self.subTest(before):
                result, text = self.rewrite(name, before)
                body = before.rstrip("\r\n")
                self.assertEqual(text, body + after + before[len(body) :], result.stderr)
        _, text = self.rewrite("a.csv", "0,8;1\n2;3\n", "convert -f csv")
        self.assertEqual(text, "0.8,1\r\n2,3\r\n")

    def test_a_caption_is_no_formula(self):
        _, text = self.rewrite("a.csv", "=HYPERLINK(A)\n8,1,6\n3,5,7\n4,9,_\n")
        self.assertEqual(text.splitlines()[0], "'=HYPERLINK(A)")

    def test_what_would_be_lost_is_named(self):
        for name, before, command, loss in (
            ("a.txt", "# mine\n" + OPEN, "complete", "other text"),
            ("a.txt", "One\nTwo\nThree\n" + OPEN, "complete", "other text"),
            ("a.txt", OPEN + "\nby Ann\n", "complete", "other text"),
            ("a.txt", "3\n" + OPEN, "complete", "other text"),
            ("a.txt", "x" * 2000 + "\n" + OPEN, "complete", "other text"),
            ("a.py", "m = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]", "convert", "other text"),
            ("a.json", '{"by": "Ann", "square": [[1, 2], [3, 4]]}', "convert", "other text"),
            ("a.txt", "A: 8 1 6\nB: 3 5 7\nC: 4 9 2\n", "convert", "headers"),
            ("a.txt", "8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n", "convert", "sums"),
            ("a.txt", "Table A\n" + OPEN, "complete -f json", "captions"),
            ("a.txt", "Table A\n" + OPEN, "complete --all", "captions"),
            ("a.txt", OPEN + "\n" + OPEN, "complete --all", "1 other square"),
            ("a.html", "<table><tr><td>1</table><img src=a.png>", "convert", "document"),
            ("a.txt", DONE, "convert -f png", "squares"),
            ("a.txt", DONE, "puzzle --from", "squares"),
        ):
            with self.subTest(before[:40], command=command):
                result, after = self.rewrite(name, before, command)
                self.assertEqual((result.returncode, after), (2, before), result.stderr)
                self.assertRegex(result.stderr, f"{loss}.* would be lost.*Give -o another name")

    def test_a_caption_in_another_encoding_is_not_written_back(self):
        before = ("für Ann\n" + OPEN).encode("latin-1")
        (self.folder / "a.txt").write_bytes(before)
        self.assert_refused(self.run_cli("complete", "a.txt", "-o", "a.txt"), "other text")
        self.assertEqual((self.folder / "a.txt").read_bytes(), before)

    def test_a_workbook_from_elsewhere_is_left_alone(self):
        sample = SOURCE / "tests/data/workbooks/homework.xlsx"
        shutil.copyfile(sample, self.folder / "a.xlsx")
        self.assert_refused(self.run_cli("convert", "a.xlsx", "-o", "a.xlsx"), "other sheets")
        self.assertEqual((self.folder / "a.xlsx").read_bytes(), sample.read_bytes())

    def test_our_own_bare_square_in_any_format(self):
        for extension in ("txt", "csv", "tsv", "json", "md", "tex", "html", "xlsx"):
            with self.subTest(extension):
                name = f"a.{extension}"
                self.run_cli("convert", "-", "-o", name, stdin=OPEN)
                self.assertEqual(self.run_cli("complete", name, "-o", name).returncode, 0)
                self.assertEqual(self.run_cli("convert", name).stdout, DONE)

    def test_the_same_file_by_another_way(self):
        (self.folder / "a").write_text("# mine\n" + OPEN)
        (self.folder / "link").symlink_to("a")
        self.assert_refused(self.run_cli("complete", "link", "-o", "./a"), "would be lost")
        self.assert_refused(self.run_cli("complete", "a", "-o", "link"), "would be lost")
        with (self.folder / "a").open() as file:
            command = [CLI, "complete", "-o", self.folder / "a"]
            result = subprocess.run(command, stdin=file, capture_output=True, check=False)
        self.assertEqual(result.returncode, 2)
        self.assertEqual((self.folder / "a").read_text(), "# mine\n" + OPEN)

    def test_another_file_gets_the_squares_alone(self):
        self.run_cli("complete", "-", "-o", "b.txt", stdin="Table A\n" + OPEN)
        self.assertEqual((self.folder / "b.txt").read_text(), DONE)

    def test_a_file_of_several_squares_says_whose_each_is(self):
        text = f"Ann\n{DONE}\nBen\n{DONE}"
        for name in ("b.txt", "b.csv", "b.tsv"):
            with self.subTest(name):
                self.assertEqual(self.run_cli("convert", "-o", name, stdin=text).stderr, "")
                self.assertEqual(self.run_cli("convert", "--captions", name).stdout, text)

    def test_captions_that_are_asked_for_read_back(self):
        text = f"Class 3\n\nTable A\n{DONE}\n第二题\n{DONE}"
        for name in ("b.txt", "b.csv", "b.tsv", "b.md", "b.tex", "b.html"):
            with self.subTest(name):
                self.run_cli("convert", "--captions", "-o", name, stdin=text)
                self.assertEqual(self.run_cli("convert", "--captions", name).stdout, text)


if __name__ == "__main__":
    unittest.main()
