# SPDX-License-Identifier: GPL-3.0-or-later
"""Printing, and the worksheet dialog."""

import os
import re
import subprocess
import unittest
from desktop import DesktopTestCase, descendants, get_box
from gates import Gate
from support import APP_ID, CLI

A3 = "{'Name': <'iso_a3'>, 'Width': <297.0>, 'Height': <420.0>, 'Orientation': <'landscape'>, "
A3 += ", ".join(f"'Margin{side}': <6.0>" for side in ("Top", "Bottom", "Left", "Right")) + "}"


class PaperTestCase(DesktopTestCase):
    gtk_leaks = True

    def launch(self, *arguments, **options):
        environment = {"GTK_PRINT_BACKENDS": "file", "HOME": str(self.folder)}
        return super().launch(*arguments, environment=environment, **options)

    def run_on(self, name, *command):
        command = [part or self.folder / name for part in command]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout

    def read_pdf(self, program, name):
        return program.wait(lambda: self.run_on(name, "pdftotext", "-layout", None, "-"), name)

    def measure_page(self, name):
        size = re.search(r"size: +([\d.]+) x ([\d.]+)", self.run_on(name, "pdfinfo", None))
        return round(float(size[1])), round(float(size[2]))

    def print_to_file(self, program):
        program.press("ctrl+p")
        program.wait_for_title("Print")
        program.click(program.find("Print to File"))
        program.find_sensitive("(_Print )?Print", "(push )?button")
        # Only keys from here on: GTK fails if its dialog is read while it closes.
        program.press("alt+p")


class Squares(PaperTestCase):
    def get_settings_file(self):
        return self.folder / ".config/glib-2.0/settings/keyfile"

    def test_printing_to_a_file(self):
        program = self.launch("3")
        self.print_to_file(program)
        page = " ".join(self.read_pdf(program, "output.pdf").split())
        self.assertRegex(page, "^Magic Square of Order 3 Magic sum: 15 ")
        self.assertIn("8 1 6 15 3 5 7 15 4 9 2 15 15 15 15", page)
        program.wait(lambda: "A4" in self.get_settings_file().read_text(), "the paper")

    def test_too_large_for_any_paper(self):
        program = self.launch("101")
        program.press("ctrl+p")
        program.find(r".*largest order that fits is 3\d.*")

    def test_too_large_for_the_paper_chosen(self):
        program = self.launch("39")
        self.print_to_file(program)
        program.wait_for_title("(?!Print$).*")
        program.find(r".*largest order that fits is 3\d.*")

    def test_the_paper_of_last_time(self):
        self.get_settings_file().parent.mkdir(parents=True)
        self.get_settings_file().write_text(f"[{APP_ID.replace('.', '/')}]\npage-setup={A3}\n")
        program = self.launch("39")
        self.print_to_file(program)
        words = self.read_pdf(program, "output.pdf").split()
        self.assertLessEqual({*map(str, range(1, 39**2 + 1))}, {*words})
        self.assertEqual(words.count("29679"), 1 + 2 * 39 + 2)
        self.assertEqual(self.measure_page("output.pdf"), (1191, 842))


