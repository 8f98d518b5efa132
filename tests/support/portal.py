# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for the desktop's portal, which is the only way that GTK 4.22 inhibits logging out.

It saves to the file that it is given, and prints each inhibitor as it comes and goes.
"""

import sys
from gi.repository import Gio, GLib
from pathlib import Path

PREFIX = "org.freedesktop.portal"
PATH = "/org/freedesktop/portal/desktop"
INHIBITOR = f"{PATH}/request/inhibitor"
OPTIONS_TO_HANDLE = '<arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACES = f"""<node>
  <interface name="{PREFIX}.FileChooser">
    <method name="SaveFile"><arg type="s"/><arg type="s"/>{OPTIONS_TO_HANDLE}</method>
  </interface>
  <interface name="{PREFIX}.Inhibit">
    <method name="Inhibit"><arg type="s"/><arg type="u"/>{OPTIONS_TO_HANDLE}</method>
    <method name="CreateMonitor"><arg type="s"/>{OPTIONS_TO_HANDLE}</method>
  </interface>
  <interface name="{PREFIX}.Request"><method name="Close"/></interface>
</node>"""


def choose_file(bus, sender, _path, _interface, _method, arguments, call):
    handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
    call.return_value(GLib.Variant("(o)", (handle,)))
    results = {"uris": GLib.Variant("as", [Path(sys.argv[1]).as_uri()])}
    response = GLib.Variant("(ua{sv})", (0, results))
    bus.emit_signal(sender, handle, f"{PREFIX}.Request", "Response", response)


def inhibit(_bus, _sender, _path, _interface, method, arguments, call):
    if method == "Inhibit":
        print("inhibit", arguments[1], arguments[2]["reason"], flush=True)
    call.return_value(GLib.Variant("(o)", (INHIBITOR if method == "Inhibit" else PATH,)))


def uninhibit(_bus, _sender, _path, _interface, _method, _arguments, call):
    print("uninhibit", flush=True)
    call.return_value(None)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
chooser, inhibitor, request = Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces
session.register_object(PATH, chooser, choose_file)
session.register_object(PATH, inhibitor, inhibit)
session.register_object(INHIBITOR, request, uninhibit)
Gio.bus_own_name_on_connection(
    session, f"{PREFIX}.Desktop", 0, lambda *_: print("ready", flush=True)
)
GLib.MainLoop().run()
