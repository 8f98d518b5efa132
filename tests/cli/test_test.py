# SPDX-License-Identifier: GPL-3.0-or-later
"""The command test: how it runs a program. tests/judge has its causes, marks and confinement."""

import contextlib
import json
import os
import signal
import subprocess
import unittest
from judging import CPP, PYTHON, C, JudgeTestCase
from pathlib import Path
from support import TIMEOUT, wait_until

# A child in the program's group and one that has left it. All have the argument in their names.
FORKS = """#!/bin/sh
sh -c 'sleep 600; :' "$1-child" &
setsid sh -c 'sleep 600; :' "$1-stray" &
"""
THREADED = """import os, threading
os.sched_setaffinity(0, [{}])
threading.Thread(target=exec, args=["while True: pass"]).start()
"""


def find_running(mark):
    """What follows the mark in the last argument of each process that has it there."""
    found = set()
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            last = path.read_bytes().rstrip(b"\0").split(b"\0")[-1].decode(errors="replace")
            if last.startswith(f"{mark}-"):
                found.add(last.removeprefix(f"{mark}-"))
    return found


class Languages(JudgeTestCase):
    def test_noip_in_c(self):
        report = self.report(self.write("my magic; $square.c", C))
        expected = [{"order": order, "result": "accepted"} for order in range(1, 40, 2)]
        self.assertEqual((report["tests"], report["rule"]), (expected, None))

    def test_atcoder_in_cpp_with_windows_line_ends(self):
        report = self.report("--contest", "atcoder", "--", self.write("-a.CPP", CPP))
        self.assertTrue(report["accepted"])
        self.assertEqual([test["order"] for test in report["tests"]], list(range(3, 100, 2)))

    def test_python(self):
        self.write("traceback.py", "raise SystemExit('this file was not chosen')")
        result = self.judge("--orders", "1..3", self.write("a.py", PYTHON))
        self.assertEqual(
            result.stdout.splitlines()[:4],
            ["N = 1   accepted", "N = 3   accepted", "", "Accepted at all 2 orders."],
        )
        self.assertIn("It answered on standard output", result.stdout)
        self.assertEqual(self.files(), ["a.py", "tmp", "traceback.py"])

    def test_contest_files(self):
        files = 'puts("hi"); freopen("magic.in", "r", stdin); freopen("magic.out", "w", stdout);'
        report = self.report(self.write("a.c", C.replace("/* files */", files)))
        self.assertEqual((report["accepted"], report["answer_from"]), (True, "magic.out"))
        self.assertIn("left it empty", self.script("echo 1; : > magic.out")["message"])
        self.assertEqual(self.script("mkfifo magic.out; echo 1")["result"], "accepted")

    def test_each_run_has_a_fresh_folder(self):
        body = '#!/bin/sh\nls >&2; mkdir -p a/b; chmod 0 a; ln -s "$1" link; exit 1'
        report = self.report("--orders", "1,3", self.write("a", body), "--", self.folder)
        self.assertEqual([test["stderr"] for test in report["tests"]], ["magic.in\n"] * 2)
        self.assertIn("a", self.files())

    def test_deep_folders_are_removed(self):
        deep = "import os\nfor _ in range(50): os.mkdir('a' * 200); os.chdir('a' * 200)\nprint(1)"
        self.assertTrue(self.report("--orders", "1", self.write("a.py", deep))["accepted"])

    def test_arguments_arrive_as_they_are(self):
        name = self.write("a", '#!/bin/sh\nprintf "[%s]" "$@" >&2; exit 1')
        report = self.report("--orders", "1", name, "--", "--help", "$HOME *", "--", "")
        self.assertEqual(report["tests"][0]["stderr"], "[--help][$HOME *][--][]")

    def test_a_file_may_be_named_from_here(self):
        self.write("mine.sh", "echo 1")
        self.assertTrue(self.report("--orders", "1", "sh", "--", "mine.sh")["accepted"])

    def test_a_source_saved_as_text_has_a_row_in_its_class(self):
        (self.folder / "class").mkdir()
        for name in ("ann.py", "bob.py.txt", "notes.txt"):
            (self.folder / "class" / name).write_text("print(1)")
        result = self.judge("class", "--orders", "1", "-o", "marks.csv")
        rows = (self.folder / "marks.csv").read_text().splitlines()[1:]
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertEqual([row.split(",")[0] for row in rows], ["ann.py", "bob.py.txt"])

    def test_compiles_once_in_a_class_and_once_more_alone(self):
        self.write("gcc", '#!/bin/sh\necho >> calls; PATH=${PATH#*:} exec gcc "$@"')
        path = f"{self.folder}:{os.environ['PATH']}"
        (self.folder / "class").mkdir()
        self.write("class/a.c", C)
        calls = self.folder / "class/calls"
        for name, count in (("class", 1), ("class/a.c", 2)):
            result = self.judge("--unconfined", name, PATH=path)
            self.assertEqual((result.returncode, calls.read_text()), (0, "\n" * count))
            calls.unlink()