class Worksheets(PaperTestCase):
    def open_dialog(self, program, action="win.worksheet"):
        """Returns the sheet's code."""
        program.act(action)
        program.wait_for_title("Worksheet")
        return program.find(r"Sheet \d+-\w+", "image").name.split()[1]

    def export(self, program, name):
        program.activate("Export…", "(push )?button")
        program.choose_file("Export", self.folder / name)
        program.find(f"Exported “{name}”")
        return self.read_pdf(program, name)

    def test_one_sheet_in_print_in_a_file_and_on_the_command_line(self):
        program = self.launch()
        number = self.open_dialog(program)
        program.find("Title", "text").queryEditableText().setTextContents("Class <4> & co")
        program.activate("Next Page")
        program.find("2 / 2")
        exported = self.export(program, "sheet.pdf")
        self.assertRegex(exported, "(?s)Class <4> & co.*Puzzle 6.*\f.*Answers")

        options = ["--kind", "to-20", "--puzzles", "6", "--answers", "--title", "Class <4> & co"]
        self.run_on("same.pdf", CLI, "puzzle", "3", *options, "--seed", number, "-o", None)
        self.assertEqual(self.read_pdf(program, "same.pdf"), exported)
        self.print_to_file(program)
        self.assertEqual(
            self.read_pdf(program, f"Class -4- & co {number}.pdf").split(), exported.split()
        )

    def test_it_is_still_there_after_a_restart(self):
        program = self.launch()
        first = self.open_dialog(program)
        program.activate("Landscape")
        program.activate("New Puzzles")
        program.wait_until_gone(f"Sheet {first}")
        before = self.export(program, "before.pdf")
        program.wait_for_title("Worksheet")
        program.press("ctrl+q")
        self.assertEqual(program.stop(), 0)

        program = self.launch()
        name = f"Magic Square Puzzles {self.open_dialog(program)}.pdf"
        self.print_to_file(program)
        self.assertEqual(self.read_pdf(program, name).split(), before.split())
        self.assertEqual(self.measure_page(name), (842, 595))

    def test_a_printed_sheet_is_among_the_recent(self):
        program = self.launch()
        code = self.open_dialog(program)
        self.print_to_file(program)
        printed = self.read_pdf(program, f"Magic Square Puzzles {code}.pdf")
        program.wait_for_title("Worksheet")
        program.activate("Climb from Starter")
        program.wait_until_gone(f"Sheet {code}")

        program.activate("Recent Sheets")
        program.find(f"Sheet {code}", "image")
        self.assertEqual(self.export(program, "again.pdf").split(), printed.split())
        program.activate("Delete")
        program.wait_until_gone(f".*{code}")
        program.press("ctrl+z")
        program.find(f"Sheet {code}", "image")

    def test_deleting_another_sheet_keeps_the_choice(self):
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder / ".config/data")}
        for seed in "1234":
            command = [CLI, "puzzle", "3", "--seed", seed, "-o", self.folder / "sheet.html"]
            subprocess.run(command, env=environment, capture_output=True, check=True)
        program = self.launch()
        self.open_dialog(program)
        program.activate("Recent Sheets")
        program.click(program.find(r".*, 1-\w+", "list item"))
        program.find(r"Sheet 1-\w+", "image")
        row = program.find(r".*, 2-\w+", "list item")
        program.click(next(node for node in descendants(row) if node.name == "Delete"))
        program.wait_until_gone(r".*, 2-\w+")
        program.find(r"Sheet 1-\w+", "image")

    def test_a_puzzle_from_the_check_page(self):
        (self.folder / "mine.txt").write_text("_ 1 _\n_ 5 _\n_ _ _\n")
        program = self.launch("mine.txt")
        program.wait_for_square("_ 1 _ / _ 5 _ / _ _ _")
        self.open_dialog(program, "win.put-on-worksheet")
        program.find("Puzzle 1 has several answers.*")
        program.activate("Remove")
        program.wait_until_gone("Puzzle 1 has several answers.*")
        program.press("ctrl+z")
        program.find("Puzzle 1 has several answers.*")
        program.press("Escape")
        program.wait_for_title("mine.txt.*")

        program.act("win.play-square")
        program.find(".*given, so that there is only one answer.")
        program.find(".*Use 1 to 9. The sum is 15.")

    def test_it_fits_a_phone(self):
        program = self.launch()
        program.resize(370, 650)
        self.open_dialog(program)
        self.assertLessEqual(get_box(program.find("Worksheet", "frame|dialog")).width, 370)
        program.activate("Options")
        program.find("Level", "combo box")

    def test_making_one_can_be_cancelled(self):
        gate = Gate(self, "puzzles")
        program = self.launch(gate=gate)
        program.press("ctrl+shift+p")
        gate.wait_until_holding()
        program.activate("Cancel")
        program.wait(lambda: not gate.is_holding(), "the work to stop")
        program.find("Stopped. .*")
        gate.open()
        program.activate("New Puzzles")
        program.find_sensitive("Print…")


if __name__ == "__main__":
    unittest.main()
