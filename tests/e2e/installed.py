# SPDX-License-Identifier: GPL-3.0-or-later
"""Tests the programs under the prefix $MS_PREFIX. build-aux/test-install runs this."""

import os
import shlex
import subprocess
import unittest
from desktop import DesktopTestCase
from pathlib import Path
from support import APP_ID, locale_environment

PREFIX = Path(os.environ["MS_PREFIX"])


class Installed(DesktopTestCase):
    gtk_leaks = True

    def launch_by_desktop_file(self, **options):
        lines = (PREFIX / f"share/applications/{APP_ID}.desktop").read_text().splitlines()
        command = next(line for line in lines if line.startswith("Exec="))
        return self.launch(program=shlex.split(command.removeprefix("Exec="))[0], **options)

    def test_settings_icon_and_export(self):
        program = self.launch_by_desktop_file()
        icon = subprocess.check_output(
            ["xprop", "-id", program.window, "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON"], text=True
        )
        self.assertIn(" = ", icon)
        program.enter("3")
        program.export("square.txt")
        program.find("Exported “square.txt”")
        written = subprocess.check_output([PREFIX / "bin/magic-square-cli", "3"])
        self.assertEqual((self.folder / "square.txt").read_bytes(), written)
        program.press("ctrl+q")
        program.stop()

        self.launch_by_desktop_file(environment=locale_environment("zh_CN")).find("幻和：15")


if __name__ == "__main__":
    unittest.main()
