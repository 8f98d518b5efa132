# SPDX-License-Identifier: GPL-3.0-or-later
"""Uses the bundle on a desktop that has portals, a dark style, Chinese and IBus.
build-aux/test-bundle runs this."""

import os
import subprocess
import unittest
from desktop import DesktopTestCase, find_focused_field, text_of
from portals import PortalProgram, start_portals, start_service
from support import SOURCE, locale_environment, wait_until
from test_pinyin import DAEMON, PORTAL, choose_pinyin

BUNDLED = next(SOURCE.glob("_build-bundle/magic-square-*/magic-square"))


def setUpModule():
    os.environ["GSETTINGS_BACKEND"] = "keyfile"
    dark = ["gsettings", "set", "org.gnome.desktop.interface", "color-scheme", "prefer-dark"]
    subprocess.run(dark, check=True)
    # By itself GTK uses portals on any bus that could start them, which ours cannot.
    os.environ["GDK_DEBUG"] = "portals"
    start_portals()
    start_service(DAEMON, "org.freedesktop.IBus")
    choose_pinyin()
    start_service("/usr/libexec/ibus-portal", PORTAL)


class OnDesktop(DesktopTestCase):
    def launch(self, *arguments, environment=None):
        program = PortalProgram(self.folder, *arguments, environment=environment, program=BUNDLED)
        self.addCleanup(self._finish, program)
        return program

    def test_the_dark_style_and_the_language(self):
        program = self.launch("3", environment=locale_environment("zh_CN"))
        program.find("幻和：15")
        command = ["import", "-window", program.window, "-format", "%[fx:mean]", "info:"]
        wait_until(lambda: 0.1 < float(subprocess.check_output(command)) < 0.4)

    def test_the_file_dialogs(self):
        program = self.launch("3")
        program.export("square.txt")
        self.assertEqual((self.folder / "square.txt").read_text(), "8 1 6\n3 5 7\n4 9 2\n")
        (self.folder / "mine.txt").write_text("2 7 6\n9 5 1\n4 3 8\n")
        program.open("mine.txt")
        program.wait_for_square("2 7 6 / 9 5 1 / 4 3 8")

    def test_the_printers(self):
        self.assertIn("8 1 6 15 3 5 7 15 4 9 2 15", self.launch("3").print_page())

    def test_a_title_is_typed_in_chinese(self):
        program = self.launch()
        program.press("ctrl+shift+p")
        program.wait_for_title("Worksheet")

        def find_title():
            program.press("Tab")
            field = find_focused_field(program.root)
            return field and "Title" in field.name and field

        field = program.wait(find_title, "the title")

        def type_title():
            """The engine joins a field a moment after that has the focus."""
            program.press("ctrl+a", "BackSpace")
            program.type("nihao ")
            return text_of(field) == "你好"

        program.wait(type_title, "the chosen characters")


if __name__ == "__main__":
    unittest.main()
