# SPDX-License-Identifier: GPL-3.0-or-later
"""The files in tests/data/version-1 are as version 1 wrote them. They must open, and stay so."""

import json
import unittest
from support import SOURCE, CliTestCase

SAMPLES = SOURCE / "tests/data/version-1"


class Version1(CliTestCase):
    def test_exports(self):
        samples = [*SAMPLES.glob("square.*"), *SAMPLES.glob("sums.*")]
        self.assertEqual(len(samples), 16)
        for path in samples:
            with self.subTest(path.name):
                options = ["--format", path.suffix[1:]] + ["--sums"] * (path.stem == "sums")
                written = self.output_of("3", "--start", "-4", *options)
                self.assertEqual(written.encode(), path.read_bytes())
                self.assertEqual(self.run_cli("convert", path).stdout, "3 -4 1\n-2 0 2\n-1 4 -3\n")

    def test_the_report_keeps_its_members(self):
        arguments = ("check", "-", "--json", "--against", "siamese")
        report = json.loads(self.run_cli(*arguments, stdin="8 1 6\n9 5 7\n4 9 2\n").stdout)
        released = json.loads((SAMPLES / "report.json").read_text())
        self.assertEqual({name: report.get(name) for name in released}, released)


if __name__ == "__main__":
    unittest.main()
