/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The AdwFlap of a template, which holds a side panel. */

/* Whether the panel has no room beside the content, and would cover it. */
gboolean ms_flap_is_folded (GtkWidget *flap);
gboolean ms_flap_is_revealed (GtkWidget *flap);

/* Waits, if need be, until @flap has a width: libadwaita 1.2 would divide by it. */
void ms_flap_reveal (GtkWidget *flap, gboolean reveal);
