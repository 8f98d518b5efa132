# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real window as a person does: keys and clicks in, the accessibility tree out.

Whatever acts on the window returns only when the program has handled that and drawn the result.
Work on another thread may still be under way, so wait for what it will show.

It must run inside virtual-desktop."""

import contextlib
import os
import pyatspi
import re
import screen
import signal
import subprocess
import tempfile
import time
import unittest
import warnings
from gates import GATED_PROGRAM
from gi.repository import GLib
from pathlib import Path
from support import APP_ID, BUILD, TIMEOUT, wait_until

PROGRAM = BUILD / "src/magic-square"
# What a window draws around itself where there is no compositor.
FRAME = 5
FRAMES_AT_REST = 3

# By default libatspi gives up on a busy program within a second, and nodes then seem to be missing.
pyatspi.setTimeout(TIMEOUT * 1000, TIMEOUT * 1000)


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def descendants(node):
    """The node and all that is shown below it. Widgets may vanish on the way."""
    with contextlib.suppress(GLib.Error):
        if node is not None:
            yield node
            for index in range(node.childCount):
                yield from descendants(node.getChildAtIndex(index))


def text_of(node):
    text = node.queryText()
    return text.getText(0, text.characterCount)


def get_box(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def has_state(node, state):
    return node.getState().contains(state)


def find_focused_field(window):
    with contextlib.suppress(GLib.Error):
        for node in descendants(window):
            if node.getRoleName() in ("text", "entry") and has_state(node, pyatspi.STATE_FOCUSED):
                return node
    return None


class Program:
    """One running magic-square, with its files and settings in `folder`."""

    def __init__(self, folder, *arguments, environment=None, program=PROGRAM, **options):
        self.folder = folder
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        environment = {
            **os.environ,
            "G_DEBUG": "fatal-criticals",
            "GSETTINGS_BACKEND": "keyfile",
            "XDG_CONFIG_HOME": str(folder / ".config"),
            "XDG_DATA_HOME": str(folder / ".config/data"),
            "XDG_STATE_HOME": str(folder / ".config/state"),
            **(environment or {}),
        }
        xdotool("mousemove", 0, 0)
        self.process = subprocess.Popen(
            [program, *arguments], cwd=folder, env=environment, stderr=self.log, **options
        )
        try:
            self.root = self.wait(self._find_root, "the program on the accessibility bus")
            if environment["GDK_BACKEND"] == "x11":
                self.wait(self._is_active, "the window to be active")
                screen.catch_up()
        except BaseException:
            # Left running, it would take over the launches of all later tests.
            with self.log:
                self.stop(signal.SIGKILL)
            raise
        self.window = xdotool("getactivewindow")

    def _find_root(self):
        with contextlib.suppress(GLib.Error):
            for root in pyatspi.Registry.getDesktop(0):
                if root and root.get_process_id() == self.process.pid and root.childCount:
                    return root
        return None

    def _is_active(self):
        return xdotool("getactivewindow", "getwindowpid") == str(self.process.pid)

    def read_log(self):
        self.log.seek(0)
        return self.log.read()

    def wait(self, condition, what):
        """Polls until the condition gives something true, and returns that."""
        deadline = time.monotonic() + TIMEOUT
        while not (result := condition()):
            if self.process.poll() is not None:
                raise AssertionError(f"It ended, waiting for {what}:\n{self.read_log()}")
            if time.monotonic() > deadline:
                shown = self.names() if hasattr(self, "root") else []
                raise AssertionError(f"Gave up waiting for {what}. Shown: {shown[-150:]}")
            time.sleep(0.02)
        return result

    def _named_nodes(self):
        for node in descendants(self.root):
            with contextlib.suppress(GLib.Error):
                yield node, node.name

    def names(self):
        return [
            name for _, name in self._named_nodes() if name and not re.match("Gtk|Adw|Ms", name)
        ]

    def search(self, pattern, role=None):
        """The first node whose whole name matches, or None."""
        for node, name in self._named_nodes():
            with contextlib.suppress(GLib.Error):
                if re.fullmatch(pattern, name or "", re.DOTALL) and (
                    role is None or re.fullmatch(role, node.getRoleName())
                ):
                    return node
        return None

    def find(self, pattern, role=None):
        return self.wait(lambda: self.search(pattern, role), f"“{pattern}”")

    def find_sensitive(self, pattern, role=None):
        def search():
            node = self.search(pattern, role)
            with contextlib.suppress(GLib.Error):
                return node is not None and has_state(node, pyatspi.STATE_SENSITIVE) and node
            return None

        return self.wait(search, f"“{pattern}” to be sensitive")

    def wait_until_gone(self, pattern):
        self.wait(lambda: self.search(pattern) is None, f"“{pattern}” to go")

    def cells(self):
        """What the cells in view show, by (row, column) from 1."""
        found = {}
        for node, name in self._named_nodes():
            match = re.match(r"Row (\d+), column (\d+): ", name or "")
            with contextlib.suppress(GLib.Error):
                if match and node.getRoleName() == "table cell":
                    found[int(match[1]), int(match[2])] = text_of(node)
        return found

    def square(self):
        """The cells in view, as "8 1 6 / 3 5 7 / 4 9 2"."""
        rows = {}
        for (row, _), text in sorted(self.cells().items()):
            rows.setdefault(row, []).append(text or "_")
        return " / ".join(" ".join(row) for row in rows.values())

    def wait_for_square(self, square):
        self.wait(lambda: self.square() == square, f"the square {square}")

    def wait_for_title(self, title):
        self.wait(
            lambda: re.fullmatch(title, xdotool("getactivewindow", "getwindowname")),
            f"the window “{title}”",
        )
        screen.catch_up()

    def _send(self, *command):
        self.wait(screen.find_focused_window, "a window to have the focus")
        xdotool(*command)
        screen.catch_up()

    def press(self, *keys):
        for key in keys:
            self._send("key", key)

    def type(self, text):
        self._send("type", "--", text)

    def enter(self, text):
        """Replaces the text of the field that has the focus."""
        self.press("ctrl+a")
        self.type(text)
        self.press("Return")

    def _find_resting_place(self, node):
        """A widget has its name a frame before it has a place, and may then slide to another."""
        places = []

        def is_at_rest():
            screen.catch_up()
            box = get_box(node)
            places.append((box.x, box.y, box.width, box.height))
            return box.width > 0 and places[-FRAMES_AT_REST:] == places[-1:] * FRAMES_AT_REST

        self.wait(is_at_rest, "a widget to come to rest")
        return get_box(node)

    def point_at(self, node):
        box = self._find_resting_place(node)
        x, y = box.x + box.width // 2, box.y + box.height // 2
        window = xdotool("getactivewindow")
        if window == self.window:
            # Where in our window's frame these coordinates start depends on the version of GTK.
            content = get_box(self.root[0][0])
            x, y = x + FRAME - content.x, y + FRAME - content.y
        self._send("mousemove", "--window", window, x, y)

    def click(self, node):
        self.point_at(node)
        self._send("click", 1)

    def activate(self, pattern, role=".*button.*|.*tab|check box|switch|.*menu item"):
        """Presses a button as a screen reader does. GTK acts on that only after a delay."""
        self.find_sensitive(pattern, role).queryAction().doAction(0)

    def act(self, action, value=None):
        """Activates "app.NAME" or "win.NAME" over D-Bus, as its menu item would."""
        group, name = action.split(".")
        path = "/" + APP_ID.replace(".", "/") + ("/window/1" if group == "win" else "")
        command = ["gdbus", "call", "--session", "--dest", APP_ID, "--object-path", path]
        command += ["--method", "org.gtk.Actions.Activate", name]
        command += [f"[<'{value}'>]" if value else "[]", "{}"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        screen.catch_up()

    def choose_file(self, title, path):
        self.wait_for_title(title)
        if title != "Export":
            self.press("ctrl+l")
        # All at once: typing it races with GTK's completion, which lists each folder on the way.
        field = self.wait(
            lambda: find_focused_field(self.root[self.root.childCount - 1]), "the dialog's field"
        )
        field.queryEditableText().setTextContents(str(path))
        self.accept_dialog(title)

    def wait_for_folder(self):
        """Until the file dialog has found our folder, a name without a path means nothing to it."""
        # The sidebar names the folder from the start, but only the path bar names its parent.
        self.find(re.escape(self.folder.parent.name), "label")

    def accept_dialog(self, title):
        self.press("Return")
        self.wait(lambda: xdotool("getactivewindow", "getwindowname") != title, "the dialog to go")

    def export(self, name):
        self.press("ctrl+s")
        self.choose_file("Export", self.folder / name)

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)
        # The server has the new size before the program has, and the program saves its own.
        screen.catch_up()

    def size(self):
        geometry = re.search(r"(\d+)x(\d+)", xdotool("getwindowgeometry", self.window))
        return int(geometry[1]), int(geometry[2])

    def screenshot(self, path):
        subprocess.run(["import", "-screen", "-window", self.window, path], check=True)

    def stop(self, number=None):
        """Ends it, by a signal unless it was asked to, and returns its exit code."""
        if number is not None:
            self.process.send_signal(number)
        try:
            return self.process.wait(TIMEOUT)
        finally:
            self.process.kill()


def read_clipboard():
    command = ["xclip", "-out", "-selection", "clipboard"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def write_clipboard(text):
    command = ["xclip", "-in", "-selection", "clipboard"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    former_owner = screen.get_clipboard_owner()
    subprocess.run(command, input=text, text=True, check=True, **quiet)
    # xclip returns before the server has heard from it.
    wait_until(lambda: screen.get_clipboard_owner() not in (former_owner, 0))


class DesktopTestCase(unittest.TestCase):
    """Every program that a test launches must end cleanly, with no critical and no leak."""

    # GTK leaks in its file and print dialogs and in reading another program's clipboard, so tests
    # of those cannot look for our leaks.
    gtk_leaks = False
    tolerated_warning = None

    def setUp(self):
        # pyatspi itself calls what libatspi has deprecated.
        warnings.simplefilter("ignore", DeprecationWarning)
        # GTK leaks if an earlier test's xclip is still there.
        screen.clear_clipboard()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def launch(self, *arguments, gate=None, **options):
        if gate is not None:
            options["program"] = GATED_PROGRAM
            options["environment"] = {**gate.environment, **options.get("environment", {})}
        if self.gtk_leaks:
            leaky = {"ASAN_OPTIONS": "detect_leaks=0"}
            options["environment"] = {**leaky, **options.get("environment", {})}
        program = Program(self.folder, *arguments, **options)
        self.addCleanup(self._finish, program)
        return program

    def _finish(self, program):
        with program.log:
            self.assertEqual(program.stop(signal.SIGTERM), 0, program.read_log())
            for line in program.read_log().splitlines():
                if self.tolerated_warning is None or self.tolerated_warning not in line:
                    self.assertNotRegex(line, "CRITICAL|(Gtk|square|Adwaita)-WARNING")

    def files(self):
        return sorted(path.name for path in self.folder.iterdir() if path.name != ".config")
