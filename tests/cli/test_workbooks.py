# SPDX-License-Identifier: GPL-3.0-or-later
"""Workbooks: what is in the ones that we write, and how LibreOffice and we read each other's."""

import csv
import os
import re
import subprocess
import unittest
import xml.etree.ElementTree as ET
import zipfile
from fractions import Fraction
from squares import empty
from support import SOURCE, TIMEOUT, CliTestCase

FRACTIONS = "1/3 2/10 -7/3\n0.80 _ 5\n123456789012 2 1\n"
THIRDS = "8/3 1/3 2\n1 5/3 7/3\n4/3 3 2/3\n"
TITLE = "=1+1 <b>&_x0041_"
SAMPLES = SOURCE / "tests/data/workbooks"
# Every sheet as it is shown, in UTF-8.
AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true,false,false,-1"


class WorkbookTestCase(CliTestCase):
    def export(self, name, *arguments, stdin=""):
        result = self.run_cli(*arguments, "-o", name, stdin=stdin)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr


class Written(WorkbookTestCase):
    def cells(self, name, sheet=1):
        """For each cell its type, its formula, and its value or text."""
        with zipfile.ZipFile(self.folder / name) as book:
            parts = {part: ET.fromstring(book.read(part)) for part in book.namelist()}
        return {
            cell.get("r"): (
                cell.get("t"),
                cell.findtext("{*}f"),
                cell.findtext("{*}v") or cell.findtext(".//{*}t"),
            )
            for cell in parts[f"xl/worksheets/sheet{sheet}.xml"].findall(".//{*}c")
        }

    def test_sums_are_formulas_with_values(self):
        self.export("a.xlsx", "convert", "-", "--sums", stdin="1 2\n4 8\n")
        cells = self.cells("a.xlsx")
        self.assertEqual(cells["B2"], (None, None, "8"))
        self.assertEqual(
            {name: cell[1:] for name, cell in cells.items() if cell[1]},
            {
                "D1": ("SUM(A1:B1)", "3"),
                "D2": ("SUM(A2:B2)", "12"),
                "A3": ("SUM(A1:A2)", "5"),
                "B3": ("SUM(B1:B2)", "10"),
                "D4": ("SUM(A1,B2)", "9"),
                "D5": ("SUM(B1,A2)", "6"),
            },
        )

    def test_long_numbers_are_text_and_not_summed(self):
        note = self.export("a.xlsx", "convert", "-", "--sums", stdin="9007199254740993 2\n4 8\n")
        self.assertIn("written as text", note)
        cells = self.cells("a.xlsx")
        self.assertEqual(cells["A1"], ("inlineStr", None, "9007199254740993"))
        self.assertEqual(cells["D1"], ("inlineStr", None, "9007199254740995"))

    def test_blanks_are_empty_unless_a_line_would_vanish(self):
        for square, blank in (("_ 1\n2 3\n", None), ("_ 1\n_ 3\n", "_")):
            self.export("a.xlsx", "convert", "-", stdin=square)
            self.assertEqual(self.cells("a.xlsx")["A1"][2], blank)

    def test_it_has_the_view_that_excel_needs_to_print(self):
        self.export("a.xlsx", "3")
        with zipfile.ZipFile(self.folder / "a.xlsx") as book:
            parts = ET.fromstring(book.read("xl/workbook.xml")).iter()
        names = [part.tag.split("}")[1] for part in parts]
        self.assertEqual(names[:4], ["workbook", "bookViews", "workbookView", "sheets"])

    def test_sheets_are_named_after_the_captions(self):
        captions = ("Zoë", "zoë", "李明 [3/B]", "Li's " + "long " * 9)
        self.export("a.xlsx", "convert", "-", stdin="".join(f"{c}\n1 2\n3 4\n\n" for c in captions))
        with zipfile.ZipFile(self.folder / "a.xlsx") as book:
            sheets = ET.fromstring(book.read("xl/workbook.xml")).findall(".//{*}sheet")
        self.assertEqual(
            [sheet.get("name") for sheet in sheets],
            ["Zoë", "zoë (2)", "李明  3 B", "Li’s long long long long long l"],
        )
        again = self.run_cli("convert", "--captions", "a.xlsx")
        self.assertEqual(again.stdout.splitlines()[::4], [text.strip() for text in captions])
        self.assertEqual(again.stderr, "")

    def test_a_worksheet_reopens_without_a_note(self):
        self.run_cli("puzzle", "3", "--puzzles=4", "--seed=1", "--answers", "-o", "a.xlsx")
        again = self.run_cli("convert", "--captions", "a.xlsx")
        self.assertIn("Puzzle 2: The sum is", again.stdout)
        self.assertEqual(again.stderr, "")

    def test_every_completion_gets_a_sheet(self):
        self.export("a.xlsx", "complete", "-", "--all", stdin=empty(3))
        self.assertEqual(len({str(self.cells("a.xlsx", sheet)) for sheet in range(1, 9)}), 8)

    def test_limits(self):
        for arguments, stdin, message in (
            (["16385"], "", "only 16,384"),
            (["16383", "--sums"], "", "16385 columns"),
            (["15001"], "", "4 GB"),
            (["convert", "-"], "1 2\n3 4\n\n" * 10001, "10,000 squares"),
        ):
            with self.subTest(message):
                self.assert_refused(self.run_cli(*arguments, "-o", "a.xlsx", stdin=stdin), message)
                self.assertEqual(self.files(), [])

    def test_not_on_a_terminal(self):
        terminal = os.openpty()
        for end in terminal:
            self.addCleanup(os.close, end)
        self.assert_refused(self.run_cli("3", "-f", "xlsx", stdout=terminal[1]), "Name a file")

    def test_failed_write(self):
        self.assert_refused(self.run_cli("301", "-f", "xlsx", "-o", "/dev/full"), "No space")


