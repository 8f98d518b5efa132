/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Mends what GTK 4.8 tells a screen reader about @root and all below it. A button with a mnemonic
 * reads "_Export Export", the inner button of a menu button reads as its type, and pages and panels
 * that are out of sight are listed all the same. */
void ms_accessible_mend (GtkWidget *root);

/* The `focus` function for an AdwBin that has its own `grab_focus`. GTK's would call that for Tab
 * too, and so skip some children and trap Shift+Tab. */
gboolean ms_accessible_focus_child (GtkWidget *bin, GtkDirectionType direction);

/* Keeps @root and all below it from mirroring in a right-to-left locale. */
void ms_accessible_keep_left_to_right (GtkWidget *root);
