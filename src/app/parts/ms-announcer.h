/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The window's last piece of news, for screen readers. It takes no room, and keeps the words after
 * their toast has gone. */
#define MS_TYPE_ANNOUNCER (ms_announcer_get_type ())
G_DECLARE_FINAL_TYPE (MsAnnouncer, ms_announcer, MS, ANNOUNCER, GtkWidget)

void ms_announcer_say (MsAnnouncer *self, const char *text);
