# SPDX-License-Identifier: GPL-3.0-or-later
"""Taking the square out: through the real file dialog, and through the clipboard."""

import resource
import shutil
import signal
import unittest
from desktop import DesktopTestCase, read_clipboard

TEXT = b"8 1 6\n3 5 7\n4 9 2\n"
CSV = b"8,1,6\r\n3,5,7\r\n4,9,2\r\n"
# About 9 GB, which no disk takes before the test has interrupted it.
LONG_ORDER = "30001"
LONG_SIZE = 10**10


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
        program.press("ctrl+a", "3", "ctrl+s")
        program.wait_for_title("Export")

        program.press("Return")
        program.find("Exported “magic-square-3.csv”")
        self.assertEqual((self.folder / "magic-square-3.csv").read_bytes(), CSV)

    def test_sums(self):
        program = self.launch("3")
        program.act("win.export-sums")
        self.assertIn(b"8 1 6 | row sum: 15\n", self.export(program, "sums.txt"))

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
        program.enter("5001")
        program.press("ctrl+c")
        program.find(".*too large to copy. Export it instead.")


class Interrupting(DesktopTestCase):
    gtk_leaks = True

    def start_export(self):
        if shutil.disk_usage(self.folder).free < LONG_SIZE:
            self.skipTest("the disk has no room to start a long export")
        program = self.launch(LONG_ORDER)
        program.export("long.txt")
        program.wait(self.files, "the temporary file")
        # Made now, so that the dialog does not ask about replacing it.
        (self.folder / "long.txt").write_text("old")
        return program

    def assert_nothing_lost(self):
        self.assertEqual(self.files(), ["long.txt"])
        self.assertEqual((self.folder / "long.txt").read_text(), "old")

    def test_cancel(self):
        program = self.start_export()
        program.wait_for_title("Magic Square")
        # The key, because looking for the button would let gigabytes pile up on the disk.
        program.wait(lambda: program.press("alt+c") or len(self.files()) == 1, "Cancel to work")
        self.assert_nothing_lost()

    def test_closing_the_window(self):
        program = self.start_export()
        program.wait_for_title("Magic Square")
        program.press("ctrl+w")
        self.assertEqual(program.stop(), 0)
        self.assert_nothing_lost()

    def test_interrupt(self):
        self.assertEqual(self.start_export().stop(signal.SIGINT), 0)
        self.assert_nothing_lost()


if __name__ == "__main__":
    unittest.main()
