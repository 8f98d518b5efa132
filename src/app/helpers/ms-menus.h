/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* One of ms-menus.ui. */
GMenuModel *ms_menus_get (const char *id);

/* A new menu with those as its sections. NULL ends @ids. */
GMenuModel *ms_menus_join (const char *const *ids);

/* Gives @button that menu when it is first pressed. */
void ms_menus_attach (GtkMenuButton *button, const char *id);
