/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes the application's shortcuts with a digit, such as Alt+3, work in @window on keyboards whose
 * digits need Shift, such as AZERTY. */
void ms_digit_keys_attach (GtkWindow *window);
