/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-menus.h"

GMenuModel *
ms_menus_get (const char *id)
{
  static GtkBuilder *builder;

  g_return_val_if_fail (id != NULL, NULL);

  if (builder == NULL)
    builder = gtk_builder_new_from_resource ("/magic-square/helpers/ms-menus.ui");
  return G_MENU_MODEL (gtk_builder_get_object (builder, id));
}

GMenuModel *
ms_menus_join (const char *const *ids)
{
  g_return_val_if_fail (ids != NULL, NULL);

  GMenu *menu = g_menu_new ();

  for (; *ids != NULL; ids++)
    g_menu_append_section (menu, NULL, ms_menus_get (*ids));
  return G_MENU_MODEL (menu);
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
  g_return_if_fail (GTK_IS_MENU_BUTTON (button) && id != NULL);

  gtk_menu_button_set_create_popup_func (button, create_popup, g_strdup (id), g_free);
}
