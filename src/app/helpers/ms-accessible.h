/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a screen reader calls @widget, whatever labels are in it. */
void ms_accessible_set_name (GtkWidget *widget, const char *name);

/* Mends what GTK 4.8 tells a screen reader about @root and all below it. A button with a mnemonic
 * reads "_Export Export", the inner button of a menu button reads as its type, and pages and panels
 * that are out of sight are listed all the same. A label with the role "status" or "alert" is not
 * read out when it changes. In GTK 4.22 a menu's items have no names. */
void ms_accessible_mend (GtkWidget *root);
