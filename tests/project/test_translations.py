# SPDX-License-Identifier: GPL-3.0-or-later
"""Every string is offered for translation, and the Chinese one is complete."""

import os
import subprocess
import unittest
from support import SOURCE, CliTestCase
from translations import extract, find_translatable_files, read_list

ADVICE = "run build-aux/update-translations"


class Translations(CliTestCase):
    def test_potfiles_is_exact(self):
        self.assertEqual(read_list("POTFILES"), find_translatable_files(), ADVICE)

    def test_linguas_is_exact(self):
        languages = [path.stem for path in SOURCE.glob("po/*.po")]
        self.assertCountEqual(read_list("LINGUAS"), languages)

    def test_catalogs_are_valid(self):
        for language in read_list("LINGUAS"):
            catalog = SOURCE / f"po/{language}.po"
            subprocess.run(["msgfmt", "--check", "-o", os.devnull, catalog], check=True)

    def test_chinese_is_complete(self):
        # msgcmp counts a fuzzy or empty translation as missing.
        result = subprocess.run(
            ["msgcmp", SOURCE / "po/zh_CN.po", "-"],
            input=extract(find_translatable_files()),
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(result.returncode, 0, f"{result.stderr}{ADVICE}, then translate")

    def test_program_speaks_chinese_from_the_build_folder(self):
        subprocess.run(
            ["localedef", "-i", "zh_CN", "-f", "UTF-8", self.folder / "zh_CN.UTF-8"], check=True
        )
        # glibc leaks the search path that it makes from LOCPATH.
        chinese = {
            **os.environ,
            "LOCPATH": str(self.folder),
            "LC_ALL": "zh_CN.UTF-8",
            "ASAN_OPTIONS": "detect_leaks=0",
        }
        self.assertRegex(self.run_cli("4", env=chinese).stderr, "[\u4e00-\u9fff]")


if __name__ == "__main__":
    unittest.main()
