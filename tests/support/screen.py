# SPDX-License-Identifier: GPL-3.0-or-later
"""What the X server can tell about a program: whether it has caught up with its input."""

import atexit
import contextlib
import functools
import itertools
import select
import time
from support import TIMEOUT
from Xlib import X, display, error
from Xlib.ext import damage
from Xlib.protocol import event

# A window may close at any moment.
GONE = (error.BadWindow, error.BadDrawable)
POLL_SECONDS = 0.005
# A row of pixels near the top, where no popover covers it.
REPAINTED_ROW = 10

serials = itertools.count(1)


@functools.cache
def connect():
    server = display.Display()
    atexit.register(server.close)
    server.set_error_handler(lambda *_: None)
    server.damage_query_version()
    # Programs answer a ping to the root window.
    server.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    return server


def find_focused_window():
    """The window that a key would reach now. Between two windows there is none."""
    server = connect()
    window = server.get_input_focus().focus
    with contextlib.suppress(*GONE):
        while not isinstance(window, int):
            if server.get_atom("_NET_WM_PING") in window.get_wm_protocols():
                return window
            window = window.query_tree().parent
    return None


def get_clipboard_owner():
    return connect().get_selection_owner(connect().get_atom("CLIPBOARD"))


def clear_clipboard():
    server = connect()
    nobody = server.create_resource_object("window", X.NONE)
    nobody.set_selection_owner(server.get_atom("CLIPBOARD"), X.CurrentTime)
    server.sync()


def catch_up():
    """Returns when the focused window has handled all that was sent to it, and has drawn that."""
    done = None
    while (window := find_focused_window()) not in (None, done):
        with contextlib.suppress(*GONE):
            _ping(window)
            _repaint(window)
        done = window


def _take_events():
    server = connect()
    return [server.next_event() for _ in range(server.pending_events())]


def _wait_for_event(is_wanted, may_come, what):
    deadline = time.monotonic() + TIMEOUT
    while may_come() and not any(map(is_wanted, _take_events())):
        if time.monotonic() > deadline:
            raise AssertionError(f"The window is frozen: it does not {what}.")
        select.select([connect()], [], [], POLL_SECONDS)


def _ping(window):
    """GTK takes events in order, so it answers after it has handled the earlier ones."""
    server = connect()
    data = [server.get_atom("_NET_WM_PING"), next(serials), window.id, 0, 0]
    protocols = server.get_atom("WM_PROTOCOLS")
    window.send_event(event.ClientMessage(window=window, client_type=protocols, data=(32, data)))
    _wait_for_event(
        lambda answer: answer.type == X.ClientMessage and list(answer.data[1]) == data,
        lambda: window.get_attributes().map_state == X.IsViewable,
        "answer",
    )


def _repaint(window):
    """GTK lays out only for a frame, so ask for one."""
    server = connect()
    watch = window.damage_create(damage.DamageReportRawRectangles)
    try:
        width = window.get_geometry().width
        # A new watch reports the whole window.
        _take_events()
        window.send_event(
            event.Expose(window=window, x=0, y=REPAINTED_ROW, width=width, height=1, count=0),
            X.ExposureMask,
        )
        _wait_for_event(
            lambda change: change.type == server.extension_event.DamageNotify,
            lambda: find_focused_window() == window,
            "draw",
        )
    finally:
        server.damage_destroy(watch)
        server.flush()
