# SPDX-License-Identifier: GPL-3.0-or-later
"""Typing into cells through IBus and its Pinyin engine."""

import subprocess
import unittest
from desktop import DesktopTestCase, find_focused_field, text_of
from support import wait_until

THREE = "8 1 6 / 3 5 7 / 4 9 2"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def ibus(*arguments):
    command = ["ibus", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


class Pinyin(DesktopTestCase):
    gtk_leaks = True

    def setUp(self):
        super().setUp()
        command = ["ibus-daemon", "--config=/usr/libexec/ibus-memconf", "--panel=disable"]
        daemon = self.enterContext(subprocess.Popen(command, **QUIET))
        self.addCleanup(daemon.terminate)
        wait_until(lambda: "libpinyin" in ibus("list-engine"))
        wait_until(lambda: ibus("engine", "libpinyin") or ibus("engine") == "libpinyin")

        (self.folder / "in.txt").write_text(THREE)
        environment = {"GTK_IM_MODULE": "ibus", "IBUS_ADDRESS": ibus("address")}
        self.program = self.launch("in.txt", environment=environment)
        self.program.wait_for_square(THREE)
        self.program.press("ctrl+Home")

    def read_field(self):
        field = find_focused_field(self.program.root)
        return field and text_of(field)

    def start_cell(self, digit):
        """The engine joins a field a moment after that has the focus."""

        def try_once():
            self.program.press("Escape", "ctrl+Home", digit, "period")
            return self.read_field() == f"{digit}。"

        self.program.wait(try_once, "the engine's full stop")

    def test_a_decimal_point(self):
        self.start_cell("0")
        self.program.press("5", "space", "7", "Return")
        self.program.wait_for_square("0.5 7 6 / 3 5 7 / 4 9 2")

    def test_keys_go_to_the_engine_first(self):
        self.start_cell("0")
        self.program.press("BackSpace", "w", "o", "Down", "Up", "Escape")
        self.assertEqual(self.read_field(), "0")
        self.program.press("w", "o", "space")
        self.program.wait(lambda: self.read_field() == "0我", "the chosen character")


if __name__ == "__main__":
    unittest.main()
