/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-accessible.h"

#include <adwaita.h>

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
mend_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *child = GTK_IS_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget)) : NULL;
  gboolean is_inner =
      GTK_IS_BUTTON (widget) && (GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent));
  const char *tooltip = gtk_widget_get_tooltip_text (is_inner ? parent : widget);

  if (GTK_IS_LABEL (child))
    set_name (widget, gtk_label_get_text (GTK_LABEL (child)));
  else if (tooltip != NULL && (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)))
    set_name (widget, tooltip);
}

static void
update_hidden (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

static void
mend_visibility (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!ADW_IS_VIEW_STACK (parent) && !ADW_IS_FLAP (parent) && !ADW_IS_SQUEEZER (parent) &&
      !GTK_IS_STACK (parent) && !GTK_IS_REVEALER (parent))
    return;
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden), NULL);
  update_hidden (widget);
}

void
ms_accessible_mend (GtkWidget *root)
{
  mend_name (root);
  mend_visibility (root);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ms_accessible_mend (child);
}

gboolean
ms_accessible_focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
ms_accessible_keep_left_to_right (GtkWidget *root)
{
  gtk_widget_set_direction (root, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ms_accessible_keep_left_to_right (child);
}
