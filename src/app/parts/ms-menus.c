/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/parts/ms-menus.h"

#include <glib/gi18n.h>

#include "export/ms-format.h"

static GtkBuilder *
load_menus (void)
{
  GtkBuilder *builder = gtk_builder_new_from_resource ("/magic-square/parts/ms-menus.ui");
  GMenu *formats = G_MENU (gtk_builder_get_object (builder, "formats"));

  for (int i = 0; ms_formats[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.export-format::", ms_formats[i]->id, NULL);

      g_menu_append (formats, _ (ms_formats[i]->name), action);
    }
  return builder;
}

GMenuModel *
ms_menus_get (const char *id)
{
  static GtkBuilder *builder;

  if (builder == NULL)
    builder = load_menus ();
  return G_MENU_MODEL (gtk_builder_get_object (builder, id));
}

static void
create_popup (GtkMenuButton *button, gpointer id)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, ms_menus_get (id));
}

void
ms_menus_attach (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, create_popup, g_strdup (id), g_free);
}
