/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-accessible.h"

#include <adwaita.h>

#include "app/helpers/ms-announcer.h"
#include "app/helpers/ms-widget.h"

void
ms_accessible_set_name (GtkWidget *widget, const char *name)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
mend_name (GtkWidget *widget, gpointer unused)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *child = GTK_IS_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget)) : NULL;
  gboolean is_inner =
      GTK_IS_BUTTON (widget) && (GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent));
  const char *tooltip = gtk_widget_get_tooltip_text (is_inner ? parent : widget);

  /* A menu button's label comes in a box, with the arrow. */
  if (is_inner && tooltip == NULL && GTK_IS_BOX (child))
    child = gtk_widget_get_first_child (child);

  if (GTK_IS_LABEL (child))
    {
      ms_accessible_set_name (widget, gtk_label_get_text (GTK_LABEL (child)));
      if (is_inner)
        ms_accessible_set_name (parent, gtk_label_get_text (GTK_LABEL (child)));
    }
  else if (tooltip != NULL && (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)))
    ms_accessible_set_name (widget, tooltip);
}

static void
name_after_label (GtkWidget *item, gpointer unused)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (item));
  GtkWidget *child = gtk_widget_get_first_child (item);

  if (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX &&
      role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    return;

  while (child != NULL && !GTK_IS_LABEL (child))
    child = gtk_widget_get_next_sibling (child);
  if (child != NULL)
    ms_accessible_set_name (item, gtk_label_get_text (GTK_LABEL (child)));
}

static void
name_items (GtkWidget *menu)
{
  ms_widget_visit (menu, name_after_label, NULL);
}

static void
watch_menu (GtkMenuButton *button)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  if (GTK_IS_POPOVER_MENU (popover))
    g_signal_connect (popover, "map", G_CALLBACK (name_items), NULL);
}

/* A button may get another menu, and a menu other items. */
static void
mend_menu (GtkWidget *widget, gpointer unused)
{
  if (GTK_IS_MENU_BUTTON (widget))
    g_signal_connect (widget, "notify::popover", G_CALLBACK (watch_menu), NULL);
  else if (GTK_IS_POPOVER_MENU (widget))
    g_signal_connect (widget, "map", G_CALLBACK (name_items), NULL);
}

static void
update_hidden (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

static void
mend_visibility (GtkWidget *widget, gpointer unused)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!ADW_IS_VIEW_STACK (parent) && !ADW_IS_FLAP (parent) && !ADW_IS_SQUEEZER (parent) &&
      !GTK_IS_STACK (parent) && !GTK_IS_REVEALER (parent))
    return;
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden), NULL);
  update_hidden (widget);
}

static void
mend_speech (GtkWidget *widget, gpointer unused)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (GTK_IS_LABEL (widget) &&
      (role == GTK_ACCESSIBLE_ROLE_STATUS || role == GTK_ACCESSIBLE_ROLE_ALERT))
    ms_announcer_watch (GTK_LABEL (widget));
}

void
ms_accessible_mend (GtkWidget *root)
{
  g_return_if_fail (GTK_IS_WIDGET (root));

  ms_widget_visit (root, mend_name, NULL);
  ms_widget_visit (root, mend_menu, NULL);
  ms_widget_visit (root, mend_visibility, NULL);
  ms_widget_visit (root, mend_speech, NULL);
}
