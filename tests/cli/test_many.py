# SPDX-License-Identifier: GPL-3.0-or-later
"""check, convert and complete on a file of several squares."""

import json
import squares
import unittest
from squares import empty
from support import CliTestCase

THREE = "8 1 6\n3 5 7\n4 9 2\n"
FROM_TWO = "9 2 7\n4 6 8\n5 10 3\n"
WRONG = "8 1 6\n9 5 7\n4 9 2\n"
FOUR = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n"
PUZZLE = "8 1 6\n_ _ _\n_ _ _\n"
OTHER_PUZZLE = "9 2 7\n_ _ _\n_ _ _\n"
IMPOSSIBLE = "8 1 6\n3 5 8\n_ _ _\n"
NO_LIMIT = ("--time-limit", "1000000")


def split_json(text):
    objects = []
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        objects.append(value)
        text = text[end:]
    return objects


class Many(CliTestCase):
    def run_on(self, command, texts, *options):
        return self.run_cli(command, "-", *options, stdin="\n".join(texts))

    def test_check_gives_a_line_each_and_a_total(self):
        result = self.run_on("check", ["Lo Shu\n" + THREE, WRONG, FROM_TWO])
        self.assertEqual(
            result.stdout.splitlines(),
            [
                "Square 1 (Lo Shu): Magic with the sum 15, and normal",
                "Square 2: Not magic: 2 lines do not add up to 15",
                "Square 3: Magic with the sum 18, but not normal",
                "2 of 3 squares pass.",
            ],
        )

    def test_check_succeeds_only_if_all_pass(self):
        for texts, options, code in (
            ([THREE, FROM_TWO, FOUR], (), 0),
            ([WRONG, THREE], (), 1),
            ([THREE, FROM_TWO], ("--normal",), 1),
            ([THREE, THREE], ("--against", "siamese"), 0),
            ([FOUR, THREE], ("--against", "siamese"), 1),
        ):
            with self.subTest(texts=texts, options=options):
                self.assertEqual(self.run_on("check", texts, *options).returncode, code)
                result = self.run_on("check", texts, "--json", *options)
                self.assertEqual(
                    (result.returncode, len(split_json(result.stdout))), (code, len(texts))
                )

    def test_json_is_that_of_each_alone(self):
        alone = [self.run_on("check", [text], "--json").stdout for text in (THREE, WRONG)]
        self.assertEqual(self.run_on("check", [THREE, WRONG], "--json").stdout, "".join(alone))

    def test_all_of_order_4_read_back(self):
        for name in ("all.txt", "all.xlsx"):
            self.run_on("complete", [empty(4)], "--all", *NO_LIMIT, "-o", name)
            result = self.run_cli("check", name, "--normal")
            self.assertEqual(result.stdout.splitlines()[-1], "7040 of 7040 squares pass.")
            self.assertEqual(result.returncode, 0)

    def test_convert(self):
        result = self.run_on("convert", ["1 2\n3 4\n", THREE], "--orient", "transpose")
        self.assertEqual(result.stdout, "1 3\n2 4\n\n8 3 4\n1 5 9\n6 7 2\n")
        self.assert_refused(self.run_on("convert", [THREE, FOUR], "-o", "a.png"), "2 squares")

    def test_complete(self):
        result = self.run_on("complete", [PUZZLE, OTHER_PUZZLE])
        self.assertEqual((result.returncode, result.stdout), (0, THREE + "\n" + FROM_TWO))
        self.assertIn("Square 2: ", result.stderr)

    def test_complete_goes_on_after_a_failure(self):
        result = self.run_on("complete", [IMPOSSIBLE, PUZZLE])
        self.assertEqual((result.returncode, result.stdout), (1, THREE))
        result = self.run_on("complete", [IMPOSSIBLE, PUZZLE], "-o", "a.txt")
        self.assertEqual((result.returncode, self.files()), (1, []))
        self.assertIn("was not written", result.stderr)

    def test_count_all_and_explain(self):
        result = self.run_on("complete", [PUZZLE, IMPOSSIBLE, empty(3)], "--count", *NO_LIMIT)
        self.assertEqual((result.returncode, result.stdout), (1, "1\n0\n8\n"))
        result = self.run_on("complete", [PUZZLE, empty(3)], "--all", "-f", "json", *NO_LIMIT)
        self.assertEqual(json.loads(result.stdout)[0], squares.parse(THREE))
        self.assertEqual(len(json.loads(result.stdout)), 9)
        result = self.run_on("complete", [PUZZLE, PUZZLE], "--explain")
        self.assertRegex(result.stdout, f"(?s)^Square 1:\n1\\. .*\nSquare 2:\n1\\. .*{THREE}$")


if __name__ == "__main__":
    unittest.main()
