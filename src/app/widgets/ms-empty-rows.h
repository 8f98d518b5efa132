/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A GListModel of items that hold nothing, for a list whose rows are filled in by position. A list
 * builds two hundred rows anew for another model, which stalls the window; with this it keeps them.
 */
#define MS_TYPE_EMPTY_ROWS (ms_empty_rows_get_type ())
G_DECLARE_FINAL_TYPE (MsEmptyRows, ms_empty_rows, MS, EMPTY_ROWS, GObject)

MsEmptyRows *ms_empty_rows_new (void);

/* Rows come and go at the end. */
void ms_empty_rows_set_count (MsEmptyRows *self, guint count);