class OtherCourses(JudgeTestCase):
    def judge_text(self, text, *options):
        return self.report("--orders", "3", *options, "printf", "--", text)

    def test_each_option_accepts_its_own_and_names_another(self):
        plain, mirrored = "8 1 6\n3 5 7\n4 9 2\n", "6 1 8\n7 5 3\n2 9 4\n"
        for text, options, verdict, other in (
            (mirrored, (), "wrong-answer", "--orient mirror"),
            (mirrored, ("--orient", "mirror"), "accepted", None),
            (mirrored, ("--any",), "accepted", None),
            (plain, ("--orient", "mirror"), "wrong-answer", "--orient none"),
            ("  6\t1 8 7\n\n5 3 2 9 4", (), "wrong-answer", "--any"),
            ("  6\t1 8 7\n\n5 3 2 9 4", ("--any",), "accepted", None),
            (" 8 1 6\n 3 5 7\n 4 9 2", (), "format", "--any"),
            (f"N? {mirrored}", ("--any",), "format", None),
            (f"{plain}15", ("--any",), "format", None),
            ("5 5 5\n5 5 5\n5 5 5", ("--any",), "wrong-answer", None),
            ("9 2 7\n4 6 8\n5 10 3", ("--any",), "wrong-answer", None),
            ("1 6 8\n5 7 3\n9 2 4", ("--any",), "wrong-answer", None),
        ):
            with self.subTest(text=text, options=options):
                report = self.judge_text(text, *options)
                self.assertEqual((report["verdict"], report["accepted_with"]), (verdict, other))
                self.assertIsNone(report["rule"])

    def test_the_option_must_serve_every_order(self):
        name = self.write("a.py", PYTHON.replace("*row", "*row[::-1]"))
        self.assertIn("With --orient mirror it would", self.judge("--orders", "1..5", name).stdout)
        report = self.report("--orders", "3,5", "printf", "--", "6 1 8\n7 5 3\n2 9 4\n")
        self.assertIsNone(report["accepted_with"])


class Limits(JudgeTestCase):
    def test_crash(self):
        test = self.script("seq 100000 >&2; echo 1; kill -SEGV $$")
        self.assertEqual((test["result"], test["signal"]), ("crash", signal.SIGSEGV))
        self.assertIn("SIGSEGV", test["message"])
        self.assertTrue(test["stderr"].endswith("\n100000\n") and len(test["stderr"]) <= 2048)
        self.assertIn("status 3, and", self.script("echo 1; exit 3")["message"])
        self.assertIn("saying “2”", self.script("seq 2 >&2; exit 3")["message"])

    def test_memory_is_the_contest_s(self):
        name = self.write("a.py", "a = b'x' * (200 << 20)\nprint('8 1 6\\n3 5 7\\n4 9 2')")
        for contest, verdict in (("noip", "memory-limit"), ("atcoder", "accepted")):
            report = self.report("--contest", contest, "--orders", "3", name)
            self.assertEqual(report["verdict"], verdict)
        name = self.write("a.py", "bytearray(1 << 50)")
        self.assertEqual(self.report("--orders", "1", name)["verdict"], "memory-limit")

    def test_memory_of_children_counts(self):
        hog = "python3 -c 'import time; a = b\"x\" * (80 << 20); time.sleep(600)' &"
        self.assertEqual(self.script(f"{hog} {hog} wait")["result"], "memory-limit")

    def test_time_is_the_contest_s(self):
        name = self.write("a", "#!/bin/sh\nwhile :; do :; done")
        for contest, seconds in (("noip", 1), ("atcoder", 2)):
            result = self.run_cli("test", "--contest", contest, "--orders", "3", name, env=self.env)
            self.assertIn(f"more than {seconds} s of processor time", result.stdout)

    def test_a_nap_takes_no_processor_time(self):
        test = self.script("sleep 0.6; echo 1", "--time-limit", "0.5")
        self.assertEqual(test["result"], "accepted")

    def test_a_thread_that_waits_its_turn_takes_no_nap(self):
        """As in Java, the first thread only waits. The other gets a sixth of a processor."""
        processor = min(os.sched_getaffinity(0))
        for _ in range(5):
            rival = self.enterContext(subprocess.Popen(["sh", "-c", "while :; do :; done"]))
            self.addCleanup(rival.kill)
            os.sched_setaffinity(rival.pid, {processor})
        name = self.write("a.py", THREADED.format(processor))
        report = self.report("--orders", "1", "--time-limit", "0.3", "python3", "--", name)
        self.assertIn("processor time", report["tests"][0]["message"])

    def test_a_status_is_no_signal(self):
        self.assertIsNone(self.script(f"exit {128 + signal.SIGSEGV}")["signal"])

    def test_time(self):
        for body in ("sleep 600", "while :; do :; done", "exec >&- 2>&-; sleep 600", "yes >&2"):
            with self.subTest(body):
                self.assertEqual(self.script(body, "--time-limit", "0.1")["result"], "time-limit")

    def test_output(self):
        for body in ("yes", "exec yes > magic.out", "trap '' XFSZ; yes > magic.out; true"):
            with self.subTest(body):
                self.assertEqual(self.script(body)["result"], "output-limit")

    def test_input_may_be_ignored_or_read_to_its_end(self):
        self.assertEqual(self.script("echo 1")["result"], "accepted")
        self.assertEqual(self.script("cat")["result"], "accepted")


