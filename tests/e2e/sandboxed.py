# SPDX-License-Identifier: GPL-3.0-or-later
"""Tests the installed Flatpak through the real portals. build-aux/test-flatpak runs this."""

import contextlib
import shutil
import subprocess
import tempfile
import unittest
import warnings
from desktop import xdotool
from pathlib import Path
from portals import PortalProgram, find_application, start_portals
from support import APP_ID

TEXT = b"8 1 6\n3 5 7\n4 9 2\n"
CSV = b"8,1,6\r\n3,5,7\r\n4,9,2\r\n"


def setUpModule():
    start_portals()


class SandboxedProgram(PortalProgram):
    """Its process ids mean nothing outside the sandbox."""

    def __init__(self, folder, *arguments):
        super().__init__(folder, "run", APP_ID, *arguments, program="flatpak")

    def _find_root(self):
        return find_application("magic-square")

    def _is_active(self):
        return "Magic Square" in xdotool("getactivewindow", "getwindowname")


class Sandboxed(unittest.TestCase):
    def setUp(self):
        warnings.simplefilter("ignore", DeprecationWarning)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(dir=Path.home())))
        shutil.rmtree(Path.home() / ".var/app" / APP_ID, ignore_errors=True)

    @contextlib.contextmanager
    def launch(self, *arguments):
        program = SandboxedProgram(self.folder, *arguments)
        with program.log:
            try:
                yield program
                program.act("app.quit")
                self.assertEqual(program.stop(), 0, program.read_log())
                self.assertNotRegex(program.read_log(), "CRITICAL|square-WARNING")
            except BaseException:
                subprocess.run(["flatpak", "kill", APP_ID], check=False)
                program.stop()
                raise

    def run_cli(self, *arguments):
        command = ["flatpak", "run", "--command=magic-square-cli", *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=False)

    def read_folder(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def export_as_offered(self, program, name):
        """Typing a whole path would hide a dialog that opens in a folder of the portal's."""
        with program.portal_dialog("Export"):
            program.activate("Save")
        program.find(f"Exported “{name}”")
        (path,) = Path.home().rglob(name)
        return path.read_bytes()

    def test_exporting_again_and_after_a_restart(self):
        with self.launch("3") as program:
            program.export("first.txt")
            self.assertEqual(self.read_folder(), {"first.txt": TEXT})
            program.press("ctrl+s")
            self.assertEqual(self.export_as_offered(program, "magic-square-3.txt"), TEXT)
        with self.launch("1") as program:
            program.click(program.find("Export", ".*button"))
            # “Last Used” by its key, since GTK 4.18 gives menu items no names.
            program.find("Export", "menu")
            program.press("l")
            self.assertEqual(self.export_as_offered(program, "magic-square-1.txt"), b"1\n")

    def test_a_name_without_an_extension(self):
        with self.launch("3") as program:
            program.export("bare")
        self.assertEqual(self.read_folder(), {"bare": CSV})

    def test_replacing(self):
        old = self.folder / "old.txt"
        old.write_bytes(b"Longer than the square that replaces it.\n")
        old.chmod(0o640)
        with self.launch("3") as program:
            program.export("old.txt")
        self.assertEqual(self.read_folder(), {"old.txt": TEXT})
        self.assertEqual(old.stat().st_mode & 0o777, 0o640)

    def test_opening(self):
        (self.folder / "mine.txt").write_text("2 7 6\n9 5 1\n4 3 8\n")
        with self.launch() as program:
            program.open("mine.txt")
            program.wait_for_square("2 7 6 / 9 5 1 / 4 3 8")
            (self.folder / "mine.txt").write_bytes(TEXT)
            program.press("F5")
            program.wait_for_square("8 1 6 / 3 5 7 / 4 9 2")

    def test_printing(self):
        with self.launch("3") as program:
            self.assertIn("8 1 6 15 3 5 7 15 4 9 2 15", program.print_page())

    def test_programs_are_not_tested(self):
        with self.launch() as program:
            program.act("win.test-program")
            program.find("Programs cannot be tested inside Flatpak.*")
        self.assertIn(b"inside Flatpak", self.run_cli(APP_ID, "test", "true").stderr)

    def test_the_command_line_reaches_only_what_it_is_given(self):
        path = self.folder / "square.txt"
        self.assertEqual(self.run_cli(APP_ID, "3").stdout, TEXT)
        for name in (path.name, path):
            refused = self.run_cli(APP_ID, "3", "-o", name)
            self.assertEqual(refused.returncode, 2)
            self.assertIn(b"--filesystem", refused.stderr)
        self.assertEqual(self.read_folder(), {})
        self.run_cli(f"--filesystem={self.folder}", APP_ID, "3", "-o", path)
        self.assertEqual(self.read_folder(), {path.name: TEXT})


if __name__ == "__main__":
    unittest.main()
