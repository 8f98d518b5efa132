# SPDX-License-Identifier: GPL-3.0-or-later
"""The window for people who use a screen reader, or only the keyboard."""

import contextlib
import pyatspi
import re
import unittest
from desktop import DesktopTestCase, descendants, has_state, write_clipboard
from gi.repository import GLib

CONTROLS = ".*button|check box|switch|slider|text|entry|combo box|page tab|progress bar|table.*"
# What GTK falls back on, and a mnemonic read out.
NO_NAME = r"|(Gtk|Adw|Ms)\w+|.*_.*"


class Access(DesktopTestCase):
    gtk_leaks = True

    def visit_every_screen(self):
        """Yields the program once for each."""
        program = self.launch("3")
        program.resize(900, 900)
        program.press("F9", "ctrl+f", "ctrl+t")
        program.find("Associative: Yes")
        yield program

        program.press("alt+2")
        program.find("Check a Square")
        yield program

        write_clipboard("8 1 6 / 9 5 7 / 4 9 2")
        program.press("ctrl+v")
        program.find("Fix")
        yield program

        program.press("alt+3")
        program.find("Row 4, column 4: .*")
        program.press("F9")
        program.find("Hide the Sum")
        yield program

    def test_every_control_has_a_name(self):
        for program in self.visit_every_screen():
            controls = [
                node
                for node in descendants(program.root)
                if re.fullmatch(CONTROLS, node.getRoleName())
            ]
            self.assertGreater(len(controls), 8)
            nameless = [
                (node.name, node.getRoleName(), node.parent.name)
                for node in controls
                if re.fullmatch(NO_NAME, node.name)
            ]
            self.assertEqual(nameless, [])

    def test_a_message_describes_the_focus_until_that_moves(self):
        program = self.launch("3")
        spin = program.find("Order N", "spin button")
        program.press("Up")
        program.wait(lambda: "All 12 lines add up to 65" in spin.description, "the message")
        program.press("Tab")
        program.wait(lambda: spin.description == "", "the message to go")

    def test_asking_for_a_window_that_has_closed(self):
        program = self.launch("3")
        for key, wait_until_ready in (
            # GTK 4.22's file dialog crashes if it is closed before it has read its folder.
            ("ctrl+s", program.wait_for_folder),
            ("ctrl+question", lambda: program.find("Export as last time")),
        ):
            program.press(key)
            program.wait_for_title("(?!Order 3).+")
            wait_until_ready()
            program.press("Escape")
            program.wait_for_title("Order 3 – Magic Square")
            with contextlib.suppress(GLib.Error):
                program.root.getChildAtIndex(1)
            program.wait_for_square("8 1 6 / 3 5 7 / 4 9 2")

    def test_tab_reaches_every_button(self):
        self.assert_reaches_every_button("Tab")

    def test_shift_tab_does_too(self):
        self.assert_reaches_every_button("shift+Tab")

    def assert_reaches_every_button(self, key):
        for program in self.visit_every_screen():
            nodes = [
                node
                for node in descendants(program.root)
                if has_state(node, pyatspi.STATE_FOCUSABLE)
                and has_state(node, pyatspi.STATE_SENSITIVE)
            ]
            # The window's own buttons have the desktop's keys.
            missed = {
                node
                for node in nodes
                if re.fullmatch(".*button|slider|table|check box|switch", node.getRoleName())
                and not re.fullmatch("Minimize|Maximize|Close", node.name)
            }
            self.assertGreater(len(missed), 5)
            for _ in range(3 * len(nodes)):
                if missed:
                    program.press(key)
                    missed = {node for node in missed if not has_state(node, pyatspi.STATE_FOCUSED)}
            self.assertEqual([node.name for node in missed], [])


if __name__ == "__main__":
    unittest.main()
