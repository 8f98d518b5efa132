# SPDX-License-Identifier: GPL-3.0-or-later
"""What a tested program can reach, tried on canary files and a listener that are the test's own.
Each deed is done unconfined too, to show that it would be seen."""

import json
import os
import socket
import subprocess
import sys
import unittest
from judging import PYTHON, JudgeTestCase

SECRET = "canary-4711"


class Confinement(JudgeTestCase):
    def setUp(self):
        super().setUp()
        self.canary = self.folder / self.write("canary", SECRET)

    def said(self, name, *arguments, **env):
        result = self.judge("--orders", "1", name, *arguments, **env)
        return result.stdout + result.stderr

    def assert_only_unconfined_reads(self, name, text):
        self.write(name, text)
        self.assertNotIn(SECRET, self.said(name))
        self.assertIn(SECRET, self.said(name, "--unconfined"))

    def test_reading(self):
        self.assert_only_unconfined_reads("a", f"#!/bin/sh\ncat {self.canary}")

    def test_including(self):
        self.assert_only_unconfined_reads("a.c", '#include "canary"')

    def test_a_hidden_file_is_named(self):
        self.write("mine.h", "")
        self.write("mine.py", "")
        opens = f'#include <stdio.h>\nint main(void) {{ return !fopen("{self.canary}", "r"); }}'
        for name, text, hidden in (
            ("a.c", '#include "mine.h"\nint main(void) {}', "mine.h"),
            ("a.c", opens, self.canary),
            ("a.py", "import mine", "mine.py"),
            ("a.py", f"open('{self.canary}')", self.canary),
            ("a", f"#!/bin/sh\ncat {self.canary}", self.canary),
        ):
            with self.subTest(text):
                self.assertIn(f"“{hidden}”, which is hidden", self.said(self.write(name, text)))
                self.assertNotIn("hidden", self.said(name, "--unconfined"))
        self.assertNotIn("hidden", self.said(self.write("a.py", "open('absent')")))
        self.assertNotIn("hidden", self.said(self.write("a.py", "import mine"), "--", "mine.py"))

    def test_changing_and_deleting(self):
        self.write("a", f"#!/bin/sh\necho > {self.folder}/new; rm {self.canary}; echo > $0")
        self.said("a")
        self.assertEqual(self.files(), ["a", "canary", "tmp"])
        self.assertIn("rm", (self.folder / "a").read_text())
        self.said("a", "--unconfined")
        self.assertEqual(self.files(), ["a", "new", "tmp"])

    def test_an_argument_is_read_only(self):
        self.write("a", '#!/bin/sh\ncat "$1"; echo > "$1"; rm -f "$1"')
        self.assertIn(SECRET, self.said("a", "--", self.canary))
        self.assertEqual(self.canary.read_text(), SECRET)

    def test_we_follow_no_link_that_it_leaves(self):
        self.write("magic.out", SECRET)
        swap = f'mv "$PWD" "$PWD.old"; ln -s {self.folder} "$PWD"'
        for body in (f"ln -s {self.canary} magic.out", swap):
            said = self.said(self.write("a", f"#!/bin/sh\n{body}"))
            self.assertIn("It wrote nothing", said)
            self.assertEqual(self.canary.read_text(), SECRET)

    def test_environment(self):
        self.write("a", '#!/bin/sh\necho "<$OUR_TOKEN>"')
        for options in ((), ("--unconfined",)):
            self.assertIn("<>", self.said("a", *options, OUR_TOKEN=SECRET))

    def test_network(self):
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        listener.setblocking(False)
        self.write("a.py", f"import socket\nsocket.create_connection({listener.getsockname()})")
        self.assertIn("crash", self.said("a.py"))
        self.assertRaises(BlockingIOError, listener.accept)
        self.said("a.py", "--unconfined")
        listener.accept()[0].close()

    def test_an_interpreter_in_the_home_folder(self):
        """As with pyenv, a script on the PATH picks it."""
        home = self.folder / "env"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
        (next(home.glob("lib/*/site-packages")) / "mine.py").write_text(PYTHON)
        (home / "token").write_text(SECRET)
        (self.folder / "shims").mkdir()
        self.write("shims/python3", f'#!/bin/sh\nexec {home}/bin/python3 "$@"')
        env = {"PATH": f"{self.folder}/shims:{os.environ['PATH']}", "HOME": str(self.folder)}

        self.assertIn("Accepted", self.said(self.write("a.py", "import mine"), **env))
        script = self.write("a", "#!/usr/bin/env python3\nimport mine")
        self.assertIn("Accepted", self.said(script, **env))
        prying = self.write("a.py", f"print(open('{home}/token').read())")
        self.assertIn("FileNotFoundError", self.said(prying, **env))

    def test_it_is_refused_where_it_cannot_be_confined(self):
        self.write("a", f"#!/bin/sh\necho > {self.folder}/ran; echo 1")
        result = self.judge("a", PATH=str(self.folder))
        self.assert_refused(result, "Install the package bubblewrap")
        self.write("bwrap", "#!/bin/sh\necho 'bwrap: not allowed' >&2; exit 1")
        for program in ("a", "."):
            result = self.judge(program, PATH=str(self.folder))
            self.assert_refused(result, "bwrap: not allowed")
            self.assertRegex(result.stderr, "AppArmor.*bwrap-userns-restrict.*--unconfined")
        self.assertNotIn("ran", self.files())

        result = self.judge("--json", "--orders", "1", "--unconfined", "a", PATH=str(self.folder))
        self.assertTrue(json.loads(result.stdout)["accepted"])
        self.assertIn("ran", self.files())


if __name__ == "__main__":
    unittest.main()
