# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes that fail or are interrupted: they say so, and nothing is lost."""

import os
import resource
import shutil
import signal
import subprocess
import unittest
from gates import GATED_CLI, Gate
from pathlib import Path
from support import TIMEOUT, CliTestCase

OLD = "old bytes\n"
# 32 MB, which takes many writes.
LONG_ORDER = 2001


class StandardOutput(CliTestCase):
    def test_full_device(self):
        for argument in ("3", "999999", "--help", "--version"):
            with self.subTest(argument), open("/dev/full", "wb") as full:
                result = self.run_cli(argument, stdout=full)
                self.assert_refused(result, "Could not write to standard output")

    def test_closed_pipe_ends_it_quietly(self):
        # Python ignores SIGPIPE, and without restore_signals the child inherits that.
        for restore in (True, False):
            with self.subTest(restore_signals=restore):
                process = self.start_cli(
                    "999999",
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    restore_signals=restore,
                )
                self.assertTrue(process.stdout.read(1))
                process.stdout.close()
                self.assertEqual(process.wait(TIMEOUT), -signal.SIGPIPE)
                self.assertEqual(process.stderr.read(), b"")

    def test_signal_ends_a_stalled_write(self):
        os.mkfifo(self.folder / "pipe")
        process = self.start_cli("999999", "-o", "pipe")
        with open(self.folder / "pipe", "rb") as pipe:
            pipe.read(1)
            process.terminate()
            self.assertEqual(process.wait(TIMEOUT), -signal.SIGTERM)


class ReplacingCase(CliTestCase):
    def setUp(self):
        super().setUp()
        self.disk = self.make_disk()
        self.old = self.disk / "old"
        self.old.write_text(OLD)

    def make_disk(self):
        return self.folder

    def pause_mid_write(self, **options):
        self.gate = Gate(self, "write")
        options |= {"program": GATED_CLI, "env": os.environ | self.gate.environment}
        process = self.start_cli(str(LONG_ORDER), "-o", self.old, stderr=subprocess.PIPE, **options)
        self.gate.wait_until_holding()
        self.assertTrue(any(path.stat().st_size for path in self.disk.glob(".*")))
        return process

    def assert_untouched(self):
        self.assertEqual(os.listdir(self.disk), ["old"])
        self.assertEqual(self.old.read_text(), OLD)


class Interruptions(ReplacingCase):
    def interrupt(self, number, disposition):
        process = self.pause_mid_write(preexec_fn=lambda: signal.signal(number, disposition))
        process.send_signal(number)
        self.gate.open()
        return process.wait(TIMEOUT)

    def test_signals_clean_up(self):
        # SIGQUIT would leave a core file in the folder.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            with self.subTest(number.name):
                self.assertEqual(self.interrupt(number, signal.SIG_DFL), -number)
                self.assert_untouched()

    def test_nohup_is_respected(self):
        self.assertEqual(self.interrupt(signal.SIGHUP, signal.SIG_IGN), 0)
        self.assertEqual(self.old.stat().st_size, 8 * LONG_ORDER**2 - 1111104)

    def test_kill_keeps_the_old_file(self):
        process = self.pause_mid_write()
        process.kill()
        self.assertEqual(process.wait(TIMEOUT), -signal.SIGKILL)
        self.assertEqual(self.old.read_text(), OLD)

    def test_file_size_limit(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.assert_refused(self.run_cli("101", "-o", "old", preexec_fn=limit), "File too large")
        self.assert_untouched()


class SmallDisk(ReplacingCase):
    """A real file system of 500 MiB, in a mount namespace that a shell keeps alive."""

    def make_disk(self):
        if not shutil.which("unshare"):
            self.skipTest("unshare is absent")
        script = """mount -t tmpfs -o size=500m tmpfs "$0" && echo ok &&
                    read size && mount -o "remount,size=$size" tmpfs "$0" && echo ok && read end"""
        mapping = [] if os.geteuid() == 0 else ["--map-root-user"]
        command = ["unshare", "--mount", *mapping, "sh", "-c", script, self.folder]
        self.shell = self.enterContext(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        )
        if self.shell.stdout.readline() != b"ok\n":
            self.skipTest("this system allows no private mounts")
        return Path(f"/proc/{self.shell.pid}/root{self.folder}")

    def test_refuses_what_cannot_fit(self):
        result = self.run_cli("999999", "-o", self.old)
        self.assert_refused(result, "Could not write")
        self.assertRegex(result.stderr, r"needs 12\.9\sTB, but the disk has only 524\.\d\sMB free")
        self.assert_untouched()

    def test_disk_fills_up_mid_write(self):
        process = self.pause_mid_write()
        self.shell.stdin.write(b"%d\n" % (shutil.disk_usage(self.disk).used + 2**20))
        self.assertEqual(self.shell.stdout.readline(), b"ok\n")
        self.gate.open()
        self.assertEqual(process.wait(TIMEOUT), 2)
        self.assertIn(b"No space left", process.stderr.read())
        self.assert_untouched()


if __name__ == "__main__":
    unittest.main()
