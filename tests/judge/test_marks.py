# SPDX-License-Identifier: GPL-3.0-or-later
"""A folder of programs, and the table of their marks."""

import csv
import signal
import subprocess
import unittest
import zipfile
from judging import PYTHON, JudgeTestCase
from support import TIMEOUT
from xml.etree import ElementTree

RIGHT = "#!/bin/sh\nread n; [ $n = 1 ] && echo 1 || printf '8 1 6\\n3 5 7\\n4 9 2'"
EXPECTED = [
    ["Name", "Verdict", "Orders passed"],
    ["=b.c", "compile-error", "0"],
    ["p2", "accepted", "2"],
    ["p10", "wrong-answer", "1"],
    ["q", "not-run", "0"],
    ['张三, "A"/magic.py', "accepted", "2"],
]


class Marks(JudgeTestCase):
    def setUp(self):
        super().setUp()
        (self.folder / 'class/张三, "A"').mkdir(parents=True)
        (self.folder / "class/again").symlink_to(".")
        for name, text in (
            ("=b.c", "int a = b;"),
            ("=b", RIGHT),
            ("p10", "#!/bin/sh\necho 1"),
            ("p2", RIGHT),
            ("q", "#!/none"),
            ('张三, "A"/magic.py', PYTHON),
            ("notes.txt", "1"),
            ("=b.exe", ""),
            ("magic.in", "3"),
            ("._a.c", ""),
        ):
            self.write(f"class/{name}", text)
        self.env["LC_ALL"] = "C.UTF-8"

    def mark(self, *options):
        result = self.judge("--orders", "1,3", "class", *options)
        self.assertEqual((result.returncode, result.stderr), (1, ""))
        return result.stdout

    def test_csv(self):
        said = self.mark("-o", "marks.csv")
        self.assertIn("Accepted: 2 of 5 programs.\nLeft out", said)
        self.assertRegex(said, r"(?s)wrong-answer +1/2  p10\n.*not programs: notes.txt.\n")
        text = (self.folder / "marks.csv").read_bytes().decode()
        self.assertEqual(text[0], "\ufeff")
        rows = list(csv.reader(text[1:].splitlines()))
        self.assertEqual(rows[1][0], "'=b.c")
        self.assertEqual([[row[0].lstrip("'"), *row[1:3]] for row in rows], EXPECTED)
        self.assertEqual([bool(row[3]) for row in rows[1:]], [True, False, True, True, False])
        self.assertEqual(self.mark("-o", "-"), text)

    def test_workbook(self):
        self.mark("-o", "marks.xlsx")
        with zipfile.ZipFile(self.folder / "marks.xlsx") as book:
            sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
            self.assertIn(b'name="Marks"', book.read("xl/workbook.xml"))
        rows = sheet.findall(".//{*}row")
        self.assertEqual([["".join(cell.itertext()) for cell in row[:3]] for row in rows], EXPECTED)
        self.assertEqual([cell.get("t") for cell in rows[1][:3]], ["inlineStr"] * 2 + [None])

    def test_json(self):
        programs = self.report("--orders", "1,3", "class")["programs"]
        self.assertEqual(
            [[each["name"], each["verdict"]] for each in programs], [r[:2] for r in EXPECTED[1:]]
        )

    def test_all_right(self):
        self.assertTrue(self.report("--orders", "1,3", 'class/张三, "A"')["accepted"])

    def test_a_bad_file_is_refused_before_any_test(self):
        self.assert_refused(self.judge("class", "-o", "class/=b.c"), "cannot hold a table")
        self.assert_refused(self.judge("class", "-o", "absent/marks.csv"), "Could not write")

    def test_an_interruption_keeps_the_old_table(self):
        self.write("marks.csv", "old")
        self.write("class/z", "#!/bin/sh\nsleep 600")
        arguments = ("test", "--time-limit", "600", "class", "-o", "marks.csv")
        process = self.start_cli(*arguments, env=self.env, stdout=subprocess.PIPE)
        process.stdout.readline()
        process.terminate()
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGTERM)
        self.assertEqual(self.files(), ["class", "marks.csv", "tmp"])
        self.assertEqual((self.folder / "marks.csv").read_text(), "old")


if __name__ == "__main__":
    unittest.main()
