# SPDX-License-Identifier: GPL-3.0-or-later
"""Testing a class's programs in the window, and a program where nothing can confine it."""

import os
import unittest
from desktop import DesktopTestCase


class ProgramTest(DesktopTestCase):
    gtk_leaks = True

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
        return path

    def test_a_class_is_marked_and_exported(self):
        self.write("class/ada", "#!/bin/sh\necho 1")
        self.write("class/ben.c", "int a = b;")
        program = self.launch()
        program.act("win.test-folder")
        program.choose_file("Test a Folder", self.folder / "class")
        program.find("Accepted: 0 of 2")
        program.click(program.find("ben.c: Does not compile"))
        program.find("At line 1 the compiler says .*")

        program.activate("Export Marks…")
        program.choose_file("Export", self.folder / "marks.csv")
        program.find("Exported “marks.csv”")
        rows = (self.folder / "marks.csv").read_text().splitlines()
        self.assertEqual(
            [row.split(",")[:3] for row in rows[1:]],
            [["ada", "wrong-answer", "1"], ["ben.c", "compile-error", "0"]],
        )

    def test_only_the_person_lets_it_run_unconfined(self):
        self.write("tools/bwrap", "#!/bin/sh\necho 'bwrap: not allowed' >&2; exit 1")
        mine = self.write("mine", f"#!/bin/sh\necho > {self.folder}/ran; echo 1")
        program = self.launch(environment={"PATH": f"{self.folder}/tools:{os.environ['PATH']}"})
        program.act("win.test-program")
        program.choose_file("Test a Program", mine)
        program.find("Nothing was run, because it could not be confined.")
        program.find(".*bwrap: not allowed.*")
        self.assertNotIn("ran", self.files())

        program.activate("Run Unconfined")
        program.find("Fails at 19 of 20 orders, first at N = 3.")
        self.assertIn("ran", self.files())


if __name__ == "__main__":
    unittest.main()
