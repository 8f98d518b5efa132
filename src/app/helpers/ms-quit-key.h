/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes Ctrl+Q work in a dialog, which the application's shortcuts do not reach. */
void ms_quit_key_bind (GtkWidgetClass *dialog_class);
