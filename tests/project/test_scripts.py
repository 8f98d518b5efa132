# SPDX-License-Identifier: GPL-3.0-or-later
"""The scripts in build-aux, against stand-ins for the system's package tools."""

import shutil
import subprocess
import tempfile
import unittest
from count_tests import count_program
from pathlib import Path
from support import SOURCE


class Packages(unittest.TestCase):
    def require_packages(self, **tools):
        """Run with nothing on the PATH but the tools, each a line of shell."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("dirname", "sh"):
            (folder / name).symlink_to(shutil.which(name))
        for name, line in tools.items():
            path = folder / name.replace("_", "-")
            path.write_text(f"#!/bin/sh\n{line}\n")
            path.chmod(0o755)
        script = '. "$0"; require_packages run'
        command = [shutil.which("bash"), "-euc", script, SOURCE / "build-aux/common.sh"]
        return subprocess.run(
            command, env={"PATH": str(folder)}, capture_output=True, text=True, check=False
        )

    def test_asks_for_nothing_when_all_is_there(self):
        result = self.require_packages(dpkg_query="echo ii", apt_get="echo apt", sudo="echo sudo")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_installs_only_what_is_missing(self):
        result = self.require_packages(
            dpkg_query='[ "$4" = meson ] && echo rc || echo ii', apt_get='echo "$@"', sudo='"$@"'
        )
        self.assertEqual(result.stderr, "Installing what is missing: meson\n")
        self.assertTrue(result.stdout.endswith("--no-install-recommends meson\n"), result.stdout)

    def test_names_what_is_missing_elsewhere(self):
        result = self.require_packages(cc="true", pkg_config='[ "$2" != gtk4 ]')
        self.assertEqual(result.returncode, 1)
        missing = "meson ninja-build gettext libxml2-utils libgtk-4-dev bubblewrap"
        self.assertTrue(result.stderr.endswith(f": {missing}\n"), result.stderr)


class Counting(unittest.TestCase):
    def test_cases(self):
        for result, output, expected in (
            ("OK", "ok 1 /a\nok 2 /b # SKIP absent\n", {"passed": 1, "skipped": 1}),
            ("FAIL", "ok 1 /a\nBail out!\n", {"passed": 1, "failed": 1}),
            (
                "FAIL",
                "Ran 5 tests in 1s\n\nFAILED (failures=1, errors=1)",
                {"passed": 3, "failed": 2},
            ),
            ("TIMEOUT", "", {"failed": 1}),
            ("OK", "", {"passed": 1}),
        ):
            self.assertEqual(dict(count_program(result, output)), expected)


if __name__ == "__main__":
    unittest.main()
