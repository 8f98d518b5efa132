# SPDX-License-Identifier: GPL-3.0-or-later
"""Typing into cells through IBus and its Pinyin engine."""

import shutil
import signal
import subprocess
import unittest
from desktop import DesktopTestCase, find_focused_field, text_of, xdotool
from support import BUILD, TIMEOUT, wait_until

THREE = "8 1 6 / 3 5 7 / 4 9 2"
DAEMON = ["ibus-daemon", "--config=/usr/libexec/ibus-memconf", "--panel=disable"]
PORTAL = "org.freedesktop.portal.IBus"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def ibus(*arguments):
    command = ["ibus", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def choose_pinyin():
    wait_until(lambda: "libpinyin" in ibus("list-engine"))
    wait_until(lambda: ibus("engine", "libpinyin") or ibus("engine") == "libpinyin")


class Pinyin(DesktopTestCase):
    gtk_leaks = True

    def setUp(self):
        super().setUp()
        daemon = self.enterContext(subprocess.Popen(DAEMON, **QUIET))
        self.addCleanup(daemon.terminate)
        choose_pinyin()

        (self.folder / "in.txt").write_text(THREE)
        self.program = self.launch("in.txt", environment=self.prepare_module())
        self.program.wait_for_square(THREE)
        self.program.press("ctrl+Home")

    def prepare_module(self):
        return {"GTK_IM_MODULE": "ibus", "IBUS_ADDRESS": ibus("address")}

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


class PinyinInTheBundle(Pinyin):
    """The same through our own module, which hides the system's since it has the same name."""

    def prepare_module(self):
        (self.folder / "immodules").mkdir()
        shutil.copy(BUILD / "src/ibus/libim-ibus.so", self.folder / "immodules")
        portal = self.enterContext(subprocess.Popen("/usr/libexec/ibus-portal", **QUIET))
        self.addCleanup(portal.terminate)
        command = ["gdbus", "wait", "--session", f"--timeout={TIMEOUT}", PORTAL]
        subprocess.run(command, check=True)
        self.portal = portal
        return {"GTK_PATH": str(self.folder)}

    def test_keys_that_pile_up_keep_their_order(self):
        self.start_cell("0")
        self.program.process.send_signal(signal.SIGSTOP)
        xdotool("type", "5wo 7")
        self.program.process.send_signal(signal.SIGCONT)
        self.program.wait(lambda: self.read_field() == "0。5我7", "each in its place")

    def test_typing_goes_on_when_the_portal_ends(self):
        self.start_cell("0")
        self.portal.terminate()
        self.portal.wait()
        self.program.press("BackSpace", "period", "5")
        self.assertEqual(self.read_field(), "0.5")


if __name__ == "__main__":
    unittest.main()