class Samples(CliTestCase):
    """LibreOffice wrote these."""

    def test_each_sheet_gives_its_square(self):
        expected = ["8 1 6\n3 5 7\n4 9 2\n", THIRDS, "49 0.3 5\nx _ 5\n5 5 5\n"]
        for name in ("homework.xlsx", "homework.ods"):
            with self.subTest(name):
                result = self.run_cli("convert", "-", stdin=(SAMPLES / name).read_bytes())
                self.assertEqual(result.stdout, "\n".join(expected), result.stderr)
                self.assertIn("Square 3 (幻方): ", self.run_cli("check", SAMPLES / name).stdout)

    def test_a_date_is_refused_by_name(self):
        for name in ("date.xlsx", "date.ods"):
            self.assert_refused(
                self.run_cli("check", SAMPLES / name), "B2 is the date “2026-01-03”"
            )


class LibreOffice(WorkbookTestCase):
    """It is slow to start, so one call converts all that a test needs in one format."""

    def convert(self, kind, *names, options=()):
        profile = (self.folder / "profile").as_uri()
        subprocess.run(
            ["soffice", f"-env:UserInstallation={profile}", "--headless"]
            + [*options, "--convert-to", kind, "--outdir", "out", *names],
            cwd=self.folder,
            capture_output=True,
            timeout=4 * TIMEOUT,
            check=True,
        )

    def shown(self, name, sheet=1):
        with (self.folder / f"out/{name}-Square {sheet}.csv").open(encoding="utf-8") as file:
            return [[" ".join(cell.split()) for cell in row] for row in csv.reader(file)]

    def forget_values(self, name):
        """So that the sums can only come from their formulas."""
        with zipfile.ZipFile(self.folder / name) as book:
            parts = {part: book.read(part) for part in book.namelist()}
        with zipfile.ZipFile(self.folder / name, "w") as book:
            for part, text in parts.items():
                book.writestr(part, re.sub(rb"</f><v>[^<]*</v>", b"</f>", text))

    def test_it_shows_what_we_wrote(self):
        rows = [
            [str(row * column * column + 7 * column) for column in range(256)] for row in range(256)
        ]
        self.export("cells.xlsx", "convert", "-", stdin=FRACTIONS)
        self.export("thirds.xlsx", "convert", "-", "--sums", stdin=THIRDS.replace("8/3", "3"))
        self.export("large.xlsx", "convert", "-", "--sums", stdin="\n".join(map(" ".join, rows)))
        self.export("sheet.xlsx", "puzzle", "3", "--answers", "--title", TITLE)
        self.forget_values("thirds.xlsx")
        self.forget_values("large.xlsx")
        self.convert(AS_CSV, *self.files())

        self.assertEqual(
            self.shown("cells"),
            [["1/3", "2/10", "-7/3"], ["0.80", "", "5"], ["123456789012", "2", "1"]],
        )
        self.assertEqual(
            [row[-1] for row in self.shown("thirds")], ["5 1/3", "5", "5", "", "5 1/3", "5"]
        )
        diagonals = [sum(int(row[i]) for i, row in enumerate(way)) for way in (rows, rows[::-1])]
        self.assertEqual([int(row[-1]) for row in self.shown("large")[-2:]], diagonals)
        self.assertEqual(self.shown("sheet")[0][0], TITLE)
        self.assertEqual([sum(map(int, row)) for row in self.shown("sheet", 2)[-3:]], [15] * 3)

    def test_it_takes_our_fractions_for_numbers(self):
        square = "1/3 16/3 -2/3\n-5/3 1.5 2\n2/10 12/7 4/2\n"
        values = [float(Fraction(cell)) for cell in square.split()]
        # The last option has it detect special numbers, dates among them.
        for name, reader in (
            ("a.csv", "CSV:44,34,76,1,,1033,false,true"),
            ("b.tsv", "CSV:9,34,76,1,,1033,false,true"),
            ("c.html", "calc_HTML_WebQuery"),
        ):
            with self.subTest(name):
                self.assertEqual(self.export(name, "convert", "-", stdin=square), "")
                self.assertEqual(self.run_cli("convert", name).stdout, square)
                self.convert("fods", name, options=[f"--infilter={reader}"])
                sheet = (self.folder / "out" / name).with_suffix(".fods").read_text()
                found = re.findall(r'office:value-type="float" office:value="([^"]*)"', sheet)
                self.assertEqual(len(found), len(values))
                for text, value in zip(found, values, strict=True):
                    self.assertAlmostEqual(float(text), value, places=12)

    def test_what_it_saves_reads_the_same(self):
        texts = [FRACTIONS.replace("0.80", "0.8"), THIRDS, "_ _ _\n_ 5 _\n_ 1 _\n"]
        self.export("a.xlsx", "convert", "-", "--sums", stdin="\n".join(texts))
        for kind in ("ods", "xlsx"):
            self.convert(kind, "a.xlsx")
            result = self.run_cli("convert", f"out/a.{kind}")
            self.assertEqual(result.stdout, "\n".join(texts), result.stderr)


if __name__ == "__main__":
    unittest.main()
