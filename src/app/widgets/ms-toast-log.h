/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps the words of the last toast, for a screen reader to find after it has gone. It takes no
 * room. */
#define MS_TYPE_TOAST_LOG (ms_toast_log_get_type ())
G_DECLARE_FINAL_TYPE (MsToastLog, ms_toast_log, MS, TOAST_LOG, GtkWidget)

void ms_toast_log_record (MsToastLog *self, const char *text);
