# SPDX-License-Identifier: GPL-3.0-or-later
"""Each folder of src uses only what its layer allows. Meson does not enforce that."""

import graphlib
import re
import subprocess
import unittest
from pathlib import PurePath
from support import CLI, SOURCE

BELOW_PROGRAMS = {"core", "check", "solve", "puzzle", "read", "judge", "render", "export"}
BELOW_PROGRAMS |= {"GIO", "Cairo", "Pango"}
MAY_USE = {
    "core": set(),
    "check": {"core"},
    "solve": {"core"},
    "puzzle": {"core", "solve"},
    "read": {"core", "GIO"},
    "judge": {"core", "check", "read", "GIO"},
    "render": {"core", "puzzle", "Cairo", "Pango"},
    "export": {"core", "puzzle", "render", "GIO", "Cairo"},
    "cli": BELOW_PROGRAMS,
    "model": BELOW_PROGRAMS,
    "app": BELOW_PROGRAMS | {"model", "GTK"},
    "ibus": {"GTK"},
}
# Every layer has GLib and GCancellable, whose header is GIO's. So GIO is known by its types.
LIBRARIES = {
    "GIO": r"\bG(File|\w*(In|Out)putStream|Task|Settings|Application)\b",
    "Cairo": r"#include <cairo",
    "Pango": r"#include <pango",
    "GTK": r"#include <(gtk|gdk|gsk|adwaita)",
}


def find_violations(layer, code):
    code = re.sub(r"/\*.*?\*/", "", code, flags=re.DOTALL)
    used = set(re.findall(r'#include "([^/"]+)/', code))
    used |= set(re.findall(r"#include <([^/>]+)/", code)) & MAY_USE.keys()
    used |= {name for name, pattern in LIBRARIES.items() if re.search(pattern, code)}
    return used - MAY_USE[layer] - {layer}


def map_includes():
    """For each file, less its extension, the others whose headers it includes."""
    uses = {}
    for path in SOURCE.glob("src/*/**/*.[ch]"):
        name = str(path.relative_to(SOURCE / "src").with_suffix("")).removesuffix("-private")
        included = re.findall(r'#include "(.*?)(?:-private)?\.h"', path.read_text())
        uses.setdefault(name, set()).update(set(included) - {name})
    return uses


class Layers(unittest.TestCase):
    def test_sources_keep_to_their_layer(self):
        paths = sorted(SOURCE.glob("src/*/**/*.[ch]"))
        self.assertTrue(paths)
        for path in paths:
            name = path.relative_to(SOURCE)
            with self.subTest(str(name)):
                self.assertIn(name.parts[1], MAY_USE)
                self.assertEqual(find_violations(name.parts[1], path.read_text()), set())

    def test_no_files_include_one_another_in_a_circle(self):
        uses = map_includes()
        self.assertIn("app/window/ms-window", uses["app/ms-application"])
        graphlib.TopologicalSorter(uses).prepare()

    def test_no_folders_include_one_another_in_a_circle(self):
        folders = {}
        for name, included in map_includes().items():
            own = PurePath(name).parent
            if own.parts[0] in ("model", "app"):
                others = {PurePath(other).parent for other in included}
                folders.setdefault(own, set()).update(others - {own})
        self.assertIn(PurePath("model/check"), folders[PurePath("app/check")])
        graphlib.TopologicalSorter(folders).prepare()

    def test_the_folders_of_model_and_app_stay_small(self):
        for layer in ("model", "app"):
            for folder in SOURCE.glob(f"src/{layer}/**"):
                self.assertLessEqual(len(list(folder.glob("*.c"))), 8, folder)

    def test_deprecated_calls_stay_in_compat(self):
        deprecated = (
            r"(?i)\b(adw_?(flap|message_?dialog|view_?switcher_?title|show_about_window)"
            r"|gtk_?(style_?context|file_?chooser|show_uri|snapshot_render_|widget_get_allocat))"
        )
        found = {
            path.parent.name
            for path in SOURCE.glob("src/**/*.[ch]")
            if re.search(deprecated, re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL))
        }
        self.assertEqual(found, {"compat"})

    def test_pages_and_views_do_not_know_the_window(self):
        dialogs = {"ms-feedback", "ms-quit-key", "ms-worksheet-dialog"}
        paths = [
            path
            for path in SOURCE.glob("src/app/*/*.[ch]")
            if path.parent.name not in ("window", "export", "compat") and path.stem not in dialogs
        ]
        self.assertTrue(paths)
        for path in paths:
            self.assertNotRegex(
                path.read_text(),
                r"(?i)\b(ms|gtk|g|adw)[-_]?(window|application|workspace|session)",
                path.name,
            )

    def test_no_class_is_spread_over_files(self):
        """The square's header is the base of its kinds, each of which has a struct of its own."""
        names = sorted(path.name for path in SOURCE.glob("src/**/*-private.h"))
        self.assertEqual(names, ["ms-square-private.h", "ms-window-private.h"])

    def test_violations_are_seen(self):
        for layer, code, expected in (
            ("core", '#include "export/ms-format.h"', "export"),
            ("core", '#include "../export/ms-format.h"', ".."),
            ("solve", "GFile *file;", "GIO"),
            ("app", "#include <cli/ms-cli.h>", "cli"),
            ("cli", "#include <adwaita.h>", "GTK"),
            ("model", "#include <gtk/gtk.h>", "GTK"),
        ):
            self.assertEqual(find_violations(layer, code), {expected})

    def test_command_line_links_no_gtk(self):
        libraries = subprocess.check_output(["ldd", CLI], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")


if __name__ == "__main__":
    unittest.main()
