# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the command test share: right programs, and a way to judge them."""

import json
import os
import sys
from pathlib import Path
from support import SOURCE, TIMEOUT, CliTestCase

PROGRAMS = SOURCE / "tests/data/programs"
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
