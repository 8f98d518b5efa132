# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual, the manual pages and the completion keep up with the program."""

import json
import os
import re
import subprocess
import unittest
from support import APP_ID, BUILD, CLI, SOURCE, CliTestCase

DOCUMENTS = [SOURCE / "README.md", SOURCE / "CONTRIBUTING.md", *sorted(SOURCE.glob("docs/*.md"))]


def find_options(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def find_words(text):
    return set(re.findall(r"[\w-]+", text))


def read_manual_page(name):
    return (SOURCE / f"data/man/{name}.1").read_text().replace("\\-", "-")


def split_sections(text, mark):
    """Return each section's text by its heading in lower case; what comes first is under ""."""
    parts = ["", *re.split(rf"^{mark} (.*)\n", text, flags=re.MULTILINE)]
    return {heading.lower(): body for heading, body in zip(parts[::2], parts[1::2], strict=True)}


def complete(*words):
    script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
    script += '_magic_square_cli "$1"; echo "${COMPREPLY[@]}"'
    command = ["bash", "-c", script, SOURCE / "data/completion.bash", CLI, *words]
    return subprocess.check_output(command, text=True).split()


class Manual(CliTestCase):
    def list_commands(self):
        names = re.findall(r"^  ([a-z]+)  ", self.output_of("--help"), re.MULTILINE)
        self.assertIn("check", names)
        return names

    def list_options(self):
        """Yield each command, or "" for none, with its options and the ids that each takes."""
        for name in ("", *self.list_commands()):
            text = self.output_of(*name.split(), "--help")
            self.assertRegex(text, rf"magic-square-cli {name} ?\[OPTION")
            rows = re.findall(r"^  (?:-., )?(--[a-z-]+)(.*)", text, re.MULTILINE)
            ids = re.compile(r".*: ([a-z][\w, -]*)$")
            yield name, {o: m[1].split(", ") if (m := ids.match(rest)) else [] for o, rest in rows}

    def test_the_manual_page_has_each_command_with_its_options(self):
        sections = split_sections(read_manual_page("magic-square-cli"), r"\.SH")
        for name, options in self.list_options():
            words = find_words(sections[name or "building"] + sections["common options"])
            self.assertIn(name or "N", find_words(sections["synopsis"]))
            for option, ids in options.items():
                self.assertLessEqual({option, *ids}, words, name)

    def test_the_manual_has_each_command_with_its_options(self):
        sections = split_sections((SOURCE / "docs/command-line.md").read_text(), "##")
        words = find_words("".join(path.read_text() for path in DOCUMENTS))
        for name, options in self.list_options():
            described = find_options(sections[name or "building"] + sections[""])
            for option, ids in options.items():
                self.assertIn(option, described, name)
                self.assertLessEqual(set(ids), words)

    def test_no_option_is_described_that_does_not_exist(self):
        known = {option for _, options in self.list_options() for option in options}
        self.assertLessEqual(find_options(read_manual_page("magic-square-cli")), known)
        self.assertLessEqual(find_options((SOURCE / "docs/command-line.md").read_text()), known)

    def test_the_manual_page_of_the_window_has_its_options(self):
        text = subprocess.check_output([BUILD / "src/magic-square", "--help"], text=True)
        self.assertEqual(find_options(text), find_options(read_manual_page("magic-square")))

    def test_completion_offers_every_command_option_and_id(self):
        self.assertEqual(complete(""), self.list_commands())
        for name, options in self.list_options():
            self.assertEqual(complete(*name.split(), "-"), list(options))
            for option, ids in options.items():
                if ids:
                    self.assertEqual(complete(*name.split(), option, ""), ids)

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
            self.assertEqual(complete(*words), expected.split())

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
