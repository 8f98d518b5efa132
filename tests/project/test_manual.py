# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual, the manual pages and the completion keep up with the program."""

import json
import os
import re
import subprocess
import unittest
from support import APP_ID, CLI, SOURCE, CliTestCase

COMMANDS = ([], ["check"], ["convert"], ["complete"], ["puzzle"], ["test"])
DOCUMENTS = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]


class Manual(CliTestCase):
    def test_every_option_and_id_is_described(self):
        page = (SOURCE / "data/man/magic-square-cli.1").read_text().replace("\\-", "-")
        manual = "".join(path.read_text() for path in DOCUMENTS)
        for command in COMMANDS:
            text = self.output_of(*command, "--help")
            ids = ", ".join(re.findall(r"=ID .*: (.*)", text)).split(", ")
            for word in re.findall(r"--[a-z-]+", text) + ids:
                self.assertIn(word, page)
                self.assertIn(word, manual)

    def test_manual_pages_render(self):
        for name in ("magic-square", "magic-square-cli"):
            result = subprocess.run(
                ["man", "--warnings", "-l", SOURCE / f"data/man/{name}.1"],
                capture_output=True,
                text=True,
                check=True,
            )
            self.assertEqual(result.stderr, "")

    def test_sessions_print_what_they_show(self):
        """In a console block, the lines below a "$ command" are its standard output."""
        path = f"{CLI.parent}:{os.environ['PATH']}"
        blocks = [
            block
            for document in DOCUMENTS
            for block in re.findall(r"```console\n(.*?)```", document.read_text(), re.DOTALL)
        ]
        self.assertTrue(blocks)
        for command, shown in re.findall(
            r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE
        ):
            with self.subTest(command):
                result = subprocess.run(
                    ["bash", "-c", command],
                    cwd=self.folder,
                    env={**os.environ, "PATH": path},
                    capture_output=True,
                    text=True,
                    check=False,
                )
                self.assertIn(result.returncode, (0, 1), result.stderr)
                self.assertEqual(result.stdout, shown)

    def test_links_lead_somewhere(self):
        for document in DOCUMENTS:
            for target in re.findall(r"\]\((?!https:)([^)#]+)", document.read_text()):
                self.assertTrue((document.parent / target).exists(), target)

    def test_completion(self):
        script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
        script += '_magic_square_cli "$1"; echo "${COMPREPLY[@]}"'
        for words, expected in (
            (["co"], "convert complete"),
            (["5", "--method", "l"], "lozenge lux"),
            (["check", "--j"], "--json"),
            (["puzzle", "4", "-f", "p"], "pdf png"),
            (["puzzle", "--level", "=", "h"], "hard"),
            (["complete", "--require", "p"], "pandiagonal"),
            (["complete", "--require", "=", "quadrants,a"], "quadrants,associative"),
            (["puzzle", "--kind", "to"], "to-20 to-100"),
            (["check", "squ"], ""),
            (["test", "--contest", "a"], "atcoder"),
            (["test", "a.out", "--", "--j"], ""),
        ):
            command = ["bash", "-c", script, SOURCE / "data/completion.bash", CLI, *words]
            self.assertEqual(subprocess.check_output(command, text=True).strip(), expected)

    def test_flatpak_asks_only_for_a_display(self):
        manifest = json.loads((SOURCE / f"build-aux/{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertCountEqual(
            manifest["finish-args"],
            ["--device=dri", "--share=ipc", "--socket=fallback-x11", "--socket=wayland"],
        )

    def test_screenshots_exist(self):
        names = re.findall(
            r"@SCREENSHOT_URL@/([^<]+)", (SOURCE / "data/app.metainfo.xml.in").read_text()
        )
        self.assertCountEqual(names, [path.name for path in SOURCE.glob("data/screenshots/*")])


if __name__ == "__main__":
    unittest.main()
