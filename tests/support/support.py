# SPDX-License-Identifier: GPL-3.0-or-later
"""What the Python tests share. Meson sets the environment that this reads."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import unittest.mock
from pathlib import Path

APP_ID = os.environ["MS_APP_ID"]
VERSION = os.environ["MS_VERSION"]
SOURCE = Path(os.environ["MS_SOURCE_DIR"])
BUILD = Path(os.environ["MS_BUILD_DIR"])
CLI = BUILD / "src/magic-square-cli"
TIMEOUT = int(os.environ.get("MS_TEST_TIMEOUT", "60"))


def find_shared(name):
    """Return a path in the folder "shared" beside the checkout, or skip the test."""
    path = SOURCE.parent / "shared" / name
    if not path.exists():
        raise unittest.SkipTest(f"../shared/{name} is absent")
    return path


@functools.cache
def locale_environment(name):
    """Builds the locale, so that the system need not have it."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": f"{name}.UTF-8"}


def wait_until(condition, seconds=TIMEOUT):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.001)


class CliTestCase(unittest.TestCase):
    """Runs the command line in an empty folder, self.folder, with another as its data folder."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data_home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(unittest.mock.patch.dict(os.environ, XDG_DATA_HOME=str(self.data_home)))

    def run_cli(self, *arguments, stdin="", **options):
        """The output is decoded with its line ends untouched."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        if options.get("env") is not None:
            options["env"] = {"XDG_DATA_HOME": str(self.data_home), **options["env"]}
        result = subprocess.run(
            [CLI, *arguments],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            cwd=self.folder,
            timeout=TIMEOUT,
            check=False,
            **options,
        )
        result.stdout = (result.stdout or b"").decode()
        result.stderr = (result.stderr or b"").decode()
        return result

    def run_in_flatpak(self, *arguments):
        """As in Flatpak: the root is the sandbox's own, and only self.folder is granted."""
        command = ["bwrap", "--ro-bind", "/dev/null", "/.flatpak-info", "--proc", "/proc"]
        command += ["--dev", "/dev", "--tmpfs", "/run/flatpak", "--dir", "/run/flatpak/tmp"]
        command += ["--dir", "/run/flatpak/per-app-dirs-ref"]
        for folder in ("/usr", "/etc", "/lib", "/lib64", BUILD, SOURCE):
            command += ["--ro-bind-try", folder, folder]
        command += ["--bind", self.folder, "/granted", "--dir", "/home", "--chdir", "/home"]
        probe = subprocess.run([*command, "/usr/bin/true"], capture_output=True, check=False)
        if probe.returncode != 0:
            self.skipTest("this system allows no sandbox")
        return subprocess.run(
            [*command, CLI, *arguments],
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
            check=False,
        )

    def start_cli(self, *arguments, program=CLI, **options):
        command = [program, *arguments]
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, **options))
        self.addCleanup(process.kill)
        return process

    def output_of(self, *arguments, **options):
        """Return the output of a run that must succeed with no remark."""
        result = self.run_cli(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def assert_refused(self, result, message):
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        self.assertIn(message, result.stderr)

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
