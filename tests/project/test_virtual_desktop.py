# SPDX-License-Identifier: GPL-3.0-or-later
"""The tests' desktop is the same on every machine. This runs inside it."""

import os
import unittest
from gi.repository import Gio

BUS = "org.freedesktop.DBus"
LAUNCHER = "org.a11y.Bus"


def call(connection, name, method):
    path = "/org/a11y/bus" if name == LAUNCHER else "/"
    return connection.call_sync(name, path, name, method, None, None, 0, -1)[0]


def list_services(connection):
    """Those that run, and those that a message would start."""
    names = call(connection, BUS, "ListNames") + call(connection, BUS, "ListActivatableNames")
    return {name for name in names if not name.startswith(":")} - {BUS}


class Services(unittest.TestCase):
    def setUp(self):
        self.session = Gio.bus_get_sync(Gio.BusType.SESSION)

    def test_session_bus(self):
        self.assertEqual(list_services(self.session), {LAUNCHER})

    def test_accessibility_bus(self):
        flags = Gio.DBusConnectionFlags
        connection = Gio.DBusConnection.new_for_address_sync(
            call(self.session, LAUNCHER, "GetAddress"),
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        self.assertEqual(list_services(connection), {"org.a11y.atspi.Registry"})

    def test_the_system_bus_is_out_of_reach(self):
        self.assertEqual(
            os.environ.get("DBUS_SYSTEM_BUS_ADDRESS"), os.environ["DBUS_SESSION_BUS_ADDRESS"]
        )


if __name__ == "__main__":
    unittest.main()
