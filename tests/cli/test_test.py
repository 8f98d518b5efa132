# SPDX-License-Identifier: GPL-3.0-or-later
"""The command test, on programs as students write them."""

import json
import os
import signal
import subprocess
import sys
import unittest
from pathlib import Path
from support import TIMEOUT, CliTestCase, wait_until

C = r"""
#include <stdio.h>
int a[40][40];
int main(void) {
  int n, r = 1, c;
  /* files */
  if (scanf("%d", &n) != 1) return 1;
  c = n / 2 + 1;
  a[r][c] = 1;
  for (int k = 2; k <= n * n; k++) {
    if (r == 1 && c == n) r++;
    else if (r == 1) r = n, c++;
    else if (c == n) r--, c = 1;
    else if (a[r - 1][c + 1] == 0) r--, c++;
    else r++;
    a[r][c] = k;
  }
  for (r = 1; r <= n; r++, puts(""))
    for (c = 1; c <= n; c++) printf("%d ", a[r][c]);
}
"""
CPP = r"""
extern "C" int scanf(const char *, ...), printf(const char *, ...);
int main() {
  int n;
  scanf("%d", &n);
  auto a = new int[n * n]();
  for (int k = 1, r = 0, c = n / 2; k <= n * n; k++) {
    a[r * n + c] = k;
    if (a[(r + n - 1) % n * n + (c + 1) % n]) r = (r + 1) % n;
    else r = (r + n - 1) % n, c = (c + 1) % n;
  }
  for (int i = 0; i < n * n; i++) printf("%d%s", a[i], i % n == n - 1 ? "\r\n" : " ");
}
"""
PYTHON = """
n = int(input())
a = [[0] * n for _ in range(n)]
r, c = 0, n // 2
for k in range(1, n * n + 1):
    a[r][c] = k
    if a[(r - 1) % n][(c + 1) % n]:
        r = (r + 1) % n
    else:
        r, c = (r - 1) % n, (c + 1) % n
for row in a:
    print(*row)
"""
# A child in the program's group and one that has left it, each of which says when it is ready.
FORKS = """#!/bin/sh
sh -c 'echo $$ >> "$0"; exec sleep 600' "$1" &
setsid sh -c 'echo $$ >> "$0"; exec sleep 600' "$1" &
echo $$ >> "$1"
until [ "$(wc -l < "$1")" = 3 ]; do sleep 0.01; done
echo 1
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split(") ")[1][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class JudgeTestCase(CliTestCase):
    def setUp(self):
        super().setUp()
        self.scratch = self.folder / "tmp"
        self.scratch.mkdir()
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        self.env = {**os.environ, "TMPDIR": str(self.scratch), "PATH": path}

    def tearDown(self):
        self.assertEqual(list(self.scratch.iterdir()), [])

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text)
        path.chmod(0o755 if text.startswith("#!") else 0o644)
        return name

    def judge(self, *arguments, **env):
        """The time limit is ample unless the arguments set another."""
        ample = () if "--time-limit" in arguments else ("--time-limit", str(TIMEOUT))
        return self.run_cli("test", *ample, *arguments, env={**self.env, **env})

    def report(self, *arguments):
        result = self.judge("--json", *arguments)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode == 0, report["accepted"])
        return report

    def script(self, body, *options):
        """What comes of a shell script at order 1."""
        name = self.write("script", f"#!/bin/sh\n{body}\n")
        return self.report("--orders", "1", *options, name)["tests"][0]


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
            result.stdout, "N = 1   accepted\nN = 3   accepted\n\nAccepted at all 2 orders.\n"
        )
        self.assertEqual(self.files(), ["a.py", "tmp", "traceback.py"])

    def test_contest_files(self):
        files = 'puts("hi"); freopen("magic.in", "r", stdin); freopen("magic.out", "w", stdout);'
        self.assertTrue(self.report(self.write("a.c", C.replace("/* files */", files)))["accepted"])
        self.assertIn("left it empty", self.script("echo 1; : > magic.out")["message"])
        self.assertEqual(self.script("mkfifo magic.out; echo 1")["result"], "accepted")

    def test_each_run_has_a_fresh_folder(self):
        body = '#!/bin/sh\nls >&2; mkdir -p a/b; chmod 0 a; ln -s "$1" link; exit 1'
        report = self.report("--orders", "1,3", self.write("a", body), "--", self.folder)
        self.assertEqual([test["stderr"] for test in report["tests"]], ["magic.in\n"] * 2)
        self.assertIn("a", self.files())

    def test_arguments_arrive_as_they_are(self):
        name = self.write("a", '#!/bin/sh\nprintf "[%s]" "$@" >&2; exit 1')
        report = self.report("--orders", "1", name, "--", "--help", "$HOME *", "--", "")
        self.assertEqual(report["tests"][0]["stderr"], "[--help][$HOME *][--][]")

    def test_compiles_once(self):
        self.write("gcc", '#!/bin/sh\necho >> calls; PATH=${PATH#*:} exec gcc "$@"')
        result = self.judge(self.write("a.c", C), PATH=f"{self.folder}:{os.environ['PATH']}")
        self.assertEqual((result.returncode, (self.folder / "calls").read_text()), (0, "\n"))


class Conclusions(JudgeTestCase):
    def test_rule_at_fault(self):
        for right, wrong, rule, order in (
            ("n / 2 + 1", "n / 2", 0, 1),
            ("r = n, c++", "r = n", 1, 3),
            ("r--, c = 1", "c = 1", 2, 3),
            ("c == n) r++", "c == n) r = n, c = 1", 3, 3),
            ("a[r - 1][c + 1] == 0", "1", 4, 3),
            ("k <= n * n", "k < n * n", None, 3),
            ('"%d ", a[r][c]', '"%d ", a[c][r]', None, 3),
        ):
            with self.subTest(wrong):
                name = self.write("a.c", C.replace(right, wrong))
                report = self.report("--orders", "1..7", name)
                self.assertEqual((report["rule"], report["first_failure"]), (rule, order))
                self.assertNotIn("array", report["summary"])

    def test_small_array(self):
        small = C.replace("int a[40][40];", "int b[4000];\n#define a ((int (*)[20]) b)")
        report = self.report(self.write("a.c", small))
        self.assertEqual((report["rule"], report["first_failure"]), (None, 21))
        self.assertIn("array is probably too small", report["summary"])

    def test_atcoder_words(self):
        name = self.write("a.py", PYTHON.replace("r = (r + 1) % n", "c = (c + 1) % n"))
        result = self.judge("--contest", "atcoder", "--orders", "5", name)
        self.assertIn("so 6 goes in ((r + 1) mod N, c)", result.stdout)
        self.assertNotIn("ule", result.stdout)

    def test_a_prompt_does_not_hide_the_rule(self):
        body = "read n; [ $n = 1 ] && echo 'N? 1' || printf '8 1 6\\n3 5 4\\n7 9 2\\n'"
        name = self.write("a", f"#!/bin/sh\n{body}")
        report = self.report("--orders", "1,3", name)
        self.assertEqual([test["result"] for test in report["tests"]], ["format", "wrong-answer"])
        self.assertEqual((report["rule"], report["first_failure"]), (4, 1))


class Limits(JudgeTestCase):
    def test_crash(self):
        test = self.script("seq 100000 >&2; echo 1; kill -SEGV $$")
        self.assertEqual((test["result"], test["signal"]), ("crash", signal.SIGSEGV))
        self.assertIn("SIGSEGV", test["message"])
        self.assertTrue(test["stderr"].endswith("\n100000\n") and len(test["stderr"]) <= 2048)
        self.assertIn("status 3, and", self.script("echo 1; exit 3")["message"])
        self.assertIn("saying “2”", self.script("seq 2 >&2; exit 3")["message"])

    def test_memory(self):
        name = self.write("a.py", "bytearray(2 << 30)\nprint(1)")
        result = self.judge("--orders", "1", name)
        self.assertRegex(result.stdout, r"(?s)N = 1 +crash.*MemoryError")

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
    def start(self, ending, *options):
        """Returns the command and, once they all run, the ids of the program and its children."""
        path = self.folder / "ids"
        path.write_text("")
        arguments = ("--orders", "1", *options, self.write("forks", FORKS + ending), "--", path)
        process = self.start_cli(
            "test",
            *arguments,
            env=self.env,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        wait_until(lambda: path.read_text().count("\n") == 3 or process.poll() is not None)
        return process, path.read_text().split()

    def test_none_outlives_the_program(self):
        process, ids = self.start("", "--time-limit", "600")
        self.assertEqual((process.wait(TIMEOUT), len(ids)), (0, 3))
        self.assertFalse(any(map(is_running, ids)))

    def test_none_outlives_the_time_limit(self):
        """On a slow machine the limit can pass before they have started, and then it doubles."""
        for seconds in (0.25 * 2**power for power in range(8)):
            process, ids = self.start("wait", "--time-limit", str(seconds))
            self.assertEqual(process.wait(TIMEOUT), 1)
            if len(ids) == 3:
                break
        self.assertEqual([is_running(pid) for pid in ids], [False] * 3)

    def test_none_outlives_a_signal(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process, ids = self.start("wait", "--time-limit", "600")
            process.send_signal(number)
            self.assertEqual(process.wait(TIMEOUT), -number)
            self.assertEqual([is_running(pid) for pid in ids], [False] * 3)

    def test_none_outlives_our_death(self):
        process, ids = self.start("wait", "--time-limit", "600")
        self.assertEqual([is_running(pid) for pid in ids], [True] * 3)
        process.kill()
        wait_until(lambda: not any(map(is_running, ids)) and not any(self.scratch.iterdir()))

    def test_reader_that_goes_away(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        result = self.run_cli("test", "true", stdout=writing, env=self.env)
        self.assertEqual(result.returncode, -signal.SIGPIPE)


class Refusals(JudgeTestCase):
    def test_compiler_errors(self):
        result = self.judge("--json", self.write("a.c", "int main(void) {\n  return nothing;\n}"))
        self.assert_refused(result, "“a.c” does not compile")
        self.assertRegex(result.stderr, r"(?m)^a\.c:2:\d+: error: .*nothing")
        self.assert_refused(self.judge(self.write("a.py", "print(1")), "SyntaxError")

    def test_missing_compiler(self):
        for name, tool in (("a.c", "gcc"), ("a.cc", "g++"), ("a.py", "python3")):
            self.assert_refused(self.judge(self.write(name, ""), PATH="/none"), f"needs {tool},")

    def test_what_is_no_program(self):
        self.assert_refused(self.judge("absent.c"), "No such file")
        self.assert_refused(self.judge("tmp"), "is a folder")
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

    def test_flatpak(self):
        self.assert_refused(self.run_in_flatpak("test", "true"), "inside Flatpak")


if __name__ == "__main__":
    unittest.main()