class Children(JudgeTestCase):
    options: tuple[str, ...] = ()

    def start(self, ending, seconds=600):
        """Returns the command, once the children run or it has ended."""
        name = self.write("forks", FORKS + ending)
        process = self.start_cli(
            *("test", "--orders", "1", "--time-limit", str(seconds), *self.options),
            *(name, "--", self.folder),
            env=self.env,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        wait_until(lambda: self.children() == {"child", "stray"} or process.poll() is not None)
        return process

    def children(self):
        return find_running(self.folder)

    def test_none_outlives_the_program(self):
        process = self.start('until [ -e "$1/go" ]; do sleep 0.01; done; echo 1')
        self.assertEqual(len(self.children()), 2)
        self.write("go", "")
        self.assertEqual((process.wait(TIMEOUT), self.children()), (0, set()))

    def test_none_outlives_the_time_limit(self):
        process = self.start("wait", 0.2)
        self.assertEqual((process.wait(TIMEOUT), self.children()), (1, set()))

    def test_none_outlives_a_signal(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start("wait")
            process.send_signal(number)
            self.assertEqual((process.wait(TIMEOUT), self.children()), (-number, set()))

    def test_none_outlives_our_death(self):
        process = self.start("wait")
        self.assertEqual(len(self.children()), 2)
        process.kill()
        wait_until(lambda: not self.children() and not any(self.scratch.iterdir()))

    def test_reader_that_goes_away(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        result = self.run_cli("test", "true", stdout=writing, env=self.env)
        self.assertEqual(result.returncode, -signal.SIGPIPE)


class UnconfinedChildren(Children):
    options = ("--unconfined",)


class Refusals(JudgeTestCase):
    def test_compiler_errors(self):
        result = self.judge(self.write("a.c", "int main(void) {\n  return nothing;\n}"))
        self.assert_refused(result, "“a.c” does not compile")
        self.assertRegex(result.stderr, r"(?m)^a\.c:2:\d+: error: .*nothing")
        self.assert_refused(self.judge(self.write("a.py", "print(1")), "SyntaxError")

    def test_compiler_errors_as_json(self):
        for name, text in (("a.c", "int a;\nint b = c;"), ("a.py", "a = 1\n  b = 2")):
            result = self.judge("--json", self.write(name, text))
            report = json.loads(result.stdout)
            self.assertEqual((result.returncode, report["verdict"]), (2, "compile-error"))
            self.assertEqual((report["accepted"], report["tests"]), (False, []))
            self.assertEqual([line["line"] for line in report["source_lines"]], [2])
            self.assertIn(name, report["compiler_output"])

    def test_missing_compiler(self):
        for name, tool, package in (
            ("a.c", "gcc", "gcc"),
            ("a.cc", "g++", "g++"),
            ("a.py", "python3", "python3"),
            ("a.pas", "fpc", "fp-compiler"),
            ("a.java", "javac", "default-jdk-headless"),
        ):
            result = self.judge("--unconfined", self.write(name, ""), PATH="/none")
            self.assert_refused(result, f"needs {tool},")
            self.assertIn(f"package {package}.", result.stderr)

    def test_what_is_no_program(self):
        self.assert_refused(self.judge("absent.c"), "No such file")
        self.assert_refused(self.judge("tmp"), "holds no executable")
        self.assert_refused(self.judge(self.write("a.txt", "1")), "neither executable")
        self.assert_refused(self.judge(self.write("a", "#!/bin/sh\r\necho 1")), "Windows line end")

    def test_no_shell_stands_in(self):
        self.write("a", "echo 1")
        (self.folder / "a").chmod(0o755)
        self.assert_refused(self.judge("a"), "Exec format error")

    def test_usage(self):
        self.assert_refused(self.judge(), "Name a program")
        self.assert_refused(self.judge("true", "false"), "one argument too many")
        self.assert_refused(self.judge("--orders", "4", "true"), "--orders: “4” has no odd order")
        self.assert_refused(self.judge("--time-limit", "0", "true"), "above 0")
        self.assert_refused(self.judge("--contest", "ioi", "true"), "noip, atcoder")
        self.assert_refused(self.judge("--any", "--orient", "flip", "true"), "leave out --orient")
        self.assert_refused(self.judge("-o", "a.csv", "true"), "name a folder")

    def test_flatpak(self):
        self.assert_refused(self.run_in_flatpak("test", "true"), "inside Flatpak")


if __name__ == "__main__":
    unittest.main()
