# SPDX-License-Identifier: GPL-3.0-or-later
"""Another program to drag from: drag_source.py MIME_TYPE TEXT. Its title tells when a drop would be
accepted."""

import gi
import sys

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def on_drag_begin(source, drag):
    drag.connect("notify::selected-action", lambda *_: window.set_title("Accepted"))


mime_type, text = sys.argv[1:]
source = Gtk.DragSource(
    content=Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes(text.encode()))
)
source.connect("drag-begin", on_drag_begin)
window = Gtk.Window(title="Drag source", decorated=False)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
