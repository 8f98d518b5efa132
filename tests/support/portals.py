# SPDX-License-Identifier: GPL-3.0-or-later
"""The desktop's real portals, and a program whose dialogs are theirs. It needs root, and a
/run/user of its own."""

import contextlib
import os
import pyatspi
import subprocess
import unittest
from desktop import Program, find_focused_field
from gi.repository import GLib
from pathlib import Path
from support import TIMEOUT

RUNTIME_FOLDER = Path(f"/run/user/{os.getuid()}")
# In the order in which they need each other.
PORTALS = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def start_service(command, name):
    """Until the module's tests end."""
    # They complain of every service that this desktop lacks.
    service = subprocess.Popen(command, cwd=Path.home(), stderr=subprocess.DEVNULL)
    unittest.enterModuleContext(service)
    # The document portal may wait for ever for its mount to go.
    unittest.addModuleCleanup(service.kill)
    subprocess.run(["gdbus", "wait", "--session", f"--timeout={TIMEOUT}", name], check=True)


def start_portals():
    RUNTIME_FOLDER.mkdir(mode=0o700)
    del os.environ["GTK_USE_PORTAL"], os.environ["ADW_DISABLE_PORTAL"]
    os.environ.update(
        XDG_RUNTIME_DIR=str(RUNTIME_FOLDER), XDG_CURRENT_DESKTOP="GNOME", GTK_PRINT_BACKENDS="file"
    )
    for program, name in PORTALS.items():
        start_service(f"/usr/libexec/{program}", name)


def find_application(name):
    with contextlib.suppress(GLib.Error):
        for root in pyatspi.Registry.getDesktop(0):
            if root and root.name == name and root.childCount:
                return root
    return None


class PortalProgram(Program):
    @contextlib.contextmanager
    def portal_dialog(self, title):
        """Meanwhile, whatever is looked for is looked for in that dialog."""
        self.wait_for_title(title)
        own = self.root
        self.root = self.wait(lambda: find_application("xdg-desktop-portal-gtk"), "the portal")
        yield
        self.root = own
        self.wait(self._is_active, "the dialog to go")

    def name_file(self, path):
        field = self.wait(lambda: find_focused_field(self.root), "the dialog's field")
        field.queryEditableText().setTextContents(str(path))

    def export(self, name):
        replaces = (self.folder / name).exists()
        self.press("ctrl+s")
        with self.portal_dialog("Export"):
            self.name_file(self.folder / name)
            self.activate("Save")
            if replaces:
                self.activate("Replace")
        self.find(f"Exported “{name}”")

    def open(self, name):
        self.press("ctrl+o")
        with self.portal_dialog("Open"):
            self.press("ctrl+l")
            self.name_file(self.folder / name)
            self.activate("Select|Open")

    def print_page(self):
        """Returns the words on it."""
        command = ["pdftotext", "-layout", Path.home() / "output.pdf", "-"]

        def read_page():
            return subprocess.run(command, capture_output=True, text=True, check=False).stdout

        self.press("ctrl+p")
        with self.portal_dialog("Print"):
            self.click(self.find("Print to File"))
            self.activate("Print")
        return " ".join(self.wait(read_page, "the page").split())
