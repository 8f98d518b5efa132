# SPDX-License-Identifier: GPL-3.0-or-later
"""Uses the bundle in the bare system at $MS_ROOT, as its user "pupil". build-aux/test-bundle runs
this. That user cannot reach our accessibility bus, so this goes by titles and by files."""

import contextlib
import os
import shlex
import shutil
import subprocess
import unittest
from desktop import xdotool
from gi.repository import GLib
from pathlib import Path
from support import APP_ID, SOURCE, TIMEOUT, wait_until

ROOT = Path(os.environ["MS_ROOT"])
HOME = ROOT / "home/pupil"
MOST_PRESSES = 6
PLACE = "我的 100% $programs"
ENTRY = f".local/share/applications/{APP_ID}.desktop"
# The root must be a mount of its own for a sandbox to nest.
ENTER = """mount --rbind "$0" "$0"; mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
    cd "$0"; mount --move . /; exec chroot . "$@" """
FILE_MANAGER = """[Desktop Entry]
Type=Application
Name=Files
Exec=sh -c "env > env.part; mv env.part file-manager.env" %u
MimeType=inode/directory;
"""


def run(script):
    """Returns what it and its children write, once they have all ended."""
    command = ["unshare", "--mount", "sh", "-ec", ENTER, ROOT]
    command += ["setpriv", "--reuid=pupil", "--regid=pupil", "--clear-groups", "env", "-i", "-C"]
    command += ["/home/pupil", "HOME=/home/pupil", "LANG=C.UTF-8", "PATH=/usr/bin:/bin"]
    command += [f"DISPLAY={os.environ['DISPLAY']}", "G_DEBUG=fatal-criticals", "GTK_A11Y=none"]
    command += [f"PLACE={PLACE}", "sh", "-ec", script]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def wait_for_title(start):
    wait_until(lambda: xdotool("getactivewindow", "getwindowname").startswith(start))


def press_until(condition, *keys):
    """A dialog takes no keys until it has found its folder, its puzzles or its printer."""
    for _ in range(MOST_PRESSES):
        xdotool("key", "--delay", 200, *keys)
        with contextlib.suppress(TimeoutError):
            return wait_until(condition, TIMEOUT / MOST_PRESSES)
    raise TimeoutError(f"{keys} had no effect")


class Bundle(unittest.TestCase):
    def output_of(self, script):
        with run(script) as process:
            output = process.communicate(timeout=TIMEOUT)[0]
        self.assertEqual(process.returncode, 0, output)
        return output

    def setUp(self):
        self.assertFalse([*ROOT.glob("usr/lib/*/libgtk-4*")])
        self.output_of("find . -mindepth 1 -delete")
        shutil.copy(next(SOURCE.glob("_build-bundle/*.tar.xz")), HOME / "bundle.tar.xz")
        shutil.copy(os.environ["XAUTHORITY"], HOME / ".Xauthority")
        (HOME / ".Xauthority").chmod(0o644)
        self.output_of('mkdir "$PLACE"; tar -xf bundle.tar.xz -C "$PLACE" --strip-components 1')

    def launch(self):
        """As a desktop reads the launcher."""
        entry = GLib.KeyFile()
        entry.load_from_file(str(HOME / ENTRY), GLib.KeyFileFlags.NONE)
        words = GLib.shell_parse_argv(entry.get_string("Desktop Entry", "Exec"))[1]
        process = run(
            "exec " + shlex.join(word.replace("%%", "%") for word in words if word != "%U")
        )
        self.addCleanup(process.kill)
        return process

    def quit(self, process):
        xdotool("key", "ctrl+q")
        self.assertNotRegex(process.communicate(timeout=TIMEOUT)[0], "CRITICAL|ERROR")

    def test_the_window(self):
        self.output_of(f'"$PLACE/add-to-desktop"; test -f {ENTRY}')
        (HOME / ".local/share/applications/files.desktop").write_text(FILE_MANAGER)
        (HOME / ".local/share/applications/mimeapps.list").write_text(
            "[Default Applications]\ninode/directory=files.desktop\n"
        )
        process = self.launch()
        wait_for_title("Order 5")
        xdotool("key", "ctrl+a", "7", "Return")
        wait_for_title("Order 7")

        xdotool("key", "ctrl+s")
        wait_for_title("Export")
        exported = HOME / "magic-square-7.csv"
        press_until(exported.exists, "Return")
        expected = self.output_of('"$PLACE/magic-square-cli" 7 -f csv')
        self.assertEqual(exported.read_text(), expected)

        wait_for_title("Order 7")
        press_until((HOME / "file-manager.env").exists, "alt+f")
        inherited = (HOME / "file-manager.env").read_text().replace(f"PLACE={PLACE}", "")
        self.assertNotRegex(inherited, "programs|MAGIC_SQUARE|GSETTINGS|FONTCONFIG|GSK_|XDG_DATA")

        xdotool("key", "ctrl+shift+p")
        wait_for_title("Worksheet")
        press_until(lambda: xdotool("getactivewindow", "getwindowname") == "Print", "ctrl+p")
        press_until(lambda: any(HOME.glob("Magic Square Puzzles *.pdf")), "Down", "space", "alt+p")
        command = ["pdftotext", *HOME.glob("Magic Square Puzzles *.pdf"), "-"]
        wait_until(
            lambda: b"Sheet" in subprocess.run(command, capture_output=True, check=False).stdout
        )
        wait_for_title("Worksheet")
        self.quit(process)

        process = self.launch()
        wait_for_title("Order 7")
        self.quit(process)
        self.output_of(f'"$PLACE/add-to-desktop" --remove; test ! -e {ENTRY}')
        self.assertFalse([*HOME.glob(".local/share/icons/**/*.svg")])

    def test_a_program_is_tested_and_sees_nothing_of_ours(self):
        shutil.copy(SOURCE / "tests/data/student.c.txt", HOME / "magic.c")
        self.assertIn("Accepted at all", self.output_of('"$PLACE/magic-square-cli" test magic.c'))

        (HOME / "env.sh").write_text("#!/bin/sh\nenv >&2; exit 1\n")
        (HOME / "env.sh").chmod(0o755)
        report = self.output_of('"$PLACE/magic-square-cli" test ./env.sh --orders 1 --json || true')
        self.assertIn("PATH=", report)
        self.assertNotRegex(report, "programs|MAGIC_SQUARE|GSETTINGS|FONTCONFIG|GIO_")


if __name__ == "__main__":
    unittest.main()
