# SPDX-License-Identifier: GPL-3.0-or-later
"""Taking the square out: through the real file dialog, and through the clipboard."""

import resource
import signal
import subprocess
import unittest
from desktop import DesktopTestCase, has_state, read_clipboard, xdotool
from gates import Gate
from pyatspi import STATE_SENSITIVE
from support import CLI, TIMEOUT

TEXT = b"8 1 6\n3 5 7\n4 9 2\n"
CSV = b"8,1,6\r\n3,5,7\r\n4,9,2\r\n"
# 8 MB, which takes many writes.
LONG_ORDER = 1001


class Exporting(DesktopTestCase):
    gtk_leaks = True

    def export(self, program, name):
        program.export(name)
        program.find(f"Exported “{name}”")
        return (self.folder / name).read_bytes()

    def test_extension_decides_and_is_remembered(self):
        program = self.launch("3")
        self.assertEqual(self.export(program, "a.csv"), CSV)
        self.assertEqual(self.export(program, "<b>&.txt"), TEXT)
        self.assertEqual(self.export(program, "bare"), TEXT)
        program.find("Open _?Folder")
        self.assertEqual(self.files(), ["<b>&.txt", "a.csv", "bare"])

    def test_typed_order_and_suggested_name(self):
        program = self.launch("5")
        self.export(program, "first.csv")
        # In one burst, which leaves the program no time between the digit and the export.
        xdotool("key", "ctrl+a", "3", "ctrl+s")
        program.wait_for_title("Export")
        program.wait_for_folder()
        program.accept_dialog("Export")
        program.find("Exported “magic-square-3.csv”")
        self.assertEqual((self.folder / "magic-square-3.csv").read_bytes(), CSV)

    def export_with_sums(self, program):
        program.press("ctrl+shift+s")
        program.wait_for_title("Formats and Options")
        program.press("alt+s")
        program.find(".*row sum.*")
        program.press("alt+e")
        program.choose_file("Export", self.folder / "sums.txt")
        program.find("Exported “sums.txt”")
        return (self.folder / "sums.txt").read_bytes()

    def test_sums(self):
        self.assertIn(b"8 1 6 | row sum: 15\n", self.export_with_sums(self.launch("3")))

    def test_text_and_csv_are_two_clicks_away_and_have_no_sums(self):
        program = self.launch("3")
        self.export_with_sums(program)
        for key, name, expected in (("t", "a", TEXT), ("c", "b", CSV)):
            # After a dialog, GTK takes no click from a pointer that has not moved.
            program.point_at(program.find("Sum"))
            program.click(program.find("Export", ".*button"))
            program.find(".*Other Formats.*")
            program.press(key)
            program.choose_file("Export", self.folder / name)
            program.find(f"Exported “{name}”")
            self.assertEqual((self.folder / name).read_bytes(), expected)

    def test_the_dialog_shows_the_file_and_ctrl_s_repeats_it(self):
        program = self.launch("3")
        program.press("ctrl+shift+s")
        program.wait_for_title("Formats and Options")
        program.click(program.find("Plain Text", "list item"))
        program.find("18.bytes")
        program.press("alt+s")
        preview = program.find("8 1 6 . row sum: 15.*").name
        program.press("alt+e")
        program.choose_file("Export", self.folder / "a")
        program.find("Exported “a”")
        self.assertEqual((self.folder / "a").read_text(), preview + "\n")
        self.assertEqual(self.export(program, "b").decode(), preview + "\n")

    def test_off_with_no_square(self):
        program = self.launch("3")
        program.press("alt+2")
        program.find("Check a Square")
        self.assertFalse(has_state(program.find("Export", ".*button"), STATE_SENSITIVE))

    def test_too_large_for_the_disk(self):
        program = self.launch("999999")
        program.export("huge.txt")
        program.find(r".*12\.9.TB.*B.*")
        self.assertEqual(self.files(), [])

    def test_write_error(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2**23, 2**23))

        program = self.launch("2001", preexec_fn=limit_file_size)
        program.export("cut.txt")
        program.find("Could Not Export “cut.txt”")
        self.assertEqual(self.files(), [])

    def test_copy(self):
        program = self.launch("3")
        program.press("ctrl+c")
        program.find("Copied the square")
        self.assertEqual(read_clipboard(), "8\t1\t6\n3\t5\t7\n4\t9\t2\n")
        command = ["xclip", "-out", "-selection", "clipboard", "-target", "text/html"]
        self.assertRegex(subprocess.check_output(command, text=True), "<td.*>8</td><td.*>1</td>")
        program.enter("5001")
        program.press("ctrl+c")
        program.find(".*too large to copy. Export it instead.")

    def test_copying_the_largest_square(self):
        program = self.launch("1001")
        program.press("ctrl+c")
        program.find("Copied the square")
        expected = subprocess.check_output([CLI, "1001", "--format", "tsv"], text=True)
        for target in ("UTF8_STRING", "STRING", "text/plain", "text/plain;charset=utf-8"):
            command = ["xclip", "-out", "-selection", "clipboard", "-target", target]
            pasted = subprocess.check_output(command, text=True, timeout=TIMEOUT)
            # GTK ends a STRING with a NUL.
            self.assertTrue(pasted.removesuffix("\0") == expected, target)

        program.press("ctrl+v")
        program.find("Magic with the sum 501502001.*")


class Interrupting(DesktopTestCase):
    gtk_leaks = True

    def start_export(self):
        self.gate = Gate(self, "write")
        program = self.launch(str(LONG_ORDER), gate=self.gate)
        program.export("long.txt")
        self.gate.wait_until_holding()
        self.assertRegex(" ".join(self.files()), r"^\.\S+$")
        # Made now, so that the dialog does not ask about replacing it.
        (self.folder / "long.txt").write_text("old")
        return program

    def assert_nothing_lost(self):
        self.assertEqual(self.files(), ["long.txt"])
        self.assertEqual((self.folder / "long.txt").read_text(), "old")

    def test_left_alone_it_finishes(self):
        program = self.start_export()
        program.find("Exporting “long.txt”")
        self.gate.open()
        program.find("Exported “long.txt”")
        self.assertEqual(self.files(), ["long.txt"])
        self.assertEqual(len((self.folder / "long.txt").read_text().split()), LONG_ORDER**2)

    def test_cancel(self):
        program = self.start_export()
        program.find("Exporting “long.txt”")
        program.press("alt+c")
        program.wait_until_gone("Exporting “long.txt”")
        self.assert_nothing_lost()

    def test_closing_the_window(self):
        program = self.start_export()
        program.press("ctrl+w")
        program.activate("Stop")
        self.assertEqual(program.stop(), 0)
        self.assert_nothing_lost()

    def test_closing_can_wait_for_it(self):
        program = self.start_export()
        program.press("ctrl+w")
        program.find("Stop the Export\\?")
        self.gate.open()
        self.assertEqual(program.stop(), 0)
        self.assertEqual(len((self.folder / "long.txt").read_text().split()), LONG_ORDER**2)

    def test_interrupt(self):
        self.assertEqual(self.start_export().stop(signal.SIGINT), 0)
        self.assert_nothing_lost()


if __name__ == "__main__":
    unittest.main()
