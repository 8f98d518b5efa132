# SPDX-License-Identifier: GPL-3.0-or-later
"""What `meson install` puts on a system is valid, and its names agree."""

import configparser
import subprocess
import tempfile
import unittest
from pathlib import Path
from support import APP_ID, BUILD, VERSION
from xml.etree import ElementTree


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        command = ["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet"]
        subprocess.run([*command, "--destdir", cls.root], check=True)

    def find(self, name):
        paths = list(self.root.rglob(name))
        self.assertEqual(len(paths), 1, name)
        return paths[0]

    def output_of(self, *command):
        result = subprocess.run(command, capture_output=True, check=False)
        self.assertEqual((result.returncode, result.stderr), (0, b""), result.stdout)
        return result.stdout

    def test_desktop_file(self):
        path = self.find(f"applications/{APP_ID}.desktop")
        self.assertEqual(self.output_of("desktop-file-validate", path), b"")
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(path)
        entry = parser["Desktop Entry"]
        self.assertEqual(entry["Icon"], APP_ID)
        self.assertEqual(entry["Name[zh_CN]"], "幻方")
        self.find("bin/" + entry["Exec"].split()[0])

    def test_metainfo(self):
        path = self.find(f"metainfo/{APP_ID}.metainfo.xml")
        result = subprocess.run(
            ["appstreamcli", "validate", "--no-net", path],
            capture_output=True,
            text=True,
            check=False,
        )
        # The project has no home page to name, which AppStream 1.0 warns about.
        problems = [line for line in result.stdout.splitlines() if line.startswith(("E:", "W:"))]
        self.assertEqual([line for line in problems if "url-homepage-missing" not in line], [])
        self.assertTrue(result.returncode == 0 or problems, result.stderr)
        component = ElementTree.parse(path)
        self.assertEqual(component.findtext("id"), APP_ID)
        self.assertEqual(component.find("releases/release").get("version"), VERSION)
        for developer in ("developer/name", "developer_name"):
            self.assertEqual(component.findtext(developer), "The Magic Square developers")
        self.find("applications/" + component.findtext("launchable"))

    def test_schema(self):
        path = self.find(f"schemas/{APP_ID}.gschema.xml")
        self.output_of("glib-compile-schemas", "--strict", "--dry-run", path.parent)
        self.assertEqual(ElementTree.parse(path).find("schema").get("id"), APP_ID)

    def test_icons(self):
        for name, side in (
            (f"scalable/apps/{APP_ID}", 128),
            (f"symbolic/apps/{APP_ID}-symbolic", 16),
        ):
            with self.subTest(name):
                png = self.output_of("rsvg-convert", self.find(f"hicolor/{name}.svg"))
                self.assertEqual(png[16:24], side.to_bytes(4, "big") * 2)

    def test_command_line(self):
        self.assertEqual(self.output_of(self.find("bin/magic-square-cli"), "1"), b"1\n")


if __name__ == "__main__":
    unittest.main()
