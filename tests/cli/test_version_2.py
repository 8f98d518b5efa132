# SPDX-License-Identifier: GPL-3.0-or-later
"""The files in tests/data/version-2 are as that format's release wrote them. They must open."""

import unittest
from support import SOURCE, CliTestCase

SAMPLES = SOURCE / "tests/data/version-2"
SQUARES = "1/3 2/10 -7/3\n0.80 _ 5\n123456789012 2 1\n\n8 1 6\n3 5 7\n4 9 2\n"


class Version2(CliTestCase):
    def test_exports(self):
        samples = [*SAMPLES.glob("squares.*"), *SAMPLES.glob("sums.*")]
        self.assertEqual(len(samples), 16)
        for path in samples:
            with self.subTest(path.name):
                # A workbook holds the value, and not its last zero.
                squares = SQUARES.replace("0.80", "0.8") if path.suffix == ".xlsx" else SQUARES
                self.assertEqual(self.run_cli("convert", path).stdout, squares)


if __name__ == "__main__":
    unittest.main()
