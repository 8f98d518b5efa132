# SPDX-License-Identifier: GPL-3.0-or-later
"""Who can reach a file after we have replaced it, and whether it is there at all."""

import os
import subprocess
import unittest
from support import CLI, CliTestCase

OTHER_USER = 4321
OTHER_GROUP = 4322


class Replacing(CliTestCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "a.txt"
        self.path.write_text("old")
        self.path.chmod(0o600)

    def set_list(self, *arguments):
        if subprocess.run(["setfacl", *arguments], check=False).returncode != 0:
            self.skipTest("this file system has no access control lists")

    def get_list(self):
        return subprocess.check_output(["getfacl", "-cnp", self.path], text=True).split()

    def test_the_list_and_the_attributes_stay(self):
        self.set_list("-m", f"u:{OTHER_USER}:rw", self.path)
        os.setxattr(self.path, "user.xdg.comment", b"mine\0\xff")
        before = self.get_list()
        self.output_of("1", "-o", "a.txt")
        self.assertEqual(self.path.read_text(), "1\n")
        self.assertEqual(self.get_list(), before)
        self.assertIn("group::---", before)
        self.assertEqual(os.getxattr(self.path, "user.xdg.comment"), b"mine\0\xff")

    def test_the_folder_hands_down_no_list(self):
        self.path.chmod(0o640)
        self.set_list("-dm", f"u:{OTHER_USER}:rw", self.folder)
        self.output_of("1", "-o", "a.txt")
        self.assertEqual(self.get_list(), ["user::rw-", "group::r--", "other::---"])

    def replace_as_outsider(self):
        """The file's group is one that the program may not give a file to."""
        if os.geteuid() != 0:
            self.skipTest("only root can set this up")
        os.chown(self.path, -1, OTHER_GROUP)
        subprocess.run(["setpriv", "--bounding-set=-chown", CLI, "1", "-o", self.path], check=True)
        self.assertNotEqual(self.path.stat().st_gid, OTHER_GROUP)

    def test_another_group_gains_nothing(self):
        self.path.chmod(0o664)
        self.replace_as_outsider()
        self.assertEqual(self.get_list(), ["user::rw-", "group::r--", "other::r--"])

    def test_a_list_that_cannot_be_kept_opens_nothing(self):
        self.set_list("-m", f"u:{OTHER_USER}:---,g::rw,o::r", self.path)
        self.replace_as_outsider()
        self.assertEqual(self.get_list(), ["user::rw-", "group::---", "other::---"])


class Flatpak(CliTestCase):
    def test_a_file_that_would_vanish_is_refused(self):
        for name in ("square.pdf", "/run/flatpak/tmp/square.pdf", "/dev/shm/square.pdf"):
            with self.subTest(name):
                self.assert_refused(self.run_in_flatpak("5", "-o", name), "--filesystem")

    def test_a_hidden_folder_is_explained(self):
        self.assert_refused(self.run_in_flatpak("5", "-o", "/home/ann/a.pdf"), "--filesystem")

    def test_a_granted_folder_and_standard_output_work(self):
        self.assertEqual(self.run_in_flatpak("1", "-o", "/granted/a.txt").returncode, 0)
        self.assertEqual((self.folder / "a.txt").read_text(), "1\n")
        self.assertEqual(self.run_in_flatpak("1").stdout, "1\n")
        self.assertEqual(self.run_in_flatpak("1", "-o", "/dev/stdout").stdout, "1\n")


if __name__ == "__main__":
    unittest.main()
