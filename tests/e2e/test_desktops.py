# SPDX-License-Identifier: GPL-3.0-or-later
"""Other desktops: Wayland, double scale, large text, and right to left."""

import operator
import os
import socket
import subprocess
import unittest
from desktop import DesktopTestCase, get_box
from pathlib import Path
from support import locale_environment, wait_until

THREE = "8 1 6 / 3 5 7 / 4 9 2"
EMPTY_CATALOG = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


def is_listening(path):
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(str(path)) == 0


class Desktops(DesktopTestCase):
    def visit_pages(self, width_to_height=operator.eq, **environment):
        (self.folder / "square.txt").write_text(THREE)
        program = self.launch("square.txt", environment=environment)
        program.find("Magic with the sum 15.*")
        self.assert_upright(program, width_to_height)
        program.act("win.page", "puzzle")
        program.find("Row 4, column 4: .*", "table cell")
        program.act("win.page", "build")
        program.find("Diagonal: sum 65, correct")
        return program

    def assert_upright(self, program, width_to_height):
        program.wait_for_square(THREE)
        first, last = (program.find(f"Row {i}, column {i}: .*", "table cell") for i in (1, 3))

        def has_shape():
            width, height = get_box(last).x - get_box(first).x, get_box(last).y - get_box(first).y
            return height > 0 and width_to_height(width, height)

        program.wait(has_shape, "cells of the right shape, left to right")

    def start_weston(self, scale):
        name = f"wayland-scale-{scale}"
        command = [
            "weston",
            "--backend=headless-backend.so",
            "--use-pixman",
            "--no-config",
            f"--socket={name}",
            f"--scale={scale}",
            "--width=1000",
            "--height=800",
        ]
        weston = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        )
        self.addCleanup(weston.terminate)
        wait_until(lambda: is_listening(Path(os.environ["XDG_RUNTIME_DIR"], name)))
        return {
            "GDK_BACKEND": "wayland",
            "WAYLAND_DISPLAY": name,
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def test_wayland(self):
        self.visit_pages(**self.start_weston(1))

    def test_wayland_at_scale_2(self):
        self.visit_pages(**self.start_weston(2))

    def test_x11_at_scale_2(self):
        self.visit_pages(GDK_SCALE="2")

    def test_large_text(self):
        settings = self.folder / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-font-name=Sans 20\n")
        # The larger bars leave so little height that the cells widen to keep the square whole.
        program = self.visit_pages(width_to_height=operator.gt)
        self.assertGreater(get_box(program.find("Magic sum: 65")).width, 200)

    def add_catalog(self, language):
        """Returns the environment in which the program finds an empty catalog."""
        catalogs = self.folder / f"po/{language}/LC_MESSAGES"
        catalogs.mkdir(parents=True)
        command = ["msgfmt", "--output-file", catalogs / "magic-square.mo", "-"]
        subprocess.run(command, input=EMPTY_CATALOG, text=True, check=True)
        return {"MAGIC_SQUARE_LOCALEDIR": str(self.folder / "po")}

    def test_right_to_left(self):
        # GTK 4.8 mirrors only a program that has a catalog for the language.
        program = self.visit_pages(**self.add_catalog("he"), **locale_environment("he_IL"))
        self.assertGreater(get_box(program.find("Order N", "spin button")).x, program.size()[0] / 2)


if __name__ == "__main__":
    unittest.main()
