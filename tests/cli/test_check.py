# SPDX-License-Identifier: GPL-3.0-or-later
"""The commands check and convert."""

import json
import os
import subprocess
import unittest
from support import TIMEOUT, CliTestCase

THREE = "8 1 6\n3 5 7\n4 9 2\n"


class Check(CliTestCase):
    def test_exit_codes(self):
        for square, options, code in (
            (THREE, (), 0),
            (THREE, ("--normal", "--against", "siamese"), 0),
            ("9 2 7 / 4 6 8 / 5 10 3", (), 0),
            ("9 2 7 / 4 6 8 / 5 10 3", ("--normal",), 1),
            ("6 1 8 / 7 5 3 / 2 9 4", ("--against", "siamese"), 1),
            ("8 1 6 / 3 _ 7 / 4 9 2", (), 1),
            ("1 2 / 3 4", (), 1),
            ("1 2 / 3 4", ("--against", "siamese"), 2),
        ):
            with self.subTest(square=square, options=options):
                self.assertEqual(
                    self.run_cli("check", "-", *options, stdin=square).returncode, code
                )

    def report(self, square, *options):
        return json.loads(self.run_cli("check", "-", "--json", *options, stdin=square).stdout)

    def test_json(self):
        report = self.report('"Tenths"\n0.8 0.1 0.6\n0.3 0.5 0.7\n0.4 0.9 0.2 # ok')
        self.assertEqual(
            [report[key] for key in ("order", "magic", "normal", "constant")], [3, True, False, 1.5]
        )
        self.assertEqual(len(report["notes"]), 1)
        self.assertEqual(self.report("7/3")["constant"], "7/3")
        self.assertIsNone(self.report("_")["constant"])

        report = self.report("8 1 6 / 9 5 7 / 4 9 2", "--against", "siamese")
        self.assertEqual(
            report["fix"], {"kind": "replace", "cell": {"row": 2, "column": 1}, "value": 3}
        )
        self.assertEqual(
            report["lines_off"][0], {"kind": "row", "index": 2, "sum": 21, "excess": 6}
        )
        self.assertEqual((report["repeated"], report["missing"]), ([9], [3]))
        self.assertEqual(
            [report["against"][key] for key in ("result", "number", "rule")], ["overwritten", 3, 2]
        )

    def test_report_says_what_was_set_aside(self):
        self.assertIn("set aside", self.output_of("check", "-", stdin=THREE + " # Lo Shu"))

    def test_rounding(self):
        for square, is_blamed in (
            ("2.67 0.33 2 / 1 1.67 2.33 / 1.33 3 0.67", True),
            ("0.8 0.1 0.6 / 0.30000000000000004 0.5 0.7 / 0.4 0.9 0.2", True),
            ("2.67 0.33 2 / 1 1.77 2.33 / 1.33 3 0.67", False),
            ("0.08 0.01 0.06 / 0.03 0.05 0.07 / 0.04 0.09 0.03", False),
            ("80.8 80.1 80.6 / 80.3 80.5 80.7 / 80.4 80.9 80.3", False),
        ):
            with self.subTest(square):
                result = self.run_cli("check", "-", stdin=square)
                self.assertEqual((result.returncode, "rounding" in result.stdout), (1, is_blamed))

    def test_unreadable_files(self):
        self.assert_refused(self.run_cli("check", "absent.txt"), "absent.txt")
        self.assert_refused(self.run_cli("check", "."), "directory")
        self.assert_refused(self.run_cli("check", "/dev/zero"), "not text")
        self.assert_refused(self.run_cli("check", "-", stdin=b"\xff\xfe8\x00 \x001"), "UTF-16")

    def test_past_the_limit(self):
        row = "1 " * 10002 + "\n"
        self.assert_refused(self.run_cli("check", "-", stdin=row * 2), "10,001")

    def test_endless_input(self):
        for line in ("1", "words", ""):
            with self.subTest(line), subprocess.Popen(["yes", line], stdout=subprocess.PIPE) as yes:
                process = self.start_cli("check", "-", stdin=yes.stdout, stderr=subprocess.PIPE)
                self.assertIn(b"past the limit", process.communicate()[1])
                yes.kill()


class Convert(CliTestCase):
    def test_orientation_and_format(self):
        result = self.run_cli(
            "convert", "-", "--orient", "transpose", "-f", "json", stdin="1 7/3 / _ 0.50"
        )
        self.assertEqual(json.loads(result.stdout), [[1, None], ["7/3", 0.5]])
        self.assertEqual(result.returncode, 0)
        self.assertEqual(result.stderr, "")

    def test_json_with_sums(self):
        sums = json.loads(self.output_of("convert", "-", "-f", "json", "--sums", stdin="1 2 / 3 5"))
        self.assertEqual(
            sums,
            {
                "square": [[1, 2], [3, 5]],
                "row_sums": [3, 8],
                "column_sums": [4, 7],
                "diagonal_sums": [6, 5],
            },
        )

    def test_in_place(self):
        path = self.folder / "square.csv"
        path.write_text(THREE)
        self.output_of("convert", path, "-o", path)
        self.assertEqual(path.read_bytes(), b"8,1,6\r\n3,5,7\r\n4,9,2\r\n")


class Pipes(CliTestCase):
    def test_named_pipe_is_read_to_its_end(self):
        text = self.output_of("301")
        os.mkfifo(self.folder / "pipe")
        process = self.start_cli("check", "pipe", "--normal", stdout=subprocess.DEVNULL)
        (self.folder / "pipe").write_text(text)
        self.assertEqual(process.wait(TIMEOUT), 0)

    def test_descriptor_whose_writer_has_left(self):
        """As the shell's <(...) can give."""
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        os.write(writing, b"8 1 6\n3 5 7\n4 9 2\n")
        os.close(writing)
        self.output_of("check", f"/dev/fd/{reading}", "--normal", pass_fds=[reading])


if __name__ == "__main__":
    unittest.main()
