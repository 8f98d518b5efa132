# SPDX-License-Identifier: GPL-3.0-or-later
"""Stands in for GNOME's session manager. It prints each inhibitor as it comes and goes."""

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
</interface></node>"""


def answer(_bus, _sender, _path, _interface, method, arguments, call):
    if method == "Inhibit":
        print("inhibit", arguments[3], arguments[2], flush=True)
        call.return_value(GLib.Variant("(u)", (7,)))
    elif method == "Uninhibit":
        print("uninhibit", arguments[0], flush=True)
        call.return_value(None)
    else:
        call.return_value(GLib.Variant("(o)", ("/org/gnome/SessionManager/Client1",)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
bus.register_object("/org/gnome/SessionManager", interface, answer)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
