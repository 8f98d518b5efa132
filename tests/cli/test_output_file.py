# SPDX-License-Identifier: GPL-3.0-or-later
"""No command that fails or gives up touches its output file."""

import json
import re
import resource
import signal
import squares
import subprocess
import unittest
from squares import empty
from support import TIMEOUT, CliTestCase, wait_until

INPUTS = {
    "open": "8 1 6\n_ _ _\n_ _ _\n",
    "hopeless": "1 2 3\n4 5 7\n_ _ _\n",
    "ragged": "1 2 3\n4 5\n6 7 8\n",
    "three": empty(3),
    # It has about 10^20 completions, so no machine lists them within any limit.
    "endless": empty(6),
    "eight": empty(8),
    "wide": empty(101),
}
# Every row would need one of the last two, so they make no square; but no search gets to the end.
UNPROVABLE = "--numbers " + ",".join(map(str, [*range(0, 62 * 64, 64), 62 * 64 + 1, 63 * 64 + 7]))
NO_LIMIT = "--time-limit 1000000"

# For each command, runs that would succeed.
WRITERS = (
    "3",
    "3 --trace",
    "3 -f png",
    "convert open",
    f"complete open {NO_LIMIT}",
    f"complete open --explain {NO_LIMIT}",
    f"complete three --all {NO_LIMIT}",
    "new --famous durer",
    "puzzle 3",
    "puzzle 3 --puzzles 2 --answers -f html",
)


class OutputFile(CliTestCase):
    def setUp(self):
        super().setUp()
        for name, text in {**INPUTS, "old": "old bytes\n"}.items():
            (self.folder / name).write_text(text)
        (self.folder / "link").symlink_to("old")

    def describe_folder(self):
        """Hidden files too. The inode shows a file that was replaced by the same bytes."""
        return {
            path.name: (path.read_bytes(), path.lstat().st_ino, path.lstat().st_mtime_ns)
            for path in self.folder.iterdir()
        }

    def assert_untouched(self, command, code, says, **options):
        """Aim it at an old file, a link, a new file and its own input; "{}" is that name."""
        arguments = command.split()
        for name in ("old", "link", "new", *(INPUTS.keys() & arguments)):
            with self.subTest(command, output=name):
                before = self.describe_folder()
                result = self.run_cli(*arguments, "-o", name, **options)
                self.assertEqual(self.describe_folder(), before)
                self.assertEqual((result.returncode, result.stdout), (code, ""), result.stderr)
                self.assertRegex(result.stderr, says.format(f'[“"?]{name}[”"?]'))

    def test_every_command_is_covered(self):
        listed = self.output_of("--help").split("its own --help:")[1]
        commands = set(re.findall(r"^  (\w+)  ", listed, re.MULTILINE))
        self.assertEqual(commands - {writer.split()[0] for writer in WRITERS}, {"check", "test"})
        self.assert_untouched("check open", 2, "option")

    def test_success_writes_it(self):
        for command in WRITERS:
            with self.subTest(command):
                (self.folder / "old").write_bytes(b"")
                result = self.run_cli(*command.split(), "-o", "old")
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertNotIn("not written", result.stderr)
                self.assertTrue((self.folder / "old").read_bytes())

    def test_bad_usage(self):
        for command in WRITERS:
            self.assert_untouched(f"{command} --nonsense", 2, "nonsense")

    def test_unreadable_input(self):
        for command in ("convert", "complete", "complete --all"):
            self.assert_untouched(f"{command} absent", 2, "No such file")
            self.assert_untouched(f"{command} ragged", 2, "Line 2")

    def test_refused_request(self):
        for command, says in (
            ("4", "odd"),
            ("3 --trace --sums", "--trace"),
            ("101 -f pdf", "legible"),
            ("convert wide -f svg", "legible"),
            ("complete three --count", "writes no square"),
            ("complete three --numbers 1..8", "cli: Numbers named: 8"),
            ("complete three --all --numbers 1..8", "cli: Numbers named: 8"),
            ("complete three --all -f pdf", "text format"),
            ("puzzle 3 --level hard", "no hard puzzles"),
            ("puzzle 3 --numbers 1,2,3,4,5,6,7,8,12", "no magic square"),
            ("puzzle 4 --answers -f svg", "Use PDF"),
        ):
            self.assert_untouched(command, 2, says)

    def test_no_completion(self):
        for options in ("", "--explain", "--all", "--all -f json", "--all -f html"):
            self.assert_untouched(
                f"complete hopeless {NO_LIMIT} {options}",
                1,
                "(?s)no completion.*{} was not written",
            )

    def test_giving_up(self):
        for options in (f"eight {UNPROVABLE}", f"eight {UNPROVABLE} --all", "endless --all"):
            self.assert_untouched(
                f"complete {options} --time-limit 0.02", 3, "(?s)Gave up.*{} was not written"
            )

    def test_failed_write(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        for command in WRITERS:
            self.assert_untouched(
                command.replace("--explain", ""), 2, "write {}.*too large", preexec_fn=limit
            )

    def test_steps_that_cannot_be_printed(self):
        with open("/dev/full", "wb") as full:
            self.assert_untouched(
                f"complete open --explain {NO_LIMIT}", 2, "standard output: No space", stdout=full
            )

    def test_interrupted_list(self):
        before = self.describe_folder()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            for name in ("old", "new"):
                with self.subTest(number.name, output=name):
                    process = self.start_cli(
                        *f"complete endless --all {NO_LIMIT} -o {name}".split(),
                        preexec_fn=lambda number=number: signal.signal(number, signal.SIG_DFL),
                    )
                    wait_until(lambda: any(path.stat().st_size for path in self.folder.glob(".*")))
                    process.send_signal(number)
                    self.assertEqual(process.wait(TIMEOUT), -number)
                    self.assertEqual(self.describe_folder(), before)

    def test_streams_get_what_there_is(self):
        for output in ("", "-o -", "-o /dev/fd/1"):
            for options, code in ((f"hopeless {NO_LIMIT}", 1), ("endless --time-limit 0.02", 3)):
                with self.subTest(options, output=output):
                    result = self.run_cli(*f"complete {options} --all -f json {output}".split())
                    self.assertEqual(result.returncode, code, result.stderr)
                    self.assertNotIn("not written", result.stderr)
                    self.assertTrue(all(map(squares.is_normal, json.loads(result.stdout))))

    def test_a_list_streams(self):
        process = self.start_cli(
            *f"complete endless --all {NO_LIMIT}".split(), stdout=subprocess.PIPE, text=True
        )
        first = "".join(process.stdout.readline() for _ in range(6))
        self.assertTrue(squares.is_normal(squares.parse(first)))


if __name__ == "__main__":
    unittest.main()
