/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Sets its children side by side like words, on as many lines as that takes. libadwaita has such a
 * box only from version 1.7. With the property "packed" they stand close, and each line is centred.
 * With "single-line", those that would start another line are left out. */
#define MS_TYPE_WRAP_BOX (ms_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (MsWrapBox, ms_wrap_box, MS, WRAP_BOX, GtkWidget)
