# SPDX-License-Identifier: GPL-3.0-or-later
"""Pick an odd N, see the square with its sums, and export it. Even the quick run has this."""

import unittest
from desktop import DesktopTestCase


class MainJob(DesktopTestCase):
    gtk_leaks = True

    def test_from_the_launch_to_the_files(self):
        program = self.launch()
        program.wait(lambda: len(program.cells()) == 25, "the square of order 5")
        program.enter("3")
        program.wait_for_square("8 1 6 / 3 5 7 / 4 9 2")
        for line in ("Row 3", "Column 1", "Diagonal", "Anti-diagonal"):
            program.find(f"{line}: sum 15, correct")

        for name, expected in (
            ("a.txt", b"8 1 6\n3 5 7\n4 9 2\n"),
            ("a.csv", b"8,1,6\r\n3,5,7\r\n4,9,2\r\n"),
        ):
            program.export(name)
            program.find(f"Exported “{name}”")
            self.assertEqual((self.folder / name).read_bytes(), expected)


if __name__ == "__main__":
    unittest.main()
