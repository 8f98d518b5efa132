/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Mends the accessible names that GTK 4.8 gives the buttons at and below @root: one with a mnemonic
 * reads "_Export Export", and the inner button of a menu button or drop-down reads as its type. */
void ms_accessible_mend_names (GtkWidget *root);
